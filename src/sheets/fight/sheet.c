#include "sheets/fight/sheet.h"

#include "games/mesbg/fight-exact.h"
#include "report/text.h"

#include <float.h>
#include <stddef.h>

static const OdChoice wound_rerolls[] = {{"none", N_("None"), OD_REROLL_NONE},
                                         {"ones", N_("Natural 1s"), OD_REROLL_ONES},
                                         {"failed", N_("All failed"), OD_REROLL_FAILED},
                                         {"one", N_("One failed"), OD_REROLL_ONE},
                                         {0}};

static const OdChoice charges[] = {{"none", N_("None"), OD_CHARGE_NONE},
                                   {"bonus", N_("+1 Attack"), OD_CHARGE_BONUS},
                                   {"knockdown", N_("Knockdown"), OD_CHARGE_KNOCKDOWN},
                                   {0}};

const OdField od_fighter_fields[] = {
    OD_NAME_FIELD(offsetof(OdFighter, model.name)),
    OD_FIGHT_FIELD(offsetof(OdFighter, model.fight)),
    {"strength", N_("Strength"), N_("Set against the foe’s Defence to wound"), OD_FIELD_WHOLE,
     offsetof(OdFighter, strength), "3", 1, OD_MAX_STAT},
    {"defence", N_("Defence"), N_("Set against the foe’s Strength"), OD_FIELD_WHOLE,
     offsetof(OdFighter, defence), "5", 1, OD_MAX_STAT},
    {"attacks", N_("Attacks"), N_("Duel dice, and strikes after winning"), OD_FIELD_WHOLE,
     offsetof(OdFighter, model.dice), "1", 1, OD_MAX_ATTACKS},
    {"wounds", N_("Wounds"), N_("The Wounds that are left"), OD_FIELD_WHOLE,
     offsetof(OdFighter, wounds), "1", 1, OD_MAX_WOUNDS},
    {"might", N_("Might"), N_("The Might that is left, for Strikes, duels, wounds and Fate"),
     OD_FIELD_WHOLE, offsetof(OdFighter, model.might), "0", 0, OD_MAX_MIGHT},
    {"fate", N_("Fate"), N_("The Fate that is left: each point saves a wound on a 4+"),
     OD_FIELD_WHOLE, offsetof(OdFighter, fate), "0", 0, OD_MAX_FATE},
    {"strike", N_("Heroic Strike"), N_("May pay 1 Might in any round to add this roll to Fight"),
     OD_FIELD_CHOICE, offsetof(OdFighter, model.strike), "none", .choices = od_strike_choices},
    OD_ELVEN_FIELD(offsetof(OdFighter, model.elven)),
    OD_PENALTY_FIELD(offsetof(OdFighter, model.penalty)),
    OD_REROLL_FIELD(offsetof(OdFighter, model.reroll)),
    OD_BANNER_FIELD(offsetof(OdFighter, banner)),
    {"wound_bonus", N_("Wound bonus"), N_("Added to each stage of a wound roll"), OD_FIELD_WHOLE,
     offsetof(OdFighter, wound_bonus), "0", 0, 2},
    {"wound_reroll", N_("Wound re-roll"), N_("Which failed wound dice are rolled again"),
     OD_FIELD_CHOICE, offsetof(OdFighter, wound_reroll), "none", .choices = wound_rerolls},
    {"charge", N_("Charge"),
     N_("First round only: one more Attack; a knockdown also doubles the strikes"), OD_FIELD_CHOICE,
     offsetof(OdFighter, charge), "none", .choices = charges},
    {"trapped", N_("Trapped"), N_("Strikes against this model are doubled"), OD_FIELD_FLAG,
     offsetof(OdFighter, trapped), "no"},
    {0},
};

static const OdGroup groups[] = {
    {"v", "V", od_fighter_fields, offsetof(OdFight, fighter[OD_V])},
    {"h", "H", od_fighter_fields, offsetof(OdFight, fighter[OD_H])},
    {0},
};

#define CAPTAIN(side)                                                                              \
    side ".attacks=2 " side ".fight=4 " side ".strength=4 " side ".defence=6 " side                \
         ".wounds=2 " side ".fate=1 "
#define LORD(side)                                                                                 \
    side ".attacks=3 " side ".fight=6 " side ".strength=4 " side ".defence=7 " side                \
         ".wounds=3 " side ".fate=3 " side ".might=3 " side ".strike=d6 "

