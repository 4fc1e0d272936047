/* Spellings, the place of each mistake, and what is done to a formula's text. */
#include "support/support.h"

#include "formula/formulas.h"

static const OdQuantity *solved(const char *text, OdFormulaUse use) {
    const OdFormula cells[] = {{"x", text, use}, {"n", "3"}, {"bag", "{red:1, blue:2}"}};
    return od_formulas_cell(od_formulas_solve(arena, cells, G_N_ELEMENTS(cells), NULL, NULL), 0);
}

static const struct {
    const char *text, *plain;
} spellings[] = {
    {"=4D6KH3", "highest(4d6, 3)"},
    {"/roll 4 w 6 k h 3", "highest(4d6, 3)"},
    {"/r 4d6dl", "highest(4d6, 3)"},
    {"2d20kl − 1", "min(d20, d20)-1"},
    {"d% ≥ 35", "chance(66%)"},
    {"d6 => 5", "chance(1/3)"},
    {"d6<>6", "chance(5/6)"},
    {"d6!=6", "chance(5/6)"},
    {"2dF", "2d3-4"},
    {"d66", "10*d6+d6"},
    {"-2^2+.5", "0-3.5"},
    {"2^3^2", "512"},
    {"-3²+2¹⁰", "1015"},
    {"2¹0+(1+1)³", "1032"},
    {"d6²", "(1d6)^2"},
    {"4d6>=6+2", "count(4d6=6)+2"},
    {"d4-5d10<=3", "d4-count(5d10<4)"},
    {"3d6>=10", "chance(5/8)"},
    {"{1..3, 2}", "d{1, 2:2, 3}"},
};

START_TEST(spellings_mean_the_same) {
    const OdOdds *got = solved(spellings[_i].text, OD_USE_ROLL)->odds;
    const OdOdds *wanted = solved(spellings[_i].plain, OD_USE_CELL)->odds;
    ck_assert_int_eq(got->size, wanted->size);
    for (int i = 0; i < got->size; i++) {
        assert_same(got->value[i].number, wanted->value[i].number);
        assert_same(od_odds_chance(arena, got, i, i).exact,
                    od_odds_chance(arena, wanted, i, i).exact);
    }
}
END_TEST

static const struct {
    const char *text, *place, *message;
    OdFormulaUse use;
} mistakes[] = {
    {"3d", "", "number of sides"},
    {"2+*3", "*", "A number, dice or a name"},
    {"(1+2", "", "closing bracket"},
    {"0,5", ",", "decimal mark"},
    {"4d6kh5", "5", "from 1 to 4"},
    {"4d6kh3ro1", "ro", "re-roll, explode and then keep"},
    {"1+foo(2)", "foo", "no function"},
    {"nth(3d6)", "nth(3d6)", "nth(3d6, 2)"},
    {"1+(3d8>=6)", "3d8>=6", "count(3d8>=6) to count the dice, or sum(3d8)>=6"},
    {"5+1d20>=15", "5+1d20>=15", "5+count(1d20>=15) or (5+1d20)>=15", OD_USE_ROLL},
    {"2d6r1", "2d6r1", "2d6ro1 to re-roll once, or 2d6rr1"},
    {"4d6d1", "4d6d1", "4d6dl1 or (4d6)d1"},
    {"spin(bag)=reed", "reed", "Did you mean “red”?"},
    {"spin(bag)+1", "spin(bag)", "not a word"},
    {"d6+1", "d6+1", "yes or no", OD_USE_TEST},
    {"1+6/(d6-1)", "6/(d6-1)", "division by zero"},
    {"nth((d2)d6, 2)", "nth((d2)d6, 2)", "no item"},
    {"count(draw(bag, d4)=red)", "draw(bag, d4)", "holds 3, and up to 4"},
    {"highest(3d6!, 2)", "3d6!", "totalled or counted"},
    {"d1!!", "d1!!", "for ever"},
    {"chance(n)", "chance(n)", "between 0 and 1"},
    {"2^tries(coin=heads)", "2^tries(coin=heads)", "grows too fast"},
    {"9^9^9", "9^9^9", "too large"},
    {"1+x", "x", "x → x"},
    {"1000000d1000000", "1000000d1000000", "too much work"},
};

START_TEST(a_mistake_has_its_place) {
    const OdFormulaMistake *mistake = solved(mistakes[_i].text, mistakes[_i].use)->mistake;
    ck_assert_ptr_nonnull(mistake);
    assert_contains(mistake->message, mistakes[_i].message);
    assert_text(g_strndup(mistakes[_i].text + mistake->place.start,
                          mistake->place.end - mistake->place.start),
                mistakes[_i].place);
}
END_TEST

