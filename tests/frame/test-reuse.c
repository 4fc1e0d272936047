/* What a request takes over from earlier ones, and what a sweep shows while it is under way. */
#include "frame/request.h"
#include "frame/run/preview.h"
#include "support/support.h"

/* The real sheet, behind functions that count its work. */
static OdSheet counted;
static const OdSheet *real;
static int builds, finishes, cells, preparations;
static OdSheetCache *cache;

static void count_build(const OdSetup *setup, OdReport *report, OdJob *job) {
    builds++;
    real->build(setup, report, job);
}

static void count_finish(const OdSetup *setup, OdReport *report, OdJob *job) {
    finishes++;
    real->add_slow_part(setup, report, job);
}

static void count_cell(const OdSetup *setup, const char *key, OdReport *report, OdJob *job) {
    g_atomic_int_inc(&cells);
    real->what_if.evaluate(setup, key, report, job);
}

static void *count_preparation(OdArena *own, const OdSetup *setup, OdJob *job) {
    preparations++;
    return real->rolling.prepare(own, setup, job);
}

static void start_counting(const char *sheet) {
    real = setup_of(sheet)->sheet;
    counted = *real;
    counted.build = count_build;
    counted.add_slow_part = count_finish;
    counted.what_if.evaluate = count_cell;
    counted.rolling.prepare = count_preparation;
    builds = finishes = cells = preparations = 0;
    cache = od_arena_keep(arena, od_sheet_cache_new(), (GDestroyNotify)od_sheet_cache_unref);
}

static OdRequest *request_for(const char *words, const char *sweeps, int rolls) {
    OdRequest *request = od_request_new_sheet(setup_of(words));
    request->setup->sheet = &counted;
    request->known = od_sheet_cache_ref(cache);
    request->sweeps = sweeps ? g_strsplit(sweeps, " ", -1) : NULL;
    request->rolls = (OdRolls){.count = rolls, .seed = 1};
    return od_arena_keep(arena, request, (GDestroyNotify)od_request_free);
}

static const OdReport *computed(const OdRequest *request, OdJob *job) {
    OdReport *report = od_request_compute(request, job, NULL);
    ck_assert_ptr_nonnull(report);
    return od_arena_keep(arena, report, (GDestroyNotify)od_report_unref);
}

static const OdReport *view(const char *words, const char *sweeps, int rolls) {
    return computed(request_for(words, sweeps, rolls), NULL);
}

START_TEST(every_view_of_a_setup_shares_one_build) {
    start_counting("duel");
    const guint results = view("duel", NULL, 0)->results->len;
    ck_assert_uint_eq(view("duel", NULL, 10)->results->len, results + 1);
    ck_assert_uint_eq(view("duel", NULL, 20)->results->len, results + 1);
    view("duel", "v.dice=1..3", 0);
    ck_assert_ptr_null(od_report_table(view("duel", NULL, 0), "sweep"));
    ck_assert_ptr_null(od_report_table(view("duel", NULL, 0), "run"));
    view("duel", "v.dice=1..3", 0);
    ck_assert_int_eq(builds, 1);
    ck_assert_int_eq(cells, 3);
}
END_TEST

START_TEST(a_change_is_computed_afresh) {
    start_counting("duel");
    view("duel", "v.dice=1..3", 0);
    ck_assert_int_eq(od_table_height(table_of(view("duel", "v.dice=1..4", 0), "sweep")), 4);

    OdRequest *other_result = request_for("duel", "v.dice=1..4", 0);
    other_result->result = g_strdup("v_outright");
    assert_exact(od_table_cell(table_of(computed(other_result, NULL), "sweep"), 0, 1)->number.exact,
                 "5/12");
    assert_exact(result_of(view("duel v.fight=4", NULL, 0), "v_wins"), "7/12");
    ck_assert_int_eq(builds, 2);
}
END_TEST

START_TEST(a_slow_part_is_done_once) {
    const char *words = "combat v.may=shield";
    start_counting("combat");
    view(words, NULL, 0);
    view(words, NULL, 5);
    ck_assert(!od_report_is_pending(view(words, NULL, 0)));
    ck_assert_int_eq(builds, 1);
    ck_assert_int_eq(finishes, 1);
}
END_TEST