static const OdExample examples[] = {
    {N_("Two captains, one with a banner"),
     CAPTAIN("v") CAPTAIN("h") "v.might=2 v.strike=d6 h.might=1 h.strike=d3 h.banner=yes",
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

const char *od_fighter_name(const OdFight *fight, int side) {
    return od_side_name(fight->fighter[side].model.name, side);
}

OdCell *od_cell_open_chance(OdArena *arena, double chance) {
    return od_cell_new(arena, OD_UNIT_CHANCE,
                       od_about(CLAMP(chance, DBL_EPSILON, 1 - DBL_EPSILON)));
}

OdNumber od_fight_chance(OdArena *arena, const OdFight *fight, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    if (!od_fight_needs_solver(fight))
        return od_exactly(
            od_copy(arena, od_fight_solve_exactly(scratch, fight, 0)->survives[OD_V].exact));
    OdSolver *solver = od_solver_new(scratch, fight, job);
    return od_cell_open_chance(scratch, solver ? od_solver_value(solver, od_fight_start(fight)) : 0)
        ->number;
}

static void add_results(const OdFight *fight, const OdFightOdds *odds, OdReport *report) {
    static const char *const survives[OD_SIDES] = {"v_survives", "h_survives"};
    static const char *const kills[OD_SIDES] = {"v_kills_first_round", "h_kills_first_round"};
    OdArena *arena = report->arena;

    for (int s = 0; s < OD_SIDES; s++) {
        OdCell *cell = odds->survives[s].exact
                           ? od_cell_chance(arena, odds->survives[s].exact)
                           : od_cell_open_chance(arena, odds->survives[s].value);
        od_report_add_result(report, survives[s],
                             od_printf(arena, _("%s survives"), od_fighter_name(fight, s)),
                             od_cell_tint(cell, od_side_role[s], 0));
        od_report_add_figure(report, survives[s], cell->label);
        od_report_add_segment(report, od_side_letter[s], cell);
    }
    const OdCell *stalemate =
        od_report_add_result(report, "stalemate", _("Neither can wound"),
                             od_cell_chance(arena, od_whole(arena, odds->stalemate)));
    if (odds->stalemate)
        od_report_add_segment(report, stalemate->label,
                              od_cell_tint(od_cell_copy(arena, stalemate), OD_ROLE_TIE, 0));
    for (int s = 0; s < OD_SIDES; s++)
        od_report_add_result(
            report, kills[s],
            od_printf(arena, _("%s kills in the first round"), od_fighter_name(fight, s)),
            od_cell_tint(od_cell_new(arena, OD_UNIT_CHANCE, odds->won_by[s][0]), od_side_role[s],
                         0));
    if (!odds->stalemate)
        od_report_add_result(report, "mean_rounds", _("Mean number of rounds"),
                             od_cell_new(arena, OD_UNIT_AMOUNT, odds->mean_rounds));
}

static void solve(const OdFight *fight, bool whole_sheet, OdReport *report, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdSolver *solver = od_fight_needs_solver(fight) ? od_solver_new(scratch, fight, job) : NULL;
    if (od_job_cancelled(job))
        return;
    const OdFightOdds *odds =
        solver ? od_solver_odds(report->arena, solver, job)
               : od_fight_solve_exactly(report->arena, fight, whole_sheet ? OD_FOLLOWED_ROUNDS : 1);
    if (!odds)
        return;

    add_results(fight, odds, report);
    if (!whole_sheet)
        return;
    od_fight_add_profiles(fight, report);
    od_fight_add_advice(fight, solver, report);
    od_fight_add_course(fight, odds, report);
    od_fight_add_wound_chart(fight, report);
}

static void evaluate(const OdSetup *setup, const char *key, OdReport *report, OdJob *job) {
    if (g_str_equal(key, "v_survives"))
        od_report_add_result(report, key, NULL,
                             od_cell_new(report->arena, OD_UNIT_CHANCE,
                                         od_fight_chance(report->arena, setup->inputs, job)));
    else
        solve(setup->inputs, false, report, job);
}

static void build(const OdSetup *setup, OdReport *report, OdJob *job) {
    solve(setup->inputs, true, report, job);
}

const OdSheet od_fight_sheet = {
    .id = "fight",
    .title = NC_("sheet", "Fight"),
    .summary = N_("Who survives a whole Middle-earth fight, and how is Might best spent?"),
    .headline = "v_survives",
    .size = sizeof(OdFight),
    .groups = groups,
    .examples = examples,
    .sweep_keys = {"v.might", "h.might"},
    .evaluate = evaluate,
    .build = build,
};
