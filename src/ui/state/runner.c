#include "ui/state/runner.h"

#include "frame/run/preview.h"

#include <gio/gio.h>

/* How long the main thread waits, so that a quick result is in the very next frame. */
#define PATIENCE (8 * G_TIME_SPAN_MILLISECOND)

/* The pause between previews is at least this long, and so many times as long as the last took. */
enum { PREVIEW_PAUSE_MS = 400, PAUSE_PER_PREVIEW = 8 };

/* Reference-counted: each thread that uses it holds a reference. */
typedef struct {
    OdRunner *runner; /* NULL once the result is delivered or unwanted; main thread only */
    OdRequest *request;
    OdJob job;
    OdPreview preview;
    gint64 preview_began;
    OdReport *posted; /* until it is shown; atomic */
    OdReport *report;
    GError *error;
    GAsyncQueue *news; /* has an item once there is something to show */
} Work;

struct OdRunner {
    OdRunnerDone done;
    OdRunnerPreview show_preview; /* may be NULL */
    gpointer data;
    Work *work;
    guint next_preview;
    OdSheetCache *known;
};

OdRunner *od_runner_new(OdRunnerDone done, gpointer data) {
    OdRunner *runner = g_new0(OdRunner, 1);
    *runner = (OdRunner){.done = done, .data = data, .known = od_sheet_cache_new()};
    return runner;
}

void od_runner_free(OdRunner *runner) {
    od_runner_cancel(runner);
    od_sheet_cache_unref(runner->known);
    g_free(runner);
}

void od_runner_show_previews(OdRunner *runner, OdRunnerPreview show) {
    runner->show_preview = show;
}

void od_runner_cancel(OdRunner *runner) {
    g_clear_handle_id(&runner->next_preview, g_source_remove);
    if (!runner->work)
        return;
    od_job_cancel(&runner->work->job);
    runner->work->runner = NULL;
    runner->work = NULL;
}

const OdJob *od_runner_job(const OdRunner *runner) {
    return runner->work ? &runner->work->job : NULL;
}

static void work_clear(gpointer data) {
    Work *work = data;
    od_request_free(work->request);
    g_clear_pointer(&work->report, od_report_unref);
    g_clear_error(&work->error);
    g_clear_pointer(&work->posted, od_report_unref);
    g_async_queue_unref(work->news);
    g_mutex_clear(&work->preview.lock);
}

static void work_unref(gpointer work) {
    g_atomic_rc_box_release_full(work, work_clear);
}

static void take_preview(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
    Work *work = data;
    g_task_return_pointer(task, od_preview_take(&work->preview), (GDestroyNotify)od_report_unref);
}

static void ask_for_preview(gpointer data);

static void on_preview(GObject *source, GAsyncResult *result, gpointer data) {
    Work *work = data;
    g_autoptr(OdReport) so_far = g_task_propagate_pointer(G_TASK(result), NULL);
    if (so_far && work->runner)
        work->runner->show_preview(so_far, work->runner->data);
    if (!work->runner)
        return;
    const gint64 took_ms = (g_get_monotonic_time() - work->preview_began) / G_TIME_SPAN_MILLISECOND;
    work->runner->next_preview = g_timeout_add_once(
        (guint)MAX(PREVIEW_PAUSE_MS, PAUSE_PER_PREVIEW * took_ms), ask_for_preview, work->runner);
}

static void ask_for_preview(gpointer data) {
    OdRunner *runner = data;
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_preview, runner->work);
    runner->next_preview = 0;
    runner->work->preview_began = g_get_monotonic_time();
    g_task_set_task_data(task, g_atomic_rc_box_acquire(runner->work), work_unref);
    g_task_run_in_thread(task, take_preview);
}

static gboolean show_posted(gpointer data) {
    Work *work = data;
    g_autoptr(OdReport) posted = g_atomic_pointer_exchange(&work->posted, NULL);
    if (posted && work->runner)
        work->runner->show_preview(posted, work->runner->data);
    return G_SOURCE_REMOVE;
}

static void receive(OdReport *report, void *receiver) {
    Work *work = receiver;
    g_atomic_pointer_set(&work->posted, od_report_ref(report));
    g_idle_add_full(G_PRIORITY_HIGH_IDLE, show_posted, g_atomic_rc_box_acquire(work), work_unref);
    g_async_queue_push(work->news, &work->posted);
}

static void compute(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
    Work *work = data;
    work->report = od_request_compute(work->request, &work->job, &work->error);
    g_async_queue_push(work->news, work);
    g_task_return_boolean(task, TRUE);
}

static void deliver(Work *work) {
    OdRunner *runner = g_steal_pointer(&work->runner);
    if (!runner)
        return;
    runner->work = NULL;
    g_clear_handle_id(&runner->next_preview, g_source_remove);
    runner->done(work->report, work->error, runner->data);
}

static void on_finished(GObject *source, GAsyncResult *result, gpointer data) {
    deliver(data);
}

void od_runner_start(OdRunner *runner, OdRequest *request) {
    Work *work = g_atomic_rc_box_new0(Work);
    od_runner_cancel(runner);
    work->runner = runner;
    work->request = request;
    if (!request->known)
        request->known = od_sheet_cache_ref(runner->known);
    work->news = g_async_queue_new();
    runner->work = work;
    g_mutex_init(&work->preview.lock);
    if (runner->show_preview) {
        work->job.preview = &work->preview;
        work->preview.receive = receive;
        work->preview.receiver = work;
        runner->next_preview = g_timeout_add_once(PREVIEW_PAUSE_MS, ask_for_preview, runner);
    }

    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_finished, work);
    g_task_set_task_data(task, work, work_unref);
    g_task_run_in_thread(task, compute);
    /* Results alone are shown at the side, and no frame waits for them. */
    gconstpointer news = request->kind == OD_REQUEST_RESULTS
                             ? NULL
                             : g_async_queue_timeout_pop(work->news, PATIENCE);
    if (news == work)
        deliver(work);
    else if (news)
        show_posted(work);
}
