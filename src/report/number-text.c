#include "report/number-text.h"

#include "core/platform.h"
#include "report/text.h"

#include <math.h>
#include <string.h>

/* Below 10 to this power, an exponent is easier to read than a row of zeros. */
#define SMALLEST_PLAIN_POWER (-7)
/* The N of "1 in N" takes an exponent if it has more digits than this. */
#define LONGEST_PLAIN_COUNT 9

char od_decimal_mark(void) {
    return od_language() == OD_LANGUAGE_USER && od_locale_has_decimal_comma() ? ',' : '.';
}

char *od_integer_text(mpz_srcptr integer) {
    return mpz_get_str(g_malloc(mpz_sizeinbase(integer, 10) + 2), 10, integer);
}

/* |value| is factor x 2^twos, to 15 digits, however far beyond a double's range that is. */
typedef struct {
    double factor;
    int twos;
} Size;

static Size size_of(OdExact value) {
    long top_bits, bottom_bits;
    const double top = fabs(mpz_get_d_2exp(&top_bits, mpq_numref(value)));
    const double bottom = mpz_get_d_2exp(&bottom_bits, mpq_denref(value));
    return (Size){.factor = top / bottom, .twos = (int)(top_bits - bottom_bits)};
}

static char *exactly_shifted_digits(OdExact value, int shift) {
    mpz_t top, twice_bottom;
    mpz_inits(top, twice_bottom, NULL);
    mpz_ui_pow_ui(top, 10, shift);
    mpz_mul(top, top, mpq_numref(value));
    mpz_abs(top, top);

    /* Halves round up: (2 top + bottom) / (2 bottom) is top / bottom + 1/2. */
    mpz_mul_2exp(top, top, 1);
    mpz_add(top, top, mpq_denref(value));
    mpz_mul_2exp(twice_bottom, mpq_denref(value), 1);
    mpz_tdiv_q(top, top, twice_bottom);
    char *digits = od_integer_text(top);
    mpz_clears(top, twice_bottom, NULL);
    return digits;
}

/* The digits of |value| x 10^shift, rounded; `shift` is not negative. A few digits that are nowhere
 * near a half come from a double, since a chance can have thousands. */
static char *shifted_digits(OdExact value, int shift) {
    const Size size = size_of(value);
    const double about = ldexp(size.factor * pow(10, shift), size.twos);
    if (about < 1e9 && fabs(about - round(about)) < 0.499)
        return g_strdup_printf("%ld", lround(about));
    return exactly_shifted_digits(value, shift);
}

static GString *place_mark(const char *digits, int places, char mark, bool negative) {
    GString *text = g_string_new(digits);
    while ((int)text->len <= places)
        g_string_prepend_c(text, '0');
    if (places > 0)
        g_string_insert_c(text, (gssize)text->len - places, mark);
    if (negative && strcmp(digits, "0") != 0)
        g_string_prepend_c(text, '-');
    return text;
}

static void trim_zeros(GString *text, char mark) {
    if (!strchr(text->str, mark))
        return;
    while (text->str[text->len - 1] == '0')
        g_string_truncate(text, text->len - 1);
    if (text->str[text->len - 1] == mark)
        g_string_truncate(text, text->len - 1);
}

char *od_fixed_text(OdExact value, int places, char mark) {
    g_autofree char *digits = shifted_digits(value, places);
    return g_string_free(place_mark(digits, places, mark, od_sign(value) < 0), FALSE);
}

/* The power of ten of the first digit, or one less. */
static int leading_power(OdExact value) {
    const Size size = size_of(value);
    return (int)floor(log10(size.factor) + size.twos * log10(2) - 1e-9);
}

char *od_significant_text(OdExact value, int digits, char mark) {
    if (od_sign(value) == 0)
        return g_strdup("0");

    int power = leading_power(value);
    g_autofree char *rounded = shifted_digits(value, MAX(0, digits - 1 - power));
    if ((int)strlen(rounded) > digits && power < digits - 1) {
        g_free(rounded);
        power++;
        rounded = shifted_digits(value, digits - 1 - power);
    }

    const bool tiny = power < SMALLEST_PLAIN_POWER;
    GString *text = place_mark(rounded, tiny ? digits - 1 : MAX(0, digits - 1 - power), mark,
                               od_sign(value) < 0);
    trim_zeros(text, mark);
    if (tiny)
        g_string_append_printf(text, "e%d", power);
    return g_string_free(text, FALSE);
}

