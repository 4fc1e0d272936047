/* A random number or word in a report: its mean and spread, its table and its bars. */
#pragma once

#include "formula/odds.h"
#include "report/report.h"

/* The columns of its table. That of a word has the first two. */
enum { OD_VALUE_COLUMN, OD_EXACTLY_COLUMN, OD_AT_LEAST_COLUMN, OD_AT_MOST_COLUMN };

typedef struct {
    const char *id;    /* of its table */
    const char *name;  /* "a + b" */
    const char *title; /* of its cards */
    OdRole role;
    const OdOdds *odds;
    mpz_srcptr throws; /* how many a player would count; NULL for the total of the odds */
    OdCell *mean, *variance, *deviation; /* NULL for words */
    OdTable *table;                      /* NULL until it is asked for */
    OdChart *bars;                       /* likewise */
} OdRandomValue;

/* With its mean and spread, and its name as its id and its title. It is in the arena. */
OdRandomValue *od_random_value(OdArena *arena, const char *name, const OdOdds *odds, OdRole role);

/* Adds ID_mean, ID_variance and ID_deviation, unless it is a word. */
void od_random_value_add_results(const OdRandomValue *value, OdReport *report);

/* The chance of the values from one place to another. */
OdCell *od_random_value_chance(OdArena *arena, const OdRandomValue *value, int first, int last);

/* With a row for each value, in their order. It is made once. */
OdTable *od_random_value_table(OdArena *arena, OdRandomValue *value);

/* Its bars, which are made once too. Too many words have none. */
OdChart *od_random_value_bars(OdArena *arena, OdRandomValue *value);

/* Adds the bars and the table. */
void od_random_value_add_cards(OdRandomValue *value, OdReport *report);
