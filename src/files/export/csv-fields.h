/* The fields and rows of a CSV file, after RFC 4180. */
#pragma once

#include "files/export/output.h"

typedef struct {
    OdOutput *output;
    char separator, mark;
} OdCsv;

/* Writes to the output with commas and decimal points, or with semicolons and decimal commas. */
OdCsv od_csv_start(OdOutput *output, bool decimal_comma);

/* Adds a field, in quotes if it needs them. `first` is whether it starts its row. */
void od_csv_put(const OdCsv *csv, const char *text, bool first);

void od_csv_end_row(const OdCsv *csv);
