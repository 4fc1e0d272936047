/* What must hold of any fight, tried on seeded ones with every option in play. */
#include "games/middle-earth/fight/fight-exact.h"
#include "games/middle-earth/fight/fight-solver.h"
#include "support/fight-rules.h"
#include "support/random-duel.h"

enum { SEEDS = 32 };

#define assert_close(got, wanted) ck_assert_double_eq_tol(got, wanted, 1e-9)

static int between(GRand *random, int low, int high) {
    return g_rand_int_range(random, low, high + 1);
}

/* Any two of these can wound each other, if only with Might. */
static OdFighter random_fighter(GRand *random, int most_might) {
    OdFighter fighter = {0};
    fighter.model.dice = between(random, 1, 3);
    fighter.model.fight = between(random, 7, 10);
    fighter.model.might = between(random, 0, most_might);
    fighter.model.penalty = between(random, OD_PENALTY_NONE, OD_PENALTY_KEEP_SIX);
    fighter.model.strike = OD_STRIKE_D3 * between(random, 0, 2);
    fighter.model.elven = g_rand_boolean(random);
    fighter.model.reroll = g_rand_boolean(random);
    fighter.strength = between(random, 3, 6);
    fighter.defence = between(random, 3, 10);
    fighter.wounds = between(random, 1, 3);
    fighter.fate = between(random, 0, 2);
    fighter.wound_bonus = between(random, OD_MIN_WOUND_BONUS, OD_MAX_WOUND_BONUS);
    fighter.wound_reroll = between(random, OD_REROLL_NONE, OD_REROLL_ONE);
    fighter.charge = between(random, OD_CHARGE_NONE, OD_CHARGE_KNOCKDOWN);
    fighter.banner = g_rand_boolean(random);
    fighter.trapped = g_rand_boolean(random);
    return fighter;
}

static OdFight random_fight(int seed, int most_might) {
    GRand *random = seeded(seed);
    OdFight fight;
    for (int s = 0; s < OD_SIDES; s++)
        fight.fighter[s] = random_fighter(random, most_might);
    return fight;
}

static double value_of(const OdFight *fight) {
    return od_fight_solver_value(od_fight_solver_new(arena, fight, NULL), od_fight_start(fight));
}

static const OdFightOdds *odds_of(const OdFight *fight) {
    return od_fight_solver_odds(arena, od_fight_solver_new(arena, fight, NULL), NULL);
}

static double worth_of(const OdFightOdds *odds) {
    return odds->survives[OD_V].value + odds->stalemate.value / 2;
}

static void assert_all_close(const OdNumber *got, const OdNumber *wanted, int count) {
    for (int i = 0; i < count; i++)
        assert_close(got[i].value, wanted[i].value);
}

static double sum_of(const OdNumber *chance, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += chance[i].value;
    return sum;
}

START_TEST(solver_matches_exact_engine_without_might) {
    OdFight fight = random_fight(_i, 0);
    /* Where one cannot wound, the solver has no reason to re-roll, and so takes longer. */
    for (int s = 0; s < OD_SIDES; s++)
        while (!od_fight_wounds_freely(&fight, s))
            fight.fighter[!s].defence--;
    const OdFightOdds *got = odds_of(&fight),
                      *wanted = od_fight_solve_exactly(arena, &fight, OD_FOLLOWED_ROUNDS, NULL);
    assert_close(value_of(&fight), wanted->survives[OD_V].value);
    assert_close(got->mean_rounds.value, wanted->mean_rounds.value);
    for (int s = 0; s < OD_SIDES; s++) {
        assert_all_close(got->won_by[s], wanted->won_by[s], OD_FOLLOWED_ROUNDS);
        assert_all_close(got->first_wounds[s], wanted->first_wounds[s], OD_MAX_BLOWS + 1);
        assert_all_close(got->life_left[s], wanted->life_left[s], OD_MAX_LIFE + 1);
    }
}
END_TEST

START_TEST(a_mirror_is_even) {
    OdFight fight = random_fight(_i, 3);
    fight.fighter[OD_H] = fight.fighter[OD_V];
    assert_close(value_of(&fight), 0.5);
}
END_TEST

START_TEST(swapping_sides_swaps_the_odds) {
    const OdFight fight = random_fight(_i, 3),
                  swapped = {{fight.fighter[OD_H], fight.fighter[OD_V]}};
    assert_close(value_of(&fight) + value_of(&swapped), 1);
}
END_TEST

