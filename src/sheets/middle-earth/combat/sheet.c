#include "sheets/sheets.h"

#include "games/middle-earth/combat/combat-work.h"
#include "report/error.h"
#include "sheets/middle-earth/combat/parts.h"
#include "sheets/middle-earth/roster-form.h"
#include "sheets/middle-earth/words.h"

static bool check(const OdSetup *setup, GError **error) {
    const OdCombat *combat = setup->inputs;
    if (!od_check_breach(combat, od_combat_breach(combat), error))
        return false;
    return od_combat_work(combat) <= OD_MAX_COMBAT_WORK ||
           od_refuse(error,
                     _("this combat is past the limit of what can be solved; cut the number of "
                       "different profiles, their Wounds, Fate or Attacks, or the Might"));
}

static void evaluate(const OdSetup *setup, const char *key, OdReport *report, OdJob *job) {
    const OdCombatOdds *odds = od_combat_solve(report->arena, setup->inputs, job);
    if (odds)
        od_combat_add_results(setup->inputs, odds, report);
}

static void build(const OdSetup *setup, OdReport *report, OdJob *job) {
    const OdCombat *combat = setup->inputs;
    const OdCombatOdds *odds = od_combat_solve(report->arena, combat, job);
    if (!odds)
        return;

    od_combat_add_results(combat, odds, report);
    od_combat_add_headline(combat, odds, report);
    od_note_excess_support(combat, report);
    od_add_uncounted(combat, report);
    od_combat_add_choices(setup, odds, report);
    od_combat_add_advice(combat, odds, report);
    od_combat_add_stand_ins(combat, report);
    od_combat_add_duel(combat, report);
    od_combat_add_models(combat, odds, report);
    od_combat_add_means(combat, report);
    od_combat_add_to_wound(combat, report);
    od_combat_add_kills(combat, odds, report);
}

/* Nobody charges, but a charge that knocks down tells that a model is mounted. */
static void take_for_matchup(OdSetup *setup, const OdProfile *profile, int side) {
    OdModel *model = od_take_for_matchup(setup, profile, side);
    if (model->charge == OD_CHARGE_KNOCKDOWN && model->kind == OD_INFANTRY &&
        !model->monstrous_charge)
        model->kind = OD_CAVALRY;
    model->charge = OD_CHARGE_NONE;
}

static void strip(OdSetup *setup, int side) {
    OdCombat *combat = setup->inputs;
    OdModel *model = &combat->side[side].record[0];
    model->may = model->shoot = 0;
    model->strike_die = OD_STRIKE_NONE;
    model->monstrous_charge = false;
}

static const OdUsualKeys usual_keys = {
    .of_setup = "edition goal",
    .of_record = "name count fight strength defence attacks wounds might fate role kind weapon "
                 "heroic charging trapped prone burly monstrous_charge elven penalty reroll "
                 "wound_bonus wound_reroll damage mount_defence mount_wounds points may",
    .of_prefix = "banner shielding"};

static const char *const rare_setups[] = {
    "v.shielding=yes v.2.role=support h.shielding=yes h.2.role=support",
    NULL,
};

const OdSheet od_combat_sheet = {
    .id = "combat",
    .title = NC_("sheet", "Combat"),
    .summary = N_("Who dies in one turn of a Middle-earth combat, and what should each side do?"),
    .game = OD_MIDDLE_EARTH,
    .headline = "v_slays_any",
    .inputs = {.size = sizeof(OdCombat),
               .groups = od_combat_groups,
               .derived = od_combat_keys,
               .usual = &usual_keys,
               .check = check},
    .examples = od_combat_examples,
    .rare_setups = rare_setups,
    .what_if = {.keys = {"v.1.strength", "h.1.defence"},
                .remark = od_combat_sweep_remark,
                .evaluate = evaluate},
    .compared = {.results = {{.key = "v_slays_any", .label = N_("V slays a foe")},
                             {.key = "h_slays_any", .label = N_("H slays a foe")},
                             {.key = "v_wins", .label = N_("V wins the duel")},
                             {.key = "swing", .label = N_("Swing to V")}}},
    .words = {.name = od_combat_name,
              .describe = od_combat_describe,
              .describe_record = od_stat_line},
    .build = build,
    .rolling = {.prepare = od_combat_prepare_rolls, .roll = od_combat_roll},
    .profiles = {.form = &od_roster_form, .take = od_take_model, .give = od_give_model},
    .matchups = {.label = N_("One turn of combat"),
                 .result = "swing",
                 .in_points =
                     (const char *const[]){"swing", "v_mean_points", "h_mean_points", NULL},
                 .repeats = (const char *const[]){"v_slays_all", "h_slays_all", "v_mean_slain",
                                                  "h_mean_slain", NULL},
                 .caption = N_("The points that the row’s model takes in one turn, less those that "
                               "it loses, on average. Nobody charges or calls a heroic action."),
                 .terms = N_("Nobody charges or calls a heroic action."),
                 .take = take_for_matchup,
                 .strip = strip,
                 .join = od_join_for_matchup,
                 .form = od_matchup_form},
    .add_slow_part = od_combat_finish_choices,
};
