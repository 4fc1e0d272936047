/* What the table reader makes of odd, ambiguous and broken rosters and item lists. */
#include "files/import/import.h"
#include "games/rpg/dps.h"
#include "sheets/middle-earth/model-fields.h"
#include "sheets/middle-earth/roster-form.h"
#include "sheets/sheets.h"
#include "support/command.h"

static GBytes *bytes_of(const char *text) {
    return od_arena_keep(arena, g_bytes_new(text, strlen(text)), (GDestroyNotify)g_bytes_unref);
}

static const OdRoster *roster_of(const char *text, GString *notes) {
    g_autoptr(GError) error = NULL;
    OdRoster *roster = od_import_roster(&od_roster_form, bytes_of(text), "army", notes, &error);
    ck_assert_msg(roster, "%s", error->message);
    return od_arena_keep(arena, roster, (GDestroyNotify)od_roster_unref);
}

static const char *roster_error(const char *text) {
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(od_import_roster(&od_roster_form, bytes_of(text), "army", NULL, &error));
    return od_keep(arena, g_strdup(error->message));
}

static OdSetup *items_of(const char *text, GString *notes) {
    g_autoptr(GError) error = NULL;
    OdSetup *setup = setup_of("dps");
    write_file("items", text);
    g_autoptr(OdReading) reading =
        od_import_file(setup->sheet->list.form, "items", NULL, notes, &error);
    ck_assert_msg(reading, "%s", error->message);
    od_reading_put_items(reading, setup);
    return setup;
}

/* Each is Fight 5, Wounds 2, Might 3, Fate 1. */
static const char *const heroes[] = {
    "Name,Fight,Wounds,M/W/F\nHero,5,2,3/4/1",
    "Name,F,W,M,W,F\nHero,5/3+,2,3,4,1",
    "Name,M,F,S,D,A,W,C,M,W,F\nHero,6,5,4,7,3,2,6,3,4,1",
    "Name,Move,Fv,Wounds,Fate,Elven,M\nHero,6,5,2,1,no,3",
    "Name,M,Might,Fight,W,Fate\nHero,6,3,5,2,1",
};

START_TEST(neighbours_settle_a_letter) {
    const OdModel model = od_profile_model(roster_of(heroes[_i], NULL)->model);
    const OdModel *hero = &model;
    ck_assert_int_eq(hero->fight, 5);
    ck_assert_int_eq(hero->wounds, 2);
    ck_assert_int_eq(hero->might, 3);
    ck_assert_int_eq(hero->fate, 1);
}
END_TEST

static const struct {
    const char *text, *place, *cause;
} broken[] = {
    {"Name,Fight,M\nOrc,3,1", "line 1, column 3", "Move or Might"},
    {"Army\nName,W,S,W\nOrc,1,3,2", "line 3, column 4", "in column 2"},
    {"Name,F,S,F\nOrc,3,3,1", "line 2, column 4", "in column 2"},
    {"Name,Might,M/W/F\nOrc,2,1/1/1", "line 2, column 3", "“Might”"},
    {"Name,Fight,M/W/F\nOrc,3,1/1", "line 2, column 3", "3 values"},
    {"Name,Fight\n\nOrc,11", "line 3, column 2 (Fight)", "from 1 to 10"},
    {"Name,Fight\r\n\"Two\r\nlines\",3\r\nOrc,n/a", "line 4, column 2", "“n/a”"},
    {"Name,Fight,Wounds\nOrc,,1", "line 2, no Fight", "no row is a fighting profile"},
    {"Name,Fight,Wounds\n,3,1", "line 2, column 1", "empty"},
    {"Name,Fight\nOrc,3,5", "line 2, column 3", "past the last heading"},
    {"Name,Fight\nElf,5\n\"Orc,3\nTroll,6", "line 3, column 1", "never closed"},
    {"Name,Fight,Elven\nOrc,3,maybe", "line 2, column 3", "no, yes"},
    {"Name,Fight\nOrc,3.0000000000000000000000000000000000000000", "line 2", "40 digits"},
    {"Fight,Wounds\n3,1", "line 1", "“Name”"},
    {"Name,Fight\n", "line 1", "no rows"},
    {"Orc,3,3,5,1,1", "no header row", "Name, Fight"},
    {"PK\x03\x04[Content_Types].xml", "archive", "cut short"},
    {"\xD0\xCF\x11\xE0", ".xls", "paste"},
};

START_TEST(a_broken_roster_gets_place_and_cause) {
    assert_contains(roster_error(broken[_i].text), broken[_i].place);
    assert_contains(roster_error(broken[_i].text), broken[_i].cause);
}
END_TEST

START_TEST(the_command_line_names_the_file) {
    write_file("army.csv", "Name,Fight\nOrc,11\n");
    assert_refused(&(Refusal){"matchups army.csv", {"army.csv: line 2, column 2", "“11”"}});
    write_file("army.xlsx", "PK\x03\x04");
    assert_refused(&(Refusal){"dps --items army.xlsx", {"army.xlsx", "damaged"}});
}
END_TEST

