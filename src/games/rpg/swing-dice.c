#include "games/rpg/swing-dice.h"

OdSwing od_roll_swing(const OdDps *dps, GRand *dice, double *percentile) {
    *percentile = g_rand_double_range(dice, 0, 100);
    double left = *percentile;
    for (OdSwing swing = 0; swing < OD_HIT; swing++) {
        /* Hit past its cap takes no part of the roll. */
        left -= MAX(0, mpq_get_d(dps->percent[swing]));
        if (left < 0)
            return swing;
    }
    return OD_HIT;
}
