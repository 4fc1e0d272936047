#include "core/platform.h"

#include <locale.h>

struct OdCLocale {
    locale_t own, before;
};

OdCLocale *od_c_locale_enter(void) {
    OdCLocale *locale = g_new0(OdCLocale, 1);
    locale->own = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    locale->before = uselocale(locale->own);
    return locale;
}

void od_c_locale_leave(OdCLocale *locale) {
    uselocale(locale->before);
    freelocale(locale->own);
    g_free(locale);
}
