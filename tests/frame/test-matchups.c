/* Matchups against the sheets that they stand for, at full size, and in every export. */
#include "frame/matchups/matchups.h"
#include "frame/matchups/ranking.h"
#include "frame/run/preview.h"
#include "sheets/sheets.h"
#include "support/command.h"

static const OdReport *matchups_of(const char *path, const OdSheet *by, OdJob *job) {
    g_autoptr(OdRoster) roster = read_roster(path);
    ck_assert_ptr_nonnull(roster);
    return od_arena_keep(
        arena, od_matchups_report(&(OdMatchups){.roster = {roster, roster}, .by = by}, job, NULL),
        (GDestroyNotify)od_report_unref);
}

/* A row of the sample as a user would type it, without the table reader. */
static const char *typed(const GPtrArray *rows, int row, const char *side, bool fight) {
    static const char *const duel_keys[] = {"name", "fight", NULL, NULL,   "dice",
                                            NULL,   "might", NULL, "elven"};
    GString *words = g_string_new(NULL);
    for (int column = 0; column < csv_width(rows, 0); column++) {
        const char *key = fight ? csv_field(rows, 0, column) : duel_keys[column];
        if (key)
            g_string_append_printf(words, " '%s.%s=%s'", side, key, csv_field(rows, row, column));
    }
    return od_keep(arena, g_string_free(words, FALSE));
}

static const OdSheet *const ways[] = {&od_duel_sheet, &od_fight_sheet};

START_TEST(each_cell_is_the_sheets_result_and_opens_it) {
    const OdSheet *by = ways[_i];
    const GPtrArray *rows = read_csv(read_file(data_path("roster.csv")), ',');
    const OdTable *table = table_of(matchups_of(data_path("roster.csv"), by, NULL), "matchups");

    ck_assert_int_eq(od_table_height(table), 6);
    for (int v = 1; v <= 6; v++) {
        for (int h = 1; h <= 6; h++) {
            const OdSetup *setup = setup_of(od_printf(arena, "%s%s%s", by->id,
                                                      typed(rows, v, "v", by == &od_fight_sheet),
                                                      typed(rows, h, "h", by == &od_fight_sheet)));
            g_autoptr(OdReport) sheet = od_report_new(by->id, by->title);
            by->what_if.evaluate(setup, by->headline, sheet, NULL);
            const OdNumber got = cell_of(table, v - 1, csv_field(rows, h, 0))->number,
                           wanted = od_report_result(sheet, by->headline)->cell->number;
            ck_assert_double_eq_tol(got.value, wanted.value, 1e-12);
            if (wanted.exact)
                assert_same(got.exact, wanted.exact);

            g_autoptr(OdSetup) opened = od_setup_new(od_sheet_find(od_sheets, table->opens, NULL));
            od_setup_apply(opened, od_keep(arena, od_table_edits(table, v - 1, h)));
            const OdSetup *whole = setup_of(od_printf(
                arena, "%s%s%s", by->id, typed(rows, v, "v", true), typed(rows, h, "h", true)));
            ck_assert(od_setup_equal(opened, whole));
        }
    }
}
END_TEST

enum { MODELS = 12 };

/* Each column's values, of which a model takes one at random. A few profiles that differ in much
 * are each varied in Might and Fate, so that many pairs share their work. */
