/* What the tables of the Middle-earth sheets show alike. Results are in the arena. */
#pragma once

#include "games/middle-earth/wounds/wounding.h"
#include "report/table.h"

/* A smaller difference between approximate chances may be their error. */
#define OD_LEAST_DIFFERENCE 1e-9

/* An approximate chance that is known to be neither 0 nor 1: rounding never makes it so. */
OdCell *od_cell_open_chance(OdArena *arena, double chance);

/* "5+", "6+/4+", or a dash where it cannot wound. */
const char *od_to_wound_text(OdArena *arena, OdToWound roll);

/* Adds the columns `v_score` and 1 to 6, for a grid with V's scores down and H's across. */
void od_table_add_score_columns(OdTable *table);
