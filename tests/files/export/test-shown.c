/* Exports for people, and the options that shape them. */
#include "support/command.h"

#include "files/export/export.h"

#define GUARD "duel 'v.name=Iron Guard' v.dice=2 v.fight=4 h.name=Orcs h.dice=2"
#define WORDS "Iron Guard: 2 dice, Fight 4, against Orcs: 2 dice, Fight 3"

/* Of 7776 rolls, V is higher in 2183 and 1926 are tied. */
#define OUTNUMBERED "duel v.dice=2 v.fight=4 h.dice=3"

static const Refusal refusals[] = {
    {"duel --as-shown", {"--as-shown", "csv or markdown"}},
    {"duel --as-shown --format json", {"--as-shown"}},
    {"duel --bom --format html", {"--bom", "csv"}},
    {"duel --title A --format csv", {"--title", "--as-shown"}},
    {"duel --title \xff --format html", {"--title", "UTF-8"}},
    {"duel --notation odds --format csv", {"--notation", "--as-shown"}},
    {"duel --notation odds --format xlsx", {"--notation"}},
    {"duel --notation permille", {"permille", "fraction"}},
    {"duel --cards board", {"--cards", "html"}},
    {"duel --cards '' --format html", {"--cards"}},
    {"duel --cards board --table board --format html", {"--cards", "--table"}},
    {"duel --cards board,grit --format html", {"grit", "board, why"}},
    {"duel --table absent --format html", {"absent", "board"}},
};

START_TEST(an_option_without_a_use_is_refused) {
    assert_refused(&refusals[_i]);
}
END_TEST

static const char *const forms[] = {"--format csv --as-shown", "--format markdown --as-shown",
                                    "--format html"};

START_TEST(title_notation_and_cards_are_followed) {
    const char *text = cli_output(od_printf(
        arena, GUARD " %s --title Éowyn --notation fraction --cards Why,board", forms[_i]));
    assert_contains(text, "Éowyn");
    assert_contains(text, WORDS);
    assert_contains(text, "791/1296");
    assert_contains(text, "Every pair of scores");
    assert_contains(text, "Ties go to Iron Guard");
    ck_assert_ptr_null(strstr(text, "Best of N dice"));
    ck_assert_ptr_null(strstr(text, "v.1."));
}
END_TEST

START_TEST(text_has_words_and_a_notation) {
    const char *text = cli_output(GUARD " --notation odds");
    assert_contains(text, "Duel\n" WORDS "\n");
    assert_contains(text, "1 in 36");
}
END_TEST

START_TEST(the_mark_changes_nothing_else) {
    ck_assert_str_eq(cli_output(GUARD " --format csv --table grid --bom"),
                     od_printf(arena, "\ufeff%s", cli_output(GUARD " --format csv --table grid")));
}
END_TEST

START_TEST(a_comparison_gives_its_card_and_a_chart_its_columns) {
    const char *compare = od_printf(arena, "compare %s --as-shown --format csv",
                                    data_path("format-2/weapons.oddsheet"));
    assert_contains(cli_output(compare), "\r\nSetup,How it differs,V wins,Change,");
    assert_contains(cli_output(od_printf(arena, "%s --chart compare", compare)),
                    "\r\nSetup,V wins\r\n");
}
END_TEST

START_TEST(csv_has_no_direction_marks) {
    const char *text = cli_output("duel v.name=דוד --as-shown --format csv");
    assert_contains(text, "\r\nדוד to win,0.5\r\n");
    ck_assert(!strstr(text, "\u200e") && !strstr(text, "\u2069"));
}
END_TEST

START_TEST(decimal_commas_reach_the_headings) {
    assert_contains(cli_output("dps damage=10 --sweep crit=0,50 --sweep speed=0.5,4 --as-shown "
                               "--format csv --decimal-comma"),
                    ";0,5;4\r\n0;20;2,5\r\n50;30;3,75\r\n");
}
END_TEST

START_TEST(markdown_words_start_no_list) {
    assert_contains(cli_output("duel 'v.name=1. Guard' --format markdown"), "\n1\\. Guard:");
}
END_TEST

START_TEST(html_keeps_text_as_text) {
    const char *page = cli_output("duel 'v.name=<i>&amp;\"' --title '</title><i>' --format html");
    assert_contains(page, "&lt;i&gt;&amp;amp;&quot; to win");
    assert_contains(page, "<title>&lt;/title&gt;&lt;i&gt;</title>");
    ck_assert_ptr_null(strstr(page, "<i>"));
}
END_TEST

