/* The plain die. */
#pragma once

#include <glib.h>

enum { OD_FACES = 6, OD_D3_FACES = 3 };

/* From 1 to `faces`. */
int od_roll_die(GRand *dice, int faces);
