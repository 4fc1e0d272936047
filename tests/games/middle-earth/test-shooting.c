/* Shooting, against a twin that follows every face of every die, and against real dice. */
#include "games/middle-earth/shoot/shooting.h"
#include "support/command.h"

#include <math.h>

enum { MOST_SLAIN = 3, MOST_WOUNDS = 2, MOST_FATE = 2, VOLLEYS = 150 };

/* The chance that so many are slain, and that the next has lost so many Wounds and so much Fate. */
typedef struct {
    OdExact of[MOST_SLAIN + 1][MOST_WOUNDS][MOST_FATE + 1];
} Line;

typedef struct {
    int slain, wounds, fate;
} Losses;

static void reach(Line *line, Losses at, OdExact chance) {
    OdExact *sum = &line->of[at.slain][at.wounds][at.fate];
    *sum = *sum ? od_add(arena, *sum, chance) : chance;
}

static void wound(Line *line, const OdShotTarget *target, Losses at, OdExact chance) {
    if (at.slain == target->count) {
        reach(line, at, chance);
        return;
    }
    while (at.fate < target->fate) {
        at.fate++;
        chance = od_mul(arena, chance, fraction("1/2"));
        reach(line, at, chance);
    }
    at.wounds++;
    reach(line, at.wounds == target->wounds ? (Losses){.slain = at.slain + 1} : at, chance);
}

/* Counts the 36 pairs of a roll and its re-roll. */
static OdExact passes(int need, int bonus, OdWoundReroll reroll) {
    int ways = 0;
    for (int first = 1; first <= 6; first++) {
        for (int second = 1; second <= 6; second++) {
            const bool again =
                reroll == OD_REROLL_FAILED || (reroll == OD_REROLL_ONES && first == 1);
            ways += first + bonus >= need || (again && second + bonus >= need);
        }
    }
    return od_ratio(arena, ways, 36);
}

static OdExact hits(const OdShooting *volley, const OdShooter *shooter) {
    OdExact chance =
        passes(volley->blinding ? 6 : MIN(6, shooter->shoot + shooter->moved), 0, OD_REROLL_NONE);
    for (int i = 0; i < volley->in_the_way; i++)
        chance = od_mul(arena, chance,
                        passes(4, 0, volley->accuracy ? OD_REROLL_FAILED : OD_REROLL_NONE));
    return chance;
}

static OdExact wounds(const OdShooter *shooter, int defence) {
    static const char *const chart[] = {"3", "4", "4", "5", "5", "6", "6", "64", "65", "66"};
    const int gap = MAX(-2, defence - shooter->strength);
    OdExact chance = od_whole(arena, gap < 8);
    for (const char *need = gap < 8 ? chart[gap + 2] : ""; *need; need++)
        chance =
            od_mul(arena, chance, passes(*need - '0', shooter->wound_bonus, shooter->wound_reroll));
    return chance;
}

static Line after_shot(const Line *line, const OdShotTarget *target, OdExact wounding) {
    Line next = {0};
    for (Losses at = {0}; at.slain <= MOST_SLAIN; at.slain++) {
        for (at.wounds = 0; at.wounds < MOST_WOUNDS; at.wounds++) {
            for (at.fate = 0; at.fate <= MOST_FATE; at.fate++) {
                OdExact chance = line->of[at.slain][at.wounds][at.fate];
                if (!chance)
                    continue;
                reach(&next, at, od_mul(arena, chance, od_complement(arena, wounding)));
                wound(&next, target, at, od_mul(arena, chance, wounding));
            }
        }
    }
    return next;
}

static OdExact exactly(const Line *line, int slain) {
    OdExact sum = od_whole(arena, 0);
    for (int lost = 0; lost < MOST_WOUNDS; lost++)
        for (int spent = 0; spent <= MOST_FATE; spent++)
            if (line->of[slain][lost][spent])
                sum = od_add(arena, sum, line->of[slain][lost][spent]);
    return sum;
}

static void draw(GString *words, GRand *dice, const char *key, int least, int most) {
    g_string_append_printf(words, " %s=%d", key, g_rand_int_range(dice, least, most + 1));
}

