/* The words of a formula, one at a time, each with its place in the text. */
#pragma once

#include "core/exact.h"
#include "formula/read/mistake.h"

/* Each is the set of outcomes that it accepts, out of below (1), equal (2) and above (4). */
typedef enum {
    OD_SIGN_BELOW = 1,
    OD_SIGN_EQUAL,
    OD_SIGN_AT_MOST,
    OD_SIGN_ABOVE,
    OD_SIGN_UNEQUAL,
    OD_SIGN_AT_LEAST,
} OdComparisonSign;
enum { OD_ALL_OUTCOMES = 7 };

/* Punctuation is its own ASCII character. */
typedef enum {
    OD_LEXEME_END = 0,
    OD_LEXEME_OPEN = '(',
    OD_LEXEME_CLOSE = ')',
    OD_LEXEME_OPEN_LIST = '{',
    OD_LEXEME_CLOSE_LIST = '}',
    OD_LEXEME_COMMA = ',',
    OD_LEXEME_COLON = ':',
    OD_LEXEME_GIVEN = '|',
    OD_LEXEME_PLUS = '+',
    OD_LEXEME_MINUS = '-',
    OD_LEXEME_TIMES = '*',
    OD_LEXEME_DIVIDE = '/',
    OD_LEXEME_POWER = '^',
    OD_LEXEME_PERCENT = '%',
    OD_LEXEME_EXPLODE = '!',
    OD_LEXEME_START = 128, /* stands before the first */
    OD_LEXEME_NUMBER,
    OD_LEXEME_NAME,
    OD_LEXEME_WORD, /* in double quotes */
    OD_LEXEME_COMPARISON,
    OD_LEXEME_RANGE,
    OD_LEXEME_AND,
    OD_LEXEME_OR,
    OD_LEXEME_NOT,
    OD_LEXEME_IN,
    OD_LEXEME_DICE,
    OD_LEXEME_FUDGE,
    OD_LEXEME_COMPOUND, /* !! */
    OD_LEXEME_KEEP_HIGHEST,
    OD_LEXEME_KEEP_LOWEST,
    OD_LEXEME_DROP_HIGHEST,
    OD_LEXEME_DROP_LOWEST,
    OD_LEXEME_REROLL_ONCE,
    OD_LEXEME_REROLL_ALWAYS,
    OD_LEXEME_REROLL,   /* a bare r, which could be either */
    OD_LEXEME_UNCLOSED, /* a quote without its end, or a tab without a name */
    OD_LEXEME_OTHER,    /* one character, or a byte that is not UTF-8 */
} OdLexemeKind;

typedef struct {
    OdLexemeKind kind;
    OdTextSpan place;
    OdComparisonSign sign;
    int name_start; /* of a name; past `place.start` if a tab comes first */
} OdLexeme;

/* Passes over a leading =, /r or /roll. */
OdLexeme od_scan_first(const char *text);
OdLexeme od_scan_next(const char *text, OdLexeme previous);

const char *od_span_text(OdArena *arena, const char *text, OdTextSpan place);

/* In lower case, as names and words are compared. */
const char *od_folded(OdArena *arena, const char *text);

/* What a lexeme of that kind holds. A name or word is in lower case; the tab may be NULL. */
OdExact od_lexeme_number(OdArena *arena, const char *text, OdLexeme lexeme);
const char *od_lexeme_name(OdArena *arena, const char *text, OdLexeme lexeme);
const char *od_lexeme_tab(OdArena *arena, const char *text, OdLexeme lexeme);
const char *od_lexeme_word(OdArena *arena, const char *text, OdLexeme lexeme);
