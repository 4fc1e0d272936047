/* Lessons: short steps that set a sheet's inputs and talk about its real numbers.
 * They are data; docs/teaching.md describes the format. */
#pragma once

#include "model/setup.h"

/* Texts are translated, and still have their {placeholders}. */
typedef struct {
    const char *edits; /* on top of the lesson's */
    const char *lit;   /* ranges such as board[1-6,2-7]=V, with spaces between */
    const char *tab;
    bool area;
    const char *text;
    const char *question; /* asked before `text` is shown; NULL if there is none */
    const char *answer;   /* the placeholder's name that it asks for */
} OdStep;

typedef struct {
    const char *title;
    const OdSheet *sheet;
    const char *edits;
    GArray *steps;
} OdLesson;

/* An array of OdLesson, in the arena, on any of a NULL-terminated list of sheets. */
const GArray *od_lessons_read(OdArena *arena, GBytes *xml, const OdSheet *const *sheets,
                              GError **error);

/* The caller frees the setup. */
OdSetup *od_lesson_setup(const OdLesson *lesson, const OdStep *step);

/* The cell that a name such as v_wins or lookup[5,2] stands for, or NULL. */
const OdCell *od_lesson_cell(const OdReport *report, const char *name);

/* The text with each {name} as a value and each {name/} as a fraction; "?" where the report has no
 * such cell. The caller frees it. */
char *od_lesson_fill(const char *text, const OdReport *report);

/* Adds the step's lit cells to `cells`, and returns the first table that it names, or NULL. */
const OdTable *od_lesson_light(const OdStep *step, const OdReport *report, GPtrArray *cells);
