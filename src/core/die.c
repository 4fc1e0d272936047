#include "core/die.h"

int od_roll_die(GRand *dice, int faces) {
    return g_rand_int_range(dice, 1, faces + 1);
}
