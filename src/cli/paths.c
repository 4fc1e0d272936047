#include "cli/parts.h"

#include "files/disk.h"
#include "files/export/destination.h"
#include "frame/compare/comparison.h"
#include "report/error.h"
#include "report/text.h"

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

static bool check_output(const OdOptions *options, GError **error) {
    const char *path = od_paths_output(options);
    /* Whoever names the format knows what the file will hold. */
    if (!path || ((options->format || od_destination_check_extension(path, error)) &&
                  od_destination_check_no_document(path, error)))
        return true;
    g_prefix_error(error, "--output: ");
    return false;
}

bool od_paths_check(const OdOptions *options, GError **error) {
    return check_overlaps(options, error) && check_output(options, error);
}

bool od_paths_check_writable(const OdOptions *options, GError **error) {
    Output outputs[OUTPUTS];
    list_outputs(options, outputs);
    for (int i = 0; i < OUTPUTS; i++)
        if (outputs[i].path && !od_disk_check_writable(outputs[i].path, error))
            return false;
    return true;
}
