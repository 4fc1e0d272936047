#include "games/middle-earth/combat/combat-odds.h"

#include "games/middle-earth/combat/combat-flow.h"
#include "games/middle-earth/combat/wounding-tally.h"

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

/* `data` has a tally for each side. */
static void count_end(void *data, const OdWoundingSolver *strikes, const OdWoundingState *end,
                      OdNumber chance) {
    OdWoundingTally **tally = data;
    od_wounding_tally_add(tally[strikes->rules.side], strikes, end, chance);
}

const OdCombatOdds *od_combat_solve(OdArena *arena, const OdCombat *combat, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdCombatSolver *solver = od_combat_solver_new(scratch, combat, job);
    if (!solver)
        return NULL;

    OdWoundingTally *tally[OD_SIDES];
    OdPaying paying = {0};
    OdCombatFlow flow = {
        .purse = solver->purses.full, .paying = &paying, .visit = count_end, .data = tally};
    od_ties_standing_chances(&solver->ties, flow.standing);
    for (int s = 0; s < OD_SIDES; s++)
        tally[s] = od_wounding_tally_new(arena, solver->effort.exact);
    if (!od_combat_follow(solver, &flow))
        return NULL;

    OdCombatOdds *odds = od_arena_array(arena, OdCombatOdds, 1);
    for (int s = 0; s < OD_SIDES; s++) {
        odds->side[s] = od_wounding_tally_odds(tally[s], od_combat_engaged(&combat->side[!s]));
        odds->first_blows[s] = first_blows(solver, s);
        odds->pays_at_most[s] = paying.most_paid[s];
        odds->always_pays[s] = always_pays(&paying, s);
    }

    const OdNumber gain = odds->side[OD_V].mean_loss, loss = odds->side[OD_H].mean_loss;
    if (gain.exact)
        odds->swing = od_exactly(od_sub(arena, gain.exact, loss.exact));
    else
        odds->swing = od_about(od_differ(gain.value, loss.value) ? gain.value - loss.value : 0);
    return odds;
}