START_TEST(cancelled_work_is_not_kept) {
    start_counting("duel");
    ck_assert_ptr_null(
        od_request_compute(request_for("duel", NULL, 0), &(OdJob){.cancelled = true}, NULL));
    view("duel", NULL, 0);
    ck_assert_int_eq(builds, 2);
}
END_TEST

static const struct {
    const char *setup, *other;
} rolled[] = {
    {"duel v.banner=yes h.reroll=yes", "duel v.dice=3"},
    {"dice a=3d6 b=2d8 event=a+b>20", "dice a=4d6"},
    {"combat v.might=2 v.attacks=2 h.might=1 h.fate=2 h.wounds=2", "combat h.defence=6"},
};

static void assert_same_numbers(const OdTable *got, const OdTable *wanted) {
    ck_assert_uint_eq(od_table_size(got), od_table_size(wanted));
    for (int row = 0; row < od_table_height(got); row++)
        for (int column = 0; column < od_table_width(got); column++)
            ck_assert_double_eq(od_table_cell(got, row, column)->number.value,
                                od_table_cell(wanted, row, column)->number.value);
}

START_TEST(a_growing_run_is_solved_once_and_rolls_as_a_fresh_one) {
    const char *words = rolled[_i].setup;
    start_counting(words);
    view(words, NULL, 1);
    view(words, NULL, 900);
    const OdReport *grown = view(words, NULL, 500);
    ck_assert_int_eq(preparations, 1);
    view(rolled[_i].other, NULL, 1);
    ck_assert_int_eq(preparations, 2);

    start_counting(words);
    const OdReport *fresh = view(words, NULL, 500);
    assert_same_numbers(table_of(grown, "run"), table_of(fresh, "run"));
    assert_same_numbers(table_of(grown, "tallies"), table_of(fresh, "tallies"));
}
END_TEST

static void *give_up(OdArena *own, const OdSetup *setup, OdJob *job) {
    od_job_cancel(job);
    return NULL;
}

START_TEST(a_run_that_is_cancelled_while_it_solves_spoils_no_other) {
    start_counting("combat");
    counted.rolling.prepare = give_up;
    ck_assert_ptr_null(od_request_compute(request_for("combat", NULL, 5), &(OdJob){0}, NULL));
    counted.rolling.prepare = count_preparation;
    ck_assert_ptr_nonnull(od_report_table(view("combat", NULL, 5), "run"));
    ck_assert_int_eq(preparations, 1);
}
END_TEST

static OdPreview preview;
static OdReport *so_far;

/* The cell for two dice waits until a preview shows the cell for one. */
static void peek(const OdSetup *setup, const char *key, OdReport *report, OdJob *job) {
    if (od_setup_get(setup, od_key(setup->sheet, "v.dice")).whole == 2)
        while (!so_far)
            so_far = od_preview_take(&preview);
    real->what_if.evaluate(setup, key, report, job);
}

START_TEST(a_sweep_fills_in) {
    start_counting("duel");
    counted.what_if.evaluate = peek;
    const OdReport *whole =
        computed(request_for("duel v.fight=4", "v.dice=1,2", 0), &(OdJob){.preview = &preview});

    assert_exact(od_table_cell(table_of(so_far, "sweep"), 0, 1)->number.exact, "7/12");
    ck_assert(!od_cell_is_number(od_table_cell(table_of(so_far, "sweep"), 1, 1)));
    assert_exact(od_table_cell(table_of(whole, "sweep"), 1, 1)->number.exact, "161/216");
    const OdFilled filled = od_preview_count(table_of(so_far, "sweep"));
    ck_assert_int_eq(filled.done, 1);
    ck_assert_int_eq(filled.all, 2);
    ck_assert_ptr_null(od_preview_take(&preview));
    g_clear_pointer(&so_far, od_report_unref);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_view_of_a_setup_shares_one_build);
    tcase_add_test(tests, a_change_is_computed_afresh);
    tcase_add_test(tests, a_slow_part_is_done_once);
    tcase_add_test(tests, cancelled_work_is_not_kept);
    add_rows(tests, a_growing_run_is_solved_once_and_rolls_as_a_fresh_one, rolled);
    tcase_add_test(tests, a_run_that_is_cancelled_while_it_solves_spoils_no_other);
    tcase_add_test(tests, a_sweep_fills_in);
}
