/* Numbers that have been worked out for pairs of things. Any thread may use it. */
#pragma once

#include "core/pair-form.h"
#include "report/report.h"

typedef struct OdPairCache OdPairCache;

OdPairCache *od_pair_cache_new(void);
OdPairCache *od_pair_cache_ref(OdPairCache *cache);
void od_pair_cache_unref(OdPairCache *cache);

/* What a number is the answer to. */
typedef struct {
    const char *sheet, *result;
    OdPairForm form;
    bool swapped;
} OdPairQuestion;

/* Copies the number into the arena. False if it is not known. */
bool od_pair_cache_get(OdPairCache *cache, OdPairQuestion question, OdArena *arena,
                       OdNumber *number);

/* Keeps a copy. A cache that is full starts afresh. */
void od_pair_cache_put(OdPairCache *cache, OdPairQuestion question, OdNumber number);

/* The report that was kept for this sheet, which the caller unrefs; or NULL. */
OdReport *od_pair_cache_get_sample(OdPairCache *cache, const char *sheet);

/* Keeps a reference to a report that says what the numbers of its sheet are. */
void od_pair_cache_put_sample(OdPairCache *cache, OdReport *sample);
