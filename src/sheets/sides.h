/* What the duel and the fight sheets share: their sides' names, roles and common choices. */
#pragma once

#include "engine/side.h"
#include "sheets/sheet.h"

extern const char *const od_side_key[OD_SIDES];    /* "v", "h" */
extern const char *const od_side_letter[OD_SIDES]; /* "V", "H" */
extern const OdRole od_side_role[OD_SIDES];

extern const OdChoice od_penalty_choices[];
extern const OdChoice od_strike_choices[];

/* `name`, or the side's letter if that is empty. */
const char *od_side_name(const char *name, int side);

/* Adds the column `v` or `h` in the side's colour. */
void od_table_add_side_column(OdTable *table, int side, const char *label);

/* Adds the columns `v_score` and 1 to 6, for a grid with V's scores down and H's across. */
void od_table_add_score_columns(OdTable *table);
