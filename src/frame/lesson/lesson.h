/* Playing a lesson, which is a document whose entries are its steps; frame/document/step.h has the
 * names. Where a function takes a `setup`, that is the step's own, or a copy with offered inputs
 * moved. */
#pragma once

#include "frame/request.h"

/* A typed answer is worked out as a further cell of the setup, with this name. */
#define OD_ANSWER_CELL "typed_answer"

/* Whether the step's card shows the computer's rolls. */
bool od_step_is_rolled(const OdStep *step);

/* Whether it is any of Roll It's, which a class's tallies are too. */
bool od_step_needs_rolls(const OdStep *step);

/* What computes the report of the entry's step. The rolls are used only if the step is rolled; a
 * count of 0 then stands for a short run. The caller frees the request. */
OdRequest *od_step_request(const OdEntry *entry, const OdSetup *setup, OdRolls rolls);

/* The report of the step as it starts, which the caller unrefs; NULL for bad input. */
OdReport *od_step_report(const OdEntry *entry, OdJob *job, GError **error);

/* Whether the block is a table or a chart that a step can show. */
bool od_block_is_card(const OdBlock *block);

/* The block that the step shows, or NULL if the report has none such. Where a chart and its table
 * share the id, it is the chart. */
const OdBlock *od_step_card(const OdStep *step, const OdReport *report);

/* The table of that block or of its chart, or NULL. */
const OdTable *od_step_table(const OdStep *step, const OdReport *report);

/* The cell of a result's or a cell's name, or NULL. */
const OdCell *od_lesson_cell(const OdReport *report, const char *name);

/* The cell that the step asks for, or NULL. */
const OdCell *od_step_answer(const OdStep *step, const OdReport *report);

/* The text with each {name} as its value in the step's notation: {name/} is always a fraction,
 * {name%} always a percentage or a decimal, and {name#} the count above the fraction's line.
 * "{{" is a brace, as is one that starts no name, and a name with no value is "?". `text` may be
 * NULL. The caller frees it. */
char *od_step_fill(const OdStep *step, const char *text, const OdSetup *setup,
                   const OdReport *report);

/* The filled question while the step is `asking`, and otherwise its text. Without a text, the setup
 * is told in the sheet's words, which also lead up to the question. The caller frees it. */
char *od_step_words(const OdEntry *entry, bool asking, const OdSetup *setup,
                    const OdReport *report);

/* The OdCell of the step's `lit` ranges, in an array that the caller unrefs. Those of a hidden
 * report are that report's own. */
GPtrArray *od_step_lit(const OdStep *step, const OdReport *report);

/* The same for the answer and the `blank` ranges. */
GPtrArray *od_step_blanks(const OdStep *step, const OdReport *report);

/* The report as the step shows it, which the caller unrefs: if the step hides the marks, its bars
 * have no mean and no spread. A grid has the step's caption, and its names if both axes fit. */
OdReport *od_step_view(const OdStep *step, OdReport *report);

/* Takes the rolls off the run's chart, in a report that od_step_view() or od_step_hide() made. */
void od_step_clear_run(OdReport *view);

/* False for a diagram of chances, whose title says only what kind of diagram it is. */
bool od_card_needs_title(const OdBlock *card);

/* A variant for before the answer, which the caller unrefs. The answer, each number of the card
 * that equals it, and the `blank` cells are shown as "?", and it has no workings, notes, or chart
 * marks that would give them away. If the answer is the headline, the cases of the event are left
 * for the pupil to find. */
OdReport *od_step_hide(const OdStep *step, OdReport *report);

/* The chance that all the lettered cells of a grid share, or NULL. A blank among such cells is its
 * letter or its total. */
const OdCell *od_common_chance(const OdTable *table);

/* Whether the step asks for its report's headline, or names cells to find. */
bool od_step_hides_event(const OdStep *step, const OdReport *report);

/* Whether the card still shows what the chances of its cases come from, once they are all hidden:
 * the branches of a tree, or the members of a Venn diagram's regions. */
bool od_card_explains_cases(const OdBlock *card);

/* cases.c: The cells of a step's card that a pupil can mark as those that count. */

typedef struct {
    bool can_be_marked, counts, is_marked;
    bool is_empty; /* it has no chance, so it is right whether it is marked or not */
} OdCase;

/* An OdCase for each cell of the card's table, row by row, in an array that the caller unrefs. NULL
 * if there is nothing to find, or the hidden answer would point at it. */
GArray *od_step_cases(const OdStep *step, const OdReport *report);

/* Colours the marked cells in a report that od_step_hide() made. Once they are `checked`, the wrong
 * ones have a colour and a cross. */
void od_cases_show(const GArray *cases, bool checked, const OdStep *step, OdReport *hidden);

/* How well they are marked, which the caller frees; NULL if none is. */
char *od_cases_verdict(const GArray *cases);

/* A number in the step's notation; a fraction also in its lowest terms, and either also the other
 * way. The caller frees it. */
char *od_step_answer_words(const OdStep *step, const OdCell *answer);

/* How a report's run of that many rolls stands: "583 of 1000 rolls: 58.3 %". The caller frees it.
 */
char *od_run_words(const OdReport *report, int rolls, OdNotation notation);

/* A copy, which the caller frees, in which a line cannot break inside a short sum, and can break
 * inside a long one only before a sign. */
char *od_with_whole_sums(const char *text);

typedef enum { OD_GUESS_RIGHT, OD_GUESS_CLOSE, OD_GUESS_LOW, OD_GUESS_HIGH } OdVerdict;

typedef struct {
    OdExact value;     /* a chance is from 0 to 1 */
    OdVerdict verdict; /* right if it is the answer, rounded as finely as the guess is written */
    const char *words; /* "Your guess of 40 % is close." */
} OdGuess;

/* Reads a guess at a number cell, and judges it: 15/36, 0.42, 42 %, 42 or "1 in 6". What it holds
 * is in the arena. Refuses, in words for a pupil, what is no number, no chance, or has two
 * readings. */
bool od_guess_read(OdArena *arena, const char *text, const OdCell *answer, OdGuess *guess,
                   GError **error);

/* Refuses a step whose card, inputs, answer, ranges or placeholders its report does not have. */
bool od_step_check(const OdEntry *entry, const OdReport *report, GError **error);

/* Computes and checks every step. A refusal names the step and the cause. `job` may be NULL. */
bool od_lesson_check(const OdDocument *lesson, OdJob *job, GError **error);
