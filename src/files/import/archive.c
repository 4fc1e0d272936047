#include "files/import/archive.h"

#include "report/error.h"
#include "report/text.h"

#include <gsf/gsf-infile-impl.h>
#include <gsf/gsf-infile-zip.h>
#include <gsf/gsf-infile.h>
#include <gsf/gsf-input-memory.h>
#include <gsf/gsf-libxml.h>
#include <libxml/parser.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GsfInput, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GsfInfile, g_object_unref)

#define FILE_MARK "PK\x03\x04"
#define LISTING_MARK "PK\x01\x02"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { DEEPEST_FOLDER = 16 };

struct OdArchive {
    OdArena *arena;
    GHashTable *files; /* a GsfInput for each path */
    const char *last_path;
    gsf_off_t room; /* the bytes that are left of the limit */
};

/* The input borrows the bytes. */
static GsfInput *input_of(GBytes *contents) {
    gsize size;
    const guint8 *data = g_bytes_get_data(contents, &size);
    return gsf_input_memory_new(data, (gsf_off_t)size, FALSE);
}

bool od_is_archive(GBytes *contents) {
    gsize size;
    const char *data = g_bytes_get_data(contents, &size);
    return size >= strlen(FILE_MARK) && memcmp(data, FILE_MARK, strlen(FILE_MARK)) == 0;
}

/* libgsf takes the square of their number to list the files, so they are counted first. */
static int count_files(GBytes *contents) {
    gsize size;
    const char *data = g_bytes_get_data(contents, &size);
    int files = 0;
    for (gsize at = 0; at + strlen(LISTING_MARK) <= size; at++)
        files += memcmp(data + at, LISTING_MARK, strlen(LISTING_MARK)) == 0;
    return files;
}

static bool refuse_damaged(GError **error) {
    return od_refuse(error, _("the archive is damaged or cut short"));
}

/* gsf_infile_child_by_index() would log a warning about a damaged file. */
static GsfInput *child_of(GsfInfile *folder, int index) {
    return GSF_INFILE_CLASS(G_OBJECT_GET_CLASS(folder))->child_by_index(folder, index, NULL);
}

static bool list_files(OdArchive *archive, GsfInfile *folder, const char *prefix, int depth,
                       GError **error) {
    for (int i = 0; i < gsf_infile_num_children(folder); i++) {
        g_autoptr(GsfInput) child = child_of(folder, i);
        if (!child || !gsf_input_name(child) || depth > DEEPEST_FOLDER)
            return refuse_damaged(error);
        const char *path = od_printf(archive->arena, "%s%s", prefix, gsf_input_name(child));
        if (gsf_infile_num_children(GSF_INFILE(child)) >= 0) {
            if (!list_files(archive, GSF_INFILE(child), od_printf(archive->arena, "%s/", path),
                            depth + 1, error))
                return false;
            continue;
        }
        if (gsf_input_size(child) > archive->room)
            return od_refuse(error, _("it unpacks to more than the limit of %d MiB"),
                             OD_MAX_UNPACKED_MIB);
        archive->room -= gsf_input_size(child);
        archive->last_path = path;
        g_hash_table_insert(archive->files, (gpointer)path, g_steal_pointer(&child));
    }
    return true;
}

OdArchive *od_archive_open(OdArena *arena, GBytes *contents, GError **error) {
    if (count_files(contents) > OD_MAX_ARCHIVED_FILES) {
        g_set_error(error, OD_ERROR, OD_ERROR_INPUT,
                    _("the archive has more than the limit of %d files"), OD_MAX_ARCHIVED_FILES);
        return NULL;
    }
    g_autoptr(GsfInput) input =
        input_of(od_arena_keep(arena, g_bytes_ref(contents), (GDestroyNotify)g_bytes_unref));
    g_autoptr(GsfInfile) zip = gsf_infile_zip_new(input, NULL);
    if (!zip) {
        refuse_damaged(error);
        return NULL;
    }

    OdArchive *archive = od_arena_array(arena, OdArchive, 1);
    GHashTable *files = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_object_unref);
    *archive = (OdArchive){.arena = arena,
                           .files = od_arena_keep(arena, files, (GDestroyNotify)g_hash_table_unref),
                           .room = (gsf_off_t)OD_MAX_UNPACKED_MIB << 20};
    return list_files(archive, zip, "", 0, error) ? archive : NULL;
}

bool od_archive_has(const OdArchive *archive, const char *path) {
    return g_hash_table_contains(archive->files, path);
}

const char *od_archive_only_path(const OdArchive *archive) {
    return g_hash_table_size(archive->files) == 1 ? archive->last_path : NULL;
}

