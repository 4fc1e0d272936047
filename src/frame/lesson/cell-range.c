#include "frame/lesson/cell-range.h"

#include "report/cell-text.h"
#include "report/error.h"
#include "report/text.h"

#include <string.h>

enum { MOST_DIGITS = 9 };

typedef struct {
    int first, last;
} Span;

static bool read_whole(const char **at, int *number) {
    char *end;
    const gint64 value = g_ascii_strtoll(*at, &end, 10);
    const bool read = end > *at && end - *at <= MOST_DIGITS;
    *number = read ? (int)value : 0;
    *at = end;
    return read;
}

/* Reads "3", "1-6" or "-2--1". */
static bool read_span(const char *at, Span *span) {
    if (!read_whole(&at, &span->first))
        return false;
    span->last = span->first;
    if (*at == '-') {
        at++;
        if (!read_whole(&at, &span->last))
            return false;
    }
    return *at == '\0' && span->first <= span->last;
}

static bool read_places(const char *text, int count, Span *span) {
    *span = (Span){.first = 0, .last = count - 1};
    return g_str_equal(text, "*") ||
           (read_span(text, span) && span->first >= 0 && span->first < count);
}

static bool heading_is_in(const OdCell *heading, Span values) {
    Span own;
    if (od_cell_is_number(heading))
        return heading->number.value >= values.first && heading->number.value <= values.last;
    return read_span(heading->text, &own) && own.first >= values.first && own.last <= values.last;
}

static bool read_rows(const OdTable *table, const char *text, Span *rows) {
    Span values;
    if (*text != '@')
        return read_places(text, od_table_height(table), rows);
    if (!read_span(text + 1, &values))
        return false;

    *rows = (Span){.first = G_MAXINT, .last = -1};
    for (int row = 0; row < od_table_height(table); row++) {
        if (heading_is_in(od_table_cell(table, row, 0), values)) {
            rows->first = MIN(rows->first, row);
            rows->last = row;
        }
    }
    return rows->last >= 0;
}

/* A number is a place, even where the columns' ids are numbers. */
static bool read_columns(const OdTable *table, const char *text, Span *columns) {
    if (*text == '*' || g_ascii_isdigit(*text))
        return read_places(text, od_table_width(table), columns);
    columns->first = columns->last = od_table_find_column(table, text);
    return columns->first >= 0;
}

/* `wanted` is NULL for every cell. */
static bool passes(const OdCell *cell, const char *wanted) {
    if (!wanted)
        return true;
    if (g_str_equal(wanted, "*"))
        return cell->marked || cell->strong;
    g_autofree char *shown =
        cell->text ? g_strdup(cell->text) : od_cell_show(cell, OD_NOTATION_PERCENT);
    return g_str_equal(shown, wanted);
}

static const OdTable *table_named(const OdReport *report, const char *id) {
    const OdTable *table = od_report_table(report, id);
    const OdChart *chart = od_report_chart(report, id);
    return !table && chart ? chart->table : table;
}

enum { TABLE, ROWS, COLUMNS, FILTER, PARTS };

/* Splits "grid[1-2,3]=V" at its brackets and its comma. NULL if it has another shape. */
static char **split_range(const char *range) {
    g_auto(GStrv) part = g_strsplit_set(range, "[,]", PARTS);
    if (g_strv_length(part) != PARTS || (*part[FILTER] && *part[FILTER] != '='))
        return NULL;
    g_autofree char *again =
        g_strdup_printf("%s[%s,%s]%s", part[TABLE], part[ROWS], part[COLUMNS], part[FILTER]);
    return g_str_equal(again, range) ? g_steal_pointer(&part) : NULL;
}

bool od_range_find(const OdReport *report, const char *range, GPtrArray *cells, GError **error) {
    const OdResult *result = od_report_result(report, range);
    if (result) {
        g_ptr_array_add(cells, (OdCell *)result->cell);
        return true;
    }

    g_autofree char *quoted = od_excerpt(range);
    g_auto(GStrv) part = split_range(range);
    if (!part)
        return od_refuse(error, _("this setup has no value “%s”"), quoted);
    const OdTable *table = table_named(report, part[TABLE]);
    Span rows, columns;
    if (!table)
        return od_refuse(error, _("“%s” names a table that this setup does not have"), quoted);
    if (!read_rows(table, part[ROWS], &rows))
        return od_refuse(error, _("“%s” names a row that its table does not have"), quoted);
    if (!read_columns(table, part[COLUMNS], &columns))
        return od_refuse(error, _("“%s” names a column that its table does not have"), quoted);

    const char *wanted = *part[FILTER] ? part[FILTER] + 1 : NULL;
    for (int row = rows.first; row <= MIN(rows.last, od_table_height(table) - 1); row++)
        for (int column = columns.first; column <= MIN(columns.last, od_table_width(table) - 1);
             column++)
            if (passes(od_table_cell(table, row, column), wanted))
                g_ptr_array_add(cells, od_table_cell(table, row, column));
    return true;
}

bool od_ranges_find(const OdReport *report, const char *ranges, GPtrArray *cells, GError **error) {
    g_auto(GStrv) words = g_strsplit(ranges ? ranges : "", " ", -1);
    bool found = true;
    for (char **word = words; *word; word++)
        if (**word && !od_range_find(report, *word, cells, found ? error : NULL))
            found = false;
    return found;
}
