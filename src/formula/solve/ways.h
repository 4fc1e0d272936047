/* A joint distribution: rows of values, each with a whole weight out of one total. */
#pragma once

#include "formula/terms/datum.h"

typedef struct OdWays {
    OdEffort *effort;
    int width, rows;
    OdDatum *data; /* row by row */
    mpz_ptr weight;
    mpz_t total;

    int room;
    double bytes;
    int *slot; /* a hash table of the first `indexed` rows, each as its number plus 1 */
    int slot_bits, indexed;
} OdWays;

/* Without rows. */
OdWays *od_ways_new(OdEffort *effort, int width, mpz_srcptr total);

/* Gives new ways room for so many rows at once. */
void od_ways_expect(OdWays *ways, int rows);

/* One row, with that value in every column. */
OdWays *od_ways_certain(OdEffort *effort, int width, OdDatum value);

OdWays *od_ways_copy(const OdWays *ways);
void od_ways_free(OdWays *ways);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdWays, od_ways_free)

/* Gives them back, or frees them and gives NULL if the work has stopped. Every function of the
 * solver that makes ways ends with this. */
OdWays *od_ways_finish(OdWays *ways);

static inline const OdDatum *od_ways_row(const OdWays *ways, int row) {
    return ways->data + (size_t)row * ways->width;
}

/* The number of the row with these values, which is added with a weight of 0 if need be. */
int od_ways_place(OdWays *ways, const OdDatum *values);

/* Adds a row that is known to be new, and gives its weight to be set. */
mpz_ptr od_ways_append(OdWays *ways, const OdDatum *values);

/* Adds a * b to the weight of a row. */
void od_ways_add(OdWays *ways, const OdDatum *values, mpz_srcptr a, mpz_srcptr b);

/* The steps that od_ways_add() takes, for the caller to spend on many at once. */
double od_ways_add_steps(const OdWays *ways, mpz_srcptr most_a, mpz_srcptr most_b);

/* Rising by the first column, then by the second... */
void od_ways_sort(OdWays *ways);

/* Divides the weights and the total by what they have in common. */
void od_ways_cancel(OdWays *ways);

/* The first mistake among its values, or OD_NO_DATUM. */
OdDatum od_ways_mistake(const OdWays *ways);
