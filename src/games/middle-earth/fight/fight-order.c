/* The order in which a fight's blocks are gone through. Those whose two lives have the same sum
 * form a diagonal. None of them leads to another, so a large fight shares them out over every core.
 */
#include "games/middle-earth/fight/fight-private.h"

#include "core/parallel.h"

/* A fight with fewer states is done sooner than it is shared out. */
#define FEWEST_PARALLEL_STATES 4000

/* The part of a job that finding the values is. Following the odds is the rest. */
#define SOLVING_SHARE (2.0 / 3)

typedef struct {
    const OdFightSolver *solver;
    OdBlockWork work;
    void *data;
    int lives; /* the sum */
    int least_v_life, blocks;
} Diagonal;

static void do_block(const Diagonal *diagonal, const OdFightSolver *solver, int block) {
    const int v_life = diagonal->least_v_life + block, h_life = diagonal->lives - v_life;
    diagonal->work(solver, v_life * solver->life_stride[OD_V] + h_life * solver->life_stride[OD_H],
                   diagonal->data);
}

/* It has the same values as `solver`, but works in a game and in plans of its own. */
static const OdFightSolver *second_solver(OdArena *arena, const OdFightSolver *solver) {
    OdFightSolver *second = od_arena_array(arena, OdFightSolver, 1);
    OdRoundKind *kind = od_arena_array(arena, OdRoundKind, 1);
    *second = *solver;
    *kind = *solver->later;
    second->later = kind;
    kind->game = od_reroll_game_copy(arena, kind->game);
    for (int s = 0; s < OD_SIDES; s++)
        for (int might = 0; might <= solver->fight.fighter[s].model.might; might++)
            kind->plan[s][might] = od_wound_plan_copy(arena, kind->plan[s][might]);
    return second;
}

static void take_blocks(OdPieces *pieces, OdArena *arena, void *data) {
    const Diagonal *diagonal = data;
    const OdFightSolver *own = second_solver(arena, diagonal->solver);
    for (int block; od_pieces_take(pieces, &block);)
        do_block(diagonal, own, block);
}

static void do_diagonal(Diagonal *diagonal, const OdJob *job) {
    const int *singles = diagonal->solver->later->singles;
    /* A second solver has no plans of its own for single Attacks. */
    if (diagonal->solver->states >= FEWEST_PARALLEL_STATES && !singles[OD_V] && !singles[OD_H]) {
        g_autoptr(OdArena) scratch = od_arena_new();
        od_parallel_do(scratch, diagonal->blocks, take_blocks, diagonal, &(OdJob){.whole = job});
        return;
    }
    for (int block = 0; block < diagonal->blocks && !od_job_cancelled(job); block++)
        do_block(diagonal, diagonal->solver, block);
}

bool od_fight_solver_each_block(const OdFightSolver *solver, OdBlockOrder order, OdBlockWork work,
                                void *data, OdJob *job) {
    const int v_life = od_fighter_life(&solver->fight.fighter[OD_V]);
    const int h_life = od_fighter_life(&solver->fight.fighter[OD_H]);
    const bool is_solving = order == OD_FROM_THE_END;
    const double share = is_solving ? SOLVING_SHARE : 1 - SOLVING_SHARE;
    double progress = is_solving ? 0 : SOLVING_SHARE;
    Diagonal diagonal = {.solver = solver, .work = work, .data = data};

    for (int step = 0; step <= v_life + h_life && od_job_advance(job, progress, 1); step++) {
        diagonal.lives = is_solving ? step : v_life + h_life - step;
        diagonal.least_v_life = MAX(0, diagonal.lives - h_life);
        diagonal.blocks = MIN(diagonal.lives, v_life) - diagonal.least_v_life + 1;
        do_diagonal(&diagonal, job);
        progress += share * diagonal.blocks * solver->block / solver->states;
    }
    return od_job_advance(job, progress, 1);
}
