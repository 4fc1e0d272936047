/* The solver of any fight against its brute-force twin, on seeded small fights. */
#include "games/middle-earth/melee/melee-odds.h"
#include "support/fight-twin.h"
#include "support/random-combat.h"
#include "support/support.h"

#include <math.h>

enum { BATCHES = 10, BATCH = 8, SEEDS = BATCHES * BATCH };

#define TOLERANCE 1e-9
#define CAPTAIN "v.attacks=2 v.fight=5 v.strength=4 v.defence=6 v.wounds=2 v.fate=1 "
#define TROLL "h.kind=monster h.attacks=2 h.fight=6 h.strength=6 h.defence=7 h.wounds=3 "

/* Worked out apart from both. */
static const struct {
    const char *words;
    double v_survives;
} worked[] = {
    {"h.count=2", 0.11723768737},
    {"v.fight=4 v.2.role=support h.2.role=support h.2.count=2", 0.29232100532},
    {"v.shielding=yes v.2.role=support h.attacks=2", 0.51091482275},
    {CAPTAIN TROLL "v.damage=2 v.weapon=two_handed", 0.20806194332},
    {CAPTAIN TROLL "v.might=1 v.heroic=defence", 0.13526107045},
    {CAPTAIN TROLL "v.might=2 v.may=strike v.2.role=support", 0.43279309723},
    {CAPTAIN "v.kind=cavalry v.charging=yes v.weapon=lance h.count=3 h.defence=6", 0.86806980760},
};

START_TEST(twin_gives_the_worked_results) {
    const OdCombat combat = combat_of(worked[_i].words);
    ck_assert_double_eq_tol(twin_fight(&combat).of[OD_V][TWIN_SLAYS_ALL], worked[_i].v_survives,
                            TOLERANCE);
}
END_TEST

static const OdMeleeOdds *odds_of(const OdCombat *combat) {
    return od_melee_odds(arena, od_melee_solve(arena, combat, NULL), NULL);
}

static void compare(const char *words, const char *what, int index, double got, double wanted,
                    double leeway) {
    if (!(fabs(got - wanted) <= TOLERANCE * MAX(1, wanted) + leeway))
        ck_abort_msg("%s: %s [%d] is %.12f, not %.12f", words, what, index, got, wanted);
}

/* Equal plays move a chance by no more than the chance of meeting them. */
static void compare_losses(const char *words, const OdCombat *combat, int s,
                           const OdMeleeOdds *odds, const TwinOutcome *twin) {
    const double *by_foe = twin->of[!s], doubt = twin->doubt;
    const OdLosses *end = &odds->at_end[s];

    compare(words, "mean lost", s, end->mean_lost.value, by_foe[TWIN_MEAN_SLAIN],
            doubt * TWIN_MODELS);
    for (int n = 0; n <= TWIN_MODELS; n++)
        compare(words, "lost", n, end->lost[n].value, by_foe[TWIN_SLAIN + n], doubt);
    for (int r = 0; r < combat->side[s].records; r++)
        compare(words, "lives", r, end->lives[r].value,
                1 - by_foe[TWIN_FOE_MEAN_SLAIN + r] / combat->side[s].record[r].count, doubt);
    for (int turn = 1; turn <= TWIN_FOLLOWED_TURNS; turn++)
        compare(words, "mean lost by turn", turn, odds->after[s][turn - 1].mean_lost.value,
                by_foe[TWIN_MEAN_SLAIN_AFTER + turn], doubt * TWIN_MODELS);
}

static void compare_with_twin(const char *words) {
    const OdCombat combat = combat_of(words);
    const TwinOutcome twin = twin_fight(&combat);
    const OdMeleeOdds *odds = odds_of(&combat);

    compare(words, "lead", 0, odds->survives[OD_V].value - odds->survives[OD_H].value,
            twin_lead(&twin), TOLERANCE);
    for (int s = 0; s < OD_SIDES; s++) {
        compare(words, "survives", s, odds->survives[s].value, twin.of[s][TWIN_SLAYS_ALL],
                twin.doubt);
        compare_losses(words, &combat, s, odds, &twin);
    }
    if (twin.doubt == 0 && odds->stalemate.value == 0)
        compare(words, "turns", 0, odds->mean_rounds.value, twin.of[OD_V][TWIN_TURNS], 0);
}

