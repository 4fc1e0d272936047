#include "core/language.h"

#include "config.h"
#include "core/platform.h"

#include <glib.h>
#include <libintl.h>
#include <locale.h>

static _Thread_local OdLanguage current;

/* A program that runs from its build folder finds the catalogues that were built beside it. */
static char *catalogue_folder(void) {
    g_autofree char *program = od_program_path();
    g_autofree char *folder = program ? g_path_get_dirname(program) : NULL;
    g_autofree char *built = folder ? g_build_filename(folder, "..", "po", NULL) : NULL;
    return built && g_file_test(built, G_FILE_TEST_IS_DIR) ? g_steal_pointer(&built)
                                                           : g_strdup(OD_LOCALE_DIR);
}

void od_language_init(void) {
    g_autofree char *folder = catalogue_folder();
    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

OdLanguage od_language(void) {
    return current;
}

OdLanguage od_language_switch(OdLanguage language) {
    const OdLanguage before = current;
    current = language;
    return before;
}
