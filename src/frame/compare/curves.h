/* The setups' distributions, laid over each other. */
#pragma once

#include "frame/compare/rows.h"

/* Each row's series, or OD_NO_SERIES, in the arena. Of more setups than a chart can tell apart,
 * these have one: the baseline, the one that is showing, and the first of the others. */
const int *od_comparison_series(OdArena *arena, const OdComparedRows *rows);

/* Adds a chart for each of the sheet's curves that two or more of those setups have, and a note if
 * some setups are left out. */
void od_comparison_add_curves(OdReport *report, const OdComparedRows *rows, const int *series);
