/* The cell on which a table opens when it is too large to be seen whole. */
#pragma once

#include "report/table.h"

typedef struct {
    int row, column;
} OdFocalCell;

/* The likeliest value of a distribution, or else where the marked row and column meet. Failing
 * those, and in a list that can be sorted, the first row's first value. */
OdFocalCell od_focal_cell(const OdTable *table);
