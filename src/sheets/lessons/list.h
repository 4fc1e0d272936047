/* The built-in lessons: the documents in data/lessons. An index counts them from 0 as they are
 * taught: by age, and then by number. */
#pragma once

#include "frame/document/document.h"

int od_built_in_lesson_count(void);

/* What the command line calls it, which stays the same from release to release. */
int od_built_in_lesson_number(int index);

/* The index of the lesson with this number, or -1. */
int od_built_in_lesson_find(int number);

/* Translated. */
const char *od_built_in_lesson_title(int index);

/* "Ages 11 to 14", which the caller frees; NULL for a lesson that suits any age. */
char *od_built_in_lesson_ages(int index);

/* Whether the next index is a lesson for the same ages. */
bool od_built_in_lesson_has_sequel(int index);

/* The lesson as a document in the user's language, which the caller frees. */
OdDocument *od_built_in_lesson(int index);
