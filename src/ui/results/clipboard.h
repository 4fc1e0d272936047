/* Cells on the clipboard: as plain text, and as HTML that pastes as a coloured table. */
#pragma once

#include "report/presentation.h"
#include "ui/results/selection.h"

#include <gdk/gdk.h>

/* More cells would take long to write, and no editor would lay them out. They go as text alone,
 * which is written when it is pasted. */
enum { OD_MOST_CELLS_AT_ONCE = 20000 };

/* Just those cells of a table in the report. */
void od_clipboard_put_range(GdkClipboard *clipboard, OdReport *report, OdSelection selection,
                            const OdTableLayout *layout, OdNotation notation);

/* The whole table, with its caption. A spreadsheet takes the HTML, so the plain text is for people:
 * as on screen. A table that goes as text alone has every digit instead. */
void od_clipboard_put_table(GdkClipboard *clipboard, OdReport *report, const OdTableLayout *layout,
                            const OdPresentation *presentation);

/* text-on-paste.c: Text on the clipboard that is written, off the main thread, only when it is
 * pasted. */

/* Called in another thread, once for each paste. */
typedef GBytes *(*OdTextMaker)(gconstpointer data);

/* Takes `data`, which is destroyed once something else is copied. */
void od_clipboard_put_text_on_paste(GdkClipboard *clipboard, OdTextMaker make, gpointer data,
                                    GDestroyNotify destroy);
