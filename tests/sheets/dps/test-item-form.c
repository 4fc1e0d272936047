/* Item lists with weapons, pairs of slots and ratings. The character deals 200 every 2 s. */
#include "support/support.h"

#include "files/import/reading.h"
#include "sheets/dps/inputs.h"

static const char *notes;

static OdSetup *with_items(const char *text, const OdColumnChoice *choice) {
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    const OdImportChoices choices = {.column = choice, .columns = choice ? 1 : 0};
    g_autoptr(OdReading) reading = od_reading_new(&od_item_form, bytes, &choices);
    OdSetup *setup = setup_of("dps");

    ck_assert_pstr_eq(reading->error, NULL);
    notes = od_keep(arena, g_strdup(reading->notes));
    od_reading_put_items(reading, setup);
    return setup;
}

static const char *sample(const char *name) {
    return read_file(data_path(od_printf(arena, "items/%s.csv", name)));
}

static const char *brought(const char *name) {
    return read_file(data_path(od_printf(arena, "brought/%s", name)));
}

static OdExact result(const char *text, const OdColumnChoice *choice, const char *key) {
    return result_of(report_of(with_items(text, choice)), key);
}

START_TEST(a_weapon_replaces_the_weapon) {
    /* 1.01 × (200 / 2.6 + 40 / 14) − 100 */
    assert_exact(result(sample("weapon"), NULL, "item_1_gain"), "-8837/455");
    assert_contains(notes, "1 item is a weapon");
    /* 300 / 2.5 − 100 */
    assert_exact(result("name,damage,speed\nAxe,250-350,2.5\n", NULL, "item_1_gain"), "20");
    /* 200 / 3.5 − 100 */
    assert_exact(result(brought("weapons-no-slot.csv"), NULL, "item_2_gain"), "-300/7");
    /* A ring is no weapon: 500 / 4 − 100 */
    assert_exact(result("name,slot,damage,speed\nSlow,Ring,300,2\n", NULL, "item_1_gain"), "25");
}
END_TEST

#define AXE "item.name=A item.slot=Weapon item.weapon_damage=300 item.weapon_speed=2.5"
#define RING "pairs=Finger item.name=A item.slot=Finger item.ap=7"

