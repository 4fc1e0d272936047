/* The dialog in which a teacher makes the setup in front a step of a lesson. */
#pragma once

#include "ui/state/open-document.h"

#include <adwaita.h>

#define OD_TYPE_STEP_DIALOG (od_step_dialog_get_type())
G_DECLARE_FINAL_TYPE(OdStepDialog, od_step_dialog, OD, STEP_DIALOG, AdwWindow)

/* For the sheet's entry in front. Apply is one step of the document's history. A setup that is no
 * step yet starts in this notation. */
void od_step_dialog_open(GtkWindow *window, OdOpenDocument *document, const OdSheet *sheet,
                         OdNotation notation);
