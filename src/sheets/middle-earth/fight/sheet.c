#include "sheets/sheets.h"

#include "games/middle-earth/fight/fight-exact.h"
#include "report/error.h"
#include "report/text.h"
#include "sheets/middle-earth/combat/parts.h"
#include "sheets/middle-earth/fight/parts.h"
#include "sheets/middle-earth/roster-form.h"
#include "sheets/middle-earth/words.h"

#define CAPTAIN(side)                                                                              \
    side ".attacks=2 " side ".fight=4 " side ".strength=4 " side ".defence=6 " side                \
         ".wounds=2 " side ".fate=1 "
#define LORD(side)                                                                                 \
    side ".attacks=3 " side ".fight=6 " side ".strength=4 " side ".defence=7 " side                \
         ".wounds=3 " side ".fate=3 " side ".might=3 " side ".strike=d6 "

static const OdExample examples[] = {
    {N_("Two captains"),
     CAPTAIN("v") CAPTAIN("h") "v.might=2 v.strike=d3 h.might=1 h.strike=d3",
     {{"v.name", N_("Captain")}, {"h.name", N_("Orc chief")}}},
    {N_("Two captains, one with a banner"),
     CAPTAIN("v") CAPTAIN("h") "v.might=2 v.strike=d3 h.might=1 h.strike=d3 h.banner=yes",
     {{"v.name", N_("Captain")}, {"h.name", N_("Orc chief")}}},
    {N_("Warrior against orc"),
     "v.defence=6 h.strength=4 h.defence=6",
     {{"v.name", N_("Warrior")}, {"h.name", N_("Orc")}}},
    {N_("A cavalry charge"),
     CAPTAIN("v") CAPTAIN("h") "v.charge=knockdown",
     {{"v.name", N_("Rider")}, {"h.name", N_("Orc chief")}}},
    {N_("A Striking Elf lord against a drake"),
     LORD("v") "v.elven=yes v.reroll=yes v.wound_reroll=one h.attacks=4 h.fight=6 h.strength=7 "
               "h.defence=7 h.wounds=6 h.fate=1 h.might=1",
     {{"v.name", N_("Elf lord")}, {"h.name", N_("Drake")}}},
    {N_("A captain who must Strike"),
     "v.attacks=3 v.fight=4 v.strength=4 v.defence=6 v.might=3 v.strike=d6 h.attacks=3 h.fight=5 "
     "h.strength=4",
     {{"v.name", N_("Captain")}, {"h.name", N_("Assassin")}}},
    {N_("Two great heroes"),
     LORD("v") LORD("h") "v.elven=yes h.strength=5",
     {{"v.name", N_("Elf lord")}, {"h.name", N_("Warlord")}}},
    {0},
};

static void add_results(const OdFight *fight, const OdFightOdds *odds, OdReport *report) {
    static const char *const survives[OD_SIDES] = {"v_survives", "h_survives"};
    static const char *const kills[OD_SIDES] = {"v_kills_first_round", "h_kills_first_round"};
    OdArena *arena = report->arena;

    for (int s = 0; s < OD_SIDES; s++) {
        const bool open = od_fight_needs_solver(fight) && !od_fight_may_stall(fight);
        OdCell *cell = open ? od_cell_open_chance(arena, odds->survives[s].value)
                            : od_cell_new(arena, OD_UNIT_CHANCE, odds->survives[s]);
        const char *name = od_fighter_words(arena, fight, s);
        od_cell_explain(cell, _("the chance to be the one left standing, if both play their best"));
        od_report_add_result(
            report, survives[s],
            od_printf(arena, od_is_side_letter(name) ? _("%s survives") : _("%s to survive"), name),
            od_cell_tint(cell, od_side_role[s], 0));
        od_report_add_figure(report, survives[s], cell->label);
        od_report_add_segment(report, od_side_letter[s], cell);
    }
    const OdCell *stalemate = od_report_add_result(
        report, "stalemate",
        od_fight_stalls_for_might(fight) ? _("Neither is ever slain") : _("Neither can wound"),
        od_cell_explain(od_cell_new(arena, OD_UNIT_CHANCE, odds->stalemate),
                        _("the chance that the fight never ends")));
    if (odds->stalemate.value > 0)
        od_report_add_segment(report, stalemate->label,
                              od_cell_tint(od_cell_copy(arena, stalemate), OD_ROLE_TIE, 0));
    for (int s = 0; s < OD_SIDES; s++) {
        const char *name = od_fighter_words(arena, fight, s);
        OdCell *cell = od_cell_new(arena, OD_UNIT_CHANCE, odds->won_by[s][0]);
        od_cell_explain(
            cell, _("the chance to win the first duel and take the foe’s last Wound with it"));
        od_report_add_result(report, kills[s],
                             od_printf(arena,
                                       od_is_side_letter(name) ? _("%s kills in the first round")
                                                               : _("%s to kill in the first round"),
                                       name),
                             od_cell_tint(cell, od_side_role[s], 0));
    }
    if (odds->stalemate.value == 0)
        od_report_add_result(
            report, "mean_rounds", _("Mean number of rounds"),
            od_cell_explain(od_cell_new(arena, OD_UNIT_AMOUNT, odds->mean_rounds),
                            _("each length of the fight times its chance, added up")));
}

