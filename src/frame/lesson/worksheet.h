/* What a document has to say on paper: a worksheet and its answer key, before any layout. */
#pragma once

#include "frame/document/document.h"

typedef enum { OD_COPY_PUPIL, OD_COPY_KEY, OD_COPIES } OdCopy;

/* One step. No text is NULL; one that is not needed is "". */
typedef struct {
    const char *heading;
    const char *setup_words;
    const char *text[OD_COPIES];
    OdNotation notation;

    /* Both are zeroed if there is no picture. Their tables are of one size. */
    OdBlock card[OD_COPIES];
    GHashTable *lit; /* the cells of either to ring */

    int number; /* of the question, from 1; 0 if the step asks nothing */
    const char *question;
    bool needs_room; /* for a written answer; otherwise there are only cells to fill in */
    const char *answer;
    const char *explanation; /* for the key alone */
} OdExercise;

typedef struct {
    OdArena *arena;
    const char *title;
    OdExercise *exercises;
    int count;
} OdWorksheet;

/* Works out every step. If no step asks anything, each asks for its headline and some of its
 * cells. `untitled` stands in where the document has no title. NULL for a broken lesson, an empty
 * document or a cancelled job. */
OdWorksheet *od_worksheet_new(const OdDocument *document, const char *untitled, OdJob *job,
                              GError **error);
void od_worksheet_free(OdWorksheet *worksheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdWorksheet, od_worksheet_free)

/* What one copy shows of an exercise, in the order of reading. Every format writes these. */
typedef enum {
    OD_PART_END,
    OD_PART_HEADING,
    OD_PART_WORDS,
    OD_PART_QUESTION, /* labelled with its number */
    OD_PART_CARD,
    OD_PART_ANSWER, /* with the explanation; the pupil has no text, but room for both */
} OdPartKind;

typedef struct {
    OdPartKind kind;
    const char *label, *text;
    const char *other_text; /* for words: those that the other copy has here */
} OdExercisePart;

/* The list is in the arena, and ends in OD_PART_END. */
const OdExercisePart *od_exercise_parts(OdArena *arena, const OdExercise *exercise, OdCopy copy);

/* The title, which for the key says that it is one. The caller frees it. */
char *od_worksheet_name(const OdWorksheet *worksheet, OdCopy copy);
