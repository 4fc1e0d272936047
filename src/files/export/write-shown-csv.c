/* CSV for people: the cards as they are on screen, with numbers as plain decimals. */
#include "files/export/export.h"

#include "files/export/card-tables.h"
#include "files/export/csv-fields.h"
#include "report/cell-text.h"
#include "report/text.h"

#include <string.h>

/* It has no width, and a spreadsheet takes whatever starts with it for text. An apostrophe would
 * show, and a space does not keep 1/3 from becoming a date. */
#define WORD_JOINER "\u2060"

static bool is_direction_mark(gunichar letter) {
    return letter == 0x061c || letter == 0x200e || letter == 0x200f ||
           (letter >= 0x202a && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);
}

static char *without_direction_marks(const char *text) {
    GString *plain = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text))
        if (!is_direction_mark(g_utf8_get_char(text)))
            g_string_append_unichar(plain, g_utf8_get_char(text));
    return g_string_free(plain, FALSE);
}

/* Whether the text is digits, perhaps with a minus and one of the decimal `marks`: -2.5, not 007.
 */
static bool is_decimal(const char *text, const char *marks) {
    static const char digits[] = "0123456789";
    text += *text == '-';
    const size_t whole = strspn(text, digits);
    if (whole == 0 || (whole > 1 && *text == '0'))
        return false;
    text += whole;
    if (*text && strchr(marks, *text) && g_ascii_isdigit(text[1]))
        text += 1 + strspn(text + 1, digits);
    return !*text;
}

/* Whether a spreadsheet might make a formula, a date or a number of it: +1 die, 1/3, 4+, 1e3. */
static bool invites_a_guess(const char *text) {
    while (*text && g_unichar_isspace(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    if (*text && strchr("=+-@", *text))
        return true;

    bool has_digit = false;
    for (; *text; text = g_utf8_next_char(text)) {
        if (g_unichar_isalpha(g_utf8_get_char(text)) && g_ascii_tolower(*text) != 'e')
            return false;
        has_digit = has_digit || g_ascii_isdigit(*text);
    }
    return has_digit;
}

static void put_text(const OdCsv *csv, const char *text, bool first) {
    g_autofree char *plain = without_direction_marks(text);
    const bool guard = invites_a_guess(plain) && !is_decimal(plain, "");
    g_autofree char *field = g_strconcat(guard ? WORD_JOINER : "", plain, NULL);
    od_csv_put(csv, field, first);
}

/* A heading that stands for a number is one in the file too, if it is shown as a decimal. */
static void put_heading(const OdCsv *csv, const char *text, bool is_number, bool first) {
    if (is_number && is_decimal(text, ".,")) {
        g_autofree char *number = g_strdup(text);
        od_csv_put(csv, g_strdelimit(number, ".,", csv->mark), first);
    } else {
        put_text(csv, text, first);
    }
}

static void put_number(const OdCsv *csv, const OdCell *cell, bool first) {
    g_autofree char *data = od_cell_data(cell, csv->mark);
    od_csv_put(csv, data, first);
}

static void put_cell(const OdCsv *csv, const OdTable *table, int row, int column) {
    const OdCell *cell = od_table_cell(table, row, column);
    const bool has_words =
        cell->shown || (cell->heading && cell->text) || (column == 0 && table->row_labels);
    if (od_cell_is_number(cell) && !has_words) {
        put_number(csv, cell, column == 0);
        return;
    }
    g_autofree char *text = od_table_show(table, row, column, OD_NOTATION_PERCENT);
    put_heading(csv, text, od_cell_is_number(cell), column == 0);
}

/* A row of one field; nothing if there is no text. */
static void put_line(const OdCsv *csv, const char *text) {
    if (!text || !*text)
        return;
    put_text(csv, text, true);
    od_csv_end_row(csv);
}

static void put_table(const OdCsv *csv, const OdTable *table) {
    od_csv_end_row(csv);
    put_line(csv, table->title);
    put_line(csv, table->caption);
    for (int column = 0; column < od_table_width(table); column++) {
        const OdColumn *header = od_table_column(table, column);
        put_heading(csv, header->label, header->numeric_id, column == 0);
    }
    od_csv_end_row(csv);
    for (int row = 0; row < od_table_height(table); row++) {
        if (!od_output_next_row(csv->output, row, od_table_height(table)))
            return;
        for (int column = 0; column < od_table_width(table); column++)
            put_cell(csv, table, row, column);
        od_csv_end_row(csv);
    }
}

/* The answer in words, and then its figures as numbers to calculate with. */
static void put_headline(const OdCsv *csv, const OdReport *report,
                         const OdPresentation *presentation) {
    g_autofree char *answer = od_presentation_answer(presentation, report);
    put_line(csv, answer);
    if (report->headline.figures)
        od_csv_end_row(csv);
    for (int i = 0; i < report->headline.figures; i++) {
        const OdResult *figure = &report->headline.figure[i];
        put_text(csv, figure->label, true);
        if (od_cell_is_number(figure->cell))
            put_number(csv, figure->cell, false);
        else
            put_text(csv, figure->cell->text, false);
        od_csv_end_row(csv);
    }
}

void od_write_shown_csv(OdOutput *output, const OdReport *report, const OdBlock *only,
                        const OdPresentation *presentation, bool decimal_comma) {
    const OdCsv csv = od_csv_start(output, decimal_comma);
    g_autoptr(OdArena) arena = od_arena_new();
    g_autoptr(GPtrArray) blocks = od_cards_to_write(report, only, presentation);

    put_line(&csv, od_presentation_title(presentation, report));
    put_line(&csv, report->setup_words);
    put_headline(&csv, report, presentation);
    for (guint i = 0; i < blocks->len; i++) {
        const OdBlock *block = g_ptr_array_index(blocks, i);
        if (od_card_is_repeat(blocks, block))
            continue;
        if (block->note) {
            od_csv_end_row(&csv);
            put_line(&csv, od_block_note(block, presentation->notation));
        }
        for (const OdTable *const *table = od_card_tables(arena, block); *table; table++)
            put_table(&csv, *table);
    }
}
