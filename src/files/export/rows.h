/* The rows of a long table are put into words on every core, and go out in their order. */
#pragma once

#include "files/export/output.h"
#include "report/table.h"

/* A run of a table's rows, from `first` up to but not including `end`. */
typedef struct {
    const OdTable *table;
    int first, end;
} OdRows;

/* Appends the rows to `text`. It may run in any thread, and so must not depend on the locale. */
typedef void (*OdRowsWriter)(GString *text, OdRows rows, const void *data);

/* Writes every row, unless the output asks to stop. */
void od_output_put_rows(OdOutput *output, const OdTable *table, OdRowsWriter write,
                        const void *data);
