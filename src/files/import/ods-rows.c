#include "files/import/workbook.h"

#include "report/number-read.h"
#include "report/text.h"

#define CONTENT "content.xml"

typedef struct {
    OdWorkbook *book;
    OdArena *scratch; /* lasts until the workbook is read */
    int line, row_times;
    int column, cell_times;
    const char *stored; /* the cell's value, unless that is its text */
    GString *text;
    bool in_paragraph;
} Reader;

static int repeats(const Reader *self, const OdXmlTag *tag, const char *name) {
    return od_workbook_count(od_xml_attribute(self->scratch, tag, name), 1);
}

static bool is_cell(const char *name) {
    return g_str_equal(name, "table-cell") || g_str_equal(name, "covered-table-cell");
}

static const char *stored_value(const Reader *self, const OdXmlTag *tag) {
    const char *type = od_xml_attribute(self->scratch, tag, "value-type");
    const char *number = od_xml_attribute(self->scratch, tag, "value");
    const char *flag = od_xml_attribute(self->scratch, tag, "boolean-value");
    if (flag)
        return g_str_equal(flag, "true") ? "yes" : "no";
    /* A formula's error is a string with the value 0. */
    if (!number || g_strcmp0(type, "string") == 0)
        return NULL;
    return od_workbook_number(self->book->arena, number, g_strcmp0(type, "percentage") == 0);
}

static bool start(void *reader, const OdXmlTag *tag) {
    Reader *self = reader;
    if (is_cell(tag->name)) {
        self->cell_times = repeats(self, tag, "number-columns-repeated");
        self->stored = stored_value(self, tag);
        g_string_truncate(self->text, 0);
    } else if (g_str_equal(tag->name, "p") || g_str_equal(tag->name, "line-break")) {
        g_string_append_c(self->text, '\n');
        self->in_paragraph = true;
    } else if (g_str_equal(tag->name, "s") || g_str_equal(tag->name, "tab")) {
        g_string_append_c(self->text, ' ');
    } else if (g_str_equal(tag->name, "table-row")) {
        self->row_times = repeats(self, tag, "number-rows-repeated");
        self->column = 0;
    } else if (g_str_equal(tag->name, "table")) {
        od_workbook_add_worksheet(self->book, od_xml_attribute(self->book->arena, tag, "name"));
        self->line = 1;
    }
    /* Comments and drawings have paragraphs of their own. */
    return !g_strv_contains(
        (const char *const[]){"annotation", "frame", "custom-shape", "shapes", NULL}, tag->name);
}

static void add_text(void *reader, const char *text, int length) {
    const Reader *self = reader;
    if (self->in_paragraph)
        g_string_append_len(self->text, text, length);
}

static void end_cell(Reader *self) {
    const char *value = self->stored;
    if (!value)
        value = self->text->len ? od_keep(self->book->arena, od_trimmed(self->text->str)) : "";

    const int end = MIN(self->column + self->cell_times, OD_MAX_COLUMNS + 1);
    for (int column = MIN(self->column, OD_MAX_COLUMNS); *value && column < end; column++)
        od_workbook_put(self->book, column, value);
    self->column = end;
}

static void end(void *reader, const char *name) {
    Reader *self = reader;
    if (is_cell(name)) {
        end_cell(self);
    } else if (g_str_equal(name, "p")) {
        self->in_paragraph = false;
    } else if (g_str_equal(name, "table-row")) {
        od_workbook_end_row(self->book, self->line, self->row_times);
        self->line = od_workbook_count(NULL, self->line + self->row_times);
    }
}

bool od_is_ods(const OdArchive *archive) {
    return od_archive_has(archive, CONTENT);
}

bool od_ods_read(OdWorkbook *book, OdArchive *archive, GError **error) {
    static const OdXmlHandlers handlers = {start, add_text, end};
    g_autoptr(OdArena) scratch = od_arena_new();
    g_autoptr(GString) text = g_string_new(NULL);
    Reader self = {.book = book, .scratch = scratch, .text = text};
    return od_archive_read_xml(archive, CONTENT, &handlers, &self, error);
}
