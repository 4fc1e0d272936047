/* What a class counted with real dice: a dictionary from an outcome's heading to its count, or NULL
 * for none at all. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { OD_MAX_TALLY = 999999, OD_MAX_TALLIED_OUTCOMES = 1000 };

/* 0 for an outcome that has no tally. */
int od_tallies_get(GVariant *tallies, const char *outcome);

/* The tallies with one count replaced, which the caller unrefs. */
GVariant *od_tallies_with(GVariant *tallies, const char *outcome, int count);

/* Whether both have the same counts, in whatever order. */
bool od_tallies_equal(GVariant *a, GVariant *b);
