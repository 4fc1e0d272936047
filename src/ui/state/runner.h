/* Runs requests off the main thread, one at a time: a new one cancels the one before. What was
 * worked out for the last setup is not worked out again. */
#pragma once

#include "frame/request.h"

typedef struct OdRunner OdRunner;

/* Exactly one of `report` and `error` is set. Called on the main thread. */
typedef void (*OdRunnerDone)(OdReport *report, const GError *error, gpointer data);

OdRunner *od_runner_new(OdRunnerDone done, gpointer data);
void od_runner_free(OdRunner *runner);

/* Has `show` called now and then with what long work has done so far; see frame/run/preview.h. */
typedef void (*OdRunnerPreview)(OdReport *so_far, gpointer data);
void od_runner_show_previews(OdRunner *runner, OdRunnerPreview show);

/* Takes the request. Work that fits in part of a frame is done when this returns. */
void od_runner_start(OdRunner *runner, OdRequest *request);

/* Drops the running request; its result is never delivered. */
void od_runner_cancel(OdRunner *runner);

/* The running job, or NULL. */
const OdJob *od_runner_job(const OdRunner *runner);
