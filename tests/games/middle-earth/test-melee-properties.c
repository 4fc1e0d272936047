/* The solver of any fight against that for one against one, against real dice, and against itself,
 * on fights that are too large for the twin. */
#include "games/middle-earth/fight/fight-exact.h"
#include "games/middle-earth/fight/fight-solver.h"
#include "games/middle-earth/melee/melee-choices.h"
#include "games/middle-earth/melee/melee-dice.h"
#include "games/middle-earth/melee/melee-odds.h"
#include "games/middle-earth/melee/melee-work.h"
#include "support/random-combat.h"
#include "support/random-duel.h"
#include "support/support.h"

#include <math.h>

enum { BATCHES = 8, BATCH = 10, FIGHTS = 3000 };

#define assert_close(got, wanted) ck_assert_double_eq_tol(got, wanted, 1e-9)

#define CAPTAIN "v.attacks=2 v.fight=5 v.strength=4 v.defence=6 v.wounds=2 v.fate=1 "
#define HERO "v.attacks=3 v.fight=6 v.strength=4 v.defence=7 v.wounds=3 v.fate=3 v.might=3 "
#define TROLL "h.kind=monster h.attacks=2 h.fight=6 h.strength=6 h.defence=7 h.wounds=3 "

static int between(GRand *random, int low, int high) {
    return g_rand_int_range(random, low, high + 1);
}

static OdModel random_lone_model(GRand *random, int most_might) {
    OdModel model = {.name = "", .count = 1};
    model.attacks = between(random, 1, 3);
    model.fight = between(random, 6, 9);
    model.strength = between(random, 2, 6);
    model.defence = between(random, 3, 9);
    model.wounds = between(random, 1, 3);
    model.fate = between(random, 0, 2);
    model.might = between(random, 0, most_might);
    model.kind = g_rand_boolean(random) ? OD_INFANTRY : OD_MONSTER;
    model.weapon = between(random, OD_HAND_WEAPON, OD_UNARMED);
    model.penalty = between(random, OD_PENALTY_NONE, OD_PENALTY_KEEP_SIX);
    model.wound_bonus = between(random, OD_MIN_WOUND_BONUS, 1);
    model.wound_reroll = between(random, OD_REROLL_NONE, OD_REROLL_ONE);
    model.may = g_rand_boolean(random) ? OD_MAY_STRIKE : 0;
    model.strike_die = OD_STRIKE_D3 * between(random, 0, 2);
    model.charge = between(random, OD_CHARGE_NONE, OD_CHARGE_KNOCKDOWN);
    model.elven = g_rand_boolean(random);
    model.reroll = between(random, 0, 3) == 0;
    model.banner = between(random, 0, 3) == 0;
    model.burly = g_rand_boolean(random);
    model.charging = g_rand_boolean(random);
    model.monstrous_charge = g_rand_boolean(random);
    model.trapped = between(random, 0, 3) == 0;
    return model;
}

static const OdMeleeOdds *odds_of(const OdCombat *combat) {
    return od_melee_odds(arena, od_melee_solve(arena, combat, NULL), NULL);
}

static double value_of(const OdCombat *combat) {
    return od_melee_value(od_melee_solve(arena, combat, NULL));
}

static void assert_all_close(const OdNumber *got, const OdNumber *wanted, int count) {
    for (int i = 0; i < count; i++)
        assert_close(got[i].value, wanted[i].value);
}

static void compare_with_one_against_one(const OdCombat *combat) {
    const OdFight fight =
        od_fight_of(combat->side[OD_V].record, combat->side[OD_H].record, combat->edition);
    const OdFightOdds *wanted =
        od_fight_needs_solver(&fight)
            ? od_fight_solver_odds(arena, od_fight_solver_new(arena, &fight, NULL), NULL)
            : od_fight_solve_exactly(arena, &fight, OD_FOLLOWED_ROUNDS, NULL);
    const OdMeleeOdds *odds = odds_of(combat);

    ck_assert(od_is_one_against_one(combat));
    assert_close(value_of(combat), wanted->survives[OD_V].value + wanted->stalemate.value / 2);
    assert_close(odds->stalemate.value, wanted->stalemate.value);
    assert_all_close(odds->survives, wanted->survives, OD_SIDES);

    /* Where the end can become certain, many plays are as good as each other. */
    if (!od_fight_wounds_freely(&fight, OD_V) || !od_fight_wounds_freely(&fight, OD_H))
        return;
    if (wanted->survives[OD_V].exact) {
        assert_same(odds->survives[OD_V].exact, wanted->survives[OD_V].exact);
        assert_same(odds->mean_rounds.exact, wanted->mean_rounds.exact);
    }
    ck_assert_double_eq_tol(odds->mean_rounds.value / wanted->mean_rounds.value, 1, 1e-9);
    for (int s = 0; s < OD_SIDES; s++) {
        assert_all_close(odds->won_by[s], wanted->won_by[s], OD_FOLLOWED_ROUNDS);
        assert_all_close(odds->life_left[s], wanted->life_left[s], OD_MAX_LIFE + 1);
        /* With more Might there can be two ways to make sure of a kill, which leave different
         * stores. */
        if (od_fight_needs_solver(&fight) && od_combat_might(&combat->side[s]) <= 1)
            assert_all_close(odds->might_left[s], wanted->might_left[s], OD_MAX_MIGHT + 1);
    }
}

