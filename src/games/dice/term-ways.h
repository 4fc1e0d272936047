/* In how many ways one term's dice come to each of its values. docs/dev/solvers.md has the algebra.
 */
#pragma once

#include "core/distribution.h"
#include "core/job.h"
#include "games/dice/roll.h"

/* From the term's least value up, ignoring its sign. The term has dice. If the job is cancelled,
 * the weights mean nothing. */
OdDistribution od_term_ways(OdArena *arena, const OdDiceTerm *term, const OdJob *job);
