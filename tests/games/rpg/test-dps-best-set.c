/* The best set against searches that prune nothing. */
#include "games/rpg/best-set.h"
#include "games/rpg/gear-bound.h"
#include "support/random-duel.h"

#include <math.h>

enum { SEEDS = 96, SLOTS = 5, CHOICES = 3, FULL_SLOTS = 16, FULL_CHOICES = 10 };
enum { FEW_STEPS = 2000000 };

static OdExact between(GRand *random, int low, int high, int over) {
    return od_ratio(arena, g_rand_int_range(random, low, high + 1), over);
}

static const char *const characters[] = {
    "dps crit=20 miss=30",
    "dps crit=20 miss=6",
    "dps crit=25 miss=9 dodge=6 glance=45",
    "dps crit=2 miss=1 crit_factor=3.5 damage=20",
    "dps crit=10 miss=50 dodge=20 parry=15 glance=10 block=10 block_factor=0.5",
    "dps crit=40 miss=10 glance=40 crit_factor=0.5 miss_factor=1.5",
    "dps crit=1 miss=4 crit_factor=1.5 miss_factor=1.5",
    "dps crit=60 miss=8 dodge=25 dodge_factor=3 miss_factor=0.4",
};

/* Each item splits one budget among its stats. If `loose`, a share may be below 0. */
static OdItem random_item(GRand *random, int slot, bool loose, bool with_speed) {
    OdExact zero = od_whole(arena, 0);
    const int least = loose ? -500 : 0;
    const int ap = g_rand_int_range(random, least, 667);
    const int crit = g_rand_int_range(random, least, 667);
    const int hit = g_rand_int_range(random, least, 667);
    const int haste = with_speed ? 1000 - ap - crit - hit : 0;
    return (OdItem){.name = "",
                    .slot = od_printf(arena, "%d", slot),
                    .ap = od_ratio(arena, ap * 70, 1000),
                    .damage = between(random, 0, loose ? 1 : 0, 1),
                    .crit = od_ratio(arena, crit * 6, 1000),
                    .hit = od_ratio(arena, hit * 6, 1000),
                    .speed = od_ratio(arena, -haste, 10000),
                    .haste = zero,
                    .weapon_damage = zero,
                    .weapon_speed = zero};
}

/* An item that adds nothing, for a test to give stats to. */
static OdItem blank_item(int slot) {
    OdExact zero = od_whole(arena, 0);
    return (OdItem){.name = "",
                    .slot = od_printf(arena, "%d", slot),
                    .ap = zero,
                    .damage = zero,
                    .crit = zero,
                    .hit = zero,
                    .speed = zero,
                    .haste = zero,
                    .weapon_damage = zero,
                    .weapon_speed = zero};
}

static void try_all(const OdDps *dps, int slot, OdStats stats, mpq_ptr highest) {
    g_autoptr(OdArena) scratch = od_arena_new();
    if (slot == SLOTS) {
        mpq_set(highest, od_max(highest, od_dps_value(scratch, dps, stats)));
        return;
    }
    try_all(dps, slot + 1, stats, highest);
    for (int i = slot; i < dps->items; i += SLOTS)
        try_all(dps, slot + 1,
                od_stats_add(scratch, stats, od_item_vector(scratch, dps, &dps->item[i])), highest);
}

/* The set is legal and has the DPS that it claims. Item i is in slot i % slots. */
static void assert_legal(const OdDps *dps, int slots, OdItemSet best) {
    OdStats stats = od_dps_stats(arena, dps);
    bool taken[FULL_SLOTS] = {false};

    for (int i = 0; i < best.items; i++) {
        ck_assert(!taken[best.item[i] % slots]);
        taken[best.item[i] % slots] = true;
        stats = od_stats_add(arena, stats, od_item_vector(arena, dps, &dps->item[best.item[i]]));
    }
    assert_same(best.dps, od_dps_value(arena, dps, stats));
}

/* Also checks that it is proven. */
static OdExact best_dps(const OdDps *dps, int slots) {
    OdBestSet best;
    ck_assert(od_best_set(arena, dps, &best, NULL));
    assert_legal(dps, slots, best.set);
    ck_assert_int_eq(od_sign(best.margin), 0);
    return best.set.dps;
}

static void assert_encloses(const OdDps *dps, int slots, OdBestSet best, OdExact highest) {
    assert_legal(dps, slots, best.set);
    ck_assert(mpq_cmp(best.set.dps, highest) <= 0);
    ck_assert(mpq_cmp(od_add(arena, best.set.dps, best.margin), highest) >= 0);
}

