#include "core/language.h"

#include "config.h"
#include "core/platform.h"

#include <glib.h>
#include <libintl.h>
#include <locale.h>

static _Thread_local OdLanguage current;

void od_language_init(void) {
    g_autofree char *folder = od_shipped_folder("po", OD_LOCALE_DIR);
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
