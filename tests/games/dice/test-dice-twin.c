/* Plain dice against a twin that goes through every throw, and states the rules anew. */
#include "support/support.h"

#include "games/dice/event-odds.h"
#include "games/dice/notation.h"
#include "games/dice/throw.h"

#include <stdlib.h>

/* No roll here, and no sum of two, lies further from 0. */
enum { REACH = 250, VALUES = 2 * REACH + 1 };
enum { MOST_DICE = 6, MOST_SIDES = 6, RANDOM_ROLLS = 150, RANDOM_QUESTIONS = 2000 };

typedef struct {
    long ways[VALUES]; /* of the value that is REACH less */
    long total;
} Twin;

static int compare_faces(const void *one, const void *other) {
    return *(const int *)one - *(const int *)other;
}

static int term_value(const OdDiceTerm *term, const int *faces) {
    if (term->count == 0)
        return term->number;
    int sorted[MOST_DICE], value = 0;
    for (int i = 0; i < term->count; i++)
        sorted[i] = faces[i];
    qsort(sorted, term->count, sizeof(int), compare_faces);

    for (int i = 0; i < term->count; i++) {
        if (term->take == OD_TAKE_AT_LEAST)
            value += sorted[i] >= term->face;
        else if (term->take == OD_TAKE_AT_MOST)
            value += sorted[i] <= term->face;
        else if (term->take == OD_TAKE_HIGHEST)
            value += i >= term->count - term->keep ? sorted[i] : 0;
        else if (term->take == OD_TAKE_LOWEST)
            value += i < term->keep ? sorted[i] : 0;
        else
            value += sorted[i];
    }
    return value;
}

static int roll_value(const OdDiceRoll *roll, const int *faces) {
    int value = 0;
    for (int t = 0; t < roll->term_count; t++) {
        value += (roll->term[t].negative ? -1 : 1) * term_value(&roll->term[t], faces);
        faces += roll->term[t].count;
    }
    return value;
}

static Twin twin_of(const OdDiceRoll *roll) {
    int sides[MOST_DICE] = {0}, faces[MOST_DICE] = {0}, dice = 0;
    Twin twin = {.total = 1};
    for (int t = 0; t < roll->term_count; t++) {
        for (int i = 0; i < roll->term[t].count; i++) {
            sides[dice++] = roll->term[t].sides;
            twin.total *= roll->term[t].sides;
        }
    }
    for (long number = 0; number < twin.total; number++) {
        long rest = number;
        for (int i = 0; i < dice; i++) {
            faces[i] = 1 + (int)(rest % sides[i]);
            rest /= sides[i];
        }
        twin.ways[REACH + roll_value(roll, faces)]++;
    }
    return twin;
}

static void assert_share(OdExact got, long ways, long total) {
    /* mpq_equal() also fails on a fraction that is not in its lowest terms. */
    if (!mpq_equal(got, od_ratio(arena, ways, total)))
        ck_abort_msg("%s is not %ld/%ld", fraction_text(got), ways, total);
}

static void assert_odds(const OdRollOdds *odds, const Twin *twin) {
    long below = 0, sum = 0, squares = 0;
    for (int value = odds->range.least - 2; value <= odds->range.most + 2; value++) {
        const long ways = twin->ways[REACH + value];
        if ((ways > 0) != (value >= odds->range.least && value <= odds->range.most))
            ck_abort_msg("The range is wrong at %d", value);
        assert_share(od_roll_exactly(arena, odds, value), ways, twin->total);
        assert_share(od_roll_at_least(arena, odds, value), twin->total - below, twin->total);
        below += ways;
        assert_share(od_roll_at_most(arena, odds, value), below, twin->total);
        sum += ways * value;
        squares += ways * value * value;
    }
    ck_assert_int_eq(below, twin->total);
    assert_share(od_roll_mean(arena, odds), sum, twin->total);
    assert_share(od_roll_variance(arena, odds), squares * twin->total - sum * sum,
                 twin->total * twin->total);
}

