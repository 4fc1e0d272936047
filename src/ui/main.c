/* oddsheet: the window. */
#include "config.h"
#include "core/platform.h"
#include "report/error.h"
#include "report/text.h"
#include "ui/application.h"
#include "ui/command-line.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    od_language_init();
    od_survive_file_size_limit();

    if (argc > 1 && g_str_equal(argv[1], "--version")) {
        puts("oddsheet " OD_VERSION);
        return EXIT_SUCCESS;
    }
    if (argc > 1 && (g_str_equal(argv[argc - 1], "--help") || g_str_equal(argv[argc - 1], "-h"))) {
        printf("%s\n  oddsheet [FILE | SHEET [KEY=VALUE]...]\n\n%s\n", _("Usage:"),
               _("“oddsheet-cli SHEET --help” lists a sheet’s keys."));
        return EXIT_SUCCESS;
    }

    /* Checked here, so that a mistake is reported even where there is no display. */
    g_auto(OdCommand) command = {0};
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    if (argc > 1 && !od_command_read(&command, (const char *const *)&argv[1], notes, &error)) {
        fprintf(stderr, "oddsheet: %s\n", error->message);
        return OD_EXIT_BAD_INPUT;
    }
    fputs(notes->str, stderr);
    /* The process that opens the file may have been started in another folder. */
    if (command.path)
        argv[1] = command.path;

    g_set_application_name("Oddsheet");
    g_autoptr(GtkApplication) application = od_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