static const struct {
    const char *text, *same_as, *note;
} lists[] = {
    {"Name,Weapon Damage,Weapon Speed\nA,300,2.5", AXE},
    {"Name,weapon_damage,Speed,Damage\nA,250 – 350,2.5,4", AXE " item.damage=4"},
    {"Name,Min Damage,Max Damage,Weapon Speed\nA,250,350,2.5", AXE},
    {"Name,Slot,Damage,Speed,Equipped\nA,One-Hand,300,2.5,x", AXE " item.worn=yes"},
    {"Name,Slot,Hands,Damage,Speed\nA,Weapon,2H,300,2.5",
     "item.name=A item.slot=Two-Hand item.weapon_damage=300 item.weapon_speed=2.5"},
    {"{\"head\":{\"plate\":[{\"name\":\"A\",\"ap\":7}]}}", "item.name=A item.slot=head item.ap=7"},
    {"{\"items\":[{\"name\":\"A\",\"ap\":7}]}", "item.name=A item.ap=7"},
    {"[{\"name\":\"A\",\"stats\":{\"ap\":7},\"surge\":{\"ap\":90,\"duration\":20}}]",
     "item.name=A item.ap=7", "“surge.ap”"},
    {"[{\"name\":\"A\",\"weaponDamageMin\":250,\"weaponDamageMax\":350,\"weaponSpeed\":2.5}]", AXE},
    {"Name,Slot,Damage,Speed\nA,Main Hand,300,2.5\nB,Off Hand,90,2\nC,Ranged,90,3", AXE,
     "“B” (line 3), “C” (line 4). Only the main hand"},
    {"Name,Slot,Damage,Speed\nA,Main Hand,300,2.5\nB,Main Hand,90,", AXE, "without a speed"},
    {"Name,Slot,Damage,Speed\nA,Main Hand,300,2.5\nB,Main Hand,,2", AXE, "without damage"},
    {"Name,Slot,Damage,Speed\nA,Main Hand,300,2.5\nB,Main Hand,9-x,2", AXE, "not two numbers"},
    {"Name,Slot,AP,Worn\nA,Finger 1,7,\nA,finger2,7,✓", RING " item.worn=yes", "holds two"},
    {"Name,Slot,AP\nA,Left ring,7\nA,Ring (right),7", RING},
    {"Name,Slot,AP,Worn\nA,Ring 1,7,yes\nA,Ring 2,7,Worn",
     RING " item.worn=yes item.2.name=A item.2.slot=Finger item.2.ap=7 item.2.worn=yes"},
    {"Name,Slot,AP,Worn\nA,Ring,7,1\nB,Ring,,TRUE",
     RING " item.worn=yes item.2.name=B item.2.slot=Finger item.2.worn=yes"},
    {"Name,Slot,AP\nA,Ring,7\nB,Ring,1",
     "item.name=A item.slot=Ring item.ap=7 item.2.name=B item.2.slot=Ring item.2.ap=1",
     "if two items"},
    {"Name,Slot,AP\nA,Ring12,7", "item.name=A item.slot=Ring12 item.ap=7"},
    {"Name,Slot,AP\nA,Earring 2,7", "pairs=Ear item.name=A item.slot=Ear item.ap=7"},
    {"Name,Slot,AP\nA,Schmuck 2,7", "pairs=Schmuck item.name=A item.slot=Schmuck item.ap=7"},
    {"Name,Slot,AP\nA,Linker Ring,7\nA,Ring rechts,7", RING},
    {"Name,Slot,AP\nA,Ohrring 1,7", "pairs=Ohr item.name=A item.slot=Ohr item.ap=7"},
    {"Name,Slot,AP,Worn\nA,Schmuckstück,7,x\nB,SCHMUCK,,x",
     "pairs=Schmuck item.name=A item.slot=Schmuck item.ap=7 item.worn=yes item.2.name=B "
     "item.2.slot=Schmuck item.2.worn=yes"},
    {"Name,Slot,AP\nA,Füße,7\nB,Fuesse,1\nC,Boots,2",
     "item.name=A item.slot=Füße item.ap=7 item.2.name=B item.2.slot=Füße item.2.ap=1 "
     "item.3.name=C item.3.slot=Füße item.3.ap=2"},
    {"Name,Slot,Damage,Speed\nA,Einhändig,300,2.5\nB,Nebenhand,90,2\nC,Distanz,90,3",
     AXE " item.slot=Waffenhand", "“B” (line 3), “C” (line 4). Only the main hand"},
    {"Name;Waffenschaden;Schlagdauer der Waffe;Krit;Angelegt\nA;300;2,5;1,5;WAHR\nSumme;300;;;",
     AXE " item.crit=1.5 item.worn=yes"},
    {"Gegenstand;Platz;Schaden;Tempo\nA;Zweihändig;250-350;2,5\nB;Hals;;3",
     AXE " item.slot=Zweihand item.2.name=B item.2.slot=Hals item.2.haste=3"},
    {"Name,Haste\nA,5%", "item.name=A item.haste=5"},
};

START_TEST(a_list_is_read_as_meant) {
    ck_assert(od_setup_equal(with_items(lists[_i].text, NULL),
                             setup_of(od_printf(arena, "dps %s", lists[_i].same_as))));
    if (lists[_i].note)
        assert_contains(notes, lists[_i].note);
}
END_TEST

static OdReading *reading_of(const char *text) {
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return od_arena_keep(arena, od_reading_new(&od_item_form, bytes, NULL),
                         (GDestroyNotify)od_reading_free);
}

START_TEST(a_german_rating_needs_its_factor) {
    assert_contains(reading_of("Name,Trefferwertung\nA,8")->questions, "looks like a rating");
}
END_TEST

START_TEST(items_and_pairs_join_those_that_are_there) {
    OdSetup *setup = setup_of("dps pairs=ear item.name=Old");
    ck_assert(od_reading_add_items(reading_of("Name,Slot,AP\nA,Ear 1,7\nB,Ring 1,1"), setup, NULL));
    ck_assert(od_setup_equal(
        setup, setup_of("dps 'pairs=ear, Finger' item.name=Old item.2.name=A item.2.slot=Ear "
                        "item.2.ap=7 item.3.name=B item.3.slot=Finger item.3.ap=1")));
}
END_TEST

