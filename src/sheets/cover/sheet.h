/* The cover sheet. Its inputs are an OdCover. */
#pragma once

#include "games/battletech/cover.h"
#include "model/sheet.h"

extern const OdSheet od_cover_sheet;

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

/* The parts of the sheet, each in a file of its own. */

/* Adds a single shot's results, the verdict and the outline of the target. */
void od_cover_add_shot(const OdCover *cover, OdReport *report);

/* Adds the grid of 2d6, and the tables and charts by target number. */
void od_cover_add_curves(const OdCover *cover, OdReport *report);

/* Adds the volley's results; and its tables and charts, unless `results_only`. */
void od_cover_add_volley(const OdCover *cover, bool results_only, OdReport *report, OdJob *job);

/* For a base target number: the chance to hit, and to go on and damage one location, or any if
 * that is OD_LOCATIONS. */
OdCell *od_cover_hit(OdArena *arena, const OdCover *cover, OdRule rule, int target);
OdCell *od_cover_harm(OdArena *arena, const OdCover *cover, OdRule rule, const OdCell *hit,
                      OdLocation location);
