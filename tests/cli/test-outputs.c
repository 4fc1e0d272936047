/* No output destroys an input, another output or a document. */
#include "support/command.h"

#include <glib/gstdio.h>
#include <unistd.h>

static const char *const inputs[][2] = {{"w.json", "format-1/duel.oddsheet"},
                                        {"many", "format-2/weapons.oddsheet"},
                                        {"a.csv", "roster.csv"},
                                        {"items.csv", "items.csv"}};

static const Refusal refusals[] = {
    {"open w.json -o w.json", {"--output", "w.json", "input"}},
    {"open w.json -o folder/../w.json", {"input"}},
    {"open w.json -o soft", {"input"}},
    {"open soft -o hard", {"input"}},
    {"compare many -o ./many", {"input"}},
    {"matchups a.csv -o a.csv", {"input"}},
    {"matchups absent.csv a.csv -o ./a.csv", {"input"}},
    {"dps --items items.csv -o items.csv", {"input"}},
    {"dps --items items.csv --save items.csv", {"--save", "input"}},
    {"dps --items items.csv --add-to items.csv --name A", {"--add-to", "input"}},
    {"duel --save new -o ./new", {"same file"}},
    {"duel --save new -o dangling", {"same file"}},
    {"duel --save w.json -o hard", {"same file"}},
    {"duel --save new --add-to folder/../new --name A", {"same file"}},
    {"duel --add-to many --name A -o many", {"same file"}},
    {"duel --save many", {"many", "--add-to"}},
    {"open w.json --save many", {"many", "--add-to"}},
    {"duel --add-to a.csv --name A", {"a.csv", "not an Oddsheet"}},
    {"duel --save a.csv", {"a.csv", "cannot read", "remove"}},
    {"cover --save w.json", {"w.json", "a setup of duel", "--add-to"}},
    {"open many --setup 'A volley of 2 at 9+' --save soft", {"a setup of duel"}},
    {"duel -o many", {"many is a document"}},
    {"duel -o soft --format csv", {"soft is a document"}},
    {"lesson 1 -o many", {"many is a document"}},
    {"roster a.csv -o w.json", {"w.json is a document"}},
    {"duel -o new.ods", {".ods", ".xlsx"}},
    {"duel -o new.DOCX", {".docx"}},
    {"duel -o new.oddsheet", {"--save"}},
    {"duel -o new.oddsheet --format json", {"--save"}},
};

START_TEST(a_harmful_output_is_refused) {
    for (size_t i = 0; i < G_N_ELEMENTS(inputs); i++)
        write_file(inputs[i][0], read_file(data_path(inputs[i][1])));
    ck_assert(g_mkdir("folder", 0700) == 0 && symlink("w.json", "soft") == 0 &&
              link("w.json", "hard") == 0 && symlink("new", "dangling") == 0);

    assert_refused(&refusals[_i]);
    for (size_t i = 0; i < G_N_ELEMENTS(inputs); i++)
        ck_assert_str_eq(read_file(inputs[i][0]), read_file(data_path(inputs[i][1])));
    ck_assert(!g_file_test("new", G_FILE_TEST_EXISTS));
}
END_TEST

#define FORMAT_2 "{\"format\": \"oddsheet\", \"version\": 2, "
#define DUEL "{\"sheet\": \"duel\", \"inputs\": {}"

static const struct {
    const char *text, *loss;
} precious[] = {
    {FORMAT_2 "\"setups\": [", "cannot read"},
    {"{\"format\": \"oddsheet\", \"version\": 10}", "cannot read"},
    {"Dear diary", "cannot read"},
    {FORMAT_2 "\"setups\": [" DUEL ", \"remark\": \"Mine\"}]}", "cannot read"},
    {FORMAT_2 "\"setups\": [{\"sheet\": \"dps\", \"inputs\": {}}]}", "a setup of dps"},
    {FORMAT_2 "\"setups\": [" DUEL "}, " DUEL "}]}", "several setups"},
    {FORMAT_2 "\"setups\": [" DUEL ", \"name\": \"Axe\"}]}", "a name"},
    {FORMAT_2 "\"setups\": [" DUEL ", \"note\": \"Mine\"}]}", "a note"},
    {FORMAT_2 "\"setups\": [" DUEL ", \"what_if\": {\"result\": \"h_wins\"}}]}", "a What If"},
    {FORMAT_2 "\"setups\": [" DUEL ", \"step\": {\"question\": \"Who?\"}}]}", "a lesson step"},
    {FORMAT_2 "\"title\": \"Week 3\", \"setups\": [" DUEL "}]}", "a lesson"},
};

START_TEST(save_spares_all_but_a_plain_setup_of_its_sheet) {
    write_file("w", precious[_i].text);
    assert_refused(&(Refusal){"duel --save w", {precious[_i].loss, "would be lost", "remove"}});
    ck_assert_str_eq(read_file("w"), precious[_i].text);
}
END_TEST

static const char *const replaceable[] = {
    "",
    FORMAT_2 "\"setups\": []}",
    "{\"format\": \"oddsheet\", \"version\": 1, \"sheet\": \"duel\", \"inputs\": {}}",
};

START_TEST(a_script_saves_over_its_own_file) {
    write_file("w", replaceable[_i]);
    cli_output("duel v.name=Guard v.dice=2 --save w");
    cli_output("duel v.dice=3 --save w");
    ck_assert_str_eq(json_text(cli_json("open w"), "inputs/v.1.dice"), "3");
}
END_TEST

START_TEST(an_export_replaces_an_earlier_one) {
    cli_output("duel 'v.name=\"format\": \"oddsheet\"' -o odds.json");
    cli_output("cover -o odds.json");
    ck_assert_str_eq(read_file("odds.json"), cli_output("cover --format json"));
}
END_TEST

START_TEST(an_unknown_extension_gives_text_and_a_named_format_counts) {
    cli_output("duel -o odds.log");
    ck_assert_str_eq(read_file("odds.log"), cli_output("duel"));
    cli_output("duel --format csv -o odds.xls");
    ck_assert_str_eq(read_file("odds.xls"), cli_output("duel --format csv"));
}
END_TEST

static const char *const unwritable[] = {"-o missing/odds.csv --save new", "--save missing/w",
                                         "--add-to missing/w --name A --save new", "-o ''"};

/* Only the work can tell that there is no such table, which would be status 2. */
START_TEST(an_unwritable_output_is_found_before_the_work) {
    const Run run = run_cli(od_printf(arena, "duel --table absent %s", unwritable[_i]));
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "cannot write");
    ck_assert(!g_file_test("new", G_FILE_TEST_EXISTS));
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, a_harmful_output_is_refused, refusals);
    add_rows(tests, save_spares_all_but_a_plain_setup_of_its_sheet, precious);
    add_rows(tests, a_script_saves_over_its_own_file, replaceable);
    tcase_add_test(tests, an_export_replaces_an_earlier_one);
    tcase_add_test(tests, an_unknown_extension_gives_text_and_a_named_format_counts);
    add_rows(tests, an_unwritable_output_is_found_before_the_work, unwritable);
}
