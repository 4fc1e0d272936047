#include "files/import/parts.h"

#include "files/import/record.h"
#include "frame/sheet/profile.h"
#include "report/error.h"
#include "report/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    OdReading *reading;
    OdRecordReader reader;
    const OdRow *first, *end;
    int fields;
    int name; /* the index of that field */
    GString *notes, *skip_notes;
    GString *lacking; /* the names of the rows that lack a needed value */
} List;

static bool has_column(const List *list, int field) {
    for (int column = 0; column < list->reader.header->cells; column++)
        if (od_meaning_gives(list->reader.form, &list->reader.meaning[column], field))
            return true;
    return false;
}

static void note_missing_columns(const List *list) {
    const OdListForm *form = list->reader.form;
    for (int i = 0; form->needed && i < list->fields; i++)
        if (g_strv_contains(form->needed, form->fields[i].key) && !has_column(list, i))
            od_note(list->notes, _("there is no column for %s, so every model has the default, %s"),
                    _(form->fields[i].label), form->fields[i].initial);
}

/* Looks over all the numbers: for the decimal mark that they prove, and for chances like 0.01. */
static void survey_numbers(List *list) {
    bool proven[OD_MARK_COMMA + 1] = {false}, small = false, plain = false;
    const OdListForm *form = list->reader.form;

    for (int column = 0; column < list->reader.header->cells; column++) {
        const OdMeaning *meaning = &list->reader.meaning[column];
        if (!od_reading_takes_factor(form, meaning->key))
            continue;
        g_autoptr(OdArena) scratch = od_arena_new();
        for (const OdRow *row = list->first; row < list->end; row++) {
            OdTypedNumber number;
            proven[od_number_mark(od_row_cell(row, column))] = true;
            if (form->fields[meaning->field].kind != OD_FIELD_PERCENT || meaning->factor ||
                !od_number_read(scratch, od_row_cell(row, column), OD_MARK_UNKNOWN, &number,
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
        list->reader.mark = proven[OD_MARK_POINT] ? OD_MARK_POINT : OD_MARK_COMMA;
    if (small && !plain)
        od_note(list->notes,
                _("every chance is below 1 and may be a fraction, but chances are read in "
                  "percent: write 1 or 1%% for 0.01"));
}

static bool repeats_header(const OdRow *row, const OdRow *header) {
    bool same = row->cells == header->cells;
    for (int column = 0; same && column < row->cells; column++)
        same = g_str_equal(row->cell[column], header->cell[column]);
    return same;
}

/* Whether a column in use, other than the name's, holds something. */
static bool has_values(const List *list, const OdRow *row) {
    const OdMeaning *meaning = list->reader.meaning;
    for (int column = 0; column < row->cells; column++)
        if (!od_cell_is_blank(row->cell[column]) &&
            (column >= list->reader.header->cells ||
             (*meaning[column].key && meaning[column].field != list->name)))
            return true;
    return false;
}

/* Shortened, and on one line. */
static const char *name_of(const List *list, const OdRow *row) {
    for (int column = 0; column < MIN(row->cells, list->reader.header->cells); column++)
        if (list->reader.meaning[column].field == list->name && *row->cell[column])
            return od_keep(list->reading->arena,
                           g_strdelimit(od_excerpt(row->cell[column]), "\n", ' '));
    return "";
}

/* Always false. */
static bool skip(const List *list, const OdRow *row, const char *name, const char *why) {
    list->reading->skipped[list->reading->skipped_rows++] =
        (OdSkippedRow){.line = row->line, .name = name, .why = why};
    return false;
}

/* Tables have rows that are not records: headings of sections, units, a sum at the end, and things
 * such as mounts. */
static bool is_record(const List *list, const OdRow *row, const char *name) {
    static const char *const sums[] = {"total", "totals", "total:", "sum", "grand total", NULL};
    g_autofree char *lower = g_ascii_strdown(name, -1);

    if (repeats_header(row, list->reader.header))
        return false;
    if (g_strv_contains(sums, lower)) {
        od_note(list->skip_notes, _("line %d, “%s”, is taken for a sum and was skipped"), row->line,
                name);
        return skip(list, row, name, _("It is taken for a sum"));
    }
    if (!has_values(list, row)) {
        if (list->reader.form->keeps_bare_names && !od_cell_is_blank(name)) {
            od_note(list->notes, _("line %d, “%s”, has no stats"), row->line, name);
            return true;
        }
        od_note(list->skip_notes, _("line %d has no values and was skipped"), row->line);
        return skip(list, row, name, _("It has no values"));
    }

    const OdField *lack = od_record_lack(&list->reader, row);
    if (!lack)
        return true;
    g_string_append(list->lacking, list->lacking->len ? ", " : "");
    g_string_append_printf(list->lacking, _("“%s” (line %d, no %s)"), name, row->line,
                           _(lack->label));
    return skip(list, row, name,
                od_printf(list->reading->arena, _("It has no %s"), _(lack->label)));
}

const char *od_numbered_name(OdArena *arena, const char *name, int number) {
    const char *suffix = od_printf(arena, " (%d)", number);
    const glong kept = MIN(g_utf8_strlen(name, -1), OD_MAX_NAME - (glong)strlen(suffix));
    g_autofree char *start = g_utf8_substring(name, 0, kept);
    return od_printf(arena, "%s%s", start, suffix);
}

/* The first of a name keeps it, and no name that the table has is given to another record. */
static void number_namesakes(const List *list) {
    const OdReading *reading = list->reading;
    g_autoptr(GHashTable) next = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) renamed = g_string_new(NULL);
    int *number = od_arena_array(reading->arena, int, reading->records + 1);

    for (int i = reading->records - 1; i >= 0; i--)
        g_hash_table_insert(next, g_strdup(reading->value[i * list->fields + list->name].text),
                            &number[i]);
    for (int i = 0; i < reading->records; i++) {
        OdValue *name = &reading->value[i * list->fields + list->name];
        int *last = g_hash_table_lookup(next, name->text);
        if (++*last == 1)
            continue;
        const char *label = od_numbered_name(reading->arena, name->text, *last);
        while (g_hash_table_contains(next, label))
            label = od_numbered_name(reading->arena, name->text, ++*last);
        g_hash_table_insert(next, g_strdup(label), &number[i]);
        name->text = label;
        g_string_append_printf(renamed, "%s%s", renamed->len ? ", " : "", label);
    }
    if (renamed->len)
        od_note(list->notes, _("rows with the name of an earlier one were numbered: %s"),
                g_strdelimit(renamed->str, "\n", ' '));
}

static void note_list(const List *list, const char *lead, const GString *entries) {
    if (entries->len)
        od_note(list->notes, "%s %s", lead, entries->str);
}

static int by_line(const void *first, const void *second) {
    const OdSkippedRow *a = first, *b = second;
    return a->line - b->line;
}

static void read_rows(List *list) {
    OdReading *reading = list->reading;
    const OdValue *defaults = od_profile_initial(reading->arena, reading->form->fields).values;
    const OdRemarks *remarks = &list->reader.remarks;
    const OdRow **rows = od_arena_array(reading->arena, const OdRow *, list->end - list->first + 1);

    reading->value =
        od_arena_array(reading->arena, OdValue, (list->end - list->first + 1) * list->fields);
    reading->skipped = od_arena_array(reading->arena, OdSkippedRow, list->end - list->first + 1);
    for (const OdRow *row = list->first; row < list->end; row++) {
        const char *name = name_of(list, row);
        if (!is_record(list, row, name))
            continue;
        rows[reading->records] = row;
        OdValue *record = &reading->value[reading->records++ * list->fields];
        memcpy(record, defaults, sizeof(OdValue) * list->fields);
        od_record_read(&list->reader, reading->arena, row, name, record);
    }
    if (reading->form->review)
        od_review_records(reading, &list->reader, rows, list->notes, list->skip_notes);
    if (list->lacking->len)
        od_note(list->skip_notes, "%s %s", _("rows that are not fighting profiles were skipped:"),
                list->lacking->str);
    qsort(reading->skipped, reading->skipped_rows, sizeof(OdSkippedRow), by_line);
    reading->skip_notes = od_keep(reading->arena, g_strdup(list->skip_notes->str));
    note_list(list, _("a star after a number was left out:"), remarks->starred);
    note_list(list, _("a star in place of a number is read as 0, or none:"), remarks->lone_stars);
    note_list(list, _("values that could not be read were left out:"), remarks->left_out);
    note_list(list, _("taken from words:"), remarks->taken);
}

void od_records_read(OdReading *reading, const OdRow *header, const OdRow *end,
                     const OdMeaning *meaning, GString *notes, GString *mistakes) {
    const OdListForm *form = reading->form;
    g_autoptr(GString) lacking = g_string_new(NULL);
    g_autoptr(GString) starred = g_string_new(NULL);
    g_autoptr(GString) lone_stars = g_string_new(NULL);
    g_autoptr(GString) left_out = g_string_new(NULL);
    g_autoptr(GString) taken = g_string_new(NULL);
    g_autoptr(GString) skip_notes = g_string_new(NULL);
    List list = {.reading = reading,
                 .reader = {.form = form,
                            .header = header,
                            .meaning = meaning,
                            .remarks = {.starred = starred,
                                        .lone_stars = lone_stars,
                                        .left_out = left_out,
                                        .taken = taken},
                            .mistakes = mistakes},
                 .first = header + 1,
                 .end = end,
                 .fields = od_fields_count(form->fields),
                 .name = (int)(od_fields_name(form->fields) - form->fields),
                 .notes = notes,
                 .skip_notes = skip_notes,
                 .lacking = lacking};

    if (!has_column(&list, list.name)) {
        od_note(mistakes, _("line %d: the header has no column “Name”"), header->line);
        return;
    }
    note_missing_columns(&list);
    survey_numbers(&list);
    read_rows(&list);
    if (form->names_differ)
        number_namesakes(&list);

    if (list.reader.mistake_count > OD_MAX_MISTAKES)
        od_note(mistakes, _("only the first %d of %d mistakes are listed"), OD_MAX_MISTAKES,
                list.reader.mistake_count);
    if (!reading->records && lacking->len)
        od_note(mistakes, _("no row is a fighting profile: %s"), lacking->str);
    else if (!reading->records && reading->skipped_rows)
        od_note(mistakes, _("line %d: every row under the header was skipped"), header->line);
    else if (!reading->records)
        od_note(mistakes, _("line %d: there are no rows under the header"), header->line);
}
