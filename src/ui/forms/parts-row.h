/* The plain controls that build a text: its derived keys side by side, each under a small name.
 * Those that play no part in the text are hidden, and those of a repeated group come once for each
 * record. The property `keys` lists them, with "|" between lines. */
#pragma once

#include "ui/state/current-setup.h"

#include <gtk/gtk.h>

#define OD_TYPE_PARTS_ROW (od_parts_row_get_type())
G_DECLARE_FINAL_TYPE(OdPartsRow, od_parts_row, OD, PARTS_ROW, GtkBox)

void od_parts_row_bind(OdPartsRow *self, OdCurrentSetup *current);
