/* The insides of a set of formulas, for the files of this folder. */
#pragma once

#include "formula/formulas.h"
#include "formula/read/syntax.h"
#include "formula/solve/ways.h"
#include "formula/terms/build.h"

typedef enum { OD_CELL_WAITING, OD_CELL_BEGUN, OD_CELL_DONE } OdCellProgress;

/* Every OdQuantity is the start of one of these. */
typedef struct OdSolved {
    OdQuantity quantity;
    OdFormulaUse use;
    const char *source; /* the text that the nodes' places are in */
    OdNode *root;       /* NULL if that could not be read */
    OdTerm *term;       /* as other formulas see it: perhaps a pool or a list */
    OdTerm *single;     /* as one value */
    const OdWays *ways; /* of that, in the order of its odds */
    OdFormulaMistake mistake;

    OdCellProgress progress;
    const struct OdSolved *begun_for; /* the cell that waits for this one */
    bool in_circle;
} OdSolved;

/* The latest draw from a bag comes first. */
typedef struct OdDrawn {
    const OdItemList *bag;
    OdTerm *taken; /* how many things, by this draw and those before */
    double most;   /* that this can be, or more */
    const struct OdDrawn *earlier;
} OdDrawn;

struct OdFormulas {
    OdArena *arena;
    OdOutside outside;
    OdSolved *cells;
    int count;
    GHashTable *by_name; /* in lower case */
    GHashTable *listed;  /* the bare words that stand in some braces */

    OdEffort effort;
    OdEvaluator evaluator;
    OdBuilder builder;
    OdTerm *deck;
    const OdDrawn *drawn;
};

static inline const OdSolved *od_solved(const OdQuantity *quantity) {
    return (const OdSolved *)quantity;
}

/* Within count(): the pool that stands for each of its items, once that is met. */
typedef struct {
    OdTerm *pool, *item;
} OdCounting;

/* One formula that is being given its meaning. */
typedef struct OdReading {
    OdFormulas *set;
    OdBuilder *builder;
    OdSolved *formula;

    /* Gives any node its term: the way back into meaning.c, for the parts of a part. */
    OdTerm *(*any)(const struct OdReading *reading, OdNode *node);

    OdCounting *counting;
    /* The tests of the `if`s on the way here. */
    const struct OdBranch *branch;
} OdReading;

typedef struct OdBranch {
    OdTerm *test;
    bool holds;
    const struct OdBranch *outer;
} OdBranch;

/* measure.c: what a term comes to. Each gives NULL or false once the work has stopped. */

/* The joint distribution of the terms, sorted. It lives as long as the set. */
const OdWays *od_measure_ways(OdFormulas *set, OdTerm *const *terms, int count);

/* Sets `odds`, unless the result has a mistake among its values. */
const OdWays *od_measure_odds(OdFormulas *set, OdTerm *term, const OdOdds **odds);

/* `mistake` is set to a mistake that they can be, or to OD_NO_DATUM. */
bool od_measure_chances(OdFormulas *set, OdTerm *event, OdTerm *given, OdEventChances *chances,
                        OdDatum *mistake);

/* Gives a formula its kind and odds from its terms, or its mistake. */
void od_measure_quantity(OdFormulas *set, OdSolved *formula);

/* Sets the formula's mistake, unless it has one. Always NULL, to end a function with. */
OdTerm *od_blame(OdSolved *formula, OdTextSpan place, const char *message);
OdTerm *od_blame_value(OdSolved *formula, OdDatum mistake);

/* odds.c */

OdOutcome od_outcome_of(OdArena *arena, OdDatum datum);

/* The ways have one column, are sorted and live as long as the arena. NULL if the work stopped. */
const OdOdds *od_odds_new(OdArena *arena, const OdWays *ways, bool approximate);

/* Of the first row that is not below the value, or else of the last. */
int od_nearest_row(const OdWays *ways, OdDatum value);

/* names.c. Here and below, a term is NULL once the formula has a mistake or the work has stopped.
 */

/* The cell that this name is, or is the mean, variance or deviation of. May be NULL. */
OdSolved *od_named_cell(const OdFormulas *set, const OdNode *name);

/* Decides which bare names in the lists of a formula are words. */
void od_find_listed_words(OdFormulas *set, OdNode *node);

OdTerm *od_name_term(const OdReading *reading, OdNode *name);

/* A listed word may also be the name of a number, as `ace` is. This gives the word where `term`,
 * which the node stands for, is set against a word; otherwise `term`. */
OdTerm *od_word_if_wanted(const OdReading *reading, OdNode *node, OdTerm *term,
                          const OdTerm *other);

OdTerm *od_number_term(OdBuilder *builder, OdNumber number);

/* `which` is the function for the mean, the variance or the deviation. */
OdTerm *od_moment_term(OdBuilder *builder, const OdOdds *odds, OdFunctionId which);

/* bags.c */

/* Of a list whose entries' parts have their terms. */
OdTerm *od_list_term(const OdReading *reading, const OdNode *list);

/* Draws `count` things, or none in a branch that is not taken. Refused if the bag can run out. */
OdTerm *od_draw_term(const OdReading *reading, const OdNode *call, const OdTerm *bag,
                     OdTerm *count);

/* `items` may be NULL. */
OdTerm *od_spin_term(const OdReading *reading, const OdTerm *items);

/* wanted.c */

OdTerm *od_blame_node(const OdReading *reading, const OdNode *node, const char *message);

/* For the parts in which a pool is a pool again, even within count(). */
OdReading od_uncounted(const OdReading *reading);
bool od_has_one_item(const OdTerm *pool);

/* A pool is its total, or within count() each of its items. */
OdTerm *od_as_single(const OdReading *reading, OdNode *node, OdTerm *term);

/* These give `term` back unless it is a word, or has further dice: tools disagree on whether those
 * can be kept or matched. */
OdTerm *od_of_numbers(const OdReading *reading, const OdNode *node, OdTerm *term);
OdTerm *od_without_further_dice(const OdReading *reading, const OdNode *node, OdTerm *term);

/* Each of these gives a node its meaning, and refuses one that is not of that kind. Where a pool is
 * wanted, a single value is a pool of one. */
OdTerm *od_want_single(const OdReading *reading, OdNode *node);
OdTerm *od_want_number(const OdReading *reading, OdNode *node);
OdTerm *od_want_test(const OdReading *reading, OdNode *node);
OdTerm *od_want_pool(const OdReading *reading, OdNode *node);
OdTerm *od_want_ordered_pool(const OdReading *reading, OdNode *node);
OdTerm *od_want_list(const OdReading *reading, OdNode *node);

/* Makes both words or both numbers, if they can be. */
bool od_match_sorts(const OdReading *reading, OdNode *left, OdTerm **a, OdNode *right, OdTerm **b);

/* calls.c */

OdTerm *od_call_term(const OdReading *reading, const OdNode *call);

/* meaning.c */

/* Sets the formula's terms, or its mistake. The cells that it names are done, or else begun. */
void od_give_meaning(OdFormulas *set, OdSolved *formula);
