/* What the sheet says about a volley: target numbers, the verdict, bands and comparisons. */
#include "support/command.h"

#include "frame/compare/comparison.h"

#include <string.h>

#define LRM                                                                                        \
    "weapon.name=LRM weapon.damage=1 weapon.rack=20 weapon.group=5 weapon.minimum=6 "              \
    "weapon.short=7 weapon.medium=14 weapon.long=21"
#define LASERS "weapon.count=4 weapon.damage=5 weapon.short=3 weapon.medium=6 weapon.long=9"

static const struct {
    const char *words, *line, *modifiers;
} lines[] = {
    {LRM, "Needs 4+ · 20 × 1 damage, in groups of 5", ""},
    {LRM " range=1", "Needs 10+ · ", "short range, too close +6"},
    {LRM " range=6", "Needs 5+ · ", "short range, too close +1"},
    {LRM " range=7 weapon.cluster=2", "Needs 4+ · 20 × 1 damage, in groups of 5, cluster roll +2",
     "short range"},
    {LRM " range=8 weapon.modifier=-1", "Needs 5+ · ", "medium range +2, weapon −1"},
    {LRM " range=21", "Needs 8+ · ", "long range +4"},
    {LRM " range=22", "Out of range · ", "out of range"},
    {LASERS " range=6", "×4 · Needs 6+ · 5 damage", "medium range +2"},
    {"weapon.minimum=6 range=2", "Needs 4+ · 5 damage", ""},
};

START_TEST(each_weapon_has_its_own_target_number) {
    const OdSetup *setup = setup_of(od_printf(arena, "cover target=4 %s", lines[_i].words));
    assert_contains(setup->sheet->words.describe_record(arena, setup, NULL, 0), lines[_i].line);
    ck_assert_str_eq(cell_of(table_of(report_of(setup), "weapons"), 0, "modifiers")->text,
                     lines[_i].modifiers);
}
END_TEST

/* Each laser needs 6, which 26 rolls make; 9 under the old rule, 10 rolls; 7 under the new, 21. */
START_TEST(the_sheet_is_about_the_volley) {
    const OdReport *report = report_of(setup_of("cover target=4 range=6 " LASERS));
    assert_exact(result_of(report, "open_mean_damage"), "130/9");
    assert_exact(result_of(report, "old_mean_damage"), "50/9");
    assert_exact(result_of(report, "new_mean_damage"), "245/27");
    assert_exact(cell_of(table_of(report, "weapons"), 0, "target")->number.exact, "6");
    assert_exact(result_of(report, "open_hit"), "33/36");

    ck_assert_str_eq(report->headline.figure[2].key, "new_mean_damage");
    ck_assert_ptr_eq(od_report_chart(report, "outline")->table,
                     table_of(report, "volley_locations"));
    assert_contains(note_of(report, "verdict"), "The old rule protects more from this volley.");
    assert_contains(note_of(report, "rules"), "The old rule adds 3");
    assert_contains(report->setup_words, "at 6 hexes: 4 × Weapon (5 damage, ranges 3/6/9)");
}
END_TEST

START_TEST(nothing_in_range_does_no_damage) {
    const OdReport *report = report_of(setup_of("cover target=-5 range=10 " LASERS));
    assert_exact(result_of(report, "open_mean_damage"), "0");
    assert_exact(cell_of(table_of(report, "volley_bands"), 0, "open")->number.exact, "1");
    assert_contains(note_of(report, "verdict"), "No weapon");
}
END_TEST

static const char *const loadouts[] = {LASERS, LRM, LRM " weapon.count=24", "weapon.damage=1"};

