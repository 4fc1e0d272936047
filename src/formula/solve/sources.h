/* The distributions of the random terms that are not pools. Each is NULL if the work has stopped.
 */
#pragma once

#include "formula/solve/ways.h"
#include "formula/terms/evaluate.h"

/* A die, a spin or a chance, whose argument has a value. */
OdWays *od_simple_ways(OdEvaluator *evaluator, const OdTerm *term);

/* A list's items and weights. */
OdWays *od_list_ways(OdEffort *effort, const OdItemList *list);

/* These take the ways of the term's body. Tries are followed until less than 2^-bits is left, and
 * the last of them takes that rest. */
OdWays *od_tries_ways(OdEvaluator *evaluator, const OdTerm *term, const OdWays *test, int bits);
OdWays *od_until_ways(OdEvaluator *evaluator, const OdTerm *term, const OdWays *body);
