/* The twin of a combat against cases that were worked out apart from it. */
#include "support/combat-twin-rules.h"
#include "support/combat-twin.h"
#include "support/random-combat.h"
#include "support/support.h"

static const struct {
    const char *words;
    const char *results; /* fractions, or decimals after a ~ */
} cases[] = {
    {"", "v_wins=1/2 v_slays_any=1/6 h_slays_any=1/6 swing=0"},
    {"v.defence=6 v.2.role=support v.banner=yes h.fight=4 h.strength=4 h.defence=6 "
     "h.2.role=support h.2.count=2 h.2.fight=4 h.2.strength=4",
     "v_wins=5479/15552 v_slays_any=60269/559872 h_slays_any=191387/419904 "
     "swing=-2923705/839808"},
    {"v.defence=6 v.shielding=yes h.fight=4 h.strength=4 h.defence=6 h.2.role=support "
     "h.2.count=2 h.2.fight=4 h.2.strength=4",
     "v_wins=2183/7776 v_slays_any=0 h_slays_any=106267/209952 swing=-531335/104976"},
    /* V wins half the duels and wounds on a 5+, which takes the 14 points of rider and mount. */
    {"h.kind=cavalry h.mount_defence=6 h.points=14", "v_slays_any=1/6 swing=2/3"},
    {"v.shielding=yes v.elven=yes edition=2018", "v_wins=149/216"},
    {"v.weapon=two_handed v.fight=4 h.defence=6",
     "v_wins=17/36 v_slays_any=17/108 h_slays_any=19/108 swing=-5/27"},
    {"v.weapon=two_handed v.fight=4 h.defence=6 edition=2018",
     "v_wins=4/9 v_slays_any=4/27 h_slays_any=5/27 swing=-10/27"},
    {"v.weapon=two_handed v.penalty=-1 h.weapon=unarmed v.defence=6",
     "v_wins=29/72 v_slays_any=29/144 h_slays_any=0 swing=145/72"},
    {"v.attacks=2 h.count=2 h.defence=4", "v_slays_all=1/18 v_mean_slain=1/3"},
    {"v.attacks=2 h.trapped=yes h.2.defence=3",
     "v_slays_all=5/36 v_mean_slain=175/324 swing=425/162"},
    {"v.kind=cavalry v.charging=yes v.attacks=2 v.fight=5 v.strength=4 v.defence=6 "
     "v.wounds=2 v.fate=1 v.weapon=lance h.count=2 h.defence=6",
     "v_slays_all=5593/9216 h_mean_wounds=102601/10077696 swing=229572385/20155392"},
    {"v.kind=cavalry v.charging=yes v.attacks=2 v.fight=5 v.strength=4 v.defence=6 "
     "v.wounds=2 v.fate=1 v.might=2 h.count=2 h.defence=6 goal=v_slays_all",
     "v_slays_all=~0.83270894293 swing=~17.44695530275"},
    {"v.attacks=3 v.fight=6 v.strength=4 v.defence=7 v.wounds=3 v.fate=1 v.trapped=yes "
     "v.might=2 h.count=4",
     "swing=~13.92715101339"},
    {"v.attacks=3 v.fight=6 v.strength=4 v.defence=7 v.wounds=3 v.fate=1 v.trapped=yes "
     "v.might=1 v.heroic=defence h.count=4 h.strength=5 goal=h_slays_all",
     "h_slays_all=~0.01270004115"},
    {"v.attacks=3 v.fight=6 v.strength=4 v.defence=7 v.wounds=3 v.fate=1 v.heroic=strike "
     "v.might=1 v.elven=yes v.points=150 h.kind=monster h.attacks=3 h.fight=7 h.strength=7 "
     "h.defence=7 h.wounds=3 h.points=100",
     "swing=~9.32611933349"},
    {"v.attacks=3 v.fight=6 v.strength=4 v.defence=7 v.wounds=3 v.fate=1 v.heroic=strength "
     "h.kind=monster h.attacks=3 h.fight=7 h.strength=7 h.defence=7 h.wounds=3",
     "v_mean_wounds=5479/10368 swing=-11485/2592"},
    {"v.attacks=3 v.fight=6 v.strength=4 v.defence=7 v.wounds=3 v.fate=1 v.heroic=strength "
     "h.kind=monster h.attacks=3 h.fight=7 h.strength=7 h.defence=7 h.wounds=3 edition=2018",
     "v_mean_wounds=38353/93312 swing=-16345/2916"},
    {"v.attacks=3 v.fight=6 v.strength=4 v.defence=7 v.wounds=3 v.fate=1 v.reroll=yes "
     "v.wound_reroll=one v.damage=d3 h.kind=monster h.attacks=3 h.fight=7 h.strength=7 "
     "h.defence=7 h.wounds=3 h.weapon=rend",
     "v_slays_all=12064357/120932352 h_slays_all=167185/1889568"},
    {"v.attacks=3 v.fight=6 v.strength=4 v.defence=7 v.wounds=3 v.fate=1 v.2.role=support "
     "h.kind=monster h.attacks=3 h.fight=7 h.strength=7 h.defence=7 h.wounds=3 "
     "h.charging=yes h.monstrous_charge=yes h.damage=2",
     "h_slays_all=268077451/429981696 swing=-730747050355/34828517376"},
    {"v.attacks=2 v.might=1 v.2.role=support v.banner=yes h.attacks=2 h.might=1 h.fight=4 "
     "h.wounds=2 h.fate=1",
     "swing=~0.09444354477"},
    {"v.prone=yes v.2.attacks=1 h.attacks=2",
     "v_wins=1/2 v_slays_any=1/6 h_slays_any=65/162 swing=-265/81"},
    {"edition=2018 v.kind=cavalry v.charging=yes h.strength=4 h.heroic=strength",
     "swing=12275/26244"},
    {"edition=2018 v.attacks=2 v.fight=5 v.strength=4 v.defence=6 v.wounds=2 v.fate=1 "
     "v.heroic=strength h.kind=monster h.attacks=2 h.fight=6 h.strength=6 h.defence=7 "
     "h.wounds=3 h.weapon=rend",
     "swing=-4655/1944"},
    {"v.kind=cavalry v.wounds=2 v.fate=1 v.defence=6 h.kind=monster h.attacks=2 h.fight=6 "
     "h.strength=6 h.defence=7 h.wounds=3 h.charging=yes h.monstrous_charge=yes",
     "swing=-1464955/55296"},
    {"v.kind=cavalry v.charging=yes h.kind=mounted_monster h.attacks=2 h.mount_defence=6 "
     "h.mount_wounds=3",
     "swing=-1385/486"},
    {"v.kind=cavalry v.wounds=2 v.fate=1 v.defence=6 v.strength=6 v.mount_strength=2 "
     "h.kind=monster h.attacks=2 h.fight=6 h.strength=6 h.defence=7 h.wounds=3 h.weapon=rend",
     "swing=-19535/2592"},
    {"v.attacks=2 v.fight=5 v.strength=4 v.defence=6 v.wounds=2 v.fate=1 v.transfixed=yes "
     "v.might=1 h.count=3",
     "swing=~-1.19616626658"},
    {"v.attacks=2 v.fight=5 v.strength=4 v.defence=6 v.wounds=2 v.fate=1 h.kind=monster "
     "h.attacks=2 h.fight=6 h.strength=6 h.defence=7 h.wounds=3 h.shrug=self",
     "swing=-58565/11664"},
    {"v.kind=cavalry v.wounds=2 v.fate=1 v.defence=6 v.shrug=mount h.count=2",
     "swing=-3067505/1259712"},
    {"v.attacks=2 v.fight=5 v.strength=4 v.defence=6 v.wounds=2 v.fate=1 v.might=1 "
     "v.2.attacks=2 v.2.strength=4 v.2.might=2 h.kind=monster h.attacks=2 h.fight=6 "
     "h.strength=6 h.defence=7 h.wounds=3",
     "swing=~6.47223283973"},
    {"v.might=1 v.2.role=support v.2.might=1 v.banner=yes h.fight=4 h.might=1 h.wounds=2 "
     "goal=v_slays_all",
     "v_slays_all=~0.13940329218"},
};

