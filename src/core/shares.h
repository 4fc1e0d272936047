/* Many chances out of one large count of dice rolls. In lowest terms they have few different
 * denominators, so each of those is kept only once. */
#pragma once

#include "core/exact.h"

typedef struct OdShares OdShares;

/* `all` is a product of 2s and 3s. The result is in the arena, as are its chances. */
OdShares *od_shares_new(OdArena *arena, mpz_srcptr all);

/* ways / all, in lowest terms. `ways` is not negative. */
OdExact od_share(OdShares *shares, mpz_srcptr ways);
