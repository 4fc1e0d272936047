/* How often each outcome came up, beside what its probability leads one to expect: for the
 * computer's rolls, and for those that a class made with real dice. */
#pragma once

#include "frame/document/class-tallies.h"
#include "report/report.h"

enum { OD_TALLY_OUTCOME, OD_TALLY_COUNT, OD_TALLY_SHARE, OD_TALLY_EXACT, OD_TALLY_EXPECTED };

/* A count among so many rolls, whose label gives its share and the count to expect. */
OdCell *od_tally(OdArena *arena, int count, int rolls, const OdCell *exact);

/* The empty table `tallies`. The id and the label are the first column's. */
OdTable *od_tally_table_new(OdArena *arena, const char *id, const char *label);

/* Adds an outcome's row, and returns the cell of its count. */
OdCell *od_tally_table_add(OdTable *table, OdCell *heading, int count, int rolls,
                           const OdCell *exact);

#define OD_CLASS_TABLE_ID "class_tallies"
#define OD_CLASS_CHART_ID "class_bars"

/* Adds the class's table to a report that has a run, and a chart if there is any tally. The
 * outcomes are the paths of a small tree, or those of the run's own tallies, or else whether what
 * it follows happened. */
void od_report_add_class_tallies(OdReport *report, GVariant *tallies);
