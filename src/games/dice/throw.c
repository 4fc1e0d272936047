#include "games/dice/throw.h"

#include "core/die.h"

/* How many of the term's dice would be kept before this one. Of equal dice, the first is. */
static int rank_of(const OdDiceTerm *term, const OdThrownDie *die, int index) {
    int rank = 0;
    for (int i = 0; i < term->count; i++) {
        const int lead = die[i].face - die[index].face;
        const bool better = term->take == OD_TAKE_HIGHEST ? lead > 0 : lead < 0;
        if (better || (lead == 0 && i < index))
            rank++;
    }
    return rank;
}

/* Marks the dice that count, and gives what they come to. */
static int score(const OdDiceTerm *term, OdThrownDie *die) {
    int value = 0;
    for (int i = 0; i < term->count; i++) {
        if (od_take_counts(term->take))
            die[i].counts = od_dice_term_counts_face(term, die[i].face);
        else
            die[i].counts = term->take == OD_TAKE_SUM || rank_of(term, die, i) < term->keep;
        if (die[i].counts)
            value += od_take_counts(term->take) ? 1 : die[i].face;
    }
    return value;
}

void od_dice_throw(const OdDiceRoll *roll, GRand *dice, OdDiceThrow *thrown) {
    thrown->value = 0;
    thrown->die_count = 0;
    for (int t = 0; t < roll->term_count; t++) {
        const OdDiceTerm *term = &roll->term[t];
        OdThrownDie *die = thrown->die + thrown->die_count;
        for (int i = 0; i < term->count; i++)
            die[i] = (OdThrownDie){.term = t, .face = od_roll_die(dice, term->sides)};

        thrown->die_count += term->count;
        thrown->term_value[t] = term->count ? score(term, die) : term->number;
        thrown->value += term->negative ? -thrown->term_value[t] : thrown->term_value[t];
    }
}