START_TEST(added_items_take_the_slots_that_are_there) {
    OdSetup *setup = setup_of("dps item.name=A item.slot=ring");
    ck_assert(od_reading_add_items(reading_of("Name,Slot,AP\nA,Finger 1,7"), setup, NULL));
    ck_assert(od_setup_equal(setup, setup_of("dps pairs=ring item.name=A item.slot=ring "
                                             "'item.2.name=A (2)' item.2.slot=ring item.2.ap=7")));
}
END_TEST

START_TEST(the_preview_speaks_of_its_own_controls) {
    const char *text = "name,mindmg,maxdmg,speed,str,critRating\nAxe,150,250,2.6,9,24";
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(OdReading) reading =
        od_reading_new(&od_item_form, bytes, &(OdImportChoices){.in_preview = true});

    ck_assert_ptr_null(strstr(reading->notes, "--"));
    assert_contains(reading->notes, "set Read as to Attack power");
    assert_contains(reading->questions, "set its Factor");
    ck_assert(reading->column[5].in_question);
    ck_assert_str_eq(reading->column[1].key, "weapon_damage");
    ck_assert_str_eq(reading->column[2].key, "weapon_damage");
    ck_assert_str_eq(reading->column[3].key, "weapon_speed");
}
END_TEST

START_TEST(a_list_has_ten_thousand_items_at_most) {
    g_autoptr(GString) text = g_string_new("Name,Slot,AP\n");
    g_autoptr(GError) error = NULL;
    OdSetup *setup = setup_of("dps item.name=Old");

    for (int i = 1; i <= 10000; i++)
        g_string_append_printf(text, "Cap %d,Head,%d\n", i, i);
    const OdReading *full = reading_of(text->str);
    ck_assert_pstr_eq(full->error, NULL);
    ck_assert_int_eq(full->records, 10000);
    ck_assert(!od_reading_add_items(full, setup, &error));
    assert_contains(error->message, "10001 items");
    ck_assert(od_setup_equal(setup, setup_of("dps item.name=Old")));
    assert_contains(reading_of(g_string_append(text, "Last,Head,1")->str)->error,
                    "limit of 10000 rows");
}
END_TEST

START_TEST(the_best_set_can_be_worn) {
    /* The maul, which beats the cleaver and the knife, and each ring once: 100 + (70 + 60 + 20) /
     * 14 */
    assert_exact(result(sample("slots"), NULL, "best_set_dps"), "775/7");
    /* One ring, one helmet and one pair of boots: 100 + (40 + 6 + 11) / 14 */
    assert_exact(result(brought("slot-synonyms.csv"), NULL, "best_set_dps"), "1457/14");
    /* The iron cap and the clogs: 100 + (28 + 14) / 14 */
    assert_exact(result(brought("grouped-items.json"), NULL, "best_set_dps"), "103");
    assert_exact(result("name,slot,ap\nA b,ring1,14\nA\u00A0b,ring2,14\n", NULL, "best_set_dps"),
                 "101");
    /* The best two of three, though both are listed for one finger. */
    assert_exact(
        result("name,slot,ap\nA,Finger 1,14\nB,Finger 1,28\nC,finger2,7\n", NULL, "best_set_dps"),
        "103");
}
END_TEST

START_TEST(unread_numbers_can_be_scored) {
    with_items(sample("strength"), NULL);
    assert_contains(notes, "--column 'str=ap*2'");
    const OdColumnChoice strength = {.heading = "str", .key = "ap", .factor = "2"};
    assert_exact(result(sample("strength"), &strength, "item_1_gain"), "40/7");
}
END_TEST

START_TEST(a_rating_needs_its_factor) {
    assert_contains(reading_of(brought("crit-rating.csv"))->error, "'Crit Rating=crit*1/20'");
    assert_contains(reading_of(sample("ratings"))->error, "'hitRating=hit*1/20'");
    assert_contains(reading_of(sample("ratings-as-percent"))->error, "'hit=hit*1/20'");
    assert_contains(reading_of("Name,Crit,Haste\nA,24,5")->error, "'Haste=haste*1/20'");

    const OdColumnChoice rating = {.heading = "crit rating", .key = "crit", .factor = "1/14"};
    const OdColumnChoice percent = {.heading = "crit", .key = "crit"};
    assert_exact(result(brought("crit-rating.csv"), &rating, "item_1_gain"), "1");
    assert_exact(result("Name,Crit\nA,24", &percent, "item_1_gain"), "24");
}
END_TEST

