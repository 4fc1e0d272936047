/* The user's random cells, rolled with real dice as a second opinion. */
#pragma once

#include "frame/cells/cells.h"

/* Adds the table `cell_rolls`, with the mean or the share of yes of each such cell, if there is
 * any. The report has the cells' results. */
void od_cells_add_rolls(const OdCells *cells, OdRolls rolls, OdReport *report, OdJob *job);
