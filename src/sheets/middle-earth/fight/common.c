#include "sheets/middle-earth/fight/common.h"

#include "games/middle-earth/fight/fight-exact.h"

const OdFight *od_setup_fight(OdArena *arena, const OdSetup *setup) {
    const OdCombat *combat = setup->inputs;
    OdFight *fight = od_arena_array(arena, OdFight, 1);
    *fight = od_fight_of(combat->side[OD_V].record, combat->side[OD_H].record, combat->edition);
    return fight;
}

const char *od_fighter_name(const OdFight *fight, int side) {
    return od_side_name(fight->fighter[side].model.name, side);
}

const char *od_fighter_words(OdArena *arena, const OdFight *fight, int side) {
    return od_isolated(arena, od_fighter_name(fight, side));
}

bool od_fight_wounds_cost_might(const OdFight *fight, int side) {
    return od_fight_blows(fight, side, false).to_wound.stages > 0 &&
           !od_fight_wounds_freely(fight, side);
}

bool od_fight_stalls_for_might(const OdFight *fight) {
    return od_fight_may_stall(fight) &&
           (od_fight_wounds_cost_might(fight, OD_V) || od_fight_wounds_cost_might(fight, OD_H));
}

OdNumber od_fight_chance(OdArena *arena, const OdFight *fight, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdNumber cancelled = od_exactly(od_whole(arena, 0));
    if (!od_fight_needs_solver(fight)) {
        const OdFightOdds *odds = od_fight_solve_exactly(scratch, fight, 0, job);
        return odds ? od_exactly(od_copy(arena, odds->survives[OD_V].exact)) : cancelled;
    }

    OdFightSolver *solver = od_fight_solver_new(scratch, fight, job);
    if (!solver)
        return cancelled;
    if (!od_fight_may_stall(fight))
        return od_cell_open_chance(scratch, od_fight_solver_value(solver, od_fight_start(fight)))
            ->number;
    /* The value would count half of the stalemates. */
    const OdFightOdds *odds = od_fight_solver_odds(scratch, solver, job);
    return odds ? odds->survives[OD_V] : cancelled;
}
