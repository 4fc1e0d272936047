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

/* One note for each reason, since a long list can have hundreds of rows with the same. */
static void note_skipped(const OdSkippedRow *row, int rows, GString *notes) {
    g_autoptr(GHashTable) told = g_hash_table_new(g_str_hash, g_str_equal);

    for (int first = 0; first < rows; first++) {
        if (!g_hash_table_add(told, (gpointer)row[first].why))
            continue;
        g_autoptr(GString) names = g_string_new(NULL);
        for (int i = first; i < rows; i++) {
            if (!g_str_equal(row[i].why, row[first].why))
                continue;
            g_string_append(names, names->len ? ", " : "");
            g_string_append_printf(names, _("“%s” (line %d)"), row[i].name, row[i].line);
        }
        od_note(notes, _("skipped: %s. %s"), names->str, row[first].why);
    }
}

void od_review_records(OdReading *reading, const OdRecordReader *reader, const OdRow *const *rows,
                       GString *notes, GString *skip_notes) {
    OdArena *arena = reading->arena;
    const int fields = od_fields_count(reading->form->fields), columns = reader->header->cells;
    OdListReview list = {.arena = arena,
                         .mark = reader->mark,
                         .in_preview = reading->in_preview,
                         .notes = notes,
                         .column = od_arena_array(arena, OdReviewedColumn, columns),
                         .columns = columns,
                         .record = od_arena_array(arena, OdReviewedRecord, reading->records + 1),
                         .records = reading->records,
                         .entries = reading->entries};
    const int skipped_before = reading->skipped_rows;

    for (int at = 0; at < columns; at++)
        list.column[at] =
            (OdReviewedColumn){.heading = od_keep(arena, od_excerpt(reader->header->cell[at])),
                               .key = reader->meaning[at].key,
                               .chosen = reader->meaning[at].choice != NULL,
                               .scaled = reader->meaning[at].factor != NULL};
    for (int i = 0; i < list.records; i++) {
        list.record[i] = (OdReviewedRecord){.line = rows[i]->line,
                                            .cell = od_arena_array(arena, const char *, columns),
                                            .value = &reading->value[i * fields]};
        for (int at = 0; at < columns; at++)
            list.record[i].cell[at] = od_row_cell(rows[i], at);
    }
    reading->form->review(&list);
    drop_skipped(reading, &list);
    note_skipped(reading->skipped + skipped_before, reading->skipped_rows - skipped_before,
                 skip_notes);
    for (int at = 0; at < columns; at++) {
        const OdReviewedColumn *column = &list.column[at];
        if (column->became && !column->chosen)
            reading->column[at].key = column->became;
        if (!*column->key && *column->heading && !column->chosen && !column->explained)
            od_note(notes, _("column %d, “%s”, is not used and was skipped"), at + 1,
                    column->heading);
    }
}
