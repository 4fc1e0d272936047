#include "games/middle-earth/combat/combat-solver.h"

#include "games/middle-earth/combat/combat-work.h"

/* V's records have the high digits, and the first record of a side its lowest. */
static OdStrengthRolls d3s_of(const OdCombat *combat, int roll) {
    OdStrengthRolls d3 = {0};
    for (int s = OD_H; s >= OD_V; s--) {
        for (int i = 0; i < combat->side[s].records; i++) {
            if (od_combat_rolls_strength(combat, s, i)) {
                d3.of[s][i] = 1 + roll % OD_D3_FACES;
                roll /= OD_D3_FACES;
            }
        }
    }
    return d3;
}

int od_combat_variant(const OdCombatSolver *solver, int winner, int roll) {
    const int variants = solver->variants[winner];
    return winner == OD_V ? roll / (solver->rolls / variants) : roll % variants;
}

const OdStrikes *od_combat_strikes(const OdCombatSolver *solver, int winner, int roll) {
    return &solver->strikes[winner][od_combat_variant(solver, winner, roll)];
}

static void prepare_strikes(OdCombatSolver *solver, int side) {
    OdArena *arena = solver->effort.arena;
    const OdCombat *combat = &solver->combat;

    solver->variants[side] = od_combat_strike_variants(combat, side);
    solver->strikes[side] = od_arena_array(arena, OdStrikes, solver->variants[side]);
    for (int roll = 0; roll < solver->rolls; roll++) {
        OdStrikes *strikes = &solver->strikes[side][od_combat_variant(solver, side, roll)];
        if (strikes->solver)
            continue;
        const OdStrengthRolls d3 = d3s_of(combat, roll);
        strikes->solver = od_wounding_solver_new(&solver->effort, combat, side, &d3);
        strikes->entry = od_arena_array(arena, OdWoundingNode *, solver->purses.count);
        strikes->won = od_arena_array(arena, OdWorth, solver->purses.count);
    }
}

OdCombatSolver *od_combat_solver_prepare(OdCombatEffort effort, const OdCombat *combat) {
    OdCombatSolver *solver = od_arena_array(effort.arena, OdCombatSolver, 1);
    solver->effort = effort;
    solver->combat = *combat;
    solver->duel = od_combat_duel(combat);
    solver->ties = od_ties(solver->duel.side);
    solver->purses = od_purses(combat);
    solver->rolls = od_combat_strength_rolls(combat, OD_V) * od_combat_strength_rolls(combat, OD_H);
    for (int s = 0; s < OD_SIDES; s++)
        prepare_strikes(solver, s);
    return solver;
}

void od_combat_solver_deal(OdCombatSolver *solver, const OdHands *v_hands, const OdHands *h_hands) {
    solver->hands[OD_V] = v_hands;
    solver->hands[OD_H] = h_hands;
    solver->might_duel = od_might_duel_new(solver->effort.arena, solver->hands);
}

static void stake(const OdStrikes *strikes, int winner, int purse) {
    strikes->won[purse] =
        od_worth_plus((OdWorth){0}, winner == OD_V ? 1 : -1, strikes->entry[purse]->worth);
}

void od_combat_solve_strikes(OdCombatSolver *solver, int purse) {
    const OdMight might = od_purse_might(&solver->purses, purse);
    for (int s = 0; s < OD_SIDES; s++) {
        for (int i = 0; i < solver->variants[s]; i++) {
            const OdStrikes *strikes = &solver->strikes[s][i];
            strikes->entry[purse] = od_wounding_node(
                strikes->solver, od_wounding_begin(&strikes->solver->rules, &might));
            stake(strikes, s, purse);
        }
    }
}

void od_combat_revise_strikes(OdCombatSolver *solver, int purse) {
    for (int s = 0; s < OD_SIDES; s++) {
        for (int i = 0; i < solver->variants[s]; i++) {
            const OdStrikes *strikes = &solver->strikes[s][i];
            /* An entry is the last node to be numbered for its purse. */
            const int first = purse > 0 ? strikes->entry[purse - 1]->index + 1 : 0;
            od_wounding_revise(strikes->solver, first, strikes->entry[purse]);
            stake(strikes, s, purse);
        }
    }
}

OdStakes od_combat_stakes(const OdCombatSolver *solver, int purse, int roll, OdStanding standing) {
    return (OdStakes){.purses = &solver->purses,
                      .purse = purse,
                      .might = od_purse_might(&solver->purses, purse),
                      .v_faces = solver->ties.v_faces[standing],
                      .won = {od_combat_strikes(solver, OD_V, roll)->won,
                              od_combat_strikes(solver, OD_H, roll)->won}};
}

bool od_combat_matters(const OdCombatSolver *solver, int roll) {
    const int purse = solver->purses.full;
    return od_combat_strikes(solver, OD_V, roll)->entry[purse]->worth.swing > 0 ||
           od_combat_strikes(solver, OD_H, roll)->entry[purse]->worth.swing > 0;
}

OdCombatSolver *od_combat_solver_new(OdArena *arena, const OdCombat *combat, OdJob *job) {
    const OdCombatEffort effort = {.arena = arena,
                                   .book = od_set_book_new(arena),
                                   .exact = !od_combat_has_might(combat),
                                   .job = job,
                                   .most_steps = od_combat_work(combat) / OD_WORK_AN_EDGE};
    OdCombatSolver *solver = od_combat_solver_prepare(effort, combat);

    if (!effort.exact)
        od_combat_solver_deal(solver, od_hands_new(arena, &solver->duel.side[OD_V]),
                              od_hands_new(arena, &solver->duel.side[OD_H]));
    for (int purse = 0; purse < solver->purses.count; purse++)
        od_combat_solve_strikes(solver, purse);
    return solver->effort.cancelled ? NULL : solver;
}
