/* What must hold of any combat, tried on seeded ones with every option in play. */
#include "games/middle-earth/combat/combat-odds.h"

#include "games/middle-earth/combat/breach.h"
#include "games/middle-earth/fight/fight-exact.h"
#include "support/random-combat.h"
#include "support/support.h"

enum { SEEDS = 100 };

#define assert_close(got, wanted) ck_assert_double_eq_tol(got, wanted, 1e-9)

static const OdCombatOdds *odds_of(const OdCombat *combat) {
    ck_assert_int_eq(od_combat_breach(combat).rule, OD_COMBAT_LEGAL);
    return od_combat_solve(arena, combat, NULL);
}

static void assert_is_exact(OdNumber number) {
    ck_assert_ptr_nonnull(number.exact);
    assert_close(number.value, mpq_get_d(number.exact));
}

START_TEST(without_might_every_result_is_exact) {
    for (int seed = 0; seed < SEEDS; seed++) {
        OdCombat combat = combat_of(random_combat(seed));
        for (int s = 0; s < OD_SIDES; s++)
            for (int r = 0; r < combat.side[s].records; r++)
                combat.side[s].record[r].might = 0;
        const OdCombatOdds *odds = odds_of(&combat);

        assert_is_exact(odds->swing);
        for (int s = 0; s < OD_SIDES; s++) {
            const OdCombatSideOdds *side = &odds->side[s];
            const OdNumber results[] = {side->wins,       side->slays_any,   side->slays_all,
                                        side->mean_slain, side->mean_wounds, side->mean_loss};
            for (size_t i = 0; i < G_N_ELEMENTS(results); i++)
                assert_is_exact(results[i]);
            for (int n = 0; n <= od_combat_engaged(&combat.side[!s]); n++)
                assert_is_exact(side->slain[n]);
            for (int r = 0; r < combat.side[!s].records; r++) {
                assert_is_exact(side->foe[r].any_slain);
                assert_is_exact(side->foe[r].any_wounded);
                assert_is_exact(side->foe[r].mean_slain);
                assert_is_exact(side->foe[r].any_unhorsed);
            }
        }
        assert_exact(od_add(arena, odds->side[OD_V].wins.exact, odds->side[OD_H].wins.exact), "1");
    }
}
END_TEST

/* On a split roll, striking one by one can save the single re-roll for a second stage. A fight
 * always rolls its strikes together. */
static bool gains_one_by_one(const OdFight *fight, int side) {
    const OdBlows blows = od_fight_blows(fight, side, true);
    return blows.reroll == OD_REROLL_ONE && blows.to_wound.stages > 1 &&
           fight->fighter[side].model.dice > 1;
}

START_TEST(one_against_one_is_the_first_round_of_a_fight) {
    int compared = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        const char *words = random_single_combat(seed);
        const OdCombat combat = combat_of(words);
        const OdFight fight =
            od_fight_of(combat.side[OD_V].record, combat.side[OD_H].record, combat.edition);
        const OdFightOdds *wanted = od_fight_solve_exactly(arena, &fight, 1, NULL);
        const OdCombatOdds *odds = odds_of(&combat);

        for (int s = 0; s < OD_SIDES; s++) {
            if (gains_one_by_one(&fight, s))
                continue;
            ck_assert_msg(mpq_equal(odds->side[s].slays_all.exact, wanted->won_by[s][0].exact),
                          "%s: side %d", words, s);
            compared += od_sign(wanted->won_by[s][0].exact);
        }
    }
    ck_assert_int_gt(compared, SEEDS / 2);
}
END_TEST

START_TEST(a_mirror_has_no_swing) {
    for (int seed = 0; seed < SEEDS; seed++) {
        OdCombat combat = combat_of(random_combat(seed));
        const int alone = od_combat_engaged(&combat.side[OD_V]) == 1 ? OD_V : OD_H;
        combat.side[!alone] = combat.side[alone];
        combat.goal = OD_GOAL_POINTS;
        assert_close(odds_of(&combat)->swing.value, 0);
    }
}
END_TEST

