/* The solver of a combat against its brute-force twin, on seeded small combats. */
#include "games/middle-earth/combat/combat-odds.h"
#include "support/combat-twin.h"
#include "support/random-combat.h"
#include "support/support.h"

#include <math.h>

enum { BATCHES = 10, BATCH = 20, SEEDS = BATCHES * BATCH };

static void compare(const char *words, const char *what, int side, int index, OdNumber got,
                    double wanted, double leeway) {
    if (!(fabs(got.value - wanted) <= 1e-9 + leeway))
        ck_abort_msg("%s: %s of side %d [%d] is %.12f, not %.12f", words, what, side, index,
                     got.value, wanted);
}

static void compare_side(const char *words, const OdCombat *combat, int s,
                         const OdCombatSideOdds *odds, const TwinOutcome *twin) {
    const double *of = twin->of[s];
    /* Plays that the rules leave open move a chance by no more than the chance of meeting them. */
    const double doubt = twin->doubt;
    const bool is_goal = combat->goal == (s == OD_V ? OD_GOAL_V_SLAYS_ALL : OD_GOAL_H_SLAYS_ALL);

    compare(words, "slays_all", s, 0, odds->slays_all, of[TWIN_SLAYS_ALL], is_goal ? 0 : doubt);
    compare(words, "wins", s, 0, odds->wins, of[TWIN_WINS], doubt);
    compare(words, "slays_any", s, 0, odds->slays_any, of[TWIN_SLAYS_ANY], doubt);
    compare(words, "mean_slain", s, 0, odds->mean_slain, of[TWIN_MEAN_SLAIN], doubt * TWIN_MODELS);
    compare(words, "mean_wounds", s, 0, odds->mean_wounds, of[TWIN_MEAN_WOUNDS],
            doubt * OD_MAX_WOUNDS);
    compare(words, "mean_loss", s, 0, odds->mean_loss, of[TWIN_MEAN_LOSS], doubt * OD_MAX_POINTS);
    for (int n = 0; n <= TWIN_MODELS; n++)
        compare(words, "slain", s, n, odds->slain[n], of[TWIN_SLAIN + n], doubt);
    for (int r = 0; r < combat->side[!s].records; r++) {
        const OdRecordOdds *foe = &odds->foe[r];
        compare(words, "any_slain", s, r, foe->any_slain, of[TWIN_FOE_ANY_SLAIN + r], doubt);
        compare(words, "any_wounded", s, r, foe->any_wounded, of[TWIN_FOE_ANY_WOUNDED + r], doubt);
        compare(words, "foe's mean_slain", s, r, foe->mean_slain, of[TWIN_FOE_MEAN_SLAIN + r],
                doubt * TWIN_MODELS);
        compare(words, "any_unhorsed", s, r, foe->any_unhorsed, of[TWIN_FOE_ANY_UNHORSED + r],
                doubt);
    }
}

static void compare_with_twin(const char *words) {
    const OdCombat combat = combat_of(words);
    const TwinOutcome twin = twin_combat(&combat);
    const OdCombatOdds *odds = od_combat_solve(arena, &combat, NULL);

    compare(words, "swing", OD_V, 0, odds->swing, twin_swing(&twin), 0);
    for (int s = 0; s < OD_SIDES; s++)
        compare_side(words, &combat, s, &odds->side[s], &twin);
}

START_TEST(solver_agrees_with_twin) {
    for (int seed = _i * BATCH; seed < (_i + 1) * BATCH; seed++)
        compare_with_twin(random_combat(seed));
}
END_TEST

/* What few seeds reach. */
static const char *const rare[] = {
    "v.attacks=3 v.wound_reroll=one h.defence=8",
    "v.attacks=2 v.might=3 v.wound_reroll=failed h.defence=9 h.trapped=yes h.fate=1 h.might=1",
    "v.attacks=2 v.might=2 v.wound_reroll=one v.wound_bonus=-1 h.defence=8 h.2.defence=6",
    "v.attacks=2 h.kind=cavalry h.defence=9 h.fate=1 h.might=2 h.2.kind=cavalry goal=v_slays_all",
    "v.attacks=2 v.might=1 h.kind=cavalry h.heroic=defence h.defence=8 edition=2018",
    "v.banner=yes v.reroll=yes v.2.role=support v.2.might=2 h.banner=yes h.might=1",
    "v.might=2 v.fate=1 v.2.might=1 v.2.fate=1 v.banner=yes h.attacks=2 h.might=1 h.damage=2",
    "v.might=1 v.reroll=yes v.2.might=2 v.2.penalty=-1 h.might=1 h.2.role=support h.2.might=1",
    "v.attacks=3 v.might=1 h.shrug=self h.fate=2 h.might=2 h.wounds=2",
    ("v.kind=monster v.charging=yes v.monstrous_charge=yes v.strength=5 h.kind=cavalry h.fate=1 "
     "h.might=1 h.shrug=self h.2.kind=mounted_monster h.2.strength=4 h.2.heroic=strength "
     "edition=2018"),
    ("v.kind=mounted_monster v.weapon=rend v.heroic=strength v.2.attacks=2 h.kind=cavalry "
     "h.mount_strength=1 h.heroic=strength edition=2018"),
};

