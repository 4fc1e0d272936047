#include "games/middle-earth/combat/combat-solver.h"

#include "games/middle-earth/combat/combat-work.h"

static OdWoundingSolver *strikes_after(OdCombatSolver *solver, int side, int roll) {
    int d3[OD_MAX_MODELS] = {0};
    for (int i = 0; i < solver->combat.side[side].records; i++) {
        if (od_combat_rolls_strength(&solver->combat, side, i)) {
            d3[i] = 1 + roll % OD_D3_FACES;
            roll /= OD_D3_FACES;
        }
    }
    return od_wounding_solver_new(&solver->effort, &solver->combat, side, d3);
}

OdWoundingNode *od_combat_entry(OdCombatSolver *solver, int winner, int roll,
                                const int paid[OD_SIDES]) {
    OdWoundingSolver *strikes = solver->strikes[winner][roll];
    const int might = od_combat_might(&solver->combat.side[winner]) - paid[winner];
    const int foe_might = od_combat_might(&solver->combat.side[!winner]) - paid[!winner];
    return od_wounding_node(strikes, od_wounding_begin(&strikes->rules, might, foe_might));
}

/* Fills in the stakes that are won by one side. */
static void stake(OdCombatSolver *solver, int winner, int roll, OdStakes *stakes) {
    const double to_v = winner == OD_V ? 1 : -1;
    for (int v = 0; v <= od_combat_might(&solver->combat.side[OD_V]); v++) {
        for (int h = 0; h <= od_combat_might(&solver->combat.side[OD_H]); h++) {
            const int paid[OD_SIDES] = {[OD_V] = v, [OD_H] = h};
            stakes->worth[winner][v][h] = od_worth_plus(
                (OdWorth){0}, to_v, od_combat_entry(solver, winner, roll, paid)->worth);
        }
    }
}

OdStakes od_combat_stakes(OdCombatSolver *solver, const int roll[OD_SIDES], OdStanding standing) {
    OdStakes stakes = {.v_faces = solver->ties.v_faces[standing]};
    for (int s = 0; s < OD_SIDES; s++) {
        stakes.might[s] = od_combat_might(&solver->combat.side[s]);
        stake(solver, s, roll[s], &stakes);
    }
    return stakes;
}

bool od_combat_matters(OdCombatSolver *solver, const int roll[OD_SIDES]) {
    const int nothing[OD_SIDES] = {0};
    return od_combat_entry(solver, OD_V, roll[OD_V], nothing)->worth.swing > 0 ||
           od_combat_entry(solver, OD_H, roll[OD_H], nothing)->worth.swing > 0;
}

OdCombatSolver *od_combat_solver_new(OdArena *arena, const OdCombat *combat, OdJob *job) {
    OdCombatSolver *solver = od_arena_array(arena, OdCombatSolver, 1);
    const bool exact = !od_combat_has_might(combat);

    solver->effort = (OdCombatEffort){.arena = arena,
                                      .book = od_set_book_new(arena),
                                      .exact = exact,
                                      .job = job,
                                      .most_steps = od_combat_work(combat) / OD_WORK_AN_EDGE};
    solver->combat = *combat;
    solver->duel = od_combat_duel(combat);
    solver->ties = od_ties(solver->duel.side);
    if (!exact)
        solver->might_duel = od_might_duel_new(arena, solver->duel.side);

    for (int s = 0; s < OD_SIDES; s++) {
        solver->strength_rolls[s] = od_combat_strength_rolls(combat, s);
        solver->strikes[s] = od_arena_array(arena, OdWoundingSolver *, solver->strength_rolls[s]);
        for (int roll = 0; roll < solver->strength_rolls[s]; roll++) {
            OdStakes stakes;
            solver->strikes[s][roll] = strikes_after(solver, s, roll);
            stake(solver, s, roll, &stakes);
        }
    }
    return solver->effort.cancelled ? NULL : solver;
}
