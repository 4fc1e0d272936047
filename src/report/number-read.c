#include "report/number-read.h"

#include "report/error.h"
#include "report/number-text.h"
#include "report/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    ZERO_WIDTH_SPACE = 0x200B,
    EN_DASH = 0x2013,
    CURLY_APOSTROPHE = 0x2019,
    MINUS_SIGN = 0x2212,
    BYTE_ORDER_MARK = 0xFEFF,
    LAST_ASCII = 0x7F,
};

enum { GROUP_DIGITS = 3, MOST_EXPONENT_DIGITS = 3 };

static bool is_blank(gunichar letter) {
    return g_unichar_isspace(letter) || letter == BYTE_ORDER_MARK || letter == ZERO_WIDTH_SPACE;
}

char *od_trimmed(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    const char *start = valid, *end = valid + strlen(valid);
    while (start < end && is_blank(g_utf8_get_char(start)))
        start = g_utf8_next_char(start);
    while (start < end && is_blank(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    return g_strndup(start, end - start);
}

/* Turns typographic signs and spaces into ASCII, and drops spaces that are not between digits. */
static char *in_ascii(const char *text) {
    g_autofree char *trimmed = od_trimmed(text);
    GString *ascii = g_string_new(NULL);

    for (const char *at = trimmed; *at; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        if (letter == MINUS_SIGN || letter == EN_DASH)
            g_string_append_c(ascii, '-');
        else if (!is_blank(letter) && letter != CURLY_APOSTROPHE && letter != '\'')
            g_string_append_c(ascii, letter <= LAST_ASCII ? (char)letter : '?');
        else if (ascii->len && g_ascii_isdigit(ascii->str[ascii->len - 1]) &&
                 g_ascii_isdigit(*g_utf8_next_char(at)))
            g_string_append_c(ascii, ' ');
    }
    return g_string_free(ascii, FALSE);
}

static size_t count_digits(const char *text) {
    return strspn(text, "0123456789");
}

/* The length of a leading "12,345,678" with this separator, or 0. */
static size_t grouped_length(const char *text, char separator) {
    size_t length = count_digits(text);
    if (length < 1 || length > GROUP_DIGITS || text[0] == '0' || text[length] != separator)
        return 0;
    while (text[length] == separator && count_digits(text + length + 1) == GROUP_DIGITS)
        length += 1 + GROUP_DIGITS;
    return length > GROUP_DIGITS && text[length] != separator ? length : 0;
}

/* "1,234" and "1.234" have two readings; "1,234.5" and "1,234,567" have one. */
static bool has_two_readings(const char *text, char separator) {
    const size_t length = grouped_length(text, separator);
    return length == count_digits(text) + 1 + GROUP_DIGITS && text[length] != ',' &&
           text[length] != '.';
}

typedef struct {
    const char *at;
    OdMark known;  /* given */
    OdMark proven; /* found */
    bool ambiguous;
} Reader;

static char thousands_separator(Reader *reader) {
    if (has_two_readings(reader->at, ',')) {
        if (reader->known == OD_MARK_UNKNOWN)
            reader->ambiguous = true;
        return reader->known == OD_MARK_POINT ? ',' : '\0';
    }
    if (has_two_readings(reader->at, '.'))
        return reader->known == OD_MARK_COMMA ? '.' : '\0';
    for (const char *separator = ",. "; *separator; separator++)
        if (grouped_length(reader->at, *separator))
            return *separator;
    return '\0';
}

static const char *after_sign(const char *text) {
    return *text == '-' || *text == '+' ? text + 1 : text;
}

static OdExact read_decimal(OdArena *arena, Reader *reader) {
    const bool proves_mark =
        !has_two_readings(reader->at, ',') && !has_two_readings(reader->at, '.');
    const char separator = thousands_separator(reader);
    const char *end =
        reader->at + (separator ? grouped_length(reader->at, separator) : count_digits(reader->at));
    long power = 0;

    if ((*end == '.' || *end == ',') && *end != separator) {
        if (proves_mark)
            reader->proven = *end == '.' ? OD_MARK_POINT : OD_MARK_COMMA;
        const size_t places = count_digits(end + 1);
        power = -(long)places;
        end += 1 + places;
    }

    mpq_ptr digits = od_arena_rational(arena);
    bool any = false;
    for (; reader->at < end; reader->at++) {
        if (!g_ascii_isdigit(*reader->at))
            continue;
        mpz_mul_ui(mpq_numref(digits), mpq_numref(digits), 10);
        mpz_add_ui(mpq_numref(digits), mpq_numref(digits), g_ascii_digit_value(*reader->at));
        any = true;
    }

    if (g_ascii_tolower(*end) == 'e') {
        const char *exponent = after_sign(end + 1);
        const size_t length = count_digits(exponent);
        if (length < 1 || length > MOST_EXPONENT_DIGITS)
            return NULL;
        power += strtol(end + 1, NULL, 10);
        reader->at = exponent + length;
    }
    if (!any)
        return NULL;
    OdExact scale = od_pow(arena, od_whole(arena, 10), labs(power));
    return power < 0 ? od_div(arena, digits, scale) : od_mul(arena, digits, scale);
}

static bool read_number(OdArena *arena, Reader *reader, OdTypedNumber *number) {
    const bool negative = *reader->at == '-';
    reader->at = after_sign(reader->at);

    OdExact value = read_decimal(arena, reader);
    if (value && *reader->at == '/') {
        reader->at++;
        OdExact divisor = read_decimal(arena, reader);
        value = divisor && od_sign(divisor) ? od_div(arena, value, divisor) : NULL;
    }
    number->percent = *reader->at == '%';
    if (number->percent)
        reader->at++;
    number->value = value && negative ? od_neg(arena, value) : value;
    return value && *reader->at == '\0';
}

static bool has_too_many_digits(const char *text) {
    int digits = 0;
    for (; *text; text++)
        if (g_ascii_isdigit(*text))
            digits++;
    return digits > OD_MAX_DIGITS;
}

bool od_number_read(OdArena *arena, const char *text, OdMark mark, OdTypedNumber *number,
                    GError **error) {
    const char *ascii = od_keep(arena, in_ascii(text));
    const char *quoted = od_keep(arena, od_excerpt(text));
    Reader reader = {.at = ascii, .known = mark, .proven = OD_MARK_UNKNOWN};
    bool too_long = has_too_many_digits(ascii);

    if (!too_long && !read_number(arena, &reader, number))
        return od_refuse(error, _("“%s” is not a number"), quoted);
    /* What is read must be readable again once it is written out in full, as 1e99 is not. */
    if (too_long || has_too_many_digits(od_keep(arena, od_exact_text(number->value, '.'))))
        return od_refuse(error, _("“%s” has more than the limit of %d digits"), quoted,
                         OD_MAX_DIGITS);
    if (reader.ambiguous)
        return od_refuse(
            error,
            _("“%s” is ambiguous: write a decimal with a point, or a thousand without the comma"),
            quoted);
    return true;
}

OdMark od_number_mark(const char *text) {
    g_autoptr(OdArena) arena = od_arena_new();
    Reader reader = {
        .at = od_keep(arena, in_ascii(text)), .known = OD_MARK_UNKNOWN, .proven = OD_MARK_UNKNOWN};
    OdTypedNumber number;
    if (has_too_many_digits(reader.at) || !read_number(arena, &reader, &number))
        return OD_MARK_UNKNOWN;
    return reader.proven;
}
