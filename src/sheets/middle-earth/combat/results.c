/* The results of a combat, and its headline. */
#include "sheets/middle-earth/combat/parts.h"

/* In characters. Three longer names would crowd the headline of a narrow window. */
#define LONGEST_HEADLINE_NAME 14

static void add_side(const OdCombat *combat, const OdCombatOdds *odds, int side, OdReport *report) {
    OdArena *arena = report->arena;
    const OdCombatSideOdds *own = &odds->side[side];
    const char *name = od_combat_side_words(arena, combat, side);
    const bool letter = od_is_side_letter(name);
    const double loses = odds->side[!side].wins.value, slays_none = loses + own->slain[0].value;

    od_combat_add_result(
        report, side, "wins",
        od_printf(arena, letter ? _("%s wins the duel") : _("%s to win the duel"), name),
        od_cell_explain(
            od_combat_chance_cell(arena, own->wins, loses),
            _("the chance of the higher score or a won tie, after re-rolls and Might")));
    od_combat_add_result(
        report, side, "slays_any",
        od_printf(arena, letter ? _("%s slays a foe") : _("%s to slay a foe"), name),
        od_cell_explain(od_combat_chance_cell(arena, own->slays_any, slays_none),
                        _("the chance to win the duel and slay at least one engaged foe")));
    od_combat_add_result(
        report, side, "slays_all",
        od_printf(arena, letter ? _("%s slays every foe") : _("%s to slay every foe"), name),
        od_cell_explain(od_combat_chance_cell(arena, own->slays_all, slays_none),
                        _("the chance to win the duel and slay every engaged foe")));
    od_combat_add_result(
        report, side, "mean_slain", od_printf(arena, _("Mean kills by %s"), name),
        od_cell_explain(
            od_cell_new(arena, OD_UNIT_AMOUNT, own->mean_slain),
            _("each number of foes slain times its chance, added up; mounts do not count")));
    od_combat_add_result(
        report, side, "mean_wounds", od_printf(arena, _("Mean Wounds dealt by %s"), name),
        od_cell_explain(od_cell_new(arena, OD_UNIT_AMOUNT, own->mean_wounds),
                        _("the Wounds taken off engaged foes after Fate, on average")));
    od_combat_add_result(
        report, side, "mean_points", od_printf(arena, _("Mean points taken by %s"), name),
        od_cell_explain(od_cell_new(arena, OD_UNIT_AMOUNT, own->mean_loss),
                        _("each foe’s points times the share that it loses of its Wounds and Fate, "
                          "with mounts, on average")));
}

void od_combat_add_results(const OdCombat *combat, const OdCombatOdds *odds, OdReport *report) {
    OdArena *arena = report->arena;
    for (int s = 0; s < OD_SIDES; s++)
        add_side(combat, odds, s, report);

    OdCell *swing = od_cell_new(arena, OD_UNIT_GAIN, odds->swing);
    od_report_add_result(
        report, "swing",
        od_printf(arena, _("Swing in points to %s"), od_combat_side_words(arena, combat, OD_V)),
        od_cell_derive(arena, swing, "# − #", od_report_result(report, "v_mean_points")->cell,
                       od_report_result(report, "h_mean_points")->cell));
}

static void add_segment(OdReport *report, const char *words, OdRole role, OdCell *cell) {
    if (cell->number.value > 0)
        od_report_add_segment(
            report, words, od_cell_tint(cell->label ? cell : od_cell_label(cell, words), role, 0));
}

static void add_slays_all(const OdCombat *combat, int side, OdReport *report) {
    const char *own = od_side_letter[side];
    add_segment(report,
                od_combat_engaged(&combat->side[!side]) > 1
                    ? od_printf(report->arena, _("%s slays all"), own)
                    : od_printf(report->arena, _("%s slays %s"), own, od_side_letter[!side]),
                od_side_role[side], od_combat_result_cell(report, side, "slays_all"));
}

static void add_slays_some(const OdCombat *combat, const OdCombatOdds *odds, int side,
                           OdReport *report) {
    OdArena *arena = report->arena;
    const int foes = od_combat_engaged(&combat->side[!side]);
    const char *own = od_side_letter[side];
    OdNumber some = od_exactly(od_whole(arena, 0));

    for (int slain = 1; slain < foes; slain++)
        some = od_number_add(arena, some, odds->side[side].slain[slain]);
    add_segment(report, od_printf(arena, foes == 2 ? _("%s slays one") : _("%s slays some"), own),
                od_side_role[side],
                od_cell_explain(od_combat_chance_cell(arena, some, odds->side[!side].wins.value),
                                _("the chance to slay at least one engaged foe, but not all")));
}

static void add_nobody_dies(const OdCombatOdds *odds, OdReport *report) {
    const OdCombatSideOdds *v = &odds->side[OD_V], *h = &odds->side[OD_H];
    OdCell *cell =
        od_combat_chance_cell(report->arena, od_number_add(report->arena, v->slain[0], h->slain[0]),
                              v->slays_any.value + h->slays_any.value);
    add_segment(report, _("Nobody dies"), OD_ROLE_TIE,
                od_cell_derive(report->arena, cell, "1 − # − #",
                               od_report_result(report, "v_slays_any")->cell,
                               od_report_result(report, "h_slays_any")->cell));
}

/* What the choices are made for, unless the headline has that already. */
static const char *goal_key(const OdCombat *combat) {
    if (combat->goal == OD_GOAL_V_SLAYS_ALL && od_combat_engaged(&combat->side[OD_H]) > 1)
        return "v_slays_all";
    if (combat->goal == OD_GOAL_H_SLAYS_ALL && od_combat_engaged(&combat->side[OD_V]) > 1)
        return "h_slays_all";
    return "swing";
}

static bool has_long_name(OdArena *arena, const OdCombat *combat, int side) {
    return g_utf8_strlen(od_combat_side_heading(arena, combat, side), -1) > LONGEST_HEADLINE_NAME;
}

/* A figure's label, with the letter that its side has in the bar below. */
static const char *lettered_label(OdArena *arena, const char *key) {
    if (g_str_equal(key, "swing"))
        return od_printf(arena, _("Swing in points to %s"), od_side_letter[OD_V]);
    return od_printf(arena,
                     g_str_has_suffix(key, "_all") ? _("%s slays every foe") : _("%s slays a foe"),
                     od_side_letter[g_str_has_prefix(key, od_side_key[OD_V]) ? OD_V : OD_H]);
}

void od_combat_add_headline(const OdCombat *combat, const OdCombatOdds *odds, OdReport *report) {
    OdArena *arena = report->arena;
    const bool lettered = has_long_name(arena, combat, OD_V) || has_long_name(arena, combat, OD_H);
    const char *const figures[] = {"v_slays_any", goal_key(combat), "h_slays_any"};
    for (size_t i = 0; i < G_N_ELEMENTS(figures); i++)
        od_report_add_figure(report, figures[i],
                             lettered ? lettered_label(arena, figures[i])
                                      : od_report_result(report, figures[i])->label);

    add_slays_all(combat, OD_V, report);
    add_slays_some(combat, odds, OD_V, report);
    add_nobody_dies(odds, report);
    add_slays_some(combat, odds, OD_H, report);
    add_slays_all(combat, OD_H, report);
}
