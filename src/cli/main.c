/* oddsheet-cli: every sheet, without a window. */
#include "cli/command.h"
#include "cli/help.h"
#include "config.h"
#include "files/disk.h"
#include "files/setup-file.h"
#include "report/error.h"
#include "report/text.h"
#include "sheets/list.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static bool send_bytes(GBytes *contents, const char *path, GError **error) {
    if (path && strcmp(path, "-") != 0)
        return od_disk_write(path, contents, error);
    return od_disk_send(STDOUT_FILENO, _("the standard output"), contents, error);
}

/* Takes the text. */
static bool print(char *text, GError **error) {
    g_autoptr(GBytes) contents = g_bytes_new_take(text, strlen(text));
    return send_bytes(contents, NULL, error);
}

static bool run(char **argv, GString *notes, GError **error) {
    g_auto(OdOptions) options = {0};
    OdExport export;

    if (!od_options_read(&options, argv, error))
        return false;
    if (options.version)
        return print(g_strdup("oddsheet-cli " OD_VERSION "\n"), error);
    if (options.help) {
        if (!options.words ||
            g_strv_contains((const char *const[]){"open", "matchups", NULL}, options.words[0]))
            return print(od_help(), error);
        const OdSheet *sheet = od_sheet_find(od_sheets, options.words[0], error);
        return sheet && print(od_help_sheet(sheet), error);
    }
    if (!options.words)
        return od_refuse(error,
                         _("name a sheet, as in “oddsheet-cli %s %s”; see oddsheet-cli --help"),
                         od_sheets[0]->id, od_sheets[0]->examples[0].edits);
    if (!od_options_export(&options, &export, error))
        return false;

    g_autoptr(OdRequest) request = od_command_request(&options, notes, error);
    g_autoptr(GBytes) contents =
        request ? od_export_request(request, &export, notes, NULL, error) : NULL;
    return contents && (!options.save || od_setup_save(request->setup, options.save, error)) &&
           send_bytes(contents, options.output, error);
}

int main(int argc, char **argv) {
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GError) error = NULL;

    od_language_init();
    /* A limit on file size is then an error to report, like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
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
