/* A swing with a real roll, as a second check on the mean. */
#pragma once

#include "games/rpg/dps.h"

/* One roll from 0 up to 100, which is left in `percentile`, against the typed chances in turn. */
OdSwing od_roll_swing(const OdDps *dps, GRand *dice, double *percentile);
