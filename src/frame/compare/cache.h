/* Setups that were solved already, so that a comparison solves only what was edited. */
#pragma once

#include "frame/document/document.h"

/* Reference-counted, and safe across threads. It holds one report for each entry's id. */
typedef struct OdComparisonCache OdComparisonCache;

OdComparisonCache *od_comparison_cache_new(void);
OdComparisonCache *od_comparison_cache_ref(OdComparisonCache *cache);
void od_comparison_cache_unref(OdComparisonCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdComparisonCache, od_comparison_cache_unref)

/* The sheet's report on the entry's setup, which must pass the sheet's check. The caller unrefs
 * it. NULL if the job was cancelled. */
OdReport *od_comparison_cache_solve(OdComparisonCache *cache, const OdEntry *entry, OdJob *job);

/* Forgets the entries that the document does not hold. */
void od_comparison_cache_trim(OdComparisonCache *cache, const OdDocument *document);
