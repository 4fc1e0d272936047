/* Item lists with weapons, pairs of slots and ratings. The character deals 200 every 2 s. */
#include "support/support.h"

#include "files/import/reading.h"
#include "sheets/dps/item-form.h"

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

static OdExact result(const char *text, const OdColumnChoice *choice, const char *key) {
    return result_of(report_of(with_items(text, choice)), key);
}

START_TEST(a_weapon_replaces_the_weapon) {
    /* 1.01 × (200 + 40 × 2/14) / 2.6 − 100 */
    assert_exact(result(sample("weapon"), NULL, "item_1_gain"), "-1828/91");
    assert_contains(notes, "1 item is a weapon");
    /* 300 / 2.5 − 100 */
    assert_exact(result("name,damage,speed\nAxe,250-350,2.5\n", NULL, "item_1_gain"), "20");
    /* Neither a slot nor a range marks this one: 500 / 4 − 100 */
    assert_exact(result("name,damage,speed\nSlow,300,2\n", NULL, "item_1_gain"), "25");
}
END_TEST

START_TEST(a_set_has_one_weapon) {
    const OdReport *report =
        report_of(setup_of("dps item.1.weapon=yes item.1.damage=300 item.1.speed=2 item.1.slot=a "
                           "item.2.weapon=yes item.2.damage=280 item.2.speed=2 item.2.slot=b"));
    assert_exact(result_of(report, "best_set_dps"), "150");
}
END_TEST

START_TEST(a_weapon_breaks_even_with_a_bonus) {
    /* 300 / 2 = (H + 20) / 2 */
    const OdReport *report = report_of(
        setup_of("dps item.1.weapon=yes item.1.damage=300 item.1.speed=2 item.2.damage=20"));
    assert_exact(result_of(report, "break_even"), "280");
}
END_TEST

START_TEST(the_best_set_can_be_worn) {
    /* The maul and each ring once: 100 + (70 + 60 + 20) / 14 */
    assert_exact(result(sample("slots"), NULL, "best_set_dps"), "775/7");
    assert_contains(notes, "Bog knife");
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

START_TEST(ratings_get_a_warning) {
    with_items(sample("ratings"), NULL);
    assert_contains(notes, "--column 'critRating=crit*1/20'");
    with_items(sample("ratings-as-percent"), NULL);
    assert_contains(notes, "--column 'hit=hit*1/20'");

    const OdColumnChoice crit = {.heading = "crit", .key = "crit", .factor = "1/22"};
    assert_exact(result(sample("ratings-as-percent"), &crit, "item_1_gain"), "2");
    ck_assert_ptr_null(strstr(notes, "“crit” looks like"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_weapon_replaces_the_weapon);
    tcase_add_test(tests, a_set_has_one_weapon);
    tcase_add_test(tests, a_weapon_breaks_even_with_a_bonus);
    tcase_add_test(tests, the_best_set_can_be_worn);
    tcase_add_test(tests, unread_numbers_can_be_scored);
    tcase_add_test(tests, ratings_get_a_warning);
}
