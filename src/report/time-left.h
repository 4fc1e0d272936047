/* How long some work has to go, judged by its pace so far. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* It starts as zeroes. Times are in microseconds, and shares from 0 to 1. */
typedef struct {
    bool has_begun;
    gint64 first_time, last_time;
    double first_share, last_share;
} OdPace;

/* Records the share that is done by now. A smaller one starts a new stage, such as writing after
 * computing, which has its own pace. */
void od_pace_record(OdPace *pace, double share, gint64 now);

/* "about 40 s left", or NULL while it is too early to say. The caller frees it. */
char *od_time_left(const OdPace *pace);
