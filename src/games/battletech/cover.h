/* One BattleTech shot at a target in the open, or behind cover by the old or the new rule. */
#pragma once

#include "core/die.h"
#include "core/exact.h"

enum {
    OD_TWO_DICE_WAYS = OD_FACES * OD_FACES,
    OD_LOWEST_SUM = 2,
    OD_HIGHEST_SUM = 2 * OD_FACES,
    OD_SUMS = OD_HIGHEST_SUM - OD_LOWEST_SUM + 1,
    OD_MAX_WEAPONS = 24,
    OD_MAX_RANGE = 40,
};
_Static_assert(OD_FACES == 6, "the charts have an entry for each roll of six-sided dice");

typedef enum { OD_RULE_OPEN, OD_RULE_OLD, OD_RULE_NEW, OD_RULES } OdRule;

typedef enum { OD_ARC_FRONT, OD_ARC_REAR, OD_ARC_LEFT, OD_ARC_RIGHT } OdArc;

/* Head; centre, left and right torso; arms; legs. */
typedef enum { OD_HEAD, OD_CT, OD_LT, OD_RT, OD_LA, OD_RA, OD_LL, OD_RL, OD_LOCATIONS } OdLocation;

typedef struct {
    const char *name; /* carried along for the sheets */
    int damage;       /* of one projectile */
    int rack;         /* projectiles fired at once */
    int group;        /* projectiles that share a location roll */
    int modifier;
    int count;   /* weapons alike */
    int cluster; /* added to the rack's roll */
    /* In hexes, where each bracket ends. With a `long_range` of 0 the weapon ignores range. */
    int minimum_range, short_range, medium_range, long_range;
} OdWeapon;

typedef struct {
    int target;
    int range; /* in hexes; 0 leaves it out */
    OdArc side;
    int modifier[OD_RULES]; /* 0 in the open */
    OdWeapon weapon[OD_MAX_WEAPONS];
    int weapons; /* records, each with its own count */
    /* What the sheet's grid and its last chart look at. */
    OdRule shown_rule;
    OdLocation shown_location;
} OdCover;

/* Of the 36 rolls of 2d6, those with this sum, and those with at least this sum. */
int od_two_dice_ways(int sum);
int od_two_dice_at_least(int sum);

/* Where a hit lands on a roll of 2d6, or of 1d6 under the old rule. */
OdLocation od_cover_location(OdArc side, OdRule rule, int roll);

/* Whether the cover takes a hit that lands there. */
bool od_cover_stops(OdRule rule, OdLocation location);

/* In 36ths: the chance that a hit damages this location, and that it damages any. */
int od_cover_location_ways(OdArc side, OdRule rule, OdLocation location);
int od_cover_damage_ways(OdArc side, OdRule rule);

/* In 36ths: the chance to hit a base target number. */
int od_cover_hit_ways(const OdCover *cover, OdRule rule, int target);
