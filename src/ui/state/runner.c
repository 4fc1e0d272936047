#include "ui/state/runner.h"

#include <gio/gio.h>

/* How long the main thread waits, so that a quick result is in the very next frame. */
#define PATIENCE (8 * G_TIME_SPAN_MILLISECOND)

typedef struct {
    OdRunner *runner; /* NULL once the result is delivered or unwanted; main thread only */
    OdRequest *request;
    OdJob job;
    OdReport *report;
    GError *error;
    GAsyncQueue *finished;
} Work;

struct OdRunner {
    OdRunnerDone done;
    gpointer data;
    Work *work;
};

OdRunner *od_runner_new(OdRunnerDone done, gpointer data) {
    OdRunner *runner = g_new0(OdRunner, 1);
    *runner = (OdRunner){done, data};
    return runner;
}

void od_runner_free(OdRunner *runner) {
    od_runner_cancel(runner);
    g_free(runner);
}

void od_runner_cancel(OdRunner *runner) {
    if (!runner->work)
        return;
    od_job_cancel(&runner->work->job);
    runner->work->runner = NULL;
    runner->work = NULL;
}

const OdJob *od_runner_job(const OdRunner *runner) {
    return runner->work ? &runner->work->job : NULL;
}

static void work_free(gpointer data) {
    Work *work = data;
    od_request_free(work->request);
    g_clear_pointer(&work->report, od_report_unref);
    g_clear_error(&work->error);
    g_async_queue_unref(work->finished);
    g_free(work);
}

static void compute(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
    Work *work = data;
    work->report = od_request_compute(work->request, &work->job, &work->error);
    g_async_queue_push(work->finished, work);
    g_task_return_boolean(task, TRUE);
}

static void deliver(Work *work) {
    OdRunner *runner = g_steal_pointer(&work->runner);
    if (!runner)
        return;
    runner->work = NULL;
    runner->done(work->report, work->error, runner->data);
}

static void on_finished(GObject *source, GAsyncResult *result, gpointer data) {
    deliver(data);
}

void od_runner_start(OdRunner *runner, OdRequest *request) {
    Work *work = g_new0(Work, 1);
    od_runner_cancel(runner);
    work->runner = runner;
    work->request = request;
    work->finished = g_async_queue_new();
    runner->work = work;

    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_finished, work);
    g_task_set_task_data(task, work, work_free);
    g_task_run_in_thread(task, compute);
    /* The quick part of such a report is on show already. */
    if (!request->begun && g_async_queue_timeout_pop(work->finished, PATIENCE))
        deliver(work);
}
