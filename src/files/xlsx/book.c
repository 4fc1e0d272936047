#include "files/xlsx/book.h"

#include "chart/canvas.h"
#include "report/text.h"

#include <math.h>
#include <string.h>

/* Shades are rounded to so many steps, since a workbook holds a limited number of formats. */
enum { SHADES = 20 };

enum { LABEL_WIDTH = 24, CELL_WIDTH = 12, TITLE_HEIGHT = 28, LAST_SIZED_COLUMN = 2047 };
enum { PAPER = 0xffffff, LINE = 0xd5d4da, BAND = 0xefeef2, ORANGE = 0xffdfb8, BLUE = 0xcfe4fb };

static const char *const number_formats[] = {
    [OD_UNIT_TEXT] = "General",
    [OD_UNIT_AMOUNT] = "#,##0.000",
    [OD_UNIT_GAIN] = "+#,##0.000;-#,##0.000;0",
    [OD_UNIT_CHANCE] = "[=0]0%;[<0.00005]\"<0.01%\";0.00%",
    [OD_UNIT_CHANCE_GAIN] = "+0.00%;-0.00%;0%",
};

void od_book_check(OdBook *book, lxw_error status) {
    if (book->failure == LXW_NO_ERROR)
        book->failure = status;
}

static lxw_color_t on_paper(OdRole role, double depth) {
    const OdColour colour = od_canvas_colour(&(OdCanvas){0}, role, 1);
    const double parts[] = {colour.red, colour.green, colour.blue};
    lxw_color_t mixed = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        mixed = mixed << 8 | (lxw_color_t)lround(255 * (1 - depth * (1 - parts[i])));
    return mixed;
}

lxw_color_t od_book_colour(OdRole role) {
    return on_paper(role, 1);
}

static lxw_color_t fill_of(OdLook look, int shade) {
    if (look.kind == OD_LOOK_TYPED)
        return ORANGE;
    if (look.kind == OD_LOOK_CHOSEN)
        return BLUE;
    if (shade > 0)
        return on_paper(look.role, 0.5 * shade / SHADES);
    return look.kind == OD_LOOK_HEADER ? BAND : PAPER;
}

static void style_boxed(lxw_format *format, OdLook look, int shade) {
    format_set_bg_color(format, fill_of(look, shade));
    format_set_border(format, LXW_BORDER_THIN);
    format_set_border_color(format, LINE);
    if (look.joins_above)
        format_set_top(format, LXW_BORDER_NONE);
    if (look.joins_below)
        format_set_bottom(format, LXW_BORDER_NONE);
    format_set_align(format, look.left ? LXW_ALIGN_LEFT : LXW_ALIGN_CENTER);
    if (look.kind == OD_LOOK_HEADER || look.wraps)
        format_set_text_wrap(format);
}

static lxw_format *new_format(OdBook *book, OdLook look, int shade) {
    static const double sizes[] = {
        [OD_LOOK_FIGURE] = 22, [OD_LOOK_TITLE] = 18, [OD_LOOK_SECTION] = 12, [OD_LOOK_NOTE] = 10};
    const bool is_prose = look.kind >= OD_LOOK_TITLE;
    const bool is_large = sizes[look.kind] > sizes[OD_LOOK_NOTE];
    lxw_format *format = workbook_add_format(book->workbook);

    format_set_align(format, LXW_ALIGN_VERTICAL_CENTER);
    if (look.unit != OD_UNIT_TEXT)
        format_set_num_format(format, number_formats[look.unit]);
    if (sizes[look.kind] > 0)
        format_set_font_size(format, sizes[look.kind]);
    if (look.strong || look.kind == OD_LOOK_HEADER || is_large)
        format_set_bold(format);
    /* On a deep fill only the ink stays readable. */
    const OdRole ink = shade > SHADES / 4 ? OD_ROLE_NONE : look.role;
    format_set_font_color(format, od_book_colour(look.kind == OD_LOOK_NOTE ? OD_ROLE_TIE : ink));
    if (!is_prose)
        style_boxed(format, look, shade);
    return format;
}

