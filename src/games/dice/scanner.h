/* The words of the dice notation, one at a time, each with its place in the text. */
#pragma once

#include "games/dice/condition.h"

typedef enum {
    OD_TOKEN_END,
    OD_TOKEN_NUMBER,
    OD_TOKEN_LETTER,
    OD_TOKEN_PLUS,
    OD_TOKEN_MINUS,
    OD_TOKEN_RELATION,
    OD_TOKEN_OTHER, /* one character, or a byte that is not UTF-8 */
} OdTokenKind;

typedef struct {
    OdTokenKind kind;
    int start, end; /* in bytes */
    int number;     /* any above OD_DICE_MOST_NUMBER is read as one more than that */
    char letter;    /* in lower case */
    OdRelation relation;
} OdToken;

/* The first token at or after byte `from`. Spaces end a number, and mean nothing otherwise. */
OdToken od_dice_scan(const char *text, int from);
