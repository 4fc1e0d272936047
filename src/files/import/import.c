#include "files/import/import.h"

#include "files/disk.h"
#include "files/import/decode.h"
#include "files/import/header.h"
#include "report/error.h"
#include "report/text.h"

#include <math.h>
#include <string.h>

typedef struct {
    OdArena *arena;
    const OdListForm *form;
    int field_count;
    int name; /* the index of that field */
    const char *text;
    const OdRow *header, *end; /* the records lie between them */
    int headings;              /* how many of the header's are known */
    const int *meaning;
    OdMark mark;
    OdValue *value; /* record by record */
    int records;
} List;

/* Excel's first line "sep=;" names the separator. It is then a title row like any other. */
static const char *separators_to_try(OdArena *arena, const char *text) {
    text += *text == '"';
    const char named = g_ascii_strncasecmp(text, "sep=", 4) == 0 ? text[4] : '\0';
    if (named == '\t' || (g_ascii_ispunct(named) && named != '"'))
        return od_printf(arena, "%c", named);
    return ",;\t";
}

/* The separator and the row that give the most known headings. */
static bool find_header(List *list, GError **error) {
    const char *problem = NULL;

    list->headings = 1;
    for (const char *separator = separators_to_try(list->arena, list->text); *separator;
         separator++) {
        const OdRows split = od_rows_split(list->arena, list->text, *separator);
        for (guint i = 0; i < MIN(split.rows->len, OD_MAX_TITLE_ROWS); i++) {
            const OdRow *row = &g_array_index(split.rows, OdRow, i);
            const int score = od_header_score(list->form, row);
            if (score <= list->headings)
                continue;
            list->headings = score;
            list->header = row;
            list->end = row + (split.rows->len - i);
            problem = split.problem;
        }
        problem = list->header || problem ? problem : split.problem;
    }
    if (problem)
        return od_refuse(error, "%s", problem);
    if (!list->header)
        return od_refuse(error,
                         _("no header row was found; it needs headings such as %s, with commas, "
                           "semicolons or tabs between them"),
                         list->form->usual_headings);
    if (list->end - list->header - 1 > OD_MAX_ROWS)
        return od_refuse(error, _("there are more than the limit of %d rows"), OD_MAX_ROWS);
    return true;
}

static int column_of(const List *list, int field) {
    for (int column = 0; column < list->header->cells; column++)
        if (list->meaning[column] == field)
            return column;
    return -1;
}

static bool is_needed(const List *list, const OdField *field) {
    return list->form->needed && g_strv_contains(list->form->needed, field->key);
}

static bool check_columns(const List *list, GString *notes, GError **error) {
    if (column_of(list, list->name) < 0)
        return od_refuse(error, _("line %d: the header has no column “Name”"), list->header->line);
    for (int field = 0; field < list->field_count; field++)
        if (is_needed(list, &list->form->fields[field]) && column_of(list, field) < 0)
            od_note(notes, _("there is no column for %s, so every model has the default, %s"),
                    list->form->fields[field].key, list->form->fields[field].initial);
    return true;
}

/* Looks over all the numbers: for the decimal mark that they prove, and for chances like 0.01. */
static void survey_numbers(List *list, GString *notes) {
    bool proven[OD_MARK_COMMA + 1] = {false}, small = false, plain = false;

    for (int field = 0; field < list->field_count; field++) {
        const int column = column_of(list, field);
        for (const OdRow *row = list->header + 1;
             column >= 0 && od_field_is_number(&list->form->fields[field]) && row < list->end;
             row++) {
            OdTypedNumber number;
            proven[od_number_mark(od_row_cell(row, column))] = true;
            if (list->form->fields[field].kind != OD_FIELD_PERCENT ||
                !od_number_read(list->arena, od_row_cell(row, column), OD_MARK_UNKNOWN, &number,
                                NULL) ||
                od_sign(number.value) == 0 || number.percent)
                continue;
            if (fabs(mpq_get_d(number.value)) < 1)
                small = true;
            else
                plain = true;
        }
    }
    if (proven[OD_MARK_POINT] != proven[OD_MARK_COMMA])
        list->mark = proven[OD_MARK_POINT] ? OD_MARK_POINT : OD_MARK_COMMA;
    if (small && !plain)
        od_note(notes, _("every chance is below 1 and may be a fraction, but chances are read in "
                         "percent: write 1 or 1%% for 0.01"));
}

