/* Any legal combat, fought turn after turn until one side has no model left: a "melee". Both play
 * to be the last side standing. docs/dev/solvers.md explains how it is solved. */
#pragma once

#include "core/job.h"
#include "games/middle-earth/melee/melee-states.h"

/* For a legal combat within the limits of melee-work.h. It copies the combat, and borrows its
 * names. The result is in the arena; NULL if cancelled. */
OdMelee *od_melee_solve(OdArena *arena, const OdCombat *combat, OdJob *job);

/* V's chance to be the last side standing, within 1e-9, plus half that of a stalemate. */
double od_melee_value(const OdMelee *melee);

/* Whether the sides might come to wait for ever. If not, the value is V's chance. */
bool od_melee_may_stall(const OdMelee *melee);

/* Whether the melee of `combat` has every later turn of `other`. That must have the same models,
 * but for their Might, their Fate, their weapons and how they stand in the first turn. */
bool od_melee_covers(const OdCombat *combat, const OdCombat *other);

/* The value of such another combat, which is quick if the melee covers it. The `barred` side pays
 * for no Strike in the first turn. Meaningless if the job is cancelled. */
double od_melee_value_of(OdMelee *melee, const OdCombat *other, int barred, OdJob *job);