START_TEST(solver_agrees_with_twin_in_rare_combats) {
    compare_with_twin(rare[_i]);
}
END_TEST

/* Notes the options that take more than one word to be in force. */
static void note_model(GString *seen, const OdCombat *combat, int s, int r) {
    const OdModel *own = &combat->side[s].record[r];
    const OdModel *foe = &combat->side[!s].record[0];
    const bool in_play = !combat->side[s].shielding && !own->prone && !own->transfixed;
    const bool is_2018 = combat->edition == OD_EDITION_2018;
    const struct {
        const char *name;
        bool holds;
    } facts[] = {
        {s == OD_V ? "v_might" : "h_might", own->might > 0},
        {"supporter_might", in_play && own->role == OD_SUPPORTING && own->might > 0},
        {"two_with_might", r > 0 && own->might > 0 && combat->side[s].record[0].might > 0},
        {"mount_shrugs", od_is_mounted(own) && own->shrug == OD_SHRUG_MOUNT},
        {"rend_at_rider", in_play && own->weapon == OD_REND && od_is_mounted(foe)},
        {"throws_rider", own->charging && own->monstrous_charge && od_is_mounted(foe) &&
                             foe->strength < own->strength},
        {"idle_supporter", own->role == OD_SUPPORTING && combat->side[s].shielding},
        {"rider_might_fate", own->kind == OD_CAVALRY && own->might > 0 && own->fate > 0},
        {"several_riders", own->kind == OD_CAVALRY && own->count > 1},
        {"lance_charge", own->kind == OD_CAVALRY && own->charging && own->weapon == OD_LANCE},
        {"monster_charge", in_play && own->charging && own->monstrous_charge},
        {"burly_two_handed", in_play && own->burly && own->weapon == OD_TWO_HANDED},
        {is_2018 ? "strike_2018" : "strike_2024", own->heroic == OD_HEROIC_STRIKE},
        {is_2018 ? "strength_2018" : "strength_2024", in_play && own->heroic == OD_HEROIC_STRENGTH},
        {is_2018 ? "defence_2018" : "defence_2024", own->heroic == OD_HEROIC_DEFENCE},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++)
        if (facts[i].holds)
            g_string_append_printf(seen, " %s", facts[i].name);
}

START_TEST(the_seeds_have_every_option) {
    g_autoptr(GString) seen = g_string_new(NULL);
    for (int seed = 0; seed < SEEDS; seed++) {
        const char *words = random_combat(seed);
        const OdCombat combat = combat_of(words);
        g_string_append(seen, words);
        for (int s = 0; s < OD_SIDES; s++)
            for (int r = 0; r < combat.side[s].records; r++)
                note_model(seen, &combat, s, r);
        if (od_combat_might(&combat.side[OD_V]) > 0 && od_combat_might(&combat.side[OD_H]) > 0)
            g_string_append(seen, " both_might");
    }
    g_string_append_c(seen, ' ');

    char **wanted = split_words(
        "edition=2018 goal=v_slays_all goal=h_slays_all role=support count=2 v.banner=yes "
        "h.banner=yes v.shielding=yes h.shielding=yes kind=cavalry kind=monster mount_wounds=2 "
        "weapon=two_handed weapon=unarmed weapon=rend damage=2 damage=d3 damage=slay reroll=yes "
        "wound_reroll=ones wound_reroll=failed wound_reroll=one wound_bonus=-1 wound_bonus=3 "
        "penalty=-1 penalty=-2 penalty=keep6 elven=yes prone=yes trapped=yes fate=2 points=120 "
        "v_might h_might both_might supporter_might idle_supporter rider_might_fate several_riders "
        "lance_charge monster_charge burly_two_handed strike_2018 strike_2024 strength_2018 "
        "strength_2024 defence_2018 defence_2024 two_with_might mount_shrugs rend_at_rider "
        "throws_rider kind=mounted_monster transfixed=yes shrug=self charge=knockdown");
    for (; *wanted; wanted++)
        ck_assert_msg(strstr(seen->str, od_printf(arena, "%s ", *wanted)), "no seed has %s",
                      *wanted);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, solver_agrees_with_twin, 0, BATCHES);
    add_rows(tests, solver_agrees_with_twin_in_rare_combats, rare);
    tcase_add_test(tests, the_seeds_have_every_option);
}
