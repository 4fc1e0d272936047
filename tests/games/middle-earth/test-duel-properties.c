/* What must hold of every duel, tried on seeded ones that are too large for brute force. */
#include "games/middle-earth/duel/duel.h"
#include "support/random-duel.h"

enum { SEEDS = 12, MOST_DICE = 16 };

static OdExact v_wins(const OdSetup *setup) {
    return od_duel_chance(arena, duel_of(setup));
}

static OdExact sum_of_column(const OdTable *table, const char *column, int rows) {
    OdExact sum = fraction("0");
    for (int row = 0; row < rows; row++)
        sum = od_add(arena, sum, cell_of(table, row, column)->number.exact);
    return sum;
}

START_TEST(chances_sum_to_one) {
    const OdReport *report = report_of(setup_of(random_duel(seeded(_i), MOST_DICE)));
    assert_exact(od_add(arena, result_of(report, "v_wins"), result_of(report, "h_wins")), "1");
    assert_exact(sum_of_column(table_of(report, "scores"), "v", 6), "1");
    assert_exact(sum_of_column(table_of(report, "scores"), "h", 6), "1");
    assert_exact(sum_of_column(table_of(report, "summary"), "total", 3), "1");
    assert_exact(sum_of_column(table_of(report, "ties"), "chance", 3), "1");
}
END_TEST

START_TEST(grid_adds_up_to_the_headline) {
    const OdSetup *setup = setup_of(random_duel(seeded(100 + _i), MOST_DICE));
    const OdReport *report = report_of(setup);
    OdExact above = fraction("0"), level = above, below = above;

    for (int v = 1; v <= 6; v++) {
        for (int h = 1; h <= 6; h++) {
            OdExact cell = od_table_cell(table_of(report, "chances"), v - 1, h)->number.exact;
            OdExact *sum = v > h ? &above : v < h ? &below : &level;
            ck_assert_int_ge(mpq_sgn(cell), 0);
            *sum = od_add(arena, *sum, cell);
        }
    }
    assert_same(result_of(report, "v_outright"), above);
    assert_same(result_of(report, "h_outright"), below);
    assert_same(result_of(report, "tie"), level);
    assert_same(result_of(report, "v_wins"),
                od_add(arena, above, od_mul(arena, level, result_of(report, "v_tie_share"))));
    assert_same(result_of(report, "v_wins"), v_wins(setup));
}
END_TEST

START_TEST(swapping_sides_mirrors_the_chance) {
    OdSetup *setup = setup_of(random_duel(seeded(200 + _i), MOST_DICE));
    OdExact before = v_wins(setup);
    od_setup_swap_sides(setup);
    assert_exact(od_add(arena, before, v_wins(setup)), "1");
}
END_TEST

START_TEST(mirror_match_is_even) {
    const int dice = _i == 0 ? OD_MAX_DICE : _i;
    const OdSetup *setup =
        setup_of(od_printf(arena, "duel %s %s", random_side(seeded(300 + _i), "v", dice),
                           random_side(seeded(300 + _i), "h", dice)));
    assert_exact(v_wins(setup), "1/2");
    assert_exact(od_duel_solve(arena, duel_of(setup))->wins[OD_V], "1/2");
}
END_TEST

START_TEST(an_advantage_never_hurts) {
    const OdDuel *duel = duel_of(setup_of(random_duel(seeded(400 + _i), MOST_DICE)));
    OdExact before = od_duel_chance(arena, duel);

    for (int m = 0; m < duel->side[OD_V].models; m++) {
        OdDuel better[] = {*duel, *duel, *duel, *duel, *duel};
        better[0].side[OD_V].model[m].dice++;
        better[1].side[OD_V].model[m].might++;
        better[2].side[OD_V].model[m].penalty = OD_PENALTY_NONE;
        better[3].side[OD_V].model[m].strike = OD_STRIKE_D6;
        better[4].side[OD_V].banner = true;
        for (size_t i = 0; i < G_N_ELEMENTS(better); i++)
            ck_assert_msg(mpq_cmp(od_duel_chance(arena, &better[i]), before) >= 0,
                          "change %zu to model %d hurts", i, m + 1);
    }
}
END_TEST

/* With the higher Fight against one die, V loses only if all its dice are below that die. */
START_TEST(a_hundred_dice_are_exact) {
    OdExact loses = fraction("0");
    for (int h = 1; h <= 6; h++)
        loses = od_add(arena, loses, od_pow(arena, od_ratio(arena, h - 1, 6), 100));
    assert_same(result_of(report_of(setup_of("duel v.dice=100 v.fight=4")), "h_wins"),
                od_div(arena, loses, fraction("6")));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, chances_sum_to_one, 0, SEEDS);
    tcase_add_loop_test(tests, grid_adds_up_to_the_headline, 0, SEEDS);
    tcase_add_loop_test(tests, swapping_sides_mirrors_the_chance, 0, SEEDS);
    tcase_add_loop_test(tests, mirror_match_is_even, 0, SEEDS);
    tcase_add_loop_test(tests, an_advantage_never_hurts, 0, SEEDS);
    tcase_add_test(tests, a_hundred_dice_are_exact);
}
