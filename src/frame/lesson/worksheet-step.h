/* The question that a worksheet asks about a setup whose document asks none. */
#pragma once

#include "frame/document/step.h"

/* The step, with a question for the headline and some cells to fill in. It keeps a card that is
 * chosen, and otherwise takes the first table that is small enough. Its texts are in the arena. */
OdStep od_worksheet_step(OdArena *arena, const OdStep *step, const OdReport *report);

/* "3/11 × 2/10 = 6/110 = 5.45 %", in the arena. NULL unless the step's card is a tree of chances
 * and a few of its whole paths give the answer. */
const char *od_worksheet_tree_working(OdArena *arena, const OdStep *step, const OdReport *report);