static void assert_roll(const OdDiceRoll *roll) {
    const Twin twin = twin_of(roll);
    const OdRollOdds *odds = od_roll_odds(arena, roll, NULL);
    assert_odds(odds, &twin);
    ck_assert_int_eq(od_dice_roll_range(roll).most, odds->range.most);
}

START_TEST(every_small_term_agrees) {
    for (int count = 1; count <= MOST_DICE; count++) {
        for (int sides = 2; sides <= MOST_SIDES; sides++) {
            const int most = od_take_counts(_i) ? sides : count;
            for (int n = 1; n <= most; n++)
                assert_roll(&(OdDiceRoll){
                    .term_count = 1,
                    .term = {{.count = count, .sides = sides, .take = _i, .keep = n, .face = n}}});
        }
    }
}
END_TEST

static int between(GRand *random, int least, int most) {
    return g_rand_int_range(random, least, most + 1);
}

static OdDiceRoll random_roll(GRand *random, int dice) {
    OdDiceRoll roll = {.term_count = between(random, 1, 4)};
    for (int t = 0; t < roll.term_count; t++) {
        OdDiceTerm *term = &roll.term[t];
        term->negative = between(random, 0, 2) == 0;
        term->number = between(random, 0, 5);
        term->count = between(random, 0, dice);
        term->sides = between(random, 2, 7);
        term->take = between(random, OD_TAKE_SUM, OD_TAKE_AT_MOST);
        term->keep = between(random, 1, MAX(term->count, 1));
        term->face = between(random, 1, term->sides);
        dice -= term->count;
    }
    return roll;
}

START_TEST(rolls_of_several_terms_agree) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < RANDOM_ROLLS; i++) {
        const OdDiceRoll roll = random_roll(random, MOST_DICE);
        assert_roll(&roll);
    }
}
END_TEST

START_TEST(sums_and_differences_of_rolls_agree) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int i = 0; i < RANDOM_ROLLS; i++) {
        const OdDiceRoll a = random_roll(random, 3), b = random_roll(random, 3);
        const Twin twin_a = twin_of(&a), twin_b = twin_of(&b);
        Twin sum = {.total = twin_a.total * twin_b.total}, difference = sum;
        for (int x = -REACH / 2; x <= REACH / 2; x++) {
            for (int y = -REACH / 2; y <= REACH / 2; y++) {
                const long ways = twin_a.ways[REACH + x] * twin_b.ways[REACH + y];
                sum.ways[REACH + x + y] += ways;
                difference.ways[REACH + x - y] += ways;
            }
        }
        const OdRollOdds *odds_a = od_roll_odds(arena, &a, NULL);
        const OdRollOdds *odds_b = od_roll_odds(arena, &b, NULL);
        assert_odds(od_roll_odds_sum(arena, odds_a, odds_b), &sum);
        assert_odds(od_roll_odds_difference(arena, odds_a, odds_b), &difference);
    }
}
END_TEST

/* A condition as it would be typed: each member is an index into the lists below. */
typedef struct {
    int left, is, right, number;
} Typed;

static Typed random_typed(GRand *random) {
    return (Typed){.left = between(random, 0, 4),
                   .is = between(random, 0, 5),
                   .right = between(random, 0, 4),
                   .number = between(random, -6, 12)};
}

static OdCondition condition_of(Typed typed) {
    const char *const sides[] = {"a", "b", "a+b", "a-b", od_printf(arena, "%d", typed.number)};
    const char *const signs[] = {"<", "<=", "=", "!=", ">=", ">"};
    const char *text =
        od_printf(arena, "%s%s%s", sides[typed.left], signs[typed.is], sides[typed.right]);
    OdCondition condition;
    ck_assert(od_condition_read(text, &condition, NULL));
    return condition;
}

static bool holds(Typed typed, int a, int b) {
    const int sides[] = {a, b, a + b, a - b, typed.number};
    const int x = sides[typed.left], y = sides[typed.right];
    const bool truths[] = {(x < y), (x <= y), (x == y), (x != y), (x >= y), (x > y)};
    return truths[typed.is];
}

