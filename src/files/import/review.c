#include "files/import/review.h"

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
            od_keep(list->arena, od_excerpt(record->value[od_fields_name(fields) - fields].text));
        reading->skipped[reading->skipped_rows++] =
            (OdSkippedRow){.line = record->line, .name = name, .why = record->skipped};
        od_note(list->notes, _("line %d, “%s”, was skipped: %s"), record->line, name,
                record->skipped);
    }
}

void od_review_records(OdReading *reading, const OdRecordReader *reader, const OdRow *const *rows,
                       GString *notes) {
    OdArena *arena = reading->arena;
    const int fields = od_fields_count(reading->form->fields), columns = reader->header->cells;
    OdListReview list = {.arena = arena,
                         .mark = reader->mark,
                         .notes = notes,
                         .column = od_arena_array(arena, OdReviewedColumn, columns),
                         .columns = columns,
                         .record = od_arena_array(arena, OdReviewedRecord, reading->records + 1),
                         .records = reading->records};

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
    for (int at = 0; at < columns; at++) {
        const OdReviewedColumn *column = &list.column[at];
        if (!*column->key && *column->heading && !column->chosen && !column->explained)
            od_note(notes, _("column %d, “%s”, is not used and was skipped"), at + 1,
                    column->heading);
    }
}
