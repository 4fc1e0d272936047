/* Keys, fields and setups: what is accepted, and what is said about the rest. */
#include "report/error.h"
#include "support/command.h"

static const struct {
    const char *typed, *plain;
} spellings[] = {
    {"duel", "duel v.1.dice=1 v.1.fight=3 v.1.elven=no v.1.penalty=none v.1.might=0 "
             "v.1.strike=none v.1.reroll=no v.banner=no"},
    {"duel ' V.Dice = +2 '", "duel v.1.dice=2"},
    {"duel v.dice=4/2 h.dice=3,0", "duel v.dice=2 h.dice=3"},
    {"duel v.elven=Y h.elven=TRUE v.banner=1", "duel v.elven=yes h.elven=yes v.banner=yes"},
    {"duel v.penalty=−1 h.penalty=KEEP6 v.strike=D3",
     "duel v.penalty=-1 h.penalty=keep6 v.strike=d3"},
};

START_TEST(spellings_mean_the_same) {
    ck_assert(od_setup_equal(setup_of(spellings[_i].typed), setup_of(spellings[_i].plain)));
}
END_TEST

static const Refusal refusals[] = {
    {"duel v.dice=0", {"v.dice", "“0”", "1 to 100"}},
    {"duel h.2.dice=101", {"h.2.dice", "“101”", "1 to 100"}},
    {"duel v.dice=4294967297", {"v.dice", "4294967297", "1 to 100"}},
    {"duel v.dice=1.5", {"v.dice", "1.5", "whole number"}},
    {"duel v.dice=2%", {"v.dice", "2%", "whole number"}},
    {"duel v.dice=", {"v.dice", "empty", "1 to 100"}},
    {"duel v.fight=11", {"v.fight", "“11”", "1 to 10"}},
    {"duel v.might=-1", {"v.might", "“-1”", "0 to 6"}},
    {"duel v.penalty=-3", {"v.penalty", "“-3”", "none, -1, -2, keep6"}},
    {"duel v.elven=maybe", {"v.elven", "maybe", "yes"}},
    {"duel v.name=\xff", {"v.name", "UTF-8"}},
    {"duel v.figth=4", {"v.figth", "“v.fight”"}},
    {"duel h.2.dise=4", {"h.2.dise", "“h.2.dice”"}},
    {"duel v.2.shielding=yes", {"v.2.shielding", "“v.shielding”"}},
    {"duel v.0.dice=1", {"v.0.dice", "8"}},
    {"shoot shooter.crossbow=yes shooter.moved=yes", {"crossbow", "moving"}},
    {"duel v.9.dice=1", {"v.9.dice", "8"}},
    {"duel v.99999999999999999999.dice=1", {"limit of 8"}},
    {"duel v.dice", {"v.dice", "KEY=VALUE"}},
    {"duel =2", {"no key"}},
    {"duel v.dice=60 v.2.dice=41", {"v.dice", "101", "100"}},
    {"duel h.reroll=yes h.2.reroll=yes", {"h.2.reroll", "one model"}},
};

START_TEST(bad_input_is_explained) {
    assert_refused(&refusals[_i]);
}
END_TEST

START_TEST(a_name_is_limited_in_characters_not_bytes) {
    g_autoptr(GString) name = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    OdSetup *setup = setup_of("duel");

    for (int i = 0; i < 200; i++)
        g_string_append(name, "É");
    ck_assert(od_setup_set(setup, "v.name", name->str, NULL));
    ck_assert(!od_setup_set(setup, "v.name", g_string_append(name, "É")->str, &error));
    assert_contains(error->message, "200 characters");
}
END_TEST

START_TEST(a_refused_value_changes_nothing) {
    OdSetup *setup = setup_of("duel v.dice=2");
    ck_assert(!od_setup_set(setup, "v.dice", "0", NULL));
    ck_assert(!od_setup_set(setup, "v.3.dice", "0", NULL));
    ck_assert(od_setup_equal(setup, setup_of("duel v.dice=2")));
}
END_TEST

START_TEST(a_copy_outlives_its_original) {
    OdSetup *original = od_setup_copy(setup_of("duel v.name=Guard"));
    g_autoptr(OdSetup) copy = od_setup_copy(original);
    od_setup_apply(original, "v.name=Other");
    od_setup_free(original);
    assert_text(od_setup_text(copy, od_key(copy->sheet, "v.name")), "Guard");
}
END_TEST

