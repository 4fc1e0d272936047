/* Printing a lesson, or any document, as a worksheet or as its answer key. */
#pragma once

#include "ui/window/window.h"

/* Works the pages out in a thread, and then offers to print them or to save them as PDF. It copies
 * the document. One that cannot be printed is refused in a dialog. */
void od_window_print_worksheet(OdWindow *self, const OdDocument *document, bool answers);
