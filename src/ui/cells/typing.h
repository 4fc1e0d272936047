/* The widgets in which a cell's formula and name are typed. Each keystroke is stored in the
 * document at once, mistakes and all, and the whole of the typing is one step of the history. */
#pragma once

#include "ui/state/current-setup.h"

#include <gtk/gtk.h>

/* formula-entry.c: Enter keeps what was typed and Escape takes it back; both then emit "done". It
 * emits "judged" when its mistake may have changed. */
#define OD_TYPE_FORMULA_ENTRY (od_formula_entry_get_type())
G_DECLARE_FINAL_TYPE(OdFormulaEntry, od_formula_entry, OD, FORMULA_ENTRY, GtkEntry)

/* `sign` stands before the formula: "=" or nothing. A typed "=" is never stored. */
OdFormulaEntry *od_formula_entry_new(const char *sign);

/* From now on it shows and edits this cell, or with NULL none. Any typing ends. */
void od_formula_entry_bind(OdFormulaEntry *self, OdCurrentSetup *current, int index);

/* Its cell; -1 if it has none. */
int od_formula_entry_index(OdFormulaEntry *self);

/* Adds an empty cell as the start of some typing, and gives its index; or says that there is no
 * room, and gives -1. `teller` is any widget of the window. */
int od_formula_add_blank(OdCurrentSetup *current, GtkWidget *teller);

/* Takes the focus, to type the formula of that cell. It is removed again if it stays empty. */
void od_formula_entry_fill_blank(OdFormulaEntry *self);

/* Takes the focus, with the cursor after the formula. */
void od_formula_entry_focus(OdFormulaEntry *self);

/* What is wrong with the text, or NULL. It is valid until the next change. */
const char *od_formula_entry_mistake(OdFormulaEntry *self);

/* Whether that mistake calls for red. One at the very end does not, while the typing goes on. */
bool od_formula_entry_is_wrong(OdFormulaEntry *self);

/* Whether a formula is being typed, and a name could come next. */
bool od_formula_entry_wants_name(OdFormulaEntry *self);

/* Types a name of the tab in front, which need not be the formula's own. */
void od_formula_entry_insert(OdFormulaEntry *self, const char *name);

/* Carries on the typing of `other`, which may be this very entry, while the window turns to another
 * tab or to another question. `current` is the setup that will then be on show. The next keystroke
 * brings the formula's own tab back. */
void od_formula_entry_roam(OdFormulaEntry *self, OdFormulaEntry *other, OdCurrentSetup *current);
bool od_formula_entry_is_roaming(OdFormulaEntry *self);

/* completion.c: The names and functions that start as the word before an entry's cursor does. */
#define OD_TYPE_COMPLETION (od_completion_get_type())
G_DECLARE_FINAL_TYPE(OdCompletion, od_completion, OD, COMPLETION, GtkPopover)

/* The entry becomes its parent. */
OdCompletion *od_completion_new(GtkEntry *entry);

/* Opens or closes, as the word demands. The cell `index` is not offered to itself. */
void od_completion_offer(OdCompletion *self, OdCurrentSetup *current, int index);

/* While it is open: Up and Down choose, Tab takes the choice and Escape closes. Enter takes only
 * what was chosen with the arrows. False for any other key. */
bool od_completion_press(OdCompletion *self, guint key);

/* name-entry.c: Renames a cell of the user's own, and so rewrites the formulas that use it. Emits
 * "judged" when its problem changes, and "done" as a formula's entry does. A space stands for _,
 * and Enter does not leave a name that is refused. */
#define OD_TYPE_NAME_ENTRY (od_name_entry_get_type())
G_DECLARE_FINAL_TYPE(OdNameEntry, od_name_entry, OD, NAME_ENTRY, GtkEntry)

/* Shows the name of this cell, unless one is being typed. With NULL it lets go of the setup. */
void od_name_entry_show(OdNameEntry *self, OdCurrentSetup *current, int index);

/* Why the name that was last typed is refused, or NULL. */
const char *od_name_entry_problem(OdNameEntry *self);
