#include "files/import/record.h"

#include "files/import/parts.h"
#include "report/error.h"
#include "report/number-text.h"
#include "report/text.h"

#include <string.h>

/* What a cell, or a part of one, says about a field. */
typedef struct {
    int field, column;
    const char *text;
} Statement;

/* What is known of a field so far. */
typedef struct {
    bool stated;
    int column;  /* the first that stated it */
    bool adds;   /* the user has chosen a column for this number, so its columns add up */
    OdExact sum; /* of those, or NULL */
} Progress;

typedef struct {
    OdRecordReader *reader;
    const OdListForm *form;
    OdArena *scratch;
    const OdRow *row;
    const char *name;
    OdValue *value;
    Progress *progress;
    const char **unread;
} Record;

bool od_cell_is_blank(const char *text) {
    return !*text || g_strv_contains((const char *const[]){"-", "–", "—", NULL}, text);
}

static bool is_stars(const char *text) {
    return *text && !text[strspn(text, "*")];
}

static char **split(OdArena *arena, const char *text, const char *separators, int most) {
    char **parts =
        od_arena_keep(arena, g_strsplit_set(text, separators, most), (GDestroyNotify)g_strfreev);
    for (char **part = parts; *part; part++)
        g_strstrip(*part);
    return parts;
}

/* Fills `said` and gives their number; or -1 for a joined cell with the wrong number of parts. */
static int statements_of(const OdRecordReader *reader, OdArena *arena, const OdRow *row, int column,
                         Statement said[OD_JOINED_PARTS]) {
    const OdListForm *form = reader->form;
    const OdMeaning *meaning = &reader->meaning[column];
    const char *text = od_row_cell(row, column);

    if (meaning->joined && is_stars(text))
        text = od_printf(arena, "%.*s", 2 * meaning->joined->parts - 1, "*/*/*/*");
    if (meaning->joined && !od_cell_is_blank(text)) {
        char **part = split(arena, text, "/:", OD_JOINED_PARTS + 1);
        int count = 0;
        if ((int)g_strv_length(part) != meaning->joined->parts)
            return -1;
        for (int i = 0; i < meaning->joined->parts; i++)
            if (meaning->joined->part[i])
                said[count++] = (Statement){od_fields_find(form->fields, meaning->joined->part[i]),
                                            column, part[i]};
        return count;
    }
    if (meaning->field < 0)
        return 0;

    said[0] = (Statement){meaning->field, column, text};
    if (g_strcmp0(form->before_slash, meaning->key) != 0 || !strchr(text, '/') ||
        g_ascii_isalpha(*text))
        return 1;
    char **part = split(arena, text, "/", 2);
    said[0].text = part[0];
    said[1] = (Statement){od_fields_find(form->fields, form->after_slash), column, part[1]};
    return said[1].field < 0 ? 1 : 2;
}

/* How lists say that a model has no such value. */
static bool is_placeholder(const char *text) {
    return od_cell_is_blank(text) || is_stars(text) || g_str_equal(text, "?") ||
           g_str_equal(text, "0");
}

bool od_record_has_column(const OdRecordReader *reader, int field) {
    for (int column = 0; column < reader->header->cells; column++)
        if (od_meaning_gives(reader->form, &reader->meaning[column], field))
            return true;
    return false;
}

static bool lacks(const OdRecordReader *reader, OdArena *arena, const OdRow *row, int field) {
    bool has_column = false;
    for (int column = 0; column < reader->header->cells; column++) {
        if (!od_meaning_gives(reader->form, &reader->meaning[column], field))
            continue;
        Statement said[OD_JOINED_PARTS];
        const int count = statements_of(reader, arena, row, column, said);
        if (count < 0)
            return false;
        /* Lists leave a joined cell empty for a plain warrior, which has the defaults. */
        if (count == 0)
            continue;
        for (int i = 0; i < count; i++)
            if (said[i].field == field && !is_placeholder(said[i].text))
                return false;
        has_column = true;
    }
    return has_column;
}

