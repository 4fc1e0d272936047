/* Rolls and conditions to and from their notation, which is the same in every language. */
#pragma once

#include "games/dice/condition.h"
#include "games/dice/roll.h"

typedef enum {
    OD_MISTAKE_NO_TERM,        /* a number or dice should stand here */
    OD_MISTAKE_NO_SIDES,       /* "3d" */
    OD_MISTAKE_NO_KEEP_END,    /* "4d6k3": neither kh nor kl */
    OD_MISTAKE_NO_FACE,        /* "4d6>=" */
    OD_MISTAKE_COUNT_RELATION, /* "4d6>5": dice are counted with >= or <= */
    OD_MISTAKE_NO_SIGN,        /* something other than + or - follows a term */
    OD_MISTAKE_MANY_TERMS,
    OD_MISTAKE_NO_DICE, /* "0d6" */
    OD_MISTAKE_MANY_DICE,
    OD_MISTAKE_SIDES,
    OD_MISTAKE_KEEP, /* not from 1 to `limit` */
    OD_MISTAKE_FACE, /* not from 1 to `limit` */
    OD_MISTAKE_LARGE_NUMBER,
    OD_MISTAKE_NO_OPERAND,  /* a, b, a+b, a-b or a number should stand here */
    OD_MISTAKE_NO_RELATION, /* >=, <=, >, <, = or != should stand here */
    OD_MISTAKE_LEFT_OVER,   /* something follows a whole comparison */
} OdMistakeCause;

/* The first thing that is wrong with a text. */
typedef struct {
    OdMistakeCause cause;
    int start, end; /* in bytes, around whole characters; equal where the text ends too soon */
    int limit;      /* the most that is allowed, where the cause is a number out of range */
} OdDiceMistake;

/* Reads "4d6kh3 + 2". On failure `roll` is unchanged, and `mistake` is set unless it is NULL. */
bool od_dice_roll_read(const char *text, OdDiceRoll *roll, OdDiceMistake *mistake);

/* Reads "a+b >= 7" likewise. A blank text is a condition that is not stated. */
bool od_condition_read(const char *text, OdCondition *condition, OdDiceMistake *mistake);

/* "4d6kh3+2", and "d6" for one die. A roll past the limits is written too, so reading the text
 * back is the way to check one. Free it with g_free(). */
char *od_dice_roll_text(const OdDiceRoll *roll);

/* "a+b>=7", or "" if it is not stated. Free it with g_free(). */
char *od_condition_text(const OdCondition *condition);

/* "a+b" or "7". Free it with g_free(). */
char *od_operand_text(OdOperand operand);
