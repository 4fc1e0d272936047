/* Stored rosters: their changes, their file, and their export. */
#include "files/export/roster-csv.h"
#include "files/import/import.h"
#include "support/support.h"
#include "ui/state/roster-store.h"
#include "ui/state/storage.h"

#include <signal.h>
#include <sys/resource.h>

#define HEADINGS "Name,Fight,Strength,Defence,Attacks,Wounds\n"

static OdRosterStore *store;
static GString *failures;

static void note_failure(GString *all, const char *message) {
    g_string_append(all, message);
}

static void restart(void) {
    g_clear_object(&store);
    store = od_roster_store_new();
    g_string_truncate(failures, 0);
    g_signal_connect_swapped(store, "failed", G_CALLBACK(note_failure), failures);
    od_roster_store_contents(store);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

static void set_up(void) {
    g_setenv("XDG_DATA_HOME", od_keep(arena, g_get_current_dir()), TRUE);
    failures = g_string_new(NULL);
    restart();
}

static void tear_down(void) {
    g_clear_object(&store);
    g_string_free(failures, TRUE);
}

static const char *path_of(const char *name) {
    return od_keep(arena, od_storage_path(OD_STORAGE_DATA, name));
}

static const OdListForm *form(void) {
    return od_sheet_for_rosters()->profiles.form;
}

static const OdStoredRosters *contents(void) {
    return od_roster_store_contents(store);
}

static OdRoster *at(guint index) {
    ck_assert_uint_lt(index, contents()->rosters->len);
    return contents()->rosters->pdata[index];
}

static guint add(const char *title) {
    static const char text[] = HEADINGS "Orc,3,3,5,1,1\nTroll,6,6,6,3,3\n";
    g_autoptr(GBytes) table = g_bytes_new_static(text, strlen(text));
    g_autoptr(OdRoster) roster = od_import_roster(form(), table, title, NULL, NULL);
    return od_roster_store_add(store, roster);
}

static void type(guint index, int model, const char *key, const char *text) {
    g_autoptr(OdRoster) edited =
        od_roster_with_value(at(index), model, od_fields_find(form()->fields, key), text, NULL);
    ck_assert_msg(edited, "%s=%s is refused", key, text);
    od_roster_store_replace(store, index, edited);
}

static char *value(const OdRoster *roster, int model, const char *key) {
    const int field = od_fields_find(form()->fields, key);
    return od_field_write(&form()->fields[field], roster->model[model].values[field], '.');
}

static void assert_same_models(const OdRoster *got, const OdRoster *wanted) {
    ck_assert_int_eq(got->models, wanted->models);
    for (int model = 0; model < got->models; model++)
        for (const OdField *field = form()->fields; field->key; field++)
            assert_text(value(got, model, field->key),
                        od_keep(arena, value(wanted, model, field->key)));
}

static const char *const odd_names[] = {"=1+1",       "a;b\\c", "Say \"hi\", Éo",
                                        "[Roster 2]", "#1",     "-x"};

START_TEST(every_value_survives_a_restart_and_an_export) {
    add(odd_names[_i]);
    type(1, 0, "name", odd_names[_i]);
    for (const OdField *field = form()->fields; field->key; field++) {
        OdValue last = {.whole = field->kind == OD_FIELD_FLAG ? 1 : field->max};
        for (const OdChoice *choice = field->choices; choice && choice->id; choice++)
            last.whole = choice->value | (field->kind == OD_FIELD_SET ? last.whole : 0);
        if (field->kind == OD_FIELD_WHOLE || field->kind == OD_FIELD_FLAG || field->choices)
            type(1, 1, field->key, od_keep(arena, od_field_write(field, last, '.')));
    }
    g_autoptr(OdRoster) before = od_roster_ref(at(1));
    restart();
    ck_assert_str_eq(failures->str, "");
    ck_assert_str_eq(at(1)->title, odd_names[_i]);
    assert_same_models(at(1), before);

    g_autoptr(GBytes) csv = od_roster_csv(before, form()->fields);
    g_autoptr(GError) error = NULL;
    g_autoptr(OdRoster) again = od_import_roster(form(), csv, "again", NULL, &error);
    ck_assert_msg(again, "%s", error->message);
    assert_same_models(again, before);
    ck_assert_ptr_null(
        g_strstr_len(g_bytes_get_data(csv, NULL), (gssize)g_bytes_get_size(csv), "\n="));
}
END_TEST

START_TEST(format_1_is_carried_over_once) {
    const char *old = read_file(data_path("state-1/rosters.ini"));
    write_file(path_of("rosters.ini"), old);
    for (int start = 0; start < 2; start++) {
        restart();
        ck_assert_str_eq(failures->str, "");
        ck_assert_uint_eq(contents()->rosters->len, 2);
        ck_assert(contents()->chosen[OD_V] == 1 && contents()->chosen[OD_H] == 1);
        ck_assert_str_eq(at(1)->title, "roster");
        ck_assert_int_eq(at(1)->models, 6);
        assert_text(value(at(1), 4, "name"), "Elf lord");
        assert_text(value(at(1), 4, "defence"), "7");
        assert_text(value(at(1), 4, "fate"), "3");
        assert_text(value(at(1), 4, "elven"), "yes");
    }
    ck_assert_str_eq(read_file(path_of("rosters.ini.old")), old);
}
END_TEST

START_TEST(format_1_keeps_what_a_newer_column_would_refuse) {
    write_file(path_of("rosters.ini"),
               "[Matchups]\nby-fight=true\n[Roster 1]\ntitle=old\n"
               "table=Name,Fight,Points,Weapon,Luck\\nOrc,4,about six,rusty axe,7\\n\n");
    restart();
    ck_assert_str_eq(failures->str, "");
    ck_assert_str_eq(contents()->by->id, "fight");
    assert_text(value(at(1), 0, "fight"), "4");
}
END_TEST

static const char *const damage[][2] = {
    {"Troll;6", "Troll;66"}, {"model-2=", "model-2"},    {"format=3", "format=4"},
    {"model-2=", "other="},  {"rosters=1", "rosters=2"}, {"Troll", "Tr\xffll"},
};

START_TEST(a_damaged_file_is_kept_and_the_rest_is_rescued) {
    add("army");
    g_autoptr(GString) text = g_string_new(read_file(path_of("rosters-2.ini")));
    ck_assert_uint_eq(g_string_replace(text, damage[_i][0], damage[_i][1], 1), 1);
    write_file(path_of("rosters-2.ini"), text->str);
    restart();
    assert_contains(failures->str, "rosters-2.ini.unreadable");
    ck_assert_str_eq(read_file(path_of("rosters-2.ini.unreadable")), text->str);
    restart();
    ck_assert_str_eq(failures->str, "");
    assert_text(value(at(1), 0, "defence"), "5");
}
END_TEST

START_TEST(importing_again_keeps_the_first_roster_and_the_opponent) {
    add("army");
    add("enemy");
    od_roster_store_replace(store, 1, at(1));
    ck_assert(contents()->chosen[OD_V] == 1 && contents()->chosen[OD_H] == 2);
    ck_assert_uint_eq(add("army"), 3);
    ck_assert_str_eq(at(1)->title, "army");
    ck_assert_str_eq(at(3)->title, "army (2)");
    ck_assert(contents()->chosen[OD_V] == 3 && contents()->chosen[OD_H] == 2);
}
END_TEST

START_TEST(choices_and_another_process_s_roster_are_kept) {
    g_autoptr(OdRosterStore) other = od_roster_store_new();
    const OdSheet *by = od_roster_store_contents(other)->by;
    add("theirs");
    od_roster_store_choose(other, (const guint[]){0, 0}, by, "v_wins", true);
    restart();
    ck_assert_str_eq(at(1)->title, "theirs");
    ck_assert_str_eq(contents()->result, "v_wins");
    ck_assert(contents()->without_might);
}
END_TEST

/* Both processes start from one roster, and `store` is the second to change it. */
static void change_elsewhere(int model, const char *key, const char *text) {
    OdRosterStore *own = g_steal_pointer(&store);
    restart();
    if (key)
        type(1, model, key, text);
    else
        od_roster_store_remove(store, 1);
    g_object_unref(store);
    store = own;
}

START_TEST(two_processes_change_one_roster) {
    add("army");
    change_elsewhere(0, "name", "Uruk");
    type(1, 0, "elven", "yes");
    od_roster_store_travel(store, OD_UNDO);
    od_roster_store_travel(store, OD_REDO);
    restart();
    ck_assert_uint_eq(contents()->rosters->len, 2);
    assert_text(value(at(1), 0, "name"), "Uruk");
    assert_text(value(at(1), 0, "elven"), "yes");
}
END_TEST

START_TEST(changes_that_clash_are_both_kept) {
    add("army");
    change_elsewhere(0, "name", "Uruk");
    type(1, 0, "name", "Goblin");
    restart();
    assert_text(value(at(1), 0, "name"), "Goblin");
    ck_assert_str_eq(at(2)->title, "army (2)");
    assert_text(value(at(2), 0, "name"), "Uruk");
}
END_TEST

START_TEST(a_roster_removed_elsewhere_stays_only_if_it_is_changed_here) {
    add("army");
    add("enemy");
    change_elsewhere(0, NULL, NULL);
    type(2, 0, "name", "Goblin");
    ck_assert_uint_eq(contents()->rosters->len, 2);
    ck_assert_uint_eq(contents()->chosen[OD_H], 1);
    change_elsewhere(0, NULL, NULL);
    type(1, 0, "name", "Warg");
    restart();
    assert_text(value(at(1), 0, "name"), "Warg");
}
END_TEST

START_TEST(a_write_that_failed_is_tried_again_by_itself) {
    add("army");
    struct rlimit limit, none;
    getrlimit(RLIMIT_FSIZE, &limit);
    none = (struct rlimit){.rlim_max = limit.rlim_max};
    g_autoptr(OdRoster) renamed = od_roster_retitled(at(1), "host");
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &none);
    od_roster_store_replace(store, 1, renamed);
    setrlimit(RLIMIT_FSIZE, &limit);

    ck_assert_ptr_nonnull(od_roster_store_failure(store));
    while (od_roster_store_failure(store))
        g_main_context_iteration(NULL, TRUE);
    restart();
    ck_assert_str_eq(at(1)->title, "host");
}
END_TEST

