/* Models on their way between Combat, Duel, Fight and a roster. */
#include "sheets/middle-earth/profile.h"
#include "support/support.h"

#define HERO                                                                                       \
    "v.name=Hero v.fight=6 v.attacks=3 v.strength=4 v.defence=7 v.wounds=3 v.fate=2 v.elven=yes "  \
    "v.reroll=yes v.banner=yes v.wound_reroll=one v.trapped=yes "

#define PLAIN_DUEL "duel v.profile=strength=3 h.profile=strength=3 "

static const struct {
    const char *from, *onto, *wanted;
    bool noted;
} carried[] = {
    {"fight " HERO "v.might=3 v.strike=d6", "combat",
     "combat " HERO "v.might=3 v.may=strike edition=2018"},
    {"combat " HERO "v.might=2 v.heroic=strike", "fight", "fight " HERO "v.might=3 v.strike=d3"},
    {"duel v.dice=2 v.might=1 v.strike=d3 v.penalty=-1", "combat edition=2018 v.strength=5",
     "combat v.attacks=2 v.might=1 v.heroic=strike v.may=strike v.penalty=-1 v.strength=5"},
    {"combat v.might=1 v.heroic=strike edition=2018", "duel", PLAIN_DUEL "v.might=1 v.strike=d6"},
    {"combat v.might=2 v.may=strike", "duel",
     PLAIN_DUEL "v.might=2 'v.profile=strength=3 strike=d3'"},
    {"combat v.might=2 v.may=strike", "fight", "fight v.might=2 v.strike=d3"},
    {"combat v.weapon=two_handed h.weapon=unarmed", "fight",
     "fight v.penalty=keep6 v.wound_bonus=1 h.penalty=-1 h.wound_bonus=-1 "
     "v.profile=weapon=two_handed h.profile=weapon=unarmed"},
    {"combat v.weapon=two_handed v.penalty=-1 edition=2018", "duel",
     PLAIN_DUEL "v.penalty=-2 'v.profile=strength=3 penalty=-1 weapon=two_handed'"},
    {"combat v.weapon=two_handed v.penalty=-2", "duel",
     PLAIN_DUEL "v.penalty=-2 'v.profile=strength=3 penalty=-2 weapon=two_handed'", true},
    {"combat v.kind=cavalry v.charging=yes", "fight",
     "fight v.charge=knockdown v.profile=kind=cavalry"},
    {"combat v.kind=cavalry v.charging=yes h.strength=6", "fight",
     "fight v.charge=bonus h.strength=6 v.profile=kind=cavalry"},
    {"combat v.heroic=defence", "fight", "fight", true},
    {"fight v.charge=knockdown", "combat v.shielding=yes v.prone=yes",
     "combat v.kind=cavalry v.charging=yes"},
    {"fight v.charge=bonus", "combat", "combat v.attacks=2 v.profile=charge=bonus"},
    {"fight v.might=1", "combat v.count=3 v.2.might=2", "combat v.might=1 v.2.might=0", true},
    {"fight v.name=Orc", "combat v.kind=monster v.weapon=rend", "combat v.name=Orc"},
};

START_TEST(the_lead_models_are_carried) {
    g_autoptr(GString) notes = g_string_new(NULL);
    OdSetup *setup = setup_of(carried[_i].onto);

    od_setup_take_models(setup, setup_of(carried[_i].from), notes);
    ck_assert(od_setup_equal(setup, setup_of(carried[_i].wanted)));
    ck_assert_int_eq(notes->len > 0, carried[_i].noted);
}
END_TEST

static const char *const fights[] = {
    "fight " HERO "v.might=3 v.strike=d6 v.charge=knockdown v.penalty=keep6 v.wound_bonus=2 "
    "v.profile=kind=cavalry",
    "fight " HERO "v.charge=bonus h.might=1 h.strike=d3",
};

