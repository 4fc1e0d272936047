#include "sheets/sheets.h"

#include "report/error.h"
#include "report/text.h"
#include "sheets/middle-earth/duel/parts.h"
#include "sheets/middle-earth/roster-form.h"
#include "sheets/middle-earth/words.h"

#include <string.h>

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
    if (!od_check_breach(setup->inputs, od_duel_breach(setup->inputs), error))
        return false;

    const OdDuel duel = od_combat_duel_all_in(setup->inputs);
    for (int s = 0; s < OD_SIDES; s++)
        if (od_side_dice(&duel.side[s]) > OD_MAX_DICE)
            return od_refuse(
                error, _("%s.dice: the models of %s roll %d dice together; the limit is %d a side"),
                od_side_key[s], od_side_letter[s], od_side_dice(&duel.side[s]), OD_MAX_DICE);
    return true;
}

static void evaluate(const OdSetup *setup, const char *key, OdReport *report, OdJob *job) {
    const bool for_v = strcmp(key, "v_wins") == 0;
    if (!for_v && strcmp(key, "h_wins") != 0) {
        od_duel_add_grid(od_setup_duel(report->arena, setup), report);
        return;
    }
    const OdDuel duel = od_combat_duel_all_in(setup->inputs);
    OdExact v_wins = od_duel_chance(report->arena, &duel);
    od_report_add_result(
        report, key, NULL,
        od_cell_chance(report->arena, for_v ? v_wins : od_complement(report->arena, v_wins)));
}

static void build(const OdSetup *setup, OdReport *report, OdJob *job) {
    od_add_uncounted(setup->inputs, report);
    od_duel_add_grid(od_setup_duel(report->arena, setup), report);
    od_note_excess_support(setup->inputs, report);
    od_duel_add_helps(setup, report, job);
}

static const char *name(OdArena *arena, const OdSetup *setup) {
    const OdDuel *duel = od_setup_duel(arena, setup);
    return od_sides_name(arena, od_duel_side_name(arena, duel, OD_V),
                         od_duel_side_name(arena, duel, OD_H));
}

static const OdUsualKeys usual_keys = {.of_setup = "",
                                       .of_record =
                                           "name dice fight elven penalty might strike reroll",
                                       .of_prefix = "banner"};

static const char *const rare_setups[] = {
    "h.strike=d3",
    NULL,
};

const OdSheet od_duel_sheet = {
    .id = "duel",
    .title = NC_("sheet", "Duel"),
    .summary = N_("Who wins one Middle-earth Strategy Battle Game duel?"),
    .game = OD_MIDDLE_EARTH,
    .headline = "v_wins",
    .inputs = {.size = sizeof(OdCombat),
               .groups = od_combat_groups,
               .derived = od_duel_keys,
               .usual = &usual_keys,
               .check = check},
    .examples = examples,
    .rare_setups = rare_setups,
    .what_if = {.keys = {"v.1.dice", "h.1.dice"}, .evaluate = evaluate},
    .compared = {.results = {{.key = "v_wins", .label = N_("V wins")},
                             {.key = "h_wins", .label = N_("H wins")},
                             {.key = "tie", .label = N_("Tied scores")}},
                 .curves = {{.table = "scores",
                             .column = "v",
                             .title = N_("V’s best score"),
                             .y_label = N_("Chance")},
                            {.table = "scores",
                             .column = "h",
                             .title = N_("H’s best score"),
                             .y_label = N_("Chance")}}},
    .words = {.name = name,
              .describe = od_duel_describe,
              .describe_record = od_duel_describe_record},
    .build = build,
    .rolling = {.prepare = od_duel_prepare_rolls, .roll = od_duel_roll},
    .profiles = {.form = &od_roster_form, .take = od_take_model, .give = od_give_model},
    .matchups = {.label = N_("One duel"),
                 .caption = N_("The chance that the row’s model wins a duel, with Attacks as dice "
                               "and all its Might spent."),
                 .result = "v_wins",
                 .terms = N_("Attacks are the dice, and all Might is spent."),
                 .take = od_duel_matchup_take,
                 .strip = od_duel_matchup_strip,
                 .join = od_join_for_matchup,
                 .form = od_matchup_form,
                 .might_key = "might",
                 .without_might =
                     N_("Attacks are the dice. Might is left out, so nobody Strikes.")},
    .workbook = {.expresses = od_duel_has_formulas, .add_formulas = od_duel_add_formulas},
};