static double twin_result(const TwinOutcome *outcome, const char *key) {
    static const char *const names[] = {
        [TWIN_WINS] = "wins",
        [TWIN_SLAYS_ANY] = "slays_any",
        [TWIN_SLAYS_ALL] = "slays_all",
        [TWIN_MEAN_SLAIN] = "mean_slain",
        [TWIN_MEAN_WOUNDS] = "mean_wounds",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_str_equal(key + strlen("v_"), names[i]))
            return outcome->of[key[0] == 'v' ? OD_V : OD_H][i];
    ck_assert_str_eq(key, "swing");
    return twin_swing(outcome);
}

START_TEST(twin_gives_the_worked_results) {
    const OdCombat combat = combat_of(cases[_i].words);
    const TwinOutcome outcome = twin_combat(&combat);

    for (char **result = split_words(cases[_i].results); *result; result++) {
        g_auto(GStrv) part = g_strsplit(*result, "=", 2);
        const double wanted =
            part[1][0] == '~' ? g_ascii_strtod(part[1] + 1, NULL) : mpq_get_d(fraction(part[1]));
        ck_assert_double_eq_tol(twin_result(&outcome, part[0]), wanted, 1e-9);
    }
}
END_TEST

static const struct {
    const char *words;
    int life, mount_wounds; /* what is left */
    const char *loss;
} losses[] = {
    {"v.points=14", 0, 1, "14"},
    {"v.points=14", 1, 0, "7"},
    {"v.points=1", 1, 0, "1/2"},
    {"v.points=100 v.wounds=2", 2, 0, "10"},
    {"v.points=100 v.wounds=2", 1, 1, "45"},
    {"v.points=30 v.mount_wounds=2", 1, 1, "15/2"},
    {"v.mount_wounds=2", 0, 2, "30"},
};

START_TEST(given_points_include_the_mount) {
    const OdCombat combat = combat_of(od_printf(arena, "v.kind=cavalry %s", losses[_i].words));
    const OdModel *rider = combat.side[OD_V].record;
    const int life = losses[_i].life, mount = losses[_i].mount_wounds;

    assert_exact(od_model_loss(arena, rider, life, mount), losses[_i].loss);
    ck_assert_double_eq_tol(twin_loss(rider, life, 0, mount), mpq_get_d(fraction(losses[_i].loss)),
                            1e-9);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, given_points_include_the_mount, losses);
    add_rows(tests, twin_gives_the_worked_results, cases);
}
