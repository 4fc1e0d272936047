/* Styles are inline, as editors drop style sheets. Word processors and spreadsheets read only some
 * of them, so alignment and fills are attributes as well. */
#include "files/export/html-table.h"

#include "chart/table/table-layout.h"
#include "report/cell-text.h"
#include "report/text.h"

#include <math.h>

/* Tells Calc that a cell is text, and not a date or a formula. 1033 is American English. */
#define CALC_TEXT " sdnum=\"1033;1033;@\""
/* The same for Excel. */
#define EXCEL_TEXT ";mso-number-format:'\\@'"

/* Opacities of the ink. */
#define RULE 0.16
#define FAINT 0.6
#define HEADER 0.68

/* In letters. A text up to this long stays on one line. */
#define SHORT_TEXT 14

const OdCanvas od_html_canvas = {.dark = false};

void od_html_put_text(GString *out, const char *text) {
    g_autofree char *printable = od_printable(text);
    g_autofree char *escaped = g_markup_escape_text(printable, -1);
    g_string_append(out, escaped);
}

static int on_paper(double ink, double paper, double alpha) {
    return (int)lround(255 * (ink * alpha + paper * (1 - alpha)));
}

void od_html_put_colour(GString *out, OdColour colour) {
    const OdColour paper = od_canvas_paper(&od_html_canvas);
    const double alpha = CLAMP(colour.alpha, 0, 1);
    g_string_append_printf(out, "#%02x%02x%02x", on_paper(colour.red, paper.red, alpha),
                           on_paper(colour.green, paper.green, alpha),
                           on_paper(colour.blue, paper.blue, alpha));
}

/* Headings and prose start at the left, figures line up at the right, and letters are centred. */
static const char *alignment_of(const OdTable *table, int column) {
    if (column == 0 || od_table_column(table, column)->is_prose)
        return "left";
    const char *alignment = "center";
    for (int row = 0; row < od_table_height(table); row++) {
        const OdCell *cell = od_table_cell(table, row, column);
        if (od_cell_is_lettered(cell) && !cell->heading)
            return "center";
        if (od_cell_is_number(cell))
            alignment = "right";
    }
    return alignment;
}

/* Leaves the style attribute open. */
static void start_style(GString *out, const char *alignment, OdColour ink, bool bold) {
    g_string_append_printf(
        out, " align=\"%s\" style=\"padding:4px 8px;text-align:%s;font-weight:%s;color:", alignment,
        alignment, bold ? "bold" : "normal");
    od_html_put_colour(out, ink);
}

static void put_rule(GString *out, const char *side) {
    /* At two pixels it wins over the white edges of shaded cells. */
    g_string_append_printf(out, ";border-%s:2px solid ", side);
    od_html_put_colour(out, od_canvas_ink(&od_html_canvas, RULE));
}

static void put_header(GString *out, const OdColumn *header, const char *alignment) {
    const bool is_deep = header->role || header->marked;
    g_string_append(out, "<th scope=\"col\"" CALC_TEXT);
    start_style(out, alignment,
                od_canvas_colour(&od_html_canvas, header->role, is_deep ? 1 : HEADER), true);
    if (header->marked)
        g_string_append(out, ";border-bottom:3px solid");
    else
        put_rule(out, "bottom");
    g_string_append(out, ";font-size:.86em" EXCEL_TEXT "\">");
    od_html_put_text(out, header->label);
    g_string_append(out, "</th>");
}

/* Calc takes only its built-in formats from HTML, and these have no decimals or two. */
static const char *calc_format(const OdCell *cell) {
    if (od_cell_is_chance(cell))
        return "0.00%";
    return cell->places == 1 || cell->places == 2 ? "0.00" : "General";
}

/* Gives Calc the number with all its digits. */
static void put_value(GString *out, const OdCell *cell) {
    g_autofree char *value = od_cell_data(cell, '.');
    g_string_append_printf(out, " sdval=\"%s\" sdnum=\"1033;1033;%s\"", value, calc_format(cell));
}

static OdColour ink_of(const OdCell *cell) {
    if (od_cell_is_number(cell) && !cell->heading && !cell->marked && cell->number.value == 0)
        return od_canvas_ink(&od_html_canvas, FAINT);
    return od_canvas_colour(&od_html_canvas, cell->shade > 0 ? OD_ROLE_NONE : cell->role, 1);
}

static bool has_letters(const OdTable *table) {
    for (int i = 0; i < od_table_size(table); i++) {
        const OdCell *cell = od_table_at(table, i);
        if (od_cell_is_lettered(cell) && !cell->heading)
            return true;
    }
    return false;
}

