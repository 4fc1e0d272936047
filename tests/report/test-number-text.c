/* Numbers as they are shown and written. */
#include "report/number-read.h"
#include "report/number-text.h"
#include "support/random-duel.h"

START_TEST(halves_round_away_from_zero) {
    assert_text(od_fixed_text(fraction("25/8"), 2, '.'), "3.13");
    assert_text(od_fixed_text(fraction("-25/8"), 2, ','), "-3,13");
    assert_text(od_fixed_text(fraction("5/2"), 0, '.'), "3");
    assert_text(od_fixed_text(fraction("999/1000"), 2, '.'), "1.00");
    assert_text(od_fixed_text(fraction("-1/1000"), 2, '.'), "0.00");
}
END_TEST

START_TEST(a_hair_from_a_half_is_not_a_half) {
    OdExact half = fraction("1/32"), hair = od_pow(arena, fraction("1/6"), _i);
    assert_text(od_percent_text(od_sub(arena, half, hair), 2), "3.12 %");
    assert_text(od_percent_text(od_add(arena, half, hair), 2), "3.13 %");
}
END_TEST

START_TEST(numbers_beyond_a_double) {
    OdExact huge = od_pow(arena, fraction("10"), 400);
    assert_text(od_percent_text(od_div(arena, fraction("1"), huge), 1), "<0.1 %");
    assert_text(od_significant_text(od_div(arena, fraction("2/3"), huge), 3, '.'), "6.67e-401");
    assert_text(od_fixed_text(huge, 0, '.'), od_printf(arena, "1%0400d", 0));
}
END_TEST

START_TEST(significant_digits) {
    assert_text(od_significant_text(fraction("1/6"), 12, '.'), "0.166666666667");
    assert_text(od_significant_text(fraction("1/1296"), 3, ','), "0,000772");
    assert_text(od_significant_text(fraction("1/4"), 15, '.'), "0.25");
    assert_text(od_significant_text(fraction("9999/1000"), 3, '.'), "10");
    assert_text(od_significant_text(fraction("100"), 3, '.'), "100");
    assert_text(od_significant_text(fraction("0"), 3, '.'), "0");
    assert_text(od_significant_text(od_pow(arena, fraction("1/6"), 100), 4, '.'), "1.531e-78");
}
END_TEST

START_TEST(only_certainty_shows_as_0_or_100_percent) {
    assert_text(od_percent_text(fraction("0"), 1), "0.0 %");
    assert_text(od_percent_text(fraction("1"), 1), "100.0 %");
    assert_text(od_percent_text(fraction("1/7776"), 1), "<0.1 %");
    assert_text(od_percent_text(fraction("7775/7776"), 1), ">99.9 %");
    assert_text(od_percent_text(fraction("1999/2000"), 1), ">99.9 %");
    assert_text(od_percent_text(fraction("1/32"), 2), "3.13 %");
}
END_TEST

START_TEST(fractions_count_in_rolls) {
    mpz_srcptr rolls = mpq_numref(fraction("36"));
    assert_text(od_fraction_text(fraction("1/4"), rolls), "9/36");
    assert_text(od_fraction_text(fraction("1/5"), rolls), "1/5");
    assert_text(od_fraction_text(fraction("3"), NULL), "3");
}
END_TEST

START_TEST(decimals_stop_where_they_are_exact) {
    assert_text(od_decimal_text(fraction("791/1296"), 3), "0.610");
    assert_text(od_decimal_text(fraction("1/4"), 3), "0.25");
    assert_text(od_decimal_text(fraction("1"), 3), "1");
    assert_text(od_decimal_text(fraction("0"), 3), "0");
    assert_text(od_decimal_text(fraction("1/7776"), 3), "<0.001");
    assert_text(od_decimal_text(fraction("7775/7776"), 3), ">0.999");
}

START_TEST(one_in_so_many) {
    assert_text(od_one_in_text(fraction("1/36")), "1 in 36");
    assert_text(od_one_in_text(fraction("791/1296")), "1 in 1.64");
    assert_text(od_one_in_text(fraction("0")), "never");
    assert_text(od_one_in_text(fraction("1")), "always");
    ck_assert_str_ne(od_keep(arena, od_one_in_text(fraction("7775/7776"))), "1 in 1");
}
END_TEST

START_TEST(exact_text_reads_back) {
    GRand *random = seeded(1);
    assert_text(od_exact_text(fraction("5/2"), '.'), "2.5");
    assert_text(od_exact_text(fraction("1/3"), '.'), "1/3");

    for (int i = 0; i < 1000; i++) {
        const int top = g_rand_int_range(random, -100000, 100000);
        OdExact value = od_ratio(arena, top, i % 2 ? 1000 : g_rand_int_range(random, 1, 2000));
        const char *text = od_keep(arena, od_exact_text(value, '.'));
        OdTypedNumber number;
        ck_assert(od_number_read(arena, text, OD_MARK_UNKNOWN, &number, NULL));
        assert_same(number.value, value);
    }
}
END_TEST

/* IEEE division of two small integers is correctly rounded. */
START_TEST(doubles_are_nearest) {
    for (int top = -1296; top <= 1296; top++)
        ck_assert_double_eq(od_nearest_double(od_ratio(arena, top, 1296)), (double)top / 1296);
    /* Halfway between two doubles, and a hair further. */
    ck_assert_double_eq(od_nearest_double(fraction("-9007199254740993")), -9007199254740992.0);
    ck_assert_double_eq(od_nearest_double(fraction("9007199254740993000001/1000000")),
                        9007199254740994.0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, halves_round_away_from_zero);
    tcase_add_loop_test(tests, a_hair_from_a_half_is_not_a_half, 6, 40);
    tcase_add_test(tests, numbers_beyond_a_double);
    tcase_add_test(tests, significant_digits);
    tcase_add_test(tests, only_certainty_shows_as_0_or_100_percent);
    tcase_add_test(tests, fractions_count_in_rolls);
    tcase_add_test(tests, decimals_stop_where_they_are_exact);
    tcase_add_test(tests, one_in_so_many);
    tcase_add_test(tests, exact_text_reads_back);
    tcase_add_test(tests, doubles_are_nearest);
}
