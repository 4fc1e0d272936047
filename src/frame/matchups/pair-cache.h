/* Numbers that have been worked out for pairs of things. Any thread may use it. */
#pragma once

#include "report/report.h"

typedef struct OdPairCache OdPairCache;

OdPairCache *od_pair_cache_new(void);
OdPairCache *od_pair_cache_ref(OdPairCache *cache);
void od_pair_cache_unref(OdPairCache *cache);

/* A number that stands for this description of a thing, and never for another. */
guint od_pair_cache_id(OdPairCache *cache, const char *description);

/* Copies the pair's number into the arena. False if it is not known. */
bool od_pair_cache_get(OdPairCache *cache, guint first, guint second, OdArena *arena,
                       OdNumber *number);

/* Keeps a copy. A cache that is full starts afresh. */
void od_pair_cache_put(OdPairCache *cache, guint first, guint second, OdNumber number);

/* The report that was kept for this sheet, which the caller unrefs; or NULL. */
OdReport *od_pair_cache_get_sample(OdPairCache *cache, const char *sheet);

/* Keeps a reference to a report that says what the numbers of its sheet are. */
void od_pair_cache_put_sample(OdPairCache *cache, OdReport *sample);
