/* Cells on the clipboard: as plain text, and as HTML that pastes as a coloured table. */
#pragma once

#include "report/presentation.h"
#include "ui/results/selection.h"

/* Just those cells. */
void od_clipboard_put_range(GdkClipboard *clipboard, OdSelection selection,
                            const OdTableLayout *layout, OdNotation notation);

/* The whole table, with its caption. */
void od_clipboard_put_table(GdkClipboard *clipboard, const OdReport *report,
                            const OdTableLayout *layout, const OdPresentation *presentation);
