/* A melee without Might, in fractions. Its states are then its blocks. */
#pragma once

#include "core/job.h"
#include "core/sum.h"
#include "games/middle-earth/melee/melee-states.h"

typedef struct {
    const OdSum *after_first; /* the chance of each state after the first turn */
    const OdSum *arrivals;    /* and that of ever coming there */
    OdExact mean_turns;
} OdExactCourse;

/* For a solved melee. The result is in the arena. NULL if it has Might, may stall or is too large
 * for fractions, or if cancelled. */
const OdExactCourse *od_melee_exact_course(OdArena *arena, OdMelee *melee, const OdJob *job);
