/* What a tree, a Venn diagram and a two-way table are made from: the throws, told apart by a few
 * features. */
#pragma once

#include "report/report.h"

/* A value or a test. The outcomes of a test are yes, and then no. */
typedef struct {
    const char *name;
    const OdFace *outcomes;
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
} OdSample;

typedef struct {
    OdArena *arena;
    OdFeature feature[OD_MAX_STAGES];
    int features;
    GArray *all; /* of OdSample, none of them impossible; the arena keeps it */
    bool approximate;
    const char *event, *given; /* in words; `given` is NULL if nothing is */
    int out_of;                /* the trials that counts are out of; 0 for chances */
} OdSampleSpace;

/* A path on which every outcome is OD_ANY. */
OdPath od_any_path(void);

OdExact od_space_chance(const OdSampleSpace *space, OdPath path);

/* Whether two of its chances are the same, as nearly as they are known. */
bool od_space_agree(const OdSampleSpace *space, OdExact a, OdExact b);

/* Whether every path's chance is the product of its outcomes' own. */
bool od_space_is_independent(const OdSampleSpace *space);

/* The least denominator that serves every path, or that of the features' ways. */
mpz_srcptr od_space_denominator(const OdSampleSpace *space);

/* "first is red and second is blue". */
const char *od_space_words(const OdSampleSpace *space, OdPath path);

/* A chance labelled "P(`what`)". `over` may be NULL. */
OdCell *od_space_chance_cell(const OdSampleSpace *space, OdExact chance, mpz_srcptr over,
                             const char *what);

/* The count that a chance comes to out of `trials`, with its working. */
OdCell *od_space_count_cell(const OdSampleSpace *space, const OdCell *trials, const OdCell *chance,
                            const char *what);

/* The chance itself, or its count out of the space's trials. */
OdCell *od_space_figure(const OdSampleSpace *space, OdCell *chance, const char *what);

/* Whether what is given leaves nothing of a path that could happen. */
bool od_space_rules_out(const OdSampleSpace *space, OdPath path);

/* Gives a whole path's cell its mark and its colour, or greys it. Returns `cell`. */
OdCell *od_space_mark(const OdSampleSpace *space, OdPath path, OdCell *cell);

/* A diagram of the table, which gets the caption that explains the marks. */
OdChart *od_space_chart(const OdSampleSpace *space, OdChartKind kind, OdTable *table);

/* tree.c: A stage for each feature. Turned round, it starts with the last. */
const OdChart *od_tree_new(const OdSampleSpace *space, bool turned);

/* venn.c: Each feature is a test. `values` has the members of each region, or is NULL. */
const OdChart *od_venn_new(const OdSampleSpace *space, const char *const *values);

/* Which of the sets are independent and which mutually exclusive, and why. */
const char *od_venn_relations(const OdSampleSpace *space, OdNotation notation);

/* two-way.c: The first of two features goes down, and the second across. */
const OdChart *od_two_way_new(const OdSampleSpace *space);