GBytes *od_archive_take(OdArchive *archive, const char *path, GError **error) {
    GsfInput *file = g_hash_table_lookup(archive->files, path);
    const gsize size = file ? (gsize)gsf_input_size(file) : 0;
    g_autofree guint8 *data = g_malloc(size);
    if (!size || !gsf_input_read(file, size, data)) {
        refuse_damaged(error);
        return NULL;
    }
    g_hash_table_remove(archive->files, path);
    return g_bytes_new_take(g_steal_pointer(&data), size);
}

/* The places in libxml2's list of attributes. */
enum { ATTRIBUTE_NAME, VALUE_START = 3, VALUE_END, ATTRIBUTE_PLACES };

const char *od_xml_attribute(OdArena *arena, const OdXmlTag *tag, const char *name) {
    for (int i = 0; i < tag->attributes; i++) {
        const char **place = (const char **)tag->attribute + (ptrdiff_t)i * ATTRIBUTE_PLACES;
        if (!g_str_equal(place[ATTRIBUTE_NAME], name))
            continue;
        const size_t length = place[VALUE_END] - place[VALUE_START];
        return memcpy(od_arena_alloc(arena, length + 1), place[VALUE_START], length);
    }
    return NULL;
}

typedef struct {
    const OdXmlHandlers *handlers;
    void *reader;
    xmlParserCtxt *parser;
    int passed_over; /* how deep the parser is inside an element that is not wanted */
    int damaged_line;
} Parsing;

static void on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespaces, const xmlChar **namespace, int attributes, int defaulted,
                     const xmlChar **attribute) {
    Parsing *self = data;
    const OdXmlTag tag = {.name = (const char *)name,
                          .line = self->parser->input->line,
                          .attribute = attribute,
                          .attributes = attributes};
    if (self->passed_over || !self->handlers->start(self->reader, &tag))
        self->passed_over++;
}

static void on_text(void *data, const xmlChar *text, int length) {
    const Parsing *self = data;
    if (!self->passed_over && self->handlers->text)
        self->handlers->text(self->reader, (const char *)text, length);
}

static void on_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
    Parsing *self = data;
    if (self->passed_over)
        self->passed_over--;
    else if (self->handlers->end)
        self->handlers->end(self->reader, (const char *)name);
}

/* None of these formats has a document type, whose entities could name other files. */
static void on_document_type(void *data, const xmlChar *name, const xmlChar *public_id,
                             const xmlChar *system_id) {
    Parsing *self = data;
    self->damaged_line = self->parser->input->line;
    xmlStopParser(self->parser);
}

static void on_error(void *data, const char *format, ...) {
    Parsing *self = data;
    if (!self->damaged_line)
        self->damaged_line = MAX(1, self->parser->lastError.line);
}

bool od_is_xml(GBytes *contents) {
    gsize size, at = 0;
    const char *data = g_bytes_get_data(contents, &size);
    while (at < size && data[at] && strchr(BYTE_ORDER_MARK " \t\r\n", data[at]))
        at++;
    return at + 1 < size && data[at] == '<' &&
           (data[at + 1] == '?' || g_ascii_isalpha(data[at + 1]));
}

bool od_xml_read(GBytes *contents, const OdXmlHandlers *handlers, void *reader, GError **error) {
    /* libgsf would unpack anything else that it can, to any size. */
    if (!od_is_xml(contents))
        return refuse_damaged(error);

    g_autoptr(GsfInput) input = input_of(contents);
    Parsing self = {
        .handlers = handlers, .reader = reader, .parser = gsf_xml_parser_context(input)};
    xmlCtxtUseOptions(self.parser, XML_PARSE_NOENT | XML_PARSE_NONET | XML_PARSE_NOCDATA);
    *self.parser->sax = (xmlSAXHandler){.initialized = XML_SAX2_MAGIC,
                                        .startElementNs = on_start,
                                        .characters = on_text,
                                        .ignorableWhitespace = on_text,
                                        .endElementNs = on_end,
                                        .internalSubset = on_document_type,
                                        .error = on_error};
    self.parser->userData = &self;
    const bool whole = xmlParseDocument(self.parser) == 0 && !self.damaged_line;
    xmlFreeParserCtxt(self.parser);
    return whole || od_refuse(error, _("the XML is damaged at line %d"), self.damaged_line);
}

bool od_archive_read_xml(OdArchive *archive, const char *path, const OdXmlHandlers *handlers,
                         void *reader, GError **error) {
    g_autoptr(GBytes) contents = od_archive_take(archive, path, error);
    return contents && od_xml_read(contents, handlers, reader, error);
}
