/* --setup, --add-to, --save and compare on documents of many setups. */
#include "files/document-file.h"
#include "support/command.h"

#include <sys/wait.h>
#include <unistd.h>

/* Writes the recorded document as `w`. Its third setup, Axe, is showing. */
static const char *copy_record(void) {
    write_file("w", read_file(data_path("format-3/weapons.oddsheet")));
    return read_file("w");
}

static const char *replaced(const char *text, const char *before, const char *after) {
    GString *result = g_string_new(text);
    ck_assert_uint_eq(g_string_replace(result, before, after, 0), 1);
    return od_keep(arena, g_string_free(result, FALSE));
}

START_TEST(open_takes_the_named_setup_or_the_showing_one) {
    copy_record();
    ck_assert_str_eq(json_text(cli_json("open w"), "inputs/v.1.penalty"), "-1");
    ck_assert_str_eq(json_text(cli_json("open w --setup 'Sword & \"board\"'"), "inputs/v.1.name"),
                     "Éowyn");
    ck_assert_str_eq(json_text(cli_json("open w --setup 'A volley of 2 at 9+'"), "sheet"), "cover");
    ck_assert_str_eq(cli_output("open w --setup 'A volley of 2 at 9+' --help"),
                     cli_output("cover --help"));
}
END_TEST

static const char *const one_edit[][2] = {
    {"open w v.penalty=keep6 --save ./w", "w"},
    {"open w v.penalty=keep6 --save copy", "copy"},
    {"duel v.penalty=keep6 v.2.dice=1 h.banner=yes --add-to w --name ' Axe '", "w"},
};

START_TEST(saving_changes_one_setup_and_nothing_else) {
    const char *before = copy_record();
    cli_output(one_edit[_i][0]);
    ck_assert_str_eq(read_file(one_edit[_i][1]), replaced(before, "\"-1\"", "\"keep6\""));
}
END_TEST

START_TEST(a_setup_added_from_another_document_brings_its_note) {
    copy_record();
    cli_output("open w --setup 'Sword & \"board\"' v.dice=3 --add-to new --name Copy");
    g_autoptr(OdDocument) document = od_document_load("new", od_sheets, NULL, NULL);
    ck_assert_int_eq(od_document_count(document), 1);
    ck_assert_str_eq(od_document_entry(document, 0)->name, "Copy");
    ck_assert_str_eq(od_document_entry(document, 0)->note, "First line\nSecond \\ line");
    ck_assert_str_eq(json_text(cli_json("open new"), "inputs/v.1.dice"), "3");
}
END_TEST

START_TEST(a_setup_of_another_sheet_does_not_inherit_the_what_if) {
    copy_record();
    cli_output("dps --add-to w --name Axe");
    g_autoptr(OdDocument) document = od_document_load("w", od_sheets, NULL, NULL);
    const OdEntry *axe = od_document_entry(document, 2);
    ck_assert_str_eq(axe->setup->sheet->id, "dps");
    ck_assert(!axe->what_if.key[0] && !axe->is_baseline);
}
END_TEST

START_TEST(programs_that_add_at_once_lose_nothing) {
    enum { PROGRAMS = 8 };
    for (int i = 0; i < PROGRAMS; i++)
        if (fork() == 0)
            _exit(run_cli(od_printf(arena, "duel --add-to new --name %d", i)).status);
    for (int status; wait(&status) > 0;)
        ck_assert_int_eq(status, 0);

    g_autoptr(OdDocument) document = od_document_load("new", od_sheets, NULL, NULL);
    ck_assert_int_eq(od_document_count(document), PROGRAMS);
}
END_TEST

/* With the higher Fight, one die wins 21 of 36 rolls; two dice lose 55 of 216. */
START_TEST(compare_gives_a_row_for_each_setup_of_the_sheet) {
    cli_output("duel v.fight=4 --add-to new --name One");
    cli_output("cover --add-to new --name Hill");
    cli_output("duel v.fight=4 v.dice=2 --add-to new --name Two");

    const GPtrArray *rows = read_csv(cli_output("compare new --format csv"), ',');
    ck_assert_uint_eq(rows->len, 3);
    ck_assert_str_eq(csv_field(rows, 1, 0), "One");
    ck_assert_str_eq(csv_field(rows, 2, 0), "Two");
    const char *json = cli_output("compare new --table compare --format json");
    assert_contains(json, "\"7/12\"");
    assert_contains(json, "\"161/216\"");
    ck_assert_str_eq(json_text(cli_json("compare new --sheet cover"), "tables/compare/rows/0/0"),
                     "Hill");
}
END_TEST

static const char *const titles[][2] = {{"open w", "Axe"},
                                        {"open w --title Mine", "Mine"},
                                        {"open w --setup 'A volley of 2 at 9+'", "Cover"},
                                        {"compare w", "Duel: setups compared"}};

START_TEST(an_export_has_the_title_that_the_window_gives_it) {
    copy_record();
    assert_contains(cli_output(od_printf(arena, "%s --format html", titles[_i][0])),
                    od_printf(arena, "<title>%s", titles[_i][1]));
}
END_TEST

static const char *const pictures_and_books[][2] = {
    {"xlsx", "PK"}, {"svg", "<?xml"}, {"png", "\x89PNG"}, {"pdf", "%PDF-"}};

START_TEST(compare_exports_like_any_sheet) {
    copy_record();
    cli_output(od_printf(arena, "compare w --format %s -o out", pictures_and_books[_i][0]));
    ck_assert(g_str_has_prefix(read_file("out"), pictures_and_books[_i][1]));
}
END_TEST

static const Refusal refusals[] = {
    {"open w --setup Spear", {"“Spear”", "\n  Axe\n", "\n  A volley of 2 at 9+\n"}},
    {"duel --setup Axe", {"--setup goes with open"}},
    {"duel --sheet fight", {"--sheet goes with"}},
    {"duel --name Axe", {"--name goes with --add-to"}},
    {"duel --add-to w", {"--add-to goes with --name"}},
    {"duel --add-to w --name ' '", {"--name", "empty"}},
    {"duel v.dice=0 --add-to w --name Axe", {"v.dice"}},
    {"compare", {"one document"}},
    {"compare w v.dice=2", {"one document"}},
    {"compare w --sheet chess", {"chess"}},
    {"compare one --sheet dps", {"no setup of dps", "duel"}},
    {"compare w --roll 5", {"--roll does not go with compare"}},
    {"matchups w --add-to new --name A", {"--add-to does not go with matchups"}},
};

START_TEST(bad_usage_is_explained_and_changes_nothing) {
    const char *before = copy_record();
    cli_output("duel --save one");
    assert_refused(&refusals[_i]);
    ck_assert_str_eq(read_file("w"), before);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, open_takes_the_named_setup_or_the_showing_one);
    add_rows(tests, saving_changes_one_setup_and_nothing_else, one_edit);
    tcase_add_test(tests, a_setup_added_from_another_document_brings_its_note);
    tcase_add_test(tests, a_setup_of_another_sheet_does_not_inherit_the_what_if);
    tcase_add_test(tests, programs_that_add_at_once_lose_nothing);
    tcase_add_test(tests, compare_gives_a_row_for_each_setup_of_the_sheet);
    add_rows(tests, an_export_has_the_title_that_the_window_gives_it, titles);
    add_rows(tests, compare_exports_like_any_sheet, pictures_and_books);
    add_rows(tests, bad_usage_is_explained_and_changes_nothing, refusals);
}
