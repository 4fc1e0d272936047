/* The parts of the cover sheet, each in a file of its own. */
#pragma once

#include "sheets/cover/common.h"

/* Adds a single shot's results, the verdict and the outline of the target. */
void od_cover_add_shot(const OdCover *cover, OdReport *report);

/* Adds the grid of 2d6, and the tables and charts by target number. */
void od_cover_add_curves(const OdCover *cover, OdReport *report);

/* Adds the volley's results; and its tables and charts, unless `results_only`. */
void od_cover_add_volley(const OdCover *cover, bool results_only, OdReport *report, OdJob *job);

/* For a base target number: the chance to hit, and to go on and damage one location, or any if
 * that is OD_LOCATIONS. */
OdCell *od_cover_hit(OdArena *arena, const OdCover *cover, OdRule rule, int target);
OdCell *od_cover_harm(OdArena *arena, const OdCover *cover, OdRule rule, const OdCell *hit,
                      OdLocation location);

/* See OdSheet. */
const char *od_cover_describe(OdArena *arena, const OdSetup *setup);
void od_cover_roll(const OdSetup *setup, OdRolls rolls, OdReport *report, OdJob *job);

/* Adds the worksheets of formulas. */
void od_cover_add_formulas(OdBook *book);
