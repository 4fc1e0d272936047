#include "sheets/sheets.h"

#include "games/middle-earth/melee/melee-work.h"
#include "report/text.h"
#include "sheets/middle-earth/combat/parts.h"
#include "sheets/middle-earth/fight/parts.h"
#include "sheets/middle-earth/roster-form.h"
#include "sheets/middle-earth/words.h"

static void evaluate(const OdSetup *setup, const char *key, OdReport *report, OdJob *job) {
    OdArena *arena = report->arena;
    if (g_str_equal(key, "v_survives")) {
        od_report_add_result(
            report, key, NULL,
            od_cell_new(arena, OD_UNIT_CHANCE, od_any_fight_chance(arena, setup->inputs, job)));
        return;
    }
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdSolvedFight solved = od_solve_fight(arena, scratch, setup->inputs, 1, job);
    if (solved.odds)
        od_fight_add_results(&solved, report);
}

static void build(const OdSetup *setup, OdReport *report, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdSolvedFight solved =
        od_solve_fight(report->arena, scratch, setup->inputs, OD_FOLLOWED_ROUNDS, job);
    if (!solved.odds)
        return;

    od_fight_add_results(&solved, report);
    od_fight_add_length(&solved, report);
    od_note_excess_support(setup->inputs, report);
    od_add_uncounted(setup->inputs, report);
    od_fight_add_what_to_do(setup, &solved, report, job);
    od_fight_add_losses(&solved, report);
    od_fight_add_advice(&solved, report, job);
    od_fight_add_course(&solved, report);
    if (solved.fight) {
        od_fight_add_profiles(&solved, report);
        od_fight_add_wound_chart(solved.fight, report);
    }
}

static bool refuse_work(const OdCombat *combat, GError **error) {
    static const char *const keys[OD_CUTS] = {
        [OD_CUT_COUNT] = "count",     [OD_CUT_WOUNDS] = "wounds",
        [OD_CUT_FATE] = "fate",       [OD_CUT_MIGHT] = "might",
        [OD_CUT_ATTACKS] = "attacks", [OD_CUT_MOUNT_WOUNDS] = "mount_wounds"};
    const OdCut cut = od_melee_best_cut(combat);
    const bool is_whole_model =
        cut.kind == OD_CUT_COUNT && combat->side[cut.side].record[cut.record].count == 1;

    return od_refuse_input(
        combat, cut.side, cut.record, keys[cut.kind],
        is_whole_model
            ? _("this fight is too large to solve to the end; removing this model helps most")
            : _("this fight is too large to solve to the end; lowering this helps most"),
        error);
}

static bool check(const OdSetup *setup, GError **error) {
    const OdCombat *combat = setup->inputs;
    if (!od_check_breach(combat, od_combat_breach(combat), error))
        return false;
    return od_is_one_against_one(combat) || od_melee_fits(od_melee_work(combat)) ||
           refuse_work(combat, error);
}

static const OdUsualKeys usual_keys = {
    .of_setup = "",
    .of_record = "name count fight strength defence attacks wounds might fate strike elven penalty "
                 "reroll wound_bonus wound_reroll charge trapped",
    .of_prefix = "banner"};

static const char *const rare_setups[] = {
    "v.attacks=4 v.fight=4 h.attacks=4 h.might=2 h.strike=d6",
    NULL,
};

const OdSheet od_fight_sheet = {
    .id = "fight",
    .title = NC_("sheet", "Fight"),
    .summary = N_("Who survives a whole Middle-earth fight, and how is Might best spent?"),
    .game = OD_MIDDLE_EARTH,
    .headline = "v_survives",
    .inputs = {.size = sizeof(OdCombat),
               .groups = od_combat_groups,
               .derived = od_fight_keys,
               .usual = &usual_keys,
               .check = check},
    .examples = od_fight_examples,
    .rare_setups = rare_setups,
    .what_if = {.keys = {"v.might", "h.might"}, .evaluate = evaluate},
    .compared = {.results = {{.key = "v_survives", .label = N_("V survives")},
                             {.key = "h_survives", .label = N_("H survives")},
                             {.key = "mean_rounds", .label = N_("Mean turns")}},
                 .curves = {{.table = "rounds",
                             .column = "v",
                             .title = N_("V has won by this turn"),
                             .y_label = N_("Chance")},
                            {.table = "rounds",
                             .column = "h",
                             .title = N_("H has won by this turn"),
                             .y_label = N_("Chance")}}},
    .words = {.name = od_combat_name,
              .describe = od_combat_describe,
              .describe_record = od_stat_line},
    .build = build,
    .add_slow_part = od_fight_finish_choices,
    .rolling = {.prepare = od_fight_prepare_rolls, .roll = od_fight_roll},
    .profiles = {.form = &od_roster_form, .take = od_take_model, .give = od_give_model},
    .matchups = {.label = N_("A whole fight"),
                 .caption =
                     N_("The chance that the row’s model survives a fight with the column’s."),
                 .result = "v_survives",
                 .repeats = (const char *const[]){"v_mean_lost", "h_mean_lost", NULL},
                 .terms = N_("They fight until one is slain."),
                 .take = od_fight_matchup_take,
                 .strip = od_fight_matchup_strip,
                 .join = od_join_for_matchup,
                 .form = od_matchup_form,
                 .evaluate_family = od_fight_evaluate_family},
};
