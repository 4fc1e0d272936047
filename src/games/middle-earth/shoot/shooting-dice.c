#include "games/middle-earth/shoot/shooting-dice.h"

typedef struct {
    const OdShooting *shooting;
    GRand *dice;
    OdShootingRoll *roll;
    int wounds, fate; /* that the model in front has left */
} Volley;

/* What one die has to do. */
typedef struct {
    int need, bonus;
    OdWoundReroll reroll;
} Test;

static bool passes(const Volley *volley, OdShotStep step, Test test) {
    OdShotDie die = {.face = od_roll_die(volley->dice, OD_FACES)};
    const bool may_reroll =
        test.reroll == OD_REROLL_FAILED || (test.reroll == OD_REROLL_ONES && die.face == 1);

    die.score = CLAMP(die.face + test.bonus, 1, OD_FACES);
    if (die.score < test.need && may_reroll) {
        die.new_face = od_roll_die(volley->dice, OD_FACES);
        die.score = CLAMP(die.new_face + test.bonus, 1, OD_FACES);
    }
    die.passed = die.score >= test.need;

    const int place = volley->roll->rolled[step]++;
    if (place < OD_KEPT_SHOT_DICE)
        volley->roll->die[step][place] = die;
    return die.passed;
}

static bool hits(const Volley *volley, const OdShooter *shooter) {
    const OdShooting *shooting = volley->shooting;
    const Test obstacle = {.need = OD_PASSES_OBSTACLE,
                           .reroll = shooting->accuracy ? OD_REROLL_FAILED : OD_REROLL_NONE};

    if (!passes(volley, OD_SHOT_TO_HIT, (Test){.need = od_shooter_face_to_hit(shooting, shooter)}))
        return false;
    for (int i = 0; i < shooting->in_the_way; i++)
        if (!passes(volley, OD_SHOT_IN_THE_WAY, obstacle))
            return false;
    return true;
}

static bool wounds(const Volley *volley, const OdShooter *shooter) {
    const OdBlows blow = od_shooter_blow(volley->shooting, shooter);
    for (int stage = 0; stage < blow.to_wound.stages; stage++) {
        const Test test = {
            .need = blow.to_wound.need[stage], .bonus = blow.bonus, .reroll = blow.reroll};
        if (!passes(volley, OD_SHOT_TO_WOUND, test))
            return false;
    }
    return blow.to_wound.stages > 0;
}

static void take_wound(Volley *volley) {
    const OdShotTarget *target = &volley->shooting->target;
    if (volley->roll->slain == target->count)
        return;
    while (volley->fate > 0) {
        volley->fate--;
        if (passes(volley, OD_SHOT_FATE, (Test){.need = OD_FATE_SAVES}))
            return;
    }
    volley->wounds--;
    if (volley->wounds == 0) {
        volley->roll->slain++;
        volley->wounds = target->wounds;
        volley->fate = target->fate;
    }
}

static void shoot(Volley *volley, const OdShooter *shooter) {
    if (!hits(volley, shooter))
        return;
    volley->roll->hits++;
    if (!wounds(volley, shooter))
        return;
    volley->roll->wounds++;
    take_wound(volley);
}

void od_roll_shooting(const OdShooting *shooting, GRand *dice, OdShootingRoll *roll) {
    Volley volley = {.shooting = shooting,
                     .dice = dice,
                     .roll = roll,
                     .wounds = shooting->target.wounds,
                     .fate = shooting->target.fate};

    *roll = (OdShootingRoll){0};
    for (int turn = 0; turn < shooting->turns; turn++) {
        for (int i = 0; i < shooting->shooters; i++) {
            const OdShooter *shooter = &shooting->shooter[i];
            for (int shot = 0; shot < shooter->count * shooter->shots; shot++)
                shoot(&volley, shooter);
        }
    }
}
