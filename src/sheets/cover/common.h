/* What the parts of the cover sheet share. */
#pragma once

#include "games/battletech/cover.h"
#include "model/sheet.h"

/* In the order of their enums. */
extern const OdChoice od_rule_choices[];
extern const OdChoice od_location_choices[];

OdRole od_rule_role(OdRule rule);

/* Adds a column for each rule, in its colour. */
void od_table_add_rule_columns(OdTable *table);

/* Names the result RULE_`what`. */
OdCell *od_cover_add_result(OdReport *report, OdRule rule, const char *what, const char *label,
                            OdCell *cell);

/* A chance that is `ways` in 36. */
OdCell *od_cell_ways(OdArena *arena, int ways, const char *label);
