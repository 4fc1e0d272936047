#include "ui/results/clipboard.h"

#include "files/export/export.h"
#include "files/export/html-table.h"

typedef struct {
    OdReport *report;
    OdTableLayout layout; /* only its table and its order */
    OdSelection selection;
    OdNotation notation;
} LargeRange;

static GBytes *range_text(gconstpointer data) {
    const LargeRange *range = data;
    char *text = od_selection_text(range->selection, &range->layout, range->notation);
    return g_bytes_new_take(text, strlen(text));
}

static void range_free(gpointer data) {
    LargeRange *range = data;
    od_report_unref(range->report);
    g_free(range->layout.order);
    g_free(range);
}

static void put_large(GdkClipboard *clipboard, OdReport *report, OdSelection selection,
                      const OdTableLayout *layout, OdNotation notation) {
    LargeRange *range = g_new(LargeRange, 1);
    *range = (LargeRange){
        .report = od_report_ref(report),
        .layout = {.table = layout->table,
                   .order = g_memdup2(layout->order, sizeof *layout->order * layout->rows)},
        .selection = selection,
        .notation = notation};
    od_clipboard_put_text_on_paste(clipboard, range_text, range, range_free);
}

/* Takes `html`, which is empty for none. */
static void put(GdkClipboard *clipboard, const char *text, GString *html) {
    if (html->len == 0) {
        gdk_clipboard_set_text(clipboard, text);
        g_string_free(html, TRUE);
        return;
    }
    /* Without this line, some programs take the bytes for Latin-1. */
    g_string_prepend(html,
                     "<meta http-equiv=\"content-type\" content=\"text/html; charset=utf-8\">\n");
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(html);
    GdkContentProvider *forms[] = {gdk_content_provider_new_for_bytes("text/html", bytes),
                                   gdk_content_provider_new_typed(G_TYPE_STRING, text)};
    g_autoptr(GdkContentProvider) both = gdk_content_provider_new_union(forms, G_N_ELEMENTS(forms));
    gdk_clipboard_set_content(clipboard, both);
}

void od_clipboard_put_range(GdkClipboard *clipboard, OdReport *report, OdSelection selection,
                            const OdTableLayout *layout, OdNotation notation) {
    const OdSelection range = od_selection_corners(selection);
    const int top = MAX(0, range.anchor.row), rows = range.cursor.row + 1 - top;
    const int columns = range.cursor.column + 1 - range.anchor.column;
    if (rows * columns > OD_MOST_CELLS_AT_ONCE) {
        put_large(clipboard, report, selection, layout, notation);
        return;
    }
    g_autoptr(OdArena) arena = od_arena_new();
    g_autofree char *text = od_selection_text(selection, layout, notation);
    GString *html = g_string_new(NULL);

    if (od_selection_is_range(selection)) {
        const OdTable *part = od_table_part(arena, layout->table, &layout->order[top], rows,
                                            range.anchor.column, columns);
        if (range.anchor.row < 0)
            od_html_put_table(&(OdOutput){.text = html}, part, NULL, notation);
        else
            od_html_put_cells(&(OdOutput){.text = html}, part, notation);
    }
    put(clipboard, text, html);
}

void od_clipboard_put_table(GdkClipboard *clipboard, OdReport *report, const OdTableLayout *layout,
                            const OdPresentation *presentation) {
    const OdSelection all = {{-1, 0}, {layout->rows - 1, layout->columns - 1}};
    if (od_table_size(layout->table) > OD_MOST_CELLS_AT_ONCE) {
        put_large(clipboard, report, all, layout, presentation->notation);
        return;
    }
    g_autofree char *text = od_shown_table_text(layout, report, presentation);
    GString *html = g_string_new(NULL);

    od_write_html_table(&(OdOutput){.text = html}, report, layout->table, presentation);
    put(clipboard, text, html);
}
