#include "games/middle-earth/wounds/wounding.h"

OdToWound od_to_wound(int strength, int defence) {
    /* By Defence - Strength, from LOWEST_GAP to HIGHEST_GAP. */
    enum { LOWEST_GAP = -2, HIGHEST_GAP = 8 };
    static const OdToWound chart[] = {
        {.stages = 1, .need = {3}},    /* -2 or less */
        {.stages = 1, .need = {4}},    /* -1 */
        {.stages = 1, .need = {4}},    /* 0 */
        {.stages = 1, .need = {5}},    /* 1 */
        {.stages = 1, .need = {5}},    /* 2 */
        {.stages = 1, .need = {6}},    /* 3 */
        {.stages = 1, .need = {6}},    /* 4 */
        {.stages = 2, .need = {6, 4}}, /* 5 */
        {.stages = 2, .need = {6, 5}}, /* 6 */
        {.stages = 2, .need = {6, 6}}, /* 7 */
        {.stages = 0},                 /* 8 or more */
    };
    G_STATIC_ASSERT(G_N_ELEMENTS(chart) == HIGHEST_GAP - LOWEST_GAP + 1);
    return chart[CLAMP(defence - strength, LOWEST_GAP, HIGHEST_GAP) - LOWEST_GAP];
}

int od_blows_shortfall(OdBlows blows, int stage, int paid, int face) {
    const int score = CLAMP(face + blows.bonus, 1, OD_FACES) + paid;
    return MAX(0, blows.to_wound.need[stage] - score);
}

bool od_blows_reroll(OdBlows blows, int stage, int paid, int face) {
    if (od_blows_shortfall(blows, stage, paid, face) == 0)
        return false;
    return blows.reroll == OD_REROLL_FAILED || (blows.reroll == OD_REROLL_ONES && face == 1);
}

static int rerolled_faces(OdBlows blows, int stage, int paid) {
    int faces = 0;
    for (int face = 1; face <= OD_FACES; face++)
        if (od_blows_reroll(blows, stage, paid, face))
            faces++;
    return faces;
}

static int lowest_passing_face(OdBlows blows, int stage) {
    int face = 1;
    while (face <= OD_FACES && od_blows_shortfall(blows, stage, 0, face) > 0)
        face++;
    return face;
}

OdToWound od_blows_faces_needed(OdBlows blows) {
    OdToWound faces = {.stages = blows.to_wound.stages};
    for (int stage = 0; stage < faces.stages; stage++)
        faces.need[stage] = lowest_passing_face(blows, stage);
    return faces;
}

int od_blows_least_might(OdBlows blows) {
    int paid = 0;
    for (int stage = 0; stage < blows.to_wound.stages; stage++)
        paid += od_blows_shortfall(blows, stage, paid, OD_FACES);
    return paid;
}

bool od_blows_wound_freely(OdBlows blows) {
    return blows.to_wound.stages > 0 && od_blows_least_might(blows) == 0;
}

bool od_blows_have_single_reroll(OdBlows blows) {
    return blows.reroll == OD_REROLL_ONE;
}

OdShortfalls od_blows_shortfalls(OdBlows blows, int stage, int paid) {
    const double rolled_again = (double)rerolled_faces(blows, stage, paid) / OD_FACES;
    OdShortfalls die = {0};

    /* A face comes up on the re-roll, or on the first roll if it is one that stands. */
    for (int face = 1; face <= OD_FACES; face++) {
        const double rolls =
            od_blows_reroll(blows, stage, paid, face) ? rolled_again : 1 + rolled_again;
        die.of[od_blows_shortfall(blows, stage, paid, face)] += rolls / OD_FACES;
    }
    return die;
}

/* The chance that one die passes a stage without Might, after any re-roll but the single one. */
static OdExact pass_chance(OdArena *arena, OdBlows blows, int stage) {
    const long passing = OD_FACES + 1 - lowest_passing_face(blows, stage);
    return od_ratio(arena, passing * (OD_FACES + rerolled_faces(blows, stage, 0)),
                    (unsigned long)OD_FACES * OD_FACES);
}

static OdWoundCounts no_counts(OdArena *arena) {
    OdExact zero = od_whole(arena, 0);
    OdWoundCounts counts;
    for (int k = 0; k <= OD_MAX_BLOWS; k++)
        counts.of[k] = zero;
    return counts;
}

static void add_product(OdArena *arena, OdExact *sum, OdExact a, OdExact b) {
    if (od_sign(a) != 0 && od_sign(b) != 0)
        *sum = od_add(arena, *sum, od_mul(arena, a, b));
}

/* How many of the dice pass, each with this chance. */
static OdWoundCounts passes(OdArena *arena, int dice, OdExact pass, bool single_reroll) {
    OdExact fail = od_complement(arena, pass);
    mpq_ptr ways = od_arena_rational(arena);
    OdWoundCounts counts = no_counts(arena);

    for (int k = 0; k <= dice; k++) {
        mpz_bin_uiui(mpq_numref(ways), dice, k);
        OdExact one_way = od_mul(arena, od_pow(arena, pass, k), od_pow(arena, fail, dice - k));
        OdExact chance = od_mul(arena, ways, one_way);
        if (single_reroll && k < dice) {
            add_product(arena, &counts.of[k], chance, fail);
            add_product(arena, &counts.of[k + 1], chance, pass);
        } else {
            counts.of[k] = od_add(arena, counts.of[k], chance);
        }
    }
    return counts;
}

static void add_counts(OdArena *arena, OdWoundCounts *sum, OdExact chance, OdWoundCounts part) {
    for (int k = 0; k <= OD_MAX_BLOWS; k++)
        add_product(arena, &sum->of[k], chance, part.of[k]);
}

OdWoundCounts od_blows_wounds(OdArena *arena, OdBlows blows) {
    const bool single = od_blows_have_single_reroll(blows);
    OdWoundCounts wounds = no_counts(arena);
    if (blows.to_wound.stages == 0) {
        wounds.of[0] = od_whole(arena, 1);
        return wounds;
    }

    OdExact first_pass = pass_chance(arena, blows, 0);
    OdWoundCounts through = passes(arena, blows.dice, first_pass, single);
    if (blows.to_wound.stages == 1)
        return through;

    OdExact second_pass = pass_chance(arena, blows, 1);
    if (single) {
        /* The re-roll reaches the second stage only if no die failed the first. */
        OdExact unspent = od_pow(arena, first_pass, blows.dice);
        through.of[blows.dice] = od_sub(arena, through.of[blows.dice], unspent);
        add_counts(arena, &wounds, unspent, passes(arena, blows.dice, second_pass, true));
    }
    for (int dice = 0; dice <= blows.dice; dice++)
        add_counts(arena, &wounds, through.of[dice], passes(arena, dice, second_pass, false));
    return wounds;
}

int od_wound_steps(int life, int wounds, int pending, OdWoundStep steps[OD_FACES]) {
    if (life <= wounds) {
        steps[0] = (OdWoundStep){.life = MAX(0, life - pending), .pending = 0};
        return 1;
    }
    for (int face = 1; face <= OD_FACES; face++) {
        OdWoundStep step = {.life = life - 1, .pending = pending};
        if (face >= OD_FATE_SAVES)
            step.pending--;
        else
            step.save_cost = OD_FATE_SAVES - face;
        steps[face - 1] = step;
    }
    return OD_FACES;
}
