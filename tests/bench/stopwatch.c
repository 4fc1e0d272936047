#include "stopwatch.h"

#include <stdlib.h>
#include <time.h>

typedef struct {
    double start, end;
} Frame;

static double read_clock(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static void on_frame_start(Frame *frame) {
    frame->start = read_clock(CLOCK_MONOTONIC);
}

static void on_frame_end(Frame *frame) {
    gdk_display_sync(gdk_display_get_default());
    frame->end = read_clock(CLOCK_MONOTONIC);
}

static void await_result(OdWindow *window) {
    while (od_page_is_busy(od_window_page(window)))
        g_main_context_iteration(NULL, TRUE);
}

static void on_shown(bool *shown) {
    *shown = true;
}

static void await_first_result(OdWindow *window) {
    OdPage *page = od_window_page(window);
    bool shown = false;
    g_signal_connect_swapped(page, "shown", G_CALLBACK(on_shown), &shown);
    while (!shown && od_page_is_busy(page))
        g_main_context_iteration(NULL, TRUE);
    g_signal_handlers_disconnect_by_data(page, &shown);
}

/* Returns how long the next frame took to lay out and paint. */
static double await_frame(OdWindow *window) {
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    Frame frame = {0};
    g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(on_frame_start), &frame);
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(on_frame_end), &frame);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_PAINT);
    while (frame.end == 0)
        g_main_context_iteration(NULL, TRUE);
    g_signal_handlers_disconnect_by_data(clock, &frame);
    return frame.end - frame.start;
}

void stopwatch_settle(OdWindow *window) {
    await_result(window);
    await_frame(window);
}

static int compare(const void *a, const void *b) {
    const double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

static Timing time_until(void (*await)(OdWindow *window), OdWindow *window, int rounds, Act act,
                         gpointer data) {
    g_autofree double *times = g_new(double, rounds), *busy = g_new(double, rounds);
    stopwatch_settle(window);
    const double thread_start = read_clock(CLOCK_THREAD_CPUTIME_ID),
                 process_start = read_clock(CLOCK_PROCESS_CPUTIME_ID);

    for (int round = 0; round < rounds; round++) {
        const double busy_start = read_clock(CLOCK_PROCESS_CPUTIME_ID);
        const double start = read_clock(CLOCK_MONOTONIC);
        act(window, round, data);
        await(window);
        times[round] = read_clock(CLOCK_MONOTONIC) - start;
        times[round] += await_frame(window);
        busy[round] = read_clock(CLOCK_PROCESS_CPUTIME_ID) - busy_start;
        if (await != await_result)
            stopwatch_settle(window);
    }

    const double thread = read_clock(CLOCK_THREAD_CPUTIME_ID) - thread_start,
                 process = read_clock(CLOCK_PROCESS_CPUTIME_ID) - process_start;
    qsort(times, rounds, sizeof *times, compare);
    qsort(busy, rounds, sizeof *busy, compare);
    const int p99 = (rounds * 99 - 1) / 100;
    return (Timing){.median = times[rounds / 2],
                    .p99 = times[p99],
                    .main_thread = thread / rounds,
                    .other_threads = (process - thread) / rounds,
                    .busy_p99 = busy[p99]};
}

Timing stopwatch_time(OdWindow *window, int rounds, Act act, gpointer data) {
    return time_until(await_result, window, rounds, act, data);
}

Timing stopwatch_time_first(OdWindow *window, int rounds, Act act, gpointer data) {
    return time_until(await_first_result, window, rounds, act, data);
}

static void invalidate(GtkWidget *widget) {
    gtk_widget_queue_draw(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        invalidate(child);
}

/* A renderer that has forgotten the last frame paints the whole window. */
void stopwatch_repaint(OdWindow *window, int round, gpointer data) {
    GskRenderer *renderer = gtk_native_get_renderer(GTK_NATIVE(window));
    gsk_renderer_unrealize(renderer);
    if (!gsk_renderer_realize(renderer, gtk_native_get_surface(GTK_NATIVE(window)), NULL))
        g_error("Cannot restart the renderer");
    invalidate(GTK_WIDGET(window));
}
