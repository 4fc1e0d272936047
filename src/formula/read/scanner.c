#include "formula/read/scanner.h"

#include "report/text.h"

#include <string.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD };

typedef struct {
    const char *spelling;
    OdLexemeKind kind;
    OdComparisonSign sign;
} Spelling;

/* A longer spelling comes before one that it starts with. A space stands for any, or none. */
static const Spelling signs[] = {
    {"> =", OD_LEXEME_COMPARISON, OD_SIGN_AT_LEAST},
    {"= >", OD_LEXEME_COMPARISON, OD_SIGN_AT_LEAST},
    {"≥", OD_LEXEME_COMPARISON, OD_SIGN_AT_LEAST},
    {"< =", OD_LEXEME_COMPARISON, OD_SIGN_AT_MOST},
    {"= <", OD_LEXEME_COMPARISON, OD_SIGN_AT_MOST},
    {"≤", OD_LEXEME_COMPARISON, OD_SIGN_AT_MOST},
    {"< >", OD_LEXEME_COMPARISON, OD_SIGN_UNEQUAL},
    {"!=", OD_LEXEME_COMPARISON, OD_SIGN_UNEQUAL},
    {"≠", OD_LEXEME_COMPARISON, OD_SIGN_UNEQUAL},
    {"= =", OD_LEXEME_COMPARISON, OD_SIGN_EQUAL},
    {"=", OD_LEXEME_COMPARISON, OD_SIGN_EQUAL},
    {">", OD_LEXEME_COMPARISON, OD_SIGN_ABOVE},
    {"<", OD_LEXEME_COMPARISON, OD_SIGN_BELOW},
    {"!!", OD_LEXEME_COMPOUND},
    {"..", OD_LEXEME_RANGE},
    {"−", OD_LEXEME_MINUS},
    {"–", OD_LEXEME_MINUS},
    {"×", OD_LEXEME_TIMES},
    {"·", OD_LEXEME_TIMES},
    {"÷", OD_LEXEME_DIVIDE},
    {NULL},
};

static const Spelling keywords[] = {
    {"and", OD_LEXEME_AND},
    {"or", OD_LEXEME_OR},
    {"not", OD_LEXEME_NOT},
    {"in", OD_LEXEME_IN},
    {NULL},
};

/* The letters that can follow a number within dice notation. */
static const Spelling dice_letters[] = {
    {"k h", OD_LEXEME_KEEP_HIGHEST},
    {"k l", OD_LEXEME_KEEP_LOWEST},
    {"k", OD_LEXEME_KEEP_HIGHEST},
    {"d h", OD_LEXEME_DROP_HIGHEST},
    {"d l", OD_LEXEME_DROP_LOWEST},
    {"ro", OD_LEXEME_REROLL_ONCE},
    {"rr", OD_LEXEME_REROLL_ALWAYS},
    {"r", OD_LEXEME_REROLL},
    {"d", OD_LEXEME_DICE},
    {"w", OD_LEXEME_DICE},
    {NULL},
};

