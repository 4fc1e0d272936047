/* A run of rolls, for any sheet: its running mean, beside the exact one and its 95 % band. */
#pragma once

#include "frame/run/tallies.h"
#include "frame/sheet/sheet.h"

typedef struct {
    OdReport *report;
    OdJob *job;
    OdRolls rolls;
    GRand *dice;
    int done;

    const OdResult *exact;
    double deviation; /* of one roll */
    OdTable *table;
    int next_point;
} OdTrial;

/* For the report's result `key`. A chance needs no `deviation`. What it holds is in the report. */
OdTrial od_trial_start(OdReport *report, const char *key, OdRolls rolls, double deviation,
                       OdJob *job);

/* Counts the next roll. False when all are done, or the job is cancelled. */
bool od_trial_next(OdTrial *trial);

/* Whether the chart wants a point after this roll; the last roll is always one. */
bool od_trial_wants_point(const OdTrial *trial);
void od_trial_add_point(OdTrial *trial, OdExact total);

/* Both of these, for a total that is a whole number. */
void od_trial_count(OdTrial *trial, long total);

/* Adds a note of two lines: how the run has gone, if any roll is counted, and then `last_roll`. */
void od_trial_tell(const OdTrial *trial, const char *last_roll);

/* Adds the chart, the result rolled_KEY and the table `run`. If no roll is counted it adds only the
 * chart, with the exact value and no rolled one. */
void od_trial_finish(const OdTrial *trial);

/* Adds the result and the table without the chart. */
void od_trial_add_data(const OdTrial *trial);

/* od_tally() among the rolls that are done. */
OdCell *od_trial_tally(const OdTrial *trial, int count, const OdCell *exact);

/* The table `last_roll` for an OD_CHART_DICE, and one die of it. `new_face` may be 0. */
OdTable *od_dice_table_new(OdArena *arena);
void od_dice_table_add(OdTable *table, const char *who, OdRole role, int face, int new_face,
                       int score, bool decides);

/* A whole row for a spin, a draw or a card. */
void od_dice_table_add_word(OdTable *table, const char *who, OdRole role, const char *word);
void od_dice_table_show(OdTable *table, OdReport *report);
