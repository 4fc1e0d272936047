/* Times a window from an act until its effect is painted, less the wait for the frame clock. */
#pragma once

#include "ui/window/window.h"

/* In milliseconds. */
typedef struct {
    double median, p99;
    double main_thread, other_threads; /* the mean processor time */
    double
        busy_p99; /* of the processor time on all threads, which other programs do not lengthen */
} Timing;

typedef void (*Act)(OdWindow *window, int round, gpointer data);

/* Each act must cause a frame. */
Timing stopwatch_time(OdWindow *window, int rounds, Act act, gpointer data);

/* The same, but only until the first results are painted: a slow part may still be pending. */
Timing stopwatch_time_first(OdWindow *window, int rounds, Act act, gpointer data);

/* Returns once the page is up to date and painted. */
void stopwatch_settle(OdWindow *window);

/* An act: the whole window is painted anew. */
void stopwatch_repaint(OdWindow *window, int round, gpointer data);
