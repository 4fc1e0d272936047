#include "cli/paths.h"

#include "files/disk.h"
#include "files/document-file.h"
#include "files/export/export.h"
#include "report/error.h"
#include "report/text.h"

#include <string.h>

/* Extensions that other programs would take for a format which plain text is not. */
static const char *const foreign_extensions[] = {
    "7z",    "avif", "bmp",  "doc",  "docx", "emf",     "eps", "epub", "fods", "gif",  "gnumeric",
    "gz",    "heic", "htm",  "jpeg", "jpg",  "numbers", "odg", "odp",  "ods",  "odt",  "pages",
    "ppt",   "pptx", "ps",   "rtf",  "svgz", "tex",     "tif", "tiff", "tsv",  "webp", "wmf",
    "xhtml", "xls",  "xlsb", "xlsm", "xml",  "yaml",    "yml", "zip",  NULL};

typedef struct {
    const char *option;
    const char *path; /* NULL if the option is not given */
    bool is_document; /* so it may be the one that was opened */
} Output;

enum { OUTPUTS = 3 };

static void list_outputs(const OdOptions *options, Output outputs[OUTPUTS]) {
    outputs[0] = (Output){.option = "--save", .path = options->save, .is_document = true};
    outputs[1] = (Output){.option = "--add-to", .path = options->add_to, .is_document = true};
    outputs[2] = (Output){.option = "--output", .path = od_paths_output(options)};
}

const char *od_paths_document(const OdOptions *options) {
    const bool reads_one = od_options_command_is(options, OD_OPEN_COMMAND) ||
                           od_options_command_is(options, OD_LESSON_COMMAND) ||
                           od_options_command_is(options, OD_COMPARISON_ID);
    return reads_one ? options->words[1] : NULL;
}

const char *od_paths_output(const OdOptions *options) {
    return g_strcmp0(options->output, "-") == 0 ? NULL : options->output;
}

static bool is_same(const char *a, const char *b) {
    return a && b && od_disk_same_file(a, b);
}

static bool is_an_input(const OdOptions *options, const Output *output) {
    if (od_options_takes_rosters(options))
        for (char **roster = &options->words[1]; *roster; roster++)
            if (is_same(*roster, output->path))
                return true;
    return is_same(options->items, output->path) ||
           (!output->is_document && is_same(od_paths_document(options), output->path));
}

static bool check_overlaps(const OdOptions *options, GError **error) {
    Output outputs[OUTPUTS];
    list_outputs(options, outputs);

    for (int i = 0; i < OUTPUTS; i++) {
        if (is_an_input(options, &outputs[i])) {
            g_autofree char *name = g_filename_display_name(outputs[i].path);
            return od_refuse(error, _("%s: %s is also an input, and would be lost"),
                             outputs[i].option, name);
        }
        for (int later = i + 1; later < OUTPUTS; later++)
            if (is_same(outputs[i].path, outputs[later].path))
                return od_refuse(error, _("%s and %s name the same file"), outputs[i].option,
                                 outputs[later].option);
    }
    return true;
}

static bool check_extension(const OdOptions *options, GError **error) {
    const char *dot = options->output ? strrchr(options->output, '.') : NULL;
    OdFormat format;
    if (!dot || od_format_for_path(options->output, &format))
        return true;

    g_autofree char *extension = g_ascii_strdown(dot + 1, -1);
    if (g_str_equal(extension, OD_DOCUMENT_EXTENSION))
        return od_refuse(error, _("--output writes results; to write a .%s file, use --save"),
                         extension);
    /* Whoever names the format knows what the file will hold. */
    if (options->format || !g_strv_contains(foreign_extensions, extension))
        return true;

    g_autoptr(GString) written = g_string_new(NULL);
    for (format = 0; format < OD_FORMATS; format++)
        g_string_append_printf(written, "%s.%s", format ? ", " : "", od_format_extension(format));
    return od_refuse(error, _("--output: Oddsheet does not write .%s files; it writes %s"),
                     extension, written->str);
}

/* A file of format 1 is one setup, which is just what --save offers to replace. */
static bool check_save(const OdOptions *options, GError **error) {
    if (!options->save || is_same(od_paths_document(options), options->save) ||
        !od_document_may_hold_many(options->save))
        return true;
    g_autofree char *name = g_filename_display_name(options->save);
    return od_refuse(error,
                     _("--save: %s is a document whose setups would be lost; use --add-to with "
                       "--name, or remove the file first"),
                     name);
}

bool od_paths_check(const OdOptions *options, GError **error) {
    return check_overlaps(options, error) && check_extension(options, error) &&
           check_save(options, error);
}

bool od_paths_check_writable(const OdOptions *options, GError **error) {
    Output outputs[OUTPUTS];
    list_outputs(options, outputs);
    for (int i = 0; i < OUTPUTS; i++)
        if (outputs[i].path && !od_disk_check_writable(outputs[i].path, error))
            return false;
    return true;
}
