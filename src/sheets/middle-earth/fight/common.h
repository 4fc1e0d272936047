/* What the parts of the fight sheet share. */
#pragma once

#include "games/middle-earth/fight/fight-solver.h"
#include "games/middle-earth/melee/melee-odds.h"
#include "sheets/middle-earth/combat/common.h"

/* A fight, by whichever solver serves it. */
typedef struct {
    const OdCombat *combat;
    const OdMeleeOdds *odds;
    OdMelee *melee; /* NULL for one against one, which has the rest */
    const OdFight *fight;
    const OdFightOdds *fight_odds;
    OdFightSolver *solver; /* NULL too where Might cannot matter */
} OdSolvedFight;

/* The solvers are in `scratch` and the rest in `arena`. It follows at least so many turns, and has
 * no `odds` if it is cancelled. */
OdSolvedFight od_solve_fight(OdArena *arena, OdArena *scratch, const OdCombat *combat, int turns,
                             OdJob *job);

/* The turns after which the fight is nearly always over, as far as they are followed. */
int od_fight_turns(const OdMeleeOdds *odds);

/* Whether either side has more than one model. */
bool od_fight_has_groups(const OdCombat *combat);

/* Whether either side might ever lose a model. */
bool od_fight_has_losses(const OdMeleeOdds *odds);

/* The fight of a combat that is one against one. It borrows the names. */
OdFight od_lone_fight(const OdCombat *combat);

/* Its name, or its side's letter. */
const char *od_fighter_name(const OdFight *fight, int side);

/* The same for a sentence or a label: see od_isolated(). */
const char *od_fighter_words(OdArena *arena, const OdFight *fight, int side);

/* Whether the side can wound, but only by paying Might. */
bool od_fight_wounds_cost_might(const OdFight *fight, int side);

/* Whether the fight might never end, although Might would let one of them wound. */
bool od_fight_stalls_for_might(const OdFight *fight);

/* V's chance to survive and nothing else. Meaningless if the job is cancelled. */
OdNumber od_fight_chance(OdArena *arena, const OdFight *fight, OdJob *job);

/* The same for any legal combat. */
OdNumber od_any_fight_chance(OdArena *arena, const OdCombat *combat, OdJob *job);
