#include "files/import/parts.h"

#include "report/error.h"
#include "report/text.h"

#include <string.h>

static void drop_skipped(OdReading *reading, const OdListReview *list) {
    const OdField *fields = reading->form->fields;
    const int count = od_fields_count(fields);

    reading->records = 0;
    for (int i = 0; i < list->records; i++) {
        const OdReviewedRecord *record = &list->record[i];
        if (!record->skipped) {
            memmove(&reading->value[reading->records++ * count], record->value,
                    sizeof(OdValue) * count);
            continue;
        }
        const char *name =
            od_keep(list->arena,
                    g_strdelimit(od_excerpt(record->value[od_fields_name(fields) - fields].text),
                                 "\n", ' '));
        reading->skipped[reading->skipped_rows++] =
            (OdSkippedRow){.line = record->line, .name = name, .why = record->skipped};
    }
}

static void note_unread_cells(const OdListReview *list, const OdField *fields) {
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    const ptrdiff_t name = od_fields_name(fields) - fields;
    for (const OdReviewedRecord *record = list->record; record < list->record + list->records;
         record++)
        for (int i = 0; fields[i].key; i++)
            if (record->unread[i])
                g_ptr_array_add(cells, (gpointer)od_printf(
                                           list->arena, "%s (%s %s)", record->value[name].text,
                                           _(fields[i].label),
                                           od_keep(list->arena, od_excerpt(record->unread[i]))));
    if (cells->len)
        od_note(list->notes, "%s %s", _("values that could not be read were left out:"),
                od_short_list(list->arena, cells));
}

/* The headings of the columns that could hold a missing stat, which are then in question. */
static void find_candidates(OdListReview *list, GPtrArray *headings) {
    for (int at = 0; at < list->columns; at++) {
        OdReviewedColumn *column = &list->column[at];
        if (!od_column_is_unread(column) || column->is_idle || column->is_aside ||
            !od_column_holds_numbers(list, at))
            continue;
        column->in_question = column->explained = true;
        g_ptr_array_add(headings, (gpointer)column->heading);
    }
}

static void ask_for_stats(const OdListReview *list, const char *labels, const char *first_key,
                          const GPtrArray *candidates) {
    const char *headings = od_quoted_list(list->arena, candidates), *first = candidates->pdata[0];
    if (list->in_preview)
        od_note(list->questions,
                _("There is no column for %s, but there are numbers under %s. What are they? "
                  "Choose under “Read as”."),
                labels, headings);
    else
        od_note(list->questions,
                _("there is no column for %s, and these unknown ones hold numbers: %s. Say what "
                  "each is, as in --column '%s=%s', or leave it unread with --column '%s='"),
                labels, headings, first, first_key, first);
}

static void check_needed_columns(OdListReview *list, const OdRecordReader *reader) {
    const OdListForm *form = reader->form;
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    g_autoptr(GPtrArray) defaults = g_ptr_array_new();
    g_autoptr(GPtrArray) candidates = g_ptr_array_new();
    const char *first_key = NULL;

    for (const OdField *field = form->fields; field->key; field++) {
        if (!od_field_is_among(field, form->needed) ||
            od_record_has_column(reader, (int)(field - form->fields)))
            continue;
        first_key = first_key ? first_key : field->key;
        g_ptr_array_add(labels, _(field->label));
        g_ptr_array_add(defaults, (gpointer)field->initial);
    }
    if (!first_key)
        return;

    const char *missing = od_short_list(list->arena, labels);
    find_candidates(list, candidates);
    if (labels->len == g_strv_length((char **)form->needed))
        od_note(reader->mistakes, _("line %d: the header has none of %s"), reader->header->line,
                missing);
    if (candidates->len)
        ask_for_stats(list, missing, first_key, candidates);
    else if (!reader->mistakes->len)
        od_note(list->notes, _("there is no column for %s, so every model has the default, %s"),
                missing, od_short_list(list->arena, defaults));
}

static void note_unused_columns(const OdListReview *list) {
    g_autoptr(GPtrArray) headings = g_ptr_array_new();
    for (const OdReviewedColumn *column = list->column; column < list->column + list->columns;
         column++)
        if (od_column_is_unread(column) && !column->explained)
            g_ptr_array_add(headings, (gpointer)column->heading);
    if (headings->len)
        od_note(list->notes,
                ngettext("the column %s is not used", "the columns %s are not used", headings->len),
                od_quoted_list(list->arena, headings));
}

void od_review_records(OdReading *reading, const OdRecordReader *reader, OdReviewedRecord *records,
                       const OdVerdicts *verdicts) {
    OdArena *arena = reading->arena;
    const int columns = reader->header->cells;
    OdListReview list = {.arena = arena,
                         .mark = reader->mark,
                         .in_preview = reading->in_preview,
                         .notes = verdicts->notes,
                         .questions = verdicts->questions,
                         .column = od_arena_array(arena, OdReviewedColumn, columns),
                         .columns = columns,
                         .record = records,
                         .records = reading->records,
                         .entries = reading->entries};
    for (int at = 0; at < columns; at++)
        list.column[at] =
            (OdReviewedColumn){.heading = od_keep(arena, od_excerpt(reader->header->cell[at])),
                               .key = reader->meaning[at].key,
                               .chosen = reader->meaning[at].choice != NULL,
                               .is_aside = reader->meaning[at].is_aside,
                               .is_idle = reader->meaning[at].is_idle};
    if (!reading->takes_defaults)
        check_needed_columns(&list, reader);
    reading->form->review(&list);
    note_unread_cells(&list, reading->form->fields);
    note_unused_columns(&list);
    drop_skipped(reading, &list);
    for (int at = 0; at < columns; at++) {
        const OdReviewedColumn *column = &list.column[at];
        if (column->became && !column->chosen)
            reading->column[at].key = column->became;
        reading->column[at].in_question = column->in_question;
    }
}
