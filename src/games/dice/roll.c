#include "games/dice/roll.h"

bool od_take_keeps(OdTake take) {
    return take == OD_TAKE_HIGHEST || take == OD_TAKE_LOWEST;
}

bool od_take_counts(OdTake take) {
    return take == OD_TAKE_AT_LEAST || take == OD_TAKE_AT_MOST;
}

bool od_dice_term_counts_face(const OdDiceTerm *term, int face) {
    return term->take == OD_TAKE_AT_LEAST ? face >= term->face : face <= term->face;
}

int od_dice_roll_count(const OdDiceRoll *roll) {
    int count = 0;
    for (int i = 0; i < roll->term_count; i++)
        count += roll->term[i].count;
    return count;
}

/* Without its sign. */
static OdDiceRange term_range(const OdDiceTerm *term) {
    if (term->count == 0)
        return (OdDiceRange){.least = term->number, .most = term->number};
    if (od_take_counts(term->take)) {
        const bool every_face =
            od_dice_term_counts_face(term, 1) && od_dice_term_counts_face(term, term->sides);
        return (OdDiceRange){.least = every_face ? term->count : 0, .most = term->count};
    }
    const int summed = od_take_keeps(term->take) ? term->keep : term->count;
    return (OdDiceRange){.least = summed, .most = summed * term->sides};
}

OdDiceRange od_dice_roll_range(const OdDiceRoll *roll) {
    OdDiceRange range = {0};
    for (int i = 0; i < roll->term_count; i++) {
        const OdDiceRange part = term_range(&roll->term[i]);
        range.least += roll->term[i].negative ? -part.most : part.least;
        range.most += roll->term[i].negative ? -part.least : part.most;
    }
    return range;
}
