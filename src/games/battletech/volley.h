/* All of a BattleTech unit's weapons fired together. */
#pragma once

#include "core/distribution.h"
#include "core/job.h"
#include "games/battletech/cover.h"

/* This much damage in one phase forces a piloting roll. */
enum { OD_PILOTING_DAMAGE = 20 };

/* How many weapons there are, with their counts. */
int od_volley_weapons(const OdCover *cover);

/* The mean damage of a record's weapons that lands anywhere, before cover stops any of it. */
OdExact od_weapon_mean_landed(OdArena *arena, const OdCover *cover, OdRule rule,
                              const OdWeapon *weapon);

/* The mean damage of the whole volley that gets past the cover. */
OdExact od_volley_mean_damage(OdArena *arena, const OdCover *cover, OdRule rule);

/* The chance that at least one group of projectiles hits the head. */
OdExact od_volley_any_head(OdArena *arena, const OdCover *cover, OdRule rule);

/* The chance of OD_PILOTING_DAMAGE or more. */
OdExact od_volley_forces_piloting(OdArena *arena, const OdCover *cover, OdRule rule);

/* The total damage, for at most OD_MAX_WEAPONS weapons. It has the same size under every rule, and
 * its total is a product of 2s and 3s. Meaningless if the job is cancelled. */
OdDistribution od_volley_damage(OdArena *arena, const OdCover *cover, OdRule rule,
                                const OdJob *job);