START_TEST(a_saved_model_replaces_nothing) {
    const int models = at(0)->models;
    ck_assert_uint_eq(od_roster_store_put_profile(store, 0, &at(0)->model[0]), 1);
    ck_assert(at(0)->models == models && at(1)->models == models + 1);
    assert_text(value(at(1), models, "name"),
                od_printf(arena, "%s (2)", od_profile_name(&at(0)->model[0])));
    ck_assert_uint_eq(od_roster_store_put_profile(store, OD_NEW_ROSTER, &at(0)->model[0]), 2);
    ck_assert_int_eq(at(2)->models, 1);
    od_roster_store_travel(store, OD_UNDO);
    restart();
    ck_assert_uint_eq(contents()->rosters->len, 2);
}
END_TEST

START_TEST(a_full_roster_says_so) {
    g_autoptr(OdRoster) full = od_roster_new("full");
    full->model = od_arena_array(full->arena, OdProfile, OD_MAX_ROSTER_MODELS);
    while (full->models < OD_MAX_ROSTER_MODELS)
        full->model[full->models++] = at(0)->model[0];
    ck_assert_uint_eq(
        od_roster_store_put_profile(store, od_roster_store_add(store, full), full->model), 0);
    assert_contains(failures->str, "at most 2000 models");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    add_rows(tests, every_value_survives_a_restart_and_an_export, odd_names);
    tcase_add_test(tests, format_1_is_carried_over_once);
    tcase_add_test(tests, format_1_keeps_what_a_newer_column_would_refuse);
    add_rows(tests, a_damaged_file_is_kept_and_the_rest_is_rescued, damage);
    tcase_add_test(tests, importing_again_keeps_the_first_roster_and_the_opponent);
    tcase_add_test(tests, choices_and_another_process_s_roster_are_kept);
    tcase_add_test(tests, two_processes_change_one_roster);
    tcase_add_test(tests, changes_that_clash_are_both_kept);
    tcase_add_test(tests, a_roster_removed_elsewhere_stays_only_if_it_is_changed_here);
    tcase_add_test(tests, a_write_that_failed_is_tried_again_by_itself);
    tcase_add_test(tests, a_saved_model_replaces_nothing);
    tcase_add_test(tests, a_full_roster_says_so);
}