/* Wherever the steps run out, the set and its margin enclose the best, and the caller's job goes
 * on. Returns the margin. */
static OdExact margin_within(const OdDps *dps, int slots, gint64 steps, OdExact highest) {
    OdJob job = {0};
    OdBestSet best;
    ck_assert(od_best_set_within(arena, dps, steps, &best, &job));
    ck_assert(!od_job_cancelled(&job));
    assert_encloses(dps, slots, best, highest);
    return best.margin;
}

START_TEST(agrees_with_exhaustive_search) {
    GRand *random = seeded(_i);
    OdDps *dps = setup_of(characters[_i % G_N_ELEMENTS(characters)])->inputs;
    mpq_ptr highest = od_arena_rational(arena);

    for (dps->items = 0; dps->items < SLOTS * CHOICES; dps->items++)
        dps->item[dps->items] = random_item(random, dps->items % SLOTS, _i % 5 < 3, _i % 3);
    try_all(dps, 0, od_dps_stats(arena, dps), highest);
    assert_same(best_dps(dps, SLOTS), highest);
    for (gint64 steps = 1; steps < FEW_STEPS; steps *= 3)
        margin_within(dps, SLOTS, steps, highest);
}
END_TEST

enum { BUDGET = 2300, MOST_POINTS = BUDGET * FULL_SLOTS };

/* Every item is worth the same but for rounding, so nearly every set is nearly best. No cap is in
 * reach, so the twin needs only the most attack power for each total of crit and hit. */
START_TEST(solves_a_full_list_of_equal_budgets) {
    GRand *random = seeded(_i);
    OdDps *dps = setup_of("dps damage=400 crit=20 miss=40")->inputs;
    int *most_ap = od_arena_array(arena, int, MOST_POINTS + 1);
    gint64 highest = 0;

    dps->items = FULL_SLOTS * FULL_CHOICES;
    for (int slot = 0; slot < FULL_SLOTS; slot++) {
        int ap[FULL_CHOICES], points[FULL_CHOICES];
        for (int i = 0; i < FULL_CHOICES; i++) {
            const double share = g_rand_double(random);
            ap[i] = (int)lround(share * 84000);
            points[i] = (int)lround((1 - share) * BUDGET);
            const int crit = g_rand_int_range(random, 0, points[i] + 1);
            OdItem item = blank_item(slot);
            item.ap = od_ratio(arena, ap[i], 1000);
            item.crit = od_ratio(arena, crit, 1000);
            item.hit = od_ratio(arena, points[i] - crit, 1000);
            dps->item[i * FULL_SLOTS + slot] = item;
        }
        /* most_ap[t] is for sets with at least t points, and below 0 if there is none. */
        for (int total = MOST_POINTS; total >= 0; total--) {
            int most = total <= slot * BUDGET ? most_ap[total] : -1;
            for (int i = 0; i < FULL_CHOICES; i++) {
                const int before = MAX(0, total - points[i]);
                if (before <= slot * BUDGET && most_ap[before] >= 0)
                    most = MAX(most, most_ap[before] + ap[i]);
            }
            most_ap[total] = most;
        }
    }
    /* DPS is (400 + ap / 7) (0.8 + points / 100) / 2, here in thousandths of both. */
    for (int total = 0; total <= MOST_POINTS && most_ap[total] >= 0; total++)
        highest = MAX(highest, (gint64)(2800000 + most_ap[total]) * (80000 + total));
    assert_same(best_dps(dps, FULL_SLOTS), od_ratio(arena, highest, 1400000000));
}
END_TEST

enum { HIT_CAP = 1300, HIT_BUDGET = 322 };

/* The best sets lie on the hit cap. The twin keeps the most attack power for each total of hit, in
 * hundredths; hit past the cap counts as the cap. */