static const char *const sheets[] = {"duel --roll 10", "fight h.count=2", "cover",
                                     "dps --sweep crit=0..3"};

START_TEST(a_page_needs_nothing_else) {
    cli_output(od_printf(arena, "%s -o page.html", sheets[_i]));
    const char *page = read_file("page.html");
    assert_contains(page, "<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">");
    assert_contains(page, "<svg ");
    assert_contains(page, "<table ");
    ck_assert(!g_regex_match_simple("<script|<link|src=|href=\"(?!#|data:)", page, 0, 0));
}
END_TEST

START_TEST(a_table_from_elsewhere_needs_no_caption) {
    g_autoptr(OdReport) report = od_report_new("test", "Test");
    g_autoptr(GString) out = g_string_new(NULL);
    OdTable *table = od_table_new(arena, "range", NULL);
    od_table_add_column(table, "a", "É");
    od_table_add(table, od_cell_tint(od_cell_chance(arena, od_ratio(arena, 1, 4)), OD_ROLE_V, 1));

    od_write_html_table(&(OdOutput){.text = out}, report, table, &(OdPresentation){0});
    ck_assert(g_str_has_prefix(out->str, "<table") && !strstr(out->str, "colspan"));
    assert_contains(out->str, ">&#201;</th>");
    assert_contains(out->str, "sdval=\"0.25\"");
    /* Six tenths of #1a66c7 on white. */
    assert_contains(out->str, "bgcolor=\"#76a3dd\"");
}
END_TEST

START_TEST(the_letters_of_a_grid_are_explained) {
    assert_contains(cli_output(GUARD " --table board --format csv --as-shown"),
                    "V for vertical: Iron Guard. H for horizontal: Orcs. T for a tie. A cell’s "
                    "chance is its row’s times its column’s. This table has the cells’ marks, and "
                    "the next has their numbers.");
}
END_TEST

START_TEST(a_sum_in_a_note_is_never_wrong) {
    assert_contains(cli_output(OUTNUMBERED),
                    "52.8 %: 28.1 % outright and 24.8 % from ties, each rounded");
    /* 15/36 + 3/36 */
    assert_contains(cli_output("duel v.dice=1 h.dice=1"),
                    "41.7 % outright + 8.3 % from ties = 50.0 %");
    for (guint i = 0; i < G_N_ELEMENTS(forms); i++)
        assert_contains(
            cli_output(od_printf(arena, OUTNUMBERED " --notation fraction %s", forms[i])),
            "2183/7776 outright + 1926/7776 from ties = 4109/7776");
    assert_contains(cli_output("duel v.dice=9 h.dice=9 --notation fraction"), "% outright");
}
END_TEST

START_TEST(one_card_says_who_gets_the_ties) {
    static const char *const cards[] = {"--table board --format html", "--chart area --format html",
                                        "--table board --format markdown --as-shown"};
    for (guint i = 0; i < G_N_ELEMENTS(cards); i++)
        assert_contains(cli_output(od_printf(arena, OUTNUMBERED " %s", cards[i])),
                        "Ties go to V: Fight 4 beats 3.");
}
END_TEST

START_TEST(what_the_window_leaves_out_can_be_named_as_a_card) {
    ck_assert_ptr_null(strstr(cli_output("cover --format html"), "The chance of each sum"));
    assert_contains(cli_output("cover --format html --cards sums"), "The chance of each sum");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, what_the_window_leaves_out_can_be_named_as_a_card);
    tcase_add_test(tests, the_letters_of_a_grid_are_explained);
    tcase_add_test(tests, one_card_says_who_gets_the_ties);
    tcase_add_test(tests, a_sum_in_a_note_is_never_wrong);
    add_rows(tests, an_option_without_a_use_is_refused, refusals);
    add_rows(tests, title_notation_and_cards_are_followed, forms);
    tcase_add_test(tests, text_has_words_and_a_notation);
    tcase_add_test(tests, the_mark_changes_nothing_else);
    tcase_add_test(tests, a_comparison_gives_its_card_and_a_chart_its_columns);
    tcase_add_test(tests, csv_has_no_direction_marks);
    tcase_add_test(tests, decimal_commas_reach_the_headings);
    tcase_add_test(tests, markdown_words_start_no_list);
    tcase_add_test(tests, html_keeps_text_as_text);
    add_rows(tests, a_page_needs_nothing_else, sheets);
    tcase_add_test(tests, a_table_from_elsewhere_needs_no_caption);
}
