/* What all sheets say: with any name, near any bound, and about every figure. */
#include "report/cell-text.h"
#include "support/command.h"

#define HEBREW "אורק"
#define ISOLATED "\xe2\x80\x8e\xe2\x81\xa8" HEBREW "\xe2\x81\xa9"

/* Patterns: the mark that starts an isolate, and the name among other words without that mark. */
#define FSI "\\x{2068}"
#define BARE_NAME ".*[^" FSI "\n]" HEBREW ".*|^" HEBREW ".+"

static void add_line(GString *text, const char *line) {
    if (line)
        g_string_append_printf(text, "%s\n", line);
}

/* Every label, note, title and text cell of the sheet and of a few runs of rolls, one a line. */
static const char *all_words(const char *words) {
    const OdSetup *setup = setup_of(words);
    g_autoptr(OdReport) report = od_report_new(setup->sheet->id, "");
    g_autoptr(OdRoller) roller = setup->sheet->rolling.roll ? od_roller_new(setup) : NULL;
    GString *text = g_string_new(NULL);

    setup->sheet->build(setup, report, NULL);
    for (guint32 seed = 1; roller && seed <= 20; seed++)
        od_roller_add_run(roller, (OdRolls){.count = 40, .seed = seed}, report, NULL);
    for (guint i = 0; i < report->results->len; i++)
        add_line(text, od_report_result_at(report, i)->label);
    for (guint i = 0; i < report->blocks->len; i++) {
        const OdBlock *block = od_report_block(report, i);
        add_line(text, block->note);
        if (!block->table)
            continue;
        add_line(text, block->table->title);
        add_line(text, block->table->caption);
        for (int at = 0; at < od_table_size(block->table); at++) {
            const OdCell *cell = od_table_at(block->table, at);
            add_line(text, cell->label);
            if (!od_cell_is_number(cell))
                add_line(text, od_keep(arena, od_cell_show(cell, OD_NOTATION_PERCENT)));
        }
    }
    return od_keep(arena, g_string_free(text, FALSE));
}

static void assert_never(const char *text, const char *pattern) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (g_regex_match(regex, text, 0, &match))
        ck_abort_msg("“%s”", od_keep(arena, g_match_info_fetch(match, 0)));
}

static const char *const contests[] = {
    "duel",
    "duel v.fight=4 v.might=1",
    "duel h.elven=yes",
    "duel v.strike=d6 h.fight=5",
    "fight v.might=2 v.strike=d6 h.fight=4 h.might=1 h.strike=d3 h.fate=1",
    "fight v.defence=9 h.strength=1",
    "fight v.wound_bonus=-1 v.might=1 h.defence=6 h.wounds=2",
};

START_TEST(no_verb_has_to_agree_with_a_name) {
    const char *text = all_words(od_printf(arena, "%s v.name=Orcs h.name=Orcs", contests[_i]));
    assert_contains(text, "Orcs to ");
    assert_never(text, "Orcs( then| can .* and)? ([a-z]+s|is|win|have|are)\\b.*");
}
END_TEST

START_TEST(a_right_to_left_name_is_isolated_among_words) {
    const char *words = od_printf(arena, "%s v.name=" HEBREW " h.name=" HEBREW, contests[_i]);
    assert_contains(all_words(words), ISOLATED " to ");
    assert_never(all_words(words), BARE_NAME);
    assert_never(cli_output(od_printf(arena, "%s --format json", words)), FSI);
    assert_never(all_words(od_printf(arena, "%s v.name=Éowyn", contests[_i])), FSI);
}
END_TEST

START_TEST(data_keeps_a_right_to_left_name_as_typed) {
    const char *duel = "duel v.name=" HEBREW " v.2.name=" HEBREW;
    const OdSetup *setup = setup_of(duel);
    ck_assert_str_eq(setup->sheet->words.name(arena, setup), HEBREW " and " HEBREW " v H");
    assert_never(cli_output(od_printf(arena, "%s --roll 5 --format json", duel)), FSI);
    assert_never(cli_output(od_printf(arena, "%s --table v_helps --format csv", duel)), FSI);

    const char *dps = "dps item.1.name=" HEBREW " item.1.ap=9 item.2.crit=1";
    assert_never(all_words(dps), BARE_NAME);
    assert_never(cli_output(od_printf(arena, "%s --format json", dps)), FSI);
}
END_TEST

static const struct {
    const char *words, *label;
} sides[] = {
    {"duel", "V wins"},
    {"duel v.2.name=Spearman", "V wins"},
    {"duel v.name=Orcs", "Orcs to win"},
    {"duel v.name=Warrior v.2.name=Spearman", "Warrior and Spearman to win"},
    {"duel v.name=Warrior v.2.dice=1", "Warrior and 1 other to win"},
    {"duel v.name=Captain v.2.name=Axeman v.3.dice=1", "Captain and 2 others to win"},
    {"fight", "V survives"},
    {"fight v.name=Orcs", "Orcs to survive"},
};

