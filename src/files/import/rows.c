#include "files/import/rows.h"

#include "files/decode.h"
#include "files/import/parts.h"
#include "files/import/workbook.h"
#include "report/error.h"
#include "report/text.h"

#include <string.h>

#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"

/* Excel's first line "sep=;" names the separator. It is then a title row like any other. */
static const char *separators_to_try(OdArena *arena, const char *text) {
    text += *text == '"';
    const char named = g_ascii_strncasecmp(text, "sep=", 4) == 0 ? text[4] : '\0';
    if (named == '\t' || (g_ascii_ispunct(named) && named != '"'))
        return od_printf(arena, "%c", named);
    return ",;\t";
}

static OdRows with_header(OdRows table, guint candidates, OdHeadings *headings) {
    for (guint i = 0; i < MIN(table.rows->len, candidates); i++) {
        const OdRow *row = &g_array_index(table.rows, OdRow, i);
        const int known = od_header_score(headings, row);
        if (known > table.score) {
            table.score = known;
            table.header = row;
        }
    }
    return table;
}

static int first_width(const OdRows *table) {
    return table->rows->len > 0 ? g_array_index(table->rows, OdRow, 0).cells : G_MAXINT;
}

/* Without a header the widest first row counts, so that no wrong separator's problem is told.
 * One that a problem cut short is the widest of all. */
static bool is_better(const OdRows *table, const OdRows *best) {
    return table->score > 1 || best->score > 1 ? table->score > best->score
                                               : first_width(table) > first_width(best);
}

static OdRows read_delimited(OdArena *arena, const char *text, OdHeadings *headings) {
    OdRows best = {0};
    for (const char *separator = separators_to_try(arena, text); *separator; separator++) {
        const OdRows table =
            with_header(od_rows_split(arena, text, *separator, headings->form->most_rows),
                        OD_MAX_TITLE_ROWS, headings);
        if (!best.rows || is_better(&table, &best))
            best = table;
    }
    return best;
}

/* What is inside a Markdown fence around the whole text, on the same lines as before. */
static const char *unfenced(OdArena *arena, const char *text) {
    const char *inside = g_str_has_prefix(text, "```") ? strchr(text, '\n') : NULL;
    const char *end = inside ? g_strrstr(inside, "\n```") : NULL;
    return end ? od_keep(arena, g_strndup(inside, end - inside)) : text;
}

static OdRows read_text(OdArena *arena, GBytes *contents, OdHeadings *headings,
                        OdFoundTable *found) {
    g_autoptr(GError) error = NULL;
    const char *encoding = NULL;
    found->is_text = true;
    const char *text =
        od_keep(arena, od_decode(contents, headings->choices->encoding, &encoding, &error));
    if (!text)
        return od_rows_refused(arena, error->message);

    const char *json = unfenced(arena, text);
    found->encoding = encoding;
    found->has_strays = strstr(text, REPLACEMENT_CHARACTER) != NULL;
    return od_is_json(json)
               ? with_header(od_json_rows(arena, json, headings, headings->form->most_rows), 1,
                             headings)
               : read_delimited(arena, text, headings);
}

static OdRows read_xml(OdArena *arena, GBytes *contents, OdHeadings *headings) {
    return with_header(od_battlescribe_rows(arena, contents, headings, headings->form->most_rows),
                       1, headings);
}

static bool is_same_name(const char *a, const char *b) {
    g_autofree char *one = g_utf8_casefold(a, -1);
    g_autofree char *other = g_utf8_casefold(b, -1);
    return g_str_equal(one, other);
}

static OdRows choose_worksheet(const OdWorkbook *book, OdHeadings *headings, OdFoundTable *found) {
    const char *wanted = headings->choices->worksheet;
    OdRows best = {0};

    for (guint i = 0; i < book->worksheets->len; i++) {
        const OdRows rows =
            with_header(g_array_index(book->worksheets, OdRows, i), OD_MAX_TITLE_ROWS, headings);
        if (!rows.rows->len && !rows.problem)
            continue;
        g_ptr_array_add(found->worksheets, (gpointer)rows.worksheet);
        if (rows.header && !wanted)
            g_ptr_array_add(found->rivals, (gpointer)rows.worksheet);
        if (wanted ? is_same_name(wanted, rows.worksheet) : !best.rows || rows.score > best.score)
            best = rows;
    }
    g_ptr_array_remove(found->rivals, (gpointer)best.worksheet);
    if (best.rows)
        return best;
    if (!found->worksheets->len)
        return od_rows_refused(book->arena, _("it is empty"));
    return od_rows_refused(
        book->arena, od_printf(book->arena, _("there is no worksheet “%s”; the workbook has %s"),
                               od_keep(book->arena, od_excerpt(wanted)),
                               od_quoted_list(book->arena, found->worksheets)));
}

static OdRows read_archive(OdArena *arena, GBytes *contents, OdHeadings *headings,
                           OdFoundTable *found) {
    g_autoptr(GError) error = NULL;
    OdArchive *archive = od_archive_open(arena, contents, &error);
    if (!archive)
        return od_rows_refused(arena, error->message);

    if (od_is_xlsx(archive) || od_is_ods(archive)) {
        OdWorkbook *book = od_workbook_new(arena, headings->form->most_rows);
        if (!(od_is_xlsx(archive) ? od_xlsx_read : od_ods_read)(book, archive, &error))
            return od_rows_refused(arena, error->message);
        if (book->room < 0)
            return od_rows_refused(
                arena, od_printf(arena, _("it unpacks to more than the limit of %d MiB"),
                                 OD_MAX_UNPACKED_MIB));
        return choose_worksheet(book, headings, found);
    }
    const char *path = od_archive_only_path(archive);
    g_autoptr(GBytes) only = path ? od_archive_take(archive, path, &error) : NULL;
    if (only && od_is_xml(only))
        return read_xml(arena, only, headings);
    return od_rows_refused(arena, error ? error->message
                                        : _("this archive is neither a workbook (.xlsx, .ods) nor "
                                            "a BattleScribe file; unpack it first"));
}

/* A title such as "<My army>" starts as XML does, but has no declaration and closes nothing. */
static bool is_xml_file(GBytes *contents) {
    gsize size;
    const char *data = g_bytes_get_data(contents, &size);
    return od_is_xml(contents) &&
           (g_strstr_len(data, (gssize)size, "<?xml") || g_strstr_len(data, (gssize)size, "</"));
}

OdFoundTable od_table_find(OdArena *arena, const OdListForm *form, const OdImportChoices *choices,
                           GBytes *contents) {
    OdHeadings headings = od_headings_new(arena, form, choices);
    OdFoundTable found = {.worksheets = od_arena_pointers(arena),
                          .rivals = od_arena_pointers(arena)};
    OdRows *rows = &found.rows;

    if (od_is_archive(contents))
        *rows = read_archive(arena, contents, &headings, &found);
    else if (is_xml_file(contents))
        *rows = read_xml(arena, contents, &headings);
    else
        *rows = read_text(arena, contents, &headings, &found);
    if (rows->header && !rows->problem &&
        &g_array_index(rows->rows, OdRow, rows->rows->len - 1) - rows->header > form->most_rows)
        rows->problem =
            od_printf(arena, _("there are more than the limit of %d rows"), form->most_rows);
    return found;
}
