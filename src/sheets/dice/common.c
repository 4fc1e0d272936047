#include "sheets/dice/common.h"

#include "frame/sheet/setup-cells.h"
#include "report/text.h"
#include "sheets/dice/plain.h"
#include "sheets/dice/words.h"

enum { MOST_GRID_VALUES = 24, GRID_BINS = 12 };

/* Multiplies `throws` by those of a cell. False unless it is a coin or plain dice. */
static bool count_throws(const OdQuantity *cell, mpz_ptr throws) {
    const OdDiceRoll roll = od_plain_roll(cell->text);
    if (g_ascii_strcasecmp(cell->text, "coin") == 0) {
        mpz_mul_2exp(throws, throws, 1);
        return true;
    }
    for (int i = 0; i < roll.term_count; i++)
        for (int die = 0; die < roll.term[i].count; die++)
            mpz_mul_ui(throws, throws, roll.term[i].sides);
    return roll.term_count > 0;
}

static bool is_among(OdQuantities quantities, const OdQuantity *quantity) {
    for (int i = 0; i < quantities.count; i++)
        if (quantities.at[i] == quantity)
            return true;
    return false;
}

mpz_srcptr od_dice_throws(const OdDiceSolved *solved, const OdQuantity *const *quantities,
                          int count) {
    const OdQuantity **present = od_arena_array(solved->arena, const OdQuantity *, count);
    mpz_ptr throws = od_arena_integer(solved->arena);
    int found = 0;

    for (int i = 0; i < count; i++)
        if (quantities[i])
            present[found++] = quantities[i];
    const OdQuantities stages = od_formulas_rests_on(solved->formulas, present, found, true);
    mpz_set_ui(throws, 1);
    for (int i = 0; i < stages.count; i++)
        if (!count_throws(stages.at[i], throws))
            return NULL;
    for (int i = 0; i < found; i++)
        if (od_formulas_rolls(solved->formulas, present[i]) && !is_among(stages, present[i]) &&
            !count_throws(present[i], throws))
            return NULL;
    return throws;
}

static OdRandomValue *roll_value(const OdDiceSolved *solved, int roll) {
    OdArena *arena = solved->arena;
    const OdQuantity *quantity = solved->cells->quantity[roll];
    if (!quantity || !quantity->odds)
        return NULL;

    const char *name = solved->cells->solved[roll].name;
    OdRandomValue *value =
        od_random_value(arena, name, quantity->odds, roll == OD_DICE_A ? OD_ROLE_V : OD_ROLE_H);
    value->title = od_draws_heading(solved->draws, roll);
    if (!value->title)
        value->title =
            od_printf(arena, _("Roll %s: %s"), name, od_formula_printed(arena, quantity->text));
    value->throws = od_dice_throws(solved, &quantity, 1);
    solved->cells->solved[roll].value = value->mean;
    if (value->mean)
        value->mean->inputs = value->variance->inputs = name;
    return value;
}

static const char *test_words(const OdDiceSolved *solved, const OdQuantity *test) {
    const char *told = test ? od_draws_test_words(solved->draws, test->text) : NULL;
    if (told)
        return told;
    if (!test || od_plain_condition(test->text).stated)
        return od_dice_test_words(solved->arena, test ? test->text : "");
    return od_formulas_words(solved->formulas, test);
}

const OdDiceSolved *od_dice_solve(OdArena *arena, const OdSetup *setup, OdJob *job) {
    OdCells *cells = od_cells_solve(arena, setup, NULL, job);
    if (!cells)
        return NULL;
    OdDiceSolved *solved = od_arena_array(arena, OdDiceSolved, 1);

    *solved = (OdDiceSolved){.arena = arena, .cells = cells, .formulas = cells->formulas};
    solved->draws = od_draws_find(arena, setup);
    if (!cells->solved[OD_DICE_EVENT].mistake && !cells->solved[OD_DICE_GIVEN].mistake) {
        solved->event = cells->quantity[OD_DICE_EVENT];
        solved->given = cells->quantity[OD_DICE_GIVEN];
    }
    solved->event_words = test_words(solved, solved->event);
    solved->given_words = test_words(solved, solved->given);
    for (int roll = 0; roll < OD_BOTH_ROLLS; roll++)
        cells->random[roll] = roll_value(solved, roll);
    return solved;
}

