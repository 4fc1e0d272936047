/* Things taken one by one from a bag or a deck, told as a textbook would. All is in the arena. */
#pragma once

#include "frame/cells/plain-test.h"
#include "frame/sheet/sheet.h"

enum { OD_MOST_TOLD_DRAWS = 5 };

typedef struct {
    OdArena *arena;
    const OdSetup *setup;
    int list, cell[OD_MOST_TOLD_DRAWS]; /* indices of cells */
    int count;
    bool put_back;
    const char *contents; /* "3 red and 8 blue"; NULL for a deck */
} OdDraws;

/* "the sum is at least 7". */
const char *od_relation_words(OdArena *arena, const char *left, OdPlainRelation is,
                              const char *right);

/* NULL unless the setup takes a few things from just one plain list, all in the same way. */
const OdDraws *od_draws_find(OdArena *arena, const OdSetup *setup);

/* Each of these takes NULL for `draws`, and then gives false or NULL. */

/* Whether the cell is the list or one of the draws. */
bool od_draws_have(const OdDraws *draws, int cell);

/* "A bag holds 3 red and 8 blue. Two are taken, not put back." It may list the cells' names. */
const char *od_draws_story(const OdDraws *draws, bool with_names);

/* "First draw (a)". NULL for another cell, and where the user has named the draws. */
const char *od_draws_heading(const OdDraws *draws, int cell);

/* "both are red". NULL if the test says more than plain controls can, or is about other cells; and
 * where the user has named the draws. */
const char *od_draws_test_words(const OdDraws *draws, const char *formula);
