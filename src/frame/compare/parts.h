/* The parts of a comparison. */
#pragma once

#include "frame/document/document.h"
#include "frame/run/sheet-cache.h"
#include "frame/sheet/setup.h"

/* rows.c: The solved setups that the parts of a comparison are made from. */

typedef struct {
    const char *name;
    guint id; /* of its entry */
    const OdSetup *setup;
    const OdReport *report; /* NULL if the sheet refuses the setup */
    const char *refusal;    /* why, or NULL */
    bool is_showing;
} OdComparedRow;

typedef struct {
    const OdSheet *sheet;
    const char *headline; /* the result that all the setups lead with, or else the sheet's */
    OdComparedRow *row;
    int count;
    const OdComparedRow *baseline; /* NULL if there are no rows */
} OdComparedRows;

/* Solves the entries' setups on every core. The arena keeps all that the rows refer to. False if
 * the job was cancelled. `cache` may be NULL. */
bool od_compared_rows_solve(OdArena *arena, const OdDocument *document, const GPtrArray *entries,
                            const OdSheet *sheet, OdSheetCache *cache, OdJob *job,
                            OdComparedRows *rows);

/* A cell with the value alone, or an empty one for NULL. */
OdCell *od_compared_value(OdArena *arena, const OdCell *source);

/* A cell with the row's result and its working, or an empty one if it has none. */
OdCell *od_compared_result(OdArena *arena, const OdComparedRow *row, const char *key);

/* A cell with the row's headline less the baseline's, or an empty one if either has none. */
OdCell *od_compared_change(OdArena *arena, const OdComparedRows *rows, const OdComparedRow *row);

/* curves.c: The setups' distributions, laid over each other. */

/* Each row's series, or OD_NO_SERIES, in the arena. Of more setups than a chart can tell apart,
 * these have one: the baseline, the one that is showing, and the first of the others. */
const int *od_comparison_series(OdArena *arena, const OdComparedRows *rows);

/* Adds a chart for each of the sheet's curves that two or more of those setups have, and a note if
 * some setups are left out. */
void od_comparison_add_curves(OdReport *report, const OdComparedRows *rows, const int *series);

/* data.c: A comparison for scripts and spreadsheets. */

/* A row for each setup: its name, the inputs that differ, every result, and the change in the
 * headline. Each column stands under its key, and what a setup lacks is empty. */
OdTable *od_comparison_data(OdArena *arena, const char *id, const OdComparedRows *rows,
                            const OdJob *job);

/* words.c: How one setup differs from another, as a player would say it. */

/* "Iron Guard: Dice 2, Banner; Orcs: Might 1", in the arena; "" if they are alike. Names count only
 * where nothing else differs. Past the first few, they are counted. */
const char *od_setup_differences(OdArena *arena, const OdSetup *setup, const OdSetup *baseline);
