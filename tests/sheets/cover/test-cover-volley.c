/* Volleys against a twin that follows every roll, with its own copy of the game's tables. */
#include "support/random-duel.h"

#include "core/shares.h"

enum { SEEDS = 24, WEAPONS = 2, MOST_DAMAGE = 120, PLACES = 8, SUMS = 11, FACES = 6 };
enum { HD, CT, LT, RT, LA, RA, LL, RL };
enum { OPEN, OLD, NEW, RULES };

static const char *const rules[] = {"open", "old", "new"};

static const struct {
    const char *name;
    int location[SUMS], punch[FACES];
} sides[] = {
    {"front", {CT, RA, RA, RL, RT, CT, LT, LL, LA, LA, HD}, {LA, LT, CT, RT, RA, HD}},
    {"rear", {CT, RA, RA, RL, RT, CT, LT, LL, LA, LA, HD}, {LA, LT, CT, RT, RA, HD}},
    {"left", {LT, LL, LA, LA, LL, LT, CT, RT, RA, RL, HD}, {LT, LT, CT, LA, LA, HD}},
    {"right", {RT, RL, RA, RA, RL, RT, CT, LT, LA, LL, HD}, {RT, RT, CT, RA, RA, HD}},
};

/* The last entry, for a roll of 12, is also the rack's size. */
static const int racks[][SUMS] = {
    {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1},
    {1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2},
    {1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3},
    {1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4},
    {1, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5},
    {2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6},
    {2, 2, 3, 4, 4, 4, 4, 6, 6, 7, 7},
    {3, 3, 4, 5, 5, 5, 5, 7, 7, 9, 9},
    {3, 3, 4, 6, 6, 6, 6, 8, 8, 10, 10},
    {4, 4, 5, 8, 8, 8, 8, 10, 10, 12, 12},
    {5, 5, 6, 9, 9, 9, 9, 12, 12, 15, 15},
    {6, 6, 9, 12, 12, 12, 12, 16, 16, 20, 20},
    {10, 10, 12, 18, 18, 18, 18, 24, 24, 30, 30},
    {12, 12, 18, 24, 24, 24, 24, 32, 32, 40, 40},
};

typedef struct {
    const int *rack;
    int damage, group, modifier;
    int count, cluster, minimum, ends[3];
} Weapon;

typedef struct {
    int target, side, modifier[RULES];
    Weapon weapon[WEAPONS];
    int range;
} Volley;

/* The chance of each total so far, without and with a head hit. */
typedef struct {
    mpq_ptr chance[MOST_DAMAGE + 1][2];
} Tally;

typedef struct {
    const Volley *volley;
    int rule;
    int place_ways[PLACES]; /* of 36 */
    OdExact mean[PLACES];
    Tally *after;
} Twin;

static Tally *tally_new(void) {
    Tally *tally = od_arena_array(arena, Tally, 1);
    for (int total = 0; total <= MOST_DAMAGE; total++)
        for (int head = 0; head < 2; head++)
            tally->chance[total][head] = od_arena_rational(arena);
    return tally;
}

static void land(Twin *twin, const Weapon *weapon, int left, OdExact chance, int total, bool head) {
    if (left <= 0) {
        mpq_add(twin->after->chance[total][head], twin->after->chance[total][head], chance);
        return;
    }
    for (int place = 0; place < PLACES; place++) {
        const bool covered = twin->rule == NEW && (place == LL || place == RL);
        const int damage = covered ? 0 : MIN(left, weapon->group) * weapon->damage;
        OdExact here = od_mul(arena, chance, od_ratio(arena, twin->place_ways[place], 36));
        twin->mean[place] =
            od_add(arena, twin->mean[place], od_mul(arena, here, od_whole(arena, damage)));
        land(twin, weapon, left - weapon->group, here, total + damage, head || place == HD);
    }
}

static int sum_of(int roll) {
    return roll / FACES + roll % FACES + 2;
}

/* Out of range, it adds more than any roll can make. */
static int added_by_range(const Weapon *weapon, int range) {
    if (range == 0 || weapon->ends[2] == 0)
        return 0;
    int added = 0;
    for (int hex = range; hex <= weapon->minimum; hex++)
        added++;
    for (int bracket = 0; bracket < 3; bracket++)
        if (range <= weapon->ends[bracket])
            return added + 2 * bracket;
    return 100;
}

