#include "games/middle-earth/combat/combat-dice.h"

#include "games/middle-earth/combat/breach.h"
#include "games/middle-earth/combat/combat-solver.h"

_Static_assert(2 * OD_MAX_COMBATANTS * (OD_MAX_COMBAT_ATTACKS + 1) <= OD_MAX_ROLLED_DICE,
               "a shielding side must fit");

/* Enough for every duel with a Heroic Strength and a Strike on each side. Others take turns. */
enum { KEPT_DUELS = OD_D3_FACES * OD_D3_FACES * OD_STANDINGS };

typedef struct {
    int number; /* of its rolls for Strength and its standing */
    OdStakes stakes;
    OdMightDuel *duel;
} SolvedDuel;

struct OdCombatRoller {
    OdCombatSolver *solver;
    OdDuelRoller *plain;
    SolvedDuel solved[KEPT_DUELS];
    GArray *steps;
};

OdCombatRoller *od_combat_roller_new(OdArena *arena, const OdCombat *combat, OdJob *job) {
    OdCombatSolver *solver = od_combat_solver_new(arena, combat, job);
    if (!solver)
        return NULL;

    /* The roller outlives the job. */
    solver->effort.job = NULL;
    OdCombatRoller *roller = od_arena_array(arena, OdCombatRoller, 1);
    roller->solver = solver;
    roller->plain = od_duel_roller_new(arena, &solver->duel);
    roller->steps = od_arena_keep(arena, g_array_new(FALSE, FALSE, sizeof(OdCombatStep)),
                                  (GDestroyNotify)g_array_unref);
    return roller;
}

static const SolvedDuel *solved_duel(OdCombatRoller *roller, const int strength[OD_SIDES],
                                     OdStanding standing) {
    OdCombatSolver *solver = roller->solver;
    const int rolls = strength[OD_V] * solver->strength_rolls[OD_H] + strength[OD_H];
    const int number = rolls * OD_STANDINGS + (int)standing;
    SolvedDuel *solved = &roller->solved[number % KEPT_DUELS];

    if (solved->duel && solved->number == number)
        return solved;
    if (!solved->duel)
        solved->duel = od_might_duel_new(solver->effort.arena, solver->duel.side);
    solved->number = number;
    solved->stakes = od_combat_stakes(solver, strength, standing);
    od_might_duel_solve(solved->duel, &solved->stakes);
    return solved;
}

/* The best die of the model that has Might, or NULL. */
static OdDie *spenders_die(const OdSide *side, OdDuelRoll *roll, int s) {
    OdDie *best = NULL;
    for (OdDie *die = roll->die[s]; die < &roll->die[s][roll->dice[s]]; die++)
        if (side->model[die->model].spends_later && (!best || die->score > best->score))
            best = die;
    return best;
}

static void roll_might_duel(OdCombatRoller *roller, const int strength[OD_SIDES], GRand *dice,
                            OdCombatRoll *roll) {
    const OdSide *side = roller->solver->duel.side;
    OdDuelRoll *duel = &roll->duel;
    const SolvedDuel *solved =
        solved_duel(roller, strength, od_standing(duel->fight[OD_V], duel->fight[OD_H]));

    od_roll_rerolls(od_might_duel_rerolls(solved->duel), dice, duel);
    OdDie *own[OD_SIDES];
    OdBidder bidder[OD_SIDES];
    for (int s = 0; s < OD_SIDES; s++) {
        own[s] = spenders_die(&side[s], duel, s);
        bidder[s] = (OdBidder){.score = duel->score[s], .own_score = own[s] ? own[s]->score : 0};
    }

    const OdBids bids = od_bid(&solved->stakes, bidder);
    for (int s = 0; s < OD_SIDES; s++) {
        roll->paid[s] = bids.paid[s];
        if (own[s]) {
            own[s]->score += bids.paid[s];
            duel->score[s] = MAX(duel->score[s], own[s]->score);
        }
    }
}

