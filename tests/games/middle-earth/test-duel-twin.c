/* The duel engine against brute force. */
#include "support/duel-twin.h"
#include "support/random-duel.h"

enum { SEEDS = 8, SMALL_DUELS_A_SEED = 25 };

static void assert_agrees(const char *words) {
    const OdDuel *duel = duel_of(setup_of(words));
    const char *wanted = fraction_text(twin_v_wins(duel));
    const char *solved = fraction_text(od_duel_solve(arena, duel)->wins[OD_V]);
    const char *quick = fraction_text(od_duel_chance(arena, duel));
    ck_assert_msg(strcmp(solved, wanted) == 0 && strcmp(quick, wanted) == 0,
                  "%s: the twin gives %s, od_duel_solve %s, od_duel_chance %s", words, wanted,
                  solved, quick);
}

START_TEST(twin_gives_worked_cases) {
    assert_exact(twin_v_wins(duel_of(setup_of("duel v.dice=2 v.fight=4 h.dice=2"))), "791/1296");
    assert_exact(twin_v_wins(duel_of(setup_of("duel v.banner=yes"))), "35/54");
    assert_exact(
        twin_v_wins(duel_of(setup_of("duel v.dice=2 v.fight=5 v.strike=d6 h.dice=3 h.fight=5"))),
        "4109/7776");
    assert_exact(
        twin_v_wins(duel_of(setup_of("duel v.banner=yes v.reroll=yes v.dice=2 v.might=1 "
                                     "v.penalty=-1 v.2.dice=1 h.banner=yes h.2.penalty=keep6"))),
        "2121689/3359232");
}
END_TEST

START_TEST(random_duels_agree) {
    GRand *random = seeded(_i);
    for (int i = 0; i < SMALL_DUELS_A_SEED; i++)
        assert_agrees(random_duel(random, 4));
    assert_agrees(random_duel(random, 5));
}
END_TEST

static const char *const crowded[] = {
    "duel v.banner=y v.reroll=y h.banner=y h.reroll=y v.elven=y",
    "duel v.banner=y v.2.reroll=y v.2.penalty=-2 v.3.might=1 h.banner=y h.reroll=y h.2.might=2",
    "duel v.dice=2 v.reroll=y v.penalty=keep6 v.2.dice=2 v.2.might=1 v.banner=y h.dice=2",
    "duel v.might=6 h.might=5 h.banner=y v.fight=10 h.fight=9 h.strike=d3",
};

START_TEST(corner_duels_agree) {
    assert_agrees(crowded[_i]);
}
END_TEST

START_TEST(cells_agree_without_rerolls) {
    GRand *random = seeded(_i);
    OdDuel duel = *duel_of(setup_of(random_duel(random, 5)));
    for (OdSide *side = duel.side; side < &duel.side[OD_SIDES]; side++) {
        side->banner = false;
        for (int m = 0; m < side->models; m++)
            side->model[m].reroll = false;
    }

    const OdDuelOdds *odds = od_duel_solve(arena, &duel);
    for (int v = 1; v <= 6; v++)
        for (int h = 1; h <= 6; h++)
            assert_same(odds->cell[v - 1][h - 1], twin_first_roll(&duel, v, h));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, twin_gives_worked_cases);
    tcase_add_loop_test(tests, random_duels_agree, 0, SEEDS);
    add_rows(tests, corner_duels_agree, crowded);
    tcase_add_loop_test(tests, cells_agree_without_rerolls, 0, SEEDS);
}