static Tally *fire(Twin *twin, const Weapon *weapon) {
    const int needed = twin->volley->target + twin->volley->modifier[twin->rule] +
                       weapon->modifier + added_by_range(weapon, twin->volley->range);
    int ways[MOST_DAMAGE + 1] = {0};

    for (int to_hit = 0; to_hit < 36; to_hit++)
        for (int cluster = 0; cluster < 36; cluster++)
            ways[sum_of(to_hit) >= needed
                     ? weapon->rack[CLAMP(sum_of(cluster) + weapon->cluster, 2, 12) - 2]
                     : 0]++;
    twin->after = tally_new();
    for (int landed = 0; landed <= MOST_DAMAGE; landed++)
        if (ways[landed])
            land(twin, weapon, landed, od_ratio(arena, ways[landed], 36 * 36), 0, false);
    return twin->after;
}

/* The chance that two weapons do `total` damage with a head hit or, if not `head`, without one. */
static OdExact together(const Tally *a, const Tally *b, int total, bool head) {
    OdExact sum = od_whole(arena, 0);
    for (int part = 0; part <= total; part++)
        for (int heads = head; heads < (head ? 4 : 1); heads++)
            if (od_sign(a->chance[part][heads % 2]))
                sum = od_add(
                    arena, sum,
                    od_mul(arena, a->chance[part][heads % 2], b->chance[total - part][heads / 2]));
    return sum;
}

static const Tally *fire_each(Twin *twin, const Weapon *weapon) {
    const Tally *so_far = fire(twin, weapon);
    for (int fired = 1; fired < weapon->count; fired++) {
        const Tally *next = fire(twin, weapon);
        Tally *both = tally_new();
        for (int total = 0; total <= MOST_DAMAGE; total++)
            for (int head = 0; head < 2; head++)
                mpq_set(both->chance[total][head], together(so_far, next, total, head));
        so_far = both;
    }
    return so_far;
}

static OdExact listed(const OdTable *table, int total, int rule) {
    for (int row = 0; row < od_table_height(table); row++)
        if (od_table_cell(table, row, 0)->number.value == total)
            return cell_of(table, row, rules[rule])->number.exact;
    return od_whole(arena, 0);
}

static OdExact rule_result(const OdReport *report, int rule, const char *what) {
    return result_of(report, od_printf(arena, "%s_%s", rules[rule], what));
}

static void compare(const Volley *volley, int rule, const OdReport *report) {
    OdExact zero = od_whole(arena, 0), mean = zero, at_least = zero, any_head = zero;
    Twin twin = {volley, rule, .mean = {zero, zero, zero, zero, zero, zero, zero, zero}};
    for (int roll = 0; roll < 36; roll++)
        twin.place_ways[rule == OLD ? sides[volley->side].punch[roll % FACES]
                                    : sides[volley->side].location[sum_of(roll) - 2]]++;
    const Tally *first = fire_each(&twin, &volley->weapon[0]),
                *second = fire_each(&twin, &volley->weapon[1]);

    for (int total = MOST_DAMAGE; total >= 0; total--) {
        OdExact with_head = together(first, second, total, true);
        OdExact chance = od_add(arena, with_head, together(first, second, total, false));
        any_head = od_add(arena, any_head, with_head);
        at_least = od_add(arena, at_least, chance);
        mean = od_add(arena, mean, od_mul(arena, chance, od_whole(arena, total)));
        assert_same(listed(table_of(report, "volley_damage"), total, rule), chance);
        if (od_sign(at_least))
            assert_same(listed(table_of(report, "volley_at_least"), total, rule), at_least);
        if (total == 20)
            assert_same(rule_result(report, rule, "twenty_plus"), at_least);
    }
    assert_exact(at_least, "1");
    assert_same(rule_result(report, rule, "mean_damage"), mean);
    if (volley->range > 0)
        assert_same(cell_of(table_of(report, "volley_by_range"), volley->range - 1, rules[rule])
                        ->number.exact,
                    mean);
    assert_same(rule_result(report, rule, "any_head"), any_head);
    for (int place = 0; place < PLACES; place++)
        assert_same(cell_of(table_of(report, "volley_locations"), place, rules[rule])->number.exact,
                    twin.mean[place]);
}

/* Gives the weapon a count, a cluster modifier and brackets, and returns them as words. Some second
 * weapons ignore range. */