_Static_assert(OD_LOOK_NOTE < 16 && OD_UNIT_CHANCE_GAIN < 16 && OD_ROLES <= 16 && SHADES < 256,
               "each part of a look must fit its bits of the code below");

static lxw_format *book_format(OdBook *book, OdLook look) {
    const int shade = (int)ceilf(CLAMP(look.shade, 0, 1) * SHADES);
    const guint code = look.kind | look.unit << 4 | look.role << 8 | shade << 12 |
                       look.strong << 20 | look.left << 21 | look.joins_above << 22 |
                       look.joins_below << 23 | look.wraps << 24;
    lxw_format *format = g_hash_table_lookup(book->formats, GUINT_TO_POINTER(code));
    if (!format) {
        format = new_format(book, look, shade);
        g_hash_table_insert(book->formats, GUINT_TO_POINTER(code), format);
    }
    return format;
}

void od_book_add_sheet(OdBook *book, const char *name, const char *title, const char *caption) {
    lxw_worksheet *sheet = workbook_add_worksheet(book->workbook, name);
    /* A worksheet that is written row by row needs a temporary file, which may be refused. */
    if (!sheet) {
        od_book_check(book, LXW_ERROR_CREATING_TMPFILE);
        return;
    }
    book->sheet = sheet;
    worksheet_gridlines(sheet, LXW_HIDE_ALL_GRIDLINES);
    worksheet_set_landscape(sheet);
    worksheet_fit_to_pages(sheet, 1, 0);
    worksheet_set_column(sheet, 0, 0, LABEL_WIDTH, NULL);
    worksheet_set_column(sheet, 1, LAST_SIZED_COLUMN, CELL_WIDTH, NULL);
    worksheet_set_row(sheet, 0, TITLE_HEIGHT, NULL);
    od_book_text(book, OD_AT('A', 1), OD_LOOK(OD_LOOK_TITLE), book->title ? book->title : title);
    od_book_text(book, OD_AT('A', 2), OD_LOOK(OD_LOOK_NOTE), caption);
}

static bool suits_xml(gunichar letter) {
    return letter < ' ' ? letter == '\t' || letter == '\n' : letter != 0xfffe && letter != 0xffff;
}

/* In a cell "_x0041_" spells "A", unless its first underscore is spelt that way too. That is also
 * how a cell holds what XML cannot. */
static char *literal(const char *text) {
    g_autofree char *letters = g_utf8_make_valid(text, -1);
    GString *escaped = g_string_new(NULL);
    const bool has_escapes =
        strstr(letters, "_x") && g_regex_match_simple("_x[[:xdigit:]]{4}", letters, 0, 0);

    for (const char *at = letters; *at; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        if (!suits_xml(letter) || (has_escapes && g_str_has_prefix(at, "_x")))
            g_string_append_printf(escaped, "_x%04X_", letter);
        else
            g_string_append_unichar(escaped, letter);
    }
    return g_string_free(escaped, FALSE);
}

const char *od_book_label(OdBook *book, const char *text) {
    enum { REPLACEMENT = 0xfffd };
    g_autofree char *letters = od_printable(text);
    GString *label = g_string_new(NULL);

    for (const char *at = letters; *at; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        g_string_append_unichar(label, suits_xml(letter) ? letter : REPLACEMENT);
    }
    return od_keep(book->arena, g_string_free(label, FALSE));
}

void od_book_text(OdBook *book, OdAt at, OdLook look, const char *text) {
    g_autofree char *escaped = literal(text);
    look.unit = OD_UNIT_TEXT;
    od_book_check(book, worksheet_write_string(book->sheet, at.row, at.column, escaped,
                                               book_format(book, look)));
}

void od_book_headers(OdBook *book, OdAt at, const char *const *labels) {
    for (; *labels; labels++, at.column++)
        od_book_text(book, at, OD_LOOK(OD_LOOK_HEADER, .left = at.column == 0), *labels);
}

void od_book_merge(OdBook *book, OdAt first, OdAt last, OdLook look) {
    od_book_check(book, worksheet_merge_range(book->sheet, first.row, first.column, last.row,
                                              last.column, "", book_format(book, look)));
}