const OdField *od_record_lack(const OdRecordReader *reader, const OdRow *row) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdField *fields = reader->form->fields;
    for (int i = 0; fields[i].key; i++)
        if (od_field_is_among(&fields[i], reader->form->needed) && lacks(reader, scratch, row, i))
            return &fields[i];
    return NULL;
}

static const char *quoted(const Record *record, const char *text) {
    return od_keep(record->scratch, od_excerpt(text));
}

static void add_mistake(const Record *record, int column, const char *cause) {
    OdRecordReader *reader = record->reader;
    if (reader->mistake_count++ >= OD_MAX_MISTAKES)
        return;
    const char *heading = quoted(record, od_row_cell(reader->header, column));
    g_string_append_printf(reader->mistakes,
                           *heading ? _("line %d, column %d (%s): ") : _("line %d, column %d%s: "),
                           record->row->line, column + 1, heading);
    od_note(reader->mistakes, "%s", cause);
}

static void remark_on(const Record *record, GPtrArray *list, const Statement *said) {
    g_ptr_array_add(list, g_strdup_printf("%s (%s %s)", record->name,
                                          _(record->form->fields[said->field].label),
                                          quoted(record, said->text)));
}

/* People tick a column with a mark, or by repeating its heading. */
static bool is_tick(const Record *record, const Statement *said) {
    static const char *const ticks[] = {"x", "X", "✓", "✔", "☑", "✅", NULL};
    return g_strv_contains(ticks, said->text) ||
           g_ascii_strcasecmp(said->text, od_row_cell(record->reader->header, said->column)) == 0;
}

/* The text without what only dresses it up; NULL if it states nothing. */
static const char *bare_text(const Record *record, const Statement *said) {
    const OdField *field = &record->form->fields[said->field];
    const char *text = said->text;

    if (!*text || (od_cell_is_blank(text) && !(field->is_name && record->form->needed)))
        return NULL;
    if (od_field_is_among(field, record->form->needed) && is_placeholder(text))
        return NULL;
    /* An apostrophe kept a name from being a formula. */
    if (field->kind == OD_FIELD_TEXT)
        return text + (text[0] == '\'' && text[1] && strchr("=+-@", text[1]));

    if (field->kind == OD_FIELD_FLAG && is_tick(record, said))
        return "yes";
    if (record->form->value_length)
        text = od_keep(record->scratch, g_strndup(text, record->form->value_length(field, text)));

    const size_t length = strcspn(text, "*");
    if (!record->form->has_stars || !is_stars(text + length))
        return text;
    remark_on(record, length ? record->reader->remarks.starred : record->reader->remarks.lone_stars,
              said);
    return length ? od_keep(record->scratch, g_strndup(text, length)) : NULL;
}

static bool add_up(const Record *record, const Statement *said, const char *text, GError **error) {
    Progress *progress = &record->progress[said->field];
    OdExact factor = record->reader->meaning[said->column].factor;
    OdTypedNumber number;

    if (!od_number_read(record->scratch, text, record->reader->mark, &number, error))
        return false;
    if (number.percent && record->form->fields[said->field].kind != OD_FIELD_PERCENT)
        return od_refuse(error, _("“%s” cannot be a percentage"), quoted(record, text));
    OdExact term = factor ? od_mul(record->scratch, number.value, factor) : number.value;
    progress->sum = progress->sum ? od_add(record->scratch, progress->sum, term) : term;
    return true;
}

static const char *written(const Record *record, int field, OdValue value) {
    return od_keep(record->scratch, od_field_write(&record->form->fields[field], value, '.'));
}

static bool read_value(const Record *record, const OdField *field, const char *text, OdValue *value,
                       GError **error) {
    if (od_field_read(record->scratch, field, text, record->reader->mark, value, NULL))
        return true;
    const char *ids = od_ids_for_labels(record->scratch, record->form, field, text);
    return od_field_read(record->scratch, field, ids ? ids : text, record->reader->mark, value,
                         error);
}

