#include "frame/run/sheet-cache.h"

typedef struct {
    OdReport *report; /* NULL for none */
    const OdSetup *setup;
    char *detail;
} Kept;

struct OdSheetCache {
    GMutex lock;
    Kept kept[OD_KEPT_KINDS];
    OdRoller *roller; /* may be NULL */
};

OdSheetCache *od_sheet_cache_new(void) {
    OdSheetCache *cache = g_atomic_rc_box_new0(OdSheetCache);
    g_mutex_init(&cache->lock);
    return cache;
}

OdSheetCache *od_sheet_cache_ref(OdSheetCache *cache) {
    return g_atomic_rc_box_acquire(cache);
}

static void forget(Kept *kept) {
    g_clear_pointer(&kept->report, od_report_unref);
    g_free(kept->detail);
}

static void clear(gpointer data) {
    OdSheetCache *cache = data;
    for (int kind = 0; kind < OD_KEPT_KINDS; kind++)
        forget(&cache->kept[kind]);
    g_clear_pointer(&cache->roller, od_roller_unref);
    g_mutex_clear(&cache->lock);
}

void od_sheet_cache_unref(OdSheetCache *cache) {
    g_atomic_rc_box_release_full(cache, clear);
}

OdReport *od_sheet_cache_find(OdSheetCache *cache, OdKeptKind kind, const OdSetup *setup,
                              const char *detail) {
    if (!cache)
        return NULL;
    g_mutex_lock(&cache->lock);
    const Kept *kept = &cache->kept[kind];
    const bool fits =
        kept->report && g_strcmp0(kept->detail, detail) == 0 && od_setup_equal(kept->setup, setup);
    OdReport *report = fits ? od_report_ref(kept->report) : NULL;
    g_mutex_unlock(&cache->lock);
    return report;
}

/* Takes out a roller that is for another setup, to be freed once the cache is unlocked. */
static OdRoller *take_stale_roller(OdSheetCache *cache, const OdSetup *setup) {
    if (!cache->roller || od_roller_fits(cache->roller, setup))
        return NULL;
    return g_steal_pointer(&cache->roller);
}

void od_sheet_cache_keep(OdSheetCache *cache, OdKeptKind kind, const OdSetup *setup,
                         const char *detail, OdReport *report) {
    if (!cache)
        return;
    g_mutex_lock(&cache->lock);
    Kept before = cache->kept[kind];
    cache->kept[kind] =
        (Kept){.report = od_report_ref(report), .setup = setup, .detail = g_strdup(detail)};
    OdRoller *stale = take_stale_roller(cache, setup);
    g_mutex_unlock(&cache->lock);
    forget(&before);
    g_clear_pointer(&stale, od_roller_unref);
}

OdRoller *od_sheet_cache_roller(OdSheetCache *cache, const OdSetup *setup) {
    if (!cache)
        return od_roller_new(setup);
    g_mutex_lock(&cache->lock);
    OdRoller *stale = take_stale_roller(cache, setup);
    if (!cache->roller)
        cache->roller = od_roller_new(setup);
    OdRoller *roller = od_roller_ref(cache->roller);
    g_mutex_unlock(&cache->lock);
    g_clear_pointer(&stale, od_roller_unref);
    return roller;
}
