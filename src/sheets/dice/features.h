/* From solved formulas to the sample space of a diagram. */
#pragma once

#include "sheets/dice/common.h"
#include "sheets/dice/sample-space.h"

/* A feature for each stage, with many values folded into those that matter. NULL if there would be
 * more than `most_paths`, or it is too much work. */
OdSampleSpace *od_space_of_stages(const OdDiceSolved *solved, int most_paths);

/* A feature for each test. NULL if it is too much work. */
OdSampleSpace *od_space_of_tests(const OdDiceSolved *solved);

/* The values in each region of the tests' Venn diagram, if the tests are of one value and there is
 * room for them; otherwise NULL. */
const char *const *od_region_values(const OdDiceSolved *solved);

/* outcomes.c: how values and tests are named and drawn. All is in the arena. */

/* Whether a test goes by the name of a cell. The event and what is given go by what they say. */
bool od_has_own_name(const OdDiceSolved *solved, const OdQuantity *test);

/* A cell's name as a heading. */
const char *od_stage_name(OdArena *arena, const OdQuantity *cell);

const char *od_outcome_name(OdArena *arena, const OdQuantity *quantity, int place);

/* An outcome for each value of `shown`, which is the stage or a formula of it alone. */
OdFeature od_value_feature(OdArena *arena, const OdQuantity *stage, const OdQuantity *shown);

/* `stage` is the one cell that the test is about, or NULL. */
OdFeature od_test_feature(const OdDiceSolved *solved, const OdQuantity *stage,
                          const OdQuantity *test);

/* A feature with `count` outcomes, where each of the old ones has become `classes[old]`. */
OdFeature od_folded_feature(OdArena *arena, const OdFeature *feature, const OdQuantity *stage,
                            const OdQuantity *shown, const int *classes, int count);

/* folding.c */

/* Gives one number to the outcomes of a feature that make no difference to anything else, counting
 * from 0. Returns how many classes there are. */
int od_find_classes(const OdSampleSpace *space, int feature, int *classes);

/* Makes one of the samples that are alike. */
void od_merge_samples(OdSampleSpace *space);
