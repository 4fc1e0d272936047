/* oddsheet: the window. */
#include "config.h"
#include "report/error.h"
#include "report/text.h"
#include "ui/application.h"
#include "ui/window.h"

#include <signal.h>

enum { EXIT_BAD_INPUT = 2 };

static void on_activate(GtkApplication *application, const OdSetup *setup) {
    OdWindow *window = od_window_new(application);
    if (setup)
        od_window_load(window, setup);
    else
        od_window_show_page(window, od_sheets[0]->id);
    gtk_window_present(GTK_WINDOW(window));
}

static OdSetup *read_arguments(char **words, GError **error) {
    const OdSheet *sheet = od_sheet_find(words[0], error);
    if (!sheet)
        return NULL;
    g_autoptr(OdSetup) setup =
        words[1] ? od_setup_new(sheet) : od_setup_new_example(sheet, &sheet->examples[0]);
    g_autoptr(GString) notes = g_string_new(NULL);
    if (!od_setup_assign(setup, (const char *const *)&words[1], notes, error) ||
        !od_setup_check(setup, error))
        return NULL;
    fputs(notes->str, stderr);
    return g_steal_pointer(&setup);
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
    g_autoptr(OdSetup) setup = argc > 1 ? read_arguments(&argv[1], &error) : NULL;
    if (error) {
        fprintf(stderr, "oddsheet: %s\n", error->message);
        return EXIT_BAD_INPUT;
    }

    g_set_application_name("Oddsheet");
    g_autoptr(GtkApplication) application = od_application_new();
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), setup);
    return g_application_run(G_APPLICATION(application), 1, argv);
}
