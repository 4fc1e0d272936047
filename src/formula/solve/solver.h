/* Joint distributions of terms, by variable elimination. docs/dev/formulas.md explains it. */
#pragma once

#include "formula/solve/ways.h"
#include "formula/terms/evaluate.h"

/* A column for each target. Whatever has no end is followed until less than 2^-bits of it is left.
 * NULL if the work has stopped. */
OdWays *od_solve_terms(OdEvaluator *evaluator, OdTerm *const *targets, int count, int bits);
