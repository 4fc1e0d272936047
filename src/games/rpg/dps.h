/* The mean damage of a swing decided by one roll, and how it answers to each stat. */
#pragma once

#include "core/exact.h"

enum { OD_MAX_ITEMS = 10000 };

/* In the order in which they take their chances. A plain hit gets the rest. */
typedef enum {
    OD_MISS,
    OD_DODGE,
    OD_PARRY,
    OD_EVADE,
    OD_GLANCE,
    OD_BLOCK,
    OD_CRIT,
    OD_HIT,
    OD_SWINGS
} OdSwing;

_Static_assert(OD_HIT == OD_SWINGS - 1, "an array of OD_HIT has every outcome but the plain hit");
_Static_assert(OD_MISS == 0 && OD_DODGE == 1 && OD_CRIT == OD_HIT - 1,
               "the outcomes that no item changes lie between the miss and the crit");

/* Chances are in percent, as they are typed. */
typedef struct {
    const char *name, *slot;
    OdExact ap, damage, crit, hit, speed, haste;
    OdExact weapon_damage, weapon_speed; /* a weapon's replace those of the one in hand */
    bool worn;
} OdItem;

/* The character as it stands, with what it wears. */
typedef struct {
    OdExact damage, speed, haste, ap_per_dps;
    const char *pairs; /* the slots that hold two, with commas between */
    OdExact percent[OD_HIT];
    OdExact factor[OD_HIT];
    int compared[2]; /* the items, from 1, whose break-even point the sheet shows */
    int items;
    OdItem item[OD_MAX_ITEMS];
} OdDps;

typedef enum {
    OD_STAT_DAMAGE,
    OD_STAT_CRIT,
    OD_STAT_MISS,
    OD_STAT_SPEED,
    OD_STAT_HASTE,
    OD_STATS
} OdStat;

/* (H, c, m, T, h), or a change to them. Here a chance or a haste of 1 is 100 %. */
typedef struct {
    OdExact at[OD_STATS];
} OdStats;

typedef struct {
    OdExact asked[OD_SWINGS];
    OdExact chance[OD_SWINGS]; /* what is left after the floor and the cap */
    OdExact factor[OD_SWINGS];
    OdExact multiplier; /* mean damage over the damage of a plain hit */
} OdSwingTable;

/* The character's stats as it stands. */
OdStats od_dps_stats(OdArena *arena, const OdDps *dps);

/* Whether it has a weapon speed. */
bool od_item_is_weapon(const OdItem *item);

/* The damage that attack power adds to a hit with the weapon in hand. */
OdExact od_ap_damage(OdArena *arena, const OdDps *dps, OdExact ap);

/* What an item adds with the weapon in hand. A weapon's own damage and speed are no part of it. */
OdStats od_item_vector(OdArena *arena, const OdDps *dps, const OdItem *item);

/* All 0. */
OdStats od_stats_zero(OdArena *arena);

/* The difference, the sum and the dot product. */
OdStats od_stats_sub(OdArena *arena, OdStats a, OdStats b);
OdStats od_stats_add(OdArena *arena, OdStats a, OdStats b);
OdExact od_stats_dot(OdArena *arena, OdStats a, OdStats b);

/* These take the character's other chances and its factors from `dps`. Speed must be above 0. */
OdSwingTable od_swing_table(OdArena *arena, const OdDps *dps, OdStats stats);
OdExact od_dps_value(OdArena *arena, const OdDps *dps, OdStats stats);

/* The derivative of DPS as the stat rises (`direction` 1) or falls (-1). They differ at a cap. */
OdExact od_dps_slope(OdArena *arena, const OdDps *dps, OdStat stat, int direction);

/* The slopes on the side that helps: more crit, less miss. */
OdStats od_dps_gradient(OdArena *arena, const OdDps *dps);

/* The same, if the character's damage were this. */
OdStats od_dps_gradient_at(OdArena *arena, const OdDps *dps, OdExact damage);