static void write_varied_roster(guint32 seed) {
    static const char *const columns[] = {
        "1 3 4 5 8 9 10",
        "1 3 4 5 9",
        "2 4 5 6 9 10",
        "1 2",
        "1 2",
        "none d3 d6",
        "no yes",
        "no no yes",
        "none none bonus knockdown",
        "none none none one",
        "-1 0 0 0 1",
        "infantry infantry infantry cavalry cavalry monster mounted_monster",
        "hand hand two_handed rend",
        "1 1 1 2 d3",
        "3 4 9",
        "10 20 45"};
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autoptr(GString) text = g_string_new("Name,Might,Fate,Fight,Strength,Defence,Attacks,Wounds,"
                                           "Strike,Elven,Banner,Charge,wound_reroll,wound_bonus,"
                                           "kind,weapon,damage,mount_defence,Points\n");
    for (int profile = 0; profile < MODELS / 3; profile++) {
        g_autoptr(GString) rest = g_string_new(NULL);
        for (size_t i = 0; i < G_N_ELEMENTS(columns); i++) {
            g_auto(GStrv) values = g_strsplit(columns[i], " ", -1);
            g_string_append_printf(rest, ",%s",
                                   values[g_rand_int_range(dice, 0, (int)g_strv_length(values))]);
        }
        for (int variant = 0; variant < 3; variant++) {
            const int fate = g_rand_int_range(dice, 0, 3);
            g_string_append_printf(text, "M%d-%d,%d,%d%s\n", profile, variant, variant, fate,
                                   rest->str);
        }
    }
    write_file("varied.csv", text->str);
}

static const struct {
    const OdSheet *by;
    const char *result;
} shared_results[] = {
    {&od_duel_sheet, "v_wins"},        {&od_duel_sheet, "v_tie_share"},
    {&od_duel_sheet, "h_outright"},    {&od_combat_sheet, "swing"},
    {&od_combat_sheet, "h_slays_any"}, {&od_fight_sheet, "v_survives"},
    {&od_fight_sheet, "h_survives"},   {&od_fight_sheet, "v_kills_first_round"},
    {&od_fight_sheet, "mean_rounds"},
};

static bool no_two_alike(const OdPair *pair, const char *key, OdPairForm *form) {
    *form = (OdPairForm){.family = {GPOINTER_TO_SIZE(pair->v), GPOINTER_TO_SIZE(pair->h)}};
    return false;
}

static void assert_shared_as_alone(const OdSheet *by, const char *result) {
    OdSheet plainly = *by;
    plainly.matchups.form = no_two_alike;
    plainly.matchups.evaluate_family = NULL;
    g_autoptr(OdRoster) roster = read_roster("varied.csv");
    OdMatchups matchups = {.roster = {roster, roster}, .by = &plainly, .result = result};
    g_autoptr(OdReport) alone = od_matchups_report(&matchups, NULL, NULL);
    matchups.by = by;
    g_autoptr(OdReport) shared = od_matchups_report(&matchups, NULL, NULL);

    /* A fight that never ends has no mean length. */
    if (!alone) {
        ck_assert_str_eq(matchups.result, "mean_rounds");
        ck_assert_ptr_null(shared);
        return;
    }
    ck_assert_int_eq(od_table_height(table_of(shared, "matchups")), MODELS);
    for (int v = 0; v < MODELS; v++) {
        for (int h = 1; h <= MODELS; h++) {
            const OdNumber got = od_table_cell(table_of(shared, "matchups"), v, h)->number,
                           wanted = od_table_cell(table_of(alone, "matchups"), v, h)->number;
            ck_assert_double_eq_tol(got.value, wanted.value, 1e-9);
            ck_assert((got.value == 0) == (wanted.value == 0));
            ck_assert((got.value == 1) == (wanted.value == 1));
            ck_assert(!got.exact == !wanted.exact);
            if (wanted.exact)
                assert_same(got.exact, wanted.exact);
        }
    }
}

START_TEST(pairs_that_share_work_match_each_pair_solved_alone) {
    const int row = _i % (int)G_N_ELEMENTS(shared_results);
    write_varied_roster(_i);
    assert_shared_as_alone(shared_results[row].by, shared_results[row].result);
}
END_TEST

/* Heroes with several Attacks, against whom a mount changes how they may strike. */
static void write_riders(guint32 seed) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autoptr(GString) text =
        g_string_new("Name,Fight,Strength,Defence,Attacks,Wounds,Might,Fate,Charge,Trapped,kind\n");
    for (int i = 0; i < MODELS; i++) {
        static const int least[] = {3, 3, 4, 1, 1, 0, 0}, most[] = {5, 5, 9, 3, 2, 2, 2};
        g_string_append_printf(text, "M%d", i);
        for (size_t k = 0; k < G_N_ELEMENTS(least); k++)
            g_string_append_printf(text, ",%d", g_rand_int_range(dice, least[k], most[k] + 1));
        g_string_append_printf(text, ",%s,%s,%s\n", i % 3 ? "none" : "knockdown",
                               i == 1 ? "yes" : "no", i % 4 ? "cavalry" : "infantry");
    }
    write_file("varied.csv", text->str);
}

