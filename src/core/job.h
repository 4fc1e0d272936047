/* The link between long work and whoever waits for it. Safe across threads; a job may be NULL. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

typedef struct OdJob {
    atomic_bool cancelled;
    atomic_int thousandths;
    /* A step of larger work is cancelled with it, and keeps its progress to itself. */
    const struct OdJob *whole;
    /* Set by whoever shows the work as it fills in; see frame/run/preview.h. May be NULL. */
    struct OdPreview *preview;
} OdJob;

/* Asks the work to stop. */
void od_job_cancel(OdJob *job);

/* Whether this job, or the larger one that it is a step of, was asked to stop. */
bool od_job_cancelled(const OdJob *job);

/* Records that `done` of `total` parts are finished. False once the work should stop. */
bool od_job_advance(OdJob *job, double done, double total);

/* From 0 to 1. */
double od_job_progress(const OdJob *job);
