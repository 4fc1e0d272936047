#include "sheets/duel/sheet.h"

#include "model/trial.h"
#include "report/error.h"
#include "report/text.h"

#include <stddef.h>
#include <string.h>

static const OdField model_fields[] = {
    OD_NAME_FIELD(offsetof(OdModel, name)),
    {"dice", N_("Dice"), N_("Duel dice that the model rolls: usually its Attacks"), OD_FIELD_WHOLE,
     offsetof(OdModel, dice), "1", 1, OD_MAX_DICE},
    OD_FIGHT_FIELD(offsetof(OdModel, fight)),
    OD_ELVEN_FIELD(offsetof(OdModel, elven)),
    OD_PENALTY_FIELD(offsetof(OdModel, penalty)),
    {"might", N_("Might"), N_("Pips that the model will add to its own dice"), OD_FIELD_WHOLE,
     offsetof(OdModel, might), "0", 0, OD_MAX_MIGHT},
    {"strike", N_("Heroic Strike"), N_("Already paid for: adds its roll to Fight, up to 10"),
     OD_FIELD_CHOICE, offsetof(OdModel, strike), "none", .choices = od_strike_choices},
    OD_REROLL_FIELD(offsetof(OdModel, reroll)),
    {0},
};

static const OdField side_fields[] = {
    OD_BANNER_FIELD(offsetof(OdSide, banner)),
    {0},
};

static const OdGroup groups[] = {
    {"v", "V", model_fields, offsetof(OdDuel, side[OD_V].model), sizeof(OdModel),
     offsetof(OdDuel, side[OD_V].models), 1, OD_MAX_MODELS},
    {"v", "V", side_fields, offsetof(OdDuel, side[OD_V])},
    {"h", "H", model_fields, offsetof(OdDuel, side[OD_H].model), sizeof(OdModel),
     offsetof(OdDuel, side[OD_H].models), 1, OD_MAX_MODELS},
    {"h", "H", side_fields, offsetof(OdDuel, side[OD_H])},
    {0},
};

static const OdExample examples[] = {
    {N_("Two-attack guard against two orcs"),
     "v.dice=2 v.fight=4 h.dice=2",
     {{"v.name", N_("Iron Guard")}, {"h.name", N_("Orcs")}}},
    {N_("Warrior against orc"), "", {{"v.name", N_("Warrior")}, {"h.name", N_("Orc")}}},
    {N_("A two-handed weapon"),
     "v.fight=4 v.penalty=-1",
     {{"v.name", N_("Axeman")}, {"h.name", N_("Orc")}}},
    {N_("A banner-bearing pikeman"),
     "v.fight=4 v.penalty=-2",
     {{"v.name", N_("Pikeman")}, {"h.name", N_("Warrior")}}},
    {N_("Seven dice against three"),
     "v.dice=7 v.fight=6 h.dice=3 h.fight=7",
     {{"v.name", N_("Lake monster")}, {"h.name", N_("Elf hero")}}},
    {N_("A Striking Elf lord against a drake"),
     "v.dice=3 v.fight=6 v.elven=yes v.reroll=yes v.strike=d6 h.dice=4 h.fight=6",
     {{"v.name", N_("Elf lord")}, {"h.name", N_("Drake")}}},
    {N_("Spear lines under two banners"),
     "v.fight=4 v.2.dice=1 v.banner=yes h.2.dice=1 h.banner=yes",
     {{"v.name", N_("Ranger")},
      {"v.2.name", N_("Spearman")},
      {"h.name", N_("Orc")},
      {"h.2.name", N_("Spearman")}}},
    {N_("A captain and friends against a troll"),
     "v.dice=2 v.fight=4 v.might=1 v.strike=d3 v.2.penalty=keep6 v.3.dice=1 h.dice=3 h.fight=6",
     {{"v.name", N_("Captain")},
      {"v.2.name", N_("Axeman")},
      {"v.3.name", N_("Spearman")},
      {"h.name", N_("Troll")}}},
    {0},
};

static bool check(const OdSetup *setup, GError **error) {
    const OdDuel *duel = setup->inputs;

    for (int s = 0; s < OD_SIDES; s++) {
        const OdSide *side = &duel->side[s];
        const int first = od_side_reroller(side);
        if (od_side_dice(side) > OD_MAX_DICE)
            return od_refuse(
                error, _("%s.dice: the models of %s roll %d dice together; the limit is %d a side"),
                od_side_key[s], od_side_letter[s], od_side_dice(side), OD_MAX_DICE);
        for (int i = first + 1; i < side->models; i++)
            if (side->model[i].reroll)
                return od_refuse(error,
                                 _("%s.%d.reroll: model %d of %s has a re-roll already; only one "
                                   "model a side may"),
                                 od_side_key[s], i + 1, first + 1, od_side_letter[s]);
    }
    return true;
}

const char *od_duel_side_name(OdArena *arena, const OdDuel *duel, int side) {
    const char *name = duel->side[side].model[0].name;
    const int others = duel->side[side].models - 1;
    return others && *name ? od_printf(arena, "%s +%d", name, others)
                           : od_printf(arena, "%s", od_side_name(name, side));
}

static void evaluate(const OdSetup *setup, const char *key, OdReport *report, OdJob *job) {
    const bool for_v = strcmp(key, "v_wins") == 0;
    if (!for_v && strcmp(key, "h_wins") != 0) {
        od_duel_add_grid(setup->inputs, report);
        return;
    }
    OdExact v_wins = od_duel_chance(report->arena, setup->inputs);
    od_report_add_result(
        report, key, NULL,
        od_cell_chance(report->arena, for_v ? v_wins : od_complement(report->arena, v_wins)));
}

static void build(const OdSetup *setup, OdReport *report, OdJob *job) {
    od_duel_add_grid(setup->inputs, report);
    od_duel_add_helps(setup, report, job);
}

const OdSheet od_duel_sheet = {
    .id = "duel",
    .title = NC_("sheet", "Duel"),
    .summary = N_("Who wins one Middle-earth Strategy Battle Game duel?"),
    .headline = "v_wins",
    .size = sizeof(OdDuel),
    .groups = groups,
    .examples = examples,
    .sweep_keys = {"v.1.dice", "h.1.dice"},
    .check = check,
    .evaluate = evaluate,
    .build = build,
    .roll = od_duel_roll,
};
