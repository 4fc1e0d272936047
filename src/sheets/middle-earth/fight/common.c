#include "sheets/middle-earth/fight/common.h"

#include "games/middle-earth/fight/fight-exact.h"

#include <string.h>

/* The charts stop once this share of fights is over. */
#define NEARLY_ALL 0.995
#define FEWEST_TURNS 5

OdFight od_lone_fight(const OdCombat *combat) {
    return od_fight_of(combat->side[OD_V].record, combat->side[OD_H].record, combat->edition);
}

/* Those of a side of one model. */
static OdLosses lone_losses(OdArena *arena, OdNumber slain) {
    const OdNumber lives = od_number_complement(arena, slain);
    return (OdLosses){.lost = {lives, slain}, .mean_lost = slain, .lives = {lives}};
}

static const OdMeleeOdds *as_melee_odds(OdArena *arena, const OdFightOdds *lone, int turns) {
    OdMeleeOdds *odds = od_arena_array(arena, OdMeleeOdds, 1);
    odds->stalemate = lone->stalemate;
    odds->mean_rounds = lone->mean_rounds;
    memcpy(odds->won_by, lone->won_by, sizeof lone->won_by);
    for (int s = 0; s < OD_SIDES; s++) {
        odds->survives[s] = lone->survives[s];
        odds->at_end[s] = lone_losses(arena, lone->survives[!s]);
        for (int turn = 0; turn < turns; turn++)
            odds->after[s][turn] = lone_losses(arena, lone->won_by[!s][turn]);
        memcpy(odds->life_left[s], lone->life_left[s], sizeof lone->life_left[s]);
        memcpy(odds->might_left[s], lone->might_left[s], sizeof lone->might_left[s]);
    }
    return odds;
}

OdSolvedFight od_solve_fight(OdArena *arena, OdArena *scratch, const OdCombat *combat, int turns,
                             OdJob *job) {
    OdSolvedFight solved = {.combat = combat};
    if (!od_is_one_against_one(combat)) {
        solved.melee = od_melee_solve(scratch, combat, job);
        solved.odds = solved.melee ? od_melee_odds(arena, solved.melee, job) : NULL;
        return solved;
    }

    OdFight *fight = od_arena_array(arena, OdFight, 1);
    *fight = od_lone_fight(combat);
    solved.fight = fight;
    if (od_fight_needs_solver(fight)) {
        solved.solver = od_fight_solver_new(scratch, fight, job);
        solved.fight_odds = solved.solver ? od_fight_solver_odds(arena, solved.solver, job) : NULL;
    } else {
        solved.fight_odds = od_fight_solve_exactly(arena, fight, turns, job);
    }
    if (solved.fight_odds)
        solved.odds = as_melee_odds(arena, solved.fight_odds, turns);
    return solved;
}

int od_fight_turns(const OdMeleeOdds *odds) {
    int turns = FEWEST_TURNS;
    while (turns < OD_FOLLOWED_ROUNDS &&
           odds->won_by[OD_V][turns - 1].value + odds->won_by[OD_H][turns - 1].value < NEARLY_ALL)
        turns++;
    return turns;
}

bool od_fight_has_groups(const OdCombat *combat) {
    return od_side_models(&combat->side[OD_V]) > 1 || od_side_models(&combat->side[OD_H]) > 1;
}

bool od_fight_has_losses(const OdMeleeOdds *odds) {
    return odds->at_end[OD_V].mean_lost.value > 0 || odds->at_end[OD_H].mean_lost.value > 0;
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

OdNumber od_any_fight_chance(OdArena *arena, const OdCombat *combat, OdJob *job) {
    if (od_is_one_against_one(combat)) {
        const OdFight fight = od_lone_fight(combat);
        return od_fight_chance(arena, &fight, job);
    }

    g_autoptr(OdArena) scratch = od_arena_new();
    OdMelee *melee = od_melee_solve(scratch, combat, job);
    if (!melee)
        return od_about(0);
    /* Only the odds have fractions, and tell a stalemate from half a win, or a certainty from a
     * near one. */
    const double value = od_melee_value(melee);
    if (od_combat_has_might(combat) && !od_melee_may_stall(melee) &&
        MIN(value, 1 - value) > OD_LEAST_DIFFERENCE)
        return od_about(value);
    const OdMeleeOdds *odds = od_melee_odds(scratch, melee, job);
    return odds ? od_number_copy(arena, odds->survives[OD_V]) : od_about(0);
}