START_TEST(a_side_is_named_after_its_models) {
    ck_assert_str_eq(report_of(setup_of(sides[_i].words))->headline.figure[0].label,
                     sides[_i].label);
}
END_TEST

static const struct {
    const char *chance, *words;
} bounds[] = {
    {"1/2", "50.0 %"},
    {"0", "0.0 %"},
    {"1/5000", "0.02 %"},
    {"-1/5000", "−0.02 %"},
    {"9997/10000", "99.97 %"},
    {"-1/1000000000000", "nearly 0 %"},
    {"999999999999/1000000000000", "nearly 100 %"},
};

START_TEST(a_sentence_gives_digits_for_a_bound) {
    ck_assert_str_eq(od_cell_words(arena, od_cell_chance(arena, fraction(bounds[_i].chance))),
                     bounds[_i].words);
}
END_TEST

static const char *const lopsided[] = {
    "duel v.dice=100 v.fight=4 v.might=1",
    "fight v.attacks=3 v.fight=6 v.strength=5 v.defence=8 v.wounds=10 v.might=1 v.strike=d6",
    "dps miss=0.001",
};

START_TEST(no_sentence_holds_a_bound) {
    assert_never(all_words(lopsided[_i]), ".*([<>]|exactly nearly|between nearly).*");
}
END_TEST

START_TEST(no_example_mixes_editions) {
    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++) {
        for (const OdExample *example = (*sheet)->examples; example->title; example++) {
            const char *edits = example->edits;
            const bool of_2018 = strstr(edits, "strike=d6") || strstr(edits, "penalty=-1");
            const bool of_2024 = strstr(edits, "strike=d3") || strstr(edits, "penalty=keep6");
            ck_assert_msg(!(of_2018 && of_2024), "%s", example->title);
        }
        ck_assert_ptr_null(strstr((*sheet)->examples[0].edits, "banner"));
    }
}
END_TEST

static bool has_working(const OdCell *cell) {
    return cell->formula || cell->precedents;
}

static void list_bare_figures(const OdReport *report, GString *bare) {
    for (guint i = 0; i < report->results->len; i++)
        if (!has_working(od_report_result_at(report, i)->cell))
            g_string_append_printf(bare, " %s", od_report_result_at(report, i)->key);
    for (guint i = 0; i < report->blocks->len; i++) {
        const OdTable *table = od_report_block(report, i)->table;
        for (int at = 0; table && at < od_table_size(table); at++) {
            const OdCell *cell = od_table_at(table, at);
            if (!od_cell_is_number(cell) || cell->heading || cell->label || has_working(cell))
                continue;
            const char *name =
                od_printf(arena, " %s/%s", table->id,
                          od_table_column(table, (int)at % od_table_width(table))->id);
            if (!strstr(bare->str, name))
                g_string_append(bare, name);
        }
    }
}

START_TEST(every_figure_has_a_formula_or_words) {
    g_autoptr(GString) bare = g_string_new(NULL);
    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++) {
        for (const OdExample *example = (*sheet)->examples; example->title; example++) {
            g_autoptr(OdSetup) setup = od_setup_new_example(*sheet, example);
            list_bare_figures(report_of(setup), bare);
        }
    }
    ck_assert_msg(bare->len == 0, "%.3000s", bare->str);
}
END_TEST

/* Each wins half the duels and then wounds on a 5+. */
START_TEST(a_point_of_a_fight_says_what_it_is) {
    const OdTable *rounds = table_of(report_of(setup_of("fight")), "rounds");
    assert_text(od_cell_working(cell_of(rounds, 0, "v"), NULL),
                "V, Turn: 1 = the chance to have slain every foe by the end of this turn = "
                "1/6 = 16.67 %");
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, no_verb_has_to_agree_with_a_name, contests);
    add_rows(tests, a_right_to_left_name_is_isolated_among_words, contests);
    tcase_add_test(tests, data_keeps_a_right_to_left_name_as_typed);
    add_rows(tests, a_side_is_named_after_its_models, sides);
    add_rows(tests, a_sentence_gives_digits_for_a_bound, bounds);
    add_rows(tests, no_sentence_holds_a_bound, lopsided);
    tcase_add_test(tests, no_example_mixes_editions);
    tcase_add_test(tests, every_figure_has_a_formula_or_words);
    tcase_add_test(tests, a_point_of_a_fight_says_what_it_is);
}