static const char *add_options(GRand *random, Weapon *weapon, int number) {
    weapon->count = number == 1 ? 2 : 1;
    weapon->cluster = g_rand_int_range(random, -4, 5);
    weapon->minimum = g_rand_int_range(random, 0, 5);
    weapon->ends[0] = g_rand_int_range(random, 1, 4);
    weapon->ends[1] = weapon->ends[0] + g_rand_int_range(random, 0, 4);
    weapon->ends[2] = weapon->ends[1] + g_rand_int_range(random, 0, 4);
    if (number == 2 && g_rand_int_range(random, 0, 4) == 0)
        weapon->ends[2] = 0;
    return od_printf(arena,
                     "weapon.%1$d.count=%2$d weapon.%1$d.cluster=%3$d weapon.%1$d.minimum=%4$d "
                     "weapon.%1$d.short=%5$d weapon.%1$d.medium=%6$d weapon.%1$d.long=%7$d",
                     number, weapon->count, weapon->cluster, weapon->minimum, weapon->ends[0],
                     weapon->ends[1], weapon->ends[2]);
}

/* The second half of the seeds have counts, cluster modifiers and a range. */
START_TEST(small_volley) {
    GRand *random = seeded(_i);
    Volley volley = {g_rand_int_range(random, 0, 9),
                     _i % G_N_ELEMENTS(sides),
                     {0, g_rand_int_range(random, 0, 5), g_rand_int_range(random, 0, 3)}};
    const char *words =
        od_printf(arena, "cover target=%d side=%s old_modifier=%d new_modifier=%d", volley.target,
                  sides[volley.side].name, volley.modifier[OLD], volley.modifier[NEW]);

    for (int i = 0; i < WEAPONS; i++) {
        const int *rack = racks[(WEAPONS * _i + i) % G_N_ELEMENTS(racks)], size = rack[SUMS - 1];
        Weapon *weapon = &volley.weapon[i];
        /* At most three groups, since each multiplies the twin's work by eight. */
        *weapon = (Weapon){rack, g_rand_int_range(random, 1, 40 / size + 1),
                           g_rand_int_range(random, (size + 2) / 3, size / 2 + 2),
                           g_rand_int_range(random, -2, 3)};
        words = od_printf(arena,
                          "%1$s weapon.%2$d.rack=%3$d weapon.%2$d.damage=%4$d "
                          "weapon.%2$d.group=%5$d weapon.%2$d.modifier=%6$d",
                          words, i + 1, size, weapon->damage, weapon->group, weapon->modifier);
        if (_i >= SEEDS)
            words = od_printf(arena, "%s %s", words, add_options(random, weapon, i + 1));
    }
    volley.range = _i >= SEEDS ? _i % 8 : 0;
    words = od_printf(arena, "%s range=%d", words, volley.range);
    const OdReport *report = report_of(setup_of(words));
    for (int rule = 0; rule < RULES; rule++)
        compare(&volley, rule, report);
}
END_TEST

START_TEST(full_volley_sums_to_one) {
    const char *words = "cover target=5";
    for (int i = 1; i <= 24; i++)
        words = od_printf(arena, "%s weapon.%d.rack=40 weapon.%d.damage=1", words, i, i);
    const OdTable *table = table_of(report_of(setup_of(words)), "volley_damage");

    ck_assert_double_eq(cell_of(table, od_table_height(table) - 1, "damage")->number.value, 960);
    for (int rule = 0; rule < RULES; rule++) {
        OdExact sum = od_whole(arena, 0);
        for (int row = 0; row < od_table_height(table); row++)
            sum = od_add(arena, sum, cell_of(table, row, rules[rule])->number.exact);
        ck_assert(od_is_one(sum));
    }
}
END_TEST

/* Against GMP's own cancelling, with fewer and with more 2s and 3s than the total has. */
START_TEST(shares_are_in_lowest_terms) {
    mpz_ptr all = od_arena_integer(arena), ways = od_arena_integer(arena);
    mpz_ui_pow_ui(all, 3, 45);
    mpz_mul_2exp(all, all, 3);
    OdShares *shares = od_shares_new(arena, all);

    for (int threes = 0; threes <= 62; threes++) {
        for (int factor = 0; factor <= 32; factor++) {
            mpz_ui_pow_ui(ways, 3, threes);
            mpz_mul_ui(ways, ways, factor);
            ck_assert(mpq_equal(od_share(shares, ways), od_quotient(arena, ways, all)));
        }
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, shares_are_in_lowest_terms);
    tcase_add_loop_test(tests, small_volley, 0, 2 * SEEDS);
    tcase_add_test(tests, full_volley_sums_to_one);
}
