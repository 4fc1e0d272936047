#include "games/middle-earth/combat/combat-odds.h"

#include "games/middle-earth/combat/combat-solver.h"
#include "games/middle-earth/combat/wounding-tally.h"

typedef struct {
    OdCombatSolver *solver;
    OdDuelEnds ends;
    OdExact *exact[OD_SIDES]; /* without Might, in their place: one for each variant */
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

static void add_exact_duel(Duels *duels, int roll) {
    const OdCombatSolver *solver = duels->solver;
    OdArena *arena = solver->effort.arena;
    OdExact v_wins = exact_v_wins(duels, od_combat_matters(solver, roll));

    for (int s = 0; s < OD_SIDES; s++) {
        OdExact *sum = &duels->exact[s][od_combat_variant(solver, s, roll)];
        OdExact wins = s == OD_V ? v_wins : od_complement(arena, v_wins);
        OdExact part = od_mul(arena, wins, od_ratio(arena, 1, solver->rolls));
        *sum = *sum ? od_add(arena, *sum, part) : part;
    }
}

static bool fight_might_duels(Duels *duels) {
    const OdCombatSolver *solver = duels->solver;
    for (OdStanding standing = 0; standing < OD_STANDINGS; standing++) {
        const double chance = od_nearest_double(
            od_ties_standing_chance(solver->effort.arena, &solver->ties, standing));
        if (chance > 0 && !od_combat_fight_duels(solver, solver->purses.full, standing, chance,
                                                 duels->ends, &duels->paying))
            return false;
    }
    return true;
}

/* Fights the duel after every roll for Strength. False if cancelled. */
static bool fight_duels(Duels *duels) {
    const OdCombatSolver *solver = duels->solver;

    duels->ends = od_combat_ends_new(solver->effort.arena, solver);
    for (int s = 0; s < OD_SIDES; s++)
        duels->exact[s] = od_arena_array(solver->effort.arena, OdExact, solver->variants[s]);
    if (solver->might_duel)
        return fight_might_duels(duels);
    for (int roll = 0; roll < solver->rolls; roll++)
        add_exact_duel(duels, roll);
    return !od_job_cancelled(solver->effort.job);
}

static OdNumber entry_chance(const Duels *duels, int side, int variant, int purse) {
    if (duels->exact[side][variant] && purse == duels->solver->purses.full)
        return od_exactly(duels->exact[side][variant]);
    return od_about(duels->ends.chance[side][variant * duels->solver->purses.count + purse]);
}

static OdCombatSideOdds tally_side(OdArena *arena, const Duels *duels, int side) {
    const OdCombatSolver *solver = duels->solver;
    OdWoundingTally *tally = od_wounding_tally_new(arena, solver->effort.exact);
    OdWoundingEdge *entries =
        od_arena_array(solver->effort.arena, OdWoundingEdge, solver->purses.count);

    for (int variant = 0; variant < solver->variants[side]; variant++) {
        const OdStrikes *strikes = &solver->strikes[side][variant];
        int count = 0;
        for (int purse = solver->purses.full; purse >= 0; purse--) {
            const OdNumber chance = entry_chance(duels, side, variant, purse);
            if (chance.value > 0)
                entries[count++] = (OdWoundingEdge){.to = strikes->entry[purse], .chance = chance};
        }
        od_wounding_tally_add(tally, strikes->solver, entries, count);
    }
    return od_wounding_tally_odds(tally, od_combat_engaged(&solver->combat.side[!side]));
}

static OdFirstBlows first_blows(const OdCombatSolver *solver, int side) {
    /* In base 3, the number in the middle has a 2 on every D3. */
    const OdStrikes *strikes = od_combat_strikes(solver, side, solver->rolls / 2);
    const OdWoundingNode *node = strikes->entry[solver->purses.full];
    const OdWoundingRules *rules = &strikes->solver->rules;

    /* The first edge of a throw leaves the rider unhurt. */
    while (od_wounding_next(rules, &node->state) == OD_NEXT_THROW)
        node = node->edge[0].to;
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
