/* What makes a setup a step of a lesson. The entry's name is its heading, and the note its text.
 *
 * A *name* stands for a value of the step's report:
 *   chance             a result
 *   grid[2,3]          a table's cell, by row and column from 0; a column may be given by its id
 *   a[@7,exactly]      the same in the row whose heading is 7
 *   a.count            an input, where no result has that key
 * A *range* is a name, or many cells: grid[0-5,1-6], a[*,exactly], a[@4-6,1], with "=TEXT" after it
 * for only those that show TEXT, or "=*" for only those that are marked or bold. */
#pragma once

#include "frame/sheet/setup.h"

/* A text is NULL where the step has no such thing, and never empty. */
typedef struct {
    const char *card;     /* the id of the table or chart to show; NULL for the first */
    const char *inputs;   /* keys to offer, with spaces between; "a.count=1..10" narrows one */
    const char *label;    /* what the input is called here, if only one is offered */
    const char *question; /* asked before the text is shown; may have placeholders */
    const char *answer;   /* the name of the value that it asks for, or "=" and a formula */
    const char *find;     /* ranges for a pupil to click, if they are not those of the event */
    const char *lit;      /* ranges to ring, with spaces between */
    const char *blank;    /* ranges to hide along with the answer, and to leave blank on paper */
    const char *corner;   /* the name of the last cell to show, of a table that is too large */
    /* For a grid, bars or a diagram, in the lesson's own words. A grid's axis has its name and then
     * one for each value, with bars between: "Person|healthy|ill". */
    const char *rows, *columns, *caption;
    OdNotation notation;
    bool hides_marks; /* bars are shown without their mean and spread */
} OdStep;

/* Each text of a step, by its name in a file. The list ends with a zeroed one. */
typedef struct {
    const char *name;
    size_t offset;
} OdStepText;
extern const OdStepText od_step_texts[];

const char *od_step_text(const OdStep *step, const OdStepText *which);

/* The step borrows the text. */
void od_step_set_text(OdStep *step, const OdStepText *which, const char *text);

/* Gives `step` its own copies of the texts of `from`, and frees those that it had. */
void od_step_assign(OdStep *step, const OdStep *from);

/* Frees the texts of a step that od_step_assign() filled. */
void od_step_clear(OdStep *step);

bool od_step_equal(const OdStep *a, const OdStep *b);

/* The formula that the teacher typed for the answer, or NULL. */
const char *od_step_typed_answer(const OdStep *step);

/* Whether nothing is chosen. */
bool od_step_is_plain(const OdStep *step);

/* An input that a step offers. */
typedef struct {
    OdKey key;
    const char *label; /* the step's own, which it borrows; or NULL */
    bool narrowed;     /* the step gives a range */
    int min, max;      /* that range, or else the field's own */
} OdOffer;

/* What pupils read beside the input, translated. The caller frees it. */
char *od_offer_label(const OdOffer *offer, const OdSetup *setup);

/* The OdOffer of each input, in order, in an array that the caller unrefs. NULL, with the cause,
 * for an unknown key or a range that is not within the field's or leaves out the setup's value. */
GArray *od_step_offers(const OdStep *step, const OdSetup *setup, GError **error);
