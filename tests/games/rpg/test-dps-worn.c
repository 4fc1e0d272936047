/* Worn gear, pairs, weapons and haste, against a twin that tries every set. */
#include "games/rpg/best-set.h"
#include "support/random-duel.h"

#include <string.h>

/* Item i is in slot i / CHOICES. A set is a mask with a bit for each item. */
enum { WEAPONS, RINGS, TRINKETS, OFF_HAND, SLOTS };
enum { CHOICES = 4, ITEMS = SLOTS * CHOICES, SEEDS = 112 };

/* Every other weapon is a two-hander, for half of the characters. */
static bool has_two_handers;

static const char *const characters[] = {
    "crit=20 miss=30",
    "crit=20 miss=-2",
    "crit=25 miss=4 dodge=6 glance=55",
    "crit=2 miss=1 crit_factor=3.5 damage=20",
    "crit=40 miss=10 glance=40 crit_factor=0.5 miss_factor=1.5",
    "crit=60 miss=8 dodge=25 dodge_factor=3 miss_factor=0.4",
    "damage=0",
};

static int holds(int slot) {
    return slot == RINGS || slot == TRINKETS ? 2 : 1;
}

static bool has(unsigned set, int item) {
    return (set >> item & 1U) != 0;
}

static int count_in(unsigned set, int slot) {
    int count = 0;
    for (int i = slot * CHOICES; i < (slot + 1) * CHOICES; i++)
        count += has(set, i);
    return count;
}

static unsigned worn_set(const OdDps *dps) {
    unsigned set = 0;
    for (int i = 0; i < ITEMS; i++)
        if (dps->item[i].worn)
            set |= 1U << i;
    return set;
}

static bool is_two_hander(int item) {
    return has_two_handers && item / CHOICES == WEAPONS && item % 2;
}

static bool hands_suffice(unsigned set) {
    for (int i = 0; i < ITEMS; i++)
        if (has(set, i) && is_two_hander(i) && count_in(set, OFF_HAND) > 0)
            return false;
    return true;
}

static bool is_legal(unsigned set, unsigned worn) {
    for (int slot = 0; slot < SLOTS; slot++)
        if (count_in(set, slot) > holds(slot))
            return false;
    return hands_suffice(set) && count_in(set, WEAPONS) >= count_in(worn, WEAPONS);
}

/* A third are 0, so that items often tie with and beat each other. */
static void add_stat(GString *words, GRand *random, int item, const char *key, int low, int high,
                     int over) {
    if (g_rand_int_range(random, 0, 3) > 0)
        g_string_append_printf(words, " item.%d.%s=%d/%d", item + 1, key,
                               g_rand_int_range(random, low, high + 1), over);
}

static const OdDps *random_character(int seed) {
    /* The weapons go by another slot's name, which must not join the two. */
    static const char *const names[SLOTS][2] = {
        {"ring", "hand"}, {"Ring", "ring"}, {"trinket", "TRINKET"}, {"OffHand", "Shield"}};
    GRand *random = seeded(seed);
    g_autoptr(GString) words = g_string_new("dps damage=300 speed=2.4 pairs=RING,trinket, ");
    const int low = seed % 2 ? -3 : 0;
    unsigned worn = 0;

    has_two_handers = seed % 4 < 2;
    g_string_append_printf(words, "haste=%d %s", g_rand_int_range(random, -5, 30),
                           characters[seed % G_N_ELEMENTS(characters)]);
    for (int i = 0; i < ITEMS; i++) {
        const int slot = i / CHOICES;
        g_string_append_printf(words, " item.%d.slot=%s", i + 1,
                               is_two_hander(i) ? "Two-Hand" : names[slot][i % 2]);
        add_stat(words, random, i, "ap", 10 * low, 80, 1);
        add_stat(words, random, i, "damage", low, 10, 1);
        add_stat(words, random, i, "crit", low, 6, 2);
        add_stat(words, random, i, "hit", low, 6, 2);
        if (seed % 3 > 0)
            add_stat(words, random, i, "speed", -5, 3, 100);
        if (seed % 5 > 0)
            add_stat(words, random, i, "haste", low, 8, 2);
        if (slot == WEAPONS) {
            const int speed = g_rand_int_range(random, 2, 7);
            g_string_append_printf(words, " item.%d.weapon_speed=%d/2 item.%d.weapon_damage=%d",
                                   i + 1, speed, i + 1, speed * g_rand_int_range(random, 55, 66));
        }
        if (count_in(worn, slot) < holds(slot) && hands_suffice(worn | 1U << i) &&
            g_rand_int_range(random, 0, 3) == 0) {
            worn |= 1U << i;
            g_string_append_printf(words, " item.%d.worn=yes", i + 1);
        }
    }
    const OdSetup *setup = setup_of(words->str);
    ck_assert(od_setup_check(setup, NULL));
    return setup->inputs;
}