/* Calc would show a fraction or odds that it got as a number as a percentage or a decimal. */
static bool can_be_number(const OdTable *table, int row, int column, OdNotation notation) {
    const OdCell *cell = od_table_cell(table, row, column);
    if (!od_cell_is_number(cell) || cell->text || cell->shown || (column == 0 && table->row_labels))
        return false;
    if (notation == OD_NOTATION_PERCENT)
        return true;
    g_autofree char *shown = od_cell_show(cell, notation);
    g_autofree char *usual = od_cell_show(cell, OD_NOTATION_PERCENT);
    return g_str_equal(shown, usual);
}

/* The start tag, after its name. */
static void put_cell_look(GString *out, const OdTable *table, int row, int column,
                          const char *alignment, bool is_number) {
    const OdCell *cell = od_table_cell(table, row, column);
    const OdColour fill = od_canvas_shade(&od_html_canvas, cell->role, cell->shade);
    if (is_number)
        put_value(out, cell);
    else
        g_string_append(out, CALC_TEXT);
    if (cell->shade > 0) {
        g_string_append(out, " bgcolor=\"");
        od_html_put_colour(out, fill);
        g_string_append_c(out, '"');
    }

    start_style(out, alignment, ink_of(cell), cell->marked || od_cell_weight(cell) == OD_TEXT_BOLD);
    if (cell->shade > 0) {
        g_string_append(out, ";border:1px solid #fff;background-color:");
        od_html_put_colour(out, fill);
    }
    if (row > 0 && row == table->rule_above)
        put_rule(out, "top");
    if (cell->marked)
        g_string_append(out, cell->heading ? ";border-left:3px solid"
                                           : ";outline:2px solid;outline-offset:-2px");
    if (od_cell_is_number(cell) ||
        g_utf8_strlen(cell->shown ? cell->shown : cell->text, -1) <= SHORT_TEXT)
        g_string_append(out, ";white-space:nowrap");
    g_string_append(out, is_number ? "\">" : EXCEL_TEXT "\">");
}

static void put_cell(GString *out, const OdTable *table, int row, int column, const char *alignment,
                     OdNotation notation, bool all_text) {
    const OdCell *cell = od_table_cell(table, row, column);
    const bool names_row = column == 0 && cell->heading;
    g_autofree char *text = od_table_show(table, row, column, notation);

    g_string_append(out, names_row ? "<th scope=\"row\"" : "<td");
    put_cell_look(out, table, row, column, alignment,
                  !all_text && can_be_number(table, row, column, notation));
    if (od_cell_is_lettered(cell) && !cell->heading) {
        g_string_append(out, "<b>");
        od_html_put_text(out, cell->text);
        g_string_append(out, "</b><br><small>");
        od_html_put_text(out, text);
        g_string_append(out, "</small>");
    } else {
        od_html_put_text(out, text);
    }
    g_string_append(out, names_row ? "</th>" : "</td>");
}

static void put_head(GString *out, const OdTable *table, const char *caption) {
    g_string_append(out, "<thead>");
    /* A row, as Calc would run a <caption> into the first heading. */
    if (caption)
        g_string_append_printf(out,
                               "<tr><td colspan=\"%d\"" CALC_TEXT
                               " style=\"padding:4px 8px;color:#000\">%s</td></tr>\n",
                               od_table_width(table), caption);
    g_string_append(out, "<tr>");
    for (int column = 0; column < od_table_width(table); column++)
        put_header(out, od_table_column(table, column), alignment_of(table, column));
    g_string_append(out, "</tr></thead>\n");
}

static void put_table(OdOutput *output, const OdTable *table, bool headed, const char *caption,
                      OdNotation notation) {
    GString *out = output->text;
    const int columns = od_table_width(table);
    /* Lettered cells can only be text, and Calc would write numbers beside them another way. */
    const bool all_text = has_letters(table);
    g_autofree const char **alignments = g_new(const char *, columns);

    g_string_append(out, "<table style=\"border-collapse:collapse;background-color:#fff;"
                         "font-variant-numeric:tabular-nums\">\n");
    if (headed)
        put_head(out, table, caption);
    for (int column = 0; column < columns; column++)
        alignments[column] = alignment_of(table, column);
    g_string_append(out, "<tbody>\n");
    for (int row = 0; row < od_table_height(table); row++) {
        if (!od_output_next_row(output, row, od_table_height(table)))
            return;
        g_string_append(out, "<tr>");
        for (int column = 0; column < columns; column++)
            put_cell(out, table, row, column, alignments[column], notation, all_text);
        g_string_append(out, "</tr>\n");
    }
    g_string_append(out, "</tbody>\n</table>\n");
}

void od_html_put_table(OdOutput *output, const OdTable *table, const char *caption,
                       OdNotation notation) {
    put_table(output, table, true, caption, notation);
}

void od_html_put_cells(OdOutput *output, const OdTable *table, OdNotation notation) {
    put_table(output, table, false, NULL, notation);
}
