#include "games/middle-earth/melee/turn-play.h"

/* The value once the Strike dice are down. The D3s for Heroic Strength come after them. */
static double duel_value(OdTurn *turn, int purse, OdStanding standing) {
    const OdCombatSolver *solver = turn->solver;
    OdDuelValue *duel = &turn->duel[purse][standing];

    for (int roll = 0; !duel->known && roll < solver->rolls && !od_job_cancelled(&turn->job);
         roll++) {
        const OdStakes stakes = od_combat_stakes(solver, purse, roll, standing);
        duel->value += (od_might_duel_solve(solver->might_duel, &stakes).goal - OD_GOAL_AT_ZERO) /
                       solver->rolls;
    }
    duel->known = true;
    return duel->value;
}

/* max(V's best Strike, min(H's best Strike, stop)), after those that are paid for already. */
static OdDeclaration declare_from(OdTurn *turn, int purse, int strikes) {
    const OdPurses *purses = &turn->solver->purses;
    const OdMight might = od_purse_might(purses, purse);
    OdDeclaration best = {.strikes = strikes, .purse = purse};

    for (OdStanding standing = 0; standing < OD_STANDINGS; standing++)
        if (turn->standing[strikes][standing] > 0)
            best.value += turn->standing[strikes][standing] * duel_value(turn, purse, standing);
    for (int side = OD_H; side >= OD_V; side--) {
        for (int k = 0; k < purses->spenders[side]; k++) {
            const int bit = od_strike_bit(side, k);
            if (!(turn->may_strike & bit) || (strikes & bit) || might.of[side][k] == 0)
                continue;
            const OdDeclaration then =
                declare_from(turn, purse - purses->stride.of[side][k], strikes | bit);
            if ((side == OD_V ? then.value - best.value : best.value - then.value) > OD_ROUNDING)
                best = then;
        }
    }
    return best;
}

OdDeclaration od_turn_declare(OdTurn *turn, int purse) {
    return declare_from(turn, purse, 0);
}

/* Lets the chances flow through one side's strikes, which are entered at each purse as `entered`
 * says. The entry of a higher purse is a later node. */
static void follow_strikes(const OdTurn *turn, const OdStrikes *strikes, const double *entered,
                           int highest_purse, GArray *outcomes) {
    const OdWoundingSolver *solver = strikes->solver;
    const int last = strikes->entry[highest_purse]->index;
    g_autofree double *flow = g_new0(double, last + 1);

    for (int purse = 0; purse <= highest_purse; purse++)
        flow[strikes->entry[purse]->index] = entered[purse];
    for (int index = last; index >= 0; index--) {
        if (flow[index] == 0)
            continue;
        const OdWoundingNode *node = g_ptr_array_index(solver->nodes, index);
        for (int i = 0; i < node->edges; i++)
            flow[node->edge[i].to->index] += flow[index] * node->edge[i].chance.value;
        if (node->edges == 0) {
            const OdOutcome outcome = {.state =
                                           od_turn_state_after(turn, &solver->rules, &node->state),
                                       .chance = flow[index]};
            g_array_append_val(outcomes, outcome);
        }
    }
}

GArray *od_turn_outcomes(OdTurn *turn, int purse) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdCombatSolver *solver = turn->solver;
    const OdDeclaration declared = od_turn_declare(turn, purse);
    GArray *outcomes = g_array_new(FALSE, FALSE, sizeof(OdOutcome));
    const OdDuelEnds ends = od_combat_ends_new(scratch, solver);

    for (OdStanding standing = 0; standing < OD_STANDINGS; standing++) {
        const double chance = turn->standing[declared.strikes][standing];
        if (chance > 0 &&
            !od_combat_fight_duels(solver, declared.purse, standing, chance, ends, NULL))
            return outcomes;
    }
    if (solver->effort.cancelled)
        return outcomes;
    for (int s = 0; s < OD_SIDES; s++)
        for (int variant = 0; variant < solver->variants[s]; variant++)
            follow_strikes(turn, &solver->strikes[s][variant],
                           &ends.chance[s][variant * solver->purses.count], declared.purse,
                           outcomes);
    return outcomes;
}