/* The character at `*at`, which moves past it unless the text ends there. */
static gunichar take_character(const char *text, int *at) {
    const unsigned char byte = text[*at];
    if (byte < 0x80) {
        *at += byte != 0;
        return byte;
    }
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

static int skip_digits(const char *text, int at) {
    while (g_ascii_isdigit(text[at]))
        at++;
    return at;
}

/* The value of a digit such as ², or -1. Where ^ is a dead key, typing ^2 gives that. */
static int raised_digit(gunichar character) {
    static const gunichar digits[] = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
    for (int value = 0; digits[value]; value++)
        if (digits[value] == character)
            return value;
    return -1;
}

static int skip_raised_digits(const char *text, int at) {
    int next = at;
    while (raised_digit(take_character(text, &next)) >= 0)
        at = next;
    return at;
}

/* Where the spelling ends, or 0 if it does not stand at `at`. */
static int match(const char *text, int at, const char *spelling) {
    for (; *spelling; spelling++) {
        if (*spelling == ' ')
            at = skip_spaces(text, at);
        else if (g_ascii_tolower(text[at++]) != *spelling)
            return 0;
    }
    return at;
}

static bool take_spelling(const char *text, const Spelling *spellings, OdLexeme *lexeme) {
    const char first = g_ascii_tolower(text[lexeme->place.start]);
    for (const Spelling *each = spellings; each->spelling; each++) {
        const int end =
            *each->spelling == first ? match(text, lexeme->place.start, each->spelling) : 0;
        if (end) {
            lexeme->kind = each->kind;
            lexeme->sign = each->sign;
            lexeme->place.end = end;
            return true;
        }
    }
    return false;
}

static bool starts_name(const char *text, int at) {
    const gunichar character = take_character(text, &at);
    return character == '_' || g_unichar_isalpha(character);
}

/* A point is part of a name only before more of it, as in v.2.points but not in 1..n. */
static int name_end(const char *text, int at) {
    for (;;) {
        int next = at + (text[at] == '.');
        const gunichar character = take_character(text, &next);
        const bool is_part =
            character == '_' || g_unichar_isalnum(character) || g_unichar_ismark(character);
        if (!is_part || raised_digit(character) >= 0)
            return at;
        at = next;
    }
}

/* Whether all from `at` to `end` is digits and the letters of dice notation. */
static bool is_dice_notation(const char *text, int at, int end) {
    while ((at = skip_digits(text, at)) < end) {
        OdLexeme letters = {.place.start = at};
        if (!take_spelling(text, dice_letters, &letters))
            return false;
        at = letters.place.end;
        if (letters.kind == OD_LEXEME_DICE && g_ascii_tolower(text[at]) == 'f')
            at++;
    }
    return true;
}

/* d6 and dF start dice, while d, dd and d6_roll are names. */
static bool starts_dice(const char *text, int at) {
    if (!match(text, at, "d") && !match(text, at, "w"))
        return false;
    const char sides = text[skip_spaces(text, at + 1)];
    const bool has_sides =
        g_ascii_isdigit(sides) || (sides && strchr("%({", sides)) || match(text, at + 1, "f");
    return has_sides && is_dice_notation(text, at, name_end(text, at));
}

static bool may_continue_dice(OdLexemeKind kind) {
    return kind == OD_LEXEME_NUMBER || kind == OD_LEXEME_CLOSE || kind == OD_LEXEME_CLOSE_LIST ||
           kind == OD_LEXEME_PERCENT || kind == OD_LEXEME_EXPLODE ||
           (kind >= OD_LEXEME_FUDGE && kind <= OD_LEXEME_REROLL);
}

/* What follows a tab's name: an exclamation mark and a name. */
static bool take_name_in_tab(const char *text, int at, OdLexeme *lexeme) {
    const int name = match(text, at, " ! ");
    if (!name || !starts_name(text, name))
        return false;
    lexeme->kind = OD_LEXEME_NAME;
    lexeme->name_start = name;
    lexeme->place.end = name_end(text, name);
    return true;
}

static OdLexeme scan_letters(const char *text, OdLexemeKind previous, OdLexeme lexeme) {
    const int start = lexeme.place.start, end = name_end(text, start);
    OdLexeme other = lexeme;

    if (take_spelling(text, keywords, &other) && other.place.end == end)
        return other;
    if (previous == OD_LEXEME_DICE && match(text, start, "f")) {
        lexeme.kind = OD_LEXEME_FUDGE;
        return lexeme;
    }
    const bool is_dice = may_continue_dice(previous) || starts_dice(text, start);
    if (is_dice && take_spelling(text, dice_letters, &lexeme))
        return lexeme;
    if (!take_name_in_tab(text, end, &lexeme)) {
        lexeme.kind = OD_LEXEME_NAME;
        lexeme.place.end = end;
    }
    return lexeme;
}

/* Two quotes in a row stand for one that is part of the name. */
static OdLexeme scan_tab(const char *text, OdLexeme lexeme) {
    int at = lexeme.place.end;
    while (text[at] && (text[at] != '\'' || text[at + 1] == '\''))
        at += text[at] == '\'' ? 2 : 1;
    lexeme.kind = OD_LEXEME_UNCLOSED;
    lexeme.place.end = at + (text[at] != '\0');
    take_name_in_tab(text, lexeme.place.end, &lexeme);
    return lexeme;
}

static bool is_double_quote(gunichar character) {
    return character == '"' || character == U'“' || character == U'”' || character == U'„';
}

static OdLexeme scan_word(const char *text, OdLexeme lexeme) {
    gunichar last;
    do
        last = take_character(text, &lexeme.place.end);
    while (last && !is_double_quote(last));
    lexeme.kind = last ? OD_LEXEME_WORD : OD_LEXEME_UNCLOSED;
    return lexeme;
}

OdLexeme od_scan_next(const char *text, OdLexeme previous) {
    const int start = skip_spaces(text, previous.place.end);
    OdLexeme lexeme = {.kind = OD_LEXEME_OTHER, .place = {start, start}, .name_start = start};
    const gunichar first = take_character(text, &lexeme.place.end);
    const int point = skip_digits(text, skip_raised_digits(text, start));
    const bool has_decimals = text[point] == '.' && g_ascii_isdigit(text[point + 1]);

    if (raised_digit(first) >= 0 && previous.kind != OD_LEXEME_POWER) {
        /* The sign takes no room, so that the digit is read next. */
        lexeme.kind = OD_LEXEME_POWER;
        lexeme.place.end = start;
    } else if (point > start || has_decimals) {
        lexeme.kind = OD_LEXEME_NUMBER;
        lexeme.place.end = has_decimals ? skip_digits(text, point + 1) : point;
    } else if (starts_name(text, start)) {
        return scan_letters(text, previous.kind, lexeme);
    } else if (first == '\'') {
        return scan_tab(text, lexeme);
    } else if (is_double_quote(first)) {
        return scan_word(text, lexeme);
    } else if (previous.kind == OD_LEXEME_NAME && match(text, start, "! =")) {
        lexeme.kind = OD_LEXEME_COMPARISON;
        lexeme.sign = OD_SIGN_UNEQUAL;
        lexeme.place.end = match(text, start, "! =");
    } else if (!take_spelling(text, signs, &lexeme) && strchr("(){},:|+-*/^%!", text[start])) {
        lexeme.kind = (OdLexemeKind)first;
    }
    return lexeme;
}

OdLexeme od_scan_first(const char *text) {
    static const char *const openings[] = {" =", " /roll", " /r"};
    OdLexeme before = {.kind = OD_LEXEME_START};
    for (size_t i = 0; i < G_N_ELEMENTS(openings) && !before.place.end; i++)
        before.place.end = match(text, 0, openings[i]);
    return od_scan_next(text, before);
}

const char *od_span_text(OdArena *arena, const char *text, OdTextSpan place) {
    const int length = place.end - place.start;
    return memcpy(od_arena_alloc(arena, length + 1), text + place.start, length);
}

const char *od_folded(OdArena *arena, const char *text) {
    if (g_str_is_ascii(text))
        return od_keep(arena, g_ascii_strdown(text, -1));
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    return od_keep(arena, g_utf8_strdown(composed, -1));
}

OdExact od_lexeme_number(OdArena *arena, const char *text, OdLexeme lexeme) {
    mpq_ptr number = od_arena_rational(arena);
    bool past_point = false;
    for (int at = lexeme.place.start; at < lexeme.place.end;) {
        const gunichar character = take_character(text, &at);
        if (character == '.') {
            past_point = true;
            continue;
        }
        mpz_mul_ui(mpq_numref(number), mpq_numref(number), 10);
        mpz_add_ui(mpq_numref(number), mpq_numref(number),
                   MAX(g_unichar_digit_value(character), raised_digit(character)));
        if (past_point)
            mpz_mul_ui(mpq_denref(number), mpq_denref(number), 10);
    }
    mpq_canonicalize(number);
    return number;
}

const char *od_lexeme_name(OdArena *arena, const char *text, OdLexeme lexeme) {
    return od_folded(arena,
                     od_span_text(arena, text, (OdTextSpan){lexeme.name_start, lexeme.place.end}));
}

const char *od_lexeme_tab(OdArena *arena, const char *text, OdLexeme lexeme) {
    const int start = lexeme.place.start;
    if (lexeme.name_start == start)
        return NULL;
    if (text[start] != '\'')
        return od_span_text(arena, text, (OdTextSpan){start, name_end(text, start)});

    int end = lexeme.name_start - 1;
    while (text[end] != '\'')
        end--;
    GString *tab = g_string_new_len(text + start + 1, end - start - 1);
    g_string_replace(tab, "''", "'", 0);
    return od_keep(arena, g_string_free(tab, FALSE));
}

const char *od_lexeme_word(OdArena *arena, const char *text, OdLexeme lexeme) {
    OdTextSpan inside = lexeme.place;
    take_character(text, &inside.start);
    inside.end = (int)(g_utf8_prev_char(text + inside.end) - text);
    return od_folded(arena, od_span_text(arena, text, inside));
}
