/* Numbered pieces of work, shared out over every core. */
#pragma once

#include "core/arena.h"
#include "core/job.h"

typedef struct OdPieces OdPieces;

/* Does pieces until od_pieces_take() has none left. `arena` is this thread's alone. */
typedef void (*OdWorker)(OdPieces *pieces, OdArena *arena, void *data);

/* Runs a worker on each core, in the caller's language, and waits for them all. Their arenas live
 * as long as `arena`. False if the job was cancelled, which may leave pieces undone. */
bool od_parallel_do(OdArena *arena, int count, OdWorker worker, void *data, OdJob *job);

/* The same for work that cannot be cancelled. Unless `is_large`, the calling thread does it all,
 * which is quicker than starting another. */
void od_parallel_do_if(bool is_large, OdArena *arena, int count, OdWorker worker, void *data);

/* Takes a piece that no other worker has. False if none is left, or the job is cancelled. */
bool od_pieces_take(OdPieces *pieces, int *piece);
