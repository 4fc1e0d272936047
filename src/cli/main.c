/* oddsheet-cli: every sheet, without a window. */
#include "cli/parts.h"
#include "config.h"
#include "core/platform.h"
#include "files/disk.h"
#include "report/error.h"
#include "report/text.h"
#include "sheets/list.h"

#include <stdio.h>

/* Takes the text. */
static bool print(char *text, GError **error) {
    g_autoptr(GBytes) contents = g_bytes_new_take(text, strlen(text));
    return od_disk_write(NULL, contents, error);
}

static bool print_help(const OdOptions *options, GError **error) {
    g_auto(OdSource) source = {0};
    if (od_options_command_is(options, OD_OPEN_COMMAND) && options->words[1] &&
        od_source_open(&source, options->words[1], options->setup, NULL, NULL))
        return print(od_help_sheet(source.entry->setup->sheet), error);
    if (!options->words || od_options_command_is(options, OD_OPEN_COMMAND) ||
        od_options_table_command(options))
        return print(od_help(), error);
    const OdSheet *sheet = od_sheet_find(od_sheets, options->words[0], error);
    return sheet && print(od_help_sheet(sheet), error);
}

static bool run_roster(const OdOptions *options, const OdExport *export, GString *notes,
                       GError **error) {
    if (!od_paths_check_writable(options, error))
        return false;
    g_autoptr(GBytes) contents = od_roster_command(options, export, notes, error);
    return contents && od_disk_write(od_paths_output(options), contents, error);
}

static bool run_lesson(const OdOptions *options, GString *notes, GError **error) {
    g_autoptr(GBytes) contents = od_lesson_command(options, notes, error);
    return contents && od_disk_write(od_paths_output(options), contents, error);
}

typedef struct {
    const OdOptions *options;
    OdSource *source;
    const OdRequest *request;
    OdDiskFile *file;
    OdProgress *progress; /* may be NULL */
    bool begun;
} Delivery;

/* The first bytes come once nothing can be refused any more, so that is when the setup is saved. */
static bool deliver(const char *bytes, size_t length, void *data, GError **error) {
    Delivery *delivery = data;
    if (!delivery->begun) {
        delivery->begun = true;
        /* Standard output may lead to the same terminal, if only through a pager. */
        if (!od_paths_output(delivery->options))
            g_clear_pointer(&delivery->progress, od_progress_end);
        if (!od_saving_write(delivery->options, delivery->source, delivery->request->setup, error))
            return false;
    }
    return od_disk_file_add(delivery->file, bytes, length, error);
}

static bool run_request(const OdOptions *options, OdSource *source, const OdRequest *request,
                        const OdExport *export, GString *notes, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(OdDiskFile) file = od_disk_file_new(od_paths_output(options));
    OdJob job = {0};
    Delivery delivery = {.options = options,
                         .source = source,
                         .request = request,
                         .file = file,
                         .progress = od_progress_start(&job)};
    OdOutput output = {.text = text, .drain = deliver, .data = &delivery, .job = &job};

    const bool done = od_export_request(&output, request, export, notes, error) &&
                      od_disk_file_finish(file, error);
    g_clear_pointer(&delivery.progress, od_progress_end);
    return done;
}

/* All that can be refused is refused before the work, and nothing is written until that is done. */
static bool run_command(const OdOptions *options, GString *notes, GError **error) {
    if (od_options_command_is(options, OD_LESSON_COMMAND))
        return run_lesson(options, notes, error);

    OdExport export;
    if (!od_options_check_command(options, error) || !od_options_export(options, &export, error) ||
        !od_paths_check(options, error))
        return false;
    if (od_options_command_is(options, OD_ROSTER_COMMAND))
        return run_roster(options, &export, notes, error);

    g_auto(OdSource) source = {0};
    g_autoptr(OdRequest) request = od_command_request(options, &source, notes, error);
    if (!request || !od_saving_check(options, &source, request->setup, notes, error) ||
        !od_paths_check_writable(options, error))
        return false;
    if (!export.presentation.title && source.entry && request->kind == OD_REQUEST_SHEET)
        export.presentation.title = source.entry->name;
    return run_request(options, &source, request, &export, notes, error);
}

static bool run(char **argv, GString *notes, GError **error) {
    g_auto(OdOptions) options = {0};

    if (!od_options_read(&options, argv, error))
        return false;
    if (options.version)
        return print(g_strdup("oddsheet-cli " OD_VERSION "\n"), error);
    if (options.help)
        return print_help(&options, error);
    if (!options.words)
        return od_refuse(error,
                         _("name a sheet, as in “oddsheet-cli %s %s”; see oddsheet-cli --help"),
                         od_sheets[0]->id, od_sheets[0]->examples[0].edits);
    return run_command(&options, notes, error);
}

int main(int argc, char **argv) {
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GError) error = NULL;

    od_language_init();
    od_survive_file_size_limit();
    const bool done = run(argv, notes, &error);

    g_auto(GStrv) lines = g_strsplit(notes->str, "\n", -1);
    for (char **line = lines; *line; line++)
        if (**line)
            fprintf(stderr, "oddsheet-cli: %s %s\n", _("note:"), *line);
    if (done)
        return EXIT_SUCCESS;
    fprintf(stderr, "oddsheet-cli: %s\n", error->message);
    return g_error_matches(error, OD_ERROR, OD_ERROR_INPUT) ? OD_EXIT_BAD_INPUT : EXIT_FAILURE;
}
