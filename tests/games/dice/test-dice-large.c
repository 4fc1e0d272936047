/* Rolls far beyond brute force, against closed formulas and slower algorithms. */
#include "support/support.h"

#include "games/dice/event-odds.h"
#include "games/dice/notation.h"

static const OdRollOdds *odds_of(const char *text) {
    OdDiceRoll roll;
    ck_assert(od_dice_roll_read(text, &roll, NULL));
    const OdRollOdds *odds = od_roll_odds(arena, &roll, NULL);
    ck_assert(mpz_cmp(&odds->below[odds->ways.size], odds->ways.total) == 0);
    return odds;
}

static void assert_same_ways(const OdDistribution *got, const OdDistribution *wanted) {
    ck_assert_int_eq(got->size, wanted->size);
    for (int i = 0; i < got->size; i++)
        if (mpz_cmp(&got->weight[i], &wanted->weight[i]) != 0)
            ck_abort_msg("Weight %d differs", i);
}

START_TEST(the_largest_sum_has_the_textbook_moments) {
    const OdRollOdds *odds = odds_of("100d100");
    assert_exact(od_roll_mean(arena, odds), "5050");
    assert_exact(od_roll_variance(arena, odds), "83325");
    assert_same_ways(&odds_of("37d100+62d100-d100")->ways, &odds->ways);
}
END_TEST

START_TEST(a_sum_is_its_dice_added_one_by_one) {
    const OdDistribution die = odds_of("d23")->ways;
    OdDistribution sum = die;
    for (int i = 1; i < 40; i++)
        sum = od_distribution_sum(arena, &sum, &die, G_MAXINT);
    assert_same_ways(&odds_of("40d23")->ways, &sum);
}
END_TEST

static const struct {
    int count, sides, keep;
} pools[] = {{100, 20, 50}, {100, 100, 50}, {100, 100, 99}, {100, 100, 1}, {100, 2, 37}};

/* For each face, the kept dice gain a pip for each of them that shows at least that face. */
START_TEST(kept_dice_have_the_mean_of_their_order_statistics) {
    const int count = pools[_i].count, sides = pools[_i].sides, keep = pools[_i].keep;
    mpz_ptr pips = od_arena_integer(arena), ways = od_arena_integer(arena);
    mpz_ptr power = od_arena_integer(arena);
    for (int face = 1; face <= sides; face++) {
        for (int reach = 0; reach <= count; reach++) {
            mpz_bin_uiui(ways, count, reach);
            mpz_ui_pow_ui(power, sides - face + 1, reach);
            mpz_mul(ways, ways, power);
            mpz_ui_pow_ui(power, face - 1, count - reach);
            mpz_mul(ways, ways, power);
            mpz_addmul_ui(pips, ways, MIN(reach, keep));
        }
    }
    mpz_ui_pow_ui(power, sides, count);
    const OdExact highest = od_quotient(arena, pips, power);

    assert_same(od_roll_mean(arena, odds_of(od_printf(arena, "%dd%dkh%d", count, sides, keep))),
                highest);
    assert_same(
        od_roll_mean(arena, odds_of(od_printf(arena, "%dd%dkl%d", count, sides, count - keep))),
        od_sub(arena, od_ratio(arena, (long)count * (sides + 1), 2), highest));
}
END_TEST

/* Deals the faces out from the highest down. A state is the dice that are placed and their sum. */
START_TEST(kept_dice_agree_with_dealing_out_the_faces) {
    enum { COUNT = 30, SIDES = 12, KEEP = 17, SUMS = KEEP * SIDES + 1 };
    mpz_ptr choices = od_arena_integer(arena);
    OdDistribution placed[COUNT + 1];
    for (int dice = 0; dice <= COUNT; dice++)
        placed[dice] = od_distribution_new(arena, SUMS);
    mpz_set_ui(&placed[0].weight[0], 1);

    for (int face = SIDES; face >= 1; face--) {
        for (int before = COUNT - 1; before >= 0; before--) {
            for (int more = 1; before + more <= COUNT; more++) {
                const int gain = face * (MIN(before + more, KEEP) - MIN(before, KEEP));
                mpz_bin_uiui(choices, COUNT - before, more);
                for (int sum = 0; sum + gain < SUMS; sum++)
                    mpz_addmul(&placed[before + more].weight[sum + gain],
                               &placed[before].weight[sum], choices);
            }
        }
    }
    const OdDistribution wanted = {.size = SUMS - KEEP, .weight = &placed[COUNT].weight[KEEP]};
    assert_same_ways(&odds_of("30d12kh17")->ways, &wanted);
}
END_TEST

/* Two rolls alike cannot tie when their sum is odd, and each is then the higher half the time. */
START_TEST(the_heaviest_question_is_symmetric) {
    const OdRollOdds *odds = odds_of("100d100kh50");
    OdDiceQuestion question = {.a = odds, .b = odds};
    ck_assert(od_condition_read("a>b", &question.event, NULL));
    ck_assert(od_condition_read("a+b=7501", &question.given, NULL));

    const OdEventOdds event = od_event_odds(arena, &question);
    assert_exact(event.chance, "1/2");
    assert_same(event.given, od_roll_exactly(arena, od_roll_odds_sum(arena, odds, odds), 7501));
}
END_TEST

START_TEST(a_cancelled_job_gives_no_odds) {
    OdDiceRoll roll;
    OdJob job = {0};
    ck_assert(od_dice_roll_read("100d100kh50", &roll, NULL));
    od_job_cancel(&job);
    ck_assert_ptr_null(od_roll_odds(arena, &roll, &job));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_largest_sum_has_the_textbook_moments);
    tcase_add_test(tests, a_sum_is_its_dice_added_one_by_one);
    add_rows(tests, kept_dice_have_the_mean_of_their_order_statistics, pools);
    tcase_add_test(tests, kept_dice_agree_with_dealing_out_the_faces);
    tcase_add_test(tests, the_heaviest_question_is_symmetric);
    tcase_add_test(tests, a_cancelled_job_gives_no_odds);
}
