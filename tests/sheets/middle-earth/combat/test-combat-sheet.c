/* The combat sheet's refusals, tables and words. The chances are counted by hand. */
#include "support/command.h"

static const Refusal refusals[] = {
    {"combat v.2.role=support v.2.count=12 v.2.name=Pikes", {"v.2.count", "12 models", "Pikes"}},
    {"combat h.role=support", {"h.1.role", "needs an engaged model"}},
    {"combat v.count=2 h.2.name=Orc", {"V has 2", "H has 2", "only one side"}},
    {"combat v.count=3 h.count=2", {"V has 3", "H has 2", "only one side"}},
    {"combat v.might=1 v.2.might=1 v.3.might=1", {"v.3.might", "two models with Might"}},
    {"combat v.transfixed=yes v.heroic=strike", {"v.1.heroic", "transfixed"}},
    {"combat v.transfixed=yes v.shielding=yes", {"v.1.transfixed", "shielding"}},
    {"combat v.2.role=support v.2.transfixed=yes", {"v.2.transfixed", "cannot support"}},
    {"combat v.reroll=yes v.2.reroll=yes", {"v.2.reroll", "only one model a side"}},
    {"combat v.count=2 v.might=1", {"v.1.might", "count of 1"}},
    {"combat v.count=2 v.reroll=yes", {"v.1.reroll", "count of 1"}},
    {"combat v.count=2 v.heroic=strike", {"v.1.heroic", "count of 1"}},
    {"combat v.2.role=support v.2.kind=cavalry", {"v.2.role", "must be infantry"}},
    {"combat v.2.role=support v.2.heroic=strike", {"v.2.heroic", "supporter"}},
    {"combat v.kind=cavalry v.shielding=yes", {"v.1.kind", "shielding"}},
    {"combat v.kind=cavalry v.prone=yes", {"v.1.prone", "cavalry"}},
    {"combat v.prone=yes v.charging=yes", {"v.1.charging", "prone"}},
    {"combat v.weapon=rend v.name=Ogre", {"v.1.weapon", "only a monster", "Ogre"}},
    {"combat v.may=shield+fly", {"v.may", "shield, two_handed", "joined by +"}},
    {"combat v.may=shield+", {"v.may", "joined by +"}},
    {"combat --sweep v.may=shield,strike", {"v.may", "cannot be swept"}},
};

START_TEST(a_refusal_names_the_rule) {
    assert_refused(&refusals[_i]);
}
END_TEST

START_TEST(too_large_a_combat_is_refused) {
    const char *words = "combat v.attacks=10 v.might=6 h.might=6";
    for (int i = 1; i <= 8; i++)
        words = od_printf(arena, "%s h.%d.wounds=%d h.%d.fate=4 h.%d.kind=cavalry", words, i,
                          12 + i, i, i);
    assert_refused(&(Refusal){words, {"limit", "cut"}});
}
END_TEST

START_TEST(options_are_read_in_any_order_and_written_in_one) {
    const OdSetup *setup = setup_of("combat 'v.may=Strike + shield' h.may=");
    assert_text(od_setup_text(setup, od_key(setup->sheet, "v.may")), "shield+strike");
    assert_text(od_setup_text(setup, od_key(setup->sheet, "h.may")), "");
    ck_assert(od_setup_equal(setup_of("combat v.may=none"), setup_of("combat")));
}
END_TEST

/* Two dice against two at equal Fight win half the time, and each strike kills on a 4+ or a 5+. */
#define TWO_FOES "combat v.attacks=2 h.count=2 h.defence=3"

START_TEST(the_bar_runs_from_v_to_h) {
    static const char *const wanted[][2] = {{"V slays all", "1/8"},
                                            {"V slays one", "1/4"},
                                            {"Nobody dies", "25/72"},
                                            {"H slays V", "5/18"}};
    const OdHeadline *headline = &report_of(setup_of(TWO_FOES))->headline;

    ck_assert_int_eq(headline->segments, G_N_ELEMENTS(wanted));
    for (int i = 0; i < headline->segments; i++) {
        ck_assert_str_eq(headline->segment[i].label, wanted[i][0]);
        assert_exact(headline->segment[i].cell->number.exact, wanted[i][1]);
    }
}
END_TEST

START_TEST(the_tables_follow_from_the_dice) {
    const OdReport *report = report_of(setup_of(TWO_FOES));
    assert_exact(cell_of(table_of(report, "models"), 0, "slain")->number.exact, "5/18");
    assert_exact(cell_of(table_of(report, "models"), 1, "slain")->number.exact, "3/8");
    assert_exact(cell_of(table_of(report, "means"), 0, "slain_if_won")->number.exact, "1");
    assert_exact(cell_of(table_of(report, "kills"), 0, "v")->number.exact, "5/8");
    assert_contains(note_of(report, "v_target"), "one Attack at a time");
}
END_TEST

