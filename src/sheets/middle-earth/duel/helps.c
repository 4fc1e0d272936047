/* "What helps most": each small change that a side could make, ranked by what it gains. */
#include "sheets/middle-earth/duel/parts.h"

#include "frame/sheet/setup.h"
#include "report/cell-text.h"
#include "report/text.h"
#include "report/trim.h"

#include <stdlib.h>

typedef struct {
    const char *label;
    const char *field;
    bool adds; /* `value` is added to the field; otherwise it replaces it */
    int value;
} Change;

static const Change changes[] = {
    {N_("+1 die"), "dice", true, 1},
    {N_("+1 model"), "count", true, 1},
    {N_("+1 Fight"), "fight", true, 1},
    {N_("+1 Might"), "might", true, 1},
    {N_("A banner"), "banner", false, true},
    {N_("Elven-made weapon"), "elven", false, true},
    {N_("No penalty"), "penalty", false, OD_PENALTY_NONE},
    {N_("Strike, D3"), "strike", false, OD_STRIKE_D3},
    {N_("Strike, D6"), "strike", false, OD_STRIKE_D6},
};

typedef struct {
    const Change *change;
    OdKey key;
    OdValue value;
    OdExact chance;
} Option;

static OdExact chance_for(OdArena *arena, const OdDuel *duel, int side) {
    OdExact v_wins = od_duel_chance(arena, duel);
    return side == OD_V ? v_wins : od_complement(arena, v_wins);
}

/* The combat with the option taken. It borrows the setup's names. */
static OdCombat taken(OdArena *arena, const OdSetup *setup, const Option *option) {
    OdCombat combat = *(const OdCombat *)setup->inputs;
    od_setup_put(&(OdSetup){setup->sheet, &combat, arena}, option->key, option->value);
    return combat;
}

static OdDuel without_rerolls(OdDuel duel) {
    for (int s = 0; s < OD_SIDES; s++) {
        duel.side[s].banner = false;
        for (int i = 0; i < duel.side[s].models; i++)
            duel.side[s].model[i].reroll = false;
    }
    return duel;
}

/* A group gains a model, where a single model gains a die. A supporter has only ever one. */
static bool suits(const Change *change, const OdCombatSide *side, int record) {
    const OdModel *model = &side->record[record];
    if (g_str_equal(change->field, "dice"))
        return model->count == 1 && model->role == OD_ENGAGED;
    if (g_str_equal(change->field, "count") && model->count == 1 && model->role == OD_ENGAGED)
        return false;
    return od_combat_takes_part(side, record);
}

static bool is_worth_trying(const Option *option, int now, const OdCombat *after, int side) {
    const bool raises = option->change->value > 0;
    const OdDuel duel = od_combat_duel_all_in(after);
    return (raises ? option->value.whole > now : option->value.whole < now) &&
           !(option->change->adds && now == option->key.field->max) &&
           od_side_dice(&duel.side[side]) <= OD_MAX_DICE &&
           od_duel_breach(after).rule == OD_COMBAT_LEGAL;
}

static void keep_better(Option *best, const Option *option) {
    if (!best->chance || mpq_cmp(option->chance, best->chance) > 0)
        *best = *option;
}

/* The change on the model that it suits best; `chance` is NULL if it suits none. Re-rolls are the
 * costly part, so they are solved for two models: the best without them, and the one that has its
 * own. */
static Option best_option(OdArena *arena, const OdSetup *setup, int side, const Change *change) {
    const OdKey first =
        od_key(setup->sheet, od_printf(arena, "%s.%s", od_side_key[side], change->field));
    const OdCombatSide *own = od_key_side(setup, first);
    Option finalist[2] = {0}, best = {0};

    for (Option option = {change, first}; option.key.record < od_setup_count(setup, first.group);
         option.key.record++) {
        const int now = od_setup_get(setup, option.key).whole;
        option.value.whole = change->value + (change->adds ? now : 0);
        const OdCombat after = taken(arena, setup, &option);
        if ((first.group->record_size && !suits(change, own, option.key.record)) ||
            !is_worth_trying(&option, now, &after, side))
            continue;
        const OdDuel duel = without_rerolls(od_combat_duel_all_in(&after));
        option.chance = chance_for(arena, &duel, side);
        keep_better(&finalist[own->record[option.key.record].reroll], &option);
    }
    for (Option *option = finalist; option < &finalist[G_N_ELEMENTS(finalist)]; option++) {
        if (!option->chance)
            continue;
        const OdCombat after = taken(arena, setup, option);
        const OdDuel duel = od_combat_duel_all_in(&after);
        if (od_duel_has_rerolls(&duel))
            option->chance = chance_for(arena, &duel, side);
        keep_better(&best, option);
    }
    return best;
}

static int by_chance(const void *first, const void *second) {
    const Option *a = first, *b = second;
    const int order = mpq_cmp(b->chance, a->chance);
    return order ? order : (int)(a->change - b->change);
}

static const char *model_name(OdArena *arena, const char *name, int models, int side, int index) {
    if (*name || models == 1)
        return od_printf(arena, "%s", od_side_name(name, side));
    return od_printf(arena, "%s %d", od_side_letter[side], index + 1);
}

/* A Strike in a duel is paid for already, so the label says where the Might for it comes from. */
static const char *change_in_words(const Change *change, const OdModel *model) {
    const bool strikes = model->heroic == OD_HEROIC_STRIKE;
    if (g_str_equal(change->field, "might") && strikes)
        return _("Strike and +1 Might");
    if (g_str_equal(change->field, "strike") && !strikes)
        return change->value == OD_STRIKE_D3 ? _("+1 Might: D3 Strike") : _("+1 Might: D6 Strike");
    return _(change->label);
}

