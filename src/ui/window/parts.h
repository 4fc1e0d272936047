/* The parts of the main window. */
#pragma once

#include "ui/cells/typing.h"
#include "ui/state/view-state.h"

/* formula-bar.c: The working of the selected cell. A cell of the user's own also has its name and
 * formula there, to edit. Emits "released" when it stops holding the selection for such a cell. */

#define OD_TYPE_FORMULA_BAR (od_formula_bar_get_type())
G_DECLARE_FINAL_TYPE(OdFormulaBar, od_formula_bar, OD, FORMULA_BAR, GtkBox)

void od_formula_bar_bind(OdFormulaBar *self, OdViewState *view);

/* The setup of the page that is about to be shown; NULL for a page without one. */
void od_formula_bar_follow(OdFormulaBar *self, OdCurrentSetup *current);

/* A formula in the form is selected when it gets the focus. `focus` may be NULL. */
void od_formula_bar_follow_focus(OdFormulaBar *self, GtkWidget *focus);

/* Adds a cell, and takes the focus for its formula. */
void od_formula_bar_add_cell(OdFormulaBar *self);

/* Carries on the entry's typing while the window turns to another tab or question. */
void od_formula_bar_roam(OdFormulaBar *self, OdFormulaEntry *entry);

/* Fits the working to the room that it has been given. */
void od_formula_bar_fit(OdFormulaBar *self);

/* formula-text.c: The text of the formula bar, shortened between words where it does not fit. */

/* Shows as much as the label's width allows. A working keeps its last step, which is its value.
 * Screen readers get all of it. */
void od_formula_text_show(GtkLabel *label, const char *text);

/* page-switcher.c: The middle of the header bar: a menu of every page by its game, and the pages of
 * the game that is on show. Both use the action "win.page". */

#define OD_TYPE_PAGE_SWITCHER (od_page_switcher_get_type())
G_DECLARE_FINAL_TYPE(OdPageSwitcher, od_page_switcher, OD, PAGE_SWITCHER, GtkBox)

/* Shows the game of this page. */
void od_page_switcher_follow(OdPageSwitcher *self, const char *id);

/* A narrow switcher has an icon in place of the game's name. */
void od_page_switcher_set_narrow(OdPageSwitcher *self, bool narrow);
