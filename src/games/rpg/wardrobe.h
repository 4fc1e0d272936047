/* A character's items by slot, what it wears, and its stats with any other set.
 *
 * The worn items' stats come off, and the set's go on. With r the new weapon's speed over the old
 * one's, and T the character's speed as typed:
 *
 *     damage = new weapon's + r (stripped damage - old weapon's) + sum of (damage + r ap T /
 * ap_per_dps) speed  = r (stripped speed) + sum of speed
 *
 * If no weapon is worn, the old one has the stripped damage and T. */
#pragma once

#include "games/rpg/dps.h"
#include "games/rpg/slot-names.h"

enum { OD_NO_ITEM = -1, OD_NO_SLOT = -1, OD_MOST_HELD = 2 };

/* Items are known by their index in the OdDps. */
typedef struct {
    const char *name; /* as its first item spells it */
    int holds;        /* 1 or 2 */
    int *item;
    int items;
    int worn[OD_MOST_HELD];
    int wearing; /* at most `holds` */
} OdItemSlot;

typedef struct {
    const OdDps *dps;
    OdItemSlot *slot; /* in the order in which the items name them */
    int slots;
    int *slot_of;    /* for each item */
    int weapon_slot; /* or OD_NO_SLOT */
    OdGrip *grip;    /* for each item: OD_TWO_HANDS, OD_OFF_HAND, or else OD_NO_HAND */
    /* The slots of the two-handers and of the off hand. Both are OD_NO_SLOT unless the list has
     * both. */
    int main_slot, off_slot;
    /* While a two-handed weapon is worn, the best of the others, or OD_NO_ITEM. */
    int one_hander;
    int weapon;   /* the worn one, or OD_NO_ITEM */
    int overworn; /* the first worn item that its slot has no room for, or OD_NO_ITEM */
    OdStats now, stripped;
    OdExact worn_ap;
    OdExact dps_now;
    OdStats gradient;
} OdWardrobe;

typedef struct {
    OdExact dps;
    OdStats stats;
    int *item; /* in the order of their slots */
    int items;
} OdItemSet;

/* Slots' names match in any letter case, and all weapons share a slot of their own. An item
 * whose slot is named as a two-hander's takes the off hand too. The result is in the arena and
 * borrows `dps`. It does not change, so threads may share it. */
const OdWardrobe *od_wardrobe_new(OdArena *arena, const OdDps *dps);

/* The same without the items of one grip, so that any of those left can be worn together. */
const OdWardrobe *od_wardrobe_without(OdArena *arena, const OdWardrobe *wardrobe, OdGrip grip);

/* The one of these items that cannot be held together with `item`, or OD_NO_ITEM. */
int od_hand_rival(const OdWardrobe *wardrobe, int item, const int *others, int count);

/* The same among those that are worn. */
int od_worn_hand_rival(const OdWardrobe *wardrobe, int item);

/* r: the weapon's speed over that of the one in hand. 1 for OD_NO_ITEM. */
OdExact od_weapon_ratio(OdArena *arena, const OdWardrobe *wardrobe, int weapon);

/* The stripped character with this weapon's damage and speed, but none of its other stats.
 * OD_NO_ITEM keeps the damage and speed of the one in hand. */
OdStats od_armed_stats(OdArena *arena, const OdWardrobe *wardrobe, int weapon);

/* What items add after a change of weapon, from their vector and their attack power. */
OdStats od_vector_at_ratio(OdArena *arena, const OdDps *dps, OdStats vector, OdExact ap,
                           OdExact ratio);

/* The stats with just these items, of which at most one is a weapon. */
OdStats od_set_stats(OdArena *arena, const OdWardrobe *wardrobe, const int *item, int items);

/* A set of a copy of these items. Its `dps` is NULL if its speed is 0 or less. */
OdItemSet od_item_set(OdArena *arena, const OdWardrobe *wardrobe, const int *item, int items);

/* What is on now. */
OdItemSet od_worn_set(OdArena *arena, const OdWardrobe *wardrobe);

/* The legal set with the least of a stat, which is speed or haste. */
OdItemSet od_lowest_set(OdArena *arena, const OdWardrobe *wardrobe, OdStat stat);
