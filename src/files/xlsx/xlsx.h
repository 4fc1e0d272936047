/* A report as a workbook. */
#pragma once

#include "files/xlsx/book.h"

/* The file's contents, which the caller unrefs. With the report's `setup` it has live formulas;
 * with that NULL, or with `only` one block, it has values alone.
 * `title` is the user's own, or else NULL or "". It is cut short if the job is cancelled. */
GBytes *od_xlsx_write(const OdReport *report, const OdSetup *setup, const OdBlock *only,
                      const char *title, OdJob *job, GError **error);

/* The parts of a workbook, each in a file of its own. */

/* Adds, as values, all of the report that is not live by now; or else `only` that block. */
void od_xlsx_add_values(OdBook *book, const OdBlock *only);

/* Starts a live worksheet, with the line that explains its colours. */
void od_xlsx_add_live_sheet(OdBook *book, const char *name, const char *title);

/* The setup's value for `key` as a named input, which accepts what the program accepts. */
void od_xlsx_input(OdBook *book, OdAt at, const char *key);

/* The same for one field of every record, from `at` down. The key is that of the first record.
 * `wanted` says which records get a cell, and is NULL for all. */
void od_xlsx_input_column(OdBook *book, OdAt at, const char *first_key, const bool *wanted);

/* The field's label, and the input to its right. */
void od_xlsx_labelled_input(OdBook *book, OdAt at, const char *key);

/* A table as values: its headers at `at`, and its title in the row above. Columns that the
 * worksheet has no room for follow underneath. Returns the next free row. */
int od_xlsx_table(OdBook *book, OdAt at, const OdTable *table);

/* The same for the report's table `id`, whose numbers formulas are about to replace. */
const OdTable *od_xlsx_live_table(OdBook *book, OdAt at, const char *id);

/* Keeps the report's table `id` off the worksheet of values. */
void od_xlsx_mark_live(OdBook *book, const char *id);

enum { OD_XLSX_CHART_ROWS = 16, OD_XLSX_CHART_COLUMNS = 6 };

/* A native chart at `at`, of the `rows` rows under the headers that start at `data`. Kinds other
 * than lines are drawn as bars. */
void od_xlsx_chart(OdBook *book, OdAt at, const OdChart *chart, OdAt data, int rows);

/* The same for a chart without a table, whose data is only on the worksheet. */
void od_xlsx_bars(OdBook *book, OdAt at, OdChart chart, OdUnit unit, OdAt data, int rows);