START_TEST(swapping_sides_mirrors_the_results) {
    for (int seed = 0; seed < SEEDS; seed++) {
        OdCombat combat = combat_of(random_combat(seed));
        combat.goal = OD_GOAL_POINTS;
        const OdCombat swapped = {.edition = combat.edition,
                                  .side = {combat.side[OD_H], combat.side[OD_V]}};
        const OdCombatOdds *odds = odds_of(&combat), *mirrored = odds_of(&swapped);

        assert_close(odds->swing.value, -mirrored->swing.value);
        for (int s = 0; s < OD_SIDES; s++) {
            const OdCombatSideOdds *a = &odds->side[s], *b = &mirrored->side[!s];
            assert_close(a->wins.value, b->wins.value);
            assert_close(a->slays_any.value, b->slays_any.value);
            assert_close(a->slays_all.value, b->slays_all.value);
            assert_close(a->mean_slain.value, b->mean_slain.value);
            assert_close(a->mean_wounds.value, b->mean_wounds.value);
            assert_close(a->mean_loss.value, b->mean_loss.value);
        }
    }
}
END_TEST

static OdCombatSide one_by_one(const OdCombatSide *side) {
    OdCombatSide apart = *side;
    apart.records = 0;
    for (int r = 0; r < side->records; r++)
        for (int i = 0; i < side->record[r].count; i++) {
            apart.record[apart.records] = side->record[r];
            apart.record[apart.records++].count = 1;
        }
    return apart;
}

START_TEST(a_count_is_as_many_records) {
    int compared = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        OdCombat combat = combat_of(random_combat(seed));
        OdCombat apart = combat;
        for (int s = 0; s < OD_SIDES; s++) {
            /* One more than the twin can afford. */
            for (int r = 0; r < combat.side[s].records; r++)
                combat.side[s].record[r].count += combat.side[s].record[r].count > 1;
            apart.side[s] = one_by_one(&combat.side[s]);
        }
        if (apart.side[OD_V].records == combat.side[OD_V].records &&
            apart.side[OD_H].records == combat.side[OD_H].records)
            continue;
        assert_close(odds_of(&combat)->swing.value, odds_of(&apart)->swing.value);
        compared++;
    }
    ck_assert_int_gt(compared, SEEDS / 5);
}
END_TEST

static void assert_adds_up(const OdCombatSideOdds *odds, const OdCombatSide *foes) {
    const int engaged = od_combat_engaged(foes);
    double chance = 0, by_number = 0, by_record = 0;

    for (int n = 0; n <= engaged; n++) {
        chance += odds->slain[n].value;
        by_number += n * odds->slain[n].value;
    }
    for (int r = 0; r < foes->records; r++) {
        by_record += odds->foe[r].mean_slain.value;
        ck_assert_double_le(odds->foe[r].any_slain.value, odds->foe[r].any_wounded.value + 1e-9);
    }
    assert_close(chance, odds->wins.value);
    assert_close(odds->slays_any.value, chance - odds->slain[0].value);
    assert_close(odds->slays_all.value, odds->slain[engaged].value);
    assert_close(odds->mean_slain.value, by_number);
    assert_close(odds->mean_slain.value, by_record);
}

START_TEST(the_chances_add_up) {
    for (int seed = 0; seed < SEEDS; seed++) {
        const OdCombat combat = combat_of(random_combat(seed));
        const OdCombatOdds *odds = odds_of(&combat);
        const OdCombatSideOdds *v = &odds->side[OD_V], *h = &odds->side[OD_H];

        assert_close(v->wins.value + h->wins.value, 1);
        assert_close(odds->swing.value, v->mean_loss.value - h->mean_loss.value);
        assert_adds_up(v, &combat.side[OD_H]);
        assert_adds_up(h, &combat.side[OD_V]);
    }
}
END_TEST

START_TEST(a_cancelled_combat_gives_nothing) {
    OdJob whole = {0}, step = {.whole = &whole};
    od_job_cancel(&whole);
    for (int seed = 0; seed < SEEDS; seed++) {
        const OdCombat combat = combat_of(random_combat(seed));
        ck_assert_ptr_null(od_combat_solve(arena, &combat, &step));
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, without_might_every_result_is_exact);
    tcase_add_test(tests, one_against_one_is_the_first_round_of_a_fight);
    tcase_add_test(tests, a_mirror_has_no_swing);
    tcase_add_test(tests, swapping_sides_mirrors_the_results);
    tcase_add_test(tests, a_count_is_as_many_records);
    tcase_add_test(tests, the_chances_add_up);
    tcase_add_test(tests, a_cancelled_combat_gives_nothing);
}
