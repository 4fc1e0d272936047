/* Who dies: each model's risk, the means, and the number of kills. */
#include "sheets/middle-earth/combat/parts.h"

#include "report/spread.h"

#include "report/cell-text.h"

static bool has_cavalry(const OdCombat *combat) {
    for (int s = 0; s < OD_SIDES; s++)
        for (int i = 0; i < combat->side[s].records; i++)
            if (od_is_mounted(&combat->side[s].record[i]))
                return true;
    return false;
}

static bool has_several_alike(const OdCombatSide *side) {
    for (int i = 0; i < side->records; i++)
        if (side->record[i].role == OD_ENGAGED && side->record[i].count > 1)
            return true;
    return false;
}

static void add_risk(OdTable *table, int side, OdCell *cell, const char *words) {
    if (cell->number.value > 0)
        od_cell_tint(cell, od_side_role[side], 0.05 + 0.55 * cell->number.value);
    od_table_add(table, od_cell_explain(cell, words));
}

static void add_model(OdTable *table, const OdCombat *combat, const OdCombatOdds *odds, int side,
                      int record) {
    OdArena *arena = table->arena;
    const OdModel *own = &combat->side[side].record[record];
    const OdRecordOdds *fate = &odds->side[!side].foe[record];
    const double wins = odds->side[side].wins.value;

    od_combat_add_heading(table, side, od_combat_counted_name(arena, combat, side, record));
    add_risk(table, side,
             od_combat_chance_cell(arena, fate->any_slain, wins + odds->side[!side].slain[0].value),
             own->count > 1 ? _("the chance that at least one of them is slain this turn")
                            : _("the chance to be slain this turn"));
    add_risk(table, side, od_combat_chance_cell(arena, fate->any_wounded, wins),
             own->count > 1
                 ? _("the chance that at least one of them loses a Wound or more, after Fate")
                 : _("the chance to lose a Wound or more, after Fate"));
    if (od_is_mounted(own))
        add_risk(table, side, od_combat_chance_cell(arena, fate->any_unhorsed, wins),
                 _("the chance that a mount is slain while its rider lives"));
    else if (has_cavalry(combat))
        od_table_add(table, od_cell_text(arena, "–"));
}

void od_combat_add_models(const OdCombat *combat, const OdCombatOdds *odds, OdReport *report) {
    OdTable *table = od_table_new(report->arena, "models", _("Who dies"));

    if (has_several_alike(&combat->side[OD_V]) || has_several_alike(&combat->side[OD_H]))
        table->caption =
            _("For several models alike, this is the chance for at least one of them.");
    od_table_add_column(table, "name", _("Engaged model"));
    od_table_add_column(table, "slain", _("Slain"));
    od_table_add_column(table, "wounded", _("Wounded or slain"));
    if (has_cavalry(combat))
        od_table_add_column(table, "unhorsed", _("Unhorsed"));
    for (int s = 0; s < OD_SIDES; s++)
        for (int i = 0; i < combat->side[s].records; i++)
            if (combat->side[s].record[i].role == OD_ENGAGED)
                add_model(table, combat, odds, s, i);
    od_report_add_table(report, OD_PLACE_SHEET, table);
}

static OdCell *given_won(OdArena *arena, const OdCell *mean, const OdCell *wins) {
    if (wins->number.value == 0)
        return od_cell_text(arena, "–");
    const OdNumber quotient = od_number_div(arena, mean->number, wins->number);
    return od_cell_derive(arena, od_cell_new(arena, OD_UNIT_AMOUNT, quotient), "# ÷ #", mean, wins);
}

static bool has_mount(const OdCombat *combat) {
    for (int s = 0; s < OD_SIDES; s++)
        for (int i = 0; i < combat->side[s].records; i++)
            if (od_is_mounted(&combat->side[s].record[i]))
                return true;
    return false;
}

void od_combat_add_means(const OdCombat *combat, OdReport *report) {
    static const char *const keys[] = {"mean_slain", "mean_wounds"};
    OdArena *arena = report->arena;
    OdTable *table = od_table_new(arena, "means", _("What each side deals, on average"));

    table->caption = od_printf(arena,
                               has_mount(combat)
                                   ? _("Wounds are after Fate. Points also count spent Fate and "
                                       "mounts. Their difference is the swing: %s to %s.")
                                   : _("Wounds are after Fate. Points also count spent Fate. Their "
                                       "difference is the swing: %s to %s."),
                               od_cell_words(arena, od_report_result(report, "swing")->cell),
                               od_combat_side_words(arena, combat, OD_V));
    od_table_add_column(table, "side", _("Side"));
    od_table_add_column(table, "slain", _("Kills"));
    od_table_add_column(table, "wounds", C_("dealt", "Wounds"));
    od_table_add_column(table, "slain_if_won", _("Kills if it wins"));
    od_table_add_column(table, "wounds_if_won", _("Wounds if it wins"));
    od_table_add_column(table, "points", _("Points"));
    for (int s = 0; s < OD_SIDES; s++) {
        const OdCell *wins = od_combat_result_cell(report, s, "wins");
        const OdCell *mean[G_N_ELEMENTS(keys)];
        od_combat_add_heading(table, s, od_combat_side_heading(arena, combat, s));
        for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
            mean[i] = od_table_add(table, od_combat_result_cell(report, s, keys[i]));
        for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
            od_table_add(table, given_won(arena, mean[i], wins));
        od_table_add(table, od_combat_result_cell(report, s, "mean_points"));
    }
    od_report_add_table(report, OD_PLACE_SHEET, table);
}

static OdCell *kills_cell(const OdCombatOdds *odds, int side, int kills, OdArena *arena) {
    const OdCombatSideOdds *own = &odds->side[side];
    if (kills > 0)
        return od_cell_explain(
            od_combat_chance_cell(arena, own->slain[kills],
                                  odds->side[!side].wins.value + own->slain[0].value),
            _("the chance to slay exactly this many"));
    const OdNumber none = od_number_add(arena, own->slain[0], odds->side[!side].wins);
    return od_cell_explain(od_combat_chance_cell(arena, none, own->slays_any.value),
                           _("the chance to lose the duel, or to win it and slay nobody"));
}

void od_combat_add_kills(const OdCombat *combat, const OdCombatOdds *odds, OdReport *report) {
    OdArena *arena = report->arena;
    /* Only the side that is outnumbered can slay more than one. */
    const int side = od_combat_engaged(&combat->side[OD_V]) > 1 ? OD_H : OD_V;
    int most = od_combat_engaged(&combat->side[!side]);

    while (most > 0 && odds->side[side].slain[most].value == 0)
        most--;
    if (most < 2)
        return;

    OdTable *table = od_table_new(
        arena, "kills",
        od_printf(arena, _("Foes slain by %s"), od_combat_side_words(arena, combat, side)));
    od_table_add_column(table, "kills", _("Foes slain"));
    od_table_add_side_column(table, side, od_combat_side_heading(arena, combat, side));
    for (int kills = 0; kills <= most; kills++) {
        od_table_add_index(table, kills);
        od_table_add(table, kills_cell(odds, side, kills, arena));
    }

    OdChart *chart = od_chart_new(OD_CHART_BARS, table->id, table->title, table);
    od_chart_plot(chart, 1, 1, _("Chance"));
    chart->hides_legend = true;
    od_report_add_chart(report, OD_PLACE_SHEET, chart);
    od_report_add_table(report, OD_PLACE_NONE, table);
    od_report_add_spreads(report, chart, table);
}
