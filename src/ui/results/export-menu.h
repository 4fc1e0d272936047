/* Menus of "win.export" and "win.copy-markdown" items. The caller unrefs them. */
#pragma once

#include "report/report.h"

#include <gio/gio.h>

GMenuModel *od_export_menu_for_block(const OdReport *report, const OdBlock *block);

/* The whole sheet in each format, and each table as CSV. */
GMenuModel *od_export_menu_for_report(const OdReport *report);

/* Adds an item whose label is shown as it is, underscores and all. Sinks a floating target. */
void od_menu_add(GMenu *menu, const char *label, const char *action, GVariant *target);