START_TEST(each_band_is_the_sum_of_its_totals) {
    const OdReport *report = report_of(setup_of(od_printf(arena, "cover %s", loadouts[_i])));
    const OdTable *totals = table_of(report, "volley_damage");
    const OdTable *const banded[] = {od_report_chart(report, "volley_damage")->table,
                                     table_of(report, "volley_fives")};

    ck_assert_int_le(od_table_height(banded[0]), 10);
    for (size_t i = 0; i < G_N_ELEMENTS(banded); i++) {
        int row = od_table_height(totals) - 1;
        for (int band = od_table_height(banded[i]) - 1; band >= 0; band--) {
            const double first = g_ascii_strtod(od_table_cell(banded[i], band, 0)->text, NULL);
            OdExact sum = od_whole(arena, 0);
            for (; row >= 0 && od_table_cell(totals, row, 0)->number.value >= first; row--)
                sum = od_add(arena, sum, cell_of(totals, row, "new")->number.exact);
            assert_same(cell_of(banded[i], band, "new")->number.exact, sum);
        }
        ck_assert_int_eq(row, -1);
    }
}
END_TEST

static const struct {
    const char *words, *cause;
} refused[] = {
    {"cover weapon.1.count=20 weapon.2.count=5", "25 weapons in all, and the limit is 24"},
    {"cover weapon.short=7 weapon.medium=6 weapon.long=9", "end at 7, 6 and 9 hexes"},
    {"cover weapon.short=3 weapon.medium=10 weapon.long=9", "end at 3, 10 and 9 hexes"},
};

START_TEST(refusals_name_the_cause) {
    g_autoptr(GError) error = NULL;
    ck_assert(!od_setup_check(setup_of(refused[_i].words), &error));
    assert_contains(error->message, refused[_i].cause);
}
END_TEST

static void add_setup(OdDocument *document, const OdSetup *setup) {
    g_autoptr(OdEntry) entry = od_entry_new(setup);
    ck_assert(od_document_put(document, entry, 0, NULL));
}

START_TEST(two_loadouts_are_compared_by_their_volleys) {
    g_autoptr(OdDocument) document = od_document_new();
    const OdSetup *lasers = setup_of("cover target=4 range=6 " LASERS);
    add_setup(document, lasers);
    add_setup(document, setup_of("cover target=4 range=6 " LRM));
    g_autoptr(OdReport) report =
        od_comparison_report(document, document->entries, lasers->sheet, NULL, &(OdJob){0});

    const OdTable *card = table_of(report, OD_COMPARISON_CARD_ID);
    ck_assert_str_eq(od_table_column(card, 2)->id, "new_mean_damage");
    assert_exact(cell_of(card, 0, "old_mean_damage")->number.exact, "50/9");
    ck_assert_int_eq(od_report_chart(report, "volley_fives_new")->series_count, 2);

    /* What loadouts are compared for is the first chart, and so in sight. */
    guint first_chart = 0;
    while (!od_report_block(report, first_chart)->chart)
        first_chart++;
    ck_assert_str_eq(od_report_block(report, first_chart)->id, "volley_by_range_new");

    /* The lasers are better up to 6 hexes, and the missiles from 7. */
    const OdTable *curve = od_report_chart(report, "volley_by_range_new")->table;
    for (int row = 0; row < 10; row++)
        ck_assert_int_eq(od_table_cell(curve, row, 1)->number.value >
                             od_table_cell(curve, row, 2)->number.value,
                         row < 6);
    assert_exact(od_table_cell(curve, 20, 1)->number.exact, "0");
    assert_contains(
        note_of(report, "best_by_range"),
        "“4 weapons at 4+” does the most at range 1–6. “LRM at 4+” does the most at range 7–21.");
    ck_assert_str_eq(note_of(report, "ranges_differ"), "");
    ck_assert_ptr_null(od_report_chart(report, "damage_new"));
}
END_TEST

/* At 10+, 10 damage hits 6 times in 36 in the open, and never under the old rule's +3. At 4+, 1
 * damage hits 33 times in the open and 21 times under the old rule. */
START_TEST(each_rule_has_its_own_winner) {
    g_autoptr(OdDocument) document = od_document_new();
    const OdSetup *heavy = setup_of("cover target=10 weapon.name=Heavy weapon.damage=10 "
                                    "weapon.short=3 weapon.medium=3 weapon.long=3");
    add_setup(document, heavy);
    add_setup(document, setup_of("cover target=4 weapon.name=Light weapon.damage=1 "
                                 "weapon.short=3 weapon.medium=3 weapon.long=3"));
    g_autoptr(OdReport) report =
        od_comparison_report(document, document->entries, heavy->sheet, NULL, &(OdJob){0});
    assert_contains(note_of(report, "best_by_range_open"),
                    "open: “Heavy at 10+” does the most at range 1–3.");
    assert_contains(note_of(report, "best_by_range_old"),
                    "rule: “Light at 4+” does the most at range 1–3.");
}
END_TEST

