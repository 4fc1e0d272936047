/* The two profiles, how the fight goes, and the To Wound chart. */
#include "sheets/fight/parts.h"

#include "report/cell-text.h"
#include "report/text.h"

/* The chart of rounds stops once this share of fights is over. */
#define NEARLY_ALL 0.995
#define FEWEST_ROUNDS 5

static const char *roll_text(OdArena *arena, OdToWound roll) {
    if (roll.stages == 0)
        return "–";
    return roll.stages == 1 ? od_printf(arena, "%d+", roll.need[0])
                            : od_printf(arena, "%d+/%d+", roll.need[0], roll.need[1]);
}

static const char *summary(const OdFight *fight, const OdReport *report) {
    OdArena *arena = report->arena;
    const OdResult *rounds = od_report_result(report, "mean_rounds");
    if (!rounds)
        return _("Neither can wound the other, so this fight never ends.");

    const char *length = od_printf(arena, _("The fight lasts %s rounds on average."),
                                   od_cell_words(arena, rounds->cell));
    if (od_fight_needs_solver(fight))
        return od_printf(
            arena, "%s %s", length,
            _("With Might in play the figures are approximate (≈), within a billionth."));
    for (int s = 0; s < OD_SIDES; s++)
        if (od_fight_blows(fight, s, false).to_wound.stages == 0)
            return od_printf(arena, _("%s %s cannot wound, so no Might is worth spending."), length,
                             od_fighter_name(fight, s));
    return length;
}

void od_fight_add_profiles(const OdFight *fight, OdReport *report) {
    OdArena *arena = report->arena;
    OdTable *table = od_table_new(arena, "profiles", _("Profiles"));
    const OdField *end = od_fighter_fields + 1;

    od_table_add_column(table, "name", _("Name"));
    for (; end->kind == OD_FIELD_WHOLE; end++)
        od_table_add_column(table, end->key, _(end->label));
    od_table_add_column(table, "needs", _("To wound"));
    od_table_add_column(table, "kills_first_round", _("Kills in round 1"));

    for (int s = 0; s < OD_SIDES; s++) {
        od_table_add(table, od_cell_heading(arena, od_fighter_name(fight, s)))->role =
            od_side_role[s];
        for (const OdField *field = od_fighter_fields + 1; field < end; field++)
            od_table_add(
                table,
                od_cell_count(arena, od_field_load(field, (const char *)&fight->fighter[s]).whole))
                ->inputs = od_printf(arena, "%s.%s", od_side_key[s], field->key);
        od_table_add(table, od_cell_heading(
                                arena, roll_text(arena, od_fight_blows(fight, s, false).to_wound)));
        od_table_add(table,
                     od_cell_copy(arena, od_report_result(report, s == OD_V ? "v_kills_first_round"
                                                                            : "h_kills_first_round")
                                             ->cell))
            ->strong = true;
    }
    od_report_add_table(report, OD_PLACE_SHEET, table);
    od_report_add_note(report, OD_PLACE_SHEET, "length", summary(fight, report));
}

typedef struct {
    OdChartKind kind;
    const char *id, *title, *x_id, *x_label;
    int first, last;
    const OdNumber *chance[OD_SIDES]; /* from `first` on */
} Curve;

static void add_curve(const OdFight *fight, const Curve *curve, OdReport *report) {
    OdTable *table = od_table_new(report->arena, curve->id, curve->title);
    od_table_add_column(table, curve->x_id, curve->x_label);
    for (int s = 0; s < OD_SIDES; s++)
        od_table_add_side_column(table, s, od_fighter_name(fight, s));
    for (int x = curve->first; x <= curve->last; x++) {
        od_table_add_index(table, x);
        for (int s = 0; s < OD_SIDES; s++)
            od_table_add(table, od_cell_new(report->arena, OD_UNIT_CHANCE,
                                            curve->chance[s][x - curve->first]));
    }

    OdChart *chart = od_chart_new(curve->kind, curve->id, curve->title, table);
    od_chart_plot(chart, 1, OD_SIDES, _("Chance"));
    od_report_add_chart(report, OD_PLACE_SHEET, chart);
    od_report_add_table(report, OD_PLACE_NONE, table);
}

void od_fight_add_course(const OdFight *fight, const OdFightOdds *odds, OdReport *report) {
    const OdFighter *v = &fight->fighter[OD_V], *h = &fight->fighter[OD_H];
    const int blows =
        MAX(od_fight_blows(fight, OD_V, true).dice, od_fight_blows(fight, OD_H, true).dice);
    int rounds = FEWEST_ROUNDS;

    while (rounds < OD_FOLLOWED_ROUNDS &&
           odds->won_by[OD_V][rounds - 1].value + odds->won_by[OD_H][rounds - 1].value < NEARLY_ALL)
        rounds++;
    const Curve curves[] = {
        {OD_CHART_LINES,
         "rounds",
         _("Has won by the end of a round"),
         "round",
         _("Round"),
         1,
         rounds,
         {odds->won_by[OD_V], odds->won_by[OD_H]}},
        {OD_CHART_BARS,
         "first_round",
         _("Wounds dealt in the first round"),
         "wounds",
         _("Wounds, before Fate"),
         0,
         blows,
         {odds->first_wounds[OD_V], odds->first_wounds[OD_H]}},
        {OD_CHART_BARS,
         "left",
         _("What the survivor has left"),
         "left",
         _("Wounds plus Fate (Fate goes first)"),
         1,
         MAX(od_fighter_life(v), od_fighter_life(h)),
         {&odds->life_left[OD_V][1], &odds->life_left[OD_H][1]}},
        {OD_CHART_BARS,
         "might_left",
         _("The Might that the survivor has left"),
         "might",
         _("Might"),
         0,
         MAX(v->model.might, h->model.might),
         {odds->might_left[OD_V], odds->might_left[OD_H]}},
    };
    for (size_t i = 0; !odds->stalemate && i < G_N_ELEMENTS(curves) - !od_fight_needs_solver(fight);
         i++)
        add_curve(fight, &curves[i], report);
}

void od_fight_add_wound_chart(const OdFight *fight, OdReport *report) {
    OdArena *arena = report->arena;
    OdTable *table = od_table_new(arena, "to_wound", _("To Wound"));

    table->caption =
        _("Strength down, Defence across, before any bonus. 6+/4+ is a 6 and then a 4 or more.");
    od_table_add_column(table, "strength", _("Strength"));
    od_table_add_numbered_columns(table, 1, OD_MAX_STAT);
    for (int strength = 1; strength <= OD_MAX_STAT; strength++) {
        od_table_add_index(table, strength);
        for (int defence = 1; defence <= OD_MAX_STAT; defence++)
            od_table_add(table,
                         od_cell_text(arena, roll_text(arena, od_to_wound(strength, defence))));
    }
    for (int s = OD_H; s >= OD_V; s--) {
        OdCell *cell =
            od_table_cell(table, fight->fighter[s].strength - 1, fight->fighter[!s].defence);
        od_cell_tint(cell, cell->marked ? OD_ROLE_TIE : od_side_role[s], 0.5);
        cell->text = od_printf(arena, "%s %s", od_side_letter[s], cell->text);
        cell->inputs = s == OD_V ? "v.strength h.defence" : "h.strength v.defence";
        cell->marked = true;
    }
    od_report_add_table(report, OD_PLACE_SHEET, table);
}
