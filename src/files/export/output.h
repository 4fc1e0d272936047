/* Where an export goes. A long one is passed on in pieces, and is never in memory as a whole. */
#pragma once

#include "core/job.h"

#include <glib.h>

/* Takes the next bytes of an export. */
typedef bool (*OdDrain)(const char *bytes, size_t length, void *data, GError **error);

typedef struct {
    GString *text; /* what is written and not yet passed on */
    OdDrain drain; /* NULL to keep it all in `text` */
    void *data;
    OdJob *job;    /* may be NULL */
    GError *error; /* why the drain failed */
} OdOutput;

/* Writers call this before each row of a table. It may pass on all of `text` but its last byte.
 * False if they should stop: the job is cancelled, or the drain has failed. */
bool od_output_next_row(OdOutput *output, int row, int rows);

/* Passes on the rest. False if the export was cancelled or could not be written. */
bool od_output_finish(OdOutput *output, GError **error);
