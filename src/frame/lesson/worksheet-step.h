/* The question that a worksheet asks about a setup whose document asks none. */
#pragma once

#include "frame/document/step.h"

/* The step, with a question for the headline and some cells to fill in. It keeps a card that is
 * chosen, and otherwise takes the first table that is small enough. Its texts are in the arena. */
OdStep od_worksheet_step(OdArena *arena, const OdStep *step, const OdReport *report);