/* A set's inputs added up, as they are typed. */
static OdItem total_of(OdArena *in, const OdDps *dps, unsigned set) {
    OdExact zero = od_whole(in, 0);
    OdItem sum = {
        .ap = zero, .damage = zero, .crit = zero, .hit = zero, .speed = zero, .haste = zero};
    for (int i = 0; i < ITEMS; i++) {
        if (!has(set, i))
            continue;
        const OdItem *item = &dps->item[i];
        sum.ap = od_add(in, sum.ap, item->ap);
        sum.damage = od_add(in, sum.damage, item->damage);
        sum.crit = od_add(in, sum.crit, item->crit);
        sum.hit = od_add(in, sum.hit, item->hit);
        sum.speed = od_add(in, sum.speed, item->speed);
        sum.haste = od_add(in, sum.haste, item->haste);
        if (i / CHOICES == WEAPONS) {
            sum.weapon_damage = item->weapon_damage;
            sum.weapon_speed = item->weapon_speed;
        }
    }
    return sum;
}

static OdExact moved(OdArena *in, OdExact percent, OdExact plus, OdExact minus) {
    return od_div(in, od_sub(in, od_add(in, percent, plus), minus), od_whole(in, 100));
}

static OdExact twin_dps(OdArena *in, const OdDps *dps, const OdItem *off, unsigned set) {
    const OdItem on = total_of(in, dps, set);
    OdExact per_ap = od_div(in, dps->speed, dps->ap_per_dps);
    OdExact stripped =
        od_sub(in, dps->damage, od_add(in, off->damage, od_mul(in, off->ap, per_ap)));
    OdExact old_damage = off->weapon_speed ? off->weapon_damage : stripped;
    OdExact old_speed = off->weapon_speed ? off->weapon_speed : dps->speed;
    OdExact r = od_div(in, on.weapon_speed ? on.weapon_speed : old_speed, old_speed);
    OdExact scaled = od_add(in, od_sub(in, stripped, old_damage), od_mul(in, on.ap, per_ap));
    OdExact damage =
        od_add(in, od_add(in, on.weapon_speed ? on.weapon_damage : old_damage, on.damage),
               od_mul(in, r, scaled));
    OdExact speed = od_add(in, od_mul(in, r, od_sub(in, dps->speed, off->speed)), on.speed);
    OdExact swings = od_add(in, od_whole(in, 1), moved(in, dps->haste, on.haste, off->haste));
    const OdStats chances = {{[OD_STAT_CRIT] = moved(in, dps->percent[OD_CRIT], on.crit, off->crit),
                              [OD_STAT_MISS] = moved(in, dps->percent[OD_MISS], off->hit, on.hit)}};
    OdExact mean = od_mul(in, damage, od_swing_table(in, dps, chances).multiplier);
    return od_div(in, od_mul(in, mean, swings), speed);
}

static unsigned bit(int item) {
    return item == OD_NO_ITEM ? 0 : 1U << item;
}

static unsigned after_change(unsigned set, OdChange change) {
    return (set & ~bit(change.off) & ~bit(change.other_off)) | bit(change.on) |
           bit(change.other_on);
}

static OdItemSet proven_best(const OdDps *dps) {
    OdBestSet best;
    ck_assert(od_best_set(arena, dps, &best, NULL));
    ck_assert_int_eq(od_sign(best.margin), 0);
    return best.set;
}

/* However few the steps, the set is legal, and no set beats it by more than the margin. */
static void assert_margins_hold(const OdDps *dps, const OdItem *off, OdExact highest) {
    enum { MOST_STEPS = 2000000 };
    for (gint64 steps = 1; steps < MOST_STEPS; steps *= 3) {
        OdBestSet best;
        unsigned chosen = 0;
        ck_assert(od_best_set_within(arena, dps, steps, &best, NULL));
        for (int i = 0; i < best.set.items; i++)
            chosen |= bit(best.set.item[i]);
        ck_assert(is_legal(chosen, worn_set(dps)));
        assert_same(twin_dps(arena, dps, off, chosen), best.set.dps);
        ck_assert(mpq_cmp(od_add(arena, best.set.dps, best.margin), highest) >= 0);
    }
}