START_TEST(a_proc_is_not_counted) {
    assert_exact(result(brought("proc.json"), NULL, "item_1_gain"), "0");
    assert_contains(notes, "“proc.dmg”");
}
END_TEST

/* With 50 DPS in hand, the axe makes 52.5, and the sword and shield 50 + 200 / 14. */
START_TEST(a_two_hander_takes_the_off_hand) {
    OdSetup *setup = with_items(brought("off-hand.csv"), NULL);
    od_setup_apply(setup, "damage=100 item.1.worn=yes");
    assert_exact(result_of(report_of(setup), "best_set_dps"), "450/7");

    od_setup_apply(setup, "damage=105 item.2.worn=yes item.1.worn=no");
    const OdReport *report = report_of(setup);
    assert_exact(result_of(report, "item_3_gain"), "165/14");
    assert_contains(note_of(report, "advice"), "put on “Shield + Sword” and take off “Greataxe”");
    assert_exact(cell_of(table_of(report, "changes"), 0, "worth")->number.exact, "165/14");

    od_setup_apply(setup, "item.3.worn=yes");
    od_dps_make_room(setup, 2);
    ck_assert_str_eq(note_of(report_of(setup), "full_hands"), "");
}
END_TEST

static const char *const hands[][3] = {
    {"Main Hand", "Off Hand", "Two-Hand"},    {"Waffenhand", "Schildhand", "Zweihand"},
    {"Haupthand", "Nebenhand", "Zweihändig"}, {"Einhändig", "In Schildhand geführt", "ZWEIHÄNDER"},
    {"Waffe", "Schild", "2-händig"},
};

/* Without the dagger's 10 damage the axe swings for 170 + 1.3 × 90 = 287, every 2.6 s. */
START_TEST(hands_have_many_names) {
    OdSetup *setup = setup_of(od_printf(
        arena,
        "dps 'item.1.slot=%s' item.1.weapon_damage=100 item.1.weapon_speed=2 item.1.worn=yes "
        "'item.2.slot=%s' item.2.ap=70 item.2.worn=yes "
        "'item.3.slot=%s' item.3.weapon_damage=170 item.3.weapon_speed=2.6",
        hands[_i][0], hands[_i][1], hands[_i][2]));
    assert_exact(result_of(report_of(setup), "best_set_dps"), "1435/13");
}
END_TEST

/* The sword and shield swing for 190 + 40 every 2 s, against the maul's 200. */
START_TEST(an_off_hand_beside_a_two_hander_counts_as_not_worn) {
    OdSetup *setup =
        setup_of("dps item.1.name=Shield item.1.slot=Schildhand item.1.damage=40 item.1.worn=yes "
                 "item.2.name=Maul item.2.slot=2H item.2.weapon_damage=200 item.2.weapon_speed=2 "
                 "item.2.worn=yes item.3.weapon_damage=190 item.3.weapon_speed=2");
    ck_assert(od_setup_check(setup, NULL));
    const OdReport *report = report_of(setup);
    assert_contains(note_of(report, "full_hands"), "“Maul” takes both hands, so “Shield” counts");
    assert_exact(result_of(report, "item_1_gain"), "15");
    assert_exact(result_of(report, "best_set_dps"), "115");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_weapon_replaces_the_weapon);
    add_rows(tests, a_list_is_read_as_meant, lists);
    tcase_add_test(tests, items_and_pairs_join_those_that_are_there);
    tcase_add_test(tests, added_items_take_the_slots_that_are_there);
    tcase_add_test(tests, the_preview_speaks_of_its_own_controls);
    tcase_add_test(tests, a_list_has_ten_thousand_items_at_most);
    tcase_add_test(tests, the_best_set_can_be_worn);
    tcase_add_test(tests, unread_numbers_can_be_scored);
    tcase_add_test(tests, a_rating_needs_its_factor);
    tcase_add_test(tests, a_german_rating_needs_its_factor);
    tcase_add_test(tests, a_proc_is_not_counted);
    tcase_add_test(tests, a_two_hander_takes_the_off_hand);
    add_rows(tests, hands_have_many_names, hands);
    tcase_add_test(tests, an_off_hand_beside_a_two_hander_counts_as_not_worn);
}
