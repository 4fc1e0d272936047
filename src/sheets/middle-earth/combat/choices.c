/* "What should I do?": each side's mixes, ranked, as one table of data and a card for each side. */
#include "sheets/middle-earth/combat/parts.h"

#include "frame/sheet/setup.h"
#include "games/middle-earth/melee/melee-choices.h"
#include "sheets/middle-earth/combat/choices-words.h"

#include <math.h>

typedef enum {
    CHOICE,
    SIDE,
    CURRENT,
    MIGHT,
    WINS, /* the figures start here */
    SLAYS_ANY,
    SLAYS_ALL,
    LOSES_ANY,
    LOSES_ALL,
    SWING,
    GAIN,
    SURVIVES,
    COLUMNS
} Column;

static const struct {
    const char *id, *label;
} columns[COLUMNS] = {
    [CHOICE] = {.id = "choice", .label = N_("Choice")},
    [SIDE] = {.id = "side", .label = N_("Side")},
    [CURRENT] = {.id = "current", .label = N_("As set up")},
    [MIGHT] = {.id = "might", .label = N_("Might")},
    [WINS] = {.id = "wins", .label = N_("Wins the duel")},
    [SLAYS_ANY] = {.id = "slays_any", .label = N_("Slays a foe")},
    [SLAYS_ALL] = {.id = "slays_all", .label = N_("Slays all")},
    [LOSES_ANY] = {.id = "loses_any", .label = N_("Loses a model")},
    [LOSES_ALL] = {.id = "loses_all", .label = N_("Loses all")},
    [SWING] = {.id = "swing", .label = N_("Swing to V")},
    [GAIN] = {.id = "gain", .label = N_("Points gained")},
    [SURVIVES] = {.id = "survives", .label = N_("Wins the fight")},
};

/* How deeply the side's colour fills the greatest gain. */
#define DEEPEST_SHADE 0.5

typedef struct {
    OdCell *cell[COLUMNS];
    const char *edits;
} Row;

/* One side's part of the table. */
typedef struct {
    OdArena *arena;
    const OdSetup *setup;
    const OdChoiceWorths *worths;
    const OdCombatChoices *choices;
    int side;
} Part;

static const char *edit(const Part *part, const char *key, int value) {
    const char *whole = od_printf(part->arena, "%s.%s", od_side_key[part->side], key);
    return od_edit(part->arena, od_key(part->setup->sheet, whole), (OdValue){.whole = value});
}

/* They state all that any mix of the side changes, so they hold whichever is set up. */
static const char *edits_of(const Part *part, const OdMix *mix) {
    OdArena *arena = part->arena;
    const char *edits = edit(part, "shielding", mix->side.shielding);

    for (int i = 0; i < mix->side.records; i++) {
        const OdModel *own = &mix->side.record[i];
        if (own->may)
            edits = od_printf(arena, "%s %s %s %s", edits,
                              edit(part, od_printf(arena, "%d.weapon", i + 1), (int)own->weapon),
                              edit(part, od_printf(arena, "%d.heroic", i + 1), (int)own->heroic),
                              edit(part, od_printf(arena, "%d.might", i + 1), own->might));
    }
    return edits;
}

static OdCell *chance_cell(OdArena *arena, OdNumber chance, const char *words) {
    return od_cell_explain(od_cell_new(arena, OD_UNIT_CHANCE, chance), words);
}

/* The swing in favour of `side`, as the foe's mean loss less its own. */
static OdCell *swing_cell(OdArena *arena, const OdMixOdds *odds, int side) {
    OdCell *taken = od_cell_new(arena, OD_UNIT_AMOUNT, odds->mean_loss[side]);
    OdCell *lost = od_cell_new(arena, OD_UNIT_AMOUNT, odds->mean_loss[!side]);
    OdNumber swing = odds->swing;

    if (side == OD_H)
        swing = swing.exact ? od_exactly(od_neg(arena, swing.exact)) : od_about(-swing.value);
    return od_cell_derive(arena, od_cell_new(arena, OD_UNIT_GAIN, swing), "# − #",
                          od_cell_label(taken, _("Mean points taken")),
                          od_cell_label(lost, _("Mean points lost")));
}