START_TEST(one_against_one_agrees_with_its_own_solver) {
    for (int seed = _i * BATCH; seed < (_i + 1) * BATCH; seed++) {
        GRand *random = seeded(seed);
        OdCombat combat = {.edition = between(random, OD_EDITION_2024, OD_EDITION_2018)};
        for (int s = 0; s < OD_SIDES; s++)
            combat.side[s] =
                (OdCombatSide){.record = {random_lone_model(random, seed % 4)}, .records = 1};
        compare_with_one_against_one(&combat);
    }
}
END_TEST

static const char *const large[] = {
    HERO
    "v.may=strike h.count=3 h.strength=4 h.2.count=2 h.2.role=support h.2.fight=7 h.banner=yes",
    CAPTAIN TROLL
    "v.might=1 v.2.attacks=2 v.2.might=2 v.2.may=strike v.banner=yes h.might=1 h.shrug=self",
    TROLL "h.charging=yes h.monstrous_charge=yes h.weapon=rend v.count=3 v.kind=cavalry v.fate=1 "
          "v.strength=4 v.shrug=mount",
    CAPTAIN "v.heroic=strength v.damage=d3 edition=2018 h.count=2 h.kind=mounted_monster "
            "h.weapon=rend h.wounds=2",
    /* Only Might can wound. */
    "v.wound_bonus=-1 v.might=2 v.defence=9 h.count=2 h.strength=1 h.defence=6",
    /* Eight records, of which one splits. */
    HERO
    "h.count=2 h.2.role=support h.2.count=3 h.3.role=support h.4.role=support h.5.role=support "
    "h.6.role=support h.7.role=support h.8.role=support",
};

static void assert_near_count(int count, double chance) {
    const double deviation = sqrt(chance * (1 - chance) / FIGHTS);
    ck_assert_double_eq_tol((double)count / FIGHTS, chance, 4 * deviation + 1.0 / FIGHTS);
}

START_TEST(real_dice_agree_with_the_odds) {
    const OdCombat combat = combat_of(large[_i]);
    const OdMeleeOdds *odds = odds_of(&combat);
    OdMeleeRoller *roller = od_melee_roller_new(arena, &combat, NULL);
    GRand *dice = seeded(_i);
    int wins[OD_SIDES] = {0}, lost[OD_SIDES][OD_MAX_COMBATANTS + 1] = {0};

    for (int fight = 0; fight < FIGHTS; fight++) {
        OdMeleeTurnRoll turn;
        od_melee_roller_begin(roller);
        while (od_roll_melee_turn(roller, dice, &turn))
            continue;
        for (int s = 0; s < OD_SIDES; s++) {
            wins[s] += od_melee_roller_winner(roller) == s;
            lost[s][turn.lost[s]]++;
        }
    }
    for (int s = 0; s < OD_SIDES; s++) {
        assert_near_count(wins[s], odds->survives[s].value);
        for (int models = 0; models <= OD_MAX_COMBATANTS; models++)
            assert_near_count(lost[s][models], odds->at_end[s].lost[models].value);
    }
}
END_TEST

START_TEST(the_odds_agree_with_the_value_from_either_side) {
    const OdCombat combat = combat_of(large[_i]);
    const OdCombat swapped = {.edition = combat.edition,
                              .side = {combat.side[OD_H], combat.side[OD_V]}};
    const OdMeleeOdds *odds = odds_of(&combat);

    assert_close(odds->survives[OD_V].value + odds->stalemate.value / 2, value_of(&combat));
    assert_close(odds->survives[OD_H].value + odds->stalemate.value / 2, value_of(&swapped));
}
END_TEST

