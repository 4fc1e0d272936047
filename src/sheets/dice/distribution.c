/* The chance of each value of a cell or a total, coloured by the question. */
#include "sheets/dice/parts.h"

#include "report/text.h"
#include "sheets/dice/words.h"

#define EVENT_SHADE 0.4

/* Whether the test compares the quantity, and nothing else that is random. */
static bool speaks_only_of(OdFormulas *formulas, const OdQuantity *test,
                           const OdQuantity *quantity) {
    const OdQuantities parts = test ? od_formulas_tests(formulas, test) : (OdQuantities){0};
    bool mentions = false;

    for (int i = 0; i < parts.count; i++) {
        const OdQuantities sides = od_formulas_sides(formulas, parts.at[i]);
        /* A test such as even(a) has no sides. */
        const OdQuantities spoken =
            sides.count ? sides : od_formulas_rests_on(formulas, &parts.at[i], 1, false);
        for (int k = 0; k < spoken.count; k++) {
            const OdQuantity *side = spoken.at[k];
            const bool is_it = side == quantity || (!side->name && !quantity->name &&
                                                    g_str_equal(side->text, quantity->text));
            if (!is_it && side->random)
                return false;
            mentions = mentions || is_it;
        }
    }
    return mentions;
}

/* For each value, whether the test holds there; NULL unless the value decides that. */
static const bool *verdicts_of(const OdDiceSolved *solved, const OdQuantity *test,
                               const OdQuantity *quantity) {
    const OdJoint *joint =
        speaks_only_of(solved->formulas, test, quantity)
            ? od_formulas_joint(solved->formulas, (const OdQuantity *[]){quantity, test}, 2)
            : NULL;
    if (!joint || joint->rows != quantity->odds->size)
        return NULL;

    bool *holds = od_arena_array(solved->arena, bool, joint->rows);
    for (const int *row = joint->index; row < &joint->index[2 * (size_t)joint->rows]; row += 2)
        holds[row[0]] = od_dice_is_yes(test, row[1]);
    return holds;
}

/* True if the event is among the colours. */
static bool colour(const OdDiceSolved *solved, const OdQuantity *quantity, const OdTable *table) {
    const bool *given = verdicts_of(solved, solved->given, quantity);
    const bool *event = verdicts_of(solved, solved->event, quantity);

    for (int row = 0; row < od_table_height(table); row++) {
        OdCell *cell = od_table_cell(table, row, OD_EXACTLY_COLUMN);
        cell->ruled_out = given && !given[row];
        cell->is_case = event != NULL;
        if (event && event[row] && !cell->ruled_out)
            od_cell_tint(cell, OD_ROLE_EVENT, EVENT_SHADE)->strong = cell->counts = true;
    }
    return event != NULL;
}

/* Words the value's table and bars for the question. */
static void relate(const OdDiceSolved *solved, const OdQuantity *quantity, OdRandomValue *value) {
    OdArena *arena = solved->arena;
    OdTable *table = od_random_value_table(arena, value);
    OdChart *bars = od_random_value_bars(arena, value);
    const bool shows_event = colour(solved, quantity, table);

    if (solved->given)
        table->caption = _("These chances ignore what is given.");
    if (!bars)
        return;
    if (quantity == solved->cells->quantity[OD_DICE_A] ||
        quantity == solved->cells->quantity[OD_DICE_B])
        bars->title = od_printf(arena, _("Roll %s: %s"), value->name,
                                od_dice_roll_explained(arena, quantity->text));
    if (solved->given)
        bars->y_label = _("Chance, ignoring what is given");
    if (shows_event) {
        bars->strong_label = solved->given
                                 ? od_printf(arena, _("%s, out of all throws"), solved->event_words)
                                 : solved->event_words;
        bars->hides_legend = false;
    }
}

static bool is_flat(const OdTable *table) {
    for (int row = 1; row < od_table_height(table); row++)
        if (od_table_cell(table, row, OD_EXACTLY_COLUMN)->number.value !=
            od_table_cell(table, 0, OD_EXACTLY_COLUMN)->number.value)
            return false;
    return true;
}

/* A picture of both rolls has the chances of each, so only bars that have a shape add to it. */
static void add_roll(const OdDiceSolved *solved, int roll, OdReport *report) {
    OdRandomValue *value = solved->cells->random[roll];
    const bool is_pictured = od_dice_shows(solved->cells->setup, !roll) &&
                             (od_report_table(report, "grid") || od_report_table(report, "tree"));
    const guint first = report->blocks->len;

    od_random_value_add_cards(value, report);
    const bool has_shape = !od_draws_have(solved->draws, roll) && !is_flat(value->table);
    for (guint i = first; is_pictured && i < report->blocks->len; i++) {
        OdBlock *block = &g_array_index(report->blocks, OdBlock, i);
        if (block->place == OD_PLACE_SHEET && !(block->chart && has_shape))
            block->place = OD_PLACE_FORM;
    }
}

void od_dice_add_distributions(const OdDiceSolved *solved, OdDiceTotal total, OdReport *report) {
    const OdCells *cells = solved->cells;
    if (total.quantity) {
        relate(solved, total.quantity, total.value);
        od_random_value_add_cards(total.value, report);
    }
    for (int i = 0; i < cells->count; i++) {
        if (!cells->random[i] || (i < OD_BOTH_ROLLS && !od_dice_shows(cells->setup, i)))
            continue;
        relate(solved, cells->quantity[i], cells->random[i]);
        if (i < OD_BOTH_ROLLS)
            add_roll(solved, i, report);
    }
}
