#include "files/import/reading.h"

#include "files/import/parts.h"
#include "files/import/rows.h"
#include "report/error.h"
#include "report/text.h"

#include <string.h>

static void note_encoding(const OdReading *reading, const OdImportChoices *choices, bool has_strays,
                          GString *notes) {
    if (!has_strays && (choices->encoding || g_str_equal(reading->encoding, "UTF-8")))
        return;
    if (choices->in_preview)
        od_note(notes,
                has_strays
                    ? _("the text was read as %s, and some bytes are not letters in it; choose "
                        "another encoding if names look wrong")
                    : _("the text was read as %s; choose another encoding if names look wrong"),
                reading->encoding);
    else if (has_strays)
        od_note(notes,
                _("the text was read as %s, and some bytes are not letters in it; choose another "
                  "encoding (--encoding) if names look wrong"),
                reading->encoding);
    else
        od_note(
            notes,
            _("the text was read as %s; choose another encoding (--encoding) if names look wrong"),
            reading->encoding);
}

static void note_worksheets(const OdReading *reading, const GPtrArray *rivals, GString *notes) {
    const char *read = od_keep(reading->arena, od_excerpt(reading->worksheet));
    const char *others = od_quoted_list(reading->arena, rivals);
    if (reading->in_preview)
        od_note(notes, _("the worksheet “%s” was read; there is such a table on %s too"), read,
                others);
    else
        od_note(notes,
                _("the worksheet “%s” was read; there is such a table on %s too (--worksheet)"),
                read, others);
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
static void read_table(OdReading *reading, const OdRows *table, const OdImportChoices *choices,
                       const OdVerdicts *verdicts) {
    GString *mistakes = verdicts->mistakes;
    if (table->problem) {
        od_note(mistakes, "%s", table->problem);
        return;
    }
    const OdRow *first = table->rows->len ? &g_array_index(table->rows, OdRow, 0) : NULL;
    if (!first ||
        (!table->header && (first->cells < 2 || (int)table->rows->len > table->most + 1))) {
        refuse_headless(reading->form, mistakes);
        return;
    }
    const OdRow *header = table->header ? table->header : first, *end = first + table->rows->len;
    const bool headless = !table->header && !choices->columns;
    if (headless)
        refuse_headless(reading->form, mistakes);
    const OdMeaning *meaning =
        od_header_read(reading->arena, reading->form, choices, header,
                       headless ? NULL : verdicts->notes, headless ? NULL : mistakes);
    list_columns(reading, header, end, meaning);
    if (table->remark)
        od_note(verdicts->notes, "%s", table->remark);
    if (!mistakes->len)
        od_records_read(reading, header, end, meaning, verdicts);
}

OdReading *od_reading_new(const OdListForm *form, GBytes *contents,
                          const OdImportChoices *choices) {
    static const OdImportChoices none = {0};
    choices = choices ? choices : &none;

    OdArena *arena = od_arena_new();
    OdReading *reading = od_arena_array(arena, OdReading, 1);
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GString) mistakes = g_string_new(NULL);
    g_autoptr(GString) questions = g_string_new(NULL);
    const OdFoundTable found = od_table_find(arena, form, choices, contents);
    *reading = (OdReading){.arena = arena,
                           .form = form,
                           .in_preview = choices->in_preview,
                           .takes_defaults = choices->takes_defaults,
                           .is_text = found.is_text,
                           .encoding = found.encoding,
                           .worksheet = found.rows.worksheet,
                           .worksheets = found.worksheets,
                           .skip_notes = "",
                           .entries = od_arena_pointers(arena)};

    if (found.encoding)
        note_encoding(reading, choices, found.has_strays, notes);
    if (found.rivals->len)
        note_worksheets(reading, found.rivals, notes);
    read_table(reading, &found.rows, choices, &(OdVerdicts){notes, mistakes, questions});
    reading->other_notes = od_printf(arena, "%s", notes->str);
    reading->notes = od_printf(arena, "%s%s", reading->skip_notes, notes->str);
    reading->questions = od_printf(arena, "%s", questions->str);
    reading->mistakes = od_printf(arena, "%s", mistakes->str);
    if (questions->len || mistakes->len)
        reading->error =
            od_keep(arena, g_strchomp(g_strconcat(questions->str, mistakes->str, NULL)));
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

static bool has_entry(const char *list, const char *entry) {
    g_auto(GStrv) entries = g_strsplit(list, ",", -1);
    for (char **each = entries; *each; each++)
        if (g_ascii_strcasecmp(g_strstrip(*each), entry) == 0)
            return true;
    return false;
}

/* What the user has typed there stays, and so an entry that has no room is left out. */
static void add_entry(OdSetup *setup, OdKey key, const char *entry) {
    g_autoptr(OdArena) arena = od_arena_new();
    const char *list = od_setup_get(setup, key).text;
    OdValue longer;

    if (!has_entry(list, entry) &&
        od_field_read(arena, key.field, od_printf(arena, "%s%s%s", list, *list ? ", " : "", entry),
                      OD_MARK_POINT, &longer, NULL))
        od_setup_put(setup, key, longer);
}

/* The records that a list has before others are added. */
typedef struct {
    OdArena *arena;
    const OdListForm *form;
    const OdField *name, *kind; /* the latter may be NULL */
    GHashTable *names;
    GHashTable *kinds; /* the list's name for each */
} Earlier;

static void remember(const Earlier *earlier, const OdSetup *setup, const OdGroup *items,
                     int record) {
    const char *name = od_setup_get(setup, (OdKey){items, record, earlier->name}).text;
    g_hash_table_add(earlier->names, (gpointer)od_keep(earlier->arena, g_strdup(name)));
    if (!earlier->kind)
        return;
    const char *kind = od_setup_get(setup, (OdKey){items, record, earlier->kind}).text;
    g_hash_table_insert(earlier->kinds, (gpointer)earlier->form->kind_of(earlier->arena, kind),
                        (gpointer)od_keep(earlier->arena, g_strdup(kind)));
}

static const char *known_kind(const Earlier *earlier, const char *kind) {
    const char *known =
        earlier->kind
            ? g_hash_table_lookup(earlier->kinds, earlier->form->kind_of(earlier->arena, kind))
            : NULL;
    return known ? known : kind;
}

static const char *unused_name(const Earlier *earlier, const char *name) {
    const char *unused = name;
    for (int number = 2; *name && g_hash_table_contains(earlier->names, unused); number++)
        unused = od_numbered_name(earlier->arena, name, number);
    return unused;
}

static void put_items_from(const OdReading *reading, OdSetup *setup, const OdGroup *items,
                           int first) {
    const OdListForm *form = reading->form;
    const int count = od_fields_count(form->fields);
    g_autoptr(OdArena) arena = od_arena_new();
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) kinds = g_hash_table_new(g_str_hash, g_str_equal);
    const Earlier earlier = {
        .arena = arena,
        .form = form,
        .name = od_fields_name(items->fields),
        .kind =
            form->kind_key ? &items->fields[od_fields_find(items->fields, form->kind_key)] : NULL,
        .names = names,
        .kinds = kinds};

    /* Backwards, so that the first record of a kind names it. */
    for (int record = first - 1; record >= 0; record--)
        remember(&earlier, setup, items, record);
    od_setup_resize(setup, items, first + reading->records);
    for (int i = 0; i < reading->records * count; i++) {
        const OdField *field = &items->fields[i % count];
        OdValue value = reading->value[i];
        if (field == earlier.name)
            value.text = unused_name(&earlier, value.text);
        else if (field == earlier.kind)
            value.text = known_kind(&earlier, value.text);
        od_setup_put(setup, (OdKey){items, first + i / count, field}, value);
    }
    for (guint i = 0; i < reading->entries->len; i++)
        add_entry(setup, od_key(setup->sheet, form->entries_key),
                  known_kind(&earlier, reading->entries->pdata[i]));
}

void od_reading_put_items(const OdReading *reading, OdSetup *setup) {
    put_items_from(reading, setup, od_sheet_records(setup->sheet, setup->sheet->list.prefix), 0);
}

bool od_reading_add_items(const OdReading *reading, OdSetup *setup, GError **error) {
    const OdGroup *items = od_sheet_records(setup->sheet, setup->sheet->list.prefix);
    const int had = od_setup_count(setup, items);

    if (had + reading->records > items->max)
        return od_refuse(error, _("the list would have %d items, and the limit is %d"),
                         had + reading->records, items->max);
    put_items_from(reading, setup, items, had);
    return true;
}
