#include "games/middle-earth/shoot/shooting-odds.h"

#include "core/distribution.h"

struct OdCasualties {
    int models, wounds;
    /* By a number of models: the wounds that their Fate saves between them. */
    OdDistribution *saves;
    /* By n: the chance that the nth wound slays a model. These add up to `models`, not to 1. */
    OdDistribution slays;
};

/* The wounds that one model saves. It spends all its Fate, a point a roll, before it is slain. */
static OdDistribution saves_of_one(OdArena *arena, const OdShotTarget *target) {
    OdDistribution saves = od_distribution_certainly_zero(arena);

    for (int life = target->wounds + target->fate; life > target->wounds; life--) {
        OdWoundStep steps[OD_FACES];
        const int ways = od_wound_steps(life, target->wounds, 1, steps);
        int saving = 0;
        for (int i = 0; i < ways; i++)
            if (steps[i].pending == 0)
                saving++;

        OdExact chance = od_ratio(arena, saving, ways);
        const OdDistribution roll = od_distribution_new(arena, 2);
        mpz_sub(&roll.weight[0], mpq_denref(chance), mpq_numref(chance));
        mpz_set(&roll.weight[1], mpq_numref(chance));
        mpz_set(roll.total, mpq_denref(chance));
        saves = od_distribution_sum(arena, &saves, &roll, G_MAXINT);
    }
    return saves;
}

const OdCasualties *od_casualties_new(OdArena *arena, const OdShotTarget *target) {
    const OdDistribution one = saves_of_one(arena, target);
    OdCasualties *casualties = od_arena_array(arena, OdCasualties, 1);
    mpz_ptr scale = od_arena_integer(arena);

    *casualties = (OdCasualties){
        .models = target->count,
        .wounds = target->wounds,
        .saves = od_arena_array(arena, OdDistribution, target->count + 1),
        .slays = od_distribution_new(arena, target->count * (target->wounds + target->fate) + 1)};
    casualties->saves[0] = od_distribution_certainly_zero(arena);
    mpz_pow_ui(casualties->slays.total, one.total, target->count);

    for (int models = 1; models <= target->count; models++) {
        OdDistribution *saves = &casualties->saves[models];
        *saves = od_distribution_sum(arena, &casualties->saves[models - 1], &one, G_MAXINT);
        mpz_divexact(scale, casualties->slays.total, saves->total);
        for (int saved = 0; saved < saves->size; saved++)
            mpz_addmul(&casualties->slays.weight[models * target->wounds + saved],
                       &saves->weight[saved], scale);
    }
    return casualties;
}

/* A record's shots. Each wounds in `wound` ways and does not in `fail` ways, which is never 0. */
typedef struct {
    unsigned long shots, wound, fail;
} Shots;

/* The weight of n wounds is the coefficient of x^n in P, the product over the records of
 * (fail + wound x)^shots. Multiplying that out takes a step for each shot and each n. But with
 * Q = P / (fail + wound x) for each record, the derivative of P is the sum of shots × wound × Q. So
 * P[n] gives each Q[n], and those give P[n + 1]: a step for each record and each n. */
static OdDistribution wounds_dealt(OdArena *arena, const OdShooting *shooting) {
    const OdDistribution dealt = od_distribution_new(arena, od_shooting_shots(shooting) + 1);
    mpz_ptr quotient = od_arena_integers(arena, shooting->shooters);
    mpz_ptr power = od_arena_integer(arena);
    Shots record[OD_MAX_SHOOTERS] = {0};

    mpz_set_ui(&dealt.weight[0], 1);
    mpz_set_ui(dealt.total, 1);
    for (int i = 0; i < shooting->shooters; i++) {
        const OdShooter *shooter = &shooting->shooter[i];
        OdExact chance = od_shot_wounds(arena, od_shot_chances(arena, shooting, shooter));
        const unsigned long wound = mpz_get_ui(mpq_numref(chance));
        const unsigned long ways = mpz_get_ui(mpq_denref(chance));
        record[i] = (Shots){
            .shots = od_shooter_shots(shooting, shooter), .wound = wound, .fail = ways - wound};
        mpz_ui_pow_ui(power, record[i].fail, record[i].shots);
        mpz_mul(&dealt.weight[0], &dealt.weight[0], power);
        mpz_ui_pow_ui(power, ways, record[i].shots);
        mpz_mul(dealt.total, dealt.total, power);
    }
    for (int n = 0; n + 1 < dealt.size; n++) {
        mpz_ptr next = &dealt.weight[n + 1];
        for (int i = 0; i < shooting->shooters; i++) {
            mpz_mul_ui(&quotient[i], &quotient[i], record[i].wound);
            mpz_sub(&quotient[i], &dealt.weight[n], &quotient[i]);
            mpz_divexact_ui(&quotient[i], &quotient[i], record[i].fail);
            mpz_addmul_ui(next, &quotient[i], record[i].shots * record[i].wound);
        }
        mpz_divexact_ui(next, next, n + 1);
    }
    return dealt;
}

/* By n: the weight of n wounds or more. */
static OdDistribution wounds_reached(OdArena *arena, const OdShooting *shooting) {
    const OdDistribution reached = wounds_dealt(arena, shooting);
    for (int n = reached.size - 2; n >= 0; n--)
        mpz_add(&reached.weight[n], &reached.weight[n], &reached.weight[n + 1]);
    return reached;
}

/* The sum over n of the chance that `needed` gives to n, times that of reaching `least` + n. */
static OdExact meets(OdArena *arena, const OdDistribution *reached, int least,
                     const OdDistribution *needed) {
    mpq_ptr chance = od_arena_rational(arena);
    for (int n = 0; n < needed->size && least + n < reached->size; n++)
        mpz_addmul(mpq_numref(chance), &reached->weight[least + n], &needed->weight[n]);
    mpz_mul(mpq_denref(chance), reached->total, needed->total);
    mpq_canonicalize(chance);
    return chance;
}

static OdExact slays(OdArena *arena, const OdDistribution *reached, const OdCasualties *casualties,
                     int models) {
    return meets(arena, reached, models * casualties->wounds, &casualties->saves[models]);
}

static OdExact mean_wounds(OdArena *arena, const OdShooting *shooting) {
    OdExact mean = od_whole(arena, 0);
    for (int i = 0; i < shooting->shooters; i++) {
        const OdShooter *shooter = &shooting->shooter[i];
        OdExact each = od_shot_wounds(arena, od_shot_chances(arena, shooting, shooter));
        OdExact shots = od_whole(arena, od_shooter_shots(shooting, shooter));
        mean = od_add(arena, mean, od_mul(arena, shots, each));
    }
    return mean;
}

OdShootingOdds od_shooting_odds(OdArena *arena, const OdShooting *shooting,
                                const OdCasualties *casualties) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdDistribution reached = wounds_reached(scratch, shooting);
    return (OdShootingOdds){.mean_wounds = od_copy(arena, mean_wounds(scratch, shooting)),
                            .mean_slain = meets(arena, &reached, 0, &casualties->slays),
                            .slays_any = slays(arena, &reached, casualties, 1),
                            .slays_all = slays(arena, &reached, casualties, casualties->models)};
}

const OdExact *od_shooting_at_least(OdArena *arena, const OdShooting *shooting,
                                    const OdCasualties *casualties) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdDistribution reached = wounds_reached(scratch, shooting);
    OdExact *at_least = od_arena_array(arena, OdExact, casualties->models + 1);
    for (int models = 0; models <= casualties->models; models++)
        at_least[models] = slays(arena, &reached, casualties, models);
    return at_least;
}
