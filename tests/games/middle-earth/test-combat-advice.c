/* Whom to strike first and when to pay Might, in combats that can be reasoned out by hand. */
#include "games/middle-earth/combat/combat-odds.h"
#include "support/random-combat.h"
#include "support/support.h"

static const OdCombatOdds *odds_of(const char *words) {
    const OdCombat combat = combat_of(words);
    return od_combat_solve(arena, &combat, NULL);
}

static const struct {
    const char *words;
    OdFirstBlows wanted;
} strikes[] = {
    /* One at a time, no die is wasted on a foe that is dead already. */
    {"v.attacks=2 h.count=2", {.together = false}},
    /* Against a lone foe it makes no difference. */
    {"v.attacks=2", {.together = true}},
    /* A 4+ is better than a 6, and a foe of 90 points on a 6 better than one of 10 on a 4+. */
    {"h.defence=7 h.2.defence=3", {.target.record = 1, .together = true}},
    {"h.defence=7 h.points=90 h.2.defence=3", {.target.record = 0, .together = true}},
    /* The rider cannot be wounded. */
    {"v.strength=1 h.kind=cavalry h.defence=10", {.target.mount = true, .together = true}},
    {"v.prone=yes v.2.role=support", {.striker = 1, .together = true}},
    {"v.shielding=yes", {.striker = -1}},
};

START_TEST(the_first_strike_is_the_best) {
    const OdFirstBlows got = odds_of(strikes[_i].words)->first_blows[OD_V];
    ck_assert_int_eq(got.striker, strikes[_i].wanted.striker);
    ck_assert_int_eq(got.target.record, strikes[_i].wanted.target.record);
    ck_assert_int_eq(got.target.mount, strikes[_i].wanted.target.mount);
    ck_assert_int_eq(got.together, strikes[_i].wanted.together);
}

static const struct {
    const char *words;
    int at_most, always;
} payments[] = {
    /* Without Fate, a loser has no other use for its Might. */
    {"v.might=2 v.fight=4", 2, 2},
    /* With the higher Fight a tie is enough, and a 1 is only 5 short of a 6. */
    {"v.might=6 v.fight=4", 5, 5},
    /* Nobody strikes, so the duel is worth nothing. */
    {"v.might=2 v.shielding=yes h.shielding=yes", 0, 0},
};

START_TEST(might_is_paid_where_it_helps) {
    const OdCombatOdds *odds = odds_of(payments[_i].words);
    ck_assert_int_eq(odds->pays_at_most[OD_V], payments[_i].at_most);
    ck_assert_int_eq(odds->always_pays[OD_V], payments[_i].always);
}

void add_tests(TCase *tests) {
    add_rows(tests, the_first_strike_is_the_best, strikes);
    add_rows(tests, might_is_paid_where_it_helps, payments);
}
