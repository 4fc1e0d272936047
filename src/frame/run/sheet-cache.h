/* Reports that were worked out already, so that another view of a setup, or a comparison in which
 * only one was edited, does not compute them again. It is safe across threads. */
#pragma once

#include "frame/run/roller.h"

typedef struct OdSheetCache OdSheetCache;

/* The cache holds one report in each of these slots, and one in each from OD_SLOT_COMPARED on. */
typedef enum { OD_SLOT_BUILT, OD_SLOT_FINISHED, OD_SLOT_SWEPT, OD_SLOT_COMPARED } OdCacheSlot;

/* Reference-counted. */
OdSheetCache *od_sheet_cache_new(void);
OdSheetCache *od_sheet_cache_ref(OdSheetCache *cache);
void od_sheet_cache_unref(OdSheetCache *cache);

/* The slot's report, if it is of an equal setup with the same `detail`; or else NULL.
 * The caller unrefs it. Here and below, the cache may be NULL. */
OdReport *od_sheet_cache_find(OdSheetCache *cache, guint slot, const OdSetup *setup,
                              const char *detail);

/* Takes the place of the slot's last report. The report must keep `setup` alive. */
void od_sheet_cache_keep(OdSheetCache *cache, guint slot, const OdSetup *setup, const char *detail,
                         OdReport *report);

/* The roller of an equal setup, or else a new one, which the caller unrefs. The cache keeps it
 * until another setup is built or rolled. */
OdRoller *od_sheet_cache_roller(OdSheetCache *cache, const OdSetup *setup);

/* The report of a setup that has passed its check, with its cells and any slow part pending. It
 * comes from the slot, or is left there. The caller unrefs it; a cancelled job leaves it half made.
 */
OdReport *od_sheet_cache_build(OdSheetCache *cache, guint slot, const OdSetup *setup, OdJob *job);

/* A copy of the setup that lives as long as the report, which can then borrow from it. */
const OdSetup *od_report_own_setup(OdReport *report, const OdSetup *setup);
