/* The two profiles, how the fight goes, and the To Wound chart. */
#include "sheets/middle-earth/fight/parts.h"

#include "report/cell-text.h"
#include "report/spread.h"
#include "report/text.h"

/* The chart of rounds stops once this share of fights is over. */
#define NEARLY_ALL 0.995
#define FEWEST_ROUNDS 5

static const char *summary(const OdFight *fight, const OdReport *report) {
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

    const char *length = od_printf(arena, _("The fight lasts %s rounds on average."),
                                   od_cell_words(arena, rounds->cell));
    if (od_fight_needs_solver(fight))
        return od_printf(
            arena, "%s %s", length,
            _("With Might in play the figures are approximate (≈), within a billionth."));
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

static const char *const profile_keys[] = {"fight",  "strength", "defence", "attacks",
                                           "wounds", "might",    "fate"};

/* Players write this many of those, from the first, as F, S, D, A and W. */
enum { KNOWN_BY_INITIAL = 5 };

static const OdField *profile_field(size_t column) {
    return od_model_field(profile_keys[column]);
}

static void add_profile(OdTable *table, const OdModel *model, const OdFight *fight, int side,
                        const OdReport *report) {
    OdArena *arena = table->arena;
    const OdToWound needed = od_blows_faces_needed(od_fight_blows(fight, side, false));
    const OdResult *kills =
        od_report_result(report, side == OD_V ? "v_kills_first_round" : "h_kills_first_round");

    od_table_add(table, od_cell_heading(arena, od_fighter_name(fight, side)))->role =
        od_side_role[side];
    for (size_t i = 0; i < G_N_ELEMENTS(profile_keys); i++) {
        const OdValue value = od_field_load(profile_field(i), (const char *)model);
        OdCell *cell = od_table_add(table, od_cell_count(arena, value.whole));
        cell->label = od_printf(arena, "%s: %s", od_fighter_words(arena, fight, side),
                                _(profile_field(i)->label));
        cell->inputs = od_printf(arena, "%s.%s", od_side_key[side], profile_keys[i]);
    }
    od_table_add(table, od_cell_heading(arena, od_to_wound_text(arena, needed)));
    od_table_add(table, od_cell_copy(arena, kills->cell))->strong = true;
}

void od_fight_add_profiles(const OdCombat *combat, const OdFight *fight, OdReport *report) {
    OdTable *table = od_table_new(report->arena, "profiles", _("Profiles"));

    od_table_add_column(table, "name", _("Name"));
    for (size_t i = 0; i < G_N_ELEMENTS(profile_keys); i++) {
        OdColumn *column = od_table_add_column(table, profile_keys[i], _(profile_field(i)->label));
        if (i < KNOWN_BY_INITIAL)
            column->short_label = od_keep(table->arena, g_utf8_substring(column->label, 0, 1));
    }
    od_table_add_column(table, "needs", _("To wound"));
    od_table_add_column(table, "kills_first_round", _("Kills in round 1"));
    for (int s = 0; s < OD_SIDES; s++) {
        add_profile(table, combat->side[s].record, fight, s, report);
        if (od_fight_wounds_cost_might(fight, s))
            table->caption = _("7+ is a natural 6 and 1 Might, or a lower face and more.");
    }
    od_report_add_table(report, OD_PLACE_SHEET, table);
    od_report_add_note(report, OD_PLACE_SHEET, "length", summary(fight, report));
}

typedef struct {
    OdChartKind kind;
    const char *id, *title, *x_id, *x_label;
    const char *meaning; /* of each point */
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
        for (int s = 0; s < OD_SIDES; s++) {
            OdCell *cell =
                od_cell_new(report->arena, OD_UNIT_CHANCE, curve->chance[s][x - curve->first]);
            cell->label = od_printf(report->arena, "%s, %s: %d",
                                    od_fighter_words(report->arena, fight, s), curve->x_label, x);
            od_table_add(table, od_cell_explain(cell, curve->meaning));
        }
    }

    OdChart *chart = od_chart_new(curve->kind, curve->id, curve->title, table);
    od_chart_plot(chart, 1, OD_SIDES, _("Chance"));
    od_report_add_chart(report, OD_PLACE_SHEET, chart);
    od_report_add_table(report, OD_PLACE_NONE, table);
    if (curve->kind == OD_CHART_BARS)
        od_report_add_spreads(report, chart, table);
}

void od_fight_add_course(const OdFight *fight, const OdFightOdds *odds, OdReport *report) {
    const OdFighter *v = &fight->fighter[OD_V], *h = &fight->fighter[OD_H];
    const int blows =
        MAX(od_fight_blows(fight, OD_V, true).dice, od_fight_blows(fight, OD_H, true).dice);
    int rounds = FEWEST_ROUNDS;

    while (rounds < OD_FOLLOWED_ROUNDS &&
           odds->won_by[OD_V][rounds - 1].value + odds->won_by[OD_H][rounds - 1].value < NEARLY_ALL)
        rounds++;
    if (!od_fight_can_slay(fight, OD_V) && !od_fight_can_slay(fight, OD_H))
        return;
    const Curve by_round = {
        .kind = OD_CHART_LINES,
        .id = "rounds",
        .title = _("Has won by the end of a round"),
        .x_id = "round",
        .x_label = _("Round"),
        .meaning = _("the chance to have slain the foe in this round or an earlier one"),
        .first = 1,
        .last = rounds,
        .chance = {odds->won_by[OD_V], odds->won_by[OD_H]}};
    const Curve first_round = {
        .kind = OD_CHART_BARS,
        .id = "first_round",
        .title = _("Wounds dealt in the first round"),
        .x_id = "wounds",
        .x_label = _("Wounds, before Fate"),
        .meaning = _("the chance to deal exactly this many in round 1; a lost duel deals none"),
        .first = 0,
        .last = blows,
        .chance = {odds->first_wounds[OD_V], odds->first_wounds[OD_H]}};
    const Curve life_left = {.kind = OD_CHART_BARS,
                             .id = "left",
                             .title = _("What the survivor has left"),
                             .x_id = "left",
                             .x_label = _("Wounds plus Fate (Fate goes first)"),
                             .meaning = _("the chance to survive with exactly this many left"),
                             .first = 1,
                             .last = MAX(od_fighter_life(v), od_fighter_life(h)),
                             .chance = {&odds->life_left[OD_V][1], &odds->life_left[OD_H][1]}};
    const Curve might_left = {.kind = OD_CHART_BARS,
                              .id = "might_left",
                              .title = _("The Might that the survivor has left"),
                              .x_id = "might",
                              .x_label = _("Might"),
                              .meaning =
                                  _("the chance to survive with exactly this much Might left"),
                              .first = 0,
                              .last = MAX(v->model.might, h->model.might),
                              .chance = {odds->might_left[OD_V], odds->might_left[OD_H]}};

    add_curve(fight, &by_round, report);
    add_curve(fight, &first_round, report);
    add_curve(fight, &life_left, report);
    if (od_fight_needs_solver(fight))
        add_curve(fight, &might_left, report);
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
            od_table_add(table, od_cell_text(arena, od_to_wound_text(
                                                        arena, od_to_wound(strength, defence))));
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