START_TEST(a_fight_comes_back_whole) {
    OdSetup *combat = setup_of("combat"), *back = setup_of("fight");
    od_setup_take_models(combat, setup_of(fights[_i]), NULL);
    od_setup_take_models(back, combat, NULL);
    ck_assert(od_setup_equal(back, setup_of(fights[_i])));
}
END_TEST

START_TEST(a_duel_passes_on_a_model_without_a_name) {
    OdSetup *duel = setup_of("duel"), *fight = setup_of("fight h.strength=9");
    od_setup_take_models(duel, setup_of("combat v.strength=5 v.fate=2"), NULL);
    od_setup_take_models(fight, duel, NULL);
    ck_assert(od_setup_equal(fight, setup_of("fight v.strength=5 v.fate=2")));
}
END_TEST

START_TEST(a_visit_to_another_sheet_changes_no_example) {
    const OdSheet *sheet = setup_of("combat")->sheet;
    for (const OdExample *example = sheet->examples; example->title; example++) {
        g_autoptr(OdSetup) before = od_setup_new_example(sheet, example);
        g_autoptr(OdSetup) after = od_setup_copy(before);
        OdSetup *other = setup_of(_i ? "fight" : "duel");

        od_setup_take_models(other, before, NULL);
        od_setup_take_models(after, other, NULL);
        ck_assert_msg(od_setup_equal(after, before), "%s", example->title);
    }
}
END_TEST

START_TEST(a_picked_supporter_stays_legal) {
    const OdFight *fight = setup_of("fight v.name=Rider v.might=1 v.charge=knockdown")->inputs;
    const OdProfile profile = od_fighter_profile(arena, &fight->fighter[OD_V]);
    OdSetup *setup = setup_of("combat v.banner=yes v.2.role=support v.2.count=2");

    od_setup_apply(setup, od_profile_edits(arena, setup, &profile, OD_V, 1, NULL));
    ck_assert(od_setup_equal(
        setup, setup_of("combat v.banner=yes v.2.role=support v.2.name=Rider v.2.might=1")));
}
END_TEST

START_TEST(what_stays_behind_is_named) {
    g_autoptr(GString) notes = g_string_new(NULL);
    od_setup_take_models(setup_of("fight"),
                         setup_of("combat v.weapon=lance v.2.role=support h.count=2"), notes);
    ck_assert_str_eq(notes->str, "Kept for V, but not counted here: Weapon “Lance”\nOnly the first "
                                 "model of V was taken\nLeft behind for H: Count 2\n");
}

static const struct {
    const char *from, *onto, *note;
} assumed[] = {
    {"duel", "fight", "Not on Duel, so assumed: Strength 3, Defence 5, Wounds 1, Fate 0\n"},
    {"duel v.profile=strength=5", "combat",
     "Not on Duel, so assumed: Strength 3, Defence 5, Wounds 1, Fate 0\n"},
    {"duel v.profile=strength=5 h.profile=strength=3", "fight", ""},
    {"shoot", "duel", "Not on Shoot, so assumed: Fight 3, Attacks 1, Might 0\n"},
    {"fight", "combat", ""},
    {"combat", "fight", ""},
    {"fight", "duel", ""},
};

START_TEST(stats_that_are_assumed_are_named) {
    g_autoptr(GString) notes = g_string_new(NULL);
    od_setup_note_missing_stats(setup_of(assumed[_i].onto), setup_of(assumed[_i].from), notes);
    ck_assert_str_eq(notes->str, assumed[_i].note);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, stats_that_are_assumed_are_named, assumed);
    tcase_add_test(tests, what_stays_behind_is_named);
    add_rows(tests, the_lead_models_are_carried, carried);
    add_rows(tests, a_fight_comes_back_whole, fights);
    tcase_add_test(tests, a_duel_passes_on_a_model_without_a_name);
    tcase_add_loop_test(tests, a_visit_to_another_sheet_changes_no_example, 0, 2);
    tcase_add_test(tests, a_picked_supporter_stays_legal);
}
