/* PDF handouts as Poppler reads them, and pictures. */
#include "support/command.h"

#include "files/export/write-picture.h"

#include <string.h>

#define DUEL "duel 'v.name=Iron Guard' h.name=Orcs v.dice=2 v.fight=4 h.dice=2"

static const char *output_of(const char *command) {
    char *out = NULL;
    int status;
    ck_assert_msg(g_spawn_command_line_sync(command, &out, NULL, &status, NULL) && status == 0,
                  "%s failed; Poppler's tools are in poppler-utils", command);
    return od_keep(arena, out);
}

/* Writes handout.pdf, and returns the text of each page, NULL-terminated. */
static char **pages_of(const char *arguments) {
    cli_output(od_printf(arena, "%s -o handout.pdf", arguments));
    char **pages = g_strsplit(output_of("pdftotext -layout handout.pdf -"), "\f", -1);
    g_clear_pointer(&pages[g_strv_length(pages) - 1], g_free);
    return od_arena_keep(arena, pages, (GDestroyNotify)g_strfreev);
}

static const char *joined(char **pages) {
    return od_keep(arena, g_strjoinv("", pages));
}

static int count_matches(const char *pattern, const char *text) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int count = 0;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        count++;
    return count;
}

/* The arguments, words of the caption, and words from the last card. */
static const struct {
    const char *arguments, *caption, *last;
} handouts[] = {
    {DUEL, "Iron Guard to win", "What helps Orcs most"},
    {"duel v.dice=100 v.strike=d6 --roll 1000 --seed 1", "100 dice", "The run so far"},
    {"fight v.attacks=3 v.wounds=3 v.might=2", "V survives", "The Might that the survivor"},
    {"cover weapon.1.rack=20 weapon.1.damage=1", "4.11", "at least this damage"},
    {"dps damage=238 speed=1 crit=20 item.1.ap=42", "285.60", "not modelled"},
    {"matchups roster.csv", "Matchups", "Might spent"},
};

START_TEST(every_page_is_captioned_numbered_and_legible) {
    write_file("roster.csv", read_file(data_path("../../data/example-roster.csv")));
    char **pages = pages_of(handouts[_i].arguments);

    for (int i = 0; pages[i]; i++) {
        assert_contains(pages[i], handouts[_i].caption);
        assert_contains(pages[i], od_printf(arena, "Page %d of %u", i + 1, g_strv_length(pages)));
    }
    /* Poppler leaves out text that is off the page. */
    assert_contains(joined(pages), handouts[_i].last);
    ck_assert_int_eq(count_matches("\\.1\\.\\w+=|continued|Cut to fit", joined(pages)), 0);

    const char *fonts = output_of("pdftohtml -xml -i -zoom 1 -stdout handout.pdf");
    ck_assert_int_gt(count_matches("<fontspec .*size=\"9\"", fonts), 0);
    ck_assert_int_eq(count_matches("<fontspec .*size=\"[0-8]\"", fonts), 0);
}

START_TEST(a_handout_follows_the_presentation) {
    char **pages = pages_of(DUEL " --title 'Week <3>' --notation fraction --cards scores");
    ck_assert_int_eq(g_strv_length(pages), 1);
    assert_contains(pages[0], "Week <3>");
    assert_contains(pages[0], "791/1296");
    assert_contains(pages[0], "best score");
    ck_assert_ptr_null(strstr(pages[0], "Every pair"));
    ck_assert_int_eq(count_matches("^Title: +Week <3>$", output_of("pdfinfo handout.pdf")), 1);
}

START_TEST(who_gets_the_ties_is_said_once) {
    ck_assert_int_eq(
        count_matches("Ties go to Iron Guard", joined(pages_of(DUEL " --table board"))), 1);
    ck_assert_int_eq(count_matches("Ties go to Iron Guard", joined(pages_of(DUEL))), 1);
}

START_TEST(the_two_sides_tables_share_a_line) {
    ck_assert_int_eq(
        count_matches("What helps Iron Guard most +What helps Orcs most", joined(pages_of(DUEL))),
        1);
}

START_TEST(a_wide_chart_has_a_line_to_itself) {
    const char *text = joined(pages_of("cover weapon.short=7 weapon.medium=14 weapon.long=21 "
                                       "--cards volley_at_least,volley_by_range"));
    ck_assert_int_eq(count_matches("^ *The volley’s mean damage by range$", text), 1);
}

