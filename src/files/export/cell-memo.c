#include "files/export/cell-memo.h"

/* A few megabytes. */
enum { MOST_TEXTS = 100000 };

GHashTable *od_cell_memo_new(void) {
    return g_hash_table_new_full(NULL, NULL, NULL, g_free);
}

const char *od_cell_memo_keep(GHashTable *memo, const OdCell *cell, char *text) {
    if (g_hash_table_size(memo) >= MOST_TEXTS)
        g_hash_table_remove_all(memo);
    g_hash_table_insert(memo, (gpointer)cell, text);
    return text;
}
