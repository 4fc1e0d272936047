/* One result over the values of one or two inputs. */
#include "frame/sweep/sweep.h"
#include "support/command.h"
#include "support/duel-twin.h"

#include <locale.h>

static const OdReport *swept(const char *words, const char *specs) {
    g_autoptr(OdRequest) request = od_request_new_sheet(setup_of(words));
    request->sweeps = g_strdupv(split_words(specs));
    OdReport *report = od_request_compute(request, NULL, NULL);
    ck_assert_ptr_nonnull(report);
    return od_arena_keep(arena, report, (GDestroyNotify)od_report_unref);
}

static const OdTable *sweep_of(const char *words, const char *specs) {
    return table_of(swept(words, specs), "sweep");
}

START_TEST(first_key_goes_down_and_second_across) {
    JsonNode *sweep =
        json_at(cli_json("duel v.fight=4 --sweep v.dice=1..3 --sweep h.dice=1,2"), "tables/sweep");
    ck_assert_int_eq(json_length(sweep, "rows"), 3);
    ck_assert_int_eq(json_length(sweep, "columns"), 3);
    ck_assert_str_eq(json_text(sweep, "columns/2"), "2");
    ck_assert_str_eq(json_text(sweep, "rows/2/0"), "3");
    ck_assert_str_eq(json_text(sweep, "rows/0/1/exact"), "7/12");
    ck_assert_str_eq(json_text(sweep, "rows/1/2/exact"), "791/1296");
    ck_assert_str_eq(json_text(sweep, "rows/2/2/exact"), "5593/7776");
}
END_TEST

static const struct {
    const char *result, *plain, *penalised;
} results[] = {
    {"v_wins", "1/2", "13/36"}, {"h_wins", "1/2", "23/36"}, {"v_outright", "5/12", "5/18"}};

START_TEST(any_result_can_be_swept) {
    JsonNode *json = cli_json(
        od_printf(arena, "duel --sweep v.penalty=none,-1 --result %s", results[_i].result));
    ck_assert_str_eq(json_text(json, "tables/sweep/rows/0/1/exact"), results[_i].plain);
    ck_assert_str_eq(json_text(json, "tables/sweep/rows/1/1/exact"), results[_i].penalised);
}
END_TEST

START_TEST(a_cell_loads_its_setup_and_the_current_one_is_marked) {
    const char *words = "duel v.might=1 h.banner=yes h.strike=d3";
    const OdTable *sweep = sweep_of(words, "v.might=0..2 h.strike=none,d3,d6");
    for (int row = 0; row < 3; row++) {
        for (int column = 1; column <= 3; column++) {
            const OdCell *cell = od_table_cell(sweep, row, column);
            OdSetup *loaded = setup_of(words);
            od_setup_apply(loaded, od_keep(arena, od_table_edits(sweep, row, column)));
            assert_same(cell->number.exact, twin_v_wins(duel_of(loaded)));
            ck_assert_int_eq(cell->marked, row == 1 && column == 2);
        }
    }
}
END_TEST

static const struct {
    const char *spec;
    int count, last;
} ranges[] = {
    {"v.dice=1..10", 10, 10}, {"v.dice=1..10:4", 3, 9}, {"v.dice=5..1", 5, 1},
    {"v.dice=4..4", 1, 4},    {"v.dice=7,2,5", 3, 5},
};

START_TEST(ranges_and_lists) {
    const OdTable *sweep = sweep_of("duel", ranges[_i].spec);
    ck_assert_int_eq(od_table_height(sweep), ranges[_i].count);
    assert_same(od_table_cell(sweep, ranges[_i].count - 1, 0)->number.exact,
                od_whole(arena, ranges[_i].last));
}
END_TEST

static const Refusal refusals[] = {
    {"duel --sweep v.dice", {"v.dice", "KEY=FROM..TO"}},
    {"duel --sweep v.dice=", {"v.dice", "empty"}},
    {"duel --sweep v.dise=1..2", {"v.dise", "v.dice"}},
    {"duel --sweep v.dice=0..3", {"v.dice", "1 to 100"}},
    {"duel --sweep v.dice=1..3:0", {"v.dice", "step"}},
    {"duel --sweep v.dice=1..1e30", {"40000"}},
    {"duel --sweep v.dice=1,2 --sweep v.1.dice=3,4", {"v.1.dice", "twice"}},
    {"duel --sweep v.dice=1 --sweep h.dice=1 --sweep v.fight=1", {"one or two"}},
    {"duel v.2.dice=2 --sweep v.dice=98..100", {"v.dice", "100"}},
    {"duel --sweep v.dice=1..2 --result v_win", {"“v_win”", "“v_wins”"}},
    {"duel --result v_wins", {"--sweep"}},
};

START_TEST(bad_sweeps_are_explained) {
    assert_refused(&refusals[_i]);
}
END_TEST

START_TEST(the_limit_is_40000_cells) {
    g_autoptr(GString) list = g_string_new("h.dice=1");
    g_autoptr(OdSetup) duel = od_setup_new(od_sheet_find(od_sheets, "duel", NULL));
    OdSweep sweep;

    for (int i = 1; i < 400; i++)
        g_string_append(list, ",1");
    ck_assert(od_sweep_read(arena, duel, (const char *[]){"v.dice=1..100", list->str, NULL}, &sweep,
                            NULL));
    g_string_append(list, ",1");
    ck_assert(!od_sweep_read(arena, duel, (const char *[]){"v.dice=1..100", list->str, NULL},
                             &sweep, NULL));
}
END_TEST

