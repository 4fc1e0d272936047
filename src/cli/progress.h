/* A line on standard error that says how far long work is, and how long it has to go. */
#pragma once

#include "core/job.h"

#include <glib.h>

typedef struct OdProgress OdProgress;

/* Follows the job from a thread of its own. NULL if standard error is no terminal that can redraw a
 * line. Work that is done within a second shows nothing. */
OdProgress *od_progress_start(const OdJob *job);

/* Wipes the line. */
void od_progress_end(OdProgress *progress);
