/* The Fight sheet for more than one model against one, and its Roll It. */
#include "support/command.h"

#include <math.h>

#define TOLERANCE 1e-9
#define ROLLS 20000
#define DEVIATIONS 4.5

static double result(const OdReport *report, const char *key) {
    return od_report_result(report, key)->cell->number.value;
}

static double value_at(const OdReport *report, const char *table, int row, const char *column) {
    return cell_of(table_of(report, table), row, column)->number.value;
}

#define assert_near(got, wanted) ck_assert_double_eq_tol(got, wanted, TOLERANCE)

/* One die beats two in 73 of 216 duels, and wounds 1 in 3; two strikes wound 5 in 9. The last two
 * standing each slay in 1 turn of 6. */
#define SLAYS_FIRST (73.0 / 648)
#define IS_SLAIN_FIRST (715.0 / 1944)
#define SLAYS_ONE (SLAYS_FIRST / (SLAYS_FIRST + IS_SLAIN_FIRST))

START_TEST(one_against_two_is_counted_by_hand) {
    const OdReport *report = report_of(setup_of("fight h.count=2"));
    const int end = od_table_height(table_of(report, "v_kills")) - 1;
    const double goes_on = 1 - SLAYS_FIRST - IS_SLAIN_FIRST;

    assert_exact(result_of(report, "v_survives"), "219/1868");
    assert_near(result(report, "v_mean_lost"), 1 - SLAYS_ONE / 2);
    assert_near(result(report, "h_mean_lost"), 1.5 * SLAYS_ONE);
    assert_near(result(report, "h_kills_first_round"), IS_SLAIN_FIRST);
    assert_near(value_at(report, "v_kills", 0, "1"), SLAYS_FIRST);
    assert_near(value_at(report, "v_kills", 1, "2"), SLAYS_FIRST / 6);
    assert_near(value_at(report, "v_kills", 1, "mean"), SLAYS_FIRST * (1 + goes_on + 1.0 / 6));
    assert_near(value_at(report, "v_kills", end, "0"), 1 - SLAYS_ONE);
    assert_near(value_at(report, "losses", 0, "v"), IS_SLAIN_FIRST);
    assert_near(value_at(report, "lives", 1, "1"), 1 - SLAYS_FIRST / 2);
    assert_near(value_at(report, "lives", 1, "end"), 1 - 0.75 * SLAYS_ONE);
    assert_near(value_at(report, "left", 1, "h"), 1 - SLAYS_ONE);
    ck_assert_ptr_null(od_report_table(report, "h_kills"));
}
END_TEST

START_TEST(one_against_one_has_the_same_results_exactly) {
    const OdReport *report = report_of(setup_of("fight v.defence=6 h.strength=4 h.defence=6"));
    assert_exact(result_of(report, "v_mean_lost"), "2/3");
    assert_exact(cell_of(table_of(report, "lives"), 0, "1")->number.exact, "5/6");
    assert_exact(cell_of(table_of(report, "losses"), 0, "h")->number.exact, "1/12");
}
END_TEST

START_TEST(each_point_is_worth_the_fight_without_it) {
    const char *words = "fight v.2.fate=1 h.attacks=2 h.wounds=2";
    const OdReport *report =
        report_of(setup_of(od_printf(arena, "%s v.might=1 v.2.might=2", words)));
    const OdReport *poorer =
        report_of(setup_of(od_printf(arena, "%s v.might=1 v.2.might=1", words)));

    ck_assert_int_eq(od_table_height(table_of(report, "points")), 4);
    assert_near(value_at(report, "points", 2, "adds"),
                result(report, "v_survives") - result(poorer, "v_survives"));
}
END_TEST

START_TEST(a_stalemate_keeps_its_meaning) {
    const char *words = "fight v.defence=9 v.strength=1 h.strength=1 h.defence=9 h.2.strength=1";
    const OdReport *report = report_of(setup_of(words));
    ck_assert_double_eq(result(report, "stalemate"), 1);
    ck_assert_double_eq(result(report, "v_survives"), 0);
    ck_assert_ptr_null(od_report_result(report, "mean_rounds"));
    assert_contains(note_of(rolled(words, 10, 1), "rolled"), "never ends");
    assert_contains(cli_output(od_printf(arena, "%s --sweep v.fight=3,4 --format csv", words)),
                    "4,0");
}
END_TEST

START_TEST(too_large_a_fight_is_refused_and_the_turn_is_not) {
    const char *words = "v.attacks=3 v.wounds=9 v.might=3";
    for (int i = 1; i <= 8; i++)
        words = od_printf(arena, "%s h.%d.wounds=4 h.%d.strength=%d", words, i, i, i);
    assert_refused(&(Refusal){od_printf(arena, "fight %s", words), {"too large", "helps most"}});
    assert_contains(cli_output(od_printf(arena, "duel %s", words)), "v_wins");
    assert_contains(cli_output(od_printf(arena, "combat %s", words)), "swing");
}
END_TEST

static const char *const fights[] = {
    "fight",
    "fight v.might=2 v.strike=d3 v.fate=1 h.fight=4 h.might=1 h.strike=d6 h.banner=yes",
    "fight v.attacks=2 v.wounds=2 v.might=2 v.shrug=self h.count=2 h.2.role=support h.2.count=2",
    ("fight v.might=1 v.may=strike v.2.might=1 v.2.kind=cavalry h.kind=monster h.weapon=rend "
     "h.attacks=2 h.wounds=2 h.fight=4 h.strength=4 h.charging=yes h.monstrous_charge=yes"),
    "fight v.wound_bonus=-1 v.might=1 v.defence=9 h.strength=1 h.defence=6 h.fate=2",
};

START_TEST(a_fight_lands_as_computed) {
    static const char *const keys[] = {"v_survives", "h_survives", "stalemate"};
    const OdReport *report = rolled(fights[_i], ROLLS, _i);

    for (int row = 0; row < (int)G_N_ELEMENTS(keys); row++) {
        const double chance = result(report, keys[row]);
        if (chance == 0 && row == od_table_height(table_of(report, "tallies")))
            break;
        ck_assert_double_le(fabs(value_at(report, "tallies", row, "count") - ROLLS * chance),
                            DEVIATIONS * sqrt(ROLLS * chance * (1 - chance)));
    }
}
END_TEST

START_TEST(the_last_fight_tells_of_every_death) {
    const OdReport *report =
        rolled("fight v.attacks=3 v.defence=9 h.strength=1 h.2.strength=1 h.2.role=support", 1, _i);
    const OdTable *story = table_of(report, "last_turns");

    ck_assert_int_eq(od_table_height(story), 2);
    assert_contains(cell_of(story, 0, "result")->text, "H 1");
    assert_contains(cell_of(story, 1, "result")->text, "H 2");
    assert_contains(note_of(report, "rolled"), "goes to V");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, one_against_two_is_counted_by_hand);
    tcase_add_test(tests, one_against_one_has_the_same_results_exactly);
    tcase_add_test(tests, each_point_is_worth_the_fight_without_it);
    tcase_add_test(tests, a_stalemate_keeps_its_meaning);
    tcase_add_test(tests, too_large_a_fight_is_refused_and_the_turn_is_not);
    add_rows(tests, a_fight_lands_as_computed, fights);
    tcase_add_loop_test(tests, the_last_fight_tells_of_every_death, 0, 3);
}
