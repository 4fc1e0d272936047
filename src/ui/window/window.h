/* The main window: a page for each sheet, under one formula bar. */
#pragma once

#include "ui/window/page.h"

#include <adwaita.h>

#define OD_TYPE_WINDOW (od_window_get_type())
G_DECLARE_FINAL_TYPE(OdWindow, od_window, OD, WINDOW, AdwApplicationWindow)

OdWindow *od_window_new(GtkApplication *application);

/* A page is made when it is first shown. An id of no page changes nothing. */
void od_window_show_page(OdWindow *self, const char *id);
OdPage *od_window_page(OdWindow *self);
const char *od_window_page_id(OdWindow *self);

/* The document of a sheet, whether or not its page has been made. NULL for an id of no sheet. */
OdDocument *od_window_document(OdWindow *self, const char *id);

/* Puts the setup on its sheet, as a step that can be undone, and shows that sheet. */
void od_window_load(OdWindow *self, const OdSetup *setup);

/* Opens a saved setup, or imports a table. What goes wrong is shown in a dialog. */
void od_window_open(OdWindow *self, const char *path);

/* The menu of the Open button, with the recent files. The caller unrefs it. */
GMenuModel *od_window_open_menu(void);

/* The menu of lessons. The caller unrefs it. */
GMenuModel *od_window_learn_menu(OdWindow *self);

/* Ends the lesson, if there is one. */
void od_window_leave_lesson(OdWindow *self);

OdViewState *od_window_view(OdWindow *self);
OdRosterStore *od_window_rosters(OdWindow *self);

/* The report on screen. If that is out of date, says so and gives NULL. */
OdReport *od_window_current_report(OdWindow *self);

/* A passing message, in plain text. */
void od_window_tell(OdWindow *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The window takes the caller's reference. */
void od_window_add_toast(OdWindow *self, AdwToast *toast);

/* Each group of actions is in a file of its own. */
void od_window_add_edit_actions(OdWindow *self);
void od_window_add_export_actions(OdWindow *self);
void od_window_add_file_actions(OdWindow *self);
void od_window_add_classroom_actions(OdWindow *self);
