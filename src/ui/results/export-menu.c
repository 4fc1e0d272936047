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
static GMenu *add_section(GMenu *menu, const char *label) {
    GMenu *section = g_menu_new();
    g_menu_append_section(menu, label, G_MENU_MODEL(section));
    g_object_unref(section);
    return section;
}

/* The menu keeps the submenu. */
static GMenu *add_bare_menu(GMenu *menu) {
    GMenu *bare = g_menu_new();
    g_menu_append_submenu(menu, _("Bare Tables as CSV"), G_MENU_MODEL(bare));
    g_object_unref(bare);
    return bare;
}

static void add_bare(GMenu *menu, const OdTable *table) {
    od_menu_add(menu, table->title, "win.export-bare", g_variant_new_string(table->id));
}

GMenuModel *od_export_menu_for_block(const OdReport *report, const OdBlock *block, bool as_area) {
    const OdTable *table = block->table ? block->table : block->chart->table;
    const char *table_id = block->table ? block->id : "", *chart_id = block->chart ? block->id : "";
    const char *pictured_table = as_area ? "" : table_id;
    const char *pictured_chart = as_area ? table->as_area->id : chart_id;
    GMenu *menu = g_menu_new();
    GMenu *files = add_section(menu, NULL), *copies = add_section(menu, NULL);
    GMenu *rest = add_section(menu, NULL);

    add_export(files, _("Export as CSV…"), OD_FORMAT_CSV, table_id, chart_id);
    add_export(files, _("Export as PNG…"), OD_FORMAT_PNG, pictured_table, pictured_chart);
    add_export(files, _("Export as SVG…"), OD_FORMAT_SVG, pictured_table, pictured_chart);
    add_export(files, _("Export as HTML…"), OD_FORMAT_HTML, pictured_table, pictured_chart);
    od_menu_add(copies, _("Copy Image"), "win.copy-image",
                g_variant_new("(ss)", pictured_table, pictured_chart));
    od_menu_add(copies, _("Copy Table"), "win.copy-table",
                g_variant_new("(ss)", table_id, chart_id));
    od_menu_add(copies, _("Copy as Markdown"), "win.copy-markdown",
                g_variant_new("(ss)", table_id, chart_id));
    g_menu_append(rest, _("Title and Cards…"), "win.export-options");

    GMenu *bare = add_bare_menu(rest);
    for (const char *const *id = table->view_of; id && *id; id++)
        add_bare(bare, od_report_table(report, *id));
    if (!table->view_of && od_report_table(report, table->id) == table)
        add_bare(bare, table);
    if (g_menu_model_get_n_items(G_MENU_MODEL(bare)) == 0)
        g_menu_remove(rest, g_menu_model_get_n_items(G_MENU_MODEL(rest)) - 1);
    return G_MENU_MODEL(menu);
}

GMenuModel *od_export_menu_for_report(const OdReport *report) {
    GMenu *menu = g_menu_new();
    GMenu *shown = add_section(menu, _("The Sheet as Shown"));
    GMenu *data = add_section(menu, _("Its Data"));

    add_export(shown, _("CSV…"), OD_FORMAT_CSV, "", "");
    add_export(shown, _("Handout (PDF)…"), OD_FORMAT_PDF, "", "");
    add_export(shown, _("Picture (PNG)…"), OD_FORMAT_PNG, "", "");
    add_export(shown, _("Web Page (HTML)…"), OD_FORMAT_HTML, "", "");
    add_export(shown, _("Markdown…"), OD_FORMAT_MARKDOWN, "", "");
    g_menu_append(shown, _("Title and Cards…"), "win.export-options");
    add_export(data, _("Workbook (XLSX)…"), OD_FORMAT_XLSX, "", "");
    add_export(data, _("JSON…"), OD_FORMAT_JSON, "", "");

    GMenu *bare = add_bare_menu(data);
    for (guint i = 0; i < report->blocks->len; i++)
        if (od_block_data(od_report_block(report, i)))
            add_bare(bare, od_report_block(report, i)->table);
    return G_MENU_MODEL(menu);
}
