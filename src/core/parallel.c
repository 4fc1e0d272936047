#include "core/parallel.h"

#include "core/language.h"

struct OdPieces {
    OdWorker worker;
    void *data;
    OdJob *job;
    OdLanguage language;
    int count, workers;
    atomic_int taken;
};

bool od_pieces_take(OdPieces *pieces, int *piece) {
    *piece = atomic_fetch_add(&pieces->taken, 1);
    /* Each worker has one piece in hand, and the others that were taken are done. */
    const int done = MAX(0, *piece + 1 - pieces->workers);
    if (!od_job_advance(pieces->job, done, pieces->count))
        return false;
    return *piece < pieces->count;
}

static void work(gpointer arena, gpointer data) {
    OdPieces *pieces = data;
    const OdLanguage before = od_language_switch(pieces->language);
    pieces->worker(pieces, arena, pieces->data);
    od_language_switch(before);
}

bool od_parallel_do(OdArena *arena, int count, OdWorker worker, void *data, OdJob *job) {
    const int cores = (int)g_get_num_processors();
    OdPieces pieces = {.worker = worker,
                       .data = data,
                       .job = job,
                       .language = od_language(),
                       .count = count,
                       .workers = CLAMP(count, 1, cores)};
    GThreadPool *threads = g_thread_pool_new(work, &pieces, pieces.workers, FALSE, NULL);

    /* The calling thread is the first worker. */
    for (int i = 1; i < pieces.workers; i++) {
        OdArena *own = od_arena_keep(arena, od_arena_new(), (GDestroyNotify)od_arena_free);
        g_thread_pool_push(threads, own, NULL);
    }
    worker(&pieces, arena, data);
    g_thread_pool_free(threads, FALSE, TRUE);
    return od_job_advance(job, count, count);
}

void od_parallel_do_if(bool is_large, OdArena *arena, int count, OdWorker worker, void *data) {
    if (is_large)
        od_parallel_do(arena, count, worker, data, NULL);
    else
        worker(&(OdPieces){.count = count, .workers = 1}, arena, data);
}
