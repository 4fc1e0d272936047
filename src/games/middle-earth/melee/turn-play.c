#include "games/middle-earth/melee/turn-play.h"

#include "games/middle-earth/combat/combat-flow.h"

#include <string.h>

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

typedef struct {
    OdArena *arena;
    const OdTurn *turn;
    GArray *outcomes;
} Listing;

static void list_end(void *data, const OdWoundingSolver *strikes, const OdWoundingState *end,
                     OdNumber chance) {
    const Listing *listing = data;
    const OdOutcome outcome = {.state = od_turn_state_after(listing->turn, &strikes->rules, end),
                               .chance = od_number_copy(listing->arena, chance)};
    g_array_append_val(listing->outcomes, outcome);
}

OdOutcomes od_turn_outcomes(OdArena *arena, OdTurn *turn, int purse) {
    GArray *outcomes = od_arena_list(arena, OdOutcome);
    Listing listing = {.arena = arena, .turn = turn, .outcomes = outcomes};
    OdCombatFlow flow = {.purse = purse, .visit = list_end, .data = &listing};

    /* An exact turn has no Might, and so nothing to declare. */
    if (!turn->solver->effort.exact) {
        const OdDeclaration declared = od_turn_declare(turn, purse);
        flow.purse = declared.purse;
        memcpy(flow.standing, turn->standing[declared.strikes], sizeof flow.standing);
    }
    od_combat_follow(turn->solver, &flow);
    return (OdOutcomes){.count = (int)outcomes->len,
                        .of = (const OdOutcome *)(const void *)outcomes->data};
}
