/* The solved setups that the parts of a comparison are made from. */
#pragma once

#include "frame/compare/cache.h"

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

/* Solves the sheet's setups on every core. The arena keeps all that the rows refer to. False if the
 * job was cancelled. `cache` may be NULL. */
bool od_compared_rows_solve(OdArena *arena, const OdDocument *document, const OdSheet *sheet,
                            OdComparisonCache *cache, OdJob *job, OdComparedRows *rows);

/* A cell with the value alone, or an empty one for NULL. */
OdCell *od_compared_value(OdArena *arena, const OdCell *source);

/* A cell with the row's result and its working, or an empty one if it has none. */
OdCell *od_compared_result(OdArena *arena, const OdComparedRow *row, const char *key);

/* A cell with the row's headline less the baseline's, or an empty one if either has none. */
OdCell *od_compared_change(OdArena *arena, const OdComparedRows *rows, const OdComparedRow *row);

/* Whether a difference in this field is one between two setups. */
bool od_field_is_compared(const OdField *field);
