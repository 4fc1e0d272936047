/* The results of a fight, its headline, and its length in words. */
#include "sheets/middle-earth/fight/parts.h"

#include "report/cell-text.h"
#include "report/text.h"

/* A group that wins need not all survive. */
static const char *survival_words(OdArena *arena, const OdCombat *combat, int side) {
    const char *name = od_combat_side_words(arena, combat, side);
    if (od_fight_has_groups(combat))
        return od_printf(arena, od_is_side_letter(name) ? _("%s wins") : _("%s to win"), name);
    return od_printf(arena, od_is_side_letter(name) ? _("%s survives") : _("%s to survive"), name);
}

static void add_survival(const OdSolvedFight *solved, int side, OdReport *report) {
    OdArena *arena = report->arena;
    const OdNumber chance = solved->odds->survives[side];
    const bool is_open = solved->solver && !od_fight_may_stall(solved->fight);
    OdCell *cell = is_open ? od_cell_open_chance(arena, chance.value)
                           : od_cell_new(arena, OD_UNIT_CHANCE, chance);

    od_cell_explain(cell, _("the chance to be the last side standing, if both play their best"));
    od_combat_add_result(report, side, "survives", survival_words(arena, solved->combat, side),
                         cell);
    od_report_add_figure(report, side == OD_V ? "v_survives" : "h_survives", cell->label);
    od_report_add_segment(report, od_side_letter[side], cell);
}

static const char *stalemate_words(const OdSolvedFight *solved) {
    if (solved->melee)
        return _("The fight never ends");
    return od_fight_stalls_for_might(solved->fight) ? _("Neither is ever slain")
                                                    : _("Neither can wound");
}

static void add_stalemate(const OdSolvedFight *solved, OdReport *report) {
    OdArena *arena = report->arena;
    const OdCell *cell = od_report_add_result(
        report, "stalemate", stalemate_words(solved),
        od_cell_explain(od_cell_new(arena, OD_UNIT_CHANCE, solved->odds->stalemate),
                        _("the chance that the fight never ends")));
    if (cell->number.value > 0)
        od_report_add_segment(report, cell->label,
                              od_cell_tint(od_cell_copy(arena, cell), OD_ROLE_TIE, 0));
}

static void add_first_turn(const OdSolvedFight *solved, int side, OdReport *report) {
    OdArena *arena = report->arena;
    const char *name = od_combat_side_words(arena, solved->combat, side);
    od_combat_add_result(
        report, side, "kills_first_round",
        od_printf(arena,
                  od_is_side_letter(name) ? _("%s wins in the first turn")
                                          : _("%s to win in the first turn"),
                  name),
        od_cell_explain(od_cell_new(arena, OD_UNIT_CHANCE, solved->odds->won_by[side][0]),
                        _("the chance to win the first duel and slay every foe with it")));
}

void od_fight_add_results(const OdSolvedFight *solved, OdReport *report) {
    OdArena *arena = report->arena;
    const OdMeleeOdds *odds = solved->odds;

    for (int s = 0; s < OD_SIDES; s++)
        add_survival(solved, s, report);
    add_stalemate(solved, report);
    for (int s = 0; s < OD_SIDES; s++)
        add_first_turn(solved, s, report);
    if (odds->stalemate.value == 0)
        od_report_add_result(
            report, "mean_rounds", _("Mean number of turns"),
            od_cell_explain(od_cell_new(arena, OD_UNIT_AMOUNT, odds->mean_rounds),
                            _("each length of the fight times its chance, added up")));
    for (int s = 0; s < OD_SIDES; s++)
        od_combat_add_result(
            report, s, "mean_lost",
            od_printf(arena, _("Mean models lost by %s"),
                      od_combat_side_words(arena, solved->combat, s)),
            od_cell_explain(od_cell_new(arena, OD_UNIT_AMOUNT, odds->at_end[s].mean_lost),
                            _("each number of its models slain times its chance, added up; mounts "
                              "do not count")));
}

static const char *mean_length(OdArena *arena, const OdResult *rounds) {
    return od_printf(arena, _("The fight lasts %s turns on average."),
                     od_cell_words(arena, rounds->cell));
}

static const char *lone_length(const OdFight *fight, const OdReport *report) {
    OdArena *arena = report->arena;
    const OdResult *rounds = od_report_result(report, "mean_rounds");
    if (od_fight_may_stall(fight) && od_fight_needs_solver(fight))
        return _("Neither can wound without Might, so this fight may never end. The advice counts "
                 "that as half a win for each.");
    if (od_fight_stalls_for_might(fight))
        return _("Neither can wound without Might or has enough to slay the other, so this fight "
                 "never ends.");
    if (!rounds)
        return _("Neither can wound the other, so this fight never ends.");

    const char *length = mean_length(arena, rounds);
    if (od_fight_needs_solver(fight))
        return length;
    for (int s = 0; s < OD_SIDES; s++) {
        if (od_fight_can_slay(fight, s))
            continue;
        const char *why = od_printf(
            arena,
            od_fight_wounds_cost_might(fight, s)
                ? _("%s can wound only with Might, and there is too little of it to slay the foe.")
                : _("%s cannot wound, so no Might is worth spending."),
            od_fighter_words(arena, fight, s));
        return od_printf(arena, "%s %s", length, why);
    }
    return length;
}

static const char *melee_length(const OdReport *report) {
    const OdResult *rounds = od_report_result(report, "mean_rounds");
    if (!rounds)
        return _("This fight can reach a point where neither side can slay the other. Both play as "
                 "if that were half a win.");
    return mean_length(report->arena, rounds);
}

/* Why the first turn may not be what Combat shows, and why the later ones are not like it. */
static const char *first_turn_words(OdArena *arena, const OdCombat *combat) {
    bool has_might = false, has_passing_state = false;
    for (int s = 0; s < OD_SIDES; s++) {
        has_passing_state |= combat->side[s].shielding;
        for (int i = 0; i < combat->side[s].records; i++) {
            const OdModel *model = &combat->side[s].record[i];
            has_might |= model->might > 0;
            has_passing_state |= model->transfixed || model->prone || model->charging;
        }
    }
    return od_printf(
        arena, "%s%s%s%s", has_might ? " " : "",
        has_might ? _("Might is kept where it is worth more later, unlike on Combat.") : "",
        has_passing_state ? " " : "",
        has_passing_state ? _("Charging, shielding, lying prone and Transfix end after turn 1.")
                          : "");
}

void od_fight_add_length(const OdSolvedFight *solved, OdReport *report) {
    const char *length = solved->melee ? melee_length(report) : lone_length(solved->fight, report);
    od_report_add_note(
        report, OD_PLACE_SHEET, "length",
        od_printf(report->arena, "%s%s", length, first_turn_words(report->arena, solved->combat)));
}
