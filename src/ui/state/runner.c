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
} Run;

struct OdRunner {
    OdRunnerDone done;
    gpointer data;
    Run *run;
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
    if (!runner->run)
        return;
    od_job_cancel(&runner->run->job);
    runner->run->runner = NULL;
    runner->run = NULL;
}

const OdJob *od_runner_job(const OdRunner *runner) {
    return runner->run ? &runner->run->job : NULL;
}

static void run_free(gpointer data) {
    Run *run = data;
    od_request_free(run->request);
    g_clear_pointer(&run->report, od_report_unref);
    g_clear_error(&run->error);
    g_async_queue_unref(run->finished);
    g_free(run);
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
    Run *run = data;
    run->report = od_request_run(run->request, &run->job, &run->error);
    g_async_queue_push(run->finished, run);
    g_task_return_boolean(task, TRUE);
}

static void deliver(Run *run) {
    OdRunner *runner = g_steal_pointer(&run->runner);
    if (!runner)
        return;
    runner->run = NULL;
    runner->done(run->report, run->error, runner->data);
}

static void on_finished(GObject *source, GAsyncResult *result, gpointer data) {
    deliver(data);
}

void od_runner_start(OdRunner *runner, OdRequest *request) {
    Run *run = g_new0(Run, 1);
    od_runner_cancel(runner);
    run->runner = runner;
    run->request = request;
    run->finished = g_async_queue_new();
    runner->run = run;

    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_finished, run);
    g_task_set_task_data(task, run, run_free);
    g_task_run_in_thread(task, work);
    if (g_async_queue_timeout_pop(run->finished, PATIENCE))
        deliver(run);
}
