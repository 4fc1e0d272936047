#include "files/export/destination.h"

#include "files/disk.h"
#include "files/document-file.h"
#include "files/export/export.h"
#include "report/error.h"
#include "report/text.h"

#include <string.h>

/* Extensions by which other programs would expect a format that no export has. */
static const char *const foreign_extensions[] = {
    "7z",    "avif", "bmp",  "doc",  "docx", "emf",     "eps", "epub", "fods", "gif",  "gnumeric",
    "gz",    "heic", "htm",  "jpeg", "jpg",  "numbers", "odg", "odp",  "ods",  "odt",  "pages",
    "ppt",   "pptx", "ps",   "rtf",  "svgz", "tex",     "tif", "tiff", "tsv",  "webp", "wmf",
    "xhtml", "xls",  "xlsb", "xlsm", "xml",  "yaml",    "yml", "zip",  NULL};

/* In lower case, and "" for none. The caller frees it. */
static char *extension_of(const char *path) {
    const char *dot = strrchr(path, '.');
    return g_ascii_strdown(dot ? dot + 1 : "", -1);
}

bool od_destination_check_extension(const char *path, GError **error) {
    g_autofree char *extension = extension_of(path);
    if (!g_strv_contains(foreign_extensions, extension))
        return true;

    g_autoptr(GString) written = g_string_new(NULL);
    for (OdFormat format = 0; format < OD_FORMATS; format++)
        g_string_append_printf(written, "%s.%s", format ? ", " : "", od_format_extension(format));
    return od_refuse(error, _("Oddsheet does not write .%s files; it writes %s"), extension,
                     written->str);
}

bool od_destination_check_no_document(const char *path, GError **error) {
    g_autofree char *extension = extension_of(path);
    g_autofree char *name = g_filename_display_name(path);
    if (g_str_equal(extension, OD_DOCUMENT_EXTENSION))
        return od_refuse(error,
                         _("a .%s file is a document, not an export; to write one, use Save As in "
                           "the window or --save on the command line"),
                         extension);
    if (od_disk_would_replace(path) && od_document_is_in(path))
        return od_refuse(error, _("%s is a document, and would be lost; choose another file"),
                         name);
    return true;
}

bool od_destination_check(const char *path, GError **error) {
    return od_destination_check_extension(path, error) &&
           od_destination_check_no_document(path, error);
}
