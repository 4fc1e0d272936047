#include "frame/run/sheet-cache.h"

#include "core/language.h"
#include "frame/cells/cells.h"
#include "frame/sheet/setup-tabs.h"

typedef struct {
    OdReport *report; /* NULL for none */
    const OdSetup *setup;
    char *detail;
} Kept;

struct OdSheetCache {
    GMutex lock;
    GArray *kept;     /* by slot; it grows as they are used */
    OdRoller *roller; /* may be NULL */
};

OdSheetCache *od_sheet_cache_new(void) {
    OdSheetCache *cache = g_atomic_rc_box_new0(OdSheetCache);
    cache->kept = g_array_new(FALSE, TRUE, sizeof(Kept));
    g_mutex_init(&cache->lock);
    return cache;
}

OdSheetCache *od_sheet_cache_ref(OdSheetCache *cache) {
    return g_atomic_rc_box_acquire(cache);
}

static Kept *kept_in(OdSheetCache *cache, guint slot) {
    if (slot >= cache->kept->len)
        g_array_set_size(cache->kept, slot + 1);
    return &g_array_index(cache->kept, Kept, slot);
}

static void forget(Kept *kept) {
    g_clear_pointer(&kept->report, od_report_unref);
    g_free(kept->detail);
}

static void clear(gpointer data) {
    OdSheetCache *cache = data;
    for (guint slot = 0; slot < cache->kept->len; slot++)
        forget(kept_in(cache, slot));
    g_array_unref(cache->kept);
    g_clear_pointer(&cache->roller, od_roller_unref);
    g_mutex_clear(&cache->lock);
}

void od_sheet_cache_unref(OdSheetCache *cache) {
    g_atomic_rc_box_release_full(cache, clear);
}

/* Its reports are in the user's language, so an export for scripts goes without them. */
static bool serves(const OdSheetCache *cache) {
    return cache && od_language() == OD_LANGUAGE_USER;
}

OdReport *od_sheet_cache_find(OdSheetCache *cache, guint slot, const OdSetup *setup,
                              const char *detail) {
    if (!serves(cache))
        return NULL;
    g_mutex_lock(&cache->lock);
    const Kept *kept = kept_in(cache, slot);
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

void od_sheet_cache_keep(OdSheetCache *cache, guint slot, const OdSetup *setup, const char *detail,
                         OdReport *report) {
    if (!serves(cache))
        return;
    g_mutex_lock(&cache->lock);
    Kept before = *kept_in(cache, slot);
    *kept_in(cache, slot) =
        (Kept){.report = od_report_ref(report), .setup = setup, .detail = g_strdup(detail)};
    OdRoller *stale = slot < OD_SLOT_COMPARED ? take_stale_roller(cache, setup) : NULL;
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

const OdSetup *od_report_own_setup(OdReport *report, const OdSetup *setup) {
    return od_arena_keep(report->arena, od_setup_copy(setup), (GDestroyNotify)od_setup_free);
}

static OdReport *build(OdSheetCache *cache, guint slot, const OdSetup *setup, OdJob *job) {
    OdReport *report = od_sheet_cache_find(cache, slot, setup, NULL);
    if (report)
        return report;

    report = od_report_new(setup->sheet->id, od_sheet_title(setup->sheet));
    const OdSetup *own = od_report_own_setup(report, setup);
    own->sheet->build(own, report, job);
    if (!od_job_cancelled(job))
        od_sheet_cache_keep(cache, slot, own, NULL, report);
    return report;
}

OdReport *od_sheet_cache_build(OdSheetCache *cache, guint slot, const OdSetup *setup, OdJob *job) {
    if (setup->cells == 0 || setup->sheet->inputs.cell_keys)
        return build(cache, slot, setup, job);

    /* The sheet's own work is kept apart, so that an edit of a cell does not repeat it. */
    g_autoptr(OdSetup) without_cells = od_setup_copy(setup);
    od_setup_resize(without_cells, &od_cell_group, 0);
    od_setup_carry(without_cells, NULL);
    g_autoptr(OdReport) bare = build(cache, slot, without_cells, job);
    OdReport *report = od_report_variant(bare);
    if (!od_job_cancelled(job))
        od_cells_add(od_report_own_setup(report, setup), report, job);
    return report;
}
