#include "frame/cells/bins.h"

#include "report/chart.h"
#include "report/number-text.h"
#include "report/text.h"

#include <math.h>

enum { UNLIKELY_ONE_IN = 10000, DIGITS_OF_AN_END = 4 };

OdPlaces od_likely_places(const OdOdds *odds) {
    g_autoptr(OdArena) arena = od_arena_new();
    mpz_ptr few = od_arena_integer(arena), most = od_arena_integer(arena);
    OdPlaces places = {.last = odds->size - 1};

    mpz_tdiv_q_ui(few, odds->total, UNLIKELY_ONE_IN);
    mpz_sub(most, odds->total, few);
    while (places.first < places.last && mpz_cmp(&odds->below[places.first + 1], few) <= 0)
        places.first++;
    while (places.first < places.last && mpz_cmp(&odds->below[places.last], most) >= 0)
        places.last--;
    return places;
}

static long whole_at(const OdOdds *odds, int place) {
    return mpz_get_si(mpq_numref(odds->value[place].number));
}

/* Bins end on round numbers: 1 to 10, 11 to 20. One with no value is left out. */
static void cut_at_round_numbers(OdBins *bins, int *first, int wanted) {
    const OdOdds *odds = bins->odds;
    const OdPlaces likely = od_likely_places(odds);
    const double least = (double)whole_at(odds, likely.first);
    const double most = (double)whole_at(odds, likely.last);
    const OdRoundStep step = od_round_step(fmax(1, (most - least + 1) / wanted));
    const double width = round(step.digit * pow(10, step.power));
    const double start = floor((least - 1) / width) * width + 1;

    bins->width = lround(width);
    bins->start = lround(start);
    bins->count = 1;
    for (int place = likely.first + 1; place <= likely.last; place++)
        if (floor(((double)whole_at(odds, place) - start) / width) >
            floor(((double)whole_at(odds, place - 1) - start) / width))
            first[bins->count++] = place;
}

OdBins od_bins(OdArena *arena, const OdOdds *odds, int most_values, int wanted) {
    int *first = od_arena_array(arena, int, odds->size + 1);
    OdBins bins = {.odds = odds, .first = first};

    if (odds->size > most_values && odds->whole) {
        cut_at_round_numbers(&bins, first, wanted);
    } else {
        bins.count = odds->size > most_values ? wanted : odds->size;
        for (int bin = 0; bin < bins.count; bin++)
            first[bin] = (int)((gint64)bin * odds->size / bins.count);
    }
    first[bins.count] = odds->size;
    return bins;
}

bool od_bins_are_wide(const OdBins *bins) {
    return bins->count < bins->odds->size;
}

OdPlaces od_bin_places(const OdBins *bins, int bin) {
    return (OdPlaces){.first = bins->first[bin], .last = bins->first[bin + 1] - 1};
}

int od_bin_of(const OdBins *bins, int place) {
    if (!od_bins_are_wide(bins))
        return place;
    int bin = 0;
    while (bin + 1 < bins->count && bins->first[bin + 1] <= place)
        bin++;
    return bin;
}

OdCell *od_value_heading(OdArena *arena, const OdOdds *odds, int place) {
    if (odds->value[place].word)
        return od_cell_heading(arena, odds->value[place].word);
    return od_cell_index(arena, odds->value[place].number);
}

static const char *end_text(OdArena *arena, const OdOdds *odds, int place) {
    if (odds->whole || odds->value[place].word)
        return od_value_heading(arena, odds, place)->text;
    return od_keep(
        arena, od_significant_text(odds->value[place].number, DIGITS_OF_AN_END, od_decimal_mark()));
}

OdCell *od_bin_heading(OdArena *arena, const OdBins *bins, int bin) {
    const OdPlaces places = od_bin_places(bins, bin);
    if (!od_bins_are_wide(bins))
        return od_value_heading(arena, bins->odds, bin);
    const char *least = end_text(arena, bins->odds, places.first);
    if (places.first == places.last)
        return od_cell_heading(arena, least);
    /* Such values may go on without end. */
    if (bins->odds->approximate && bin == bins->count - 1)
        return od_cell_heading(arena, od_printf(arena, _("%s or more"), least));
    return od_cell_heading(
        arena, od_printf(arena, _("%s to %s"), least, end_text(arena, bins->odds, places.last)));
}
