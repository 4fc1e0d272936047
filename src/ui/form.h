/* A sheet's inputs, laid out in data/ui/SHEET-form.ui and bound to a document by key. */
#pragma once

#include "ui/document.h"
#include "ui/library.h"
#include "ui/viewer.h"

/* Appends the form to `box`. */
void od_form_add(GtkBox *box, OdDocument *document, OdViewer *viewer, OdLibrary *library);