char *od_exact_text(OdExact value, char mark) {
    if (mpz_cmp_ui(mpq_denref(value), 1) == 0)
        return od_integer_text(mpq_numref(value));

    g_autoptr(OdArena) arena = od_arena_new();
    mpz_ptr rest = od_arena_integers(arena, 1), prime = od_arena_integers(arena, 1);

    mpz_set_ui(prime, 2);
    const int twos = (int)mpz_remove(rest, mpq_denref(value), prime);
    mpz_set_ui(prime, 5);
    const int fives = (int)mpz_remove(rest, rest, prime);
    g_autofree char *fraction = od_fraction_text(value, NULL);

    /* A small fraction such as 1/1048576 can be a far longer decimal. */
    if (mpz_cmp_ui(rest, 1) != 0 || MAX(twos, fives) > (int)strlen(fraction) + 2)
        return g_steal_pointer(&fraction);
    return od_fixed_text(value, MAX(twos, fives), mark);
}

char *od_fraction_text(OdExact value, mpz_srcptr over) {
    if (mpz_cmp_ui(mpq_denref(value), 1) == 0)
        return od_integer_text(mpq_numref(value));
    if (!over || !mpz_divisible_p(over, mpq_denref(value)))
        over = mpq_denref(value);

    mpz_t count;
    mpz_init(count);
    mpz_divexact(count, over, mpq_denref(value));
    mpz_mul(count, count, mpq_numref(value));
    g_autofree char *top = od_integer_text(count);
    g_autofree char *bottom = od_integer_text(over);
    mpz_clear(count);
    return g_strconcat(top, "/", bottom, NULL);
}

/* The chance to `decimals` decimals, of which `places` come after the mark. */
static GString *bounded(OdExact chance, int decimals, int places) {
    g_autofree char *digits = shifted_digits(chance, decimals);
    const bool below_one = mpz_cmpabs(mpq_numref(chance), mpq_denref(chance)) < 0;
    const char *bound = "";

    if (od_sign(chance) != 0 && strcmp(digits, "0") == 0) {
        bound = od_sign(chance) > 0 ? "<" : ">";
        digits[0] = '1';
    } else if (below_one && (int)strlen(digits) > decimals) {
        bound = od_sign(chance) > 0 ? ">" : "<";
        memset(digits, '9', decimals);
        digits[decimals] = '\0';
    }
    return g_string_prepend(place_mark(digits, places, od_decimal_mark(), od_sign(chance) < 0),
                            bound);
}

char *od_percent_text(OdExact chance, int places) {
    return g_string_free(g_string_append(bounded(chance, places + 2, places), " %"), FALSE);
}

char *od_decimal_text(OdExact chance, int places) {
    g_autoptr(OdArena) arena = od_arena_new();
    OdExact shift = od_pow(arena, od_whole(arena, 10), places);
    GString *text = bounded(chance, places, places);
    if (mpz_divisible_p(mpq_numref(shift), mpq_denref(chance)))
        trim_zeros(text, od_decimal_mark());
    return g_string_free(text, FALSE);
}

char *od_one_in_text(OdExact chance) {
    if (od_sign(chance) == 0)
        return g_strdup(_("never"));
    if (od_is_one(chance))
        return g_strdup(_("always"));

    g_autoptr(OdArena) arena = od_arena_new();
    OdExact tries = od_div(arena, od_whole(arena, 1), chance);
    const char *count = od_keep(arena, od_significant_text(tries, 3, od_decimal_mark()));
    const int length = (int)strlen(count);

    if (strcmp(count, "1") == 0)
        return g_strdup(_("nearly always"));
    if (length > LONGEST_PLAIN_COUNT) {
        const int power = length - 1;
        OdExact leading = od_div(arena, tries, od_pow(arena, od_whole(arena, 10), power));
        g_autofree char *digits = od_fixed_text(leading, 1, od_decimal_mark());
        count = od_printf(arena, "%se%d", digits, power);
    }
    return g_strdup_printf(_("1 in %s"), count);
}
