/* The parts of the main window. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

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
