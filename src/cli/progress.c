#include "cli/parts.h"

#include "core/platform.h"
#include "report/text.h"
#include "report/time-left.h"

#include <stdio.h>

#define QUIET G_TIME_SPAN_SECOND
#define INTERVAL (250 * G_TIME_SPAN_MILLISECOND)
#define WIPE_LINE "\r\033[K"

struct OdProgress {
    const OdJob *job;
    GAsyncQueue *ended; /* gets an item when the work is over */
    GThread *thread;
};

/* The caller frees the text. */
static char *in_words(const OdPace *pace) {
    const int percent = (int)(100 * pace->last_share);
    g_autofree char *left = od_time_left(pace);
    if (!left)
        return percent ? g_strdup_printf(_("%d %% done"), percent) : g_strdup(_("working…"));
    /* Translators: the second is "about 40 s left". */
    return g_strdup_printf(_("%d %% done, %s"), percent, left);
}

static gpointer follow(gpointer data) {
    const OdProgress *progress = data;
    const gint64 start = g_get_monotonic_time();
    OdPace pace = {0};
    bool shown = false;

    od_pace_record(&pace, 0, start);
    while (!g_async_queue_timeout_pop(progress->ended, INTERVAL)) {
        const gint64 now = g_get_monotonic_time();
        od_pace_record(&pace, od_job_progress(progress->job), now);
        /* A job in the background must not write over the shell's prompt. */
        if (now - start < QUIET || od_runs_in_background())
            continue;
        g_autofree char *words = in_words(&pace);
        fprintf(stderr, WIPE_LINE "oddsheet-cli: %s", words);
        shown = true;
    }
    if (shown && !od_runs_in_background())
        fputs(WIPE_LINE, stderr);
    return NULL;
}

OdProgress *od_progress_start(const OdJob *job) {
    if (!od_stderr_is_terminal() || g_strcmp0(g_getenv("TERM"), "dumb") == 0)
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
