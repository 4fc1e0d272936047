#include "sheets/dice/common.h"

#include "sheets/dice/fields.h"
#include "sheets/dice/roll-keys.h"

#include <math.h>

enum { UNLIKELY_ONE_IN = 10000, MOST_GRID_VALUES = 24, GRID_BINS = 12 };

OdDiceAsked od_dice_asked(const OdSetup *setup) {
    const OdDiceInputs *inputs = setup->inputs;
    return (OdDiceAsked){.roll = {od_dice_input_roll(inputs->a), od_dice_input_roll(inputs->b)},
                         .event = od_dice_input_condition(inputs->event),
                         .given = od_dice_input_condition(inputs->given)};
}

bool od_dice_shows(const OdDiceAsked *asked, int roll) {
    const bool a = od_condition_mentions_a(&asked->event) || od_condition_mentions_a(&asked->given);
    const bool b = od_condition_mentions_b(&asked->event) || od_condition_mentions_b(&asked->given);
    return roll == OD_ROLL_A ? a || !b : b;
}

static bool total_in(const OdCondition *condition, OdOperandKind *kind) {
    *kind = od_condition_has(condition, OD_OPERAND_SUM) ? OD_OPERAND_SUM : OD_OPERAND_DIFFERENCE;
    return od_condition_has(condition, *kind);
}

bool od_dice_total_kind(const OdDiceAsked *asked, OdOperandKind *kind) {
    return total_in(&asked->event, kind) || total_in(&asked->given, kind);
}

static OdCell *deviation_of(OdArena *arena, const OdCell *variance) {
    OdCell *cell = od_cell_new(arena, OD_UNIT_AMOUNT, od_about(sqrt(variance->number.value)));
    return od_cell_derive(arena, cell, "√(#)", variance);
}

static OdDiceQuantity quantity_of(OdArena *arena, int roll, const OdRollOdds *odds) {
    OdDiceQuantity quantity = {
        .kind = roll == OD_ROLL_A ? OD_OPERAND_A : OD_OPERAND_B,
        .id = roll == OD_ROLL_A ? "a" : "b",
        .role = roll == OD_ROLL_A ? OD_ROLE_V : OD_ROLE_H,
        .odds = odds,
        .mean = od_cell_explain(od_cell_amount(arena, od_roll_mean(arena, odds)),
                                _("each value times its chance, all added up")),
        .variance = od_cell_explain(od_cell_amount(arena, od_roll_variance(arena, odds)),
                                    _("the mean of the squared distances from the mean")),
    };
    quantity.deviation = deviation_of(arena, quantity.variance);
    return quantity;
}

const OdDiceSolved *od_dice_solve(OdArena *arena, const OdSetup *setup, OdJob *job) {
    OdDiceSolved *solved = od_arena_array(arena, OdDiceSolved, 1);

    solved->asked = od_dice_asked(setup);
    for (int roll = 0; roll < OD_BOTH_ROLLS; roll++) {
        const OdRollOdds *odds = od_roll_odds(arena, &solved->asked.roll[roll], job);
        if (!odds)
            return NULL;
        solved->roll[roll] = quantity_of(arena, roll, odds);
    }
    solved->question = (OdDiceQuestion){.a = solved->roll[OD_ROLL_A].odds,
                                        .b = solved->roll[OD_ROLL_B].odds,
                                        .event = solved->asked.event,
                                        .given = solved->asked.given};
    return solved;
}

OdDiceQuantity od_dice_total(OdArena *arena, const OdDiceSolved *solved, OdOperandKind kind) {
    const OdDiceQuantity *a = &solved->roll[OD_ROLL_A], *b = &solved->roll[OD_ROLL_B];
    OdExact mean_a = a->mean->number.exact, mean_b = b->mean->number.exact;
    const bool is_sum = kind == OD_OPERAND_SUM;
    OdDiceQuantity total = {
        .kind = kind,
        .id = "total",
        .role = OD_ROLE_FOURTH,
        .odds = is_sum ? od_roll_odds_sum(arena, a->odds, b->odds)
                       : od_roll_odds_difference(arena, a->odds, b->odds),
        .mean = od_cell_amount(arena, is_sum ? od_add(arena, mean_a, mean_b)
                                             : od_sub(arena, mean_a, mean_b)),
        .variance = od_cell_plus(arena, a->variance, b->variance),
    };
    od_cell_derive(arena, total.mean, is_sum ? "# + #" : "# − #", a->mean, b->mean);
    od_cell_derive(arena, total.variance, "# + #", a->variance, b->variance);
    total.deviation = deviation_of(arena, total.variance);
    return total;
}

OdDiceRange od_dice_likely_range(const OdRollOdds *odds) {
    g_autoptr(OdArena) arena = od_arena_new();
    mpz_ptr few = od_arena_integer(arena), most = od_arena_integer(arena);
    int first = 0, last = odds->ways.size - 1;

    mpz_tdiv_q_ui(few, odds->ways.total, UNLIKELY_ONE_IN);
    mpz_sub(most, odds->ways.total, few);
    while (mpz_cmp(&odds->below[first + 1], few) <= 0)
        first++;
    while (mpz_cmp(&odds->below[last], most) >= 0)
        last--;
    return (OdDiceRange){.least = odds->range.least + first, .most = odds->range.least + last};
}

OdDiceBins od_dice_bins(const OdRollOdds *odds, int most_values, int wanted) {
    OdDiceBins bins = {
        .range = odds->range, .start = odds->range.least, .width = 1, .count = odds->ways.size};
    if (bins.count <= most_values)
        return bins;

    const OdDiceRange likely = od_dice_likely_range(odds);
    const OdRoundStep step = od_round_step(fmax(1, (likely.most - likely.least + 1.0) / wanted));
    bins.width = (int)lround(step.digit * pow(10, step.power));
    /* Bins end on round numbers: 1 to 10, 11 to 20. */
    bins.start = (int)floor((likely.least - 1.0) / bins.width) * bins.width + 1;
    bins.count = (likely.most - bins.start) / bins.width + 1;
    return bins;
}

OdDiceBins od_dice_grid_bins(const OdRollOdds *odds) {
    return od_dice_bins(odds, MOST_GRID_VALUES, GRID_BINS);
}

OdDiceRange od_dice_bin(const OdDiceBins *bins, int bin) {
    const int least = bins->start + bin * bins->width;
    return (OdDiceRange){.least = bin == 0 ? bins->range.least : least,
                         .most =
                             bin == bins->count - 1 ? bins->range.most : least + bins->width - 1};
}

int od_dice_bin_of(const OdDiceBins *bins, int value) {
    return CLAMP((value - bins->start) / bins->width, 0, bins->count - 1);
}

OdCell *od_dice_bin_heading(OdArena *arena, const OdDiceBins *bins, int bin) {
    const OdDiceRange values = od_dice_bin(bins, bin);
    if (bins->count == bins->range.most - bins->range.least + 1)
        return od_cell_index(arena, od_whole(arena, values.least));
    if (values.least == values.most)
        return od_cell_heading(arena, od_printf(arena, "%d", values.least));
    return od_cell_heading(arena, od_printf(arena, _("%d to %d"), values.least, values.most));
}