START_TEST(every_suggested_range_is_allowed) {
    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++) {
        g_autoptr(OdSetup) setup = od_setup_new_example(*sheet, &(*sheet)->examples[0]);
        g_autoptr(GArray) keys = od_setup_offered_keys(setup);
        for (guint i = 0; i < keys->len; i++) {
            const OdKey key = g_array_index(keys, OdKey, i);
            if (key.field->kind == OD_FIELD_TEXT || key.field->kind == OD_FIELD_SET)
                continue;
            const char *specs[] = {od_printf(arena, "%s=%s", od_keep(arena, od_key_text(key)),
                                             od_keep(arena, od_sweep_suggest(setup, key))),
                                   NULL};
            OdSweep sweep;
            ck_assert_msg(od_sweep_read(arena, setup, specs, &sweep, NULL), "%s", specs[0]);
            ck_assert_int_ge(sweep.axis[0].count, 2);
        }
    }
}
END_TEST

START_TEST(each_percent_sign_scales_its_own_number) {
    const char *const specs[] = {"glance_factor=50%..1:10%", "glance_factor=0.5..100%:0.1",
                                 "glance_factor=50%..55%"};
    const char *const second[] = {"3/5", "3/5", "51/100"};
    g_autoptr(OdSetup) dps = od_setup_new(od_sheet_find(od_sheets, "dps", NULL));
    OdSweep sweep;
    for (size_t i = 0; i < G_N_ELEMENTS(specs); i++) {
        ck_assert(od_sweep_read(arena, dps, (const char *const[]){specs[i], NULL}, &sweep, NULL));
        ck_assert_int_eq(sweep.axis[0].count, 6);
        assert_exact(sweep.axis[0].value[1].number, second[i]);
    }
}
END_TEST

START_TEST(players_read_words_and_scripts_read_ids) {
    const OdTable *sweep =
        sweep_of("fight v.name=Guard h.name=Orcs", "v.charge=none,knockdown h.trapped=no,yes");
    assert_text(od_table_show(sweep, 1, 0, OD_NOTATION_PERCENT), "Knockdown");
    ck_assert_str_eq(od_table_cell(sweep, 1, 0)->text, "knockdown");
    ck_assert_str_eq(od_table_column(sweep, 2)->label, "Yes");
    ck_assert_str_eq(od_table_column(sweep, 2)->id, "yes");
    assert_contains(sweep->caption, "“Guard: Charge bonus” down, “Orcs: Trapped” across");
}

START_TEST(a_long_range_is_suggested_around_the_current_value) {
    const OdSetup *setup = setup_of("cover target=7");
    assert_text(od_sweep_suggest(setup, od_key(setup->sheet, "target")), "3..12");
}

START_TEST(a_suggestion_has_decimal_commas_where_they_read_back) {
    ck_assert(g_spawn_command_line_sync("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8", NULL, NULL,
                                        NULL, NULL));
    g_setenv("LOCPATH", od_keep(arena, g_get_current_dir()), TRUE);
    const OdSetup *round = setup_of("dps crit=20"), *fine = setup_of("dps crit=20.125");
    ck_assert_ptr_nonnull(setlocale(LC_NUMERIC, "de_DE.UTF-8"));
    assert_text(od_sweep_suggest(round, od_key(round->sheet, "crit")), "10..32,5:2,5");
    assert_text(od_sweep_suggest(fine, od_key(fine->sheet, "crit")), "10.125..32.625:2,5");
}

static bool shows_picture(const OdReport *report) {
    const OdBlock *last = od_report_block(report, report->blocks->len - 1);
    ck_assert_ptr_nonnull(last->chart);
    return last->place == OD_PLACE_SWEEP;
}

START_TEST(only_a_large_table_has_its_picture_beside_it) {
    ck_assert(!shows_picture(swept("duel", "v.dice=1..5 h.dice=1..5")));
    ck_assert(!shows_picture(swept("cover", "range=1..40 new_modifier=0..6")));
    ck_assert(shows_picture(swept("duel", "v.dice=1..2 h.dice=1..30")));
}

START_TEST(an_impossible_given_leaves_its_cells_empty) {
    const OdTable *sweep = sweep_of("dice event=a=6 given=a>6", "given.number=4..6");
    assert_exact(od_table_cell(sweep, 0, 1)->number.exact, "1/2");
    assert_exact(od_table_cell(sweep, 1, 1)->number.exact, "1");
    ck_assert(!od_cell_is_number(od_table_cell(sweep, 2, 1)));
    ck_assert_str_eq(od_table_column(sweep, 1)->label, "Chance of the event");
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, an_impossible_given_leaves_its_cells_empty);
    tcase_add_test(tests, players_read_words_and_scripts_read_ids);
    tcase_add_test(tests, a_long_range_is_suggested_around_the_current_value);
    tcase_add_test(tests, a_suggestion_has_decimal_commas_where_they_read_back);
    tcase_add_test(tests, only_a_large_table_has_its_picture_beside_it);
    tcase_add_test(tests, each_percent_sign_scales_its_own_number);
    tcase_add_test(tests, first_key_goes_down_and_second_across);
    add_rows(tests, any_result_can_be_swept, results);
    tcase_add_test(tests, a_cell_loads_its_setup_and_the_current_one_is_marked);
    add_rows(tests, ranges_and_lists, ranges);
    add_rows(tests, bad_sweeps_are_explained, refusals);
    tcase_add_test(tests, the_limit_is_40000_cells);
    tcase_add_test(tests, every_suggested_range_is_allowed);
}
