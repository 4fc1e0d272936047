/* The DPS sheet's slopes, its comparison of items and its refusals. */
#include "support/command.h"
#include "support/random-duel.h"

enum { SEEDS = 100 };

static const char *const outcomes[] = {"miss",   "dodge", "parry", "evade",
                                       "glance", "block", "crit"};
enum { MISS, CRIT = 6, OUTCOMES, DAMAGE = OUTCOMES, SPEED, INPUTS };

typedef struct {
    OdExact at[INPUTS], factor[OUTCOMES];
} Character;

static OdExact twin_dps(Character character, int moved, OdExact by) {
    OdExact zero = od_whole(arena, 0), left = od_whole(arena, 1), mean = zero;
    character.at[moved] = od_add(arena, character.at[moved], by);
    for (int i = 0; i < OUTCOMES; i++) {
        OdExact chance = od_max(zero, od_min(character.at[i], left));
        mean = od_add(arena, mean, od_mul(arena, chance, character.factor[i]));
        left = od_sub(arena, left, chance);
    }
    return od_div(arena, od_mul(arena, od_add(arena, mean, left), character.at[DAMAGE]),
                  character.at[SPEED]);
}

/* DPS is straight between caps, so the quotient is the slope. In speed it is a hyperbola, whose
 * chord is flatter than its tangent by T / (T + step). */
static OdExact twin_slope(const Character *character, int moved, int direction) {
    OdExact step = od_ratio(arena, direction, 1000), speed = character->at[SPEED];
    OdExact rise = od_sub(arena, twin_dps(*character, moved, step),
                          twin_dps(*character, moved, od_whole(arena, 0)));
    OdExact quotient = od_div(arena, rise, step);
    return moved == SPEED
               ? od_mul(arena, quotient, od_div(arena, od_add(arena, speed, step), speed))
               : quotient;
}

START_TEST(slopes_are_difference_quotients) {
    static const struct {
        const char *key, *gain;
        int moved, direction;
    } stats[] = {{"slope_damage", "1", DAMAGE, 1},
                 {"slope_crit", "1/100", CRIT, 1},
                 {"slope_miss", "-1/100", MISS, -1},
                 {"slope_speed", "-1/10", SPEED, -1}};
    GRand *random = seeded(_i);
    Character character = {.at = {[DAMAGE] = od_ratio(arena, g_rand_int_range(random, 1, 999), 2),
                                  [SPEED] = od_ratio(arena, g_rand_int_range(random, 5, 40), 10)}};
    const char *words =
        od_printf(arena, "dps damage=%s speed=%s", fraction_text(character.at[DAMAGE]),
                  fraction_text(character.at[SPEED]));

    /* Fifths often land exactly on a cap. */
    for (int i = 0; i < OUTCOMES; i++) {
        const int fifths = g_rand_int_range(random, -2, 3 + _i % 2), percent = 20 * MAX(0, fifths);
        character.at[i] = od_ratio(arena, percent, 100);
        character.factor[i] = od_ratio(arena, g_rand_int_range(random, 0, 30), 10);
        words = od_printf(arena, "%s %s=%d %s_factor=%s", words, outcomes[i], percent, outcomes[i],
                          fraction_text(character.factor[i]));
    }
    const OdReport *report = report_of(setup_of(words));
    const OdTable *weights = table_of(report, "weights");

    assert_same(result_of(report, "dps"), twin_dps(character, MISS, od_whole(arena, 0)));
    for (int i = 0; i < (int)G_N_ELEMENTS(stats); i++) {
        OdExact gain = fraction(stats[i].gain);
        OdExact gaining = twin_slope(&character, stats[i].moved, stats[i].direction);
        OdExact losing = twin_slope(&character, stats[i].moved, -stats[i].direction);
        assert_same(result_of(report, stats[i].key), gaining);
        assert_same(cell_of(weights, i + 1, "gaining")->number.exact, od_mul(arena, gaining, gain));
        assert_same(cell_of(weights, i + 1, "losing")->number.exact,
                    od_mul(arena, losing, od_neg(arena, gain)));
    }
}
END_TEST

#define BOOTS                                                                                      \
    "speed=1 crit=20 item.1.name=Keen item.1.ap=42 item.1.crit=1 item.2.name=Heavy item.2.ap=70"

/* Keen gains 3.63 + H / 100 and is estimated at 3.6 + H / 100; Heavy gains 6 either way. */
START_TEST(boots_mislead_only_between_237_and_240) {
    const OdReport *report = report_of(setup_of(od_printf(arena, "dps damage=%d " BOOTS, _i)));
    if (_i == 238 || _i == 239)
        assert_contains(note_of(report, "misled"), "picks “Heavy”");
    else
        ck_assert_str_eq(note_of(report, "misled"), "");
    assert_exact(result_of(report, "break_even"), "237");
    assert_contains(note_of(report, "break_even"), "The estimate puts it at 240");
}
END_TEST

static const struct {
    const char *words, *id, *part;
} notes[] = {
    {"dps item.1.ap=42 item.2.ap=70", "break_even", "No base damage changes the order"},
    {"dps against=3 " BOOTS, "no_break_even", "no item 3"},
    {"dps miss=19 dodge=6 glance=40 crit=40", "caps", "past it"},
    {"dps miss=19 dodge=6 glance=40 crit=35", "caps", "exactly at its cap"},
    {"dps miss=19 dodge=6 glance=40 crit=30", "caps", "capped at 35.0"},
    {"dps", "scope", "Rotations and procs are not modelled"},
};

START_TEST(note) {
    assert_contains(note_of(report_of(setup_of(notes[_i].words)), notes[_i].id), notes[_i].part);
}
END_TEST

static const Refusal refusals[] = {
    {"dps speed=0", {"speed", "above 0"}},
    {"dps speed=-1", {"speed", "above 0"}},
    {"dps item.1.name=Haste item.1.speed=-2", {"item.1.speed", "Haste", "above 0"}},
    {"dps item.1.name=Ring item.1.slot=a item.1.speed=-1 item.2.name=Cloak item.2.speed=-1",
     {"Ring", "Cloak", "above 0"}},
};

START_TEST(speed_must_stay_above_zero) {
    assert_refused(&refusals[_i]);
}
END_TEST

START_TEST(items_of_one_slot_do_not_stack) {
    const OdReport *report = report_of(
        setup_of("dps item.1.slot=Ring item.1.speed=-1 item.2.slot=ring item.2.speed=-1.5"));
    assert_exact(result_of(report, "best_set_dps"), "400");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, slopes_are_difference_quotients, 0, SEEDS);
    tcase_add_loop_test(tests, boots_mislead_only_between_237_and_240, 236, 242);
    add_rows(tests, note, notes);
    add_rows(tests, speed_must_stay_above_zero, refusals);
    tcase_add_test(tests, items_of_one_slot_do_not_stack);
}