START_TEST(swapping_moves_every_model_and_the_banner) {
    OdSetup *setup = setup_of("duel v.name=A v.2.might=2 v.banner=yes h.name=B");
    od_setup_swap_sides(setup);
    ck_assert(od_setup_equal(setup, setup_of("duel h.name=A h.2.might=2 h.banner=yes v.name=B")));
    ck_assert(!od_setup_equal(setup, setup_of("duel h.name=A h.2.might=2 v.name=B")));
}
END_TEST

START_TEST(a_removed_model_leaves_nothing_behind) {
    OdSetup *setup = setup_of("duel v.name=A v.2.name=B v.3.name=C");
    od_setup_remove(setup, od_sheet_records(setup->sheet, "v"), 1);
    od_setup_apply(setup, "v.3.dice=2");
    ck_assert(od_setup_equal(setup, setup_of("duel v.name=A v.2.name=C v.3.dice=2")));
}
END_TEST

START_TEST(every_example_has_a_headline_and_keys_that_read_back) {
    const OdSheet *sheet = od_sheets[_i];
    ck_assert_ptr_nonnull(sheet->examples[0].title);

    for (const OdExample *example = sheet->examples; example->title; example++) {
        g_autoptr(OdSetup) setup = od_setup_new_example(sheet, example);
        g_autoptr(OdSetup) retyped = od_setup_new(sheet);
        g_autoptr(GArray) keys = od_setup_keys(setup);
        for (guint i = 0; i < keys->len; i++) {
            const OdKey key = g_array_index(keys, OdKey, i);
            od_setup_apply(retyped, od_edit(arena, key, od_setup_get(setup, key)));
        }
        ck_assert_msg(od_setup_equal(setup, retyped), "%s", example->title);
        ck_assert_ptr_nonnull(od_report_result(report_of(setup), sheet->headline));
    }
}
END_TEST

START_TEST(a_cancelled_request_gives_no_report) {
    g_autoptr(OdRequest) request = od_request_new_sheet(setup_of(od_sheets[_i]->id));
    g_autoptr(GError) error = NULL;
    OdJob job = {0};
    od_job_cancel(&job);
    ck_assert_ptr_null(od_request_compute(request, &job, &error));
    ck_assert(g_error_matches(error, OD_ERROR, OD_ERROR_CANCELLED));
}
END_TEST

/* Each has a step that can take long at full size. */
static const char *const long_work[] = {"duel v.banner=yes", "fight v.might=1", "fight v.wounds=3",
                                        "cover weapon.1.rack=20", "dps item.1.ap=7 item.2.crit=1"};

static guint cells_built(const OdSetup *setup, OdJob *job) {
    g_autoptr(OdReport) report = od_report_new(NULL, NULL);
    guint cells = 0;
    setup->sheet->build(setup, report, job);
    for (guint i = 0; i < report->blocks->len; i++)
        if (od_report_block(report, i)->table)
            cells += od_table_size(od_report_block(report, i)->table);
    return cells;
}

START_TEST(a_cancelled_sheet_leaves_its_long_work_undone) {
    OdJob job = {0};
    od_job_cancel(&job);
    ck_assert_uint_lt(cells_built(setup_of(long_work[_i]), &job),
                      cells_built(setup_of(long_work[_i]), NULL));
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, spellings_mean_the_same, spellings);
    add_rows(tests, bad_input_is_explained, refusals);
    tcase_add_test(tests, a_name_is_limited_in_characters_not_bytes);
    tcase_add_test(tests, a_refused_value_changes_nothing);
    tcase_add_test(tests, a_copy_outlives_its_original);
    tcase_add_test(tests, swapping_moves_every_model_and_the_banner);
    tcase_add_test(tests, a_removed_model_leaves_nothing_behind);
    add_rows(tests, a_cancelled_sheet_leaves_its_long_work_undone, long_work);
    for (int i = 0; od_sheets[i]; i++) {
        tcase_add_loop_test(tests, every_example_has_a_headline_and_keys_that_read_back, i, i + 1);
        tcase_add_loop_test(tests, a_cancelled_request_gives_no_report, i, i + 1);
    }
}
