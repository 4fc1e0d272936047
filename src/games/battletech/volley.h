/* All of a BattleTech unit's weapons fired together. */
#pragma once

#include "core/distribution.h"
#include "core/job.h"
#include "games/battletech/cover.h"

/* This much damage in one phase forces a piloting roll. */
enum { OD_PILOTING_DAMAGE = 20 };

/* The mean damage of one weapon that lands anywhere, before cover stops any of it. */
OdExact od_weapon_mean_landed(OdArena *arena, const OdCover *cover, OdRule rule,
                              const OdWeapon *weapon);

/* The chance that at least one group of projectiles hits the head. */
OdExact od_volley_any_head(OdArena *arena, const OdCover *cover, OdRule rule);

/* The total damage; all from `cap` up is counted as `cap`. Meaningless if the job is cancelled. */
OdDistribution od_volley_damage(OdArena *arena, const OdCover *cover, OdRule rule, int cap,
                                const OdJob *job);