typedef struct {
    long all, event, given, both;
} Counts;

static Counts count_block(const Twin twin[2], Typed event, Typed given,
                          const OdDiceRange block[2]) {
    Counts counts = {0};
    for (int a = block[0].least; a <= block[0].most; a++) {
        for (int b = block[1].least; b <= block[1].most; b++) {
            const long ways = twin[0].ways[REACH + a] * twin[1].ways[REACH + b];
            counts.all += ways;
            counts.event += ways * holds(event, a, b);
            counts.given += ways * holds(given, a, b);
            counts.both += ways * (holds(event, a, b) && holds(given, a, b));
        }
    }
    return counts;
}

static void assert_ways(OdEventWays got, Counts wanted) {
    ck_assert_int_eq(mpz_get_si(got.all), wanted.all);
    ck_assert_int_eq(mpz_get_si(got.event), wanted.event);
    ck_assert_int_eq(mpz_get_si(got.given), wanted.given);
    ck_assert_int_eq(mpz_get_si(got.both), wanted.both);
}

START_TEST(conditional_chances_agree) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int i = 0; i < RANDOM_QUESTIONS; i++) {
        const OdDiceRoll a = random_roll(random, 3), b = random_roll(random, 3);
        const Twin twin[] = {twin_of(&a), twin_of(&b)};
        const Typed event = random_typed(random), given = random_typed(random);
        const OdDiceQuestion question = {.a = od_roll_odds(arena, &a, NULL),
                                         .b = od_roll_odds(arena, &b, NULL),
                                         .event = condition_of(event),
                                         .given = condition_of(given)};

        const OdDiceRange whole[] = {question.a->range, question.b->range};
        const Counts counts = count_block(twin, event, given, whole);
        const OdEventOdds odds = od_event_odds(arena, &question);
        assert_share(odds.event, counts.event, twin[0].total * twin[1].total);
        assert_share(odds.given, counts.given, counts.all);
        assert_share(odds.both, counts.both, counts.all);
        if (counts.given == 0)
            ck_assert_ptr_null(odds.chance);
        else
            assert_share(odds.chance, counts.both, counts.given);

        const OdDiceRange block[] = {{.least = between(random, -9, 4), .most = 7},
                                     {.least = 0, .most = between(random, -1, 9)}};
        assert_ways(od_event_ways(arena, &question, block[0], block[1]),
                    count_block(twin, event, given, block));
    }
}
END_TEST

START_TEST(a_throw_comes_to_what_its_dice_show) {
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int i = 0; i < RANDOM_QUESTIONS; i++) {
        const OdDiceRoll roll = random_roll(random, MOST_DICE);
        OdDiceThrow thrown;
        od_dice_throw(&roll, random, &thrown);
        ck_assert_int_eq(thrown.die_count, od_dice_roll_count(&roll));

        int faces[MOST_DICE] = {0}, marked[OD_DICE_MOST_TERMS] = {0};
        for (int d = 0; d < thrown.die_count; d++) {
            const OdThrownDie die = thrown.die[d];
            ck_assert(die.face >= 1 && die.face <= roll.term[die.term].sides);
            faces[d] = die.face;
            if (die.counts)
                marked[die.term] += od_take_counts(roll.term[die.term].take) ? 1 : die.face;
        }
        ck_assert_int_eq(thrown.value, roll_value(&roll, faces));
        for (int t = 0; t < roll.term_count; t++)
            ck_assert(roll.term[t].count == 0 || marked[t] == thrown.term_value[t]);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_small_term_agrees, OD_TAKE_SUM, OD_TAKE_AT_MOST + 1);
    tcase_add_test(tests, rolls_of_several_terms_agree);
    tcase_add_test(tests, sums_and_differences_of_rolls_agree);
    tcase_add_test(tests, conditional_chances_agree);
    tcase_add_test(tests, a_throw_comes_to_what_its_dice_show);
}
