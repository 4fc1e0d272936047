#include "ui/results/export-menu.h"

#include "files/export/export.h"
#include "report/text.h"
#include "ui/widgets/widgets.h"

static void add_export(GMenu *menu, const char *label, OdFormat format, const char *table,
                       const char *chart) {
    od_menu_add(menu, label, "win.export",
                g_variant_new("(sss)", od_format_name(format), table, chart));
}

/* The menu keeps the section. */
static GMenu *add_section(GMenu *menu) {
    GMenu *section = g_menu_new();
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    g_object_unref(section);
    return section;
}

GMenuModel *od_export_menu_for_block(const OdBlock *block, bool as_area) {
    const OdTable *table = block->table ? block->table : block->chart->table;
    const char *table_id = block->table ? block->id : "", *chart_id = block->chart ? block->id : "";
    const char *pictured_table = as_area ? "" : table_id;
    const char *pictured_chart = as_area ? table->as_area->id : chart_id;
    GMenu *menu = g_menu_new();
    GMenu *copies = add_section(menu), *files = add_section(menu);

    od_menu_add(copies, _("Copy Image"), "win.copy-image",
                g_variant_new("(ss)", pictured_table, pictured_chart));
    od_menu_add(copies, _("Copy Table"), "win.copy-table",
                g_variant_new("(ss)", table_id, chart_id));
    od_menu_add(copies, _("Copy as Markdown"), "win.copy-markdown",
                g_variant_new("(ss)", table_id, chart_id));
    add_export(files, _("Export as CSV…"), OD_FORMAT_CSV, table_id, chart_id);
    add_export(files, _("Export as Picture…"), OD_FORMAT_PNG, pictured_table, pictured_chart);
    return G_MENU_MODEL(menu);
}

GMenuModel *od_export_menu_for_sheet(void) {
    GMenu *menu = g_menu_new();
    GMenu *formats = add_section(menu);

    add_export(formats, _("CSV…"), OD_FORMAT_CSV, "", "");
    add_export(formats, _("Workbook (XLSX)…"), OD_FORMAT_XLSX, "", "");
    add_export(formats, _("Handout (PDF)…"), OD_FORMAT_PDF, "", "");
    add_export(formats, _("Picture (PNG)…"), OD_FORMAT_PNG, "", "");
    add_export(formats, _("Web Page (HTML)…"), OD_FORMAT_HTML, "", "");
    g_menu_append(add_section(menu), _("Title and Cards…"), "win.export-options");
    return G_MENU_MODEL(menu);
}