START_TEST(riders_survive_as_in_their_melees) {
    write_riders(_i);
    assert_shared_as_alone(&od_fight_sheet, "v_survives");
}
END_TEST

static OdPreview preview;
static OdReport *previewed;
static const OdCell *unsolved_cell;
static atomic_int samples_built, pairs_solved;

static void build_and_count(const OdSetup *setup, OdReport *report, OdJob *job) {
    samples_built++;
    od_duel_sheet.build(setup, report, job);
}

static void preview_and_solve(const OdSetup *setup, const char *key, OdReport *report, OdJob *job) {
    pairs_solved++;
    g_clear_pointer(&previewed, od_report_unref);
    previewed = od_preview_take(&preview);
    if (previewed)
        unsolved_cell = cell_of(table_of(previewed, "matchups"), 1, "Orc");
    od_duel_sheet.what_if.evaluate(setup, key, report, job);
}

START_TEST(a_preview_has_what_is_known_and_nothing_is_worked_out_twice) {
    write_file("two.csv", "Name,Fight,Attacks\nGuard,4,1\nOrc,3,1\n");
    g_autoptr(OdRoster) roster = read_roster("two.csv");
    OdSheet watched = od_duel_sheet;
    watched.build = build_and_count;
    watched.what_if.evaluate = preview_and_solve;
    OdMatchups matchups = {.roster = {roster, roster},
                           .by = &watched,
                           .search = {"guard", "orc"},
                           .cache = od_pair_cache_new()};

    od_report_unref(od_matchups_report(&matchups, NULL, NULL));
    matchups.search[OD_V] = NULL;
    od_report_unref(od_matchups_report(&matchups, &(OdJob){.preview = &preview}, NULL));
    od_pair_cache_unref(matchups.cache);

    assert_exact(cell_of(table_of(previewed, "matchups"), 0, "Orc")->number.exact, "7/12");
    ck_assert_str_eq(unsolved_cell->text, "");
    ck_assert_int_eq(od_preview_count(table_of(previewed, "matchups")).done, 1);
    ck_assert_int_eq(od_preview_count(table_of(previewed, "matchups")).all, 2);
    ck_assert_ptr_null(od_report_table(previewed, "ranking"));
    ck_assert_ptr_null(od_preview_take(&preview));
    ck_assert_int_eq(samples_built, 1);
    ck_assert_int_eq(pairs_solved, 2);
    g_clear_pointer(&previewed, od_report_unref);
}
END_TEST

START_TEST(two_rosters_go_down_and_across) {
    write_file("good.csv", "Name,Fight,Attacks\nGuard,4,2\n");
    write_file("evil.csv", "Name,Fight,Attacks\nOrcs,3,2\nTwin,4,2\n");
    JsonNode *table = json_at(cli_json("matchups good.csv evil.csv"), "tables/matchups");

    ck_assert_int_eq(json_length(table, "rows"), 1);
    ck_assert_str_eq(json_text(table, "columns/1"), "Orcs");
    ck_assert_str_eq(json_text(table, "rows/0/0"), "Guard");
    ck_assert_str_eq(json_text(table, "rows/0/1/exact"), "791/1296");
    ck_assert_str_eq(json_text(table, "rows/0/2/exact"), "1/2");
}
END_TEST

