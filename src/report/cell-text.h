/* The ways to put a cell into words. The caller frees every result. */
#pragma once

#include "report/cell.h"

/* The value as it is shown: rounded, and shortened if it is a long fraction. */
char *od_cell_show(const OdCell *cell, OdNotation notation);

/* The value as data: the text, or a decimal of 15 significant digits. */
char *od_cell_data(const OdCell *cell, char mark);

/* "Guard 5-high × Orcs 3-high = 9/36 × 5/36 = 45/1296 = 3.47 %". `label` stands in where the cell
 * has none of its own, and may be NULL. */
char *od_cell_working(const OdCell *cell, const char *label);

/* The value as a percentage or an amount, for a sentence. This one is in the arena. Where a cell
 * shows a bound, it has more decimals ("0.02 %"), or says "nearly 0 %" if the cell is extreme. */
const char *od_cell_words(OdArena *arena, const OdCell *cell);

/* Whether three chances still make a true sum as od_cell_words() rounds them. */
bool od_cell_words_add_up(const OdCell *a, const OdCell *b, const OdCell *sum);

/* A chance as a fraction, in the arena; NULL if it is approximate or too long for a cell. */
const char *od_cell_fraction_words(OdArena *arena, const OdCell *cell);

/* Whether it is a chance too close to 0 or 1 for a sentence to give its digits. */
bool od_cell_is_extreme(const OdCell *cell);
