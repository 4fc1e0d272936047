/* The latest reports of one setup, so that another view of it does not compute it again. It is safe
 * across threads. */
#pragma once

#include "frame/run/roller.h"

typedef struct OdSheetCache OdSheetCache;

/* It holds one report of each kind. */
typedef enum { OD_KEPT_BUILT, OD_KEPT_FINISHED, OD_KEPT_SWEPT, OD_KEPT_KINDS } OdKeptKind;

/* Reference-counted. */
OdSheetCache *od_sheet_cache_new(void);
OdSheetCache *od_sheet_cache_ref(OdSheetCache *cache);
void od_sheet_cache_unref(OdSheetCache *cache);

/* The report of an equal setup with the same `detail`, which the caller unrefs; or NULL. Here and
 * below, the cache may be NULL. */
OdReport *od_sheet_cache_find(OdSheetCache *cache, OdKeptKind kind, const OdSetup *setup,
                              const char *detail);

/* Takes the place of the last report of its kind. The report must keep `setup` alive. */
void od_sheet_cache_keep(OdSheetCache *cache, OdKeptKind kind, const OdSetup *setup,
                         const char *detail, OdReport *report);

/* The roller of an equal setup, or else a new one, which the caller unrefs. The cache keeps it
 * until another setup is built or rolled. */
OdRoller *od_sheet_cache_roller(OdSheetCache *cache, const OdSetup *setup);
