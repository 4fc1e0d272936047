/* Pools too large to list: closed formulas, and each quick method against the general one. */
#include "support/support.h"

#include "formula/formulas.h"

static const OdOdds *odds_of(const char *pool, const char *text) {
    const OdFormula cells[] = {{"x", text}, {"p", pool}, {"bag", "{1..9:7, 12:30}"}};
    const OdQuantity *x =
        od_formulas_cell(od_formulas_solve(arena, cells, G_N_ELEMENTS(cells), NULL, NULL), 0);
    ck_assert_msg(!x->mistake, "%s", x->mistake ? x->mistake->message : "");
    return x->odds;
}

/* The mean and the variance. Those of a random number of rolls are by Wald's equations. */
static const char *const moments[][3] = {
    {"100d100", "5050", "83325"},        {"100d100-50d20", "4525", "169975/2"},
    {"count(1000d10>=8)", "300", "210"}, {"repeat(200, if(d20>=11, 2d6+3, 0))", "1000", "16750/3"},
    {"repeat(3, 100d6)", "1050", "875"}, {"(8d20)d20", "882", "64239/2"},
    {"(10d4)d{-3, 1}", "-25", "225/2"},  {"count(draw(bag, 31)=12)", "10", "105/23"},
};

START_TEST(closed_formulas) {
    const OdOdds *odds = odds_of("0", moments[_i][0]);
    assert_exact(odds->mean.exact, moments[_i][1]);
    assert_exact(odds->variance.exact, moments[_i][2]);
}
END_TEST

/* A second view, whose answer is always 0, takes the pool through the general method. */
static const char *const pools[][2] = {
    {"30d12", "sum(p)"},
    {"30d12", "highest(p, 14)"},
    {"30d12", "lowest(p, 9)"},
    {"30d12", "lowest(highest(p, 20), 9)"},
    {"30d12", "highest(lowest(p, 12), 9)"},
    {"40d7", "matches(p)"},
    {"25d12", "straight(p)"},
    {"25d12", "different(p)"},
    {"repeat(30, 4d6kh3)", "highest(p, 15)"},
    {"repeat(12, 3*d{-2:1000003, 0, 5:77777})", "lowest(p, 7)"},
    {"pool(7d4, 6d6, 5d10)", "highest(p, 9)"},
    {"pool(7d4, 6d6, 5d10)", "lowest(p, 5)"},
    {"draw(bag, 45)", "highest(p, 35)"},
    {"draw(bag, 45)", "lowest(highest(p, 40), 12)"},
    {"(3d4)d6", "sum(p)"},
};

static void assert_same_odds(const OdOdds *quick, const OdOdds *general) {
    ck_assert_int_eq(quick->size, general->size);
    for (int i = 0; i < quick->size; i++) {
        assert_same(quick->value[i].number, general->value[i].number);
        assert_same(od_odds_chance(arena, quick, i, i).exact,
                    od_odds_chance(arena, general, i, i).exact);
    }
}

START_TEST(quick_methods_agree_with_the_general_one) {
    const char *pool = pools[_i][0], *view = pools[_i][1];
    assert_same_odds(odds_of(pool, view), odds_of(pool, od_printf(arena, "%s+count(p>999)", view)));
}
END_TEST

static const char *const tied_pools[] = {
    "5d6", "(d4-1)d4", "5d4kh3", "pool(2d4, 2d6, 3)", "draw(bag, 4)", "rank(draw(deck, 3))",
};

/* With 0 added to the highest or lowest, the sorted pools are listed. */
START_TEST(ties_agree_with_the_listed_pools) {
    static const char *const signs[] = {"=", "!=", "<", "<=", ">", ">="};
    const char *pool = tied_pools[_i / 2], *end = _i % 2 ? "highest(p)" : "lowest(p)";
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++) {
        const char *tests[] = {od_printf(arena, "p%s%s", signs[i], end),
                               od_printf(arena, "%s%sp", end, signs[i])};
        for (size_t k = 0; k < G_N_ELEMENTS(tests); k++)
            assert_same_odds(odds_of(pool, od_printf(arena, "count(%s)", tests[k])),
                             odds_of(pool, od_printf(arena, "count(%s+0)", tests[k])));
    }
}
END_TEST

/* All 30 tie in 10 throws. 29 do for each pair of faces, with the lower in any of 30 places. */
START_TEST(ties_are_counted_in_a_large_pool) {
    const OdOdds *odds = odds_of("30d10", "count(p=highest(p))");
    OdExact throws = od_pow(arena, od_whole(arena, 10), 30);
    assert_exact(od_mul(arena, od_odds_chance(arena, odds, 29, 29).exact, throws), "10");
    assert_exact(od_mul(arena, od_odds_chance(arena, odds, 28, 28).exact, throws), "1350");
}
END_TEST

