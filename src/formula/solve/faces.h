/* A pool as its methods see it: what its dice can show, and what is asked of them. */
#pragma once

#include "formula/solve/ways.h"
#include "formula/terms/evaluate.h"

/* Dice that are alike, or a hand from a bag. */
typedef struct {
    int dice;
    mpz_ptr weight; /* of each face, which may be 0; of a bag, how many it holds */
    mpz_srcptr total;
} OdDiceGroup;

typedef struct {
    int count;
    const OdDatum *face; /* from the highest down */
    int group_count;
    OdDiceGroup *group;
    int dice;    /* in all groups */
    bool is_bag; /* each group is then a hand, and has the whole bag's weights */
} OdFaces;

/* One thing that is asked of a pool. */
typedef struct {
    const OdTerm *term; /* a summary; any other term asks for the items themselves */
    int first, end;     /* it sees these places among the dice, the highest being 0 */
    OdDatum *value;     /* what it sees in each face */
    unsigned unseen;    /* a bit for each hand that it does not see */
    OdDatum mistake;    /* its answer whatever is rolled, if not OD_NO_DATUM */
} OdPoolView;

/* The joint distribution of any views, by going through the faces in order. NULL if stopped. */
OdWays *od_ways_face_by_face(OdEvaluator *evaluator, const OdFaces *faces, const OdPoolView *views,
                             int count);

/* A far quicker way for one view that sums some of the dice. NULL if it does not fit, too. */
OdWays *od_ways_kept_sum(OdEffort *effort, const OdFaces *faces, const OdPoolView *view);

/* Whether it is one group of dice whose faces all have a weight of 1. */
bool od_faces_are_plain(const OdFaces *faces);

static inline bool od_faces_are_dealt(const OdFaces *faces) {
    return faces->is_bag && faces->group_count > 1;
}

/* The number of all throws, or hands. False if that is too large. */
bool od_faces_total(OdEffort *effort, const OdFaces *faces, mpz_ptr total);

/* From the ways for `shown` of `left` dice to show a face of that weight, the ways for one more. */
void od_next_ways_to_show(mpz_ptr ways, const OdFaces *faces, mpz_srcptr weight, int left,
                          int shown);