START_TEST(the_paper_is_the_locales) {
    pages_of(DUEL);
    assert_contains(output_of("pdfinfo handout.pdf"), "(A4)");

    output_of("localedef -i en_US -f UTF-8 ./en_US.UTF-8");
    g_setenv("LOCPATH", od_keep(arena, g_get_current_dir()), TRUE);
    g_setenv("LC_ALL", "en_US.UTF-8", TRUE);
    pages_of(DUEL);
    assert_contains(output_of("pdfinfo handout.pdf"), "(letter)");
}

/* With no crits and a swing a second, DPS is the damage. */
START_TEST(a_long_table_has_each_row_once_under_a_header) {
    char **pages = pages_of("dps speed=1 crit=0 --sweep damage=101..220 --table sweep");
    ck_assert_int_gt(g_strv_length(pages), 2);
    for (int i = 0; pages[i]; i++)
        ck_assert_int_eq(count_matches("^ *Damage  +Damage a second", pages[i]), 1);
    for (int damage = 101; damage <= 220; damage++)
        ck_assert_int_eq(
            count_matches(od_printf(arena, "^ *%d +%d\\.00\\b", damage, damage), joined(pages)), 1);
}

START_TEST(a_wide_table_has_each_column_once_beside_the_first) {
    const char *text = joined(pages_of("dps crit=0 --sweep speed=1,1000 --sweep damage=301..360 "
                                       "--result dps --table sweep"));
    const int parts = 1 + count_matches("\\(continued\\)", text);
    ck_assert_int_gt(parts, 3);
    ck_assert_int_eq(count_matches("^ *1,?000  ", text), parts);
    for (int damage = 301; damage <= 360; damage++)
        ck_assert_int_eq(count_matches(od_printf(arena, " %d\\.00\\b", damage), text), 1);
}

START_TEST(a_huge_table_is_cut_and_says_so) {
    char **pages = pages_of("dps --sweep damage=1..150 --sweep speed=1..150 --table sweep");
    assert_contains(pages[0], "101 of 150 rows, and 101 of 151 columns");
}

START_TEST(long_names_are_wrapped_and_not_cut_short) {
    write_file("roster.csv", "Name,Fight\nThe very long named guard of the seventh gate of the "
                             "white city Omega,4\nOrc,3\n");
    const char *text = joined(pages_of("matchups roster.csv --table matchups"));
    ck_assert_int_ge(count_matches("Omega", text), 2);
    ck_assert_ptr_null(strstr(text, "…"));
}

START_TEST(charts_in_one_page_share_no_id) {
    OdTable *table = od_table_new(arena, "counts", "Counts");
    od_table_add_numbered_columns(table, 1, 2);
    od_table_add_index(table, 1);
    od_table_add(table, od_cell_count(arena, 3));
    OdChart *chart = od_chart_new(OD_CHART_BARS, "counts", "Counts", table);
    od_chart_plot(chart, 1, 1, "Count");
    g_autofree char *first = od_chart_svg(chart, OD_NOTATION_PERCENT);
    g_autofree char *second = od_chart_svg(chart, OD_NOTATION_PERCENT);
    const char *both = od_printf(arena, "%s%s", first, second);

    ck_assert(g_str_has_prefix(first, "<svg "));
    assert_contains(first, "viewBox=");
    ck_assert_int_gt(count_matches("href=\"#", first), 0);
    ck_assert_int_eq(count_matches("(?s) id=(\"[^\"]+\").* id=\\1", both), 0);
    /* Cairo defines a glyph before it uses it. */
    ck_assert_int_gt(count_matches("(?s) id=\"([^\"]+)\".*href=\"#\\1\"", first), 0);
}

void add_tests(TCase *tests) {
    add_rows(tests, every_page_is_captioned_numbered_and_legible, handouts);
    tcase_add_test(tests, a_handout_follows_the_presentation);
    tcase_add_test(tests, who_gets_the_ties_is_said_once);
    tcase_add_test(tests, the_two_sides_tables_share_a_line);
    tcase_add_test(tests, a_wide_chart_has_a_line_to_itself);
    tcase_add_test(tests, the_paper_is_the_locales);
    tcase_add_test(tests, a_long_table_has_each_row_once_under_a_header);
    tcase_add_test(tests, a_wide_table_has_each_column_once_beside_the_first);
    tcase_add_test(tests, a_huge_table_is_cut_and_says_so);
    tcase_add_test(tests, long_names_are_wrapped_and_not_cut_short);
    tcase_add_test(tests, charts_in_one_page_share_no_id);
}
