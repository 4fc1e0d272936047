#include "games/middle-earth/combat/combat-dice.h"

#include "games/middle-earth/combat/breach.h"

#include <string.h>

_Static_assert(2 * OD_MAX_COMBATANTS * (OD_MAX_COMBAT_ATTACKS + 1) <= OD_MAX_ROLLED_DICE,
               "a shielding side must fit");

/* Enough for every duel with a Heroic Strength and a Strike on each side. Others take turns, and so
 * do those that would take more memory than this many pairs of hands. */
enum { KEPT_DUELS = OD_D3_FACES * OD_D3_FACES * OD_STANDINGS, KEPT_PAIRS = 10000000 };

typedef struct {
    int number; /* of its purse, its roll for Strength and its standing */
    OdStakes stakes;
    OdMightDuel *duel;
} SolvedDuel;

struct OdCombatRoller {
    OdCombatSolver *solver;
    OdDuelRoller *plain;
    SolvedDuel solved[KEPT_DUELS];
    GArray *steps;
};

OdCombatRoller *od_turn_roller_new(OdCombatSolver *solver) {
    OdArena *arena = solver->effort.arena;
    OdCombatRoller *roller = od_arena_array(arena, OdCombatRoller, 1);
    roller->solver = solver;
    roller->plain = od_duel_roller_new(arena, &solver->duel);
    roller->steps = od_arena_keep(arena, g_array_new(FALSE, FALSE, sizeof(OdCombatStep)),
                                  (GDestroyNotify)g_array_unref);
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

static OdWoundingState roll_set(OdWoundingSolver *strikes, OdWoundingState state, GRand *dice,
                                OdCombatStep *step) {
    const OdWoundingRules *rules = &strikes->rules;
    const OdSet set = od_wounding_node(strikes, state)->set;
    OdWoundPlan *plan = od_set_might(rules, &state, set) > 0
                            ? od_wounding_set_odds(strikes, &state, set)->plan
                            : NULL;

    step->striker = set.striker;
    step->target = (OdTarget){.record = rules->record_in[set.slot], .mount = set.at_mount};
    od_roll_set(od_set_blows(rules, &state, set), plan, dice, &step->set);
    return od_after_set(rules, state, set, step->set.end);
}

static OdWoundingState roll_fate(OdWoundingSolver *strikes, OdWoundingState state, GRand *dice,
                                 OdCombatStep *step) {
    step->face = od_roll_die(dice, OD_FACES);
    if (od_wounding_foe_pays(strikes, &state, step->face))
        step->paid = od_fate_cost(&strikes->rules, &state, step->face);
    step->harmless = step->face + step->paid >= OD_FATE_SAVES;
    return od_after_fate(&strikes->rules, state, step->face, step->paid > 0);
}

static OdWoundingState roll_fall(const OdWoundingRules *rules, OdWoundingState state, GRand *dice,
                                 OdCombatStep *step) {
    const int slot = od_next_to_fall(rules, &state);

    step->target = (OdTarget){.record = rules->record_in[slot]};
    if (step->kind == OD_NEXT_FALL)
        step->face = od_roll_die(dice, OD_FACES);
    if (step->kind == OD_NEXT_THROW || step->face == 1)
        od_roll_set(od_rider_hit(od_foe_in(rules, slot)), NULL, dice, &step->set);
    step->harmless = step->set.end.wounds == 0;
    return od_after_fall(rules, state, !step->harmless);
}

static OdWoundingState roll_shrug(const OdWoundingRules *rules, OdWoundingState state, GRand *dice,
                                  OdCombatStep *step) {
    step->face = od_roll_die(dice, OD_FACES);
    step->harmless = step->face == OD_FACES;
    return od_after_shrug(rules, state, step->harmless);
}

static OdWoundingState roll_step(OdWoundingSolver *strikes, OdWoundingState state, GRand *dice,
                                 OdCombatStep *step) {
    step->target =
        (OdTarget){.record = strikes->rules.record_in[state.slot], .mount = state.at_mount};
    if (step->kind == OD_NEXT_SET)
        return roll_set(strikes, state, dice, step);
    if (step->kind == OD_NEXT_FATE)
        return roll_fate(strikes, state, dice, step);
    if (step->kind == OD_NEXT_SHRUG)
        return roll_shrug(&strikes->rules, state, dice, step);
    if (step->kind == OD_NEXT_FALL || step->kind == OD_NEXT_THROW)
        return roll_fall(&strikes->rules, state, dice, step);
    step->face = od_roll_die(dice, OD_D3_FACES);
    return od_after_damage(&strikes->rules, state, step->face);
}

/* The foes that are dead, or else the living riders whose mounts are. */
static int dead_in(const OdWoundingRules *rules, const OdWoundingState *state, bool mounts) {
    int dead = 0;
    for (int slot = 0; slot < rules->slots; slot++) {
        const bool unhorsed = state->foes.life[slot] > 0 && state->foes.mount[slot] == 0 &&
                              od_is_mounted(od_foe_in(rules, slot));
        dead += (mounts ? unhorsed : state->foes.life[slot] == 0) ? 1 : 0;
    }
    return dead;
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
    const OdWoundingRules *rules = &strikes->solver->rules;
    OdWoundingState state = strikes->entry[left]->state;

    g_array_set_size(roller->steps, 0);
    while (od_wounding_next(rules, &state) != OD_NEXT_NOTHING) {
        OdCombatStep step = {.kind = od_wounding_next(rules, &state)};
        const OdWoundingState next = roll_step(strikes->solver, state, dice, &step);
        step.slays =
            dead_in(rules, &next, step.target.mount) > dead_in(rules, &state, step.target.mount);
        g_array_append_val(roller->steps, step);
        state = next;
    }
    roll->steps = (int)roller->steps->len;
    roll->step = roll->steps > 0 ? &g_array_index(roller->steps, OdCombatStep, 0) : NULL;
    roll->slain = dead_in(rules, &state, false);
    roll->end = state;
    return rules;
}

void od_roll_combat(OdCombatRoller *roller, GRand *dice, OdCombatRoll *roll) {
    od_roll_turn(roller, &roller->solver->duel, roller->solver->purses.full, dice, roll);
}