START_TEST(each_mix_is_worth_its_own_fight) {
    const OdCombat combat =
        combat_of(CAPTAIN TROLL "v.might=1 v.may=shield+two_handed+strength+defence h.might=1 "
                                "h.heroic=defence h.may=strength+defence");
    const OdCombatChoices *choices = od_combat_choices(arena, &combat);

    for (int s = 0; s < OD_SIDES; s++) {
        const double *values = od_melee_mix_values(arena, &combat, choices, s, NULL);
        ck_assert_int_gt(choices->mixes[s], 2);
        for (int i = 0; i < choices->mixes[s]; i++) {
            OdCombat then = combat;
            then.side[s] = choices->mix[s][i].side;
            assert_close(s == OD_V ? values[i] : 1 - values[i], value_of(&then));
        }
    }
}
END_TEST

START_TEST(a_poorer_fight_is_read_off_the_richer) {
    const OdCombat rich = combat_of(CAPTAIN TROLL "v.might=1 v.2.might=2 v.2.may=strike");
    const OdCombat poor = combat_of(CAPTAIN TROLL "v.fate=0 v.2.might=1 v.2.may=strike");
    OdMelee *melee = od_melee_solve(arena, &rich, NULL);

    ck_assert(od_melee_covers(&rich, &poor) && !od_melee_covers(&poor, &rich));
    assert_close(od_melee_value_of(melee, &poor, OD_NEITHER_SIDE, NULL), value_of(&poor));
}
END_TEST

START_TEST(a_supporter_with_less_fate_is_another_fight) {
    const OdCombat rich = combat_of("v.might=1 v.2.role=support v.2.fate=2");
    const OdCombat poor = combat_of("v.might=1 v.2.role=support v.2.fate=1");
    OdMelee *melee = od_melee_solve(arena, &rich, NULL);

    assert_close(od_melee_value_of(melee, &poor, OD_NEITHER_SIDE, NULL), value_of(&poor));
    ck_assert_double_lt(value_of(&poor), od_melee_value(melee));
}
END_TEST

/* A 5+ to wound, and V wins 73 duels in 216 against two, but half of them against one. */
START_TEST(a_small_fight_without_might_is_in_fractions) {
    const OdCombat combat = combat_of("h.count=2");
    const OdMeleeOdds *odds = odds_of(&combat);

    /* Against two, V slays with 73/216 x 1/3 and is slain with 143/216 x 5/9. */
    assert_exact(odds->survives[OD_V].exact, "219/1868");
    assert_exact(odds->won_by[OD_H][0].exact, "715/1944");
    assert_exact(odds->at_end[OD_H].mean_lost.exact, "657/1868");
    assert_exact(odds->mean_rounds.exact, "2601/934");
}
END_TEST

START_TEST(a_cancelled_fight_has_no_answer) {
    const OdCombat combat = combat_of(large[0]);
    OdJob job = {0};
    od_job_cancel(&job);
    ck_assert_ptr_null(od_melee_solve(arena, &combat, &job));
    ck_assert_ptr_null(od_melee_odds(arena, od_melee_solve(arena, &combat, NULL), &job));
}
END_TEST

static bool fits(const char *words) {
    const OdCombat combat = combat_of(words);
    return od_melee_fits(od_melee_work(&combat));
}

START_TEST(the_limit_admits_the_table_and_names_a_cut) {
    const OdCombat giants = combat_of(HERO "h.count=12 h.wounds=20");
    const OdCut cut = od_melee_best_cut(&giants);

    ck_assert(
        fits(HERO "v.banner=yes v.reroll=yes v.may=strike h.count=6 h.2.count=6 h.2.strength=4"));
    ck_assert(fits(HERO TROLL "v.2.attacks=3 v.2.wounds=3 v.2.fate=3 v.2.might=3"));
    ck_assert(!od_melee_fits(od_melee_work(&giants)));
    ck_assert_int_eq(cut.side, OD_H);
    ck_assert_int_eq(cut.kind, OD_CUT_COUNT);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, one_against_one_agrees_with_its_own_solver, 0, BATCHES);
    add_rows(tests, real_dice_agree_with_the_odds, large);
    add_rows(tests, the_odds_agree_with_the_value_from_either_side, large);
    tcase_add_test(tests, each_mix_is_worth_its_own_fight);
    tcase_add_test(tests, a_poorer_fight_is_read_off_the_richer);
    tcase_add_test(tests, a_supporter_with_less_fate_is_another_fight);
    tcase_add_test(tests, a_small_fight_without_might_is_in_fractions);
    tcase_add_test(tests, a_cancelled_fight_has_no_answer);
    tcase_add_test(tests, the_limit_admits_the_table_and_names_a_cut);
}
