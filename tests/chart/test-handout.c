/* The PDF handout, as Poppler reads it. */
#include "support/command.h"

/* The arguments, and words from the top and from the foot of the page. */
static const struct {
    const char *arguments, *first, *last;
} handouts[] = {
    {"duel v.dice=2 v.fight=4 h.dice=2", "61.0", "What helps H most"},
    {"duel v.dice=100 v.strike=d6 --roll 1000 --seed 1", "v.1.dice=100", "The run so far"},
    {"fight v.attacks=3 v.wounds=3 v.might=2", "V survives", "To Wound"},
    {"cover weapon.1.rack=20 weapon.1.damage=1", "32.4", "at least this damage"},
    {"dps damage=238 speed=1 crit=20 item.1.ap=42", "285.60", "not modelled"},
    {"matchups roster.csv", "Matchups", "Might spent"},
};

static const char *output_of(const char *command) {
    char *out = NULL;
    int status;
    ck_assert_msg(g_spawn_command_line_sync(command, &out, NULL, &status, NULL) && status == 0,
                  "%s failed; it is in poppler-utils", command);
    return od_keep(arena, out);
}

START_TEST(a_whole_sheet_is_one_page) {
    write_file("roster.csv", read_file(data_path("../../data/example-roster.csv")));
    cli_output(od_printf(arena, "%s -o handout.pdf", handouts[_i].arguments));

    const char *info = output_of("pdfinfo handout.pdf");
    ck_assert_msg(g_regex_match_simple("^Pages: +1$", info, G_REGEX_MULTILINE, 0), "%s", info);
    assert_contains(info, "(A4)");
    /* Poppler leaves out text that is off the page. */
    const char *text = output_of("pdftotext handout.pdf -");
    assert_contains(text, handouts[_i].first);
    assert_contains(text, handouts[_i].last);
}

void add_tests(TCase *tests) {
    add_rows(tests, a_whole_sheet_is_one_page, handouts);
}
