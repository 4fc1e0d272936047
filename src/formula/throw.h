/* Formulas rolled with real dice, as a second opinion on their odds. */
#pragma once

#include "formula/formulas.h"

typedef struct OdThrow OdThrow;

/* For rolling these quantities together. None may be a mistake, a list or a hand. */
OdThrow *od_throw_new(OdArena *arena, OdFormulas *formulas, const OdQuantity *const *quantities,
                      int count);

/* Rolls every cell that they rest on, once. */
void od_throw_again(OdThrow *throw, GRand *dice);

/* The same, but quicker: it has no items to show. */
void od_throw_unseen(OdThrow *throw, GRand *dice);

/* Where the value of the quantity at `index` lies in its odds. */
int od_throw_place(const OdThrow *throw, int index);

/* Its value; a yes is the number 1. */
OdOutcome od_throw_value(OdArena *arena, const OdThrow *throw, int index);
bool od_throw_is_yes(const OdThrow *throw, int index);

typedef struct {
    const char *cell; /* the name of the cell that it is written in, or NULL */
    OdOutcome face;
    int sides;   /* 0 unless it is a numbered die */
    bool counts; /* false for one that is dropped, or fails the test that counts it */
} OdThrownItem;

/* The dice, coins, spins and draws of the last throw, each pool from its highest; at most 200. */
const OdThrownItem *od_throw_items(OdArena *arena, const OdThrow *throw, int *count);
