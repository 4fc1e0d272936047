#include "frame/cells/plain.h"

/* Every cell is tried after each keystroke, so a pattern is compiled only once. */
GMatchInfo *od_plain_match(const char *pattern, const char *text) {
    static GHashTable *compiled;
    static GMutex lock;
    GMatchInfo *match;

    g_mutex_lock(&lock);
    if (!compiled)
        compiled = g_hash_table_new(NULL, NULL);
    if (!g_hash_table_contains(compiled, pattern))
        g_hash_table_insert(compiled, (gpointer)pattern,
                            g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL));
    const GRegex *regex = g_hash_table_lookup(compiled, pattern);
    g_mutex_unlock(&lock);
    g_regex_match(regex, text, 0, &match);
    return match;
}
