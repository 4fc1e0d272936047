#include "formula/terms/effort.h"

#include <math.h>

#define MOST_STEPS 5e9
#define MOST_BYTES 1e9

/* From about this size on, GMP does better than long multiplication. */
#define LONG_MULTIPLICATION_LIMBS 32.0

bool od_effort_spend(OdEffort *effort, double steps) {
    effort->steps += steps;
    if (effort->steps > MOST_STEPS || od_job_cancelled(effort->job))
        effort->stopped = true;
    return !effort->stopped;
}

bool od_effort_has_room(OdEffort *effort, double bytes) {
    if (effort->bytes + bytes > MOST_BYTES)
        effort->stopped = true;
    return !effort->stopped;
}

bool od_effort_hold(OdEffort *effort, double bytes) {
    effort->bytes += bytes;
    return od_effort_has_room(effort, 0);
}

void od_effort_release(OdEffort *effort, double bytes) {
    effort->bytes -= bytes;
}

void od_effort_restart(OdEffort *effort) {
    effort->steps = 0;
    effort->stopped = od_job_cancelled(effort->job);
}

double od_product_steps(double limbs, double other_limbs) {
    const double shorter = limbs < other_limbs ? limbs : other_limbs;
    const double longer = limbs + other_limbs - shorter;
    if (shorter <= LONG_MULTIPLICATION_LIMBS)
        return 15 + longer * (shorter + 1) * 0.6;
    return longer * 0.8 * pow(log2(shorter), 2);
}