static OdCell *gain_cell(const Part *part, const OdMix *mix) {
    OdArena *arena = part->arena;
    const OdMixOdds *odds_now = od_current_mix(part->choices, part->side)->odds;
    OdCell *then = swing_cell(arena, mix->odds, part->side);
    OdCell *now = swing_cell(arena, odds_now, part->side);
    OdNumber gain = od_number_sub(arena, then->number, now->number);

    if (!gain.exact && od_mix_odds_compare(mix->odds, odds_now, OD_GOAL_POINTS, part->side) == 0)
        gain = od_about(0);
    return od_cell_derive(arena, od_cell_new(arena, OD_UNIT_GAIN, gain), "# − #",
                          od_cell_label(then, _("Swing with this choice")),
                          od_cell_label(now, _("Swing as set up")));
}

static void fill_figures(Row *row, const Part *part, const OdMix *mix) {
    OdArena *arena = part->arena;
    const OdMixOdds *odds = mix->odds;
    const int own = part->side, foe = !own;

    row->cell[WINS] =
        chance_cell(arena, odds->wins[own], _("the chance to win the duel after this choice"));
    row->cell[SLAYS_ANY] = chance_cell(arena, odds->slays_any[own],
                                       _("the chance to win the duel and slay at least one foe"));
    row->cell[SLAYS_ALL] = chance_cell(arena, odds->slays_all[own],
                                       _("the chance to win the duel and slay every engaged foe"));
    row->cell[LOSES_ANY] = chance_cell(arena, odds->slays_any[foe],
                                       _("the chance to lose the duel and have a model slain"));
    row->cell[LOSES_ALL] =
        chance_cell(arena, odds->slays_all[foe],
                    _("the chance to lose the duel and have every engaged model slain"));
    row->cell[SWING] = swing_cell(arena, odds, OD_V);
    row->cell[GAIN] = gain_cell(part, mix);
}

static OdCell *survives_cell(const Part *part, int place) {
    const double *survives = part->worths->survives[part->side];
    if (!survives)
        return od_cell_text(part->arena, "–");
    return od_cell_explain(od_cell_open_chance(part->arena, survives[place]),
                           _("the chance to be the last side standing, with this choice now and "
                             "the best play afterwards; a fight that never ends counts as half"));
}

static Row row_of(const Part *part, int place) {
    const OdMix *mix = &part->choices->mix[part->side][place];
    OdArena *arena = part->arena;
    const OdCombat *combat = part->setup->inputs;
    const char *words = od_mix_words(arena, combat, part->side, mix);
    Row row = {.edits = edits_of(part, mix)};

    row.cell[CHOICE] = od_cell_heading(arena, od_mix_id(arena, mix));
    row.cell[CHOICE]->shown = words;
    row.cell[SIDE] = od_cell_text(arena, od_side_key[part->side]);
    row.cell[SIDE]->shown = od_combat_side_words(arena, combat, part->side);
    row.cell[CURRENT] = od_cell_text(arena, mix->is_current ? "yes" : "no");
    row.cell[CURRENT]->shown = mix->is_current ? _("Yes") : _("No");
    row.cell[MIGHT] =
        od_cell_explain(od_cell_count(arena, mix->cost), _("a point for each heroic action"));
    if (mix->odds) {
        fill_figures(&row, part, mix);
        row.cell[SURVIVES] = survives_cell(part, place);
    }
    for (Column c = CHOICE; c < COLUMNS; c++) {
        if (!row.cell[c])
            row.cell[c] = od_cell_text(arena, "…");
        if (c >= MIGHT)
            od_cell_label(row.cell[c], od_printf(arena, "%s: %s", words, _(columns[c].label)));
        row.cell[c]->strong = mix->is_current;
    }
    row.cell[CHOICE]->marked = mix->is_current;
    return row;
}

/* Shades a column by how far each row is above `plain`. */
static void shade(const Part *part, const Row *rows, Column column, double plain) {
    const int count = part->choices->mixes[part->side];
    double most = 0;
    for (int i = 0; i < count; i++)
        most = fmax(most, rows[i].cell[column]->number.value - plain);
    for (int i = 0; i < count; i++) {
        const double lead = rows[i].cell[column]->number.value - plain;
        if (lead > OD_LEAST_DIFFERENCE)
            od_cell_tint(rows[i].cell[column], od_side_role[part->side],
                         DEEPEST_SHADE * lead / most);
    }
}

