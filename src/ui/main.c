/* oddsheet: the window. */
#include "config.h"
#include "report/error.h"
#include "report/text.h"
#include "sheets/list.h"
#include "ui/application.h"
#include "ui/window/assembly.h"
#include "ui/window/autosave.h"
#include "ui/window/file-actions.h"

#include <signal.h>

typedef struct {
    const OdSheet *sheet;
    OdSetup *setup;   /* of that sheet; NULL leaves it as it was */
    const char *path; /* instead of a sheet */
} Opening;

static void on_activate(GtkApplication *application, const Opening *opening) {
    OdWindow *window = od_window_assemble(application);
    od_autosave_attach(window, opening->sheet ? opening->sheet->id : NULL);
    if (opening->setup)
        od_window_load(window, opening->setup);
    gtk_window_present(GTK_WINDOW(window));
    if (opening->path)
        od_window_open(window, opening->path);
}

static bool read_arguments(char **words, Opening *opening, GError **error) {
    if (!od_sheet_find(od_sheets, words[0], NULL) &&
        (strpbrk(words[0], "./") || g_file_test(words[0], G_FILE_TEST_EXISTS))) {
        opening->path = words[0];
        return !words[1] || od_refuse(error, _("open one file at a time, with nothing after it"));
    }
    opening->sheet = od_sheet_find(od_sheets, words[0], error);
    if (!opening->sheet || !words[1])
        return opening->sheet != NULL;

    g_autoptr(OdSetup) setup = od_setup_new(opening->sheet);
    g_autoptr(GString) notes = g_string_new(NULL);
    if (!od_setup_assign(setup, (const char *const *)&words[1], notes, error) ||
        !od_setup_check(setup, error))
        return false;
    fputs(notes->str, stderr);
    opening->setup = g_steal_pointer(&setup);
    return true;
}

int main(int argc, char **argv) {
    od_language_init();
    signal(SIGXFSZ, SIG_IGN);

    if (argc > 1 && g_str_equal(argv[1], "--version")) {
        puts("oddsheet " OD_VERSION);
        return EXIT_SUCCESS;
    }
    if (argc > 1 && (g_str_equal(argv[argc - 1], "--help") || g_str_equal(argv[argc - 1], "-h"))) {
        printf("%s\n  oddsheet [FILE | SHEET [KEY=VALUE]...]\n\n%s\n", _("Usage:"),
               _("“oddsheet-cli SHEET --help” lists a sheet’s keys."));
        return EXIT_SUCCESS;
    }

    g_autoptr(GError) error = NULL;
    Opening opening = {0};
    if (argc > 1 && !read_arguments(&argv[1], &opening, &error)) {
        fprintf(stderr, "oddsheet: %s\n", error->message);
        return OD_EXIT_BAD_INPUT;
    }

    g_set_application_name("Oddsheet");
    g_autoptr(GtkApplication) application = od_application_new();
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), &opening);
    const int status = g_application_run(G_APPLICATION(application), 1, argv);
    g_clear_pointer(&opening.setup, od_setup_free);
    return status;
}