static const char *nested(int levels) {
    return od_printf(arena, "%s1%s", od_keep(arena, g_strnfill(levels, '(')),
                     od_keep(arena, g_strnfill(levels, ')')));
}

START_TEST(limits_of_length_and_levels) {
    ck_assert_ptr_null(od_formula_check(arena, nested(50), OD_USE_CELL));
    assert_contains(od_formula_check(arena, nested(51), OD_USE_CELL)->message, "50 levels");
    ck_assert_ptr_null(od_formula_check(arena, od_printf(arena, "%1000d", 1), OD_USE_CELL));
    assert_contains(od_formula_check(arena, od_printf(arena, "%1001d", 1), OD_USE_CELL)->message,
                    "1000 characters");
}
END_TEST

START_TEST(released_rolls_keep_their_meaning) {
    static const char *const rolls[][2] = {{"d66", "d(66)"},
                                           {"2d66kh + 4d6>=6", "2d(66)kh + 4d6>=6"},
                                           {"5+1d20>=15", "5+count(1d20>=15)"},
                                           {"-d66<=7-d4>=2", "-count(d(66)<=7)-count(d4>=2)"}};
    for (size_t i = 0; i < G_N_ELEMENTS(rolls); i++)
        ck_assert_str_eq(od_formula_upgrade(arena, rolls[i][0], OD_USE_ROLL), rolls[i][1]);
}
END_TEST

START_TEST(renaming) {
    ck_assert_str_eq(od_formula_rename(arena, "Hit+hit_mean+hits+'T'!hit+d{1:hit}+(y in {hit, 2})",
                                       NULL, "hit", "z"),
                     "z+z_mean+hits+'T'!hit+d{1:z}+(y in {z, 2})");
    ck_assert_str_eq(od_formula_rename(arena, "x+'t'!x", "T", "x", "y"), "x+'t'!y");
    ck_assert_str_eq(od_formula_rename_tab(arena, "Sword!v.2.points-x+(", "sword", "Ann's"),
                     "'Ann''s'!v.2.points-x+(");
}
END_TEST

START_TEST(names_for_cells) {
    static const char *const good[] = {"p", "d", "wounds", "d6_roll", "Größe", "pool"};
    static const char *const bad[] = {"", "d6", "W20kh", "dF", "and", "coin", "2x", "a b", "a.b"};
    for (size_t i = 0; i < G_N_ELEMENTS(good); i++)
        ck_assert_ptr_null(od_formula_name_problem(arena, good[i]));
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        ck_assert_ptr_nonnull(od_formula_name_problem(arena, bad[i]));
}
END_TEST

START_TEST(every_function_has_a_working_example) {
    const OdFormula cells[] = {{"a", "d6"}, {"b", "d6"}};
    OdFormulas *formulas = od_formulas_solve(arena, cells, G_N_ELEMENTS(cells), NULL, NULL);
    const OdQuantity *example =
        od_formulas_ask(formulas, od_formula_function(_i)->example, OD_USE_CELL);
    ck_assert_ptr_null(example->mistake);
    ck_assert_str_ne(od_formulas_words(formulas, example), "");
}
END_TEST

START_TEST(words_and_working) {
    const OdFormula cells[] = {
        {"x", "4d6kh3+1"}, {"y", "count(5d10>=8)"}, {"p", "1/3"}, {"q", "=1-p^2"}};
    OdFormulas *formulas = od_formulas_solve(arena, cells, G_N_ELEMENTS(cells), NULL, NULL);
    ck_assert_str_eq(od_formulas_words(formulas, od_formulas_cell(formulas, 0)),
                     "the sum of the highest 3 of 4 dice with 6 sides, plus 1");
    ck_assert_str_eq(od_formulas_words(formulas, od_formulas_cell(formulas, 1)),
                     "how many of 5 dice with 10 sides show ≥ 8");
    ck_assert_str_eq(od_formulas_working(formulas, od_formulas_cell(formulas, 3)), "1-(1/3)^2");
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, spellings_mean_the_same, spellings);
    add_rows(tests, a_mistake_has_its_place, mistakes);
    tcase_add_test(tests, limits_of_length_and_levels);
    tcase_add_test(tests, released_rolls_keep_their_meaning);
    tcase_add_test(tests, renaming);
    tcase_add_test(tests, names_for_cells);
    tcase_add_loop_test(tests, every_function_has_a_working_example, 0, OD_FUNCTIONS);
    tcase_add_test(tests, words_and_working);
}
