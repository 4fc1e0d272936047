/* Questions whose answers are known from textbooks or by hand, and what a set says of its cells. */
#include "support/support.h"

#include "formula/throw.h"

#include <math.h>

/* From "name=formula; name=formula". */
static OdFormulas *set_of(const char *text) {
    char **parts = od_arena_keep(arena, g_strsplit(text, "; ", 0), (GDestroyNotify)g_strfreev);
    const int count = (int)g_strv_length(parts);
    OdFormula *cells = od_arena_array(arena, OdFormula, count);
    for (int i = 0; i < count; i++) {
        char *sign = strchr(parts[i], '=');
        *sign = '\0';
        cells[i] = (OdFormula){parts[i], sign + 1};
    }
    return od_formulas_solve(arena, cells, count, NULL, NULL);
}

/* The value, chance or mean of x: exact, or within 1e-9 after a ~. */
static const char *const answers[][2] = {
    {"x=1-factorial(365)/factorial(342)/365^23=P(matches(23d365)>1)", "1"},
    {"x=round(-2.5)+round(1234, -2)+mod(-7, 3)+ceil(-1/2)+choose(3, 5)", "1199"},
    {"x=2^61-1+1-(-2^61)*2", "6917529027641081856"},
    {"x=sqrt(9/4)+8^(-2/3)", "7/4"},
    {"x=floor(sqrt(2)^2)+(sqrt(3)^2=3)", "~3"},
    {"x=deviation(d6)", "~1.707825127660"},
    {"y=d6; x=y_mean+Y_variance", "77/12"},
    {"y=d6-1; x=if(y=0, 0, 60/y)", "137/6"},
    {"y=d6-1; x=y!=0 and 4/y>=2", "1/3"},
    /* Poker: a full house, a flush of any kind, two pairs, and a run with the ace low. */
    {"h=draw(deck, 5); x=matches(rank(h))=3 and different(rank(h))=2", "6/4165"},
    {"h=draw(deck, 5); x=matches(suit(h))=5", "33/16660"},
    {"h=draw(deck, 5); x=matches(rank(h))=2 and different(rank(h))=3", "198/4165"},
    {"h=draw(deck, 5); x=straight(rank(h))=5 and different(suit(h))=1", "3/216580"},
    {"c=draw(deck); h=draw(deck, 4); x=matches(rank(pool(c, h)))=4", "1/4165"},
    /* Four alike among seven cards, and the same with a pair in hand. */
    {"h=draw(deck, 2); t=draw(deck, 5); x=matches(rank(pool(h, t)))=4", "1/595"},
    {"h=draw(deck, 2); t=draw(deck, 5); x=P(matches(rank(pool(h, t)))=4 | matches(rank(h))=2)",
     "97/11515"},
    {"x=suit(draw(deck))=suit(draw(deck))", "4/17"},
    {"x=draw(deck)=\"Ace of spades\"", "1/52"},
    {"x=tries(rank(draw(deck))=ace)", "53/5"},
    {"bag={red:2, blue:2}; x=if(coin=heads, count(draw(bag, 3)=red), count(draw(bag, 4)=red))",
     "7/4"},
    {"a=d{a, b, c}; b=d{king, pawn}; x=a=c or b=king", "2/3"},
    {"hit=d{hit:65%, miss:35%}; x=hit=miss", "7/20"},
    {"p=4d6; x=count(p=highest(p))", "49/36"},
    {"x=count(if(coin=heads, d6, 5d6)>=4)", "3/2"},
    {"x=tries(chance(1/1000))", "~1000"},
    {"x=variance(1000*d6!!)/1000", "~10640"},
    {"y=d6!!; x=P(y>=204 | y>=198)", "~0.166666666667"},
};

START_TEST(known_answers) {
    const OdQuantity *x = od_formulas_find(set_of(answers[_i][0]), "x");
    const char *wanted = answers[_i][1];
    ck_assert_msg(!x->mistake, "%s", x->mistake ? x->mistake->message : "");
    if (*wanted != '~') {
        assert_exact(x->number.exact, wanted);
        return;
    }
    ck_assert_ptr_null(x->number.exact);
    ck_assert_double_eq_tol(x->number.value, g_ascii_strtod(wanted + 1, NULL), 1e-9);
}
END_TEST

START_TEST(two_dice_are_no_pool_and_a_count) {
    OdFormulas *set = set_of("a=d6; b=d8; x=highest(d6, d8); y=lowest(a, b); z=highest(a, 2)");
    assert_contains(od_formulas_find(set, "x")->mistake->message, "max(x, y)");
    assert_contains(od_formulas_find(set, "y")->mistake->message, "min(x, y)");
    assert_exact(od_formulas_find(set, "z")->number.exact, "7/2");
}
END_TEST

