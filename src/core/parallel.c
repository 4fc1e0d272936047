#include "core/parallel.h"

struct OdPieces {
    OdWorker worker;
    void *data;
    OdJob *job;
    int count, workers;
    atomic_int taken;
};

bool od_pieces_take(OdPieces *pieces, int *piece) {
    *piece = pieces->taken++;
    /* Each worker has one piece in hand, and the others that were taken are done. */
    return od_job_advance(pieces->job, MAX(0, *piece + 1 - pieces->workers), pieces->count) &&
           *piece < pieces->count;
}

static void work(gpointer arena, gpointer data) {
    OdPieces *pieces = data;
    pieces->worker(pieces, arena, pieces->data);
}

bool od_parallel_do(OdArena *arena, int count, OdWorker worker, void *data, OdJob *job) {
    OdPieces pieces = {worker, data, job, count, CLAMP(count, 1, (int)g_get_num_processors())};
    GThreadPool *threads = g_thread_pool_new(work, &pieces, pieces.workers, FALSE, NULL);

    for (int i = 1; i < pieces.workers; i++)
        g_thread_pool_push(
            threads, od_arena_keep(arena, od_arena_new(), (GDestroyNotify)od_arena_free), NULL);
    worker(&pieces, arena, data);
    g_thread_pool_free(threads, FALSE, TRUE);
    return od_job_advance(job, count, count);
}
