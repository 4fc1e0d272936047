/* The cells of a setup: named formulas. Those that its sheet has built in come first. */
#pragma once

#include "frame/sheet/sheet.h"

/* The texts are the setup's. */
typedef struct {
    const char *name, *formula;
    OdFormulaUse use;
    OdKey key;        /* of the formula, for od_setup_put() */
    bool is_built_in; /* such as Dice's `event`: it cannot be renamed or removed */
} OdSetupCell;

/* The key of the "name" or the "formula" of one of the user's own cells. */
OdKey od_cell_key(int record, const char *name);

int od_setup_cell_count(const OdSetup *setup);
OdSetupCell od_setup_cell(const OdSetup *setup, int index);

/* Whether two names are the same but for their letter case. */
bool od_same_name(const char *a, const char *b);

/* The index of the cell with this name in any letter case, or -1. */
int od_setup_find_cell(const OdSetup *setup, const char *name);

/* The same for a result, such as NAME_mean: the cell that gives it. */
int od_setup_cell_of_result(const OdSetup *setup, const char *key);

/* Refuses what is no name, and one that the language, the sheet or another cell has. `index` is
 * the cell that is to have it, or -1 for a new one. */
bool od_setup_check_cell_name(const OdSetup *setup, int index, const char *name, GError **error);

/* "die", or "die2" if that is taken. The caller frees it. */
char *od_setup_free_cell_name(const OdSetup *setup, const char *stem);

/* Adds it at the end. Refuses a bad name, a text that is too long, and a cell past the limit. */
bool od_setup_add_cell(OdSetup *setup, const char *name, const char *formula, GError **error);

/* Formulas that name it stay as they are, and have a mistake. */
void od_setup_remove_cell(OdSetup *setup, int index);

/* Rewrites the setup's formulas. Once it is put into its document, that rewrites the rest. */
bool od_setup_rename_cell(OdSetup *setup, int index, const char *name, GError **error);

/* A cell that holds a plain number is an input, with a key that is spelt as its name. Its field
 * has a range and a step for a spin button. False for any other cell. */
bool od_setup_cell_input(const OdSetup *setup, int index, OdKey *key);

/* od_key_read() that also knows those keys. */
bool od_setup_key_read(const OdSetup *setup, const char *text, OdKey *key, GError **error);