START_TEST(the_best_set_agrees_with_exhaustive_search) {
    const OdDps *dps = random_character(_i);
    const unsigned worn = worn_set(dps);
    const OdItem off = total_of(arena, dps, worn);
    OdExact highest = twin_dps(arena, dps, &off, worn);
    for (unsigned set = 0; set < 1U << ITEMS; set++) {
        if (!is_legal(set, worn))
            continue;
        g_autoptr(OdArena) scratch = od_arena_new();
        OdExact value = twin_dps(scratch, dps, &off, set);
        if (mpq_cmp(value, highest) > 0)
            highest = od_copy(arena, value);
    }

    assert_margins_hold(dps, &off, highest);
    const OdItemSet best = proven_best(dps);
    assert_same(best.dps, highest);
    assert_same(od_dps_value(arena, dps, best.stats), highest);

    const OdChanges changes = od_set_changes(arena, od_wardrobe_new(arena, dps), &best);
    unsigned chosen = 0, changed = worn;
    for (int i = 0; i < best.items; i++) {
        ck_assert(!has(chosen, best.item[i]));
        chosen |= 1U << best.item[i];
    }
    for (int i = 0; i < changes.changes; i++) {
        changed = after_change(changed, changes.change[i]);
        ck_assert(hands_suffice(changed));
    }
    ck_assert(is_legal(chosen, worn));
    ck_assert_uint_eq(changed, chosen);
    assert_same(twin_dps(arena, dps, &off, chosen), highest);
}
END_TEST

/* The worn set without what is in the item's way. The best one-hander replaces a two-hander. */
static unsigned with_hands_freed(const OdDps *dps, const OdItem *off, int item) {
    const unsigned worn = worn_set(dps), all_of_slot = (1U << CHOICES) - 1;
    if (hands_suffice(worn | 1U << item))
        return worn;
    if (is_two_hander(item))
        return worn & ~(all_of_slot << OFF_HAND * CHOICES);

    const unsigned first = (worn & ~all_of_slot) | 1U, second = (worn & ~all_of_slot) | 1U << 2;
    return mpq_cmp(twin_dps(arena, dps, off, second), twin_dps(arena, dps, off, first)) > 0 ? second
                                                                                            : first;
}

/* The DPS after the best way to put the item on. */
static OdExact twin_swap(const OdDps *dps, const OdItem *off, int item) {
    const unsigned with = with_hands_freed(dps, off, item) | 1U << item;
    const int slot = item / CHOICES;
    OdExact highest = NULL;

    if (count_in(with, slot) <= holds(slot))
        return twin_dps(arena, dps, off, with);
    for (int i = slot * CHOICES; i < (slot + 1) * CHOICES; i++) {
        if (!dps->item[i].worn)
            continue;
        OdExact value = twin_dps(arena, dps, off, with & ~(1U << i));
        highest = highest ? od_max(highest, value) : value;
    }
    return highest;
}

START_TEST(each_swap_agrees_with_the_twin) {
    const OdDps *dps = random_character(_i);
    const OdWardrobe *wardrobe = od_wardrobe_new(arena, dps);
    const unsigned worn = worn_set(dps);
    const OdItem off = total_of(arena, dps, worn);
    OdExact now = twin_dps(arena, dps, &off, worn);

    for (int i = 0; i < ITEMS; i++) {
        const OdSwap swap = od_swap(arena, wardrobe, i);
        const unsigned after = after_change(worn, swap.change);
        assert_same(swap.gain, od_sub(arena, twin_swap(dps, &off, i), now));
        ck_assert(is_legal(after, worn));
        assert_same(swap.dps, twin_dps(arena, dps, &off, after));
    }
}
END_TEST

/* 110 DPS before haste. Of the 3 % hit that come off, 2 are past the cap. */
START_TEST(the_estimate_counts_haste_and_not_hit_past_the_cap) {
    const OdDps *dps =
        setup_of("dps crit=10 haste=10 miss=-2 item.1.hit=3 item.1.worn=yes item.2.haste=5")
            ->inputs;
    assert_same(od_swap(arena, od_wardrobe_new(arena, dps), 1).estimate, od_ratio(arena, 11, 2));
    assert_same(od_dps_slope(arena, dps, OD_STAT_MISS, 1), od_whole(arena, 0));
    assert_same(od_dps_slope(arena, dps, OD_STAT_CRIT, 1), od_whole(arena, 110));
}
END_TEST

