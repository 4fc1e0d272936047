/* Every call that is not ISO C or a library's. Another system needs another platform.c. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Until it is left, this thread is in the C locale: for a library that prints numbers itself. */
typedef struct OdCLocale OdCLocale;
OdCLocale *od_c_locale_enter(void);
void od_c_locale_leave(OdCLocale *locale);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdCLocale, od_c_locale_leave)
