#include "report/text.h"

const char *od_translate(const char *context, const char *text) {
    if (od_language() == OD_LANGUAGE_PLAIN)
        return text;
    return context ? g_dpgettext2(NULL, context, text) : g_dgettext(NULL, text);
}

const char *od_translate_plural(const char *one, const char *many, unsigned long count) {
    if (od_language() == OD_LANGUAGE_PLAIN)
        return count == 1 ? one : many;
    return g_dngettext(NULL, one, many, count);
}

const char *od_printf(OdArena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return od_keep(arena, text);
}

const char *od_keep(OdArena *arena, char *text) {
    return od_arena_keep(arena, text, g_free);
}

char *od_wrappable(const char *text) {
    GString *copy = g_string_new(text);
    g_string_replace(copy, " %", "\u00a0%", 0);
    return g_string_free(copy, FALSE);
}

static bool is_noncharacter(gunichar letter) {
    const bool ends_a_plane = (letter & 0xffff) >= 0xfffe;
    return ends_a_plane || (letter >= 0xfdd0 && letter <= 0xfdef);
}

char *od_printable(const char *text) {
    enum { REPLACEMENT = 0xfffd };
    g_autofree char *letters = g_utf8_make_valid(text, -1);
    GString *copy = g_string_new(NULL);

    for (const char *at = letters; *at; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        g_string_append_unichar(copy, is_noncharacter(letter) ? REPLACEMENT : letter);
    }
    return g_string_free(copy, FALSE);
}

/* Unicode sets these blocks aside for scripts that run from right to left. */
static bool runs_right_to_left(gunichar letter) {
    static const struct {
        gunichar first, last;
    } blocks[] = {{0x0590, 0x08ff},
                  {0xfb1d, 0xfdff},
                  {0xfe70, 0xfefc},
                  {0x10800, 0x10fff},
                  {0x1e800, 0x1efff}};

    for (size_t i = 0; i < G_N_ELEMENTS(blocks); i++)
        if (letter >= blocks[i].first && letter <= blocks[i].last)
            return true;
    return false;
}

const char *od_isolated(OdArena *arena, const char *name) {
    /* Pango takes a line's direction from its first letter, even an isolated one. The mark comes
     * before it, so that a sentence that starts with the name still runs from the left. */
    enum { LEFT_TO_RIGHT_MARK = 0x200e, FIRST_STRONG_ISOLATE = 0x2068, POP_ISOLATE = 0x2069 };
    GString *text = g_string_new(name);

    for (const char *at = name; *at; at = g_utf8_next_char(at)) {
        if (runs_right_to_left(g_utf8_get_char(at))) {
            g_string_prepend_unichar(text, FIRST_STRONG_ISOLATE);
            g_string_prepend_unichar(text, LEFT_TO_RIGHT_MARK);
            g_string_append_unichar(text, POP_ISOLATE);
            break;
        }
    }
    return od_keep(arena, g_string_free(text, FALSE));
}