START_TEST(solves_a_full_list_on_the_hit_cap) {
    GRand *random = seeded(_i);
    OdDps *dps = setup_of("dps damage=400 miss=13")->inputs;
    int most_ap[FULL_SLOTS + 1][HIT_CAP + 1];
    long highest = 0;

    memset(most_ap, -1, sizeof most_ap);
    most_ap[0][0] = 0;
    for (dps->items = 0; dps->items < FULL_SLOTS * FULL_CHOICES; dps->items++) {
        const double share = g_rand_double(random);
        OdItem item = blank_item(dps->items % FULL_SLOTS);
        item.ap = od_ratio(arena, (long)((1 - share * share) * 6000), 100);
        item.hit = od_ratio(arena, (long)(share * share * HIT_BUDGET), 100);
        dps->item[dps->items] = item;
    }
    for (int slot = 0; slot < FULL_SLOTS; slot++) {
        memcpy(most_ap[slot + 1], most_ap[slot], sizeof most_ap[slot]);
        for (int i = slot; i < dps->items; i += FULL_SLOTS) {
            const int ap = (int)lround(mpq_get_d(dps->item[i].ap) * 100),
                      hit = (int)lround(mpq_get_d(dps->item[i].hit) * 100);
            for (int total = 0; total <= HIT_CAP; total++) {
                int *after = &most_ap[slot + 1][MIN(total + hit, HIT_CAP)];
                if (most_ap[slot][total] >= 0)
                    *after = MAX(*after, most_ap[slot][total] + ap);
            }
        }
    }
    for (int total = 0; total <= HIT_CAP; total++)
        if (most_ap[FULL_SLOTS][total] >= 0)
            highest = MAX(highest, (280000L + most_ap[FULL_SLOTS][total]) * (8700 + total));
    assert_same(best_dps(dps, FULL_SLOTS), od_ratio(arena, highest, 14000000));
}
END_TEST

/* Each step is run with and without a cancelled job: its work must show only without. */
static const OdJob cancelled = {.cancelled = true};

/* Every slot offers 1, 2 and 3 damage, on a base of 100. */
static OdDps *graded_items(void) {
    OdDps *dps = setup_of("dps damage=100")->inputs;
    for (dps->items = 0; dps->items < SLOTS * CHOICES; dps->items++) {
        dps->item[dps->items] = blank_item(dps->items % SLOTS);
        dps->item[dps->items].damage = od_whole(arena, dps->items / SLOTS + 1);
    }
    return dps;
}

static OdGear *graded_gear(void) {
    return od_gear_new(
        arena, od_shortlist_new(arena, od_wardrobe_new(arena, graded_items()), &cancelled), 0);
}

START_TEST(cancelling_stops_the_shortlist) {
    const OdWardrobe *wardrobe = od_wardrobe_new(arena, graded_items());
    ck_assert_int_eq(od_shortlist_new(arena, wardrobe, &cancelled)->slot[0].candidates, CHOICES);
    ck_assert_int_eq(od_shortlist_new(arena, wardrobe, NULL)->slot[0].candidates, 1);
}
END_TEST

START_TEST(cancelling_stops_the_dropping_of_picks) {
    OdGear *gear = graded_gear();
    od_gear_drop_dominated(gear, &cancelled);
    for (int i = 0; i < SLOTS; i++)
        ck_assert_int_eq(gear->slot[i].picks, CHOICES + 1);
    od_gear_drop_dominated(gear, NULL);
    for (int i = 0; i < SLOTS; i++)
        ck_assert_int_eq(gear->slot[i].picks, 1);
}
END_TEST

START_TEST(cancelling_stops_the_good_set) {
    const OdGear *gear = graded_gear();
    assert_same(od_gear_good_set(arena, gear, true, &cancelled).stats.at[OD_STAT_DAMAGE],
                od_whole(arena, 100));
    assert_same(od_gear_good_set(arena, gear, true, NULL).stats.at[OD_STAT_DAMAGE],
                od_whole(arena, 100 + SLOTS * CHOICES));
}
END_TEST

START_TEST(a_cancelled_bound_prunes_nothing) {
    const OdBoundEffort effort = _i;
    const OdGear *gear = graded_gear();
    const OdStats known = od_gear_good_set(arena, gear, true, NULL).stats;
    OdGearBound *whole = od_gear_bound_new(arena, gear, known, 0, effort, NULL);
    OdGearBound *cut = od_gear_bound_new(arena, gear, known, 0, effort, &cancelled);

    /* Leaving the first slot empty gives up 3 damage for good. */
    od_gear_bound_close_slot(whole, &gear->slot[0]);
    od_gear_bound_close_slot(cut, &gear->slot[0]);
    ck_assert(od_gear_bound_is_hopeless(whole, od_point_of(gear->base)));
    ck_assert(!od_gear_bound_is_hopeless(cut, od_point_of(gear->base)));
}
END_TEST

/* With no items there is no slot to stop at, so only the comparing of whole sets can notice. */
START_TEST(a_cancelled_search_gives_no_set) {
    OdDps *dps = graded_items();
    OdJob job = {0};
    OdBestSet best;
    if (_i == 1)
        dps->items = 0;

    ck_assert(od_best_set(arena, dps, &best, &job));
    od_job_cancel(&job);
    ck_assert(!od_best_set(arena, dps, &best, &job));
    ck_assert_ptr_null(best.set.dps);
}
END_TEST

