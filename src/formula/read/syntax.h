/* A formula as it was written: a tree of phrases, each with its place in the text. */
#pragma once

#include "formula/read/functions.h"
#include "formula/read/scanner.h"

typedef enum {
    OD_SYNTAX_BLANK,
    OD_SYNTAX_NUMBER,
    OD_SYNTAX_WORD,
    OD_SYNTAX_NAME,
    OD_SYNTAX_CALL,
    OD_SYNTAX_OPERATOR,   /* of one part or two */
    OD_SYNTAX_COMPARISON, /* of two parts or more */
    OD_SYNTAX_LIST,       /* of entries */
    OD_SYNTAX_ENTRY,
    OD_SYNTAX_DICE,
} OdNodeKind;

/* The parts of an entry and of dice. Those that are not written are NULL. */
enum { OD_ENTRY_FIRST, OD_ENTRY_LAST, OD_ENTRY_WEIGHT, OD_ENTRY_PARTS };
enum { OD_PART_COUNT, OD_PART_SIDES, OD_PART_REROLLED, OD_PART_KEPT, OD_DICE_PARTS };

/* Each is OD_LEXEME_END if it is not written. */
typedef struct {
    OdLexemeKind odd_sides; /* percent, or Fudge */
    OdLexemeKind reroll, explode, keep;
    OdComparisonSign reroll_sign;
} OdDiceLetters;

typedef struct OdNode {
    OdNodeKind kind;
    OdTextSpan place;  /* with its brackets */
    OdTextSpan inside; /* without them */
    int count;
    struct OdNode **part;

    OdExact number;
    const char *name, *tab; /* `name` also holds a word */
    OdFunctionId function;
    OdLexemeKind symbol;    /* of an operator */
    OdComparisonSign *sign; /* of a comparison: sign[i] follows part[i] */
    OdDiceLetters letters;
    bool implied; /* the count() that 4d6>=6 stands for in a or b */

    /* Set once it has been given a meaning. */
    struct OdTerm *term;
    const struct OdSolved *cell; /* that a name stands for */
    bool totalled;               /* a pool that stands for its total */
} OdNode;

/* NULL if there is a mistake, which is then set. */
OdNode *od_parse(OdArena *arena, const char *text, OdFormulaUse use, OdFormulaMistake *mistake);

/* A roll as releases up to 1.1 read it, where 5+1d20>=15 counts a die. NULL if it is none. */
OdNode *od_parse_released_roll(OdArena *arena, const char *text);

bool od_node_has_brackets(const OdNode *node);

/* Whether it is a whole number from `least` to `most`, written without brackets. May be NULL. */
bool od_node_is_plain(const OdNode *node, long least, long most);

/* Whether these dice are d66, which is read as tens and units. */
bool od_node_is_d66(const OdNode *dice);

/* The highest face of dice whose sides are written as a number, or else 0. */
long od_node_sides(const OdNode *dice);
