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

START_TEST(save_spares_a_document_that_it_cannot_read) {
    write_file("cut", "{\"format\": \"oddsheet\", \"version\": 2, \"setups\": [");
    write_file("newer", "{\"format\": \"oddsheet\", \"version\": 10}");
    assert_refused(&(Refusal){"duel --save cut", {"would be lost"}});
    assert_refused(&(Refusal){"duel --save newer", {"would be lost"}});
}
END_TEST

START_TEST(save_replaces_one_plain_setup) {
    cli_output("duel --save w");
    cli_output("cover --save w");
    ck_assert_str_eq(json_text(cli_json("open w"), "sheet"), "cover");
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
    tcase_add_test(tests, save_spares_a_document_that_it_cannot_read);
    tcase_add_test(tests, save_replaces_one_plain_setup);
    tcase_add_test(tests, an_unknown_extension_gives_text_and_a_named_format_counts);
    add_rows(tests, an_unwritable_output_is_found_before_the_work, unwritable);
}
