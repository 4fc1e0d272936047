/* What can be said of a formula's text without solving it. Results are in the arena. */
#pragma once

#include "core/exact.h"
#include "formula/read/functions.h"
#include "formula/read/mistake.h"

/* The first mistake of spelling or grammar, or NULL. Names and kinds are judged when solving. */
const OdFormulaMistake *od_formula_check(OdArena *arena, const char *text, OdFormulaUse use);

/* The number if the text is nothing but one, such as "3", "=-0.5" or "65%"; otherwise NULL. */
OdExact od_formula_plain_number(OdArena *arena, const char *text);

typedef struct {
    const char *tab;  /* NULL unless it is 'Tab'!name */
    const char *name; /* in lower case */
    OdTextSpan place; /* of both */
} OdFormulaName;

/* Every name that is not a function's or a keyword, from left to right; bare words are among them.
 * The text may be unfinished or wrong. */
const OdFormulaName *od_formula_names(OdArena *arena, const char *text, int *count);

/* The text with a cell, and its NAME_mean and so on, renamed: one of `tab`, or with NULL one that
 * is named without a tab. */
const char *od_formula_rename(OdArena *arena, const char *text, const char *tab, const char *from,
                              const char *to);
const char *od_formula_rename_tab(OdArena *arena, const char *text, const char *from,
                                  const char *to);

/* How a formula names something of another tab: 'Two-handed'!v_wins. */
const char *od_formula_reference(OdArena *arena, const char *tab, const char *name);

/* Why a cell cannot have this name, as a sentence, or NULL if the language allows it. */
const char *od_formula_name_problem(OdArena *arena, const char *name);

/* A roll or a comparison as releases up to 1.1 read it, written so that it means the same today.
 * Any other text comes back as it is. */
const char *od_formula_upgrade(OdArena *arena, const char *text, OdFormulaUse use);
