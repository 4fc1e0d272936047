/* The values of a distribution, gathered in runs where they are too many to show one by one. */
#pragma once

#include "formula/odds.h"
#include "report/cell.h"

/* Places among a distribution's values, both included. */
typedef struct {
    int first, last;
} OdPlaces;

typedef struct {
    const OdOdds *odds;
    int count;
    const int *first; /* the place of each bin's first value, and then the number of values */
    /* Whole numbers are cut at start, start + width and so on; the first and the last bin also take
     * all that lies beyond them. `width` is 0 for any other bins. */
    long start, width;
} OdBins;

/* The values that are left when up to 1 in 10,000 throws are taken off either end. */
OdPlaces od_likely_places(const OdOdds *odds);

/* A bin for each value if there are at most `most_values`; else about `wanted` wider ones. */
OdBins od_bins(OdArena *arena, const OdOdds *odds, int most_values, int wanted);

/* Whether some bin has several values. */
bool od_bins_are_wide(const OdBins *bins);

/* The values in a bin, and the bin of the value at a place. */
OdPlaces od_bin_places(const OdBins *bins, int bin);
int od_bin_of(const OdBins *bins, int place);

/* A row's heading for one value. */
OdCell *od_value_heading(OdArena *arena, const OdOdds *odds, int place);

/* The same for a bin: "10 to 14" if the bins are wide. */
OdCell *od_bin_heading(OdArena *arena, const OdBins *bins, int bin);