START_TEST(rows_and_names_have_limits) {
    g_autoptr(GString) text = g_string_new("Name,Fight\n");
    for (int row = 0; row < 2000; row++)
        g_string_append(text, "Orc,3\n");
    ck_assert_int_eq(roster_of(text->str, NULL)->models, 2000);
    assert_contains(roster_error(g_string_append(text, "Orc,3\n")->str), "limit of 2000 rows");

    ck_assert_int_eq(roster_of(od_printf(arena, "Name,Fight\n%0200d,3", 0), NULL)->models, 1);
    assert_contains(roster_error(od_printf(arena, "Name,Fight\n%0201d,3", 0)), "200 characters");
    assert_contains(roster_error(od_keep(arena, g_strnfill((8 << 20) + 1, 'x'))), "8 MiB");
}
END_TEST

START_TEST(a_name_keeps_its_letters) {
    const OdRoster *roster =
        roster_of("Name;Fight\n\xC9owyn \x96 2;5\n\"Orc; \"\"big\"\"\";3\n'=1+1;3\n\x1A\x1A", NULL);
    ck_assert_int_eq(roster->models, 3);
    ck_assert_str_eq(od_profile_name(&roster->model[0]), "Éowyn – 2");
    ck_assert_str_eq(od_profile_name(&roster->model[1]), "Orc; \"big\"");
    ck_assert_str_eq(od_profile_name(&roster->model[2]), "=1+1");
}
END_TEST

START_TEST(what_is_passed_over_is_noted) {
    g_autoptr(GString) notes = g_string_new(NULL);
    ck_assert_int_eq(roster_of("Name,Courage,Fight\nWarriors\nOrc,6,3\nTotal,6,3", notes)->models,
                     1);
    assert_contains(notes->str, "“Courage” is not used");
    assert_contains(notes->str, "no column for Strength");
    assert_contains(notes->str, "“Warriors” (line 2). It has no values");
    assert_contains(notes->str, "“Total” (line 4)");
}
END_TEST

static const struct {
    const char *text, *same_as;
    const char *note; /* NULL for none */
} lists[] = {
    {"Item;Attack Power;Crit\nA;1,234;2,5", "item.ap=1.234 item.crit=2.5"},
    {"Item;Attack Power;Crit\nA;1.234;2,5", "item.ap=1234 item.crit=2.5"},
    {"Name,AP,Crit\nA,\"1,234\",2.5", "item.ap=1234 item.crit=2.5"},
    {"Name\tSpeed\tHit (%)\tSlot\nA\t−0,03\t+1%\t-", "item.speed=-0.03 item.hit=1"},
    {"Name,Crit,Hit\nA,0.5%,0", "item.crit=0.5"},
    {"Name,Crit,Hit\nA,0.5,2", "item.crit=0.5 item.hit=2"},
    {"Name,Crit,Hit\nA,0.01,0.02", "item.crit=0.01 item.hit=0.02", "may be a fraction"},
    {"```csv\nName,AP\nA,7\n```\n", "item.ap=7"},
    {"  ```\n  Name,AP\n  A,7\n  ```", "item.ap=7"},
    {"~~~csv\nName,AP\nA,7\n~~~", "item.ap=7"},
    {"Name,AP\nA,7\nTOTAL,7", "item.ap=7", "taken for a sum"},
    {"Name,AP\n,-\nA,7", "item.ap=7", "line 2. It has no values"},
    {"Name,AP\nA,", "", "have no stats"},
};

START_TEST(an_item_is_read_as_meant) {
    g_autoptr(GString) notes = g_string_new(NULL);
    ck_assert(od_setup_equal(items_of(lists[_i].text, notes),
                             setup_of(od_printf(arena, "dps item.name=A %s", lists[_i].same_as))));
    if (lists[_i].note)
        assert_contains(notes->str, lists[_i].note);
    else
        ck_assert_str_eq(notes->str, "");
}
END_TEST

START_TEST(an_ambiguous_number_refuses_the_whole_list) {
    g_autoptr(GError) error = NULL;
    write_file("items.csv", "Name;AP\nRing;7\nAxe;1,234");

    ck_assert_ptr_null(od_import_file(od_dps_sheet.list.form, "items.csv", NULL, NULL, &error));
    assert_contains(error->message, "line 3, column 2 (AP): “1,234” is ambiguous");
}
END_TEST

START_TEST(headings_tell_items_from_a_roster) {
    GBytes *items = bytes_of(read_file(data_path("items.csv")));
    GBytes *roster = bytes_of(read_file(data_path("roster.csv")));
    const OdListForm *item_form = od_dps_sheet.list.form;

    ck_assert_int_gt(od_import_likeness(item_form, items),
                     od_import_likeness(&od_roster_form, items));
    ck_assert_int_lt(od_import_likeness(item_form, roster),
                     od_import_likeness(&od_roster_form, roster));
    ck_assert_int_eq(od_import_likeness(item_form, bytes_of("neither")),
                     od_import_likeness(&od_roster_form, bytes_of("neither")));
    ck_assert_int_eq(od_import_likeness(item_form, bytes_of("")),
                     od_import_likeness(&od_roster_form, bytes_of("")));
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, neighbours_settle_a_letter, heroes);
    add_rows(tests, a_broken_roster_gets_place_and_cause, broken);
    tcase_add_test(tests, the_command_line_names_the_file);
    tcase_add_test(tests, rows_and_names_have_limits);
    tcase_add_test(tests, a_name_keeps_its_letters);
    tcase_add_test(tests, what_is_passed_over_is_noted);
    add_rows(tests, an_item_is_read_as_meant, lists);
    tcase_add_test(tests, an_ambiguous_number_refuses_the_whole_list);
    tcase_add_test(tests, headings_tell_items_from_a_roster);
}
