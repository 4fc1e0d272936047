/* Combats with real dice against the solver's odds. */
#include "support/command.h"

#include <math.h>

#define ROLLS 40000
#define DEVIATIONS 4.5

static const char *const combats[] = {
    "combat",
    "combat v.attacks=2 h.trapped=yes h.2.defence=3 h.banner=yes v.reroll=yes",
    "combat v.attacks=3 v.might=2 v.damage=d3 h.count=2 h.wounds=3 h.fate=1 h.kind=cavalry",
    "combat v.attacks=3 v.might=3 v.wound_reroll=failed h.defence=8 h.fate=1 h.might=2",
    "combat v.attacks=3 v.might=1 v.wound_reroll=one h.count=3 h.defence=5 goal=v_slays_all",
    "combat v.attacks=2 v.wound_reroll=one v.weapon=two_handed h.count=2 h.defence=8 h.prone=yes",
    "combat v.might=2 v.2.role=support v.banner=yes h.might=1 h.reroll=yes h.banner=yes",
    "combat edition=2018 v.heroic=strength v.might=1 v.attacks=2 h.heroic=strike h.defence=7",
    "combat v.kind=monster v.weapon=rend v.attacks=3 v.strength=7 h.heroic=defence h.wounds=2",
    "combat v.attacks=4 h.kind=cavalry h.defence=5 h.mount_defence=1 h.points=1",
    "combat v.shielding=yes v.count=12 v.attacks=10 h.fight=4 h.attacks=3",
    "combat v.shielding=yes h.shielding=yes v.banner=yes",
    "combat v.might=2 v.2.might=1 v.2.attacks=2 v.fate=1 h.attacks=3 h.might=1 h.defence=7",
    "combat v.attacks=3 v.damage=2 h.shrug=self h.fate=1 h.might=1 h.wounds=2 h.transfixed=yes",
    "combat v.charging=yes v.monstrous_charge=yes v.strength=4 h.kind=cavalry h.fate=1 h.count=2",
    ("combat edition=2018 v.kind=monster v.weapon=rend v.2.attacks=2 h.kind=cavalry "
     "h.heroic=strength"),
};

START_TEST(a_combat_lands_as_computed) {
    static const char *const KEYS[][3] = {{"v_wins", "v_slays_any", "v_slays_all"},
                                          {"h_wins", "h_slays_any", "h_slays_all"}};
    const OdReport *report = rolled(combats[_i], ROLLS, _i);

    for (int side = 0; side < 2; side++) {
        for (int k = 0; k < 3; k++) {
            const double chance = od_report_result(report, KEYS[side][k])->cell->number.value;
            const double turns =
                od_table_cell(table_of(report, "tallies"), side, k + 1)->number.value;
            const double variance = ROLLS * chance * (1 - chance);
            ck_assert_msg(fabs(turns - ROLLS * chance) <=
                              DEVIATIONS * sqrt(variance) + 2 * (variance > 0),
                          "%s: %s in %.0f rolls where %.1f are expected", combats[_i],
                          KEYS[side][k], turns, ROLLS * chance);
        }
    }
}

/* Two rows for the duel, and then one set from a winner with one Attack. */
START_TEST(the_last_turn_is_told_step_by_step) {
    ck_assert_int_eq(od_table_height(table_of(rolled("combat", 1, _i), "last_turn")), 3);
}

void add_tests(TCase *tests) {
    add_rows(tests, a_combat_lands_as_computed, combats);
    tcase_add_loop_test(tests, the_last_turn_is_told_step_by_step, 0, 4);
}