void od_book_number(OdBook *book, OdAt at, OdLook look, double value) {
    if (isfinite(value))
        od_book_check(book, worksheet_write_number(book->sheet, at.row, at.column, value,
                                                   book_format(book, look)));
    else
        od_book_text(book, at, look, _("out of range"));
}

/* A number's own double is truncated, and would show 0.65 as 0.6499999999999999. */
static double nearest(OdNumber number) {
    return number.exact && isfinite(number.value) ? od_nearest_double(number.exact) : number.value;
}

void od_book_cell(OdBook *book, OdAt at, OdLook look, const OdCell *cell) {
    if (od_cell_is_number(cell))
        od_book_number(book, at, look, nearest(cell->number));
    else
        od_book_text(book, at, look, cell->text);
}

G_GNUC_PRINTF(5, 0)
static void write_formula(OdBook *book, OdAt at, OdLook look, OdNumber cached, const char *formula,
                          va_list arguments) {
    g_autofree char *text = g_strdup_vprintf(formula, arguments);
    if (isfinite(cached.value))
        od_book_check(book, worksheet_write_formula_num(book->sheet, at.row, at.column, text,
                                                        book_format(book, look), nearest(cached)));
    else
        od_book_number(book, at, look, cached.value);
}

void od_book_formula(OdBook *book, OdAt at, OdLook look, OdNumber cached, const char *formula,
                     ...) {
    va_list arguments;
    va_start(arguments, formula);
    write_formula(book, at, look, cached, formula, arguments);
    va_end(arguments);
}

void od_book_text_formula(OdBook *book, OdAt at, OdLook look, const char *cached,
                          const char *formula, ...) {
    va_list arguments;
    va_start(arguments, formula);
    g_autofree char *text = g_strdup_vprintf(formula, arguments);
    va_end(arguments);

    g_autofree char *escaped = literal(cached);
    od_book_check(book, worksheet_write_formula_str(book->sheet, at.row, at.column, text,
                                                    book_format(book, look), escaped));
}

/* A spreadsheet does not tell names apart by their letter case. */
static char *name_of(const char *key) {
    return g_strdelimit(g_utf8_strdown(key, -1), ".", '_');
}

bool od_book_has_name(const OdBook *book, const char *key) {
    g_autofree char *name = name_of(key);
    return g_hash_table_contains(book->names, name);
}

/* A user's cell may be called d2 or r, which a spreadsheet refuses as a name. */
static bool reads_as_a_place(const char *key) {
    return strlen(key) <= strlen("R1048576C16384") && !strpbrk(key, "._") &&
           g_regex_match_simple("^([a-z]{1,3}\\d+|(r\\d*)?(c\\d*)?|true|false)$", key,
                                G_REGEX_CASELESS, 0);
}

void od_book_name(OdBook *book, OdAt at, const char *key) {
    if (od_book_has_name(book, key) || reads_as_a_place(key))
        return;

    char cell[LXW_MAX_CELL_NAME_LENGTH];
    lxw_rowcol_to_cell_abs(cell, at.row, at.column, true, true);
    g_hash_table_insert(book->names, name_of(key),
                        g_strdup_printf("='%s'!%s", book->sheet->name, cell));

    if (g_str_has_prefix(key, "v.1.") || g_str_has_prefix(key, "h.1."))
        od_book_name(book, at, od_printf(book->arena, "%c.%s", key[0], key + strlen("v.1.")));
}

static int last_first(gconstpointer a, gconstpointer b) {
    return g_ascii_strcasecmp(b, a);
}

/* libxlsxwriter keeps names in a sorted list, which it walks from the start for each new one. */
void od_book_define_names(OdBook *book) {
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(book->names), last_first);
    for (const GList *name = names; name; name = name->next)
        od_book_check(book, workbook_define_name(book->workbook, name->data,
                                                 g_hash_table_lookup(book->names, name->data)));
}

void od_book_result(OdBook *book, OdAt at, OdLook look, const char *key, const char *formula, ...) {
    const OdCell *cell = g_hash_table_lookup(book->results, key);
    va_list arguments;

    look.unit = cell->unit;
    va_start(arguments, formula);
    write_formula(book, at, look, cell->number, formula, arguments);
    va_end(arguments);
    od_book_name(book, at, key);
}