START_TEST(solver_agrees_with_twin) {
    for (int seed = _i * BATCH; seed < (_i + 1) * BATCH; seed++)
        compare_with_twin(random_fight(seed));
}
END_TEST

/* What few seeds reach. */
static const char *const rare[] = {
    ("v.might=1 v.may=strike v.2.might=1 v.2.may=strike v.2.fight=4 h.fight=5 h.might=1 "
     "h.may=strike"),
    "v.banner=yes v.2.role=support v.2.might=1 v.2.may=strike v.2.attacks=2 h.fight=4 h.wounds=2",
    "v.kind=mounted_monster v.weapon=rend v.strength=5 h.kind=cavalry h.defence=8 h.mount_wounds=2",
    ("v.kind=monster v.charging=yes v.monstrous_charge=yes v.strength=5 h.kind=cavalry h.fate=1 "
     "h.might=1"),
    "v.attacks=2 v.wound_reroll=one v.might=1 h.defence=8 h.2.defence=6 h.3.role=support",
    "v.transfixed=yes v.might=2 v.may=strike v.reroll=yes v.fate=1 h.count=2 h.fight=4",
    /* Only Might can wound, so these can stall. */
    "v.wound_bonus=-1 v.might=2 v.defence=9 h.count=2 h.strength=1 h.defence=6 h.fate=1",
    ("v.wound_bonus=-1 v.might=1 v.defence=6 v.2.role=support v.2.strength=1 v.2.defence=10 "
     "h.wound_bonus=-1 h.might=1 h.defence=9"),
};

START_TEST(solver_agrees_with_twin_in_rare_fights) {
    compare_with_twin(rare[_i]);
}
END_TEST

START_TEST(a_mirror_is_even) {
    for (int seed = 0; seed < SEEDS; seed++) {
        const char *words = random_fight(seed);
        OdCombat combat = combat_of(words);
        const int lone = od_combat_engaged(&combat.side[OD_V]) == 1 ? OD_V : OD_H;

        combat.side[!lone] = combat.side[lone];
        compare(words, "mirror", lone, od_melee_value(od_melee_solve(arena, &combat, NULL)), 0.5,
                0);
    }
}
END_TEST

START_TEST(the_seeds_have_every_option) {
    g_autoptr(GString) seen = g_string_new(NULL);
    for (int seed = 0; seed < SEEDS; seed++)
        g_string_append_printf(seen, "%s ", random_fight(seed));

    char **wanted = split_words(
        "edition=2018 role=support count=2 banner=yes shielding=yes kind=cavalry kind=monster "
        "kind=mounted_monster mount_wounds=2 charging=yes monstrous_charge=yes charge=knockdown "
        "weapon=two_handed weapon=lance weapon=unarmed weapon=rend damage=2 damage=d3 damage=slay "
        "reroll=yes wound_reroll=ones wound_reroll=failed wound_reroll=one wound_bonus=-1 "
        "penalty=keep6 elven=yes prone=yes trapped=yes transfixed=yes shrug=self shrug=mount "
        "fate=2 might=2 may=strike heroic=strike heroic=strength heroic=defence");
    for (; *wanted; wanted++)
        ck_assert_msg(strstr(seen->str, od_printf(arena, "%s ", *wanted)), "no seed has %s",
                      *wanted);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, twin_gives_the_worked_results, worked);
    tcase_add_loop_test(tests, solver_agrees_with_twin, 0, BATCHES);
    add_rows(tests, solver_agrees_with_twin_in_rare_fights, rare);
    tcase_add_test(tests, a_mirror_is_even);
    tcase_add_test(tests, the_seeds_have_every_option);
}