/* The weapon makes 150 DPS whatever the base damage H was, and the other item (H + 20) / 2. */
START_TEST(a_weapon_breaks_even_with_an_item) {
    const OdDps *dps =
        setup_of("dps item.1.weapon_damage=300 item.1.weapon_speed=2 item.2.damage=20")->inputs;
    assert_same(od_dps_break_even(arena, dps, &dps->item[0], &dps->item[1], false),
                od_whole(arena, 280));
}
END_TEST

START_TEST(nothing_is_changed_for_nothing) {
    const OdDps *dps =
        setup_of("dps item.1.slot=a item.1.hit=1 item.2.slot=a item.2.worn=yes item.3.slot=b "
                 "item.3.ap=7 "
                 "item.4.slot=b item.4.ap=7 item.4.worn=yes item.5.slot=c item.5.ap=7")
            ->inputs;
    const OdItemSet best = proven_best(dps);

    const OdChanges changes = od_set_changes(arena, od_wardrobe_new(arena, dps), &best);
    ck_assert_int_eq(changes.changes, 1);
    ck_assert_int_eq(changes.change[0].on, 4);
    ck_assert_int_eq(changes.change[0].off, OD_NO_ITEM);
}
END_TEST

static const struct {
    const char *words, *reason;
} refusals[] = {
    {"dps item.1.worn=yes item.2.worn=yes", "item.2.worn: “Item 1” and “Item 2” are both worn"},
    {"dps item.1.slot=Feet item.1.worn=yes item.2.slot=feet item.2.worn=yes", "“Feet” holds one"},
    {"dps pairs=a item.1.slot=a item.1.worn=yes item.2.slot=a item.2.worn=yes item.3.slot=a "
     "item.3.worn=yes",
     "“a” holds two"},
    {"dps item.1.slot=a item.1.weapon_speed=2 item.1.worn=yes item.2.weapon_speed=3 "
     "item.2.worn=yes",
     "only one weapon"},
    {"dps item.1.speed=2 item.1.worn=yes", "without the worn items a swing would take 0 seconds"},
    {"dps item.1.weapon_speed=0.5 item.2.speed=-0.5",
     "Item 1 (item.1), Item 2 (item.2) would make a swing take 0"},
    {"dps pairs=a item.1.slot=a item.1.speed=-1 item.2.slot=a item.2.speed=-1.5",
     "take -0.5 seconds"},
    {"dps haste=-50 item.1.haste=-50",
     "haste: the set of Item 1 (item.1) would bring it to -100 %"},
    {"dps item.1.haste=120 item.1.worn=yes", "haste: without the worn items it would be -120 %"},
};

START_TEST(what_cannot_be_worn_is_refused) {
    g_autoptr(GError) error = NULL;
    ck_assert(!od_setup_check(setup_of(refusals[_i].words), &error));
    ck_assert_msg(strstr(error->message, refusals[_i].reason), "%s", error->message);
}
END_TEST

START_TEST(a_copy_of_the_longest_list_stands_alone) {
    OdSetup *setup = od_setup_new(setup_of("dps")->sheet);
    od_setup_apply(setup, "pairs=ring item.9999.ap=7/3 item.10000.ap=7/3 item.10000.name=Last");
    g_autoptr(OdSetup) copy = od_setup_copy(setup);
    ck_assert(od_setup_equal(setup, copy));
    od_setup_free(setup);

    const OdDps *dps = copy->inputs;
    ck_assert_int_eq(dps->items, OD_MAX_ITEMS);
    ck_assert_str_eq(dps->pairs, "ring");
    ck_assert_str_eq(dps->item[OD_MAX_ITEMS - 1].name, "Last");
    assert_same(dps->item[OD_MAX_ITEMS - 1].ap, od_ratio(arena, 7, 3));
    assert_same(dps->item[0].ap, od_whole(arena, 0));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_best_set_agrees_with_exhaustive_search, 0, SEEDS);
    tcase_add_loop_test(tests, each_swap_agrees_with_the_twin, 0, SEEDS);
    tcase_add_test(tests, the_estimate_counts_haste_and_not_hit_past_the_cap);
    tcase_add_test(tests, a_weapon_breaks_even_with_an_item);
    tcase_add_test(tests, nothing_is_changed_for_nothing);
    tcase_add_loop_test(tests, what_cannot_be_worn_is_refused, 0, G_N_ELEMENTS(refusals));
    tcase_add_test(tests, a_copy_of_the_longest_list_stands_alone);
}
