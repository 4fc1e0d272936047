/* The rows of a long table are put into words on every core, and go out in their order. */
#pragma once

#include "files/export/output.h"
#include "report/table.h"

/* A run of a table's rows, from `first` up to but not including `end`. */
typedef struct {
    const OdTable *table;
    int first, end;
} OdRowSpan;

/* How many runs a table's rows are shared out in, and one of them. */
int od_rows_runs(const OdTable *table);
OdRowSpan od_rows_run(const OdTable *table, int run);

/* Appends the rows to `text`. It may run in any thread. */
typedef void (*OdRowsWriter)(GString *text, OdRowSpan rows, const void *data);

/* Writes every row, unless the output asks to stop. */
void od_output_put_rows(OdOutput *output, const OdTable *table, OdRowsWriter write,
                        const void *data);