static bool merge(const Record *record, const Statement *said, const char *text, GError **error) {
    const Progress *progress = &record->progress[said->field];
    OdValue value;

    if (!read_value(record, &record->form->fields[said->field], text, &value, error))
        return false;
    const char *earlier =
        progress->stated ? written(record, said->field, record->value[said->field]) : NULL;
    if (earlier && !g_str_equal(earlier, written(record, said->field, value)))
        return od_refuse(error,
                         _("“%s” disagrees with “%s” in column %d, “%s”; mend one, or read one "
                           "column as something else"),
                         quoted(record, text), quoted(record, earlier), progress->column + 1,
                         quoted(record, od_row_cell(record->reader->header, progress->column)));
    record->value[said->field] = value;
    return true;
}

static void take(const Record *record, const Statement *said) {
    Progress *progress = &record->progress[said->field];
    const char *text = bare_text(record, said);
    g_autoptr(GError) cause = NULL;
    if (!text)
        return;

    if (progress->adds ? add_up(record, said, text, &cause) : merge(record, said, text, &cause)) {
        progress->column = progress->stated ? progress->column : said->column;
        progress->stated = true;
    } else if (!od_field_is_among(&record->form->fields[said->field], record->form->lenient) ||
               record->reader->meaning[said->column].choice) {
        add_mistake(record, said->column, cause->message);
    } else {
        record->unread[said->field] = od_row_cell(record->row, said->column);
    }
}

static void read_cell(const Record *record, int column) {
    const OdMeaning *meaning = &record->reader->meaning[column];
    const char *text = od_row_cell(record->row, column);
    Statement said[OD_JOINED_PARTS];
    const int count = statements_of(record->reader, record->scratch, record->row, column, said);

    if (count < 0)
        add_mistake(record, column,
                    od_printf(record->scratch, _("“%s” is not %d values such as %s"),
                              quoted(record, text), meaning->joined->parts,
                              meaning->joined->example));
    for (int i = 0; i < count; i++)
        take(record, &said[i]);
    if (meaning->field >= 0 && record->form->fields[meaning->field].is_name &&
        record->form->needed && !*record->name)
        add_mistake(record, column, _("the cell is empty, and every model needs it"));
}

static void check_sum(const Record *record, int field) {
    const Progress *progress = &record->progress[field];
    g_autofree char *sum = od_exact_text(progress->sum, '.');
    g_autoptr(GError) cause = NULL;
    OdValue value;

    if (od_field_read(record->scratch, &record->form->fields[field], sum, OD_MARK_POINT, &value,
                      &cause))
        record->value[field] = value;
    else
        add_mistake(record, progress->column,
                    od_printf(record->scratch, _("as %s, %s"), _(record->form->fields[field].label),
                              cause->message));
}

OdReviewedRecord od_record_read(OdRecordReader *reader, OdArena *arena, const OdRow *row,
                                const char *name, OdValue *record) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdListForm *form = reader->form;
    const int fields = od_fields_count(form->fields), columns = reader->header->cells;
    const Record state = {.reader = reader,
                          .form = form,
                          .scratch = scratch,
                          .row = row,
                          .name = name,
                          .value = record,
                          .progress = od_arena_array(scratch, Progress, fields),
                          .unread = od_arena_array(arena, const char *, fields)};

    for (int column = 0; column < columns; column++)
        if (reader->meaning[column].choice &&
            od_reading_takes_factor(form, reader->meaning[column].key))
            state.progress[reader->meaning[column].field].adds = true;
    for (int column = 0; column < columns; column++)
        read_cell(&state, column);
    if (row->cells > columns)
        add_mistake(&state, row->cells - 1,
                    _("there is a value past the last heading; put a name or a number that holds "
                      "the separator in quotes"));
    for (int field = 0; field < fields; field++)
        if (state.progress[field].sum)
            check_sum(&state, field);

    bool *stated = od_arena_array(arena, bool, fields);
    for (int field = 0; field < fields; field++) {
        stated[field] = state.progress[field].stated;
        if (stated[field])
            record[field] = od_value_copy(arena, &form->fields[field], record[field]);
    }
    const char **cell = od_arena_array(arena, const char *, columns);
    for (int column = 0; column < columns; column++)
        cell[column] = od_row_cell(row, column);
    return (OdReviewedRecord){
        .line = row->line, .cell = cell, .value = record, .stated = stated, .unread = state.unread};
}