static Row *rows_of(const Part *part) {
    const int count = part->choices->mixes[part->side];
    const int *order = od_ranks_by_fight(part->worths, part->side)
                           ? od_order_by_fight(part->arena, part->worths, part->side)
                           : NULL;
    Row *rows = od_arena_array(part->arena, Row, count);
    double least = 1;

    for (int i = 0; i < count; i++) {
        rows[i] = row_of(part, order ? order[i] : i);
        least = fmin(least, rows[i].cell[SURVIVES]->number.value);
    }
    shade(part, rows, GAIN, 0);
    shade(part, rows, SURVIVES, least);
    return rows;
}

/* Which columns a table has. */
typedef struct {
    bool has[COLUMNS];
} Layout;

static OdTable *table_new(OdArena *arena, const char *id, const char *title, Layout layout) {
    OdTable *table = od_table_new(arena, id, title);
    for (Column c = CHOICE; c < COLUMNS; c++)
        if (layout.has[c])
            od_table_add_column(table, columns[c].id, _(columns[c].label))->is_prose = c == CHOICE;
    return table;
}

static void add_rows(OdTable *table, Layout layout, const Row *rows, int count) {
    for (int i = 0; i < count; i++) {
        for (Column c = CHOICE; c < COLUMNS; c++)
            if (layout.has[c])
                od_table_add(table, rows[i].cell[c]);
        g_ptr_array_add(table->row_edits, (gpointer)rows[i].edits);
    }
}

/* The figure that the side's goal ranks by. */
static Column goal_column(OdGoal goal, int side) {
    if (goal == OD_GOAL_POINTS)
        return GAIN;
    return (goal == OD_GOAL_V_SLAYS_ALL) == (side == OD_V) ? SLAYS_ALL : LOSES_ALL;
}

static const char *card_caption(Column goal) {
    if (goal == SURVIVES)
        return _("The best for the whole fight comes first; the other columns are for this turn. "
                 "The bold row is as set up.");
    if (goal == SLAYS_ALL)
        return _("The best chance to slay every foe comes first. The bold row is as set up.");
    if (goal == LOSES_ALL)
        return _("The least chance to lose every model comes first. The bold row is as set up.");
    return _("The best swing in points comes first. The bold row is as set up.");
}

static OdTable *card_of(const Part *part, const Row *rows) {
    static const char *const data[] = {"choices", NULL};
    OdArena *arena = part->arena;
    const OdCombat *combat = part->setup->inputs;
    const Column goal = goal_column(combat->goal, part->side);
    const int count = part->choices->mixes[part->side];
    Layout layout = {.has = {[CHOICE] = true,
                             [WINS] = true,
                             [SLAYS_ANY] = true,
                             [LOSES_ANY] = true,
                             [GAIN] = true,
                             [SURVIVES] = true}};
    const char **labels = od_arena_array(arena, const char *, count);

    layout.has[goal] = true;
    for (int i = 0; i < count; i++) {
        labels[i] = rows[i].cell[CHOICE]->shown;
        if (part->choices->mix[part->side][i].cost > 0)
            layout.has[MIGHT] = true;
    }
    OdTable *card = table_new(
        arena, part->side == OD_V ? "v_choices" : "h_choices",
        od_printf(arena, _("What should %s do?"), od_combat_side_words(arena, combat, part->side)),
        layout);
    const bool is_pending = !part->choices->mix[part->side][0].odds;
    const bool by_fight =
        is_pending ? part->worths->is_for_fight : od_ranks_by_fight(part->worths, part->side);
    card->caption = card_caption(by_fight ? SURVIVES : goal);
    card->hint = _("Click a row to make that choice.");
    card->view_of = data;
    card->row_labels = labels;
    add_rows(card, layout, rows, count);
    return card;
}

static void add_tables(const OdSetup *setup, const OdChoiceWorths *worths, OdReport *report) {
    const OdCombatChoices *choices = worths->choices;
    Layout all;
    for (Column c = CHOICE; c < COLUMNS; c++)
        all.has[c] = true;
    OdTable *table = table_new(report->arena, "choices", _("What should I do?"), all);

    for (int s = 0; s < OD_SIDES; s++) {
        const Part part = {.arena = report->arena,
                           .setup = setup,
                           .worths = worths,
                           .choices = choices,
                           .side = s};
        const Row *rows = rows_of(&part);
        add_rows(table, all, rows, choices->mixes[s]);
        if (choices->mixes[s] > 1)
            od_report_add_table(report, OD_PLACE_SHEET, card_of(&part, rows));
    }
    od_report_add_table(report, OD_PLACE_NONE, table);
}

