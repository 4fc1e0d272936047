/* The Fight sheet's tables and advice, and the fights that need no solver. */
#include "games/middle-earth/fight/fight-solver.h"
#include "report/cell-text.h"
#include "support/command.h"
#include "support/fight-rules.h"

static const char *text_at(const OdTable *table, int row, int column) {
    return cell_of(table, row - 1, od_printf(arena, "%d", column))->text;
}

START_TEST(to_wound_chart_follows_the_rules) {
    const OdTable *table =
        table_of(report_of(setup_of("fight v.strength=4 h.defence=9")), "to_wound");
    for (int strength = 1; strength <= 10; strength++) {
        for (int defence = 1; defence <= 10; defence++) {
            const int *need = rules_to_wound(strength, defence);
            const char *roll = need[1]   ? od_printf(arena, "%d+/%d+", need[0], need[1])
                               : need[0] ? od_printf(arena, "%d+", need[0])
                                         : "–";
            const char *mark = strength == 4 && defence == 9   ? "V "
                               : strength == 3 && defence == 5 ? "H "
                                                               : "";
            ck_assert_str_eq(text_at(table, strength, defence),
                             od_printf(arena, "%s%s", mark, roll));
        }
    }
}
END_TEST

static const char *const strike_fights[] = {
    "v.attacks=10 v.wounds=6 v.might=6 h.attacks=10 h.wounds=6 h.might=6",
    "v.attacks=5 v.wounds=2 v.might=2 v.fight=4 v.defence=4 v.elven=yes h.attacks=3 h.wounds=3 "
    "h.might=3 h.fight=6 h.defence=7",
};

/* In the first nobody Strikes, and in the second H answers V. Neither has a plain gain or loss. */
START_TEST(a_strike_can_be_only_an_answer) {
    const char *text =
        cli_output(od_printf(arena, "fight v.strike=d3 h.strike=d3 %s", strike_fights[_i]));
    assert_contains(text, "H should Strike only if its foe does");
    ck_assert_ptr_null(strstr(text, "should not Strike now: it is worth +"));
    ck_assert_ptr_null(strstr(text, "should Strike now: it is worth −"));
}
END_TEST

START_TEST(neither_can_wound_even_with_might) {
    const OdReport *report =
        report_of(setup_of("fight v.strength=1 v.defence=9 v.might=6 v.wound_bonus=2 h.strength=1 "
                           "h.defence=10 h.might=2"));
    assert_exact(result_of(report, "stalemate"), "1");
    assert_exact(result_of(report, "v_survives"), "0");
    assert_exact(result_of(report, "h_survives"), "0");
    ck_assert_ptr_null(od_report_result(report, "mean_rounds"));
}
END_TEST

/* V wins half the duels and then wounds on a 5+. */
START_TEST(a_one_sided_fight_is_exact) {
    const OdReport *report =
        report_of(setup_of("fight v.defence=9 v.might=2 h.strength=1 h.might=3"));
    assert_exact(result_of(report, "v_survives"), "1");
    assert_exact(result_of(report, "stalemate"), "0");
    assert_exact(result_of(report, "v_kills_first_round"), "1/6");
    assert_exact(result_of(report, "mean_rounds"), "6");
}
END_TEST

/* With the higher Fight, a tie is enough; one point cannot close a gap of two. */
START_TEST(might_is_paid_only_to_turn_a_duel) {
    const OdTable *table =
        table_of(report_of(setup_of("fight v.might=1 v.fight=4 v.strength=7 h.strength=7")), "pay");
    for (int v = 1; v <= 6; v++)
        for (int h = 1; h <= 6; h++)
            ck_assert_str_eq(text_at(table, v, h), h == v + 1 ? "V1" : "·");
}
END_TEST

START_TEST(points_match_fights_with_fewer) {
    const OdTable *table = table_of(report_of(setup_of("fight v.might=1")), "points");
    ck_assert_double_eq_tol(cell_of(table, 0, "adds")->number.value, 0.63921568627 - 0.5, 1e-9);

    table = table_of(report_of(setup_of("fight v.might=1 v.fate=2 v.wounds=2")), "points");
    ck_assert_double_eq_tol(
        cell_of(table, 1, "survives")->number.value,
        od_report_result(report_of(setup_of("fight v.might=1 v.fate=1 v.wounds=2")), "v_survives")
            ->cell->number.value,
        1e-9);
}
END_TEST

START_TEST(a_cancelled_solver_gives_nothing) {
    const OdFight *fight = fight_of("v.might=2 h.might=1 h.fate=1");
    OdJob job = {0};
    OdFightSolver *solver = od_fight_solver_new(arena, fight, &job);
    ck_assert_ptr_nonnull(solver);
    ck_assert_double_gt(od_job_progress(&job), 0);

    od_job_cancel(&job);
    ck_assert_ptr_null(od_fight_solver_odds(arena, solver, &job));
    ck_assert_ptr_null(od_fight_solver_new(arena, fight, &job));
}
END_TEST

