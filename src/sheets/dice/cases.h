/* What a tree, a Venn diagram and a two-way table are made from: the throws, told apart by a few
 * features. */
#pragma once

#include "report/report.h"

/* A value or a test. The outcomes of a test are yes, and then no. */
typedef struct {
    const char *name;
    const OdOutcome *outcomes;
    const char *const *phrases; /* each outcome in a sentence: "first is red" */
    int count;
    long ways; /* how many like things it is one of, such as the counters left in a bag; or 0 */
} OdFeature;

/* In place of an outcome. */
enum { OD_ANY = -1 };

/* An outcome for each feature. */
typedef struct {
    int of[OD_MAX_STAGES];
} OdPath;

typedef struct {
    OdPath path;
    OdExact chance;
    bool is_event, is_given;
} OdCase;

typedef struct {
    OdArena *arena;
    OdFeature feature[OD_MAX_STAGES];
    int features;
    GArray *all; /* of OdCase, none of them impossible; the arena keeps it */
    bool approximate;
    const char *event, *given; /* in words; `given` is NULL if nothing is */
    int out_of;                /* the trials that counts are out of; 0 for chances */
} OdCases;

/* A path on which every outcome is OD_ANY. */
OdPath od_any_path(void);

OdExact od_cases_chance(const OdCases *cases, OdPath path);

/* Whether every path's chance is the product of its outcomes' own. */
bool od_cases_are_independent(const OdCases *cases);

/* The least denominator that serves every path, or that of the features' ways. */
mpz_srcptr od_cases_denominator(const OdCases *cases);

/* "first is red and second is blue". */
const char *od_cases_words(const OdCases *cases, OdPath path);

/* A chance labelled "P(`what`)". `over` may be NULL. */
OdCell *od_cases_chance_cell(const OdCases *cases, OdExact chance, mpz_srcptr over,
                             const char *what);

/* The count that a chance comes to out of `trials`, with its working. */
OdCell *od_cases_count_cell(const OdCases *cases, const OdCell *trials, const OdCell *chance,
                            const char *what);

/* The chance itself, or its count out of the cases' trials. */
OdCell *od_cases_figure(const OdCases *cases, OdCell *chance, const char *what);

/* Whether what is given leaves nothing of a path that could happen. */
bool od_cases_rule_out(const OdCases *cases, OdPath path);

/* Gives a whole path's cell its mark and its colour, or greys it. Returns `cell`. */
OdCell *od_cases_mark(const OdCases *cases, OdPath path, OdCell *cell);

/* A diagram of the table, which gets the caption that explains the marks. */
OdChart *od_cases_chart(const OdCases *cases, OdChartKind kind, OdTable *table);

/* tree.c: A stage for each feature. Turned round, it starts with the last. */
const OdChart *od_tree_new(const OdCases *cases, bool turned);

/* venn.c: Each feature is a test. `values` has the members of each region, or is NULL. */
const OdChart *od_venn_new(const OdCases *cases, const char *const *values);

/* The path of a Venn diagram's row. */
OdPath od_venn_path(int sets, int row);

/* Which of the sets are independent and which mutually exclusive, and why. */
const char *od_venn_relations(const OdCases *cases, OdNotation notation);

/* two-way.c: The first of two features goes down, and the second across. */
const OdChart *od_two_way_new(const OdCases *cases);
