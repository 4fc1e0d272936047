#include "sheets/fight/common.h"

#include "games/mesbg/fight-exact.h"

#include <float.h>

const char *od_fighter_name(const OdFight *fight, int side) {
    return od_side_name(fight->fighter[side].model.name, side);
}

OdCell *od_cell_open_chance(OdArena *arena, double chance) {
    return od_cell_new(arena, OD_UNIT_CHANCE,
                       od_about(CLAMP(chance, DBL_EPSILON, 1 - DBL_EPSILON)));
}

OdNumber od_fight_chance(OdArena *arena, const OdFight *fight, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    if (!od_fight_needs_solver(fight))
        return od_exactly(
            od_copy(arena, od_fight_solve_exactly(scratch, fight, 0)->survives[OD_V].exact));
    OdSolver *solver = od_solver_new(scratch, fight, job);
    return od_cell_open_chance(scratch, solver ? od_solver_value(solver, od_fight_start(fight)) : 0)
        ->number;
}
