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
    const OdVerdicts *verdicts;
    GPtrArray *lacking; /* the rows that lack a needed value */
    GPtrArray *bare;    /* the records with only a name */
} List;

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
        od_note(list->verdicts->notes,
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

static const char *row_words(OdArena *arena, const char *name, int line) {
    return *name ? od_printf(arena, _("“%s” (line %d)"), name, line)
                 : od_printf(arena, _("line %d"), line);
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
    static const char *const sums[] = {"total", "totals", "total:", "sum",     "grand total",
                                       "summe", "summe:", "gesamt", "gesamt:", NULL};
    OdArena *arena = list->reading->arena;
    g_autofree char *lower = g_ascii_strdown(name, -1);
    if (repeats_header(row, list->reader.header))
        return false;
    if (g_strv_contains(sums, lower))
        return skip(list, row, name, _("It is taken for a sum"));
    if (!has_values(list, row)) {
        if (!list->reader.form->keeps_bare_names || od_cell_is_blank(name))
            return skip(list, row, name, _("It has no values"));
        g_ptr_array_add(list->bare, (gpointer)row_words(arena, name, row->line));
        return true;
    }
    const OdField *lack = od_record_lack(&list->reader, row);
    if (!lack)
        return true;
    g_ptr_array_add(list->lacking, (gpointer)od_printf(arena, _("“%s” (line %d, no %s)"), name,
                                                       row->line, _(lack->label)));
    skip(list, row, name, od_printf(arena, _("It has no %s"), _(lack->label)));
    list->reading->skipped[list->reading->skipped_rows - 1].lacks_value = true;
    return false;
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
    g_autoptr(GPtrArray) renamed = g_ptr_array_new();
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
        g_ptr_array_add(renamed, (gpointer)label);
    }
    if (renamed->len)
        od_note(list->verdicts->notes, _("rows with the name of an earlier one were numbered: %s"),
                od_short_list(reading->arena, renamed));
}

static void note_list(const List *list, GString *notes, const char *lead, const GPtrArray *texts) {
    if (texts->len)
        od_note(notes, "%s %s", lead, od_short_list(list->reading->arena, texts));
}

static int by_line(const void *first, const void *second) {
    const OdSkippedRow *a = first, *b = second;
    return a->line - b->line;
}

/* One note for each reason, since a long list can have hundreds of rows with the same. */
static const char *skip_notes(const List *list) {
    const OdReading *reading = list->reading;
    const OdSkippedRow *end = reading->skipped + reading->skipped_rows;
    g_autoptr(GHashTable) told = g_hash_table_new(g_str_hash, g_str_equal);
    GString *notes = g_string_new(NULL);

    for (const OdSkippedRow *first = reading->skipped; first < end; first++) {
        if (first->lacks_value || !g_hash_table_add(told, (gpointer)first->why))
            continue;
        g_autoptr(GPtrArray) rows = g_ptr_array_new();
        for (const OdSkippedRow *row = first; row < end; row++)
            if (g_str_equal(row->why, first->why))
                g_ptr_array_add(rows, (gpointer)row_words(reading->arena, row->name, row->line));
        od_note(notes, _("skipped: %s. %s"), od_short_list(reading->arena, rows), first->why);
    }
    note_list(list, notes, _("rows that are not fighting profiles were skipped:"), list->lacking);
    return od_keep(reading->arena, g_string_free(notes, FALSE));
}

static void read_rows(List *list) {
    OdReading *reading = list->reading;
    const ptrdiff_t room = list->end - list->first + 1;
    const OdValue *defaults = od_profile_initial(reading->arena, reading->form->fields).values;
    const OdRemarks *remarks = &list->reader.remarks;
    OdReviewedRecord *records = od_arena_array(reading->arena, OdReviewedRecord, room);
    GString *notes = list->verdicts->notes;

    reading->value = od_arena_array(reading->arena, OdValue, room * list->fields);
    reading->skipped = od_arena_array(reading->arena, OdSkippedRow, room);
    for (const OdRow *row = list->first; row < list->end; row++) {
        const char *name = name_of(list, row);
        if (!is_record(list, row, name))
            continue;
        OdValue *value = &reading->value[reading->records * list->fields];
        memcpy(value, defaults, sizeof(OdValue) * list->fields);
        records[reading->records++] =
            od_record_read(&list->reader, reading->arena, row, name, value);
    }
    od_review_records(reading, &list->reader, records, list->verdicts);
    qsort(reading->skipped, reading->skipped_rows, sizeof(OdSkippedRow), by_line);
    reading->skip_notes = skip_notes(list);
    note_list(list, notes, _("these have no stats:"), list->bare);
    note_list(list, notes, _("a star after a number was left out:"), remarks->starred);
    note_list(list, notes, _("a star in place of a number is read as 0, or none:"),
              remarks->lone_stars);
}

void od_records_read(OdReading *reading, const OdRow *header, const OdRow *end,
                     const OdMeaning *meaning, const OdVerdicts *verdicts) {
    const OdListForm *form = reading->form;
    GString *mistakes = verdicts->mistakes;
    g_autoptr(GPtrArray) lacking = g_ptr_array_new();
    g_autoptr(GPtrArray) bare = g_ptr_array_new();
    g_autoptr(GPtrArray) starred = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) lone_stars = g_ptr_array_new_with_free_func(g_free);
    List list = {.reading = reading,
                 .reader = {.form = form,
                            .header = header,
                            .meaning = meaning,
                            .remarks = {.starred = starred, .lone_stars = lone_stars},
                            .mistakes = mistakes},
                 .first = header + 1,
                 .end = end,
                 .fields = od_fields_count(form->fields),
                 .name = (int)(od_fields_name(form->fields) - form->fields),
                 .verdicts = verdicts,
                 .lacking = lacking,
                 .bare = bare};
    if (!od_record_has_column(&list.reader, list.name)) {
        od_note(mistakes, _("line %d: the header has no column “Name”"), header->line);
        return;
    }
    survey_numbers(&list);
    /* A workbook stores its numbers with a point, whatever its texts have. */
    if (reading->worksheet && list.reader.mark == OD_MARK_COMMA)
        list.reader.mark = OD_MARK_UNKNOWN;
    read_rows(&list);
    if (form->names_differ)
        number_namesakes(&list);
    if (list.reader.mistake_count > OD_MAX_MISTAKES)
        od_note(mistakes, _("only the first %d of %d mistakes are listed"), OD_MAX_MISTAKES,
                list.reader.mistake_count);
    if (!reading->records && lacking->len)
        od_note(mistakes, _("no row is a fighting profile: %s"),
                od_short_list(reading->arena, lacking));
    else if (!reading->records && reading->skipped_rows)
        od_note(mistakes, _("line %d: every row under the header was skipped"), header->line);
    else if (!reading->records)
        od_note(mistakes, _("line %d: there are no rows under the header"), header->line);
}
