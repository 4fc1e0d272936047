/* What the parts of the cover sheet share. */
#pragma once

#include "frame/sheet/sheet.h"
#include "games/battletech/cover.h"

/* In the order of their enums. */
extern const OdChoice od_rule_choices[];
extern const OdChoice od_location_choices[];

OdRole od_rule_role(OdRule rule);

/* Adds a column for each rule, in its colour. */
void od_table_add_rule_columns(OdTable *table);

/* Names the result RULE_`what`. */
OdCell *od_cover_add_result(OdReport *report, OdRule rule, const char *what, const char *label,
                            OdCell *cell);

/* Puts the result RULE_`what` in the headline, and returns its cell. */
const OdCell *od_cover_add_figure(OdReport *report, OdRule rule, const char *what);

/* Adds the note that says what the old and the new rule are. */
void od_cover_add_rules(const OdCover *cover, OdReport *report);

/* Adds the target's outline for a table with a row for each location and a column for each rule. */
void od_cover_add_outline(const OdCover *cover, const char *title, const OdTable *table,
                          OdReport *report);

/* A chance that is `ways` in 36. */
OdCell *od_cell_ways(OdArena *arena, int ways, const char *label);
