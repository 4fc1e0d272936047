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

/* A roster's profile, from KEY=VALUE words. */
static OdProfile profile_of(const char *text) {
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    const OdProfile defaults = od_profile_initial(arena, od_roster_fields);
    OdRosterModel model = od_profile_model(&defaults);

    for (char **word = words; *word; word++) {
        g_auto(GStrv) parts = g_strsplit(*word, "=", 2);
        const OdField *field = &od_roster_fields[od_fields_find(od_roster_fields, parts[0])];
        OdValue value;
        ck_assert(od_field_read(arena, field, parts[1], OD_MARK_UNKNOWN, &value, NULL));
        od_field_store(field, (char *)&model, value);
    }
    return od_model_profile(arena, &model);
}

static OdSetup *picked(const char *text, const char *onto, int side, int record) {
    const OdProfile profile = profile_of(text);
    OdSetup *setup = setup_of(onto);
    od_setup_apply(setup, od_profile_edits(arena, setup, &profile, side, record, NULL));
    return setup;
}

static void assert_saved(const OdSetup *setup, int side, int record, const char *text) {
    const OdProfile defaults = od_profile_initial(arena, od_roster_fields),
                    wanted = profile_of(text);
    const OdProfile saved =
        setup->sheet->profiles.give(arena, setup, side, record, &defaults, NULL);

    ck_assert_str_eq(od_profile_name(&saved), od_profile_name(&wanted));
    for (int i = 0; od_roster_fields[i].key; i++)
        ck_assert_msg(saved.values[i].whole == wanted.values[i].whole, "%s on %s: %s", text,
                      setup->sheet->id, od_roster_fields[i].key);
}

static const char *const whole_profiles[] = {
    "name=Bowman shoot=3 points=8",
    "name=Axe shoot=5 weapon=two_handed burly=yes wound_bonus=1",
    "name=Spent shoot=4 strike=d6 weapon=unarmed",
    "name=Knight shoot=4 kind=cavalry weapon=lance charge=knockdown may=shield",
    "name=Runner shoot=6 charge=bonus attacks=2",
    "name=All fight=9 strength=10 defence=10 attacks=4 wounds=20 might=3 fate=4 strike=d6 "
    "elven=yes "
    "penalty=keep6 reroll=yes banner=yes wound_bonus=-1 wound_reroll=failed charge=knockdown "
    "trapped=yes points=1000 shoot=2 kind=monster weapon=two_handed burly=yes monstrous_charge=yes "
    "damage=slay mount_defence=10 mount_wounds=4 may=shield+two_handed+strength+defence",
};

START_TEST(a_profile_survives_any_two_sheets) {
    static const char *const sheets[] = {"duel", "combat", "fight", "shoot"};

    for (int side = 0; side < OD_SIDES; side++) {
        for (size_t from = 0; from < G_N_ELEMENTS(sheets); from++) {
            const OdSetup *first = picked(whole_profiles[_i], sheets[from], side, 0);
            assert_saved(first, side, 0, whole_profiles[_i]);
            for (size_t to = 0; to < G_N_ELEMENTS(sheets); to++) {
                OdSetup *second = setup_of(sheets[to]);
                od_setup_take_models(second, first, NULL);
                assert_saved(second, side, 0, whole_profiles[_i]);
            }
        }
    }
}
END_TEST

static const struct {
    const char *profile, *onto;
    int side, record;
    const char *wanted;
} picks[] = {
    {"points=9 kind=cavalry weapon=lance may=strike shoot=3", "combat", OD_V, 0,
     "combat v.points=9 v.kind=cavalry v.weapon=lance v.may=strike v.profile=shoot=3"},
    {"weapon=rend", "combat", OD_V, 0, "combat"},
    {"weapon=two_handed", "combat v.2.role=support", OD_V, 1, "combat v.2.role=support"},
    {"kind=cavalry", "combat v.prone=yes", OD_V, 0, "combat v.kind=cavalry"},
    {"weapon=two_handed might=1 may=strike", "fight", OD_H, 0,
     "fight h.penalty=keep6 h.wound_bonus=1 h.might=1 h.strike=d3 h.profile=weapon=two_handed"},
    {"shoot=3 strength=5", "shoot shooter.2.count=6", OD_V, 1,
     "shoot shooter.2.count=6 shooter.2.shoot=3 'shooter.2.profile=fight=3 strength=5 shoot=3'"},
    {"fight=3", "shoot shooter.shoot=5", OD_V, 0, "shoot shooter.shoot=5 shooter.profile=fight=3"},
    {"defence=7 wounds=2 might=1 fate=1", "shoot", OD_H, 0,
     "shoot target.count=1 target.defence=7 target.wounds=2 target.fate=1 "
     "'target.profile=fight=3 defence=7 wounds=2 might=1 fate=1'"},
};

START_TEST(a_sheet_uses_what_it_has_inputs_for) {
    ck_assert(
        od_setup_equal(picked(picks[_i].profile, picks[_i].onto, picks[_i].side, picks[_i].record),
                       setup_of(picks[_i].wanted)));
}
END_TEST

START_TEST(an_edit_counts_before_what_was_picked) {
    OdSetup *fight = picked("weapon=two_handed points=9", "fight", OD_V, 0);
    od_setup_apply(fight, "v.penalty=none");
    assert_saved(fight, OD_V, 0, "wound_bonus=1 points=9");

    OdSetup *shoot = picked("defence=7 points=9", "shoot", OD_H, 0);
    od_setup_apply(shoot, "target.defence=8");
    assert_saved(shoot, OD_H, 0, "defence=8 points=9");
}
END_TEST

START_TEST(any_record_can_be_saved) {
    assert_saved(setup_of("duel h.2.name=Orc h.2.dice=2"), OD_H, 1, "name=Orc attacks=2");
    assert_saved(setup_of("combat v.2.role=support v.2.points=7"), OD_V, 1, "points=7");
    assert_saved(setup_of("shoot shooter.2.shoot=2"), OD_V, 1, "shoot=2");
}
END_TEST

START_TEST(a_weapon_saved_as_its_penalty_and_bonus_still_opens) {
    assert_saved(setup_of("duel v.penalty=keep6 'v.profile=strength=4 wound_bonus=1'"), OD_V, 0,
                 "strength=4 penalty=keep6 wound_bonus=1");
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, a_profile_survives_any_two_sheets, whole_profiles);
    add_rows(tests, a_sheet_uses_what_it_has_inputs_for, picks);
    tcase_add_test(tests, an_edit_counts_before_what_was_picked);
    tcase_add_test(tests, any_record_can_be_saved);
    tcase_add_test(tests, a_weapon_saved_as_its_penalty_and_bonus_still_opens);
    tcase_add_test(tests, a_picked_profile_reaches_the_fight_whole);
    tcase_add_test(tests, a_picked_profile_of_defaults_overrides_the_fight);
    add_rows(tests, a_bad_profile_is_left_behind_with_a_note, bad_profiles);
    tcase_add_test(tests, a_strike_costs_a_point_of_might);
    tcase_add_test(tests, a_later_model_leaves_the_banner);
    tcase_add_test(tests, a_duel_carries_over_with_its_strike_unpaid);
}
