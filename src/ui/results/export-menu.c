#include "ui/results/export-menu.h"

#include "files/export/export.h"
#include "report/text.h"

void od_menu_add(GMenu *menu, const char *label, const char *action, GVariant *target) {
    g_autoptr(GString) literal = g_string_new(label);
    g_string_replace(literal, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(literal->str, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

static void add_export(GMenu *menu, const char *label, OdFormat format, const char *table,
                       const char *chart) {
    od_menu_add(menu, label, "win.export",
                g_variant_new("(sss)", od_format_name(format), table, chart));
}

/* The menu keeps the section. */
static GMenu *add_section(GMenu *menu, const char *label) {
    GMenu *section = g_menu_new();
    g_menu_append_section(menu, label, G_MENU_MODEL(section));
    g_object_unref(section);
    return section;
}

GMenuModel *od_export_menu_for_block(const OdReport *report, const OdBlock *block) {
    GMenu *menu = g_menu_new();
    const OdTable *table = block->table ? block->table : block->chart->table;
    const char *table_id = block->table ? block->id : "", *chart_id = block->chart ? block->id : "";

    if (table->view_of) {
        GMenu *parts = add_section(menu, _("Export as CSV"));
        for (const char *const *id = table->view_of; *id; id++)
            add_export(parts, od_report_table(report, *id)->title, OD_FORMAT_CSV, *id, "");
    }
    GMenu *rest = add_section(menu, NULL);
    if (!table->view_of)
        add_export(rest, _("Export as CSV…"), OD_FORMAT_CSV, table_id, chart_id);
    add_export(rest, _("Export as PNG…"), OD_FORMAT_PNG, table_id, chart_id);
    add_export(rest, _("Export as SVG…"), OD_FORMAT_SVG, table_id, chart_id);
    if (table->as_area)
        add_export(rest, _("Export the Area as PNG…"), OD_FORMAT_PNG, "", table->as_area->id);
    od_menu_add(rest, _("Copy as Markdown"), "win.copy-markdown", g_variant_new_string(table->id));
    return G_MENU_MODEL(menu);
}

GMenuModel *od_export_menu_for_report(const OdReport *report) {
    GMenu *menu = g_menu_new();
    GMenu *whole = add_section(menu, _("The Whole Sheet"));
    GMenu *tables = add_section(menu, _("One Table as CSV"));

    add_export(whole, _("Workbook (XLSX)…"), OD_FORMAT_XLSX, "", "");
    add_export(whole, _("CSV…"), OD_FORMAT_CSV, "", "");
    add_export(whole, _("One-Page Handout (PDF)…"), OD_FORMAT_PDF, "", "");
    add_export(whole, _("Picture (PNG)…"), OD_FORMAT_PNG, "", "");
    add_export(whole, _("Markdown…"), OD_FORMAT_MARKDOWN, "", "");
    add_export(whole, _("JSON…"), OD_FORMAT_JSON, "", "");
    for (guint i = 0; i < report->blocks->len; i++) {
        const OdTable *table = od_block_data(od_report_block(report, i));
        if (table)
            add_export(tables, table->title, OD_FORMAT_CSV, table->id, "");
    }
    return G_MENU_MODEL(menu);
}
