/* Options, help, notes and exit statuses. */
#include "config.h"
#include "support/command.h"

static const Refusal refusals[] = {
    {"", {"--help"}},
    {"dual", {"dual", "duel"}},
    {"duel --colour", {"--colour"}},
    {"duel --format", {"--format"}},
    {"duel --table grid --table ties", {"--table", "twice"}},
    {"duel --save a -o a", {"same file"}},
    {"duel --format doc", {"“doc”", "csv, json"}},
    {"duel --table grids", {"“grids”", "lookup"}},
    {"duel --chart pie", {"“pie”", "scores"}},
    {"duel --table grid --chart scores", {"not both"}},
    {"duel --decimal-comma --format json", {"--decimal-comma", "csv"}},
};

START_TEST(bad_usage_is_explained) {
    assert_refused(&refusals[_i]);
}
END_TEST

START_TEST(version_names_the_program) {
    ck_assert_str_eq(cli_output("--version"), "oddsheet-cli " OD_VERSION "\n");
}
END_TEST

START_TEST(help_lists_every_sheet_and_its_keys) {
    const char *general = cli_output("--help");
    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++) {
        const char *help = cli_output(od_printf(arena, "%s --help", (*sheet)->id));
        assert_contains(general, (*sheet)->id);
        assert_contains(help, (*sheet)->headline);
        for (const OdGroup *group = (*sheet)->inputs.groups; group->fields; group++)
            for (const OdField *field = group->fields; field->key; field++)
                assert_contains(help, field->key);
    }
}
END_TEST

static const struct {
    const char *options, *file, *start;
} outputs[] = {
    {"", "out.csv", "v_score,1,"}, {"", "OUT.CSV", "v_score,1,"}, {"", "out.json", "{"},
    {"", "out.svg", "<?xml"},      {"", "out.pdf", "%PDF-"},      {"--format json", "out.csv", "{"},
};

START_TEST(the_extension_chooses_the_format) {
    ck_assert_str_eq(cli_output(od_printf(arena, "duel --table grid %s -o %s", outputs[_i].options,
                                          outputs[_i].file)),
                     "");
    ck_assert(g_str_has_prefix(read_file(outputs[_i].file), outputs[_i].start));
}
END_TEST

START_TEST(nothing_is_passed_over_in_silence) {
    ck_assert_str_eq(run_cli("duel v.dice=2 v.2.dice=2").err, "");
    assert_contains(run_cli("duel v.dice=2 v.1.dice=3").err, "twice");
    assert_contains(run_cli("duel v.3.dice=2").err, "v.2");
    ck_assert_str_eq(json_text(cli_json("duel v.dice=2 v.1.dice=3"), "inputs/v.1.dice"), "3");
}
END_TEST

START_TEST(names_survive_the_c_locale) {
    g_setenv("LC_ALL", "C", TRUE);
    ck_assert_str_eq(json_text(cli_json("duel v.name=Éowyn"), "inputs/v.1.name"), "Éowyn");
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, bad_usage_is_explained, refusals);
    tcase_add_test(tests, version_names_the_program);
    tcase_add_test(tests, help_lists_every_sheet_and_its_keys);
    add_rows(tests, the_extension_chooses_the_format, outputs);
    tcase_add_test(tests, nothing_is_passed_over_in_silence);
    tcase_add_test(tests, names_survive_the_c_locale);
}
