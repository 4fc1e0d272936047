/* Requests off the main thread: which results arrive, and which never do. */
#include "report/error.h"
#include "support/support.h"
#include "ui/state/runner.h"

/* Far too long to be done while the runner waits. */
#define LONG_FIGHT "fight v.wounds=20 h.wounds=20 v.might=6 h.might=6 v.attacks=10 h.attacks=10"

static GString *arrivals;

static void on_done(OdReport *report, const GError *error, gpointer thread) {
    ck_assert_ptr_eq(g_thread_self(), thread);
    ck_assert(!report != !error);
    g_string_append(arrivals, report ? fraction_text(result_of(report, "v_wins")) : error->message);
}

static OdRunner *start(OdRunner *runner, const char *words) {
    if (!runner) {
        arrivals = g_string_new(NULL);
        runner = od_runner_new(on_done, g_thread_self());
    }
    od_runner_start(runner, od_request_new_sheet(setup_of(words)));
    return runner;
}

/* A dropped request also reports to the main loop, which is the last that is heard of it. */
static char *finish(OdRunner *runner, int requests) {
    for (int heard = 0; heard < requests;)
        heard += g_main_context_iteration(NULL, TRUE);
    while (runner && od_runner_job(runner))
        g_main_context_iteration(NULL, TRUE);
    g_clear_pointer(&runner, od_runner_free);
    return g_string_free(arrivals, FALSE);
}

START_TEST(a_result_arrives_once_on_the_main_thread) {
    assert_text(finish(start(NULL, "duel v.dice=2 v.fight=4 h.dice=2"), 1), "791/1296");
}
END_TEST

START_TEST(bad_input_arrives_as_an_error) {
    assert_contains(od_keep(arena, finish(start(NULL, "duel v.dice=100 v.2.dice=1"), 1)),
                    "101 dice");
}
END_TEST

START_TEST(a_new_request_drops_the_one_before) {
    assert_text(finish(start(start(NULL, LONG_FIGHT), "duel"), 1), "1/2");
}
END_TEST

START_TEST(a_cancelled_request_never_arrives) {
    OdRunner *runner = start(NULL, LONG_FIGHT);
    ck_assert_ptr_nonnull(od_runner_job(runner));
    od_runner_cancel(runner);
    ck_assert_ptr_null(od_runner_job(runner));
    assert_text(finish(runner, 1), "");
}
END_TEST

START_TEST(a_runner_can_be_freed_while_it_works) {
    od_runner_free(start(NULL, LONG_FIGHT));
    assert_text(finish(NULL, 1), "");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_result_arrives_once_on_the_main_thread);
    tcase_add_test(tests, bad_input_arrives_as_an_error);
    tcase_add_test(tests, a_new_request_drops_the_one_before);
    tcase_add_test(tests, a_cancelled_request_never_arrives);
    tcase_add_test(tests, a_runner_can_be_freed_while_it_works);
}
