#include "games/dice/scanner.h"

#include "games/dice/roll.h"

#include <glib.h>

enum { MINUS_SIGN = 0x2212, EN_DASH = 0x2013 };
enum { NOT_EQUAL_SIGN = 0x2260, AT_MOST_SIGN = 0x2264, AT_LEAST_SIGN = 0x2265 };
enum { REPLACEMENT_CHARACTER = 0xFFFD };

/* The character at `*at`, which moves past it unless the text ends there. */
static gunichar take_character(const char *text, int *at) {
    if (!text[*at])
        return 0;
    const gunichar character = g_utf8_get_char_validated(text + *at, -1);
    if (!g_unichar_validate(character)) {
        *at += 1;
        return REPLACEMENT_CHARACTER;
    }
    *at += g_unichar_to_utf8(character, NULL);
    return character;
}

static int skip_spaces(const char *text, int at) {
    int next = at;
    while (g_unichar_isspace(take_character(text, &next)))
        at = next;
    return at;
}

static void scan_number(const char *text, OdToken *token) {
    token->kind = OD_TOKEN_NUMBER;
    for (token->end = token->start; g_ascii_isdigit(text[token->end]); token->end++) {
        const int longer = token->number * 10 + g_ascii_digit_value(text[token->end]);
        token->number = MIN(longer, OD_DICE_MOST_NUMBER + 1);
    }
}

/* Makes that sign part of the token, if it follows. */
static bool take_sign(const char *text, char sign, OdToken *token) {
    const int next = skip_spaces(text, token->end);
    if (text[next] != sign)
        return false;
    token->end = next + 1;
    return true;
}

/* "=>", "=<", "==" and "<>" are what people also write, and each can mean only one thing. */
static bool scan_relation(const char *text, gunichar first, OdToken *token) {
    switch (first) {
    case '>':
        token->relation = take_sign(text, '=', token) ? OD_IS_AT_LEAST : OD_IS_ABOVE;
        return true;
    case '<':
        if (take_sign(text, '>', token))
            token->relation = OD_IS_UNEQUAL;
        else
            token->relation = take_sign(text, '=', token) ? OD_IS_AT_MOST : OD_IS_BELOW;
        return true;
    case '=':
        if (take_sign(text, '>', token)) {
            token->relation = OD_IS_AT_LEAST;
        } else if (take_sign(text, '<', token)) {
            token->relation = OD_IS_AT_MOST;
        } else {
            take_sign(text, '=', token);
            token->relation = OD_IS_EQUAL;
        }
        return true;
    case '!':
        token->relation = OD_IS_UNEQUAL;
        return take_sign(text, '=', token);
    case AT_LEAST_SIGN:
        token->relation = OD_IS_AT_LEAST;
        return true;
    case AT_MOST_SIGN:
        token->relation = OD_IS_AT_MOST;
        return true;
    case NOT_EQUAL_SIGN:
        token->relation = OD_IS_UNEQUAL;
        return true;
    default:
        return false;
    }
}

OdToken od_dice_scan(const char *text, int from) {
    const int start = skip_spaces(text, from);
    OdToken token = {.kind = OD_TOKEN_OTHER, .start = start, .end = start};
    const gunichar first = take_character(text, &token.end);

    if (first == 0) {
        token.kind = OD_TOKEN_END;
    } else if (g_ascii_isdigit(text[start])) {
        scan_number(text, &token);
    } else if (g_ascii_isalpha(text[start])) {
        token.kind = OD_TOKEN_LETTER;
        token.letter = g_ascii_tolower(text[start]);
    } else if (first == '+') {
        token.kind = OD_TOKEN_PLUS;
    } else if (first == '-' || first == MINUS_SIGN || first == EN_DASH) {
        token.kind = OD_TOKEN_MINUS;
    } else if (scan_relation(text, first, &token)) {
        token.kind = OD_TOKEN_RELATION;
    }
    return token;
}