START_TEST(more_never_hurts) {
    OdFight fight = random_fight(_i, 2);
    const int side = _i % OD_SIDES;
    OdFighter *fighter = &fight.fighter[side];
    int *const stores[] = {&fighter->model.might, &fighter->fate, &fighter->wounds};
    double before = value_of(&fight);

    for (size_t i = 0; i < G_N_ELEMENTS(stores); i++) {
        ++*stores[i];
        const double after = value_of(&fight);
        ck_assert_double_ge(side == OD_V ? after - before : before - after, -1e-12);
        before = after;
    }
}
END_TEST

static void assert_whole(const OdFight *fight) {
    const OdFightOdds *odds = odds_of(fight);

    assert_close(sum_of(odds->survives, OD_SIDES) + odds->stalemate.value, 1);
    assert_close(worth_of(odds), value_of(fight));
    for (int s = 0; s < OD_SIDES; s++) {
        assert_close(sum_of(odds->first_wounds[s], OD_MAX_BLOWS + 1), 1);
        assert_close(sum_of(odds->life_left[s], OD_MAX_LIFE + 1), odds->survives[s].value);
        assert_close(sum_of(odds->might_left[s], OD_MAX_MIGHT + 1), odds->survives[s].value);
    }
}

START_TEST(distributions_are_whole) {
    const OdFight fight = random_fight(_i, 3);
    assert_whole(&fight);
}
END_TEST

/* A side that waited for ever where it could win would earn less than its value. */
START_TEST(play_earns_its_value_where_wounds_cost_might) {
    OdFight fight = random_fight(_i, 4);
    for (int s = 0; s < OD_SIDES; s++) {
        fight.fighter[s].wound_bonus = -1;
        fight.fighter[s].strength = 2;
        fight.fighter[s].defence = MAX(5, fight.fighter[s].defence);
    }
    assert_whole(&fight);
}
END_TEST

/* The large fight is solved on every core, and the small one that it can come down to on one. */
START_TEST(a_large_fight_holds_its_small_ones) {
    OdFight small = random_fight(_i, 2), large = small;
    for (int s = 0; s < OD_SIDES; s++) {
        small.fighter[s].wounds = large.fighter[s].wounds = 5 + s;
        large.fighter[s].fate = OD_MAX_FATE;
        large.fighter[s].model.might = OD_MAX_MIGHT;
    }

    OdFightSolver *solver = od_fight_solver_new(arena, &large, NULL);
    assert_close(od_fight_solver_value(solver, od_fight_start(&small)), value_of(&small));
    assert_close(worth_of(od_fight_solver_odds(arena, solver, NULL)),
                 od_fight_solver_value(solver, od_fight_start(&large)));
}
END_TEST

START_TEST(a_cancelled_large_fight_stops) {
    OdFight fight = random_fight(0, 0);
    OdJob job = {0};
    for (int s = 0; s < OD_SIDES; s++) {
        fight.fighter[s].wounds = 10;
        fight.fighter[s].model.might = OD_MAX_MIGHT;
    }
    od_job_cancel(&job);
    ck_assert_ptr_null(od_fight_solver_new(arena, &fight, &job));
}
END_TEST

START_TEST(a_cancelled_exact_fight_stops_at_once) {
    const OdFight fight = random_fight(0, 0);
    OdJob whole = {0}, cancelled = {.whole = &whole};

    ck_assert_ptr_nonnull(od_fight_solve_exactly(arena, &fight, OD_FOLLOWED_ROUNDS, &whole));
    ck_assert_double_gt(od_job_progress(&whole), 0.9);
    od_job_cancel(&whole);
    ck_assert_ptr_null(od_fight_solve_exactly(arena, &fight, OD_FOLLOWED_ROUNDS, &cancelled));
    ck_assert_double_eq(od_job_progress(&cancelled), 0);
    ck_assert_ptr_null(od_fight_solve_exactly(arena, &fight, 0, &cancelled));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, solver_matches_exact_engine_without_might, 0, 2 * SEEDS);
    tcase_add_loop_test(tests, a_mirror_is_even, 0, SEEDS);
    tcase_add_loop_test(tests, swapping_sides_swaps_the_odds, 0, SEEDS);
    tcase_add_loop_test(tests, more_never_hurts, 0, SEEDS);
    tcase_add_loop_test(tests, distributions_are_whole, 0, SEEDS);
    tcase_add_loop_test(tests, play_earns_its_value_where_wounds_cost_might, 0, 2 * SEEDS);
    tcase_add_loop_test(tests, a_large_fight_holds_its_small_ones, 0, 6);
    tcase_add_test(tests, a_cancelled_large_fight_stops);
    tcase_add_test(tests, a_cancelled_exact_fight_stops_at_once);
}
