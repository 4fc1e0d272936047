#include "core/job.h"

#define THOUSAND 1000.0

void od_job_cancel(OdJob *job) {
    job->cancelled = true;
}

bool od_job_cancelled(const OdJob *job) {
    return job && (job->cancelled || od_job_cancelled(job->whole));
}

bool od_job_advance(OdJob *job, double done, double total) {
    if (job && total > 0)
        job->thousandths = (int)(THOUSAND * done / total);
    return !od_job_cancelled(job);
}

double od_job_progress(const OdJob *job) {
    return job->thousandths / THOUSAND;
}