static void roll_duel(OdCombatRoller *roller, const int strength[OD_SIDES], GRand *dice,
                      OdCombatRoll *roll) {
    OdCombatSolver *solver = roller->solver;
    roll->paid[OD_V] = roll->paid[OD_H] = 0;
    if (!solver->might_duel && od_combat_matters(solver, strength)) {
        od_roll_duel(roller->plain, dice, &roll->duel);
        return;
    }
    od_roll_duel_dice(&solver->duel, dice, &roll->duel);
    if (solver->might_duel)
        roll_might_duel(roller, strength, dice, roll);
    od_roll_for_winner(&solver->ties, dice, &roll->duel);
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
    const OdBlows hit = {
        .dice = 1, .to_wound = od_to_wound(OD_FALL_STRENGTH, od_foe_in(rules, slot)->defence)};

    step->target = (OdTarget){.record = rules->record_in[slot]};
    step->face = od_roll_die(dice, OD_FACES);
    if (step->face == 1)
        od_roll_set(hit, NULL, dice, &step->set);
    step->harmless = step->set.end.wounds == 0;
    return od_after_fall(rules, state, !step->harmless);
}

static OdWoundingState roll_step(OdWoundingSolver *strikes, OdWoundingState state, GRand *dice,
                                 OdCombatStep *step) {
    step->target =
        (OdTarget){.record = strikes->rules.record_in[state.slot], .mount = state.at_mount};
    if (step->kind == OD_NEXT_SET)
        return roll_set(strikes, state, dice, step);
    if (step->kind == OD_NEXT_FATE)
        return roll_fate(strikes, state, dice, step);
    if (step->kind == OD_NEXT_FALL)
        return roll_fall(&strikes->rules, state, dice, step);
    step->face = od_roll_die(dice, OD_D3_FACES);
    return od_after_damage(&strikes->rules, state, step->face);
}

/* The foes that are dead, or else the living riders whose mounts are. */
static int dead_in(const OdWoundingRules *rules, const OdWoundingState *state, bool mounts) {
    int dead = 0;
    for (int slot = 0; slot < rules->slots; slot++) {
        const bool unhorsed = state->life[slot] > 0 && state->mount[slot] == 0 &&
                              od_foe_in(rules, slot)->kind == OD_CAVALRY;
        dead += (mounts ? unhorsed : state->life[slot] == 0) ? 1 : 0;
    }
    return dead;
}

void od_roll_combat(OdCombatRoller *roller, GRand *dice, OdCombatRoll *roll) {
    OdCombatSolver *solver = roller->solver;
    int strength[OD_SIDES] = {0};

    for (int s = 0; s < OD_SIDES; s++)
        for (int digit = 1; digit < solver->strength_rolls[s]; digit *= OD_D3_FACES)
            strength[s] += digit * (od_roll_die(dice, OD_D3_FACES) - 1);
    roll_duel(roller, strength, dice, roll);

    const int winner = roll->duel.winner;
    OdWoundingSolver *strikes = solver->strikes[winner][strength[winner]];
    const OdWoundingRules *rules = &strikes->rules;
    OdWoundingState state = od_combat_entry(solver, winner, strength[winner], roll->paid)->state;

    g_array_set_size(roller->steps, 0);
    while (od_wounding_next(rules, &state) != OD_NEXT_NOTHING) {
        OdCombatStep step = {.kind = od_wounding_next(rules, &state)};
        const OdWoundingState next = roll_step(strikes, state, dice, &step);
        step.slays =
            dead_in(rules, &next, step.target.mount) > dead_in(rules, &state, step.target.mount);
        g_array_append_val(roller->steps, step);
        state = next;
    }
    roll->steps = (int)roller->steps->len;
    roll->step = roll->steps > 0 ? &g_array_index(roller->steps, OdCombatStep, 0) : NULL;
    roll->slain = dead_in(rules, &state, false);
}