static OdCell *option_heading(OdArena *arena, const OdSetup *setup, int side,
                              const Option *option) {
    const OdCombatSide *own = od_key_side(setup, option->key);
    const OdModel *model = &own->record[option->key.record];
    OdCell *heading = od_cell_heading(arena, _(option->change->label));

    heading->shown = change_in_words(option->change, model);
    if (od_setup_count(setup, option->key.group) > 1) {
        const char *name = model_name(arena, model->name, own->records, side, option->key.record);
        heading->text = od_printf(arena, "%s (%s)", heading->text, name);
        heading->shown = od_printf(arena, "%s (%s)", heading->shown, od_isolated(arena, name));
    }
    return heading;
}

static void add_option(OdTable *table, const OdSetup *setup, int side, const Option *option,
                       const OdCell *now) {
    OdArena *arena = table->arena;
    OdCell *heading = option_heading(arena, setup, side, option);
    const char *label = heading->shown;

    OdCell *then = od_cell_label(od_cell_chance(arena, option->chance),
                                 od_printf(arena, "%s: %s", label, now->label));
    OdCell *gain = od_cell_new(arena, OD_UNIT_CHANCE_GAIN,
                               od_exactly(od_sub(arena, option->chance, now->number.exact)));
    od_cell_tint(od_cell_label(od_cell_derive(arena, gain, "# − #", then, now), label), now->role,
                 gain->number.value * 2.5);

    od_table_add(table, heading);
    od_table_add(table, gain);
    od_table_add(table, od_cell_explain(then, _("the chance to win after this one change")));
    g_ptr_array_add(table->row_edits, (gpointer)od_edit(arena, option->key, option->value));
}

/* The model that Strikes, or else the best fighter that has Might; -1 if there is neither. */
static int likely_striker(const OdSide *side) {
    int best = -1, best_rank = 0;
    for (int i = 0; i < side->models; i++) {
        const OdDuelist *model = &side->model[i];
        const bool strikes = model->strike != OD_STRIKE_NONE;
        const int rank = model->fight + (strikes ? OD_MAX_FIGHT : 0);
        if ((strikes || model->might > 0) && rank > best_rank) {
            best = i;
            best_rank = rank;
        }
    }
    return best;
}

/* The best use of one point of Might: the one that paid for the model's Strike, or one more. */
static const char *strike_or_boost(OdArena *arena, OdDuel duel, int side, int index) {
    OdDuelist *model = &duel.side[side].model[index];
    const bool strikes = model->strike != OD_STRIKE_NONE;

    model->strike = OD_STRIKE_D3;
    OdExact d3 = chance_for(arena, &duel, side);
    model->strike = OD_STRIKE_D6;
    OdExact d6 = chance_for(arena, &duel, side);
    model->strike = OD_STRIKE_NONE;
    model->might++;
    OdExact boost = chance_for(arena, &duel, side);

    const char *verdict = _("Keep it to boost");
    if (mpq_cmp(d3, boost) > 0)
        verdict = _("Strike");
    else if (mpq_cmp(d6, boost) > 0)
        verdict = _("Strike with a D6, but not with a D3");
    return od_printf(
        arena,
        strikes ? _("Should %s Strike with a point of Might? %s: a boost instead of the Strike "
                    "wins %s, "
                    "a Strike %s (D3) or %s (D6).")
                : _("Given one more point of Might, should %s Strike? %s: a boost wins %s, a "
                    "Strike %s (D3) or %s (D6)."),
        od_isolated(arena, model_name(arena, model->name, duel.side[side].models, side, index)),
        verdict, od_cell_words(arena, od_cell_chance(arena, boost)),
        od_cell_words(arena, od_cell_chance(arena, d3)),
        od_cell_words(arena, od_cell_chance(arena, d6)));
}

void od_duel_add_helps(const OdSetup *setup, OdReport *report, OdJob *job) {
    OdArena *arena = report->arena;
    const OdDuel *duel = od_setup_duel(arena, setup);
    const size_t count = G_N_ELEMENTS(changes);

    for (int side = 0; side < OD_SIDES; side++) {
        Option options[G_N_ELEMENTS(changes)];
        size_t found = 0;
        for (size_t i = 0; i < count; i++) {
            if (!od_job_advance(job, side * count + i, OD_SIDES * count))
                return;
            options[found] = best_option(arena, setup, side, &changes[i]);
            found += options[found].chance != NULL;
        }
        qsort(options, found, sizeof(Option), by_chance);

        OdTable *table = od_table_new(
            arena, side == OD_V ? "v_helps" : "h_helps",
            od_printf(arena, _("What helps %s most"), od_duel_side_words(arena, duel, side)));
        od_table_add_column(table, "change", _("Change"));
        od_table_add_column(table, "gain", _("Gain"));
        od_table_add_column(table, "chance", _("Wins"))->role = od_side_role[side];
        const OdCell *now = report->headline.figure[side].cell;
        bool *useless = od_arena_array(arena, bool, found);
        for (size_t i = 0; i < found; i++) {
            add_option(table, setup, side, &options[i], now);
            useless[i] = mpq_cmp(options[i].chance, now->number.exact) <= 0;
        }
        od_report_add_trimmed(report, OD_PLACE_BESIDE, table, (OdTrim){.rows = useless});

        const int striker = likely_striker(&duel->side[side]);
        if (striker >= 0)
            od_report_add_note(report, OD_PLACE_BESIDE, side == OD_V ? "v_strike" : "h_strike",
                               strike_or_boost(arena, *duel, side, striker));
    }
}
