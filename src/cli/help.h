/* The text of --help. The caller frees it. */
#pragma once

#include "frame/sheet/sheet.h"

char *od_help(void);

/* The sheet's keys, results, tables, charts and examples. */
char *od_help_sheet(const OdSheet *sheet);
