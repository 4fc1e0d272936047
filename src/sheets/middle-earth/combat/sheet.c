#include "sheets/sheets.h"

#include "sheets/middle-earth/combat/parts.h"
#include "sheets/middle-earth/roster-form.h"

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
    od_combat_add_choices(setup, odds, report);
    od_combat_add_advice(combat, odds, report);
    od_combat_add_stand_ins(combat, report);
    od_combat_add_duel(combat, report);
    od_combat_add_models(combat, odds, report);
    od_combat_add_means(combat, report);
    od_combat_add_to_wound(combat, report);
    od_combat_add_kills(combat, odds, report);
    od_combat_add_precision(odds, report);
}

static const char *name(OdArena *arena, const OdSetup *setup) {
    return od_sides_name(arena, od_combat_side_name(setup->inputs, OD_V),
                         od_combat_side_name(setup->inputs, OD_H));
}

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
    .size = sizeof(OdCombat),
    .groups = od_combat_groups,
    .examples = od_combat_examples,
    .rare_setups = rare_setups,
    .sweep_keys = {"v.1.strength", "h.1.defence"},
    .compared = {.results = {{.key = "v_slays_any", .label = N_("V slays a foe")},
                             {.key = "h_slays_any", .label = N_("H slays a foe")},
                             {.key = "v_wins", .label = N_("V wins the duel")},
                             {.key = "swing", .label = N_("Swing to V")}}},
    .sweep_remark = od_combat_sweep_remark,
    .check = od_combat_check,
    .name = name,
    .describe = od_combat_describe,
    .evaluate = evaluate,
    .build = build,
    .prepare_rolls = od_combat_prepare_rolls,
    .roll = od_combat_roll,
    .profiles = {.form = &od_roster_form,
                 .take_onto = od_combat_take_profile,
                 .give = od_combat_give_profile},
    .matchups = {.label = N_("One turn of combat"),
                 .result = "swing",
                 .caption = N_("The points that the row’s model takes in one turn, less those that "
                               "it loses, on average. Nobody charges or calls a heroic action."),
                 .terms = N_("Nobody charges or calls a heroic action."),
                 .take = od_combat_take_for_matchup},
    .finish = od_combat_finish_choices,
};