START_TEST(a_mistake_spoils_only_its_users) {
    OdFormulas *set = set_of("user=bad+1; bad=1/0; good=d6; p=q; q=p; huge=99999d99999; last=2d6");
    ck_assert_str_eq(od_formulas_find(set, "user")->mistake->culprit, "bad");
    assert_contains(od_formulas_find(set, "p")->mistake->message, "p → q → p");
    assert_contains(od_formulas_find(set, "huge")->mistake->message, "too much work");
    assert_exact(od_formulas_find(set, "good")->number.exact, "7/2");
    assert_exact(od_formulas_find(set, "last")->number.exact, "7");
}
END_TEST

static const char *texts_of(OdQuantities quantities) {
    const char *texts = "";
    for (int i = 0; i < quantities.count; i++) {
        const OdQuantity *each = quantities.at[i];
        texts = od_printf(arena, "%s[%s]", texts, each->name ? each->name : each->text);
    }
    return texts;
}

START_TEST(the_parts_of_an_event) {
    OdFormulas *set = set_of("late=d(first); sum=first+late; first=d6; n=2; other=d4; "
                             "event=(sum>n) and not (first=6 or d4=1)");
    const OdQuantity *event = od_formulas_find(set, "event");
    const OdQuantities tests = od_formulas_tests(set, event);
    ck_assert_str_eq(texts_of(od_formulas_rests_on(set, &event, 1, false)), "[first][late][sum]");
    ck_assert_str_eq(texts_of(od_formulas_rests_on(set, &event, 1, true)), "[first][late]");
    ck_assert_str_eq(texts_of(tests), "[sum>n][first=6][d4=1]");
    ck_assert_str_eq(texts_of(od_formulas_sides(set, tests.at[1])), "[first][6]");

    OdEventChances chances;
    ck_assert(od_formulas_chance(set, event, tests.at[2], &chances));
    assert_exact(chances.given.exact, "1/4");
    assert_exact(chances.chance.exact, "0");
}
END_TEST

START_TEST(a_cancelled_job_gives_nothing) {
    OdJob job = {0};
    od_job_cancel(&job);
    ck_assert_ptr_null(od_formulas_solve(arena, &(OdFormula){"x", "100d100"}, 1, NULL, &job));
}
END_TEST

static const char *const rolled[] = {
    "x=4d6ro1dl",
    "x=3d4!!kh2+count(2d6!>=5)",
    "bag={1:3, 5:2}; y=draw(bag); x=y*highest(draw(bag, 2))",
    "y=d{1:10%, 2:90%}; x=tries(chance(y/4))+repeat(3, y*d4rr2)",
};

START_TEST(rolls_come_close_to_the_mean) {
    enum { ROLLS = 20000, MOST_DEVIATIONS = 4 };
    OdFormulas *set = set_of(rolled[_i]);
    const OdQuantity *x = od_formulas_find(set, "x");
    OdThrow *throw = od_throw_new(arena, set, &x, 1);
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    double sum = 0;
    for (int i = 0; i < ROLLS; i++) {
        od_throw_again(throw, dice);
        sum += mpq_get_d(od_throw_value(arena, throw, 0).number);
    }
    ck_assert_double_eq_tol(sum / ROLLS, x->number.value,
                            MOST_DEVIATIONS * x->odds->deviation.value / sqrt(ROLLS));
}
END_TEST

START_TEST(a_throw_shows_which_dice_count) {
    OdFormulas *set = set_of("x=5d6kl2+d8");
    const OdQuantity *x = od_formulas_find(set, "x");
    OdThrow *throw = od_throw_new(arena, set, &x, 1);
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    od_throw_again(throw, dice);

    int count;
    const OdThrownItem *items = od_throw_items(arena, throw, &count);
    OdExact sum = od_whole(arena, 0);
    ck_assert_int_eq(count, 6);
    for (int i = 0; i < count; i++) {
        ck_assert_int_eq(items[i].sides, i < 5 ? 6 : 8);
        ck_assert(items[i].counts == (i >= 3));
        sum = items[i].counts ? od_add(arena, sum, items[i].face.number) : sum;
    }
    assert_same(od_throw_value(arena, throw, 0).number, sum);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, known_answers, answers);
    tcase_add_test(tests, two_dice_are_no_pool_and_a_count);
    tcase_add_test(tests, a_mistake_spoils_only_its_users);
    tcase_add_test(tests, the_parts_of_an_event);
    tcase_add_test(tests, a_cancelled_job_gives_nothing);
    add_rows(tests, rolls_come_close_to_the_mean, rolled);
    tcase_add_test(tests, a_throw_shows_which_dice_count);
}