enum { HASTE_BUDGET = 300, MOST_HASTE = HASTE_BUDGET * FULL_SLOTS };

/* Attack power and haste share a budget, so that the best sets lie close together. The twin keeps
 * the most attack power for each total of haste, in hundredths. */
START_TEST(solves_a_full_list_with_haste) {
    GRand *random = seeded(_i);
    OdDps *dps = setup_of("dps damage=400")->inputs;
    int *most_ap = od_arena_array(arena, int, MOST_HASTE + 1);
    long highest = 0;

    for (int slot = 0; slot < FULL_SLOTS; slot++) {
        int ap[FULL_CHOICES], haste[FULL_CHOICES];
        for (int i = 0; i < FULL_CHOICES; i++) {
            const double share = g_rand_double(random);
            OdItem item = blank_item(slot);
            ap[i] = (int)lround(share * 8400);
            haste[i] = (int)lround((1 - share) * HASTE_BUDGET);
            item.ap = od_ratio(arena, ap[i], 100);
            item.haste = od_ratio(arena, haste[i], 100);
            dps->item[i * FULL_SLOTS + slot] = item;
        }
        /* most_ap[t] is for sets with at least t haste, and below 0 if there is none. */
        for (int total = MOST_HASTE; total >= 0; total--) {
            int most = total <= slot * HASTE_BUDGET ? most_ap[total] : -1;
            for (int i = 0; i < FULL_CHOICES; i++) {
                const int before = MAX(0, total - haste[i]);
                if (before <= slot * HASTE_BUDGET && most_ap[before] >= 0)
                    most = MAX(most, most_ap[before] + ap[i]);
            }
            most_ap[total] = most;
        }
    }
    dps->items = FULL_SLOTS * FULL_CHOICES;
    for (int total = 0; total <= MOST_HASTE && most_ap[total] >= 0; total++)
        highest = MAX(highest, (280000L + most_ap[total]) * (10000 + total));
    assert_same(best_dps(dps, FULL_SLOTS), od_ratio(arena, highest, 14000000));
}
END_TEST

/* No ring beats another, so all their pairs would have to be tried. */
START_TEST(gives_up_on_too_many_pairs) {
    enum { RINGS = 1500 };
    OdDps *dps = setup_of("dps pairs=0")->inputs;
    OdBestSet best;

    for (dps->items = 0; dps->items < RINGS; dps->items++) {
        dps->item[dps->items] = blank_item(0);
        dps->item[dps->items].ap = od_whole(arena, dps->items);
        dps->item[dps->items].crit = od_ratio(arena, RINGS - dps->items, 100);
    }
    ck_assert(!od_best_set(arena, dps, &best, NULL));
    ck_assert_ptr_null(best.set.dps);
}
END_TEST

enum { RATING = 40, MOST_RATING = RATING * FULL_SLOTS, RATINGS = 3 };

/* Each item spends exactly one budget on attack power, hit and haste, which are worth nearly the
 * same. `rating` gets each item's three parts. */
static OdDps *budget_items(int seed, int rating[][RATINGS]) {
    GRand *random = seeded(seed);
    OdDps *dps = setup_of("dps damage=400 miss=8")->inputs;
    for (dps->items = 0; dps->items < FULL_SLOTS * FULL_CHOICES; dps->items++) {
        int *own = rating[dps->items];
        OdItem item = blank_item(dps->items % FULL_SLOTS);
        own[0] = g_rand_int_range(random, 0, RATING + 1);
        own[1] = g_rand_int_range(random, 0, RATING - own[0] + 1);
        own[2] = RATING - own[0] - own[1];
        item.ap = od_whole(arena, 2L * own[0]);
        item.hit = od_ratio(arena, own[1], 15);
        item.haste = od_ratio(arena, own[2], 15);
        dps->item[dps->items] = item;
    }
    return dps;
}

