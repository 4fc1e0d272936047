#include "files/export/html-page.h"

#include "files/export/html-table.h"
#include "files/export/write-picture.h"
#include "report/text.h"

#include <string.h>

void od_html_put_element(GString *out, const char *tag, const char *attributes, const char *text) {
    if (!text || !*text)
        return;
    g_string_append_printf(out, "<%s%s%s>", tag, *attributes ? " " : "", attributes);
    od_html_put_text(out, text);
    g_string_append_printf(out, "</%s>\n", tag);
}

/* The language of the translation in use, which its header names. The caller frees it. */
static char *language_tag(void) {
    static const char field[] = "\nLanguage: ";
    const char *const header_id = "";
    const char *line = strstr(od_translate(NULL, header_id), field);
    if (!line)
        return g_strdup("en");
    line += strlen(field);
    return g_strdelimit(g_strndup(line, strcspn(line, "@\n")), "_", '-');
}

void od_html_put_head(GString *out, const char *title, const char *style_sheet) {
    g_autofree char *language = language_tag();
    g_string_append_printf(out, "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n", language);
    g_string_append(out,
                    "<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n");
    od_html_put_element(out, "title", "", title);
    g_string_append_printf(out, "<style>\n%s</style>\n</head>\n", style_sheet);
}

static void put_chart(GString *out, const OdChart *chart, OdNotation notation) {
    g_autofree char *svg = od_chart_svg(chart, notation);
    od_html_put_element(out, "h2", "", chart->title);
    od_html_put_element(out, "p", "class=\"caption\"", od_chart_caption(chart));
    g_string_append(out, "<div class=\"scroll\" role=\"img\" aria-label=\"");
    od_html_put_text(out, chart->title);
    g_string_append_printf(out, "\">\n%s</div>\n", svg);
}

static void put_table(OdOutput *output, const OdTable *table, OdNotation notation) {
    GString *out = output->text;
    od_html_put_element(out, "h2", "", table->title);
    od_html_put_element(out, "p", "class=\"caption\"", table->caption);
    g_string_append(out, "<div class=\"scroll\">\n");
    od_html_put_table(output, table, NULL, notation);
    g_string_append(out, "</div>\n");
}

void od_html_put_block(OdOutput *output, const OdBlock *block, OdNotation notation) {
    GString *out = output->text;
    if (block->note) {
        g_autofree char *note = od_wrappable(od_block_note(block, notation));
        od_html_put_element(out, "p", "", note);
        return;
    }
    g_string_append(out, "<section>\n");
    if (block->chart)
        put_chart(out, block->chart, notation);
    else
        put_table(output, block->table, notation);
    g_string_append(out, "</section>\n");
}
