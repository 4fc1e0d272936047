/* How the sides V and H are spelt and coloured. */
#pragma once

#include "core/sides.h"
#include "report/table.h"

extern const char *const od_side_key[OD_SIDES];    /* "v", "h" */
extern const char *const od_side_letter[OD_SIDES]; /* "V", "H" */
extern const OdRole od_side_role[OD_SIDES];

/* `name`, or the side's letter if that is empty. */
const char *od_side_name(const char *name, int side);

/* Whether the side goes by its letter. Only then can it be the subject of "wins" or "has", since a
 * name may be singular or plural. */
bool od_is_side_letter(const char *name);

/* Adds the column `v` or `h` in the side's colour. */
void od_table_add_side_column(OdTable *table, int side, const char *label);

/* "Iron Guard v Orcs", in the arena. */
const char *od_sides_name(OdArena *arena, const char *v, const char *h);
