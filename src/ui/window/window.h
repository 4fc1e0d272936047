/* The main window: a page for each sheet, under one formula bar. It knows nothing of the actions
 * that new-window.h adds to it. Emits "reclaim". */
#pragma once

#include "ui/page/page.h"
#include "ui/window/notice-bar.h"
#include "ui/window/parts.h"

#include <adwaita.h>

#define OD_TYPE_WINDOW (od_window_get_type())
G_DECLARE_FINAL_TYPE(OdWindow, od_window, OD, WINDOW, AdwApplicationWindow)

OdWindow *od_window_new(GtkApplication *application);

/* A page is made when it is first shown. An id of no page changes nothing. */
void od_window_show_page(OdWindow *self, const char *id);
OdPage *od_window_page(OdWindow *self);
const char *od_window_page_id(OdWindow *self);

OdOpenDocument *od_window_document(OdWindow *self);

/* The document's name: its file's, without the extension, or "Untitled". The caller frees it. */
char *od_window_document_name(OdWindow *self);

/* The setup of a sheet, whether or not its page has been made. NULL for an id of no sheet. */
OdCurrentSetup *od_window_setup(OdWindow *self, const char *id);

/* Opens the setup as a new tab of its sheet, and shows it. */
void od_window_load(OdWindow *self, const OdSetup *setup);

/* Shows the widget in place of everything else, until NULL brings that back. */
void od_window_show_alone(OdWindow *self, GtkWidget *guest);

/* Asks whatever has taken over the window, such as a lesson, to give it back. */
void od_window_reclaim(OdWindow *self);

typedef enum { OD_MENU_OPEN, OD_MENU_EXAMPLES, OD_MENU_LEARN, OD_MENU_EXPORT } OdWindowMenu;

/* Has a menu of the header bar made anew each time that it opens. `fill` is given the window. */
void od_window_set_menu(OdWindow *self, OdWindowMenu menu, GtkMenuButtonCreatePopupFunc fill);

OdViewState *od_window_view(OdWindow *self);
OdFormulaBar *od_window_formula_bar(OdWindow *self);
OdRosterStore *od_window_rosters(OdWindow *self);

/* The report on screen. If that is out of date, says so and gives NULL. */
OdReport *od_window_current_report(OdWindow *self);

/* A passing message, in plain text. */
void od_window_tell(OdWindow *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* For an offer to undo, which the document's next change withdraws, and for long work. */
OdNoticeBar *od_window_notices(OdWindow *self);

/* A message that stays in view until it is replaced, or removed with NULL. */
void od_window_warn(OdWindow *self, const char *text);
