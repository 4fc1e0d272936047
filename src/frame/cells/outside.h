/* What the formulas of a setup name beside its cells: results, inputs and other tabs. */
#pragma once

#include "frame/cells/cells.h"

/* In the arena. `known` may be NULL; see od_cells_solve(). */
OdOutsideNames *od_outside_new(OdArena *arena, const OdSetup *setup, const OdReport *known,
                               OdJob *job);

/* Solves those of the setup's cells that are `wanted`, in that order, and the results of its sheet
 * that are formulas too. */
OdFormulas *od_outside_solve(OdOutsideNames *names, const bool *wanted);

/* Whether a name that was found is that of a chance. */
bool od_outside_is_chance(const OdOutsideNames *names, const OdFormulaName *name);
