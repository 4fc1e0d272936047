#include "ui/export/actions.h"

#include "files/export/export.h"
#include "report/text.h"
#include "ui/results/clipboard.h"
#include "ui/widgets/dialogs.h"

/* The result borrows from the target, which is (table or "", chart or ""). */
static OdExport export_of(const OdSnapshot *snapshot, GVariant *target, OdFormat format) {
    const char *table, *chart;
    g_variant_get(target, "(&s&s)", &table, &chart);
    OdExport export = {.format = format,
                       .table = *table ? table : NULL,
                       .chart = *chart ? chart : NULL,
                       .as_shown = true,
                       .presentation = snapshot->presentation};
    export.presentation.cards = NULL;
    return export;
}

/* One card as it is on screen. It may go to any thread. */
typedef struct {
    OdSnapshot *snapshot;
    GVariant *target;
    OdExport export;
    const OdTable *table; /* its own, or its chart's */
} Card;

static void card_free(gpointer data) {
    Card *card = data;
    od_snapshot_free(card->snapshot);
    g_variant_unref(card->target);
    g_free(card);
}

/* NULL if the results are out of date, or have no such card any more. */
static Card *card_new(OdWindow *window, GVariant *target, OdFormat format) {
    g_autoptr(OdSnapshot) snapshot = od_snapshot_new(window);
    if (!snapshot)
        return NULL;
    const OdExport export = export_of(snapshot, target, format);
    const OdChart *chart = export.chart ? od_report_chart(snapshot->report, export.chart) : NULL;
    const OdTable *table =
        export.table ? od_report_shown_table(snapshot->report, export.table) : NULL;
    if (!table && !chart)
        return NULL;

    Card *card = g_new(Card, 1);
    *card = (Card){.snapshot = g_steal_pointer(&snapshot),
                   .target = g_variant_ref(target),
                   .export = export,
                   .table = chart ? chart->table : table};
    return card;
}

static void paint(GTask *task, gpointer window, gpointer data, GCancellable *cancellable) {
    const Card *card = data;
    GError *error = NULL;
    GBytes *png = od_export(card->snapshot->report, &card->export, &error);
    if (png)
        g_task_return_pointer(task, png, (GDestroyNotify)g_bytes_unref);
    else
        g_task_return_error(task, error);
}

static void on_painted(GObject *window, GAsyncResult *result, gpointer data) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) png = g_task_propagate_pointer(G_TASK(result), &error);
    if (!gtk_widget_get_visible(GTK_WIDGET(window)))
        return;
    if (!png) {
        od_dialog_message(GTK_WINDOW(window), _("Could Not Copy"), error->message);
        return;
    }
    g_autoptr(GdkContentProvider) image = gdk_content_provider_new_for_bytes("image/png", png);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(window)), image);
    od_window_tell(OD_WINDOW(window), _("Copied the picture"));
}

static void copy_image(GSimpleAction *action, GVariant *target, gpointer window) {
    Card *card = card_new(window, target, OD_FORMAT_PNG);
    if (!card)
        return;
    g_autoptr(GTask) task = g_task_new(window, NULL, on_painted, NULL);
    g_task_set_task_data(task, card, card_free);
    g_task_run_in_thread(task, paint);
}

/* A card that exists is never refused as Markdown. */
static GBytes *markdown_of(gconstpointer data) {
    const Card *card = data;
    return od_export(card->snapshot->report, &card->export, NULL);
}

static void copy_markdown(GSimpleAction *action, GVariant *target, gpointer window) {
    GdkClipboard *clipboard = gtk_widget_get_clipboard(window);
    Card *card = card_new(window, target, OD_FORMAT_MARKDOWN);
    if (!card)
        return;
    if (od_table_size(card->table) > OD_MOST_CELLS_AT_ONCE) {
        od_clipboard_put_text_on_paste(clipboard, markdown_of, card, card_free);
    } else {
        g_autoptr(GBytes) bytes = markdown_of(card);
        g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
        gdk_clipboard_set_text(clipboard, text);
        card_free(card);
    }
    od_window_tell(window, _("Copied the table as Markdown"));
}

static void copy_table(GSimpleAction *action, GVariant *target, gpointer window) {
    Card *card = card_new(window, target, OD_FORMAT_HTML);
    if (!card)
        return;
    const OdCanvas canvas = od_view_state_canvas(od_window_view(window));
    g_autoptr(OdTableLayout) layout = od_table_layout_new(&canvas, card->table);
    od_clipboard_put_table(gtk_widget_get_clipboard(window), card->snapshot->report, layout,
                           &card->export.presentation);
    card_free(card);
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