START_TEST(a_whole_sheet_as_csv_has_the_tables_that_json_has) {
    const char *csv = cli_output("cover weapon.damage=5 --format csv");
    JsonObject *tables = json_node_get_object(json_at(cli_json("cover weapon.damage=5"), "tables"));
    g_autoptr(GList) ids = json_object_get_members(tables);
    ck_assert(json_object_has_member(tables, "weapons"));
    for (const GList *id = ids; id; id = id->next)
        assert_contains(csv,
                        cli_output(od_printf(arena, "cover weapon.damage=5 --format csv --table %s",
                                             (const char *)id->data)));
}
END_TEST

START_TEST(rolling_says_that_it_leaves_the_volley_out) {
    assert_contains(cli_output("cover target=5 weapon.damage=5 --roll 1"),
                    "one plain shot at target number 5");
    assert_contains(cli_output("cover weapon.damage=5 --roll 1 --chart run --format html"),
                    "One plain shot, not the volley");
    assert_contains(cli_output("cover weapon.damage=5 --roll 1 --format csv"),
                    "One plain shot, not the volley");
    ck_assert_ptr_null(strstr(cli_output("cover --roll 1"), "one plain shot"));
}
END_TEST

START_TEST(mixed_ranges_and_ties_are_told) {
    g_autoptr(OdDocument) document = od_document_new();
    const OdSetup *near = setup_of("cover target=4 range=4 " LASERS);
    add_setup(document, near);
    add_setup(document, setup_of("cover target=4 " LASERS));
    g_autoptr(OdReport) report =
        od_comparison_report(document, document->entries, near->sheet, NULL, &(OdJob){0});
    assert_contains(note_of(report, "ranges_differ"), "has Range 4 and");
    assert_contains(note_of(report, "best_by_range"),
                    "both rules: The best are level at range 1–9.");
}
END_TEST

START_TEST(brackets_ask_for_a_range) {
    const OdSetup *lasers = setup_of("cover " LASERS), *plain = setup_of("cover weapon.damage=5");
    const char *values = NULL;
    assert_contains(note_of(report_of(lasers), "range_left_out"), "Range is 0");
    ck_assert_str_eq(note_of(report_of(plain), "range_left_out"), "");
    ck_assert_str_eq(note_of(report_of(setup_of("cover range=1 " LASERS)), "range_left_out"), "");
    ck_assert_str_eq(lasers->sheet->what_if.first_axis(arena, lasers, &values), "range");
    ck_assert_str_eq(values, "1..9");
    ck_assert_ptr_null(plain->sheet->what_if.first_axis(arena, plain, &values));
}
END_TEST

START_TEST(a_setup_is_named_after_its_weapons) {
    const OdSetup *setup = setup_of("cover weapon.1.name=LRM weapon.2.name=PPC weapon.3.name=LRM");
    ck_assert_str_eq(setup->sheet->words.name(arena, setup), "2 × LRM + PPC at 7+");
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, each_weapon_has_its_own_target_number, lines);
    tcase_add_test(tests, the_sheet_is_about_the_volley);
    tcase_add_test(tests, nothing_in_range_does_no_damage);
    add_rows(tests, each_band_is_the_sum_of_its_totals, loadouts);
    tcase_add_test(tests, each_rule_has_its_own_winner);
    tcase_add_test(tests, a_whole_sheet_as_csv_has_the_tables_that_json_has);
    tcase_add_test(tests, rolling_says_that_it_leaves_the_volley_out);
    tcase_add_test(tests, mixed_ranges_and_ties_are_told);
    tcase_add_test(tests, brackets_ask_for_a_range);
    tcase_add_test(tests, a_setup_is_named_after_its_weapons);
    add_rows(tests, refusals_name_the_cause, refused);
    tcase_add_test(tests, two_loadouts_are_compared_by_their_volleys);
}