static const char *why_no_choice(OdArena *arena, const OdCombat *combat) {
    const char *unranked = od_choices_unranked(arena, combat);
    return *unranked ? unranked
                     : _("To have a model’s choices ranked, tick them under “Heroic actions and "
                         "choices”.");
}

static void add_any_words(OdReport *report, const char *words) {
    if (*words)
        od_report_add_note(report, OD_PLACE_SHEET, "best_choice", words);
}

static bool has_no_choice(const OdCombatChoices *choices) {
    return choices && choices->mixes[OD_V] == 1 && choices->mixes[OD_H] == 1;
}

static void add_pending(const OdSetup *setup, const OdChoiceWorths *worths, OdReport *report) {
    const guint first = report->blocks->len;
    if (!worths->choices) {
        od_report_add_warning(report, "no_choices",
                              _("The choices are left out, as they would take too long to rank. "
                                "Let the models choose from less."));
        return;
    }
    add_tables(setup, worths, report);
    od_report_add_note(report, OD_PLACE_SHEET, "best_choice", _("Ranking the choices…"));
    od_report_mark_pending(report, first);
}

void od_combat_add_choices(const OdSetup *setup, const OdCombatOdds *odds, OdReport *report) {
    const OdChoiceWorths worths = {.choices = od_combat_choices(report->arena, setup->inputs)};
    if (!has_no_choice(worths.choices)) {
        add_pending(setup, &worths, report);
        return;
    }
    for (int s = 0; s < OD_SIDES; s++)
        od_current_mix(worths.choices, s)->odds = od_mix_odds(report->arena, odds);
    add_tables(setup, &worths, report);
    od_report_add_note(report, OD_PLACE_SHEET, "best_choice",
                       why_no_choice(report->arena, setup->inputs));
}

void od_fight_add_choices(const OdSetup *setup, OdReport *report) {
    const OdChoiceWorths worths = {.choices = od_combat_choices(report->arena, setup->inputs),
                                   .is_for_fight = true};
    if (has_no_choice(worths.choices))
        add_any_words(report, od_choices_unranked(report->arena, setup->inputs));
    else
        add_pending(setup, &worths, report);
}

void od_fight_add_strike_choices(const OdSetup *setup, const OdStrikeWorth worth[OD_SIDES],
                                 OdReport *report, OdJob *job) {
    OdArena *arena = report->arena;
    OdCombatChoices *choices = od_combat_choices(arena, setup->inputs);
    OdChoiceWorths worths = {.choices = choices, .is_for_fight = true};

    if (has_no_choice(choices)) {
        add_any_words(report, od_choices_unranked(arena, setup->inputs));
        return;
    }
    if (!choices || !od_combat_choices_solve(arena, setup->inputs, choices, false, job))
        return;
    for (int s = 0; s < OD_SIDES; s++) {
        double *survives = od_arena_array(arena, double, choices->mixes[s]);
        for (int i = 0; i < choices->mixes[s]; i++)
            survives[i] = choices->mix[s][i].cost > 0 ? worth[s].with : worth[s].without;
        worths.survives[s] = choices->mixes[s] > 1 ? survives : NULL;
    }
    add_tables(setup, &worths, report);
    add_any_words(report, od_choices_disagreements(arena, setup->inputs, &worths));
}

static void finish(const OdSetup *setup, bool is_for_fight, OdReport *rest, OdJob *job) {
    const OdCombat *combat = setup->inputs;
    OdCombatChoices *choices = od_combat_choices(rest->arena, combat);
    OdChoiceWorths worths = {.choices = choices, .is_for_fight = is_for_fight};

    if (!choices || !od_combat_choices_solve(rest->arena, combat, choices, !is_for_fight, job))
        return;
    for (int s = 0; s < OD_SIDES; s++)
        if (choices->mixes[s] > 1)
            worths.survives[s] = od_melee_mix_values(rest->arena, combat, choices, s, job);
    add_tables(setup, &worths, rest);
    od_report_add_note(rest, OD_PLACE_SHEET, "best_choice",
                       od_choices_advice(rest->arena, combat, &worths));
}

void od_combat_finish_choices(const OdSetup *setup, OdReport *rest, OdJob *job) {
    finish(setup, false, rest, job);
}

void od_fight_finish_choices(const OdSetup *setup, OdReport *rest, OdJob *job) {
    finish(setup, true, rest, job);
}
