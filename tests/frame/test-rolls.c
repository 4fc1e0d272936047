/* Runs of real dice against the exact answers, which are reached by other means. */
#include "core/die.h"
#include "support/command.h"
#include "support/random-duel.h"

#include <math.h>

#define ROLLS 40000
#define RANDOM_DUELS 40
/* Thousands of counts are compared, so chance alone takes some beyond three deviations. */
#define DEVIATIONS 4.5

static double value_at(const OdTable *table, int row, int column) {
    return od_table_cell(table, row, column)->number.value;
}

static double value_of(const OdReport *report, const char *key) {
    return mpq_get_d(result_of(report, key));
}

/* What cannot happen never may. A rare count is lopsided, and gets a little more room. */
static void assert_likely(const char *words, double count, double chance) {
    const double variance = ROLLS * chance * (1 - chance);
    ck_assert_msg(fabs(count - ROLLS * chance) <= DEVIATIONS * sqrt(variance) + 2 * (variance > 0),
                  "%s: %.0f rolls where %.1f are expected", words, count, ROLLS * chance);
}

static void check_duel(const char *words, guint32 seed) {
    const OdReport *report = rolled(words, ROLLS, seed);
    const OdTable *tallies = table_of(report, "tallies"), *chances = table_of(report, "chances");
    double total = 0;

    assert_likely(words, ROLLS * value_of(report, "rolled_v_wins"), value_of(report, "v_wins"));
    for (int row = 0; row < OD_FACES; row++) {
        for (int column = 1; column <= OD_FACES; column++) {
            assert_likely(words, value_at(tallies, row, column), value_at(chances, row, column));
            total += value_at(tallies, row, column);
        }
    }
    ck_assert_double_eq(total, ROLLS);
}

static const char *const duels[] = {
    "duel v.dice=2 v.fight=4 h.dice=2",
    "duel v.elven=yes",
    "duel v.strike=d3 h.fight=5 h.elven=yes",
    "duel v.1.dice=2 v.1.fight=5 v.1.elven=yes v.1.penalty=-1 v.1.might=1 v.1.strike=d6 "
    "v.1.reroll=yes v.2.dice=1 v.2.penalty=keep6 v.banner=yes h.1.dice=2 h.1.fight=7 "
    "h.1.penalty=-2 h.1.might=2 h.1.strike=d3 h.2.dice=1 h.2.reroll=yes h.banner=yes",
};

START_TEST(a_chosen_duel_lands_as_computed) {
    check_duel(duels[_i], _i);
}

START_TEST(a_random_duel_lands_as_computed) {
    check_duel(random_duel(seeded(_i), 7), _i);
}

/* The chance to reach the target, times the 28 rolls of 36 that are not on a leg. */
static const struct {
    const char *words;
    double damage;
} shots[] = {
    {"cover target=7", 15.0 / 36 * 28 / 36},
    {"cover target=4 side=rear new_modifier=2", 26.0 / 36 * 28 / 36},
    {"cover target=-5", 28.0 / 36},
    {"cover target=12", 0},
};

START_TEST(shots_land_as_counted) {
    const OdReport *report = rolled(shots[_i].words, ROLLS, _i);
    assert_likely(shots[_i].words, ROLLS * value_of(report, "rolled_new_damage"), shots[_i].damage);
    for (int row = 0; row < OD_FACES; row++)
        for (int column = 1; column <= OD_FACES; column++)
            assert_likely(shots[_i].words, value_at(table_of(report, "tallies"), row, column),
                          1.0 / 36);
}

START_TEST(shots_from_the_side_land_as_computed) {
    const char *words = _i ? "cover target=5 side=left" : "cover target=5 side=right";
    const OdReport *report = rolled(words, ROLLS, _i);
    assert_likely(words, ROLLS * value_of(report, "rolled_new_damage"),
                  value_of(report, "new_damage"));
}

/* The outcomes that can happen, in the order in which they claim their chances. */
static const struct {
    const char *words;
    int outcomes;
    double chance[5], dps[5];
} swings[] = {
    {"dps damage=100 speed=1 miss=10 crit=20", 3, {0.1, 0.2, 0.7}, {0, 200, 100}},
    {"dps damage=200 speed=2 miss=8 dodge=6 glance=40 crit=25",
     5,
     {0.08, 0.06, 0.4, 0.25, 0.21},
     {0, 0, 65, 200, 100}},
    {"dps damage=100 speed=4 miss=30 crit=90", 2, {0.3, 0.7}, {0, 50}},
};

START_TEST(swings_land_as_counted) {
    const OdReport *report = rolled(swings[_i].words, ROLLS, _i);
    const OdTable *tallies = table_of(report, "tallies"), *run = table_of(report, "run");
    double mean = 0, square = 0, dealt = 0;

    ck_assert_int_eq(od_table_height(tallies), swings[_i].outcomes);
    for (int row = 0; row < swings[_i].outcomes; row++) {
        assert_likely(swings[_i].words, value_at(tallies, row, 1), swings[_i].chance[row]);
        mean += swings[_i].chance[row] * swings[_i].dps[row];
        square += swings[_i].chance[row] * pow(swings[_i].dps[row], 2);
        dealt += value_at(tallies, row, 1) * swings[_i].dps[row];
    }
    const double error = sqrt((square - mean * mean) / ROLLS);
    ck_assert_double_eq_tol(value_of(report, "rolled_dps"), dealt / ROLLS, 1e-9);
    ck_assert_double_eq_tol(value_of(report, "rolled_dps"), mean, DEVIATIONS * error);
    ck_assert_double_eq_tol(cell_of(run, od_table_height(run) - 1, "high")->number.value,
                            mean + 1.96 * error, 1e-3);
}

