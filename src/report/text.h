/* Translation, and strings that live in an arena. */
#pragma once

#include "core/arena.h"

#include <glib/gi18n.h>
#include <locale.h>

/* Adopts the user's locale and finds the translations. Call it first in main(). */
void od_language_init(void);

/* Until it is left, this thread translates nothing and writes numbers with a point. */
typedef struct {
    locale_t plain, before;
} OdPlainLocale;

OdPlainLocale od_plain_locale_enter(void);
void od_plain_locale_leave(OdPlainLocale *locale);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OdPlainLocale, od_plain_locale_leave)

const char *od_printf(OdArena *arena, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Hands a newly allocated string to the arena. */
const char *od_keep(OdArena *arena, char *text);

/* A copy, which the caller frees, in which no line can break before a percent sign. */
char *od_wrappable(const char *text);

/* A copy, which the caller frees, with U+FFFD for each of Unicode's noncharacters, such as U+FFFE.
 * Cairo refuses these in a PDF, and HTML forbids them. */
char *od_printable(const char *text);

/* A name for a sentence or a label, in the arena. One with right-to-left letters gets invisible
 * marks that keep it from reordering the words around it. Data takes the name without them. */
const char *od_isolated(OdArena *arena, const char *name);
