/* What the DPS sheet says about worn gear, and its weights and arrows near a cap. */
#include "support/command.h"

#define SANDALS                                                                                    \
    "dps damage=100 speed=1 crit=20 item.1.name=Sandals item.1.ap=42 item.1.hit=3 "                \
    "item.1.worn=yes item.2.name=Boots item.2.ap=70"
#define RINGS                                                                                      \
    "dps crit=20 miss=2 pairs=ring item.1.slot=ring item.1.crit=2 item.1.worn=yes "                \
    "item.2.slot=ring item.2.ap=14 item.2.worn=yes item.3.slot=ring item.3.hit=3 "                 \
    "item.4.slot=ring item.4.ap=40"
#define WEAPONS                                                                                    \
    "dps damage=300 speed=2.5 crit=20 miss=3 item.1.name=Sword item.1.weapon_damage=200 "          \
    "item.1.weapon_speed=2.5 item.1.worn=yes item.2.name=Axe item.2.weapon_damage=330 "            \
    "item.2.weapon_speed=3.8 item.2.crit=1 item.3.name=Boots item.3.slot=feet item.3.ap=70"

static const struct {
    const char *words, *id, *part;
} notes[] = {
    {SANDALS, "advice", "Keep “Sandals”: “Boots” in its place would lose 0.660 DPS"},
    {SANDALS, "misled", "gives “Boots” +2.400"},
    {SANDALS, "no_changes", "No set of these items beats"},
    {RINGS, "advice", "put on “Item 4” and take off “Item 2”, which gains 2.191 DPS"},
    {WEAPONS, "advice", "put on “Axe” and take off “Sword”"},
    {"dps item.1.ap=14", "advice", "put on “Item 1”, which gains 1.000 DPS"},
    {"dps item.1.ap=-14", "advice", "No single item gains"},
    {"dps item.1.ap=14 item.1.worn=yes item.2.ap=14", "advice", "just as good"},
    {"dps item.1.name=Axe item.1.weapon_damage=90", "no_weapon_speed", "ignored for Axe (item.1)."},
    {WEAPONS " item.3.weapon_damage=5 item.4.weapon_damage=6", "no_weapon_speed",
     "ignored for Boots (item.3), Item 4 (item.4)."},
    {SANDALS, "misled", "misses a cap"},
    {WEAPONS " item.4.name=Maul item.4.slot=Two-Hand item.4.ap=70", "second_weapon",
     "“Maul” is in the slot “Two-Hand”"},
    {RINGS " item.5.slot=Finger", "split_slot", "“ring” and “Finger”"},
    {"dps miss=-2", "caps", "past its cap: you can lose"},
    {"dps block=5", "block", "A block counts as no damage"},
};

START_TEST(note) {
    assert_contains(note_of(report_of(setup_of(notes[_i].words)), notes[_i].id), notes[_i].part);
}
END_TEST

START_TEST(the_opening_question_is_an_example) {
    const OdSheet *sheet = setup_of("dps")->sheet;
    const OdExample *example = sheet->examples;
    while (!strstr(example->title, "sandals"))
        example++;
    g_autoptr(OdSetup) setup = od_setup_new_example(sheet, example);
    assert_exact(result_of(report_of(setup), "item_2_gain"), "-33/50");
}
END_TEST

/* The best set has 29559/190. Without the axe it has 140.4 + 5.85; without the boots, 5 x 1.18
 * less. */
START_TEST(the_best_set_is_a_list_of_changes) {
    const OdTable *changes = table_of(report_of(setup_of(WEAPONS)), "changes");
    ck_assert_int_eq(od_table_height(changes), 2);
    ck_assert_str_eq(cell_of(changes, 0, "on")->text, "Axe");
    ck_assert_str_eq(cell_of(changes, 0, "off")->text, "Sword");
    assert_exact(cell_of(changes, 0, "worth")->number.exact, "3543/380");
    ck_assert_str_eq(cell_of(changes, 1, "off")->text, "(nothing)");
    assert_exact(cell_of(changes, 1, "worth")->number.exact, "59/10");
}
END_TEST