/* Each of two shots hits on a 4+ and wounds on a 4+, so it slays one time in four. */
START_TEST(volleys_land_as_counted) {
    static const char words[] = "shoot shooter.1.count=2 shooter.1.shoot=4 shooter.1.strength=3 "
                                "target.count=2 target.defence=3";
    static const double chance[] = {9.0 / 16, 6.0 / 16, 1.0 / 16};
    const OdTable *tallies = table_of(rolled(words, ROLLS, 1), "tallies");

    ck_assert_int_eq(od_table_height(tallies), 3);
    for (int slain = 0; slain < 3; slain++) {
        const double count = cell_of(tallies, slain, "count")->number.value;
        assert_likely(words, count, chance[slain]);
        ck_assert_double_eq(cell_of(tallies, slain, "slain")->number.value, slain);
        ck_assert_double_eq_tol(cell_of(tallies, slain, "rolled")->number.value, count / ROLLS,
                                1e-12);
        ck_assert_double_eq(cell_of(tallies, slain, "exact")->number.value, chance[slain]);
        ck_assert_double_eq(cell_of(tallies, slain, "expected")->number.value,
                            ROLLS * chance[slain]);
    }
}

/* 1.96 x sqrt(1/4 / 10000) is 0.98 %. */
START_TEST(the_band_is_quoted_for_a_long_run_only) {
    const char *note = note_of(rolled("duel", 10000, 1), "rolled");
    assert_contains(note, "between 49.0");
    assert_contains(note, "and 51.0");
    note = note_of(rolled("duel", 10, 1), "rolled");
    assert_contains(note, "in 10 rolls");
    ck_assert_ptr_null(strstr(note, "between"));
}

/* The window grows a run by rolling it again, further. */
START_TEST(a_longer_run_begins_as_the_shorter_did) {
    const OdTable *longer = table_of(rolled(duels[3], 1000, 5), "run");
    for (int row = 0; row < od_table_height(longer); row += 10) {
        const OdReport *shorter = rolled(duels[3], (int)value_at(longer, row, 0), 5);
        assert_same(result_of(shorter, "rolled_v_wins"),
                    cell_of(longer, row, "rolled")->number.exact);
    }
}

static const char *const sheets[] = {"duel v.banner=yes", "cover", "dps crit=20"};

START_TEST(the_seed_decides_the_run) {
    const char *first = cli_output(od_printf(arena, "%s --roll 500 --seed 7", sheets[_i]));
    assert_contains(first, "in 500 rolls");
    ck_assert(
        g_str_equal(first, cli_output(od_printf(arena, "%s --roll 500 --seed 7", sheets[_i]))));
    ck_assert(
        !g_str_equal(first, cli_output(od_printf(arena, "%s --roll 500 --seed 8", sheets[_i]))));
}

START_TEST(an_unseeded_run_says_how_to_repeat_it) {
    const Run run = run_cli("duel --roll 500 --table tallies");
    assert_contains(run.err, "--seed ");
    ck_assert_str_eq(run.out,
                     cli_output(od_printf(arena, "duel --roll 500 --table tallies --seed %s",
                                          split_words(strstr(run.err, "--seed "))[1])));
}

START_TEST(the_rolled_result_is_an_exact_share) {
    JsonNode *json = cli_json("duel v.might=6 v.fight=4 --roll 1 --seed 4294967295");
    assert_exact(fraction(json_text(json, "results/rolled_v_wins/exact")), "1");
}

static const Refusal refusals[] = {
    {"duel --roll 0", {"--roll", "“0”", "from 1 to 10000000"}},
    {"duel --roll 10000001", {"--roll", "from 1 to 10000000"}},
    {"duel --roll 1.5", {"--roll", "“1.5”", "whole number"}},
    {"duel --roll 3 --seed -1", {"--seed", "“-1”", "from 0 to 4294967295"}},
    {"duel --roll 3 --seed 4294967296", {"--seed", "from 0 to 4294967295"}},
    {"duel --seed 2", {"--seed", "--roll"}},
    {"matchups roster.csv --roll 3", {"--roll", "matchups"}},
};

START_TEST(bad_rolling_is_refused) {
    assert_refused(&refusals[_i]);
}

START_TEST(the_run_is_the_first_card_and_the_dice_the_second) {
    const OdReport *report = rolled("duel", 10, 1);
    guint first = 0;
    while (od_report_block(report, first)->place != OD_PLACE_ROLL)
        first++;
    ck_assert_str_eq(od_report_block(report, first)->id, "run");
    ck_assert_str_eq(od_report_block(report, first + 1)->id, "last_roll");
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, a_chosen_duel_lands_as_computed, duels);
    tcase_add_loop_test(tests, a_random_duel_lands_as_computed, 0, RANDOM_DUELS);
    add_rows(tests, shots_land_as_counted, shots);
    tcase_add_loop_test(tests, shots_from_the_side_land_as_computed, 0, 2);
    add_rows(tests, swings_land_as_counted, swings);
    tcase_add_test(tests, volleys_land_as_counted);
    tcase_add_test(tests, the_band_is_quoted_for_a_long_run_only);
    tcase_add_test(tests, a_longer_run_begins_as_the_shorter_did);
    add_rows(tests, the_seed_decides_the_run, sheets);
    tcase_add_test(tests, an_unseeded_run_says_how_to_repeat_it);
    tcase_add_test(tests, the_rolled_result_is_an_exact_share);
    tcase_add_test(tests, the_run_is_the_first_card_and_the_dice_the_second);
    add_rows(tests, bad_rolling_is_refused, refusals);
}
