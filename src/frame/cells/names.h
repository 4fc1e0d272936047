/* The names that a setup's formulas can use. */
#pragma once

#include "frame/sheet/sheet.h"

typedef enum { OD_NAME_CELL, OD_NAME_RESULT, OD_NAME_INPUT, OD_NAME_TAB } OdNameKind;

typedef struct {
    OdNameKind kind;
    const char *text;  /* as a formula spells it: "v_wins", "v.points", "'Two-handed'!" */
    const char *label; /* what it is, in words; for a cell, its formula */
} OdOfferedName;

/* The OdOfferedName of the setup's cells, of its results, those of its other questions too, and of
 * its numeric inputs, in the arena. `report` is the setup's, and may be NULL. */
const GArray *od_setup_names(OdArena *arena, const OdSetup *setup, const OdReport *report);

/* What a formula calls an input, in the arena; NULL if it is no number. */
const char *od_input_name(OdArena *arena, const OdSetup *setup, OdKey key);

/* The key of the numeric input with this name, on any of the setup's questions. */
bool od_setup_named_input(const OdSetup *setup, const char *name, OdKey *key);

/* What a formula calls the result that this cell of the report shows; or NULL. */
const char *od_result_name(const OdReport *report, const OdCell *cell);

/* What a formula names of its own setup, so that it can be lit. The text may be half typed. */
typedef struct {
    GPtrArray *results; /* the OdCell of each in the report; a cell's is its `value` */
    const char *inputs; /* keys with spaces between, as in OdCell */
} OdNamed;

/* In the arena. */
OdNamed od_formula_named(OdArena *arena, const char *formula, const OdSetup *setup,
                         const OdReport *report);
