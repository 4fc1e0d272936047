/* Putting an item on, and taking off what it replaces. Every legal set's speed must be above 0. */
#pragma once

#include "games/rpg/wardrobe.h"

typedef struct {
    int off;          /* the worn item that makes room, or OD_NO_ITEM */
    OdStats vector;   /* the change in the character's stats */
    OdStats stats;    /* afterwards */
    OdExact dps;      /* afterwards */
    OdExact estimate; /* the vector dot the gradient */
    OdExact gain;
} OdSwap;

/* The item goes in a free place of its slot, or else in place of the worn item that leaves the
 * higher DPS. A worn item changes nothing, and nothing comes off for it. */
OdSwap od_swap(OdArena *arena, const OdWardrobe *wardrobe, int item);

/* The base damage at which two of the character's items gain the same, truly or by the estimate,
 * each replacing what it replaces now. NULL if none does above 0, or every one does. */
OdExact od_dps_break_even(OdArena *arena, const OdDps *dps, const OdItem *a, const OdItem *b,
                          bool by_estimate);

/* One of the two may be OD_NO_ITEM. */
typedef struct {
    int on, off;
} OdChange;

typedef struct {
    OdChange *change; /* in the order of their slots */
    int changes;
} OdChanges;

/* What turns the worn set into this legal one. */
OdChanges od_set_changes(OdArena *arena, const OdWardrobe *wardrobe, const OdItemSet *set);