static const char *random_volley(guint32 seed) {
    static const char *const rerolls[] = {"none", "ones", "failed"};
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    GString *words = g_string_new(seed % 5 ? "shoot" : "shoot blinding=yes");

    draw(words, dice, "in_the_way", 0, 3);
    draw(words, dice, "accuracy", 0, 1);
    draw(words, dice, "turns", 1, 2);
    draw(words, dice, "target.count", 1, MOST_SLAIN);
    draw(words, dice, "target.defence", 1, 10);
    draw(words, dice, "target.wounds", 1, MOST_WOUNDS);
    draw(words, dice, "target.fate", 0, MOST_FATE);
    for (int n = g_rand_int_range(dice, 1, 4); n > 0; n--) {
        draw(words, dice, od_printf(arena, "shooter.%d.count", n), 1, 3);
        draw(words, dice, od_printf(arena, "shooter.%d.shots", n), 1, 3);
        draw(words, dice, od_printf(arena, "shooter.%d.shoot", n), 2, 6);
        draw(words, dice, od_printf(arena, "shooter.%d.moved", n), 0, 1);
        draw(words, dice, od_printf(arena, "shooter.%d.strength", n), 1, 5);
        draw(words, dice, od_printf(arena, "shooter.%d.wound_bonus", n), -1, 3);
        g_string_append_printf(words, " shooter.%d.wound_reroll=%s", n,
                               rerolls[g_rand_int_range(dice, 0, 3)]);
    }
    return od_keep(arena, g_string_free(words, FALSE));
}

START_TEST(the_twin_agrees) {
    const OdSetup *setup = setup_of(random_volley(_i));
    const OdShooting *volley = setup->inputs;
    const OdReport *report = report_of(setup);
    OdExact mean_hits = fraction("0"), mean_wounds = mean_hits, mean_slain = mean_hits;
    Line line = {.of[0][0][0] = fraction("1")};

    for (int i = 0; i < volley->shooters; i++) {
        const OdShooter *shooter = &volley->shooter[i];
        OdExact hit = hits(volley, shooter);
        OdExact wounding = od_mul(arena, hit, wounds(shooter, volley->target.defence));
        for (int shot = 0; shot < shooter->count * shooter->shots * volley->turns; shot++) {
            line = after_shot(&line, &volley->target, wounding);
            mean_hits = od_add(arena, mean_hits, hit);
            mean_wounds = od_add(arena, mean_wounds, wounding);
        }
    }
    for (int slain = 0; slain <= volley->target.count; slain++) {
        OdExact chance = exactly(&line, slain);
        assert_same(cell_of(table_of(report, "kills"), slain, "exactly")->number.exact, chance);
        mean_slain = od_add(arena, mean_slain, od_mul(arena, chance, od_whole(arena, slain)));
    }
    assert_same(result_of(report, "mean_hits"), mean_hits);
    assert_same(result_of(report, "mean_wounds"), mean_wounds);
    assert_same(result_of(report, "mean_slain"), mean_slain);
    assert_same(result_of(report, "slays_any"), od_complement(arena, exactly(&line, 0)));
    assert_same(result_of(report, "slays_all"), exactly(&line, volley->target.count));

    const OdTable *defences = table_of(report, "defences"), *turns = table_of(report, "turns");
    assert_same(cell_of(defences, volley->target.defence - 1, "mean_slain")->number.exact,
                mean_slain);
    assert_same(cell_of(turns, volley->turns - 1, "mean_slain")->number.exact, mean_slain);
}
END_TEST

START_TEST(rolled_dice_come_near_the_exact_mean) {
    enum { ROLLS = 40000 };
    JsonNode *json = cli_json(od_printf(arena, "%s --roll %d --seed 7", random_volley(_i), ROLLS));
    const double exact = json_node_get_double(json_at(json, "results/mean_slain/value"));
    /* The variance is at most the mean times the most that can be slain. */
    ck_assert_double_eq_tol(json_node_get_double(json_at(json, "results/rolled_mean_slain/value")),
                            exact, 4 * sqrt(exact * MOST_SLAIN / ROLLS) + 2.0 / ROLLS);
}
END_TEST

START_TEST(a_shoot_value_reads_with_or_without_its_plus) {
    assert_exact(result_of(report_of(setup_of("shoot shooter.shoot=3+")), "mean_hits"), "2/3");
    assert_exact(result_of(report_of(setup_of("shoot shooter.shoot=3")), "mean_hits"), "2/3");
}
END_TEST

static const Refusal refusals[] = {
    {"shoot shooter.count=67 shooter.shots=3 turns=10", {"2010", "2000"}},
    {"shoot shooter.shoot=1+", {"shoot", "1+"}},
    {"shoot shooter.wound_reroll=one", {"none, ones, failed"}},
};

START_TEST(what_is_past_a_limit_is_refused) {
    assert_refused(&refusals[_i]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_twin_agrees, 0, VOLLEYS);
    tcase_add_loop_test(tests, rolled_dice_come_near_the_exact_mean, 0, 20);
    tcase_add_test(tests, a_shoot_value_reads_with_or_without_its_plus);
    add_rows(tests, what_is_past_a_limit_is_refused, refusals);
}