/* Every item spends 80 points on four stats, and every weapon has the same DPS. */
static const char *one_budget(void) {
    enum { SLOTS = 17, ITEMS = 170, BUDGET = 80 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    GString *words = g_string_new("dps damage=700 speed=2.6 crit=30 miss=25 dodge=6.5 haste=20");
    for (int i = 1; i <= ITEMS; i++) {
        const int ap = g_rand_int_range(random, 0, BUDGET + 1);
        const int hit = g_rand_int_range(random, 0, BUDGET - ap + 1);
        const int crit = i % 2 ? 0 : g_rand_int_range(random, 0, BUDGET - ap - hit + 1);
        g_string_append_printf(words,
                               " item.%d.slot=s%d item.%d.ap=%d item.%d.hit=%d/158 "
                               "item.%d.crit=%d/221 item.%d.haste=%d/158",
                               i, i % SLOTS, i, 2 * ap, i, 10 * hit, i, 10 * crit, i,
                               10 * (BUDGET - ap - hit - crit));
        if (i % SLOTS == 0)
            g_string_append_printf(words, " item.%d.weapon_speed=%d/10 item.%d.weapon_damage=%d", i,
                                   20 + i / SLOTS, i, 27 * (20 + i / SLOTS));
    }
    return od_keep(arena, g_string_free(words, FALSE));
}

START_TEST(a_set_that_is_not_proven_says_how_close_it_is) {
    const OdReport *report = report_of(setup_of(one_budget()));
    const char *caption = table_of(report, "best_set")->caption;
    ck_assert_int_eq(od_sign(result_of(report, "best_set_margin")), 1);
    ck_assert_ptr_nonnull(strstr(caption, "the best found. No set beats it by more than 0."));
    assert_exact(result_of(report_of(setup_of(WEAPONS)), "best_set_margin"), "0");
}
END_TEST

START_TEST(a_harmful_item_comes_off) {
    const OdTable *changes =
        table_of(report_of(setup_of("dps item.1.ap=-28 item.1.worn=yes")), "changes");
    ck_assert_str_eq(cell_of(changes, 0, "off")->text, "Item 1");
    assert_exact(cell_of(changes, 0, "worth")->number.exact, "2");
}
END_TEST

START_TEST(a_row_names_its_item_and_what_comes_off) {
    const OdTable *items = table_of(report_of(setup_of(WEAPONS)), "items");
    ck_assert_str_eq(od_table_row_label(items, 0), "2. Axe");
    ck_assert_str_eq(cell_of(items, 0, "replaces")->text, "Sword");
    ck_assert_str_eq(cell_of(items, 0, "gain")->inputs, "item.2.name");
}
END_TEST

START_TEST(distinct_slots_get_no_warning) {
    const OdReport *report = report_of(
        setup_of(WEAPONS " item.4.slot=ring1 item.5.slot=ring2 item.6.slot=offhand item.7.ap=1"));
    ck_assert_str_eq(note_of(report, "split_slot"), "");
    ck_assert_str_eq(note_of(report, "second_weapon"), "");
}
END_TEST

/* Item 2 has just been ticked. */
static const struct {
    const char *both, *before, *after;
} ticks[] = {
    {"item.1.slot=Feet item.2.slot=feet", "item.1.worn=yes", ""},
    {"item.1.weapon_speed=2 item.2.weapon_speed=3", "item.1.worn=yes", ""},
    {"item.1.slot=Ring item.2.slot=Ring item.1.worn=yes", "pairs=Ear", "'pairs=Ear, Ring'"},
    {"pairs=a item.1.slot=a item.2.slot=a item.3.slot=a item.3.worn=yes", "item.1.worn=yes", ""},
    {"item.1.slot=Feet item.2.slot=Head item.1.worn=yes", "", ""},
};

START_TEST(a_tick_makes_room) {
    const char *words = od_printf(arena, "dps item.2.worn=yes %s", ticks[_i].both);
    OdSetup *setup = setup_of(od_printf(arena, "%s %s", words, ticks[_i].before));
    setup->sheet->list.make_room(setup, 1);
    ck_assert(od_setup_equal(setup, setup_of(od_printf(arena, "%s %s", words, ticks[_i].after))));
}
END_TEST

START_TEST(the_compared_items_outlast_a_removal) {
    OdSetup *setup = setup_of("dps item.4.ap=1 compare=2 against=4");
    const OdGroup *items = od_sheet_records(setup->sheet, "item");
    od_setup_remove(setup, items, 0);
    ck_assert(od_setup_equal(setup, setup_of("dps item.3.ap=1 compare=1 against=3")));
    od_setup_remove(setup, items, 2);
    ck_assert(od_setup_equal(setup, setup_of("dps item.2.ap=0 compare=1 against=2")));
}
END_TEST

enum { CRIT_ROW = 2, HIT_ROW };

START_TEST(weights_stop_at_a_cap) {
    const OdTable *near = table_of(report_of(setup_of("dps miss=0.3 crit=20")), "weights");
    const OdTable *past =
        table_of(report_of(setup_of("dps miss=27 dodge=6.5 glance=24 crit=43")), "weights");
    assert_exact(cell_of(near, HIT_ROW, "gaining")->number.exact, "3/10");
    assert_exact(cell_of(past, CRIT_ROW, "losing")->number.exact, "-1/2");
}
END_TEST

/* 200 damage every 1.6 s is 125 DPS, as is 250 every 2 s. */
START_TEST(speed_is_drawn_as_damage) {
    const OdTable *arrows = table_of(report_of(setup_of("dps item.1.speed=-0.4")), "arrows");
    assert_exact(cell_of(arrows, OD_FIRST_ARROW, "as_damage")->number.exact, "50");
}
END_TEST

START_TEST(rolls_follow_haste_and_spare_hit) {
    assert_exact(result_of(rolled("dps haste=25 miss=-10", 100, 1), "rolled_dps"), "125");
    assert_exact(result_of(rolled("dps miss=-50 crit=100", 100, 1), "rolled_dps"), "200");
}
END_TEST

START_TEST(a_setup_says_what_it_wears) {
    const char *words = report_of(setup_of(RINGS " haste=5 item.5.ap=1"))->setup_words;
    assert_contains(words, "Haste 5");
    assert_contains(words, "wearing Item 1, Item 2; not wearing Item 3, Item 4, Item 5");
}
END_TEST

/* A sweep works out one result alone, in another way than the whole sheet does. */
START_TEST(each_result_can_be_had_alone) {
    const OdSetup *setup = setup_of(WEAPONS " haste=10 item.3.haste=2");
    const OdReport *whole = report_of(setup);
    for (guint i = 0; i < whole->results->len; i++) {
        const char *key = od_report_result_at(whole, i)->key;
        g_autoptr(OdReport) alone = od_report_new(NULL, NULL);
        setup->sheet->what_if.evaluate(setup, key, alone, &(OdJob){0});
        assert_same(result_of(alone, key), result_of(whole, key));
    }
}
END_TEST

static const Refusal refusals[] = {
    {"dps item.1.speed=-1 --sweep crit=0..9 --sweep speed=3,2,1,0.5", {"take 0 seconds"}},
    {"dps item.1.worn=yes item.2.ap=1 --sweep item.2.worn=no,yes --sweep crit=0..9", {"both worn"}},
    {"dps item.1.haste=-60 --sweep haste=0,-50", {"-100"}},
};

START_TEST(a_sweep_refuses_its_first_bad_cell) {
    assert_refused(&refusals[_i]);
}
END_TEST

static bool shows_column(const char *words, const char *table, const char *column) {
    const OdTable *card = od_report_shown_table(report_of(setup_of(words)), table);
    return od_table_find_column(card, column) >= 0;
}

START_TEST(the_cards_leave_out_what_the_data_keeps) {
    const OdReport *report = report_of(setup_of(RINGS));
    ck_assert_int_eq(od_table_height(table_of(report, "items")), 4);
    ck_assert_int_eq(od_table_height(od_report_shown_table(report, "items")), 2);
    ck_assert_int_ge(od_table_find_column(table_of(report, "items"), "estimate"), 0);
    ck_assert_int_ge(od_table_find_column(table_of(report, "weights"), "losing"), 0);
    ck_assert(!shows_column(RINGS, "items", "estimate"));
    ck_assert(shows_column(SANDALS, "items", "estimate"));
    ck_assert(!shows_column(RINGS, "weights", "losing"));
    /* Nothing misses, so hit can only be lost. */
    ck_assert(shows_column(SANDALS, "weights", "losing"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_cards_leave_out_what_the_data_keeps);
    add_rows(tests, note, notes);
    tcase_add_test(tests, the_opening_question_is_an_example);
    tcase_add_test(tests, the_best_set_is_a_list_of_changes);
    tcase_add_test(tests, a_set_that_is_not_proven_says_how_close_it_is);
    tcase_add_test(tests, a_harmful_item_comes_off);
    tcase_add_test(tests, a_row_names_its_item_and_what_comes_off);
    tcase_add_test(tests, distinct_slots_get_no_warning);
    add_rows(tests, a_tick_makes_room, ticks);
    tcase_add_test(tests, the_compared_items_outlast_a_removal);
    tcase_add_test(tests, weights_stop_at_a_cap);
    tcase_add_test(tests, speed_is_drawn_as_damage);
    tcase_add_test(tests, rolls_follow_haste_and_spare_hit);
    tcase_add_test(tests, a_setup_says_what_it_wears);
    tcase_add_test(tests, each_result_can_be_had_alone);
    add_rows(tests, a_sweep_refuses_its_first_bad_cell, refusals);
}