START_TEST(equal_profiles_of_600_are_computed_once) {
    g_autoptr(GString) text = g_string_new("Name,Fight,Attacks,Defence\n");
    g_autoptr(GHashTable) cells = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < 600; i++)
        g_string_append_printf(text, "Model %d,%d,%d,%d\n", i, 1 + i % 10, 1 + i / 200, 1 + i % 7);
    write_file("host.csv", text->str);

    const OdTable *table = table_of(matchups_of("host.csv", &od_duel_sheet, NULL), "matchups");
    ck_assert(od_table_height(table) == 600 && od_table_width(table) == 601);
    for (int row = 0; row < 600; row++)
        for (int column = 1; column <= 600; column++)
            g_hash_table_add(cells, od_table_cell(table, row, column));
    /* Three Attacks a side, and three ways to settle a tie; a duel does not see Defence. */
    ck_assert_uint_le(g_hash_table_size(cells), 3 * 3 * 3);
    assert_exact(cell_of(table, 393, "Model 202")->number.exact, "791/1296");
    assert_exact(cell_of(table, 599, "Model 409")->number.exact, "1/2");
}
END_TEST

START_TEST(progress_ends_at_one_and_cancelling_leaves_no_table) {
    OdJob finished = {0}, cancelled = {0};
    matchups_of(data_path("roster.csv"), &od_duel_sheet, &finished);
    ck_assert_double_eq(od_job_progress(&finished), 1);

    od_job_cancel(&cancelled);
    ck_assert_uint_eq(
        matchups_of(data_path("roster.csv"), &od_fight_sheet, &cancelled)->blocks->len, 0);
}
END_TEST

START_TEST(a_fight_counts_mounts_damage_and_rend) {
    static const char *const models[] = {"", "kind=cavalry", "damage=2",
                                         "kind=monster h.weapon=rend"};
    write_file("odd.csv", "Name,Fight,Strength,Defence,Attacks,Wounds,Kind,Damage,Weapon\n"
                          "Plain,3,3,5,1,2,infantry,1,hand\nRider,3,3,5,1,2,cavalry,1,hand\n"
                          "Slayer,3,3,5,1,2,infantry,2,hand\nTroll,3,3,5,1,2,monster,1,rend\n");
    const OdTable *table = table_of(matchups_of("odd.csv", &od_fight_sheet, NULL), "matchups");

    for (int h = 1; h < (int)G_N_ELEMENTS(models); h++) {
        const OdReport *fight =
            report_of(setup_of(od_printf(arena, "fight v.wounds=2 h.wounds=2 h.%s", models[h])));
        ck_assert_double_eq_tol(od_table_cell(table, 0, h + 1)->number.value,
                                od_report_result(fight, "v_survives")->cell->number.value, 1e-9);
    }
    ck_assert_double_lt(cell_of(table, 0, "Slayer")->number.value, 0.4);
    ck_assert_double_lt(cell_of(table, 0, "Troll")->number.value, 0.4);
}
END_TEST

/* With one die each, the higher Fight wins 21 of 36 duels. Strength 3 wounds Defence 3 on 4+. */
static void write_armies(void) {
    write_file("good.csv", "Name,Fight,Strength,Defence,Attacks,Wounds,Points\n"
                           "Levy,3,3,3,1,1,5\nGuard,5,3,3,1,1,10\nStray,1,3,3,1,1,0\n");
    write_file("evil.csv", "Name,Fight,Strength,Defence,Attacks,Wounds,Points\n"
                           "Orc,3,3,3,1,1,6\nBrute,4,3,3,1,1,12\n");
}

static const struct {
    const char *options, *path, *text;
} worked[] = {
    /* 7/12 × 1/2 × 6 − 5/12 × 1/2 × 10 */
    {"--by combat", "matchups/rows/1/1/exact", "-1/3"},
    {"--by combat --result V_slays_any", "matchups/rows/1/1/exact", "7/24"},
    {"--result h_wins", "matchups/rows/1/1/exact", "5/12"},
    {"--result h_wins", "ranking/rows/0/0", "Guard"},
    {"", "ranking/rows/0/0", "Guard"},
    {"", "ranking/rows/0/3/exact", "35/6"},
    /* (1/2 + 5/12) ÷ 2, and that for 5 points */
    {"", "ranking/rows/1/2/exact", "11/24"},
    {"", "ranking/rows/1/3/exact", "55/6"},
    {"", "ranking/rows/2/0", "Stray"},
};