static void solve(const OdSetup *setup, bool whole_sheet, OdReport *report, OdJob *job) {
    const OdFight *fight = od_setup_fight(report->arena, setup);
    g_autoptr(OdArena) scratch = od_arena_new();
    OdFightSolver *solver =
        od_fight_needs_solver(fight) ? od_fight_solver_new(scratch, fight, job) : NULL;
    if (od_job_cancelled(job))
        return;
    const int rounds = whole_sheet ? OD_FOLLOWED_ROUNDS : 1;
    const OdFightOdds *odds = solver ? od_fight_solver_odds(report->arena, solver, job)
                                     : od_fight_solve_exactly(report->arena, fight, rounds, job);
    if (!odds)
        return;

    add_results(fight, odds, report);
    if (!whole_sheet)
        return;
    od_fight_add_profiles(setup->inputs, fight, report);
    od_fight_add_advice(fight, solver, report, job);
    od_fight_add_course(fight, odds, report);
    od_fight_add_wound_chart(fight, report);
}

static void evaluate(const OdSetup *setup, const char *key, OdReport *report, OdJob *job) {
    if (g_str_equal(key, "v_survives"))
        od_report_add_result(
            report, key, NULL,
            od_cell_new(report->arena, OD_UNIT_CHANCE,
                        od_fight_chance(report->arena, od_setup_fight(report->arena, setup), job)));
    else
        solve(setup, false, report, job);
}

static void build(const OdSetup *setup, OdReport *report, OdJob *job) {
    od_add_uncounted(setup->inputs, report);
    solve(setup, true, report, job);
}

static bool check(const OdSetup *setup, GError **error) {
    if (!od_check_breach(setup->inputs, od_combat_breach(setup->inputs), error))
        return false;
    return od_is_one_against_one(setup->inputs) ||
           od_refuse(error, _("a fight is one model on foot against another"));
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
    .examples = examples,
    .rare_setups = rare_setups,
    .what_if = {.keys = {"v.might", "h.might"}, .evaluate = evaluate},
    .compared = {.results = {{.key = "v_survives", .label = N_("V survives")},
                             {.key = "h_survives", .label = N_("H survives")},
                             {.key = "mean_rounds", .label = N_("Mean rounds")}},
                 .curves = {{.table = "rounds",
                             .column = "v",
                             .title = N_("V has won by this round"),
                             .y_label = N_("Chance")},
                            {.table = "rounds",
                             .column = "h",
                             .title = N_("H has won by this round"),
                             .y_label = N_("Chance")}}},
    .words = {.name = od_combat_name,
              .describe = od_combat_describe,
              .describe_record = od_stat_line},
    .build = build,
    .profiles = {.form = &od_roster_form, .take = od_take_model, .give = od_give_model},
    .matchups = {.label = N_("A whole fight"),
                 .caption =
                     N_("The chance that the row’s model survives a fight with the column’s."),
                 .result = "v_survives",
                 .terms = N_("They fight until one is slain."),
                 .take = od_fight_matchup_take,
                 .strip = od_fight_matchup_strip,
                 .fits = od_fight_matchup_fits,
                 .family = od_fight_matchup_family,
                 .chances = od_fight_matchup_chances},
};
