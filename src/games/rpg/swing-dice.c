#include "games/rpg/swing-dice.h"

OdSwing od_roll_swing(const OdDps *dps, GRand *dice, double *percentile) {
    double left = *percentile = g_rand_double_range(dice, 0, 100);
    OdSwing swing = 0;
    while (swing < OD_HIT && (left -= mpq_get_d(dps->percent[swing])) >= 0)
        swing++;
    return swing;
}
