/* Numbered pieces of work, shared out over every core. */
#pragma once

#include "core/arena.h"
#include "core/job.h"

typedef struct OdCrew OdCrew;

/* Does pieces until od_crew_next() has none left. `pool` is this thread's alone. */
typedef void (*OdWorker)(OdCrew *crew, OdPool *pool, void *data);

/* Runs a worker on each core, and waits for them all. Their pools live as long as `pool`. False if
 * the job was cancelled, which may leave pieces undone. */
bool od_crew_run(OdPool *pool, int pieces, OdWorker worker, void *data, OdJob *job);

/* Takes a piece that no other worker has. False if none is left, or the job is cancelled. */
bool od_crew_next(OdCrew *crew, int *piece);
