#include "files/import/workbook.h"

#include "report/number-read.h"
#include "report/text.h"

#include <string.h>

#define WORKBOOK "xl/workbook.xml"
#define RELATIONS "xl/_rels/workbook.xml.rels"

/* The built-in number formats 0% and 0.00%. */
enum { WHOLE_PERCENT = 9, FINE_PERCENT = 10 };

typedef struct {
    OdWorkbook *book;
    OdArena *arena;      /* lasts until the workbook is read */
    GHashTable *path_of; /* each relation's id */
    const char *strings_path, *styles_path;
    GPtrArray *names, *ids; /* of the worksheets */
    GPtrArray *strings;     /* that cells share */
    GHashTable *in_percent; /* the ids of number formats */
    GArray *style_is_percent;

    /* The string or the cell that is being read. */
    GString *value, *formula;
    GString *filling; /* one of those two, or NULL */
    const char *type;
    int line, column, style;
} Reader;

static const char *attribute(const Reader *self, const OdXmlTag *tag, const char *name) {
    const char *value = od_xml_attribute(self->arena, tag, name);
    return value ? value : "";
}

static bool start_relation(void *reader, const OdXmlTag *tag) {
    Reader *self = reader;
    const char *target = attribute(self, tag, "Target"), *type = attribute(self, tag, "Type");
    const char *path = *target == '/' ? target + 1 : od_printf(self->arena, "xl/%s", target);
    if (g_str_has_suffix(type, "/worksheet"))
        g_hash_table_insert(self->path_of, (gpointer)attribute(self, tag, "Id"), (gpointer)path);
    else if (g_str_has_suffix(type, "/sharedStrings"))
        self->strings_path = path;
    else if (g_str_has_suffix(type, "/styles"))
        self->styles_path = path;
    return true;
}

static bool start_in_workbook(void *reader, const OdXmlTag *tag) {
    const Reader *self = reader;
    if (g_str_equal(tag->name, "sheet")) {
        g_ptr_array_add(self->names, (gpointer)od_xml_attribute(self->book->arena, tag, "name"));
        g_ptr_array_add(self->ids, (gpointer)attribute(self, tag, "id"));
    }
    return true;
}

/* A percent sign in quotes or after a backslash is only a label. */
static bool scales_to_percent(const char *code) {
    for (bool quoted = false; *code; code++) {
        if (*code == '\\' && code[1])
            code++;
        else if (*code == '"')
            quoted = !quoted;
        else if (*code == '%' && !quoted)
            return true;
    }
    return false;
}

static bool start_in_styles(void *reader, const OdXmlTag *tag) {
    const Reader *self = reader;
    const int format = od_workbook_count(attribute(self, tag, "numFmtId"), 0);
    if (g_str_equal(tag->name, "numFmt") && scales_to_percent(attribute(self, tag, "formatCode")))
        g_hash_table_add(self->in_percent, GINT_TO_POINTER(format));
    if (g_str_equal(tag->name, "xf")) {
        const bool percent = format == WHOLE_PERCENT || format == FINE_PERCENT ||
                             g_hash_table_contains(self->in_percent, GINT_TO_POINTER(format));
        g_array_append_val(self->style_is_percent, percent);
    }
    return g_strv_contains((const char *const[]){"styleSheet", "numFmts", "cellXfs", NULL},
                           tag->name);
}

/* From a cell's name such as "AB12". */
static int column_of(const char *name) {
    int column = 0;
    for (; g_ascii_isupper(*name) && column <= OD_MAX_COLUMNS; name++)
        column = column * 26 + *name - 'A' + 1;
    return column - 1;
}

static void start_cell(Reader *self, const OdXmlTag *tag) {
    const int column = column_of(attribute(self, tag, "r"));
    self->column = column < 0 ? MIN(self->column + 1, OD_MAX_COLUMNS) : column;
    self->type = attribute(self, tag, "t");
    self->style = od_workbook_count(attribute(self, tag, "s"), 0);
    g_string_truncate(self->value, 0);
    g_string_truncate(self->formula, 0);
}

