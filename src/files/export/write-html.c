/* HTML: a page that needs nothing else, or a bare table to paste. */
#include "files/export/export.h"

#include "files/export/card-tables.h"
#include "files/export/html-page.h"
#include "files/export/html-table.h"
#include "report/cell-text.h"
#include "report/text.h"

#include <math.h>
#include <string.h>

static const char style_sheet[] =
    "body{margin:0 auto;padding:24px 16px;max-width:54rem;background:#fff;color:#24262b;\n"
    " font:16px/1.45 system-ui,sans-serif;overflow-wrap:break-word;\n"
    " -webkit-print-color-adjust:exact;print-color-adjust:exact}\n"
    "h1{margin:0;font-size:1.75rem;line-height:1.2}\n"
    "h2{margin:0 0 4px;font-size:1.1rem;break-after:avoid}\n"
    "section{margin:28px 0;break-inside:avoid}\n"
    ".words,.caption{margin:4px 0 8px;color:#5c5e62}\n"
    ".caption{font-size:.875rem;break-after:avoid}\n"
    ".figures{display:flex;flex-wrap:wrap;justify-content:space-between;gap:8px 24px;\n"
    " margin:20px 0 8px}\n"
    ".figures dd{margin:0;font-size:2rem;font-weight:bold;line-height:1.2}\n"
    ".figures div+div:last-child{text-align:right}\n"
    ".bar{display:flex;gap:2px;border-radius:7px;overflow:hidden;color:#fff;\n"
    " font:bold .8rem/28px system-ui,sans-serif}\n"
    /* A word that does not fit wraps to a line that is hidden. */
    ".bar div{display:flex;flex-wrap:wrap;justify-content:center;column-gap:.5em;\n"
    " height:28px;min-width:0;overflow:hidden;white-space:nowrap}\n"
    ".bar div::before{content:'';height:28px;margin-right:-.5em}\n"
    ".scroll{overflow-x:auto}\n"
    "table{min-width:min(100%,38rem);font-size:.9rem;line-height:1.3}\n"
    "tr{break-inside:avoid}\n"
    "svg{display:block;max-width:100%;min-width:28rem;height:auto}\n"
    "@media (max-width:40rem){table{font-size:.8rem}td,th{padding:3px 4px!important}}\n"
    "@media print{body{max-width:none;padding:0;font-size:11pt}.scroll{overflow:visible}\n"
    " table{font-size:9pt}td,th{padding:2px 4px!important}}\n";

static void put_figures(GString *out, const OdHeadline *headline, OdNotation notation) {
    g_string_append(out, "<dl class=\"figures\">\n");
    for (int i = 0; i < headline->figures; i++) {
        const OdResult *figure = &headline->figure[i];
        g_autofree char *value = od_cell_show(figure->cell, notation);
        g_string_append(out, "<div>");
        od_html_put_element(out, "dt", "", figure->label);
        g_string_append(out, "<dd style=\"color:");
        od_html_put_colour(out, od_canvas_colour(&od_html_canvas, figure->cell->role, 1));
        g_string_append(out, "\">");
        od_html_put_text(out, value);
        g_string_append(out, "</dd></div>\n");
    }
    g_string_append(out, "</dl>\n");
}

static void put_bar(GString *out, const OdHeadline *headline, OdNotation notation) {
    g_string_append(out, "<div class=\"bar\">\n");
    for (int i = 0; i < headline->segments; i++) {
        const OdResult *segment = &headline->segment[i];
        const long thousandths = lround(1000 * segment->cell->number.value);
        g_autofree char *value = od_cell_show(segment->cell, notation);
        g_autofree char *both = g_strdup_printf("%s %s", segment->label, value);
        if (thousandths <= 0)
            continue;
        g_string_append(out, "<div title=\"");
        od_html_put_text(out, both);
        g_string_append_printf(out, "\" style=\"flex:%ld;background:", thousandths);
        od_html_put_colour(out, od_canvas_colour(&od_html_canvas, segment->cell->role, 1));
        g_string_append(out, "\">");
        od_html_put_element(out, "span", "", segment->label);
        od_html_put_element(out, "span", "", value);
        g_string_append(out, "</div>\n");
    }
    g_string_append(out, "</div>\n");
}

void od_write_html_page(OdOutput *output, const OdReport *report, const OdBlock *only,
                        const OdPresentation *presentation) {
    GString *out = output->text;
    const char *title = od_presentation_title(presentation, report);
    g_autoptr(GPtrArray) blocks = od_cards_to_write(report, only, presentation);

    od_html_put_head(out, title, style_sheet);
    g_string_append(out, "<body>\n<header>\n");
    od_html_put_element(out, "h1", "", title);
    od_html_put_element(out, "p", "class=\"words\"", report->setup_words);
    if (report->headline.figures)
        put_figures(out, &report->headline, presentation->notation);
    if (report->headline.segments)
        put_bar(out, &report->headline, presentation->notation);
    if (only)
        od_html_put_element(out, "p", "", od_presentation_reason(presentation, report));
    g_string_append(out, "</header>\n<main>\n");
    for (guint i = 0; i < blocks->len; i++)
        od_html_put_block(output, g_ptr_array_index(blocks, i), presentation->notation);
    g_string_append(out, "</main>\n</body>\n</html>\n");
}

static void add_caption_line(GString *caption, const char *tag, const char *text) {
    if (caption->len && text && *text)
        g_string_append(caption, "<br>");
    od_html_put_element(caption, tag, "", text);
}

/* A fragment cannot name its encoding, so all but ASCII is written as references. */
static bool pass_on_as_ascii(const char *html, size_t length, void *data, GError **error) {
    OdOutput *output = data;
    for (const char *at = html; at < html + length; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        if (letter < 0x80)
            g_string_append_c(output->text, *at);
        else
            g_string_append_printf(output->text, "&#%u;", letter);
    }
    /* With no count of rows, the job's progress stays as it is. */
    od_output_next_row(output, 0, 0);
    if (output->error)
        g_propagate_error(error, g_error_copy(output->error));
    return !output->error;
}

void od_write_html_table(OdOutput *output, const OdReport *report, const OdTable *table,
                         const OdPresentation *presentation) {
    g_autoptr(GString) caption = g_string_new(NULL);
    g_autoptr(GString) html = g_string_new(NULL);

    if (table->title) {
        g_autofree char *answer = od_presentation_answer(presentation, report);
        const bool has_own_title = presentation->title && *presentation->title;
        add_caption_line(caption, "b", has_own_title ? presentation->title : table->title);
        add_caption_line(caption, "span", report->setup_words);
        add_caption_line(caption, "span", answer);
        add_caption_line(caption, "span", od_presentation_reason(presentation, report));
        add_caption_line(caption, "small", table->caption);
    }
    OdOutput unicode = {
        .text = html, .drain = pass_on_as_ascii, .data = output, .job = output->job};
    od_html_put_table(&unicode, table, caption->len ? caption->str : NULL, presentation->notation);
    od_output_finish(&unicode, NULL);
}
