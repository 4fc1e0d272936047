/* Any legal combat, fought turn after turn until one side has no model left: a "melee". Both play
 * to be the last side standing. docs/dev/solvers.md explains how it is solved. */
#pragma once

#include "core/job.h"
#include "games/middle-earth/combat/combat.h"

typedef struct OdMelee OdMelee;

/* In place of a side. */
enum { OD_NEITHER_SIDE = -1 };

/* For a legal combat within the limits of melee-work.h. It copies the combat, and borrows its
 * names. The result is in the arena; NULL if cancelled. */
OdMelee *od_melee_solve(OdArena *arena, const OdCombat *combat, OdJob *job);

/* V's chance to be the last side standing, within 1e-9, plus half that of a stalemate. */
double od_melee_value(OdMelee *melee);

/* Whether the sides might come to wait for ever. If not, the value is V's chance. */
bool od_melee_may_stall(const OdMelee *melee);

/* Whether the melee has every later turn of `other`. That must have the same models, but for their
 * Might, their Fate, their weapons and how they stand in the first turn. */
bool od_melee_covers(const OdMelee *melee, const OdCombat *other);

/* The same for the melee of a combat, before it is solved. */
bool od_melee_would_cover(const OdCombat *combat, const OdCombat *other);

/* The value of a combat that it covers. The `barred` side pays for no Strike in the first turn.
 * Meaningless if the job is cancelled. */
double od_melee_value_of(OdMelee *melee, const OdCombat *other, int barred, OdJob *job);
