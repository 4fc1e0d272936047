/* Matchups against the sheets that they stand for, at full size, and in every export. */
#include "files/import/import.h"
#include "model/matchups.h"
#include "sheets/duel/sheet.h"
#include "sheets/fight/sheet.h"
#include "sheets/middle-earth/roster-form.h"
#include "support/command.h"

static const OdReport *matchups_of(const char *path, const OdSheet *by, OdJob *job) {
    g_autoptr(OdRoster) roster = od_import_roster_file(&od_roster_form, path, NULL, NULL);
    ck_assert_ptr_nonnull(roster);
    return od_arena_keep(arena, od_matchups_report((OdRoster *[]){roster, roster}, by, job),
                         (GDestroyNotify)od_report_unref);
}

/* A row of the sample as a user would type it, without the table reader. */
static const char *typed(const GPtrArray *rows, int row, const char *side, bool fight) {
    static const char *const duel_keys[] = {"name", "fight", NULL, NULL,   "dice",
                                            NULL,   "might", NULL, "elven"};
    GString *words = g_string_new(NULL);
    for (int column = 0; column < csv_width(rows, 0); column++) {
        const char *key = fight ? csv_field(rows, 0, column) : duel_keys[column];
        if (key)
            g_string_append_printf(words, " '%s.%s=%s'", side, key, csv_field(rows, row, column));
    }
    return od_keep(arena, g_string_free(words, FALSE));
}

static const OdSheet *const ways[] = {&od_duel_sheet, &od_fight_sheet};

START_TEST(each_cell_is_the_sheets_result_and_opens_it) {
    const OdSheet *by = ways[_i];
    const GPtrArray *rows = read_csv(read_file(data_path("roster.csv")), ',');
    const OdTable *table = table_of(matchups_of(data_path("roster.csv"), by, NULL), "matchups");

    ck_assert_int_eq(od_table_height(table), 6);
    for (int v = 1; v <= 6; v++) {
        for (int h = 1; h <= 6; h++) {
            const OdSetup *setup = setup_of(od_printf(arena, "%s%s%s", by->id,
                                                      typed(rows, v, "v", by == &od_fight_sheet),
                                                      typed(rows, h, "h", by == &od_fight_sheet)));
            g_autoptr(OdReport) sheet = od_report_new(by->id, by->title);
            by->evaluate(setup, by->headline, sheet, NULL);
            const OdNumber got = cell_of(table, v - 1, csv_field(rows, h, 0))->number,
                           wanted = od_report_result(sheet, by->headline)->cell->number;
            ck_assert_double_eq_tol(got.value, wanted.value, 1e-12);
            if (wanted.exact)
                assert_same(got.exact, wanted.exact);

            g_autoptr(OdSetup) opened = od_setup_new(od_sheet_find(od_sheets, table->opens, NULL));
            od_setup_apply(opened, od_keep(arena, od_table_edits(table, v - 1, h)));
            /* A duel also carries the rest of each profile, which nobody types. */
            if (by == &od_duel_sheet)
                od_setup_apply(opened, "v.profile= h.profile=");
            ck_assert(od_setup_equal(opened, setup));
        }
    }
}
END_TEST

START_TEST(two_rosters_go_down_and_across) {
    write_file("good.csv", "Name,Fight,Attacks\nGuard,4,2\n");
    write_file("evil.csv", "Name,Fight,Attacks\nOrcs,3,2\nTwin,4,2\n");
    JsonNode *table = json_at(cli_json("matchups good.csv evil.csv"), "tables/matchups");

    ck_assert_int_eq(json_length(table, "rows"), 1);
    ck_assert_str_eq(json_text(table, "columns/1"), "Orcs");
    ck_assert_str_eq(json_text(table, "rows/0/0"), "Guard");
    ck_assert_str_eq(json_text(table, "rows/0/1/exact"), "791/1296");
    ck_assert_str_eq(json_text(table, "rows/0/2/exact"), "1/2");
}
END_TEST

START_TEST(equal_profiles_of_600_are_computed_once) {
    g_autoptr(GString) text = g_string_new("Name,Fight,Attacks,Defence\n");
    g_autoptr(GHashTable) cells = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < 600; i++)
        g_string_append_printf(text, "Model %d,%d,%d,%d\n", i, 1 + i % 10, 1 + i / 200, 1 + i % 7);
    write_file("host.csv", text->str);

    const OdTable *table = table_of(matchups_of("host.csv", &od_duel_sheet, NULL), "matchups");
    ck_assert(od_table_height(table) == 600 && od_table_width(table) == 601);
    for (int row = 0; row < 600; row++)
        for (int column = 1; column <= 600; column++)
            g_hash_table_add(cells, od_table_cell(table, row, column));
    /* Ten Fights and three Attacks; a duel does not see Defence. */
    ck_assert_uint_eq(g_hash_table_size(cells), 30 * 30);
    assert_exact(cell_of(table, 393, "Model 202")->number.exact, "791/1296");
    assert_exact(cell_of(table, 599, "Model 409")->number.exact, "1/2");
}
END_TEST

START_TEST(progress_ends_at_one_and_cancelling_leaves_no_table) {
    OdJob finished = {0}, cancelled = {0};
    matchups_of(data_path("roster.csv"), &od_duel_sheet, &finished);
    ck_assert_double_eq(od_job_progress(&finished), 1);

    od_job_cancel(&cancelled);
    ck_assert_uint_eq(
        matchups_of(data_path("roster.csv"), &od_fight_sheet, &cancelled)->blocks->len, 0);
}
END_TEST

static const struct {
    const char *format, *formula, *markup;
} spellings[] = {
    {"text", " =1+1 ", " <b>&|"},
    {"csv", "\n'=1+1,", "\n<b>&|,"},
    {"json", "\"=1+1\"", "\"<b>&|\""},
    {"markdown", "| =1+1 ", "| &lt;b&gt;&amp;\\| "},
};

static void write_awkward_roster(void) {
    write_file("<b>&.csv", "Name,Fight\n=1+1,3\n<b>&|,4\n");
}

START_TEST(a_name_stays_text) {
    write_awkward_roster();
    const char *out =
        cli_output(od_printf(arena, "matchups '<b>&.csv' --format %s", spellings[_i].format));
    assert_contains(out, spellings[_i].formula);
    assert_contains(out, spellings[_i].markup);
}
END_TEST

/* One painter draws every picture, and only from a PDF can its letters be read back. */
START_TEST(a_name_is_not_markup_in_a_picture) {
    g_autofree char *text = NULL;
    write_awkward_roster();
    cli_output("matchups '<b>&.csv' -o matchups.pdf");

    ck_assert_msg(g_spawn_command_line_sync("pdftotext matchups.pdf -", &text, NULL, NULL, NULL),
                  "pdftotext did not start; it is in poppler-utils");
    assert_contains(text, "=1+1");
    assert_contains(text, "<b>&|");
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, each_cell_is_the_sheets_result_and_opens_it, ways);
    tcase_add_test(tests, two_rosters_go_down_and_across);
    tcase_add_test(tests, equal_profiles_of_600_are_computed_once);
    tcase_add_test(tests, progress_ends_at_one_and_cancelling_leaves_no_table);
    add_rows(tests, a_name_stays_text, spellings);
    tcase_add_test(tests, a_name_is_not_markup_in_a_picture);
}
