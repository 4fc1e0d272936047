/* How a long report fills in: the work offers a way to make a report of what is done so far, and
 * whoever waits asks for one now and then. Where nobody asks, it costs nothing. */
#pragma once

#include "core/job.h"
#include "report/report.h"

/* Makes a report with blanks for what is still to do, or NULL. It runs in a thread of its own
 * beside the workers, so they must publish each finished piece atomically. The report may outlive
 * the work: it owns, or holds a reference to, all that it shows. */
typedef OdReport *(*OdPreviewMaker)(void *data);

/* Goes in a job's `preview`. It starts as zeroes; its owner initialises and clears `lock`. */
typedef struct OdPreview {
    GMutex lock;
    OdPreviewMaker make;
    void *data;
    /* Takes what is posted, in the worker's thread. May be NULL. */
    void (*receive)(OdReport *report, void *receiver);
    void *receiver;
} OdPreview;

/* Hands over a report that is whole but for its pending blocks, without waiting to be asked. */
void od_preview_post(OdJob *job, OdReport *report);

/* From now on, previews of the job come from `make`. */
void od_preview_offer(OdJob *job, OdPreviewMaker make, void *data);

/* Ends the offer. It waits for a preview that is being made, so that `data` can then go. */
void od_preview_withdraw(OdJob *job);

/* The values of a preview's table, without its headings. */
typedef struct {
    int done, all;
} OdFilled;

/* How many of them are no longer blank. */
OdFilled od_preview_count(const OdTable *table);

/* A report of the work so far, which the caller unrefs; NULL if none is on offer. */
OdReport *od_preview_take(OdPreview *preview);
