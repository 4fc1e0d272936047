#include "cli/progress.h"

#include "report/text.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

#define QUIET G_TIME_SPAN_SECOND
#define INTERVAL (250 * G_TIME_SPAN_MILLISECOND)
#define WIPE_LINE "\r\033[K"
/* An estimate from less than this many seconds would jump about. */
#define SHORTEST_SAMPLE 0.5
enum { MINUTE = 60, LONGEST_IN_SECONDS = 90 };

struct OdProgress {
    const OdJob *job;
    GAsyncQueue *ended; /* gets an item when the work is over */
    GThread *thread;
};

/* For a `share` that is done, of which `gained` took `seconds`. The caller frees the text. */
static char *in_words(double share, double gained, double seconds) {
    const int percent = (int)(100 * share);
    if (gained <= 0 || seconds < SHORTEST_SAMPLE)
        return percent ? g_strdup_printf(_("%d %% done"), percent) : g_strdup(_("working…"));
    const double left = ceil(seconds * (1 - share) / gained);
    if (left <= LONGEST_IN_SECONDS)
        return g_strdup_printf(_("%d %% done, about %d s left"), percent, (int)fmax(1, left));
    return g_strdup_printf(_("%d %% done, about %d min left"), percent, (int)round(left / MINUTE));
}

/* A job in the background must not write over the shell's prompt. */
static bool is_in_background(void) {
    const pid_t front = tcgetpgrp(STDERR_FILENO);
    return front > 0 && front != getpgrp();
}

static gpointer follow(gpointer data) {
    const OdProgress *progress = data;
    const gint64 start = g_get_monotonic_time();
    gint64 stage_start = start;
    double first_share = 0, last_share = 0;
    bool shown = false;

    while (!g_async_queue_timeout_pop(progress->ended, INTERVAL)) {
        const gint64 now = g_get_monotonic_time();
        const double share = od_job_progress(progress->job);
        /* Each stage of the work, such as writing after computing, counts from 0 at its own pace.
         */
        if (share < last_share) {
            stage_start = now;
            first_share = share;
        }
        last_share = share;
        if (now - start < QUIET || is_in_background())
            continue;
        g_autofree char *words =
            in_words(share, share - first_share, (double)(now - stage_start) / G_TIME_SPAN_SECOND);
        fprintf(stderr, WIPE_LINE "oddsheet-cli: %s", words);
        shown = true;
    }
    if (shown && !is_in_background())
        fputs(WIPE_LINE, stderr);
    return NULL;
}

OdProgress *od_progress_start(const OdJob *job) {
    if (!isatty(STDERR_FILENO) || g_strcmp0(g_getenv("TERM"), "dumb") == 0)
        return NULL;
    OdProgress *progress = g_new0(OdProgress, 1);
    *progress = (OdProgress){.job = job, .ended = g_async_queue_new()};
    progress->thread = g_thread_new("progress", follow, progress);
    return progress;
}

void od_progress_end(OdProgress *progress) {
    g_async_queue_push(progress->ended, progress);
    g_thread_join(progress->thread);
    g_async_queue_unref(progress->ended);
    g_free(progress);
}