/* The twin marks every total of attack power and hit that a full set can have. */
static OdExact highest_on_budget(const OdDps *dps, int rating[][RATINGS]) {
    enum { SIDE = MOST_RATING + 1 };
    bool *reached = od_arena_array(arena, bool, SIDE *SIDE);
    long highest = 0;

    reached[0] = true;
    for (int slot = 0; slot < FULL_SLOTS; slot++) {
        bool *next = od_arena_array(arena, bool, SIDE *SIDE);
        for (int at = 0; at < SIDE * SIDE; at++)
            for (int i = slot; reached[at] && i < dps->items; i += FULL_SLOTS)
                next[at + rating[i][0] * SIDE + rating[i][1]] = true;
        reached = next;
    }
    /* DPS is (400 + 2 ap / 7) min(1, 0.92 + hit / 1500) (1 + haste / 1500) / 2. */
    for (int at = 0; at < SIDE * SIDE; at++) {
        const long ap = at / SIDE, hit = at % SIDE, haste = MOST_RATING - ap - hit;
        if (reached[at])
            highest = MAX(highest, (1400 + ap) * MIN(1500, 1380 + hit) * (1500 + haste));
    }
    return od_ratio(arena, highest, 7L * 1500 * 1500);
}

START_TEST(proves_a_full_list_on_one_exact_budget_given_the_steps) {
    int rating[FULL_SLOTS * FULL_CHOICES][RATINGS];
    const OdDps *dps = budget_items(_i, rating);
    OdExact margin = margin_within(dps, FULL_SLOTS, G_MAXINT, highest_on_budget(dps, rating));
    ck_assert_int_eq(od_sign(margin), 0);
}
END_TEST

START_TEST(stops_close_to_the_best_on_one_exact_budget) {
    int rating[FULL_SLOTS * FULL_CHOICES][RATINGS];
    const OdDps *dps = budget_items(_i, rating);
    OdBestSet best;

    ck_assert(od_best_set(arena, dps, &best, NULL));
    assert_encloses(dps, FULL_SLOTS, best, highest_on_budget(dps, rating));
    ck_assert_int_eq(od_sign(best.margin), 1);
    ck_assert(mpq_cmp(best.margin, od_ratio(arena, 1, 100)) < 0);
}
END_TEST

START_TEST(the_margin_closes_as_the_steps_grow) {
    enum { MOST_STEPS = 1 << 25 };
    int rating[FULL_SLOTS * FULL_CHOICES][RATINGS];
    const OdDps *dps = budget_items(0, rating);
    OdExact highest = highest_on_budget(dps, rating), margin = NULL;

    for (gint64 steps = 2; steps <= MOST_STEPS; steps *= 4) {
        margin = margin_within(dps, FULL_SLOTS, steps, highest);
        ck_assert_int_eq(od_sign(margin), 1);
    }
    ck_assert(mpq_cmp(margin, od_ratio(arena, 1, 100)) < 0);
}
END_TEST

/* The stats differ by far less than a double can show, and their keys need several limbs. */
START_TEST(tells_sets_apart_by_any_small_amount) {
    OdDps *dps = graded_items();
    OdExact tiny = od_ratio(arena, 1, G_MAXINT);
    mpq_ptr highest = od_arena_rational(arena);

    tiny = od_mul(arena, tiny, od_mul(arena, tiny, tiny));
    for (int i = 0; i < dps->items; i++) {
        dps->item[i].damage =
            od_add(arena, od_whole(arena, 1), od_mul(arena, tiny, od_whole(arena, i)));
        dps->item[i].crit = od_mul(arena, tiny, od_whole(arena, -(i * i % 7) - i));
    }
    try_all(dps, 0, od_dps_stats(arena, dps), highest);
    assert_same(best_dps(dps, SLOTS), highest);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, proves_a_full_list_on_one_exact_budget_given_the_steps, 0, 2);
    tcase_add_loop_test(tests, stops_close_to_the_best_on_one_exact_budget, 0, 2);
    tcase_add_test(tests, the_margin_closes_as_the_steps_grow);
    tcase_add_test(tests, tells_sets_apart_by_any_small_amount);
    tcase_add_loop_test(tests, solves_a_full_list_with_haste, 0, 3);
    tcase_add_test(tests, gives_up_on_too_many_pairs);
    tcase_add_test(tests, cancelling_stops_the_shortlist);
    tcase_add_test(tests, cancelling_stops_the_dropping_of_picks);
    tcase_add_test(tests, cancelling_stops_the_good_set);
    tcase_add_loop_test(tests, a_cancelled_bound_prunes_nothing, OD_BOUND_ROUGH,
                        OD_BOUND_THOROUGH + 1);
    tcase_add_loop_test(tests, a_cancelled_search_gives_no_set, 0, 2);
    tcase_add_loop_test(tests, agrees_with_exhaustive_search, 0, SEEDS);
    tcase_add_loop_test(tests, solves_a_full_list_of_equal_budgets, 0, 3);
    tcase_add_loop_test(tests, solves_a_full_list_on_the_hit_cap, 0, 8);
}
