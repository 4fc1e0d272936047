/* How the fight goes, and what the winner has left. */
#include "sheets/middle-earth/fight/parts.h"

#include "report/spread.h"
#include "report/text.h"

typedef struct {
    OdChartKind kind;
    OdPlace place;
    const char *id, *title, *x_id, *x_label;
    const char *meaning; /* of each point */
    int first, last;
    const OdNumber *chance[OD_SIDES]; /* from `first` on */
} Curve;

static OdChart *add_curve(const OdCombat *combat, const Curve *curve, OdReport *report) {
    OdTable *table = od_table_new(report->arena, curve->id, curve->title);
    od_table_add_column(table, curve->x_id, curve->x_label);
    for (int s = 0; s < OD_SIDES; s++)
        od_table_add_side_column(table, s, od_combat_side_heading(report->arena, combat, s));
    for (int x = curve->first; x <= curve->last; x++) {
        od_table_add_index(table, x);
        for (int s = 0; s < OD_SIDES; s++) {
            OdCell *cell =
                od_cell_new(report->arena, OD_UNIT_CHANCE, curve->chance[s][x - curve->first]);
            cell->label =
                od_printf(report->arena, "%s, %s: %d",
                          od_combat_side_words(report->arena, combat, s), curve->x_label, x);
            od_table_add(table, od_cell_explain(cell, curve->meaning));
        }
    }

    OdChart *chart = od_chart_new(curve->kind, curve->id, curve->title, table);
    od_chart_plot(chart, 1, OD_SIDES, _("Chance"));
    od_report_add_chart(report, curve->place, chart);
    od_report_add_table(report, OD_PLACE_NONE, table);
    if (curve->kind == OD_CHART_BARS)
        od_report_add_spreads(report, chart, table);
    return chart;
}

/* The chart's tables keep both sides. */
static void plot_only(OdChart *chart, int side) {
    const OdTable *spreads = chart->overlay;
    chart->series[0] = chart->series[side];
    chart->series_count = 1;
    chart->overlay = od_table_part(spreads->arena, spreads, &side, 1, 0, od_table_width(spreads));
}

static void add_turns(const OdSolvedFight *solved, OdReport *report) {
    const OdMeleeOdds *odds = solved->odds;
    const Curve curve = {.kind = OD_CHART_LINES,
                         .id = "rounds",
                         .title = _("Has won by the end of a turn"),
                         .x_id = "round",
                         .x_label = _("Turn"),
                         .meaning = _("the chance to have slain every foe by the end of this turn"),
                         .first = 1,
                         .last = od_fight_turns(odds),
                         .chance = {odds->won_by[OD_V], odds->won_by[OD_H]}};
    add_curve(solved->combat, &curve, report);
}

/* The window leaves the first turn to Combat. */
static void add_first_wounds(const OdSolvedFight *solved, OdReport *report) {
    const OdFightOdds *odds = solved->fight_odds;
    const Curve curve = {
        .kind = OD_CHART_BARS,
        .place = OD_PLACE_NONE,
        .id = "first_round",
        .title = _("Wounds dealt in the first turn"),
        .x_id = "wounds",
        .x_label = _("Wounds, before Fate"),
        .meaning = _("the chance to deal exactly this many in turn 1; a lost duel deals none"),
        .first = 0,
        .last = MAX(od_fight_blows(solved->fight, OD_V, true).dice,
                    od_fight_blows(solved->fight, OD_H, true).dice),
        .chance = {odds->first_wounds[OD_V], odds->first_wounds[OD_H]}};
    add_curve(solved->combat, &curve, report);
}

typedef struct {
    int life, might;
} Stores;

static Stores stores_of(const OdCombatSide *side) {
    Stores all = {0};
    for (int i = 0; i < side->records; i++) {
        all.life += side->record[i].count * (side->record[i].wounds + side->record[i].fate);
        all.might += side->record[i].might;
    }
    return all;
}

static void add_what_is_left(const OdSolvedFight *solved, OdReport *report) {
    const OdMeleeOdds *odds = solved->odds;
    const Stores v = stores_of(&solved->combat->side[OD_V]),
                 h = stores_of(&solved->combat->side[OD_H]);
    const Curve life_left = {.kind = OD_CHART_BARS,
                             .id = "left",
                             .title = _("What the survivor has left"),
                             .x_id = "left",
                             .x_label = _("Wounds plus Fate (Fate goes first)"),
                             .meaning = _("the chance to survive with exactly this many left"),
                             .first = 1,
                             .last = MAX(v.life, h.life),
                             .chance = {&odds->life_left[OD_V][1], &odds->life_left[OD_H][1]}};
    const Curve might_left = {.kind = OD_CHART_BARS,
                              .id = "might_left",
                              .title = _("The Might that the survivor has left"),
                              .x_id = "might",
                              .x_label = _("Might"),
                              .meaning =
                                  _("the chance to survive with exactly this much Might left"),
                              .first = 0,
                              .last = MAX(v.might, h.might),
                              .chance = {odds->might_left[OD_V], odds->might_left[OD_H]}};

    add_curve(solved->combat, &life_left, report);
    if (solved->melee ? might_left.last == 0 : !solved->solver)
        return;
    OdChart *chart = add_curve(solved->combat, &might_left, report);
    if (v.might == 0 || h.might == 0)
        plot_only(chart, v.might > 0 ? OD_V : OD_H);
}

void od_fight_add_course(const OdSolvedFight *solved, OdReport *report) {
    if (!od_fight_has_losses(solved->odds))
        return;
    add_turns(solved, report);
    if (solved->fight)
        add_first_wounds(solved, report);
    add_what_is_left(solved, report);
}
