/* Hands from one bag that a formula joins, as in pool(hand, table), are solved as one pool. So
 * are some that it only compares. */
#pragma once

#include "formula/terms/term.h"

/* What a plan's terms do with bags and pools. */
typedef struct {
    GPtrArray *draws, *joins; /* of terms; the draws are in order */
    bool has_random_link;     /* some pool is kept or mapped by a random value, as in count(p>d6) */
} OdDrawing;

/* Sets the `hands` of the tasks of the bag's draws, if those are to be dealt together. */
void od_deal_together(const OdDrawing *drawing, const OdItemList *bag);

/* Whether it joins such hands, each as its first argument is: as drawn, or mapped alike. */
bool od_is_dealt_join(const OdTerm *pool);
