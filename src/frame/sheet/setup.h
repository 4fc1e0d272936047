/* Making and editing setups. Constructors return a setup that the caller frees. */
#pragma once

#include "frame/sheet/key.h"

/* Every field at its default. */
OdSetup *od_setup_new(const OdSheet *sheet);
OdSetup *od_setup_new_example(const OdSheet *sheet, const OdExample *example);
OdSetup *od_setup_copy(const OdSetup *setup);

/* A copy that asks another question. The sheet must share its setups with the setup's own. */
OdSetup *od_setup_as(const OdSetup *setup, const OdSheet *sheet);

void od_setup_free(OdSetup *setup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdSetup, od_setup_free)

/* The key's record must exist, unless the key is derived. */
OdValue od_setup_get(const OdSetup *setup, OdKey key);

/* The value that results are worked out with: for Points of 0, the guess that they stand for. */
OdValue od_setup_counted(const OdSetup *setup, OdKey key);

/* The value as it is written in a file. The caller frees it. */
char *od_setup_text(const OdSetup *setup, OdKey key);

/* "Iron Guard: Dice": od_key_label() with the record's own name, where it has one that no other
 * record shares. The caller frees it. */
char *od_setup_key_label(const OdSetup *setup, OdKey key);

/* These add default records up to the key's own, if need be. Errors name the key. Where a derived
 * key cannot take the value, the setup stays as it is. */
void od_setup_put(OdSetup *setup, OdKey key, OdValue value);
bool od_setup_set(OdSetup *setup, const char *key, const char *value, GError **error);

/* Whether od_setup_put() would take the value. Only a derived key may not: keeping 5 of 4 dice,
 * say. The error does not name the key. */
bool od_setup_can_put(const OdSetup *setup, OdKey key, OdValue value, GError **error);

/* Applies a NULL-terminated list of KEY=VALUE words. Where a record is passed over, and so takes
 * its defaults, or a key is given twice, a line saying so is added to `notes`, which may be NULL.
 */
bool od_setup_assign(OdSetup *setup, const char *const *words, GString *notes, GError **error);

/* Applies KEY=VALUE words that the program wrote itself, quoted as in a shell. */
void od_setup_apply(OdSetup *setup, const char *edits);

/* The word for od_setup_apply() that sets one value. The result is in the arena. */
const char *od_edit(OdArena *arena, OdKey key, OdValue value);

/* The words for all the values that differ from those of `base`, which has the same records. */
const char *od_setup_edits(OdArena *arena, const OdSetup *setup, const OdSetup *base);

/* 1 for a group that is not repeated. */
int od_setup_count(const OdSetup *setup, const OdGroup *group);
void od_setup_resize(OdSetup *setup, const OdGroup *group, int count);

/* Inputs that hold a record's number follow it. One that held this record's gets a free number. */
void od_setup_remove(OdSetup *setup, const OdGroup *group, int record);

/* Exchanges all that belongs to `v` with all that belongs to `h`. */
void od_setup_swap_sides(OdSetup *setup);

/* The group that holds a side's models, on a sheet that takes profiles. */
const OdGroup *od_profile_group(const OdSheet *sheet, int side);

/* Every OdKey that has a value of its own, in order. The caller frees the array. */
GArray *od_setup_keys(const OdSetup *setup);

/* The usual keys of a sheet that has such, and shares its setups with the setup's own. */
GArray *od_setup_usual_keys(const OdSetup *setup, const OdSheet *sheet);

/* Whether anything is set that those keys do not say. */
bool od_setup_goes_beyond(const OdSetup *setup, const OdSheet *sheet);

/* The keys that state the setup in its sheet's own terms: the usual ones, and whatever else is set.
 */
GArray *od_setup_listed_keys(const OdSetup *setup);

/* All that a user may be offered: those but the cells' texts, the derived keys that matter, and
 * the cells that are inputs. */
GArray *od_setup_offered_keys(const OdSetup *setup);

/* False for a record that the setup lacks, and a derived key that plays no part. */
bool od_setup_key_matters(const OdSetup *setup, OdKey key);

bool od_setup_is_default(const OdSetup *setup, OdKey key);

/* The tabs that they carry count too. */
bool od_setup_equal(const OdSetup *a, const OdSetup *b);

/* The same, whichever questions they ask and whatever other tabs hold. */
bool od_setup_same_inputs(const OdSetup *a, const OdSetup *b);

/* The sheet's check on the fields together. */
bool od_setup_check(const OdSetup *setup, GError **error);

/* A report with the sheet's own result `key`, or OD_EVERY_RESULT, which the caller unrefs. The
 * question must share the setup, and accept it. */
OdReport *od_setup_ask(const OdSetup *setup, const OdSheet *question, const char *key,
                       const OdJob *job);

/* Tells the frame of all sheets, in a list that ends with NULL, before any is used. */
void od_sheets_register(const OdSheet *const *sheets);

/* The sheet itself, then the others that share its setups, then NULL. */
const OdSheet *od_sheet_question(const OdSheet *sheet, int index);

/* The results of the sheet's defaults, which tell what results it has. They are never freed. */
const OdReport *od_sheet_sample(const OdSheet *sheet);

/* The first of them in the list of all sheets. */
const OdSheet *od_first_question(const OdSheet *sheet);

/* The first of those questions whose sample has the result, or NULL. A sheet of formulas has none.
 */
const OdSheet *od_question_with_result(const OdSheet *sheet, const char *key);
