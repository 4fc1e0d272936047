#include "sheets/combat/sheet.h"

#include "sheets/combat/parts.h"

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
}

static const char *name(OdArena *arena, const OdSetup *setup) {
    return od_sides_name(arena, od_combat_side_name(setup->inputs, OD_V),
                         od_combat_side_name(setup->inputs, OD_H));
}

const OdSheet od_combat_sheet = {
    .id = "combat",
    .title = NC_("sheet", "Combat"),
    .summary = N_("Who dies in one turn of a Middle-earth combat, and what should each side do?"),
    .game = OD_MIDDLE_EARTH,
    .headline = "v_slays_any",
    .size = sizeof(OdCombat),
    .groups = od_combat_groups,
    .examples = od_combat_examples,
    .sweep_keys = {"v.1.strength", "h.1.defence"},
    .compared = {.results = {{.key = "v_slays_any", .label = N_("V slays a foe")},
                             {.key = "h_slays_any", .label = N_("H slays a foe")},
                             {.key = "v_wins", .label = N_("V wins the duel")},
                             {.key = "swing", .label = N_("Swing to V")}}},
    .check = od_combat_check,
    .name = name,
    .describe = od_combat_describe,
    .evaluate = evaluate,
    .build = build,
};
