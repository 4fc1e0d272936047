#include "ui/cells/plain.h"

/* Every cell is tried after each keystroke, so a pattern is compiled only once. */
GMatchInfo *od_plain_match(const char *pattern, const char *text) {
    static GHashTable *compiled;
    GMatchInfo *match;

    if (!compiled)
        compiled = g_hash_table_new(NULL, NULL);
    if (!g_hash_table_contains(compiled, pattern))
        g_hash_table_insert(compiled, (gpointer)pattern,
                            g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL));
    g_regex_match(g_hash_table_lookup(compiled, pattern), text, 0, &match);
    return match;
}