START_TEST(results_and_rankings_match_worked_cases) {
    write_armies();
    JsonNode *tables = json_at(
        cli_json(od_printf(arena, "matchups good.csv evil.csv %s", worked[_i].options)), "tables");
    ck_assert_str_eq(json_text(tables, worked[_i].path), worked[_i].text);
}
END_TEST

START_TEST(the_best_for_its_points_is_named_and_csv_ranks_on_request) {
    write_armies();
    assert_contains(cli_output("matchups good.csv evil.csv"),
                    "Top of the ranking: Guard. For its points: Levy.");
    assert_contains(cli_output("matchups good.csv evil.csv --format markdown --as-shown"),
                    "Top of the ranking Guard, Best for its points (2 of 3 have Points) Levy");
    ck_assert_ptr_null(strstr(cli_output("matchups good.csv evil.csv --format csv"), "per_100"));
    assert_contains(cli_output("matchups good.csv evil.csv --format csv --table ranking"),
                    "name,points,mean,per_100_points");
}
END_TEST

START_TEST(without_might_a_hero_duels_as_a_warrior) {
    write_file("two.csv", "Name,Fight,Attacks,Might,Strike\nHero,3,1,3,d3\nOrc,4,1,0,none\n");
    ck_assert_str_eq(
        json_text(cli_json("matchups two.csv --without-might"), "tables/matchups/rows/0/2/exact"),
        "5/12");
}
END_TEST

START_TEST(nobody_charges_in_a_combat) {
    write_file("riders.csv",
               "Name,Fight,Strength,Defence,Attacks,Wounds,Charge\n"
               "Foot,3,3,3,1,1,none\nEager,3,3,3,1,1,bonus\nRider,3,3,3,1,1,knockdown\n");
    JsonNode *rows = json_at(cli_json("matchups riders.csv --by combat --result v_wins"),
                             "tables/matchups/rows");
    ck_assert_str_eq(json_text(rows, "1/1/exact"), "1/2");
    ck_assert_str_eq(json_text(rows, "2/1/exact"), "1/2");
}
END_TEST

static const OdReport *report_for(const OdMatchups *matchups) {
    return od_arena_keep(arena, od_matchups_report(matchups, NULL, NULL),
                         (GDestroyNotify)od_report_unref);
}

START_TEST(a_search_narrows_the_ranking_and_a_cache_keeps_results_apart) {
    write_armies();
    g_autoptr(OdRoster) good = read_roster("good.csv");
    g_autoptr(OdRoster) evil = read_roster("evil.csv");
    OdMatchups matchups = {.roster = {good, evil},
                           .by = &od_duel_sheet,
                           .search = {" LEV, stray,", "orc"},
                           .cache = od_pair_cache_new()};

    for (int pass = 0; pass < 2; pass++) {
        const OdTable *ranking = table_of(report_for(&matchups), "ranking");
        ck_assert_int_eq(od_table_height(ranking), 2);
        assert_exact(cell_of(ranking, 0, "mean")->number.exact, "1/2");
        assert_exact(cell_of(ranking, 1, "mean")->number.exact, "5/12");
    }
    matchups.result = "h_wins";
    assert_exact(cell_of(table_of(report_for(&matchups), "ranking"), 1, "mean")->number.exact,
                 "7/12");
    matchups.search[OD_H] = "dragon";
    assert_contains(od_report_block(report_for(&matchups), 0)->note, "“dragon”");
    od_pair_cache_unref(matchups.cache);
}
END_TEST

static const struct {
    const char *format, *formula, *markup;
} spellings[] = {
    {"text", " =1+1 ", " <b>&|"},
    {"csv", "\n'=1+1,", "\n<b>&|,"},
    {"json", "\"=1+1\"", "\"<b>&|\""},
    {"markdown", "| =1+1 ", "| &lt;b&gt;&amp;\\| "},
};

static void write_awkward_roster(void) {
    write_file("<b>&.csv", "Name,Fight\n=1+1,3\n<b>&|,4\n");
}