static const char *const of_two_hands[] = {
    "10*matches(p)+matches(draw(bag, 5))",
    "sum(p)-highest(draw(bag, 4))",
    "10*count(even(p))+straight(draw(bag, 6))",
    "nth(p, 2)-sum(lowest(draw(bag, 4), 2))",
};

/* Keeping a random number of other dice, to no effect, has the hands solved one after the other. */
START_TEST(two_hands_are_dealt_as_they_are_drawn) {
    const char *question = of_two_hands[_i];
    assert_same_odds(
        odds_of("draw(bag, 4)", question),
        odds_of("draw(bag, 4)", od_printf(arena, "%s+0*sum(highest(2d2, d2))", question)));
}
END_TEST

/* Solving the second for each first would be refused as too much work. */
START_TEST(neither_of_two_large_hands_has_an_edge) {
    const OdOdds *odds = odds_of("draw(deck, 7)", "matches(rank(p))-matches(rank(draw(deck, 7)))");
    assert_exact(odds->mean.exact, "0");
    ck_assert_int_eq(odds->size, 7);
}
END_TEST

/* Means add up, whatever the terms share. Alone, the two pools are rolled as one. */
static const char *const kept_of_two[] = {"highest(pool(r, b), 3)", "lowest(pool(r, d4, b), 2)",
                                          "nth(pool(r, b), 2)"};

START_TEST(a_part_of_a_kept_pool_is_seen_elsewhere) {
    const OdFormula cells[] = {
        {"alone", kept_of_two[_i]}, {"both", "alone+sum(r)"}, {"r", "10d6"}, {"b", "10d8"}};
    OdFormulas *set = od_formulas_solve(arena, cells, G_N_ELEMENTS(cells), NULL, NULL);
    ck_assert_ptr_null(od_formulas_cell(set, 1)->mistake);
    assert_exact(od_sub(arena, od_formulas_cell(set, 1)->number.exact,
                        od_formulas_cell(set, 0)->number.exact),
                 "35");
}
END_TEST

/* Listing their 98 million pairs would be refused as too much work. */
START_TEST(two_large_rolls_are_compared) {
    const OdFormula cells[] = {{"a", "100d100"},
                               {"b", "100d100"},
                               {"more", "a>b"},
                               {"same", "a=b"},
                               {"high", "a+b>=10100"}};
    OdFormulas *set = od_formulas_solve(arena, cells, G_N_ELEMENTS(cells), NULL, NULL);
    const OdQuantity *more = od_formulas_cell(set, 2), *high = od_formulas_cell(set, 4);
    OdExact same = od_formulas_cell(set, 3)->number.exact;
    assert_same(od_add(arena, more->number.exact, more->number.exact), od_complement(arena, same));
    assert_same(high->number.exact, od_add(arena, more->number.exact, same));

    const OdQuantity *grid[] = {od_formulas_ranges(set, od_formulas_cell(set, 0), 0, 1000, 10),
                                od_formulas_ranges(set, od_formulas_cell(set, 1), 0, 1000, 10),
                                more, high};
    const OdJoint *joint = od_formulas_joint(set, grid, G_N_ELEMENTS(grid));
    mpz_ptr ways = od_arena_integer(arena);
    for (int row = 0; row < joint->rows; row++)
        mpz_addmul_ui(ways, &joint->weight[row], joint->index[row * joint->columns + 2]);
    assert_same(od_quotient(arena, ways, joint->total), more->number.exact);
}
END_TEST

/* Each cell is summed out once the next is known, or there would be 2^100 rows. */
START_TEST(a_chain_of_a_hundred_cells) {
    OdFormula cells[100] = {{"c0", "d2"}};
    for (int i = 1; i < 100; i++)
        cells[i] = (OdFormula){od_printf(arena, "c%d", i),
                               od_printf(arena, "if(d2=1, c%d, c%d+1)", i - 1, i - 1)};
    const OdQuantity *last = od_formulas_cell(od_formulas_solve(arena, cells, 100, NULL, NULL), 99);
    assert_exact(last->odds->mean.exact, "51");
    assert_exact(last->odds->variance.exact, "25");
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, closed_formulas, moments);
    add_rows(tests, quick_methods_agree_with_the_general_one, pools);
    tcase_add_loop_test(tests, ties_agree_with_the_listed_pools, 0, 2 * G_N_ELEMENTS(tied_pools));
    tcase_add_test(tests, ties_are_counted_in_a_large_pool);
    add_rows(tests, two_hands_are_dealt_as_they_are_drawn, of_two_hands);
    tcase_add_test(tests, neither_of_two_large_hands_has_an_edge);
    add_rows(tests, a_part_of_a_kept_pool_is_seen_elsewhere, kept_of_two);
    tcase_add_test(tests, two_large_rolls_are_compared);
    tcase_add_test(tests, a_chain_of_a_hundred_cells);
}
