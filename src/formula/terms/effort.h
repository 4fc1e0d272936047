/* Work and memory are counted, not timed, so that a formula is refused on every machine or none. */
#pragma once

#include "core/job.h"

#include <stddef.h>

typedef struct {
    const OdJob *job;
    double steps; /* each is about a nanosecond */
    double bytes;
    bool stopped; /* past a limit, or cancelled; whatever was being worked out is then worthless */
} OdEffort;

/* Both are called before the work is done, and are false once it should stop. */
bool od_effort_spend(OdEffort *effort, double steps);
bool od_effort_hold(OdEffort *effort, double bytes);

void od_effort_release(OdEffort *effort, double bytes);

/* Whether so many bytes could be held for a while. If not, the work stops. */
bool od_effort_has_room(OdEffort *effort, double bytes);

/* Allows the next question its full number of steps. */
void od_effort_restart(OdEffort *effort);

/* The steps that GMP takes to multiply numbers of so many limbs and add the product to another. */
double od_product_steps(double limbs, double other_limbs);
