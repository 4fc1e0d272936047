/* One tab of the window: inputs at the side, and results that follow them.
 * Emits "shown" after it puts a report on screen. */
#pragma once

#include "sheets/request.h"
#include "ui/document.h"
#include "ui/library.h"
#include "ui/viewer.h"

#define OD_TYPE_PAGE (od_page_get_type())
G_DECLARE_FINAL_TYPE(OdPage, od_page, OD, PAGE, GtkBox)

/* Without a document it is the Matchups page. */
OdPage *od_page_new(OdViewer *viewer, OdLibrary *library, OdDocument *document);

/* What is on screen, and the request that made it. NULL before the first result. */
OdReport *od_page_report(OdPage *self);
const OdRequest *od_page_request(OdPage *self);

/* Whether what is on screen is about to be replaced. */
bool od_page_is_busy(OdPage *self);

/* "sheet" or "sweep". */
void od_page_show_tab(OdPage *self, const char *name);
