/* Profiles between a roster, the fight sheet and the duel sheet. */
#include "sheets/middle-earth/profile.h"
#include "support/support.h"

static void assert_picked(const char *fighter, const char *onto, int record, const char *wanted) {
    const OdFight *fight = setup_of(fighter)->inputs;
    g_autoptr(OdSetup) duel = od_setup_copy(setup_of(onto));
    const OdProfile profile = od_fighter_profile(arena, &fight->fighter[OD_V]);
    od_setup_apply(duel, duel->sheet->profiles.take(arena, &profile, OD_V, record));
    ck_assert_msg(od_setup_equal(duel, setup_of(wanted)), "%s is not %s", fighter, wanted);
}

START_TEST(a_strike_costs_a_point_of_might) {
    assert_picked("fight v.attacks=3 v.might=3 v.strike=d6", "duel", 0,
                  "duel v.dice=3 v.might=2 v.strike=d6");
    assert_picked("fight v.strike=d6", "duel", 0, "duel");
    assert_picked("fight v.might=2", "duel v.strike=d3", 0, "duel v.might=2");
}
END_TEST

START_TEST(a_later_model_leaves_the_banner) {
    assert_picked("fight v.fight=5", "duel v.banner=yes", 1, "duel v.banner=yes v.2.fight=5");
    assert_picked("fight v.banner=yes", "duel", 1, "duel v.banner=yes v.2.dice=1");
}
END_TEST

static bool carries_whole(OdSetup *fight, const char *duel) {
    g_autoptr(GString) notes = g_string_new(NULL);
    od_setup_take_models(fight, setup_of(duel), notes);
    return notes->len == 0;
}

START_TEST(a_duel_carries_over_with_its_strike_unpaid) {
    OdSetup *fight = setup_of("fight v.strength=5");
    ck_assert(carries_whole(fight, "duel v.dice=2 v.strike=d3 h.banner=yes"));
    ck_assert(od_setup_equal(
        fight, setup_of("fight v.strength=5 v.attacks=2 v.might=1 v.strike=d3 h.banner=yes")));
    ck_assert(!carries_whole(fight, "duel v.dice=11"));
    ck_assert(!carries_whole(fight, "duel h.might=6 h.strike=d6"));
}
END_TEST

static OdSetup *duel_with(const char *fighter) {
    const OdFight *fight = setup_of(fighter)->inputs;
    const OdProfile profile = od_fighter_profile(arena, &fight->fighter[OD_V]);
    OdSetup *duel = setup_of("duel");
    od_setup_apply(duel, duel->sheet->profiles.take(arena, &profile, OD_V, 0));
    return duel;
}

START_TEST(a_picked_profile_reaches_the_fight_whole) {
    const char *hero = "fight v.name=Hero v.strength=4 v.defence=10 v.wounds=20 v.fate=4 v.might=2 "
                       "v.wound_bonus=-1 v.wound_reroll=failed v.charge=knockdown v.trapped=yes";
    OdSetup *duel = duel_with(hero), *fight = setup_of("fight"), *swapped = setup_of(hero);
    od_setup_take_models(fight, duel, NULL);
    ck_assert(od_setup_equal(fight, setup_of(hero)));

    fight = setup_of("fight");
    od_setup_swap_sides(duel);
    od_setup_swap_sides(swapped);
    od_setup_take_models(fight, duel, NULL);
    ck_assert(od_setup_equal(fight, swapped));
}
END_TEST

START_TEST(a_picked_profile_of_defaults_overrides_the_fight) {
    OdSetup *fight = setup_of("fight v.strength=5 v.fate=2 h.strength=6");
    od_setup_take_models(fight, duel_with("fight v.name=Orc"), NULL);
    ck_assert(od_setup_equal(fight, setup_of("fight v.name=Orc h.strength=6")));
}
END_TEST

static const char *const bad_profiles[] = {"strength",      "=",  "strength=11",
                                           "fate=1 name=x", "\"", "fight=9"};

START_TEST(a_bad_profile_is_left_behind_with_a_note) {
    OdSetup *fight = setup_of("fight v.strength=5");
    ck_assert(!carries_whole(fight, od_printf(arena, "duel 'v.profile=%s'", bad_profiles[_i])));
    ck_assert(od_setup_equal(fight, setup_of("fight v.strength=5")));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_picked_profile_reaches_the_fight_whole);
    tcase_add_test(tests, a_picked_profile_of_defaults_overrides_the_fight);
    add_rows(tests, a_bad_profile_is_left_behind_with_a_note, bad_profiles);
    tcase_add_test(tests, a_strike_costs_a_point_of_might);
    tcase_add_test(tests, a_later_model_leaves_the_banner);
    tcase_add_test(tests, a_duel_carries_over_with_its_strike_unpaid);
}
