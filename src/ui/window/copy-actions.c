#include "ui/window/copy-actions.h"

#include "files/export/export.h"
#include "report/text.h"
#include "ui/results/clipboard.h"
#include "ui/window/dialogs.h"
#include "ui/window/shown.h"

/* The result borrows from the target, which is (table or "", chart or ""). */
static OdExport export_of(const OdShown *shown, GVariant *target, OdFormat format) {
    const char *table, *chart;
    g_variant_get(target, "(&s&s)", &table, &chart);
    OdExport export = {.format = format,
                       .table = *table ? table : NULL,
                       .chart = *chart ? chart : NULL,
                       .as_shown = true,
                       .presentation = shown->presentation};
    export.presentation.cards = NULL;
    return export;
}

/* NULL, after saying why, if the card cannot be written. */
static GBytes *card_as(OdWindow *window, GVariant *target, OdFormat format) {
    g_autoptr(OdShown) shown = od_shown_new(window);
    g_autoptr(GError) error = NULL;
    if (!shown)
        return NULL;
    const OdExport export = export_of(shown, target, format);
    GBytes *contents = od_export(shown->report, &export, &error);
    if (!contents)
        od_dialog_message(GTK_WINDOW(window), _("Could Not Copy"), error->message);
    return contents;
}

static void copy_image(GSimpleAction *action, GVariant *target, gpointer window) {
    g_autoptr(GBytes) png = card_as(window, target, OD_FORMAT_PNG);
    if (!png)
        return;
    g_autoptr(GdkContentProvider) image = gdk_content_provider_new_for_bytes("image/png", png);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(window), image);
    od_window_tell(window, _("Copied the picture"));
}

static void copy_markdown(GSimpleAction *action, GVariant *target, gpointer window) {
    g_autoptr(GBytes) markdown = card_as(window, target, OD_FORMAT_MARKDOWN);
    if (!markdown)
        return;
    g_autofree char *text = g_strndup(g_bytes_get_data(markdown, NULL), g_bytes_get_size(markdown));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(window), text);
    od_window_tell(window, _("Copied the table as Markdown"));
}

static void copy_table(GSimpleAction *action, GVariant *target, gpointer window) {
    g_autoptr(OdShown) shown = od_shown_new(window);
    if (!shown)
        return;
    const OdExport export = export_of(shown, target, OD_FORMAT_HTML);
    const OdChart *chart = export.chart ? od_report_chart(shown->report, export.chart) : NULL;
    const OdTable *table = export.table ? od_report_table(shown->report, export.table) : NULL;
    if (!table && !chart)
        return;

    const OdCanvas canvas = od_view_state_canvas(od_window_view(window));
    g_autoptr(OdTableLayout) layout = od_table_layout_new(&canvas, chart ? chart->table : table);
    od_clipboard_put_table(gtk_widget_get_clipboard(window), shown->report, layout,
                           &export.presentation);
    od_window_tell(window, _("Copied the table"));
}

void od_window_add_copy_actions(OdWindow *self) {
    static const GActionEntry actions[] = {
        {"copy-image", copy_image, "(ss)"},
        {"copy-markdown", copy_markdown, "(ss)"},
        {"copy-table", copy_table, "(ss)"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
