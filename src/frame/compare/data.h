/* A comparison for scripts and spreadsheets. */
#pragma once

#include "frame/compare/rows.h"

/* A row for each setup: its name, the inputs that differ, every result, and the change in the
 * headline. Each column stands under its key, and what a setup lacks is empty. */
OdTable *od_comparison_data(OdArena *arena, const char *id, const OdComparedRows *rows,
                            const OdJob *job);
