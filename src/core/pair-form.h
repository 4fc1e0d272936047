/* All that a result depends on in a pair of things, as a key without padding. Pairs with the same
 * form have the same results. */
#pragma once

#include "core/sides.h"

#include <glib.h>

typedef struct {
    guint64 family[OD_SIDES]; /* pairs that agree in this may be quicker to solve together */
    guint32 rest[OD_SIDES];
} OdPairForm;