/* Serves the shared strings too. An "rPh" only tells how its string is pronounced. */
static bool start_in_cells(void *reader, const OdXmlTag *tag) {
    Reader *self = reader;
    if (g_str_equal(tag->name, "v") || g_str_equal(tag->name, "t")) {
        self->filling = self->value;
    } else if (g_str_equal(tag->name, "c")) {
        start_cell(self, tag);
    } else if (g_str_equal(tag->name, "f")) {
        self->filling = g_string_assign(self->formula, "=");
    } else if (g_str_equal(tag->name, "row")) {
        self->line = od_workbook_count(od_xml_attribute(self->arena, tag, "r"), self->line + 1);
        self->column = -1;
    }
    return !g_str_equal(tag->name, "rPh") && !g_str_equal(tag->name, "extLst");
}

static void add_text(void *reader, const char *text, int length) {
    const Reader *self = reader;
    if (self->filling)
        g_string_append_len(self->filling, text, length);
}

/* Excel spells out the carriage return of a line's end. */
static const char *string_value(const Reader *self) {
    g_auto(GStrv) lines = g_strsplit(self->value->str, "_x000D_", -1);
    g_autofree char *text = g_strjoinv("", lines);
    return od_keep(self->book->arena, od_trimmed(text));
}

/* A formula that was never worked out gives its own text, so that it is not taken for a blank. */
static const char *cell_value(const Reader *self) {
    const char *stored = self->value->str;
    if (!*stored)
        return self->formula->len && !g_str_equal(self->type, "str")
                   ? od_printf(self->book->arena, "%s", self->formula->str)
                   : "";
    if (g_str_equal(self->type, "s")) {
        const guint index = od_workbook_count(stored, 0);
        return index < self->strings->len ? self->strings->pdata[index] : "#REF!";
    }
    if (g_str_equal(self->type, "b"))
        return *stored == '0' ? "no" : "yes";
    if (*self->type && !g_str_equal(self->type, "n"))
        return string_value(self);
    return od_workbook_number(self->book->arena, stored,
                              (guint)self->style < self->style_is_percent->len &&
                                  g_array_index(self->style_is_percent, bool, self->style));
}

static void end_in_cells(void *reader, const char *name) {
    Reader *self = reader;
    self->filling = NULL;
    if (g_str_equal(name, "c")) {
        od_workbook_put(self->book, MAX(self->column, 0), cell_value(self));
    } else if (g_str_equal(name, "row")) {
        od_workbook_end_row(self->book, self->line, 1);
    } else if (g_str_equal(name, "si")) {
        g_ptr_array_add(self->strings, (gpointer)string_value(self));
        g_string_truncate(self->value, 0);
    }
}

static bool read_parts(Reader *self, OdArchive *archive, GError **error) {
    static const OdXmlHandlers relations = {.start = start_relation},
                               workbook = {.start = start_in_workbook},
                               styles = {.start = start_in_styles},
                               cells = {start_in_cells, add_text, end_in_cells};
    if (!od_archive_read_xml(archive, RELATIONS, &relations, self, error) ||
        !od_archive_read_xml(archive, WORKBOOK, &workbook, self, error))
        return false;
    if (self->styles_path && !od_archive_read_xml(archive, self->styles_path, &styles, self, error))
        return false;
    if (self->strings_path &&
        !od_archive_read_xml(archive, self->strings_path, &cells, self, error))
        return false;

    for (guint i = 0; i < self->ids->len; i++) {
        const char *path = g_hash_table_lookup(self->path_of, self->ids->pdata[i]);
        /* A sheet that is only a chart has none. */
        if (!path)
            continue;
        od_workbook_add_worksheet(self->book, self->names->pdata[i]);
        self->line = 0;
        if (!od_archive_read_xml(archive, path, &cells, self, error))
            return false;
    }
    return true;
}

bool od_is_xlsx(const OdArchive *archive) {
    return od_archive_has(archive, WORKBOOK);
}

bool od_xlsx_read(OdWorkbook *book, OdArchive *archive, GError **error) {
    g_autoptr(OdArena) arena = od_arena_new();
    g_autoptr(GHashTable) path_of = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) in_percent = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    g_autoptr(GPtrArray) strings = g_ptr_array_new();
    g_autoptr(GArray) style_is_percent = g_array_new(FALSE, FALSE, sizeof(bool));
    g_autoptr(GString) value = g_string_new(NULL);
    g_autoptr(GString) formula = g_string_new(NULL);
    Reader self = {.book = book,
                   .arena = arena,
                   .path_of = path_of,
                   .names = names,
                   .ids = ids,
                   .strings = strings,
                   .in_percent = in_percent,
                   .style_is_percent = style_is_percent,
                   .value = value,
                   .formula = formula,
                   .type = ""};
    return read_parts(&self, archive, error);
}
