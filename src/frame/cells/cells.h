/* A setup's cells, solved, and what they add to its report. */
#pragma once

#include "formula/formulas.h"
#include "frame/cells/distribution.h"
#include "frame/sheet/sheet.h"

/* The id of the table that lists the user's cells. */
#define OD_CELLS_ID "cells"

#define OD_CELL_ROLE OD_ROLE_THIRD

typedef struct OdOutsideNames OdOutsideNames;

/* The arrays go by the index of od_setup_cell(). */
typedef struct {
    OdArena *arena;
    const OdSetup *setup;
    OdFormulas *formulas;
    int count;
    const OdQuantity **quantity; /* NULL for a cell that is empty or has a mistake */
    OdSolvedCell *solved;
    OdRandomValue **random; /* NULL but for a random number or word */
    OdOutsideNames *outside;
} OdCells;

/* solve.c */

/* In the arena, which the setup must outlive; NULL if the job was cancelled. `known` has results of
 * the setup's sheet that need not be worked out again, and may be NULL. */
OdCells *od_cells_solve(OdArena *arena, const OdSetup *setup, const OdReport *known, OdJob *job);

/* Each cell with any mistake of its name, spelling or grammar, and nothing that takes solving. */
const OdSolvedCell *od_cells_read(OdArena *arena, const OdSetup *setup);

/* "x: at character 3 of “2d”: …", for a cell that has a mistake. */
const char *od_cell_mistake_words(OdArena *arena, const OdSolvedCell *cell);

/* The formula with the signs of print, "a ≥ b − 1", and without a leading "=". */
const char *od_formula_printed(OdArena *arena, const char *formula);

/* results.c. The cells must be in the report's arena. */

/* Adds the results of the user's cells, and sets the report's `cells`. A sheet with built-in cells
 * has set the `value` of those. */
void od_cells_add_results(OdCells *cells, OdReport *report);

/* After that: adds the list of the user's cells, their tables and bars, and their mistakes. */
void od_cells_add_cards(OdCells *cells, OdReport *report);

/* Both, to the report that a sheet without built-in cells has built. */
void od_cells_add(const OdSetup *setup, OdReport *report, OdJob *job);

/* The sheet's `evaluate`, for one result, which may be a cell's. The report may borrow from the
 * setup. */
void od_setup_evaluate(const OdSetup *setup, const char *key, OdReport *report, OdJob *job);
