/* Duel, Combat and Fight as three questions about one setup. */
#include "support/command.h"

#include <stdlib.h>

static const char *const same_setups[][2] = {
    {"duel v.dice=3", "combat v.attacks=3"},
    {"duel v.strike=d3", "combat v.heroic=strike"},
    {"duel v.strike=d6", "combat v.heroic=strike v.strike_die=d6"},
    {"duel v.strike=d6 edition=2018", "combat v.heroic=strike edition=2018"},
    {"fight v.strike=d3 v.might=1", "combat v.may=strike v.might=1"},
    {"fight h.banner=yes", "duel h.1.banner=yes"},
    {"duel 'v.profile=strength=4 defence=6'", "fight v.strength=4 v.defence=6"},
    /* A weapon that the release showed as a penalty and a bonus counts once. */
    {"duel v.penalty=keep6 v.profile=weapon=two_handed", "combat v.weapon=two_handed"},
    {"fight v.penalty=keep6 v.wound_bonus=1 v.profile=weapon=two_handed",
     "combat v.weapon=two_handed"},
    {"fight v.penalty=keep6 v.wound_bonus=2 v.profile=weapon=two_handed",
     "combat v.penalty=keep6 v.wound_bonus=2"},
};

START_TEST(released_keys_set_the_same_setup) {
    ck_assert(od_setup_same_inputs(setup_of(same_setups[_i][0]), setup_of(same_setups[_i][1])));
}

/* Two dice beat one in 125 rolls of 216 and tie in 36; three beat one in 855 of 1,296 and tie in
 * 216. With -1 but for a 6, one die beats another in 11 rolls of 36 and ties in 6. */
static const char *const duels[][2] = {
    {"v.2.role=support", "143/216"},
    {"v.shielding=yes", "143/216"},
    {"v.shielding=yes v.2.role=support", "143/216"},
    {"v.kind=cavalry v.charging=yes", "143/216"},
    {"v.charge=bonus", "143/216"},
    {"v.kind=cavalry v.charging=yes v.charge=bonus", "143/216"},
    {"v.count=3", "107/144"},
    {"v.weapon=two_handed", "7/18"},
    {"v.weapon=two_handed v.burly=yes", "1/2"},
};

START_TEST(the_duel_is_the_combats_duel) {
    static const char *const questions[] = {"duel", "combat"};
    for (size_t i = 0; i < G_N_ELEMENTS(questions); i++) {
        const OdSetup *setup = setup_of(od_printf(arena, "%s %s", questions[i], duels[_i][0]));
        assert_exact(result_of(report_of(setup), "v_wins"), duels[_i][1]);
    }
}

/* The higher Fight wins 7 duels of 12, and either wounds on a 5 or 6. */
START_TEST(a_saved_setup_answers_every_question) {
    cli_output("duel v.fight=4 --save one");
    assert_contains(cli_output("open one --sheet combat"), "7/36");
    assert_contains(cli_output("open one --sheet fight"), "v_survives");
    assert_contains(cli_output("open one --sheet fight"), "7/12");
    assert_refused(&(Refusal){"open one --sheet cover", {"cover"}});
}

START_TEST(what_one_question_refuses_the_others_answer) {
    cli_output("duel v.dice=40 v.count=2 h.count=2 --save crowd");
    assert_refused(&(Refusal){"open crowd --sheet combat"});
    assert_refused(&(Refusal){"open crowd --sheet fight"});
    ck_assert_str_eq(json_text(cli_json("open crowd"), "inputs/v.1.dice"), "40");
}

static OdRoster *roster_of(const char *text) {
    write_file("roster.csv", text);
    OdRoster *roster = read_roster("roster.csv");
    ck_assert_ptr_nonnull(roster);
    return roster;
}

#define TWO_HEROES                                                                                 \
    "name,fight,strength,defence,attacks,wounds,might,fate,points,weapon,damage\n"                 \
    "First,6,4,7,3,3,6,2,120,two_handed,2\nSecond,5,4,6,2,2,2,1,60,hand,1\n"

START_TEST(picking_a_second_hero_changes_no_other_input) {
    g_autoptr(OdRoster) roster = roster_of(TWO_HEROES);
    OdSetup *setup = setup_of("combat v.2.count=1");
    for (int record = 0; record < 2; record++)
        setup->sheet->profiles.take(setup, &roster->model[record], OD_V, record, NULL);

    ck_assert_int_eq(od_setup_get(setup, od_key(setup->sheet, "v.1.might")).whole, 6);
    ck_assert_int_eq(od_setup_get(setup, od_key(setup->sheet, "v.2.might")).whole, 2);
}

START_TEST(a_picked_model_goes_back_to_a_roster_whole) {
    static const char *const questions[] = {"duel", "combat", "fight"};
    g_autoptr(OdRoster) roster = roster_of(TWO_HEROES);
    const OdProfile *picked = &roster->model[0];
    OdSetup *setup = setup_of(questions[_i]);

    setup->sheet->profiles.take(setup, picked, OD_H, 0, NULL);
    const OdProfile given = setup->sheet->profiles.give(arena, setup, OD_H, 0);
    for (int i = 0; picked->fields[i].key; i++)
        ck_assert_msg(od_value_equal(given.values[i], picked->values[i]), "%s differs",
                      picked->fields[i].key);
}

static void assert_figure(const char *file, const char *name, const char *key, const char *wanted) {
    JsonNode *json = cli_json(od_printf(arena, "open %s --setup '%s'", file, name));
    if (*wanted == '~')
        ck_assert_double_eq_tol(
            json_node_get_double(json_at(json, od_printf(arena, "results/%s/value", key))),
            strtod(wanted + 1, NULL), 1e-9);
    else
        ck_assert_str_eq(json_text(json, od_printf(arena, "results/%s/exact", key)), wanted);
}

START_TEST(a_released_document_gives_its_figures_before_and_after_saving) {
    g_auto(GStrv) lines = g_strsplit(read_file(data_path("format-2/middle-earth.tsv")), "\n", -1);
    write_file("old", read_file(data_path("format-2/middle-earth.oddsheet")));
    cli_output("open old --save new");

    ck_assert_uint_gt(g_strv_length(lines), 10);
    for (char **line = lines + 1; **line; line++) {
        g_auto(GStrv) part = g_strsplit(*line, "\t", 3);
        assert_figure("old", part[0], part[1], part[2]);
        assert_figure("new", part[0], part[1], part[2]);
    }
    assert_contains(read_file("new"), "charge=knockdown");
    assert_contains(read_file("new"), "fight=4 defence=4 points=8 shoot=4");
}

void add_tests(TCase *tests) {
    add_rows(tests, released_keys_set_the_same_setup, same_setups);
    add_rows(tests, the_duel_is_the_combats_duel, duels);
    tcase_add_test(tests, a_saved_setup_answers_every_question);
    tcase_add_test(tests, what_one_question_refuses_the_others_answer);
    tcase_add_test(tests, picking_a_second_hero_changes_no_other_input);
    tcase_add_loop_test(tests, a_picked_model_goes_back_to_a_roster_whole, 0, 3);
    tcase_add_test(tests, a_released_document_gives_its_figures_before_and_after_saving);
}
