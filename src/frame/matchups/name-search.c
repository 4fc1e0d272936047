#include "frame/matchups/name-search.h"

#include <glib.h>
#include <string.h>

char *od_name_folded(const char *name) {
    g_autofree char *normal = g_utf8_normalize(name, -1, G_NORMALIZE_ALL);
    return g_utf8_casefold(normal ? normal : "", -1);
}

/* GLib's matching of words passes over signs: "+1" would find "-1", and "+" everything. */
static bool is_plain_words(const char *text) {
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    for (char **word = words; *word; word++)
        if (**word && !g_unichar_isalnum(g_utf8_get_char(*word)))
            return false;
    return true;
}

bool od_name_matches(const char *name, const char *text) {
    if (!*text)
        return true;
    g_autofree char *whole = od_name_folded(name), *part = od_name_folded(text);
    return strstr(whole, part) || (is_plain_words(text) && g_str_match_string(text, name, TRUE));
}