bool od_dice_is_yes(const OdQuantity *test, int place) {
    return od_sign(test->odds->value[place].number) != 0;
}

static OdOperandKind operand_kind(const OdQuantity *side) {
    OdOperand operand;
    return od_plain_operand(side->text, &operand) ? operand.kind : OD_OPERAND_NUMBER;
}

/* The first such side, or a + b if that is one. */
static const OdQuantity *total_in(const OdDiceSolved *solved, const OdQuantity *question) {
    const OdQuantities tests =
        question ? od_formulas_tests(solved->formulas, question) : (OdQuantities){0};
    const OdQuantity *found = NULL;

    for (int i = 0; i < tests.count; i++) {
        const OdQuantities sides = od_formulas_sides(solved->formulas, tests.at[i]);
        for (int k = 0; k < sides.count; k++) {
            const OdQuantity *side = sides.at[k];
            const OdOperandKind kind = operand_kind(side);
            if (side->name || side->mistake)
                continue;
            if (kind == OD_OPERAND_SUM || (!found && (kind == OD_OPERAND_DIFFERENCE ||
                                                      side->kind == OD_QUANTITY_RANDOM_NUMBER)))
                found = side;
        }
    }
    return found;
}

static void word_total(const OdDiceSolved *solved, OdRandomValue *total, bool is_sum) {
    OdArena *arena = solved->arena;
    const OdRandomValue *a = solved->cells->random[OD_DICE_A],
                        *b = solved->cells->random[OD_DICE_B];

    total->name = is_sum ? "a + b" : "a − b";
    total->title = od_printf(arena, is_sum ? _("The sum %s") : _("The difference %s"), total->name);
    od_cell_derive(arena, total->mean, is_sum ? "# + #" : "# − #", a->mean, b->mean);
    /* Variances add up only where the rolls are independent. */
    if (total->variance->number.exact && a->variance->number.exact && b->variance->number.exact &&
        mpq_equal(total->variance->number.exact,
                  od_add(arena, a->variance->number.exact, b->variance->number.exact)))
        od_cell_derive(arena, total->variance, "# + #", a->variance, b->variance);
}

OdDiceTotal od_dice_total(const OdDiceSolved *solved) {
    OdArena *arena = solved->arena;
    if (od_setup_find_cell(solved->cells->setup, "total") >= 0)
        return (OdDiceTotal){0};
    const OdQuantity *of_event = total_in(solved, solved->event);
    const OdQuantity *side = of_event ? of_event : total_in(solved, solved->given);
    if (!side)
        return (OdDiceTotal){0};

    OdRandomValue *value =
        od_random_value(arena, od_formula_printed(arena, side->text), side->odds, OD_ROLE_FOURTH);
    value->id = "total";
    value->throws = od_dice_throws(solved, &side, 1);
    if (operand_kind(side) != OD_OPERAND_NUMBER)
        word_total(solved, value, operand_kind(side) == OD_OPERAND_SUM);
    return (OdDiceTotal){.quantity = side, .value = value};
}

bool od_dice_axes(const OdDiceSolved *solved, OdDiceAxes *axes) {
    const OdCells *cells = solved->cells;
    const bool *named = od_dice_cells_named(solved->arena, cells->setup, false);
    int found = 0;

    for (int i = 0; solved->event && i < cells->count; i++) {
        const OdQuantity *quantity = cells->quantity[i];
        if (!named[i] || !quantity || quantity->kind == OD_QUANTITY_LIST ||
            (!quantity->random && i >= OD_BOTH_ROLLS))
            continue;
        if (found == OD_BOTH_ROLLS || !cells->random[i] ||
            (quantity->odds->size > MOST_GRID_VALUES && !quantity->odds->whole))
            return false;
        axes->cell[found] = i;
        axes->bins[found++] = od_bins(solved->arena, quantity->odds, MOST_GRID_VALUES, GRID_BINS);
    }
    return found == OD_BOTH_ROLLS;
}
