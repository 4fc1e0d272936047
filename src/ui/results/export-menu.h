/* The menus that export and copy. The caller unrefs them. */
#pragma once

#include "report/report.h"

#include <gio/gio.h>

/* `as_area` if the card is showing its area in place of its table. */
GMenuModel *od_export_menu_for_block(const OdBlock *block, bool as_area);

/* The whole sheet in each format, and each table as bare CSV. */
GMenuModel *od_export_menu_for_sheet(void);
