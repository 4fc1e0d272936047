/* --cell, through the real program. */
#include "support/command.h"

static const Refusal refusals[] = {
    {"duel --cell x", {"--cell", "NAME=FORMULA"}},
    {"duel --cell x=1 --cell X=2", {"taken", "X"}},
    {"duel --cell v_wins=1", {"taken", "v_wins"}},
    {"duel --cell x=1+nothing", {"x: at character 3", "nothing"}},
    {"duel --cell y=x --cell x=2*", {"x: at the end"}},
    {"duel --cell x=y --cell y=x", {"circle"}},
    {"duel --cell \"x='Axe'!v_wins\"", {"no tab", "Axe"}},
    {"duel --cell x=d6 --sweep x=1..3", {"x", "plain number"}},
    {"duel --cell scores=d6", {"scores", "table"}},
    {"dice a=3d", {"a: at the end of “3d”"}},
    {"dice a=2d6! a.count=3", {"a.count", "parts"}},
    {"dice --sweep a=d6,3d", {"3d"}},
};

START_TEST(a_mistake_is_refused) {
    assert_refused(&refusals[_i]);
}
END_TEST

static const char *exact(const char *arguments, const char *key) {
    return json_text(cli_json(arguments), od_printf(arena, "results/%s/exact", key));
}

START_TEST(cells_are_saved_changed_and_name_the_tabs_of_their_document) {
    cli_output("duel v.fight=4 --add-to my.oddsheet --name Axe");
    ck_assert_str_eq(exact("duel --cell n=2 --cell \"gain=n*('Axe'!v_wins-v_wins)\" "
                           "--add-to my.oddsheet --name Sword",
                           "gain"),
                     "1/6");
    ck_assert_str_eq(exact("open my.oddsheet --setup Sword n=3", "gain"), "1/4");
    ck_assert_str_eq(exact("open my.oddsheet --setup Sword --cell n=2*3", "gain"), "1/2");
    ck_assert_str_eq(exact("open my.oddsheet --setup Axe --cell \"x='Sword'!gain\"", "x"), "1/6");
    ck_assert_str_eq(exact("open my.oddsheet --setup Sword cell.1.name=duels", "gain"), "1/6");
}
END_TEST

START_TEST(a_saved_mistake_is_only_noted) {
    write_file("my.oddsheet", "{\"format\": \"oddsheet\", \"version\": 3, \"setups\": [{\"sheet\": "
                              "\"duel\", \"inputs\": {\"cell.1.name\": \"x\", "
                              "\"cell.1.formula\": \"'Gone'!v_wins\"}}]}");
    const Run run = run_cli("open my.oddsheet --cell y=v_wins/2 --format json");
    ck_assert_int_eq(run.status, 0);
    assert_contains(run.err, "Gone");
    assert_contains(run.out, "\"y\":{\"exact\":\"1/4\"");
}
END_TEST

static const char *const formats[] = {"text", "csv", "csv --as-shown", "json", "markdown", "html"};

START_TEST(every_export_has_the_cells) {
    const char *out = cli_output(
        od_printf(arena, "duel --cell twice=v_wins^2 --cell harm=d6 --format %s", formats[_i]));
    assert_contains(out, "twice");
    assert_contains(out, "wins^2");
    assert_contains(out, "harm");
}
END_TEST

START_TEST(a_workbook_defines_no_name_that_a_spreadsheet_would_refuse) {
    char *out = NULL;
    cli_output("duel --cell die2=3 --cell r=1 --cell V_1_dice=4 --cell twice=v_wins^2 -o my.xlsx");
    ck_assert(
        g_spawn_command_line_sync("python3 -c \"import zipfile; "
                                  "print(zipfile.ZipFile('my.xlsx').read('xl/workbook.xml'))\"",
                                  &out, NULL, NULL, NULL));
    assert_contains(od_keep(arena, out), "name=\"twice\"");
    ck_assert(!g_regex_match_simple("name=\"(die2|r|V_1_dice)\"", out, 0, 0));
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, a_mistake_is_refused, refusals);
    tcase_add_test(tests, cells_are_saved_changed_and_name_the_tabs_of_their_document);
    tcase_add_test(tests, a_saved_mistake_is_only_noted);
    tcase_add_test(tests, a_workbook_defines_no_name_that_a_spreadsheet_would_refuse);
    add_rows(tests, every_export_has_the_cells, formats);
}