static bool is_blank(const char *text) {
    return !*text || g_strv_contains((const char *const[]){"-", "–", "—", NULL}, text);
}

static bool read_value(const List *list, OdValue *record, int index, const char *text,
                       GError **error) {
    const OdField *field = &list->form->fields[index];
    if (is_needed(list, field) && !*text)
        return od_refuse(error, _("the cell is empty, and every model needs it"));
    if (is_blank(text) && !is_needed(list, field))
        return true;

    if (list->form->value_length)
        text = od_keep(list->arena, g_strndup(text, list->form->value_length(field, text)));
    /* An apostrophe kept a name from being a formula. */
    if (field->kind == OD_FIELD_TEXT && text[0] == '\'' && text[1] && strchr("=+-@", text[1]))
        text++;
    return od_field_read(list->arena, field, text, list->mark, &record[index], error);
}

static bool read_cell(const List *list, OdValue *record, const OdRow *row, int column,
                      GError **error) {
    const char *text = od_row_cell(row, column);
    if (column >= list->header->cells)
        return !*text || od_refuse(error, _("there is a value past the last heading; put a name or "
                                            "a number that holds the separator in quotes"));
    if (list->meaning[column] >= 0)
        return read_value(list, record, list->meaning[column], text, error);
    if (list->meaning[column] == OD_COLUMN_SKIPPED || is_blank(text))
        return true;

    g_auto(GStrv) part = g_strsplit(text, "/", OD_JOINED_PARTS + 1);
    if (g_strv_length(part) != OD_JOINED_PARTS)
        return od_refuse(error, _("“%s” is not three values such as 3/2/1"),
                         od_keep(list->arena, od_excerpt(text)));
    for (int i = 0; i < OD_JOINED_PARTS; i++) {
        const char *key = list->form->joined.part[i];
        if (key && !read_value(list, record, od_fields_find(list->form->fields, key),
                               g_strstrip(part[i]), error))
            return false;
    }
    return true;
}

static bool repeats_header(const OdRow *row, const OdRow *header) {
    bool same = row->cells == header->cells;
    for (int column = 0; same && column < row->cells; column++)
        same = g_str_equal(row->cell[column], header->cell[column]);
    return same;
}

/* How many of the columns in use, other than the name's, hold something. */
static int count_values(const List *list, const OdRow *row) {
    int values = 0;
    for (int column = 0; column < row->cells; column++)
        values += !is_blank(row->cell[column]) &&
                  (column >= list->header->cells || (list->meaning[column] != OD_COLUMN_SKIPPED &&
                                                     list->meaning[column] != list->name));
    return values;
}

/* Spreadsheets have rows that are not records: headings of sections, units, and a sum at the end.
 */
static bool is_record(const List *list, const OdRow *row, GString *notes) {
    static const char *const sums[] = {"total", "totals", "total:", "sum", "grand total", NULL};
    const char *name = od_row_cell(row, column_of(list, list->name));
    const char *quoted = od_keep(list->arena, od_excerpt(name));

    if (repeats_header(row, list->header))
        return false;
    if (g_strv_contains(sums, od_keep(list->arena, g_ascii_strdown(name, -1)))) {
        od_note(notes, _("line %d, “%s”, is taken for a sum and was skipped"), row->line, quoted);
        return false;
    }
    if (count_values(list, row) > 0)
        return true;
    const bool kept = list->form->keeps_bare_names && !is_blank(name);
    if (kept)
        od_note(notes, _("line %d, “%s”, has no stats"), row->line, quoted);
    else
        od_note(notes, _("line %d has no values and was skipped"), row->line);
    return kept;
}

