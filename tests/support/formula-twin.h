/* Random formulas, each as its text and as a tree that is played through throw by throw. Nothing
 * here is shared with the engine. All values are halves of whole numbers, so doubles are exact. */
#pragma once

#include "core/arena.h"

enum { TWIN_CELLS = 4, TWIN_MOST_THROWS = 3000 };

#define TWIN_BAG "{1:2, 2, 3:2, 5}"

typedef struct {
    const char *text[TWIN_CELLS]; /* of the cells c0, c1...; they may draw from the cell `bag` */
    bool is_test[TWIN_CELLS];

    bool can_go_wrong; /* by a division by zero, an empty bag, or nth past the end */
    int throws;
    struct {
        double value[TWIN_CELLS];
        unsigned long one_in;
    } throw[TWIN_MOST_THROWS];
} Twin;

/* NULL if the formulas that came up have too many throws. */
const Twin *twin_new(OdArena *arena, GRand *random);
