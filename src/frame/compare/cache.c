#include "frame/compare/cache.h"

struct OdComparisonCache {
    GMutex lock;
    GHashTable *solved; /* from an entry's id to its Solved */
};

typedef struct {
    const OdSetup *setup; /* the report keeps it */
    OdReport *report;
} Solved;

static void solved_free(gpointer data) {
    Solved *solved = data;
    od_report_unref(solved->report);
    g_free(solved);
}

OdComparisonCache *od_comparison_cache_new(void) {
    OdComparisonCache *cache = g_atomic_rc_box_new0(OdComparisonCache);
    g_mutex_init(&cache->lock);
    cache->solved = g_hash_table_new_full(NULL, NULL, NULL, solved_free);
    return cache;
}

OdComparisonCache *od_comparison_cache_ref(OdComparisonCache *cache) {
    return g_atomic_rc_box_acquire(cache);
}

static void clear(gpointer data) {
    OdComparisonCache *cache = data;
    g_hash_table_unref(cache->solved);
    g_mutex_clear(&cache->lock);
}

void od_comparison_cache_unref(OdComparisonCache *cache) {
    g_atomic_rc_box_release_full(cache, clear);
}

static OdReport *recall(OdComparisonCache *cache, const OdEntry *entry) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&cache->lock);
    const Solved *solved = g_hash_table_lookup(cache->solved, GUINT_TO_POINTER(entry->id));
    if (!solved || !od_setup_equal(solved->setup, entry->setup))
        return NULL;
    return od_report_ref(solved->report);
}

static void remember(OdComparisonCache *cache, guint id, const OdSetup *setup, OdReport *report) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&cache->lock);
    Solved *solved = g_new(Solved, 1);
    *solved = (Solved){.setup = setup, .report = od_report_ref(report)};
    g_hash_table_insert(cache->solved, GUINT_TO_POINTER(id), solved);
}

OdReport *od_comparison_cache_solve(OdComparisonCache *cache, const OdEntry *entry, OdJob *job) {
    OdReport *known = recall(cache, entry);
    if (known)
        return known;

    const OdSheet *sheet = entry->setup->sheet;
    g_autoptr(OdReport) report = od_report_new(sheet->id, od_sheet_title(sheet));
    const OdSetup *setup =
        od_arena_keep(report->arena, od_setup_copy(entry->setup), (GDestroyNotify)od_setup_free);
    sheet->build(setup, report, job);
    if (od_job_cancelled(job))
        return NULL;
    remember(cache, entry->id, setup, report);
    return g_steal_pointer(&report);
}

void od_comparison_cache_trim(OdComparisonCache *cache, const OdDocument *document) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&cache->lock);
    GHashTableIter each;
    gpointer id;
    g_hash_table_iter_init(&each, cache->solved);
    while (g_hash_table_iter_next(&each, &id, NULL))
        if (!od_document_find(document, GPOINTER_TO_UINT(id)))
            g_hash_table_iter_remove(&each);
}
