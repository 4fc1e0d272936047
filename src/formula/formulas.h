/* A set of named formulas, solved exactly. docs/formulas.md has the language. All that these
 * functions give lives in the set's arena. One thread at a time may use a set. */
#pragma once

#include "core/job.h"
#include "formula/notation.h"
#include "formula/odds.h"

typedef struct OdFormulas OdFormulas;

typedef struct {
    const char *name, *text;
    OdFormulaUse use;
} OdFormula;

/* What formulas can name beside their own cells: a sheet's results and inputs, and other tabs. */
typedef struct {
    /* `name` is in lower case, and `tab` is NULL unless the formula has 'Tab'!name. False if there
     * is no such number; `why` may then be set to a sentence. It is called only from within
     * od_formulas_solve() and od_formulas_ask(). */
    bool (*find)(void *data, const char *tab, const char *name, OdNumber *number, const char **why);
    void *data;
    /* Adds the names that `find` knows without a tab, to mend a misspelt one by. May be NULL. */
    void (*list)(void *data, GPtrArray *names);
} OdOutside;

typedef enum {
    OD_QUANTITY_MISTAKE,
    OD_QUANTITY_NUMBER, /* not random */
    OD_QUANTITY_YES_NO, /* random or not; its values are the numbers 0 and 1 */
    OD_QUANTITY_RANDOM_NUMBER,
    OD_QUANTITY_WORD, /* random or not; also a card */
    OD_QUANTITY_LIST,
    OD_QUANTITY_HAND, /* a pool of words or cards, which only other formulas make something of */
} OdQuantityKind;

/* A cell, or a part of a formula. A pool of numbers is its total here. */
typedef struct {
    const char *name; /* NULL unless it is a cell */
    const char *text;
    OdQuantityKind kind;
    bool random;
    const OdFormulaMistake *mistake; /* NULL unless that is its kind */
    const OdOdds *odds; /* NULL for a mistake or a hand. A list has those of one spin */
    OdNumber number;    /* a number's value, the chance of yes, or else the mean */
} OdQuantity;

/* Reads and solves every cell. A mistake spoils only its cell and those that use it, and so does
 * too much work. NULL if the job was cancelled. `outside` and `job` may be NULL; they are kept for
 * the questions below. NAME_mean, NAME_variance and NAME_deviation of a cell are known names. */
OdFormulas *od_formulas_solve(OdArena *arena, const OdFormula *cells, int count,
                              const OdOutside *outside, OdJob *job);

/* The job that later questions heed, for a set that outlives the one that solved it. */
void od_formulas_set_job(OdFormulas *formulas, OdJob *job);

/* In the order in which they were given. */
const OdQuantity *od_formulas_cell(const OdFormulas *formulas, int index);

/* In any letter case. NULL if there is none. */
const OdQuantity *od_formulas_find(const OdFormulas *formulas, const char *name);

/* Solves one more formula, such as "a+b", which has no name and may use the cells. */
const OdQuantity *od_formulas_ask(OdFormulas *formulas, const char *text, OdFormulaUse use);

/* Which range a random number lies in: floor((value - start) / width), but from 0 to `last`. A
 * joint table of two such, and of tests that compare their sums and differences, is quick however
 * many values there are. */
const OdQuantity *od_formulas_ranges(OdFormulas *formulas, const OdQuantity *number, long start,
                                     long width, long last);

/* The combinations of values that can happen, sorted by the first quantity, then the second... */
typedef struct {
    int rows, columns;
    const int *index; /* index[row * columns + column] is a place in that quantity's odds */
    mpz_srcptr weight, total;
    bool approximate;
} OdJoint;

/* None may be a mistake, a list or a hand. NULL if it is too much work, or the job was cancelled.
 */
const OdJoint *od_formulas_joint(OdFormulas *formulas, const OdQuantity *const *quantities,
                                 int count);

typedef struct {
    OdNumber event, given, both; /* each out of all throws */
    bool possible;               /* whether `given` can happen */
    OdNumber chance;             /* of the event, given `given`, if that is possible */
} OdEventChances;

/* Both are yes or no; `given` may be NULL. False if it is too much work, or was cancelled. */
bool od_formulas_chance(OdFormulas *formulas, const OdQuantity *event, const OdQuantity *given,
                        OdEventChances *chances);

typedef struct {
    const OdQuantity *const *at;
    int count;
} OdQuantities;

/* The random cells that these name, or that those name in turn, each after those that it uses and
 * otherwise in the order of the cells. With `rolling`, only those that roll or draw something of
 * their own, which are the stages of a tree. */
OdQuantities od_formulas_rests_on(OdFormulas *formulas, const OdQuantity *const *quantities,
                                  int count, bool rolling);

/* Whether dice, a spin, a chance or a draw are written in the formula itself. */
bool od_formulas_rolls(OdFormulas *formulas, const OdQuantity *quantity);

/* The tests that `and`, `or` and `not` join in a yes or no, from left to right, each with its own
 * text. One that joins nothing is its only test; a blank one has none. */
OdQuantities od_formulas_tests(OdFormulas *formulas, const OdQuantity *yes_no);

/* The two sides of a single comparison, or the left of `in`, or the three of 1<a<4; else none. A
 * side that is just a cell's name is that cell. */
OdQuantities od_formulas_sides(OdFormulas *formulas, const OdQuantity *test);

/* How it was read, in words: "the highest 3 of 4 six-sided dice". "" for a mistake. */
const char *od_formulas_words(OdFormulas *formulas, const OdQuantity *quantity);

/* The text with the value put in for each name that is a plain number: "(791/1296)^2". */
const char *od_formulas_working(OdFormulas *formulas, const OdQuantity *quantity);
