/* What a window exports, copies and prints. */
#pragma once

#include "chart/canvas.h"
#include "report/presentation.h"
#include "ui/window/window.h"

/* export-actions.c: The actions that write what is on screen to a file. */

void od_window_add_export_actions(OdWindow *self);

/* copy-actions.c: The actions that put a card on the clipboard. */

void od_window_add_copy_actions(OdWindow *self);

/* export-options.c: The title that the user gives to exports, and the cards that they leave out. A
 * title belongs to one setup, and the choice of cards to one sheet, for as long as the window is
 * open. */

/* Adds the action "export-options", which asks for them. */
void od_window_add_export_options(OdWindow *window);

/* For the report on screen, which must exist. The texts are in the arena. */
OdPresentation od_export_options_get(OdWindow *window, OdArena *arena);

/* The controls that change them. */
GtkWidget *od_export_options_form_new(OdWindow *window);

/* The title if the user gave one, or else the setup's name; "" if there is neither. */
const char *od_export_options_own_title(OdWindow *window);

/* printing.c: The action that prints what is on screen, and what all printing shares. */

void od_window_add_print_action(OdWindow *self);

/* What GTK leaves of the page, less what its margins lack of ours. In points. */
OdBox od_print_area(GtkPrintContext *context);

/* It counts in points. Print to File offers `file_name`, which has no extension. */
GtkPrintOperation *od_print_operation_new(const char *title, const char *file_name);

/* Shows the print dialog, and any error. Returns when the printing is over. */
void od_print_operation_run(GtkPrintOperation *operation, GtkWindow *window);

/* snapshot.c: What is on screen at one moment, as every export takes it. It may go to any thread.
 */

typedef struct {
    OdReport *report; /* its tables are sorted as on screen */
    OdPresentation presentation;
} OdSnapshot;

/* If the results are out of date, says so and gives NULL. */
OdSnapshot *od_snapshot_new(OdWindow *window);
void od_snapshot_free(OdSnapshot *snapshot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdSnapshot, od_snapshot_free)
