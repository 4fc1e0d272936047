#include "core/parallel.h"

struct OdCrew {
    OdWorker worker;
    void *data;
    OdJob *job;
    int pieces, workers;
    atomic_int taken;
};

bool od_crew_next(OdCrew *crew, int *piece) {
    *piece = crew->taken++;
    /* Each worker has one piece in hand, and the others that were taken are done. */
    return od_job_advance(crew->job, MAX(0, *piece + 1 - crew->workers), crew->pieces) &&
           *piece < crew->pieces;
}

static void work(gpointer pool, gpointer data) {
    OdCrew *crew = data;
    crew->worker(crew, pool, crew->data);
}

bool od_crew_run(OdPool *pool, int pieces, OdWorker worker, void *data, OdJob *job) {
    OdCrew crew = {worker, data, job, pieces, CLAMP(pieces, 1, (int)g_get_num_processors())};
    GThreadPool *threads = g_thread_pool_new(work, &crew, crew.workers, FALSE, NULL);

    for (int i = 1; i < crew.workers; i++)
        g_thread_pool_push(threads, od_pool_keep(pool, od_pool_new(), (GDestroyNotify)od_pool_free),
                           NULL);
    worker(&crew, pool, data);
    g_thread_pool_free(threads, FALSE, TRUE);
    return od_job_advance(job, pieces, pieces);
}
