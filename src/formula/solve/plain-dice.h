/* The quickest methods, for one or more fair dice of one size whose faces count from 0. If the job
 * is cancelled, the weights mean nothing. */
#pragma once

#include "core/distribution.h"
#include "core/job.h"

OdDistribution od_plain_sum(OdArena *arena, long count, long sides);

/* The sum of the highest `keep`, from 1 to count - 1. */
OdDistribution od_plain_highest(OdArena *arena, int count, int sides, int keep, const OdJob *job);

/* The most that are alike. */
OdDistribution od_plain_matches(OdArena *arena, int count, int sides, const OdJob *job);
