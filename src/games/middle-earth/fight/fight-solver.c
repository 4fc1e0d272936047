/* Sets a solver up: its states, its rounds and their plans. */
#include "games/middle-earth/fight/fight-private.h"

#include "core/parallel.h"

/* The plans for fewer blows are made before a thread has started. */
#define FEWEST_PARALLEL_BLOWS 12

/* The plans that a kind of round needs: one for each side and each store of Might. */
typedef struct {
    const OdFight *fight;
    bool first;
    const OdJob *job;
    OdRoundKind *kind;
} Planning;

enum { PLANS = OD_SIDES * (OD_MAX_MIGHT + 1) };

/* The plans with the most Might are the largest, and so come first. */
static void make_plans(OdPieces *pieces, OdArena *arena, void *data) {
    const Planning *planning = data;
    for (int index; od_pieces_take(pieces, &index);) {
        const int side = index % OD_SIDES, might = OD_MAX_MIGHT - index / OD_SIDES;
        if (might > planning->fight->fighter[side].model.might || od_job_cancelled(planning->job))
            continue;
        planning->kind->plan[side][might] =
            od_wound_plan_new(arena, od_fight_blows(planning->fight, side, planning->first), might);
    }
}

static void add_singles(OdArena *arena, const OdFightSolver *solver, OdRoundKind *kind, bool first,
                        int side) {
    const int attacks = od_fight_duel(&solver->fight, first).side[side].model[0].dice;
    OdBlows blows = od_fight_blows(&solver->fight, side, first);

    blows.dice /= attacks;
    kind->singles[side] = attacks;
    kind->single[side] = od_arena_array(arena, OdFightSolver, attacks);
    for (int left = 0; left < attacks; left++) {
        OdFightSolver *view = &kind->single[side][left];
        *view = *solver;
        view->first = view->later = od_arena_array(arena, OdRoundKind, 1);
        view->later->blows[side] = blows.dice;
        for (int might = 0; might <= solver->fight.fighter[side].model.might; might++)
            view->later->plan[side][might] = od_wound_plan_new(arena, blows, might);
        if (left > 0)
            view->taking[!side] = od_arena_alloc(arena, sizeof *view->taking[!side] * view->states);
    }
}

/* The plans of a large fight take long to build, so a cancelled job leaves some out. */
static OdRoundKind *new_round_kind(OdArena *arena, const OdFightSolver *solver, bool first,
                                   const OdJob *job) {
    OdRoundKind *kind = od_arena_array(arena, OdRoundKind, 1);
    Planning planning = {.fight = &solver->fight, .first = first, .job = job, .kind = kind};

    kind->game = od_reroll_game_new(arena, od_fight_duel(&solver->fight, first).side);
    kind->mid = od_arena_array(arena, OdMidRound, solver->states);
    for (int s = 0; s < OD_SIDES; s++)
        kind->blows[s] = od_fight_blows(&solver->fight, s, first).dice;
    od_parallel_do_if(MAX(kind->blows[OD_V], kind->blows[OD_H]) >= FEWEST_PARALLEL_BLOWS, arena,
                      PLANS, make_plans, &planning);
    for (int s = 0; s < OD_SIDES; s++)
        if (solver->fight.fighter[s].splits)
            add_singles(arena, solver, kind, first, s);
    return kind;
}

static OdScoreGrid v_takes_grid(int v_faces) {
    OdScoreGrid grid = {0};
    for (int v = 0; v < OD_FACES; v++) {
        for (int h = 0; h < v; h++)
            grid.at[v][h] = 1;
        grid.at[v][v] = (double)v_faces / OD_FACES;
    }
    return grid;
}

static void find_standings(OdFightSolver *solver) {
    const OdFighter *fighter = solver->fight.fighter;
    OdDuel duel = od_fight_duel(&solver->fight, false);

    const OdTies plain = od_ties(duel.side);
    for (OdStanding standing = 0; standing < OD_STANDINGS; standing++)
        solver->v_takes[standing] = v_takes_grid(plain.v_faces[standing]);
    solver->plain_standing = od_standing(fighter[OD_V].model.fight, fighter[OD_H].model.fight);
    for (int v = 0; v < 2; v++) {
        for (int h = 0; h < 2; h++) {
            duel.side[OD_V].model[0].strike = v ? fighter[OD_V].model.strike : OD_STRIKE_NONE;
            duel.side[OD_H].model[0].strike = h ? fighter[OD_H].model.strike : OD_STRIKE_NONE;
            const OdTies ties = od_ties(duel.side);
            od_ties_standing_chances(&ties, solver->standing[v][h]);
        }
    }
}

static void solve_block(const OdFightSolver *solver, int first_state, void *data) {
    od_fight_solver_solve_block(solver, first_state);
}

OdFightSolver *od_fight_solver_new(OdArena *arena, const OdFight *fight, OdJob *job) {
    OdFightSolver *solver = od_arena_array(arena, OdFightSolver, 1);
    const OdFighter *v = &fight->fighter[OD_V], *h = &fight->fighter[OD_H];

    solver->fight = *fight;
    solver->may_stall = od_fight_may_stall(fight);
    solver->might_stride[OD_H] = 1;
    solver->might_stride[OD_V] = h->model.might + 1;
    solver->block = solver->might_stride[OD_V] * (v->model.might + 1);
    solver->life_stride[OD_H] = solver->block;
    solver->life_stride[OD_V] = solver->block * (od_fighter_life(h) + 1);
    solver->states = solver->life_stride[OD_V] * (od_fighter_life(v) + 1);
    for (int s = 0; s < OD_SIDES; s++) {
        solver->wounds_freely[s] = od_fight_wounds_freely(fight, s);
        solver->taking[s] = od_arena_alloc(arena, sizeof *solver->taking[s] * solver->states);
    }
    find_standings(solver);
    solver->later = new_round_kind(arena, solver, false, job);
    solver->first =
        od_fight_has_charge(fight) ? new_round_kind(arena, solver, true, job) : solver->later;

    return od_fight_solver_each_block(solver, OD_FROM_THE_END, solve_block, NULL, job) ? solver
                                                                                       : NULL;
}