static bool read_records(List *list, GString *notes, GError **error) {
    const OdValue *defaults = od_profile_initial(list->arena, list->form->fields).values;

    list->value =
        od_arena_array(list->arena, OdValue, (list->end - list->header) * list->field_count);
    for (const OdRow *row = list->header + 1; row < list->end; row++) {
        if (!is_record(list, row, notes))
            continue;
        OdValue *record = memcpy(&list->value[list->records++ * list->field_count], defaults,
                                 sizeof(OdValue) * list->field_count);
        for (int column = 0; column < MAX(row->cells, list->header->cells); column++) {
            if (read_cell(list, record, row, column, error))
                continue;
            const char *heading =
                od_keep(list->arena, od_excerpt(od_row_cell(list->header, column)));
            g_prefix_error(error,
                           *heading ? _("line %d, column %d (%s): ") : _("line %d, column %d%s: "),
                           row->line, column + 1, heading);
            return false;
        }
    }
    return list->records > 0 ||
           od_refuse(error, _("line %d: there are no rows under the header"), list->header->line);
}

static bool read_list(List *list, GBytes *contents, GString *notes, GError **error) {
    list->field_count = od_fields_count(list->form->fields);
    list->name = (int)(od_fields_name(list->form->fields) - list->form->fields);

    list->text = od_keep(list->arena, od_decode(contents, NULL, NULL, error));
    if (!list->text || !find_header(list, error))
        return false;
    list->meaning = od_header_read(list->arena, list->form, list->header, notes, error);
    if (!list->meaning || !check_columns(list, notes, error))
        return false;
    survey_numbers(list, notes);
    return read_records(list, notes, error);
}

int od_import_likeness(const OdListForm *form, GBytes *contents) {
    g_autoptr(OdArena) arena = od_arena_new();
    List list = {arena, form, .text = od_keep(arena, od_decode(contents, NULL, NULL, NULL))};
    if (list.text)
        find_header(&list, NULL);
    return list.headings;
}

OdRoster *od_import_roster(const OdListForm *form, GBytes *contents, const char *title,
                           GString *notes, GError **error) {
    g_autoptr(OdArena) scratch = od_arena_new();
    List list = {scratch, form};
    if (!read_list(&list, contents, notes, error))
        return NULL;

    OdRoster *roster = od_roster_new(title);
    roster->models = list.records;
    roster->model = od_arena_array(roster->arena, OdProfile, list.records);
    for (int record = 0; record < list.records; record++) {
        OdValue *values = od_arena_array(roster->arena, OdValue, list.field_count);
        for (int i = 0; i < list.field_count; i++)
            values[i] = od_value_copy(roster->arena, &form->fields[i],
                                      list.value[record * list.field_count + i]);
        roster->model[record] = (OdProfile){form->fields, values};
    }
    return roster;
}

bool od_import_items(OdSetup *setup, GBytes *contents, GString *notes, GError **error) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdGroup *items = od_sheet_records(setup->sheet, setup->sheet->list.prefix);
    List list = {scratch, setup->sheet->list.form};

    if (!read_list(&list, contents, notes, error))
        return false;
    od_setup_resize(setup, items, list.records);
    for (int i = 0; i < list.records * list.field_count; i++)
        od_setup_put(setup,
                     (OdKey){items, i / list.field_count, &items->fields[i % list.field_count]},
                     list.value[i]);
    return true;
}

OdRoster *od_import_roster_file(const OdListForm *form, const char *path, GString *notes,
                                GError **error) {
    g_autoptr(GBytes) contents = od_disk_read(path, error);
    g_autofree char *title = g_filename_display_basename(path);
    char *dot = strrchr(title, '.');
    if (!contents)
        return NULL;

    if (dot && dot > title)
        *dot = '\0';
    OdRoster *roster = od_import_roster(form, contents, title, notes, error);
    if (!roster)
        od_disk_blame(path, error);
    return roster;
}

bool od_import_items_file(OdSetup *setup, const char *path, GString *notes, GError **error) {
    g_autoptr(GBytes) contents = od_disk_read(path, error);
    return contents &&
           (od_import_items(setup, contents, notes, error) || od_disk_blame(path, error));
}
