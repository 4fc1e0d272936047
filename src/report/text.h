/* Translation, and strings that live in an arena. */
#pragma once

#include "core/arena.h"
#include "core/language.h"

/* The text in the language of the work under way. `context` may be NULL. */
const char *od_translate(const char *context, const char *text) G_GNUC_FORMAT(2);
const char *od_translate_plural(const char *one, const char *many, unsigned long count)
    G_GNUC_FORMAT(1) G_GNUC_FORMAT(2);

/* The names by which xgettext finds texts. N_ and NC_ mark one that is translated later.
 * As in gettext, _() is not const, so that its text can go into the containers of GLib. */
#define _(text) ((char *)od_translate(NULL, text))
#define C_(context, text) od_translate(context, text)
#define ngettext(one, many, count) od_translate_plural(one, many, count)
#define N_(text) (text)
#define NC_(context, text) (text)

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
