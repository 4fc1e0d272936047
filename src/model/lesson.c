#include "model/lesson.h"

#include "report/cell-text.h"
#include "report/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    OdArena *arena;
    const OdSheet *const *sheets;
    GArray *lessons;
} Reader;

static GArray *array_in(OdArena *arena, guint element_size) {
    return od_arena_keep(arena, g_array_new(FALSE, TRUE, element_size),
                         (GDestroyNotify)g_array_unref);
}

static const char *attribute(const Reader *reader, const char **names, const char **values,
                             const char *name, const char *otherwise) {
    for (; *names; names++, values++)
        if (g_str_equal(*names, name))
            return od_keep(reader->arena, g_strdup(*values));
    return otherwise;
}

static OdLesson *last_lesson(const Reader *reader) {
    return reader->lessons->len
               ? &g_array_index(reader->lessons, OdLesson, reader->lessons->len - 1)
               : NULL;
}

static void on_element(GMarkupParseContext *context, const char *element, const char **names,
                       const char **values, gpointer data, GError **error) {
    const Reader *reader = data;
    const char *edits = attribute(reader, names, values, "set", "");

    if (g_str_equal(element, "lesson")) {
        const char *sheet = attribute(reader, names, values, "sheet", "");
        const OdLesson lesson = {.title = "",
                                 .sheet = od_sheet_find(reader->sheets, sheet, error),
                                 .edits = edits,
                                 .steps = array_in(reader->arena, sizeof(OdStep))};
        g_array_append_val(reader->lessons, lesson);
    } else if (g_str_equal(element, "step") && last_lesson(reader)) {
        const OdStep step = {.edits = edits,
                             .lit = attribute(reader, names, values, "light", ""),
                             .tab = attribute(reader, names, values, "tab", "sheet"),
                             .area = attribute(reader, names, values, "area", NULL) != NULL,
                             .text = "",
                             .answer = attribute(reader, names, values, "guess", NULL)};
        g_array_append_val(last_lesson(reader)->steps, step);
    }
}

/* Spaces are folded as xgettext folds them, so that the text finds its translation. */
static const char *translated(OdArena *arena, const char *text, gsize length) {
    GString *folded = g_string_new(NULL);
    for (gsize i = 0; i < length; i++)
        if (!g_ascii_isspace(text[i]) || (i > 0 && !g_ascii_isspace(text[i - 1])))
            g_string_append_c(folded, g_ascii_isspace(text[i]) ? ' ' : text[i]);
    const char *english = od_keep(arena, g_strstrip(g_string_free(folded, FALSE)));
    return *english ? gettext(english) : english;
}

static void on_text(GMarkupParseContext *context, const char *text, gsize length, gpointer data,
                    GError **error) {
    const Reader *reader = data;
    const char *element = g_markup_parse_context_get_element(context);
    OdLesson *lesson = last_lesson(reader);
    OdStep *step = lesson && lesson->steps->len
                       ? &g_array_index(lesson->steps, OdStep, lesson->steps->len - 1)
                       : NULL;

    if (lesson && g_strcmp0(element, "title") == 0)
        lesson->title = translated(reader->arena, text, length);
    else if (step && g_strcmp0(element, "say") == 0)
        step->text = translated(reader->arena, text, length);
    else if (step && g_strcmp0(element, "ask") == 0)
        step->question = translated(reader->arena, text, length);
}

const GArray *od_lessons_read(OdArena *arena, GBytes *xml, const OdSheet *const *sheets,
                              GError **error) {
    static const GMarkupParser parser = {.start_element = on_element, .text = on_text};
    Reader reader = {arena, sheets, array_in(arena, sizeof(OdLesson))};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, &reader, NULL);

    return g_markup_parse_context_parse(context, g_bytes_get_data(xml, NULL),
                                        (gssize)g_bytes_get_size(xml), error) &&
                   g_markup_parse_context_end_parse(context, error)
               ? reader.lessons
               : NULL;
}

OdSetup *od_lesson_setup(const OdLesson *lesson, const OdStep *step) {
    OdSetup *setup = od_setup_new(lesson->sheet);
    od_setup_apply(setup, lesson->edits);
    od_setup_apply(setup, step->edits);
    return setup;
}

/* Reads "3" or "1-6", and steps over the mark that follows. */
static void read_span(const char **at, int span[2]) {
    char *end;
    span[0] = span[1] = (int)strtol(*at, &end, 10);
    if (*end == '-')
        span[1] = (int)strtol(end + 1, &end, 10);
    *at = end + (*end != '\0');
}

/* Adds the cells of "table[rows,columns]", or with "=TEXT" those that show that text. */
static const OdTable *find_range(const OdReport *report, const char *name, GPtrArray *cells) {
    const char *at = name + strcspn(name, "[");
    g_autofree char *id = g_strndup(name, at - name);
    const OdTable *table = *at++ ? od_report_table(report, id) : NULL;
    int rows[2], columns[2];

    if (!table)
        return NULL;
    read_span(&at, rows);
    read_span(&at, columns);
    for (int row = MAX(rows[0], 0); row <= MIN(rows[1], od_table_height(table) - 1); row++) {
        for (int column = MAX(columns[0], 0); column <= MIN(columns[1], od_table_width(table) - 1);
             column++) {
            OdCell *cell = od_table_cell(table, row, column);
            g_autofree char *shown =
                cell->text ? g_strdup(cell->text) : od_cell_show(cell, OD_NOTATION_PERCENT);
            if (*at != '=' || g_str_equal(at + 1, shown))
                g_ptr_array_add(cells, cell);
        }
    }
    return table;
}

const OdCell *od_lesson_cell(const OdReport *report, const char *name) {
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    const OdResult *result = od_report_result(report, name);
    if (result)
        return result->cell;
    find_range(report, name, cells);
    return cells->len ? cells->pdata[0] : NULL;
}

char *od_lesson_fill(const char *text, const OdReport *report) {
    GString *filled = g_string_new(NULL);
    for (; *text; text++) {
        const char *end = *text == '{' ? strchr(text, '}') : NULL;
        if (!end) {
            g_string_append_c(filled, *text);
            continue;
        }
        const bool fraction = end[-1] == '/';
        g_autofree char *name = g_strndup(text + 1, end - text - 1 - fraction);
        const OdCell *cell = od_lesson_cell(report, name);
        g_autofree char *value =
            cell ? od_cell_show(cell, fraction ? OD_NOTATION_FRACTION : OD_NOTATION_PERCENT)
                 : g_strdup("?");
        g_string_append(filled, value);
        text = end;
    }
    return g_string_free(filled, FALSE);
}

const OdTable *od_lesson_light(const OdStep *step, const OdReport *report, GPtrArray *cells) {
    g_auto(GStrv) ranges = g_strsplit(step->lit, " ", -1);
    const OdTable *first = NULL;
    for (char **range = ranges; *range; range++) {
        const OdTable *table = find_range(report, *range, cells);
        first = first ? first : table;
    }
    return first;
}