START_TEST(a_name_stays_text) {
    write_awkward_roster();
    const char *out =
        cli_output(od_printf(arena, "matchups '<b>&.csv' --format %s", spellings[_i].format));
    assert_contains(out, spellings[_i].formula);
    assert_contains(out, spellings[_i].markup);
}
END_TEST

/* One painter draws every picture, and only from a PDF can its letters be read back. */
START_TEST(a_name_is_not_markup_in_a_picture) {
    g_autofree char *text = NULL;
    write_awkward_roster();
    cli_output("matchups '<b>&.csv' -o matchups.pdf");

    ck_assert_msg(g_spawn_command_line_sync("pdftotext matchups.pdf -", &text, NULL, NULL, NULL),
                  "pdftotext did not start; it is in poppler-utils");
    assert_contains(text, "=1+1");
    assert_contains(text, "<b>&|");
}
END_TEST

START_TEST(the_headline_names_the_best_and_counts_those_with_points) {
    write_armies();
    g_autoptr(OdRoster) good = read_roster("good.csv");
    g_autoptr(OdReport) report =
        od_matchups_report(&(OdMatchups){.roster = {good, good}, .by = &od_duel_sheet}, NULL, NULL);

    ck_assert_str_eq(report->headline.figure[0].cell->text, "Guard");
    ck_assert_str_eq(report->headline.figure[1].cell->text, "Levy");
    assert_contains(report->headline.figure[1].label, "2 of 3");
    assert_contains(table_of(report, "ranking")->caption, "1 model has no Points");
}

START_TEST(a_ranking_without_points_says_why_its_columns_are_empty) {
    write_file("two.csv", "Name,Fight,Attacks\nHero,3,1\nOrc,4,1\n");
    assert_contains(table_of(matchups_of("two.csv", &od_duel_sheet, NULL), "ranking")->caption,
                    "Give the roster’s models Points");
}

START_TEST(guessed_points_are_owned_up_to) {
    write_file("two.csv", "Name,Fight,Attacks\nHero,3,1\nOrc,4,1\n");
    write_file("priced.csv", "Name,Fight,Attacks,Points\nHero,3,1,9\nOrc,4,1,6\n");
    assert_contains(note_of(matchups_of("two.csv", &od_combat_sheet, NULL), "stand_in_points"),
                    "No model has Points");
    ck_assert_str_eq(note_of(matchups_of("priced.csv", &od_combat_sheet, NULL), "stand_in_points"),
                     "");
    ck_assert_str_eq(note_of(matchups_of("two.csv", &od_duel_sheet, NULL), "stand_in_points"), "");
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_fight_counts_mounts_damage_and_rend);
    add_rows(tests, each_cell_is_the_sheets_result_and_opens_it, ways);
    tcase_add_loop_test(tests, pairs_that_share_work_match_each_pair_solved_alone, 0,
                        4 * G_N_ELEMENTS(shared_results));
    tcase_add_loop_test(tests, riders_survive_as_in_their_melees, 0, 2);
    tcase_add_test(tests, a_preview_has_what_is_known_and_nothing_is_worked_out_twice);
    tcase_add_test(tests, two_rosters_go_down_and_across);
    tcase_add_test(tests, equal_profiles_of_600_are_computed_once);
    tcase_add_test(tests, progress_ends_at_one_and_cancelling_leaves_no_table);
    add_rows(tests, results_and_rankings_match_worked_cases, worked);
    tcase_add_test(tests, the_best_for_its_points_is_named_and_csv_ranks_on_request);
    tcase_add_test(tests, without_might_a_hero_duels_as_a_warrior);
    tcase_add_test(tests, nobody_charges_in_a_combat);
    tcase_add_test(tests, a_search_narrows_the_ranking_and_a_cache_keeps_results_apart);
    add_rows(tests, a_name_stays_text, spellings);
    tcase_add_test(tests, a_name_is_not_markup_in_a_picture);
    tcase_add_test(tests, the_headline_names_the_best_and_counts_those_with_points);
    tcase_add_test(tests, a_ranking_without_points_says_why_its_columns_are_empty);
    tcase_add_test(tests, guessed_points_are_owned_up_to);
}
