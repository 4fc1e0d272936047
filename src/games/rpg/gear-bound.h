/* A proof that a partly chosen set cannot reach a DPS of L.
 *
 * DPS is H g u / T, where g is the multiplier and u is 1 + haste. A mean is at least the geometric
 * mean. So for any k, j > 0, any plane G above g, and the chord C of the concave curve cbrt(L T)
 * over a stretch of speeds that holds T:
 *
 *     H g u / T >= L   implies   (k H + j u + G / k j) / 3  >=  cbrt(H g u)  >=  cbrt(L T)  >=
 * C(T).
 *
 * The two ends are linear in the stats, so the most that the open slots can add is the sum of each
 * slot's most. A partial set is hopeless if, for every stretch, some k, j and G break the
 * inequality. Where g has a valley, each side of it has its own planes and stretches.
 *
 * If no item changes u, it is taken out of L, and the mean is of two terms: (k H + G / k) / 2, with
 * square roots. A margin far above the rounding of doubles makes sure that no tie is ever dropped.
 */
#pragma once

#include "games/rpg/gear-inequalities.h"

typedef struct OdGearBound OdGearBound;

/* `known` is the stats of any legal set, and L is its DPS or `goal`, whichever is higher. If the
 * job is cancelled, the bound prunes nothing. It is in the arena. */
OdGearBound *od_gear_bound_new(OdArena *arena, const OdGear *gear, OdStats known, double goal,
                               OdBoundEffort effort, const OdJob *job);

/* No set has more DPS than this, which is at least L. INFINITY if the bound prunes nothing. */
double od_gear_bound_ceiling(const OdGearBound *bound);

/* Opens every slot again, and sets L to a goal that is at least the first. */
void od_gear_bound_aim(OdGearBound *bound, double goal);

/* Takes the next slot out of the open ones. */
void od_gear_bound_close_slot(OdGearBound *bound, const OdSlot *slot);

/* `point` is the character with its picks for the closed slots. */
bool od_gear_bound_is_hopeless(OdGearBound *bound, OdPoint point);

/* The gear without the picks that are hopeless whatever the other slots take, or NULL if that is
 * all of a slot's. Every slot must be open. Once the job is cancelled, the rest are kept. */
OdGear *od_gear_bound_sift(OdArena *arena, OdGearBound *bound, const OdGear *gear,
                           const OdJob *job);
