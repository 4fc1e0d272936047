/* The built-in lessons. */
#pragma once

#include "frame/document/document.h"

int od_built_in_lesson_count(void);

/* Translated. An index is from 0. */
const char *od_built_in_lesson_title(int index);

bool od_built_in_lesson_is_for_older_pupils(int index);

/* The lesson as a document in the user's language, which the caller frees. */
OdDocument *od_built_in_lesson(int index);
