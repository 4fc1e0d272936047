#include "ui/results/clipboard.h"

#include "files/export/export.h"
#include "files/export/html-table.h"

/* More would take long to write, and no editor would lay them out. They go as text alone. */
#define MOST_HTML_CELLS 20000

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

void od_clipboard_put_range(GdkClipboard *clipboard, OdSelection selection,
                            const OdTableLayout *layout, OdNotation notation) {
    const OdSelection range = od_selection_corners(selection);
    const int top = MAX(0, range.anchor.row), rows = range.cursor.row + 1 - top;
    const int columns = range.cursor.column + 1 - range.anchor.column;
    g_autoptr(OdArena) arena = od_arena_new();
    g_autofree char *text = od_selection_text(selection, layout, notation);
    GString *html = g_string_new(NULL);

    if (od_selection_is_range(selection) && rows * columns <= MOST_HTML_CELLS) {
        const OdTable *part = od_table_part(arena, layout->table, &layout->order[top], rows,
                                            range.anchor.column, columns);
        if (range.anchor.row < 0)
            od_html_put_table(html, part, NULL, notation);
        else
            od_html_put_cells(html, part, notation);
    }
    put(clipboard, text, html);
}

void od_clipboard_put_table(GdkClipboard *clipboard, const OdReport *report,
                            const OdTableLayout *layout, const OdPresentation *presentation) {
    const OdSelection all = {{-1, 0}, {layout->rows - 1, layout->columns - 1}};
    g_autofree char *text = od_selection_text(all, layout, presentation->notation);
    GString *html = g_string_new(NULL);

    if (layout->table->cells->len <= MOST_HTML_CELLS)
        od_write_html_table(html, report, layout->table, presentation);
    put(clipboard, text, html);
}
