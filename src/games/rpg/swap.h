/* Putting an item on, and taking off what it replaces. Every legal set's speed must be above 0. */
#pragma once

#include "games/rpg/wardrobe.h"

/* What goes on and comes off in a slot and, where a two-hander forces that, in the other hand. Any
 * of them may be OD_NO_ITEM. */
typedef struct {
    int on, off;
    int other_on, other_off;
} OdChange;

/* A change in one slot alone. */
OdChange od_change(int on, int off);

typedef struct {
    OdChange change;  /* nothing goes on if the item is worn, or if no hand can be freed for it */
    OdStats vector;   /* the change in the character's stats */
    OdStats stats;    /* afterwards */
    OdExact dps;      /* afterwards */
    OdExact estimate; /* the vector dot the gradient */
    OdExact gain;
} OdSwap;

/* The item goes in a free place of its slot, or else in place of the worn item that leaves the
 * higher DPS. A two-hander takes the off hand's item off. An item for the off hand takes a
 * two-hander off, and if that is a weapon, the best one-handed weapon goes on. */
OdSwap od_swap(OdArena *arena, const OdWardrobe *wardrobe, int item);

/* The outcome of a change to the worn set. */
OdSwap od_swap_for(OdArena *arena, const OdWardrobe *wardrobe, OdChange change);

/* One item in place of another or of none, with whatever frees a hand for it. */
OdChange od_change_with_hands(const OdWardrobe *wardrobe, int on, int off);

/* The weapon that the change puts on, or OD_NO_ITEM. */
int od_change_weapon(const OdDps *dps, OdChange change);

/* The base damage at which two of the character's items gain the same, truly or by the estimate,
 * each replacing what it replaces now. NULL if none does above 0, or every one does. */
OdExact od_dps_break_even(OdArena *arena, const OdDps *dps, const OdItem *a, const OdItem *b,
                          bool by_estimate);

typedef struct {
    OdChange *change; /* in the order of their slots */
    int changes;
} OdChanges;

/* What turns the worn set into this legal one. */
OdChanges od_set_changes(OdArena *arena, const OdWardrobe *wardrobe, const OdItemSet *set);
