#include "games/middle-earth/combat/combat-odds.h"

#include "games/middle-earth/combat/combat-solver.h"
#include "games/middle-earth/combat/wounding-tally.h"

/* The chance of each way into one solver's strikes: by the Might that V and H have paid. */
typedef struct {
    OdNumber chance[OD_MAX_MIGHT + 1][OD_MAX_MIGHT + 1];
} Entries;

typedef struct {
    OdCombatSolver *solver;
    Entries *entries[OD_SIDES]; /* for each roll for Strength */
    OdPaying paying;
    OdExact v_wins[2]; /* without Might: by whether the duel matters */
} Duels;

static OdExact exact_v_wins(Duels *duels, bool matters) {
    if (duels->v_wins[matters])
        return duels->v_wins[matters];

    OdDuel duel = duels->solver->duel;
    for (int s = 0; !matters && s < OD_SIDES; s++) {
        duel.side[s].banner = false;
        for (int i = 0; i < duel.side[s].models; i++)
            duel.side[s].model[i].reroll = false;
    }
    duels->v_wins[matters] = od_duel_chance(duels->solver->effort.arena, &duel);
    return duels->v_wins[matters];
}

static void add_exact_duel(Duels *duels, const int roll[OD_SIDES], int rolls) {
    OdArena *arena = duels->solver->effort.arena;
    OdExact v_wins = exact_v_wins(duels, od_combat_matters(duels->solver, roll));
    for (int s = 0; s < OD_SIDES; s++) {
        OdNumber *sum = &duels->entries[s][roll[s]].chance[0][0];
        OdExact wins = s == OD_V ? v_wins : od_complement(arena, v_wins);
        OdExact part = od_mul(arena, wins, od_ratio(arena, 1, rolls));
        *sum = od_exactly(sum->exact ? od_add(arena, sum->exact, part) : part);
    }
}

static void add_might_duel(Duels *duels, const int roll[OD_SIDES], int rolls) {
    OdCombatSolver *solver = duels->solver;
    OdDuelEnds ends = {0};

    for (OdStanding standing = 0; standing < OD_STANDINGS; standing++) {
        OdExact chance = od_ties_standing_chance(solver->effort.arena, &solver->ties, standing);
        if (od_sign(chance) == 0)
            continue;
        const OdStakes stakes = od_combat_stakes(solver, roll, standing);
        od_might_duel_solve(solver->might_duel, &stakes);
        od_might_duel_add_ends(solver->might_duel, od_nearest_double(chance) / rolls, &ends,
                               &duels->paying);
    }
    for (int s = 0; s < OD_SIDES; s++)
        for (int v = 0; v <= OD_MAX_MIGHT; v++)
            for (int h = 0; h <= OD_MAX_MIGHT; h++)
                duels->entries[s][roll[s]].chance[v][h].value += ends.chance[s][v][h];
}

/* Fights the duel after every pair of rolls for Strength. False if cancelled. */
static bool fight_duels(Duels *duels) {
    const OdCombatSolver *solver = duels->solver;
    const int h_rolls = solver->strength_rolls[OD_H];
    const int rolls = solver->strength_rolls[OD_V] * h_rolls;

    for (int s = 0; s < OD_SIDES; s++)
        duels->entries[s] =
            od_arena_array(solver->effort.arena, Entries, solver->strength_rolls[s]);
    for (int i = 0; i < rolls; i++) {
        const int roll[OD_SIDES] = {[OD_V] = i / h_rolls, [OD_H] = i % h_rolls};
        if (od_job_cancelled(solver->effort.job))
            return false;
        if (solver->might_duel)
            add_might_duel(duels, roll, rolls);
        else
            add_exact_duel(duels, roll, rolls);
    }
    return true;
}

static OdCombatSideOdds tally_side(OdArena *arena, const Duels *duels, int side) {
    OdCombatSolver *solver = duels->solver;
    OdWoundingTally *tally = od_wounding_tally_new(arena, solver->effort.exact);

    for (int roll = 0; roll < solver->strength_rolls[side]; roll++) {
        OdWoundingEdge entries[(OD_MAX_MIGHT + 1) * (OD_MAX_MIGHT + 1)];
        int count = 0;
        for (int v = 0; v <= OD_MAX_MIGHT; v++) {
            for (int h = 0; h <= OD_MAX_MIGHT; h++) {
                const int paid[OD_SIDES] = {[OD_V] = v, [OD_H] = h};
                const OdNumber chance = duels->entries[side][roll].chance[v][h];
                if (chance.value > 0)
                    entries[count++] = (OdWoundingEdge){
                        .to = od_combat_entry(solver, side, roll, paid), .chance = chance};
            }
        }
        od_wounding_tally_add(tally, solver->strikes[side][roll], entries, count);
    }
    return od_wounding_tally_odds(tally, od_combat_engaged(&solver->combat.side[!side]));
}

static OdFirstBlows first_blows(OdCombatSolver *solver, int side) {
    /* In base 3, the number in the middle has a 2 on every D3. */
    const int roll = solver->strength_rolls[side] / 2;
    const OdWoundingNode *node = od_combat_entry(solver, side, roll, (const int[OD_SIDES]){0});
    const OdWoundingRules *rules = &solver->strikes[side][roll]->rules;

    if (od_wounding_next(rules, &node->state) != OD_NEXT_SET)
        return (OdFirstBlows){.striker = -1};
    return (OdFirstBlows){
        .striker = node->set.striker,
        .target = {.record = rules->record_in[node->set.slot], .mount = node->set.at_mount},
        .together = node->set.together};
}

static int always_pays(const OdPaying *paying, int side) {
    int price = 0;
    while (price < paying->most_paid[side] && !paying->declines[side][price + 1])
        price++;
    return price;
}

const OdCombatOdds *od_combat_solve(OdArena *arena, const OdCombat *combat, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    Duels duels = {.solver = od_combat_solver_new(scratch, combat, job)};
    if (!duels.solver || !fight_duels(&duels))
        return NULL;

    OdCombatOdds *odds = od_arena_array(arena, OdCombatOdds, 1);
    for (int s = 0; s < OD_SIDES; s++) {
        odds->side[s] = tally_side(arena, &duels, s);
        odds->first_blows[s] = first_blows(duels.solver, s);
        odds->pays_at_most[s] = duels.paying.most_paid[s];
        odds->always_pays[s] = always_pays(&duels.paying, s);
    }

    const OdNumber gain = odds->side[OD_V].mean_loss, loss = odds->side[OD_H].mean_loss;
    if (gain.exact)
        odds->swing = od_exactly(od_sub(arena, gain.exact, loss.exact));
    else
        odds->swing = od_about(od_differ(gain.value, loss.value) ? gain.value - loss.value : 0);
    return odds;
}
