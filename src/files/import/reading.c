#include "files/import/reading.h"

#include "files/import/decode.h"
#include "files/import/records.h"
#include "report/error.h"
#include "report/text.h"

#include <string.h>

#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"

static void note_encoding(const OdReading *reading, const OdImportChoices *choices,
                          GString *notes) {
    if (strstr(reading->text, REPLACEMENT_CHARACTER))
        od_note(notes,
                _("the text was read as %s, and some bytes are not letters in it; choose another "
                  "encoding (--encoding) if names look wrong"),
                reading->encoding);
    else if (!choices->encoding && !g_str_equal(reading->encoding, "UTF-8"))
        od_note(
            notes,
            _("the text was read as %s; choose another encoding (--encoding) if names look wrong"),
            reading->encoding);
}

static void list_columns(OdReading *reading, const OdRow *header, const OdRow *end,
                         const OdMeaning *meaning) {
    reading->columns = header->cells;
    reading->column = od_arena_array(reading->arena, OdReadColumn, header->cells);
    for (int at = 0; at < header->cells; at++) {
        const char *sample = "";
        for (const OdRow *row = header + 1; row < end && !*sample; row++)
            sample = od_row_cell(row, at);
        reading->column[at] = (OdReadColumn){
            .heading = header->cell[at],
            .sample = od_keep(reading->arena, od_excerpt(sample)),
            .key = meaning[at].key,
            .factor = meaning[at].factor
                          ? od_keep(reading->arena, g_strdup(meaning[at].choice->factor))
                          : NULL};
    }
}

static void refuse_headless(const OdListForm *form, GString *mistakes) {
    od_note(mistakes,
            _("no header row was found; it needs headings such as %s, with commas, "
              "semicolons or tabs between them"),
            form->usual_headings);
}

/* Where no heading is known the first row stands in, so that the user can say what each one is. */
static void read_table(OdReading *reading, const OdImportChoices *choices, GString *notes,
                       GString *mistakes) {
    const OdRows table = od_header_find(reading->arena, reading->form, choices, reading->text);
    if (table.problem) {
        od_note(mistakes, "%s", table.problem);
        return;
    }
    const OdRow *first = table.rows->len ? &g_array_index(table.rows, OdRow, 0) : NULL;
    if (!first || (!table.header && (first->cells < 2 || table.rows->len > OD_MAX_ROWS + 1))) {
        refuse_headless(reading->form, mistakes);
        return;
    }

    const OdRow *header = table.header ? table.header : first, *end = first + table.rows->len;
    const bool headless = !table.header && !choices->columns;
    if (headless)
        refuse_headless(reading->form, mistakes);
    const OdMeaning *meaning = od_header_read(reading->arena, reading->form, choices, header,
                                              headless ? NULL : notes, headless ? NULL : mistakes);
    list_columns(reading, header, end, meaning);
    if (!mistakes->len)
        od_records_read(reading, header, end, meaning, notes, mistakes);
}

OdReading *od_reading_new(const OdListForm *form, GBytes *contents,
                          const OdImportChoices *choices) {
    static const OdImportChoices none = {0};
    OdArena *arena = od_arena_new();
    OdReading *reading = od_arena_array(arena, OdReading, 1);
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GString) mistakes = g_string_new(NULL);
    g_autoptr(GError) cause = NULL;
    const char *encoding = NULL;

    choices = choices ? choices : &none;
    *reading = (OdReading){.arena = arena, .form = form};
    reading->text = od_keep(arena, od_decode(contents, choices->encoding, &encoding, &cause));
    if (reading->text) {
        reading->encoding = encoding;
        note_encoding(reading, choices, notes);
        read_table(reading, choices, notes, mistakes);
    } else {
        od_note(mistakes, "%s", cause->message);
    }
    reading->notes = od_keep(arena, g_strdup(notes->str));
    reading->error = mistakes->len ? od_keep(arena, g_strchomp(g_strdup(mistakes->str))) : NULL;
    reading->needs_judgement = reading->error || *reading->notes;
    return reading;
}

void od_reading_free(OdReading *reading) {
    od_arena_free(reading->arena);
}

OdRoster *od_reading_roster(const OdReading *reading, const char *title) {
    const OdField *fields = reading->form->fields;
    const int count = od_fields_count(fields);
    OdRoster *roster = od_roster_new(title);

    roster->models = reading->records;
    roster->model = od_arena_array(roster->arena, OdProfile, reading->records);
    for (int record = 0; record < reading->records; record++) {
        OdValue *values = od_arena_array(roster->arena, OdValue, count);
        for (int i = 0; i < count; i++)
            values[i] =
                od_value_copy(roster->arena, &fields[i], reading->value[record * count + i]);
        roster->model[record] = (OdProfile){.fields = fields, .values = values};
    }
    return roster;
}

void od_reading_put_items(const OdReading *reading, OdSetup *setup) {
    const OdGroup *items = od_sheet_records(setup->sheet, setup->sheet->list.prefix);
    const int count = od_fields_count(reading->form->fields);

    od_setup_resize(setup, items, reading->records);
    for (int i = 0; i < reading->records * count; i++)
        od_setup_put(setup, (OdKey){items, i / count, &items->fields[i % count]},
                     reading->value[i]);
}