static double value_of(const OdReport *report, const char *key) {
    return od_report_result(report, key)->cell->number.value;
}

static const struct {
    const char *words, *needs, *kills;
} bonuses[] = {
    /* V wins half the duels. */
    {"v.wound_bonus=3", "2+", "5/12"},
    {"v.wound_bonus=3 v.strength=7", "1+", "1/2"},
    {"v.wound_bonus=3 h.defence=9", "3+/2+", "5/18"},
    {"v.wound_bonus=-1", "6+", "1/12"},
    /* Only the natural 1 is re-rolled, although a 2 scores 1 as well. */
    {"v.wound_bonus=-1 v.wound_reroll=ones", "6+", "7/72"},
    {"v.wound_bonus=-1 v.wound_reroll=failed h.defence=6", "7+", "0"},
    {"v.wound_bonus=-1 v.wound_reroll=one h.defence=8", "7+/5+", "0"},
};

START_TEST(a_bonus_moves_the_face_needed) {
    const OdReport *report = report_of(setup_of(od_printf(arena, "fight %s", bonuses[_i].words)));
    ck_assert_str_eq(cell_of(table_of(report, "profiles"), OD_V, "needs")->text, bonuses[_i].needs);
    assert_exact(result_of(report, "v_kills_first_round"), bonuses[_i].kills);
}
END_TEST

START_TEST(too_little_might_to_slay_is_exact) {
    const OdReport *report =
        report_of(setup_of("fight v.wound_bonus=-1 v.might=1 h.defence=6 h.wounds=2"));
    assert_exact(result_of(report, "h_survives"), "1");
    assert_contains(note_of(report, "length"), "too little");
}
END_TEST

/* H cannot wound, and V can pay for one wound. It waits for a won duel and a 6, 1 round in 12. */
START_TEST(a_fight_can_stall_part_way) {
    const char *words = "fight v.wound_bonus=-1 v.might=1 v.defence=9 h.strength=1 h.defence=6";
    const OdReport *report = report_of(setup_of(words));
    ck_assert_double_eq(value_of(report, "v_survives"), 1);
    ck_assert_double_eq(value_of(report, "stalemate"), 0);
    ck_assert_double_eq_tol(value_of(report, "mean_rounds"), 12, 1e-9);

    report = report_of(setup_of(od_printf(arena, "%s h.fate=2", words)));
    ck_assert_double_eq_tol(value_of(report, "v_survives"), 0.25, 1e-9);
    ck_assert_double_eq_tol(value_of(report, "stalemate"), 0.75, 1e-9);
    ck_assert_double_eq(value_of(report, "h_survives"), 0);
    ck_assert_ptr_null(od_report_result(report, "mean_rounds"));
}
END_TEST

static const char *shown(const OdReport *report, const char *table, int row, const char *column) {
    return od_keep(
        arena, od_cell_show(cell_of(table_of(report, table), row, column), OD_NOTATION_PERCENT));
}

/* H can win with its 1 Wound, but has no second one to be left with. */
START_TEST(rounding_never_shows_as_impossible_or_certain) {
    const OdReport *report = report_of(setup_of("fight v.attacks=3 v.fight=6 v.strength=5 "
                                                "v.defence=8 v.wounds=10 v.fate=3 v.might=3"));
    ck_assert_str_eq(shown(report, "left", 0, "h"), "<0.1 %");
    ck_assert_str_eq(shown(report, "left", 1, "h"), "0.0 %");
    ck_assert_str_eq(shown(report, "might_left", 0, "h"), "<0.1 %");
    for (int row = 0; row < 13; row++)
        ck_assert_str_ne(shown(report, "left", row, "v"), "0.0 %");
    for (int row = 0; row < 6; row++)
        ck_assert_str_eq(shown(report, "points", row, "adds"), "<0.1 %");

    report = report_of(setup_of("fight v.attacks=10 v.fight=6 v.strength=9 v.wound_bonus=2 "
                                "v.defence=10 v.wounds=10 v.might=1 h.penalty=-2"));
    ck_assert_str_eq(shown(report, "rounds", 4, "v"), ">99.9 %");
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, a_bonus_moves_the_face_needed, bonuses);
    tcase_add_test(tests, too_little_might_to_slay_is_exact);
    tcase_add_test(tests, a_fight_can_stall_part_way);
    tcase_add_test(tests, rounding_never_shows_as_impossible_or_certain);
    tcase_add_test(tests, to_wound_chart_follows_the_rules);
    add_rows(tests, a_strike_can_be_only_an_answer, strike_fights);
    tcase_add_test(tests, neither_can_wound_even_with_might);
    tcase_add_test(tests, a_one_sided_fight_is_exact);
    tcase_add_test(tests, might_is_paid_only_to_turn_a_duel);
    tcase_add_test(tests, points_match_fights_with_fewer);
    tcase_add_test(tests, a_cancelled_solver_gives_nothing);
}
