#include "games/middle-earth/combat/combat-dice.h"

#include "games/middle-earth/combat/breach.h"
#include "games/middle-earth/combat/strike-dice.h"

#include <string.h>

_Static_assert(2 * OD_MAX_COMBATANTS * (OD_MAX_COMBAT_ATTACKS + 1) <= OD_MAX_ROLLED_DICE,
               "a shielding side must fit");

/* Enough for every duel with a Heroic Strength and a Strike on each side, or with 3 Might and a
 * Strike. Others take turns, and so do those that would take more memory than this many pairs of
 * hands. It is prime, since the numbers of the duels that are met often lie a stride apart. */
enum { KEPT_DUELS = 53, KEPT_PAIRS = 10000000 };

typedef struct {
    int number; /* of its purse, its roll for Strength and its standing */
    OdStakes stakes;
    OdMightDuel *duel;
} SolvedDuel;

struct OdCombatRoller {
    OdCombatSolver *solver;
    OdDuelRoller *plain;
    SolvedDuel solved[KEPT_DUELS];
    OdStrikeRoller *strikes;
};

OdCombatRoller *od_turn_roller_new(OdCombatSolver *solver) {
    OdArena *arena = solver->effort.arena;
    OdCombatRoller *roller = od_arena_array(arena, OdCombatRoller, 1);
    roller->solver = solver;
    roller->plain = od_duel_roller_new(arena, &solver->duel);
    roller->strikes = od_strike_roller_new(arena);
    return roller;
}

OdCombatRoller *od_combat_roller_new(OdArena *arena, const OdCombat *combat, OdJob *job) {
    OdCombatSolver *solver = od_combat_solver_new(arena, combat, job);
    if (!solver)
        return NULL;

    /* The roller outlives the job. */
    solver->effort.job = NULL;
    return od_turn_roller_new(solver);
}

static const SolvedDuel *solved_duel(OdCombatRoller *roller, int purse, int strength,
                                     OdStanding standing) {
    OdCombatSolver *solver = roller->solver;
    const int number = (purse * solver->rolls + strength) * OD_STANDINGS + (int)standing;
    const int room = KEPT_PAIRS / od_might_duel_rerolls(solver->might_duel)->pairs;
    SolvedDuel *solved = &roller->solved[number % CLAMP(room, 1, KEPT_DUELS)];

    if (solved->duel && solved->number == number)
        return solved;
    if (!solved->duel)
        solved->duel = od_might_duel_new(solver->effort.arena, solver->hands);
    solved->number = number;
    solved->stakes = od_combat_stakes(solver, purse, strength, standing);
    od_might_duel_solve(solved->duel, &solved->stakes);
    return solved;
}

/* The best die of one of the side's spenders, or NULL. */
static OdDie *spenders_die(const OdSide *side, int spender, OdDuelRoll *roll, int s) {
    OdDie *best = NULL;
    for (OdDie *die = roll->die[s]; die < &roll->die[s][roll->dice[s]]; die++) {
        const OdDuelist *model = &side->model[die->model];
        if (model->spends_later && model->spender == spender && (!best || die->score > best->score))
            best = die;
    }
    return best;
}

/* Takes the re-rolls and makes the payments. Returns the purse that is left. */
static int play_might_duel(OdCombatRoller *roller, int purse, int strength, GRand *dice,
                           OdCombatRoll *roll) {
    const OdCombatSolver *solver = roller->solver;
    OdDuelRoll *duel = &roll->duel;
    const SolvedDuel *solved =
        solved_duel(roller, purse, strength, od_standing(duel->fight[OD_V], duel->fight[OD_H]));
    OdDie *own[OD_SIDES][OD_MAX_SPENDERS];
    OdBidder bidder[OD_SIDES];

    if (od_duel_has_rerolls(&solver->duel))
        od_roll_rerolls(od_might_duel_rerolls(solved->duel), dice, duel);
    for (int s = 0; s < OD_SIDES; s++) {
        bidder[s].score = duel->score[s];
        for (int k = 0; k < OD_MAX_SPENDERS; k++) {
            own[s][k] = spenders_die(&solver->duel.side[s], k, duel, s);
            bidder[s].own_score[k] = own[s][k] ? own[s][k]->score : 0;
        }
    }

    const int left = od_bid(&solved->stakes, bidder).purse;
    const OdMight paid = od_purse_might(&solver->purses, purse - left);
    for (int s = 0; s < OD_SIDES; s++) {
        for (int k = 0; k < OD_MAX_SPENDERS; k++) {
            if (!own[s][k])
                continue;
            roll->paid[s] += paid.of[s][k];
            roll->paid_by[s][solver->purses.record[s][k]] = paid.of[s][k];
            own[s][k]->score += paid.of[s][k];
            duel->score[s] = MAX(duel->score[s], own[s][k]->score);
        }
    }
    return left;
}

/* Returns the purse that is left. */
static int roll_duel(OdCombatRoller *roller, const OdDuel *duel, int purse, int strength,
                     GRand *dice, OdCombatRoll *roll) {
    OdCombatSolver *solver = roller->solver;
    memset(roll->paid, 0, sizeof roll->paid);
    memset(roll->paid_by, 0, sizeof roll->paid_by);
    if (!solver->might_duel && od_combat_matters(solver, strength)) {
        od_roll_duel(roller->plain, dice, &roll->duel);
        return purse;
    }
    od_roll_duel_dice(duel, dice, &roll->duel);
    if (solver->might_duel)
        purse = play_might_duel(roller, purse, strength, dice, roll);
    od_roll_for_winner(&solver->ties, dice, &roll->duel);
    return purse;
}

/* V's D3s and then H's, as the solver numbers them. */
static int roll_strength(const OdCombat *combat, GRand *dice) {
    int roll = 0;
    for (int s = 0; s < OD_SIDES; s++) {
        const int rolls = od_combat_strength_rolls(combat, s);
        roll *= rolls;
        for (int digit = 1; digit < rolls; digit *= OD_D3_FACES)
            roll += digit * (od_roll_die(dice, OD_D3_FACES) - 1);
    }
    return roll;
}

const OdWoundingRules *od_roll_turn(OdCombatRoller *roller, const OdDuel *duel, int purse,
                                    GRand *dice, OdCombatRoll *roll) {
    const int strength = roll_strength(&roller->solver->combat, dice);
    const int left = roll_duel(roller, duel, purse, strength, dice, roll);
    const OdStrikes *strikes = od_combat_strikes(roller->solver, roll->duel.winner, strength);

    od_roll_strikes(roller->strikes, strikes->solver, strikes->entry[left], dice, roll);
    return &strikes->solver->rules;
}

void od_roll_combat(OdCombatRoller *roller, GRand *dice, OdCombatRoll *roll) {
    od_roll_turn(roller, &roller->solver->duel, roller->solver->purses.full, dice, roll);
}