START_TEST(a_lancer_rolls_double_with_a_bonus) {
    const OdTable *table = table_of(
        report_of(setup_of("combat v.kind=cavalry v.charging=yes v.weapon=lance")), "to_wound");
    assert_exact(cell_of(table, 0, "dice")->number.exact, "4");
    ck_assert_str_eq(cell_of(table, 0, "needs")->text, "4+");
    assert_contains(cell_of(table, 0, "why")->text, "knocked down");
    ck_assert_str_eq(cell_of(table, 2, "target")->text, "V (mount)");
}
END_TEST

START_TEST(a_mount_is_rent_against_its_own_strength) {
    const OdTable *table =
        table_of(report_of(setup_of("combat v.kind=monster v.weapon=rend v.strength=6 "
                                    "h.kind=cavalry h.strength=7 h.shrug=mount")),
                 "to_wound");
    ck_assert_str_eq(cell_of(table, 0, "needs")->text, "5+");
    ck_assert_str_eq(cell_of(table, 1, "needs")->text, "3+");
    ck_assert_str_eq(cell_of(table, 1, "why")->text,
                     "Rend: Strength 6 v Strength 3, shrugged off on a 6");
}
END_TEST

START_TEST(a_mount_that_the_charge_takes_is_no_target) {
    const OdTable *table =
        table_of(report_of(setup_of(
                     "combat v.charging=yes v.monstrous_charge=yes v.strength=4 h.kind=cavalry")),
                 "to_wound");
    assert_contains(cell_of(table, 0, "why")->text, "unhorsed by the charge");
    ck_assert_str_eq(cell_of(table, 1, "name")->text, "H");
}
END_TEST

static const char *const questions[] = {"duel", "combat", "fight"};

START_TEST(a_third_supporter_gets_a_note) {
    const char *words = od_printf(
        arena, "%s v.2.role=support v.2.count=2 h.2.role=support h.2.count=3", questions[_i]);
    const OdReport *report = report_of(setup_of(words));
    ck_assert_str_eq(note_of(report, "v_excess_support"), "");
    assert_contains(note_of(report, "h_excess_support"), "only two for each");
}
END_TEST

START_TEST(a_shielding_side_is_told_of_its_supporters) {
    const OdReport *report = report_of(setup_of("combat v.shielding=yes v.2.role=support"));
    assert_exact(cell_of(table_of(report, "duel"), 0, "dice")->number.exact, "2");
    assert_contains(note_of(report, "v_supporters"), "take no part");
    ck_assert_str_eq(note_of(report_of(setup_of("combat v.2.role=support")), "v_supporters"), "");
}
END_TEST

START_TEST(only_a_certainty_shows_as_one) {
    const OdReport *sure = report_of(setup_of("combat v.fight=4 v.might=6"));
    const OdReport *open =
        report_of(setup_of("combat v.attacks=10 v.fight=4 v.might=5 v.strength=10 "
                           "v.wound_reroll=failed h.trapped=yes h.defence=10"));
    ck_assert_double_eq(od_report_result(sure, "v_wins")->cell->number.value, 1);
    ck_assert_double_lt(od_report_result(open, "v_slays_any")->cell->number.value, 1);
}
END_TEST

START_TEST(a_refusal_can_name_the_row_in_place_of_the_key) {
    const OdSheet *sheet = setup_of("combat")->sheet;
    g_autofree char *reworded = od_key_reword(sheet, "h.2.count: too many");
    g_autofree char *kept = od_key_reword(sheet, "too hard: cut it");
    ck_assert_str_eq(reworded, "H 2: Count: too many");
    ck_assert_str_eq(kept, "too hard: cut it");
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_refusal_can_name_the_row_in_place_of_the_key);
    add_rows(tests, a_refusal_names_the_rule, refusals);
    tcase_add_test(tests, too_large_a_combat_is_refused);
    tcase_add_test(tests, options_are_read_in_any_order_and_written_in_one);
    tcase_add_test(tests, the_bar_runs_from_v_to_h);
    tcase_add_test(tests, the_tables_follow_from_the_dice);
    tcase_add_test(tests, a_lancer_rolls_double_with_a_bonus);
    tcase_add_test(tests, a_mount_is_rent_against_its_own_strength);
    tcase_add_test(tests, a_mount_that_the_charge_takes_is_no_target);
    add_rows(tests, a_third_supporter_gets_a_note, questions);
    tcase_add_test(tests, a_shielding_side_is_told_of_its_supporters);
    tcase_add_test(tests, only_a_certainty_shows_as_one);
}
