#include "games/middle-earth/combat/set-dice.h"

static int short_by(OdBlows blows, int stage, const OdWoundDie *die) {
    return od_blows_shortfall(blows, stage, die->paid, die->new_face ? die->new_face : die->face);
}

static void roll_and_reroll(OdBlows blows, int stage, GRand *dice, OdSetRoll *roll) {
    OdWoundDie *worst = NULL;
    for (int i = 0; i < roll->dice[stage]; i++) {
        OdWoundDie *die = &roll->die[stage][i];
        die->face = od_roll_die(dice, OD_FACES);
        if (od_blows_reroll(blows, stage, die->paid, die->face))
            die->new_face = od_roll_die(dice, OD_FACES);
        if (roll->end.reroll_left &&
            short_by(blows, stage, die) > (worst ? short_by(blows, stage, worst) : 0))
            worst = die;
    }
    if (worst) {
        worst->new_face = od_roll_die(dice, OD_FACES);
        roll->end.reroll_left = false;
    }
}

/* Lifts the failed dice that are advised, and returns the stage that follows. */
static OdWoundStage pay_might(OdBlows blows, const OdLiftAdviser *adviser, OdWoundStage stage,
                              OdSetRoll *roll) {
    OdWoundDie *dice = roll->die[stage.index];
    OdWoundFall fall = {.single_reroll_left = roll->end.reroll_left};
    OdWoundStage next = {.index = stage.index + 1, .single_reroll_left = roll->end.reroll_left};

    for (int i = 0; i < roll->dice[stage.index]; i++)
        fall.short_by.by[short_by(blows, stage.index, &dice[i])]++;
    OdDiceByPips lift = adviser ? adviser->advise(adviser->data, stage, fall) : (OdDiceByPips){0};
    lift.by[0] = fall.short_by.by[0];
    next.paid = lift;

    for (int i = 0; i < roll->dice[stage.index]; i++) {
        const int pips = short_by(blows, stage.index, &dice[i]);
        dice[i].passes = lift.by[pips] > 0;
        if (dice[i].passes) {
            lift.by[pips]--;
            dice[i].paid += pips;
            roll->end.spent += pips;
        }
    }
    return next;
}

void od_roll_set(OdBlows blows, const OdLiftAdviser *adviser, GRand *dice, OdSetRoll *roll) {
    const bool single = od_blows_have_single_reroll(blows);
    OdWoundStage stage = {.paid.by[0] = blows.dice, .single_reroll_left = single};

    *roll = (OdSetRoll){.end.reroll_left = single};
    roll->dice[0] = blows.to_wound.stages > 0 ? blows.dice : 0;
    for (int at = 0; at < blows.to_wound.stages; at++) {
        roll_and_reroll(blows, at, dice, roll);
        stage = pay_might(blows, adviser, stage, roll);
        for (int i = 0; i < roll->dice[at]; i++) {
            if (!roll->die[at][i].passes)
                continue;
            if (at + 1 < blows.to_wound.stages)
                roll->die[at + 1][roll->dice[at + 1]++].paid = roll->die[at][i].paid;
            else
                roll->end.wounds++;
        }
    }
}
