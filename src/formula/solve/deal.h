/* Hands from one bag that a formula joins, as in pool(hand, table), are solved as one pool. */
#pragma once

#include "formula/terms/term.h"

/* If the term joins hands, and all draws from their bag have known sizes, sets the `hands` of those
 * draws' tasks. `draws` has all those of the plan, in order. */
void od_deal_together(const GPtrArray *draws, const OdTerm *join);

/* Whether it joins such hands, each as its first argument is: as drawn, or mapped alike. */
bool od_is_dealt_join(const OdTerm *pool);
