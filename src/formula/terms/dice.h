/* The letters of dice notation, put in terms of the other operations. */
#pragma once

#include "formula/read/syntax.h"
#include "formula/terms/build.h"

typedef struct {
    OdTerm *count; /* NULL for one die */
    OdTerm *sides; /* a number or a list; NULL for d66 */
    OdDiceLetters letters;
    OdTerm *rerolled, *kept;
} OdWrittenDice;

OdTerm *od_term_dice(OdBuilder *builder, const OdWrittenDice *dice);
