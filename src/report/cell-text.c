#include "report/cell-text.h"

#include "report/number-text.h"
#include "report/text.h"

#include <math.h>
#include <string.h>

/* How much room a fraction has. */
typedef struct {
    size_t longest;      /* fraction that is shown whole, in characters */
    int digits_of_exact; /* for an exact value whose fraction is longer than that */
    int digits_of_approximate;
} Room;

static const Room in_cell = {.longest = 15, .digits_of_exact = 4, .digits_of_approximate = 4};
static const Room in_working = {.longest = 41, .digits_of_exact = 12, .digits_of_approximate = 9};

/* Significant digits: of an amount with no set places, at the end of a working, and in a file. */
enum { NATURAL_DIGITS = 6, FINAL_DIGITS = 8, DATA_DIGITS = 15 };

/* The decimals of a percentage in a sentence. More would show an approximate chance's error. */
enum { MOST_PLACES_IN_WORDS = 6 };

/* A decimal has so many more places than its percentage. */
enum { PERCENT_PLACES = 2 };

/* A double is a rational too, so approximate numbers are rounded by the same code. */
static OdExact as_rational(OdArena *arena, const OdCell *cell) {
    if (cell->number.exact)
        return cell->number.exact;
    mpq_ptr value = od_arena_rational(arena);
    mpq_set_d(value, cell->number.value);
    return value;
}

/* A chance that would round to 1 is shown by what it lacks. */
static const char *nearly(OdArena *arena, const OdCell *cell, int digits) {
    OdExact value = as_rational(arena, cell);
    const char *text = od_keep(arena, od_significant_text(value, digits, od_decimal_mark()));
    if (od_cell_is_chance(cell) && strcmp(text, "1") == 0 && !od_is_one(value)) {
        g_autofree char *lack =
            od_significant_text(od_complement(arena, value), 2, od_decimal_mark());
        return od_printf(arena, "≈1−%s", lack);
    }
    return od_printf(arena, "≈%s", text);
}

static const char *fraction(OdArena *arena, const OdCell *cell, Room room) {
    if (!cell->number.exact)
        return nearly(arena, cell, room.digits_of_approximate);

    const char *text = od_keep(arena, od_fraction_text(cell->number.exact, cell->over));
    if (strlen(text) > room.longest)
        text = od_keep(arena, od_fraction_text(cell->number.exact, NULL));
    return strlen(text) <= room.longest ? text : nearly(arena, cell, room.digits_of_exact);
}

static const char *rounded(OdArena *arena, const OdCell *cell, int places) {
    OdExact value = as_rational(arena, cell);
    if (od_cell_is_chance(cell))
        return od_keep(arena, od_percent_text(value, places));
    if (places == OD_NATURAL_PLACES)
        return od_keep(arena, od_significant_text(value, NATURAL_DIGITS, od_decimal_mark()));
    return od_keep(arena, od_fixed_text(value, places, od_decimal_mark()));
}

static char *with_signs(const OdCell *cell, const char *number) {
    const bool gain = cell->unit == OD_UNIT_GAIN || cell->unit == OD_UNIT_CHANCE_GAIN;
    const char *plus = gain && cell->number.value > 0 && g_ascii_isdigit(number[0]) ? "+" : "";
    if (!strchr(number, '-'))
        return g_strconcat(plus, number, NULL);
    GString *text = g_string_append(g_string_new(plus), number);
    g_string_replace(text, "-", "−", 0);
    return g_string_free(text, FALSE);
}

char *od_cell_show(const OdCell *cell, OdNotation notation) {
    if (cell->shown)
        return g_strdup(cell->shown);
    if (!od_cell_is_number(cell) || (cell->heading && cell->text))
        return g_strdup(cell->text);

    g_autoptr(OdArena) arena = od_arena_new();
    if (notation == OD_NOTATION_ONE_IN && cell->unit == OD_UNIT_CHANCE)
        return od_one_in_text(as_rational(arena, cell));
    if (notation == OD_NOTATION_DECIMAL && od_cell_is_chance(cell))
        return with_signs(cell, od_keep(arena, od_decimal_text(as_rational(arena, cell),
                                                               cell->places + PERCENT_PLACES)));
    if (notation == OD_NOTATION_FRACTION && cell->places != OD_NATURAL_PLACES && !cell->is_decimal)
        return with_signs(cell, fraction(arena, cell, in_cell));
    return with_signs(cell, rounded(arena, cell, cell->places));
}

static bool is_bound(const char *text) {
    return *text == '<' || *text == '>';
}

bool od_cell_is_extreme(const OdCell *cell) {
    g_autoptr(OdArena) arena = od_arena_new();
    return od_cell_is_chance(cell) && is_bound(rounded(arena, cell, MOST_PLACES_IN_WORDS));
}

/* The decimals that a chance which is not extreme has in a sentence. */
static int places_in_words(OdArena *arena, const OdCell *cell) {
    int places = cell->places;
    while (is_bound(rounded(arena, cell, places)))
        places++;
    return places;
}

const char *od_cell_words(OdArena *arena, const OdCell *cell) {
    if (!od_cell_is_chance(cell))
        return od_keep(arena, od_cell_show(cell, OD_NOTATION_PERCENT));
    if (od_cell_is_extreme(cell)) {
        OdCell *limit = od_cell_chance(arena, od_whole(arena, lround(cell->number.value)));
        limit->places = 0;
        return od_printf(arena, _("nearly %s"),
                         od_keep(arena, od_cell_show(limit, OD_NOTATION_PERCENT)));
    }

    return od_keep(arena, with_signs(cell, rounded(arena, cell, places_in_words(arena, cell))));
}

/* A chance as a sentence rounds it, counted in the smallest decimal that a sentence can have. */
static long long as_worded(OdArena *arena, const OdCell *cell) {
    g_autofree char *text =
        od_fixed_text(as_rational(arena, cell), places_in_words(arena, cell) + 2, '.');
    return llround(g_ascii_strtod(text, NULL) * pow(10, MOST_PLACES_IN_WORDS + 2));
}

bool od_cell_words_add_up(const OdCell *a, const OdCell *b, const OdCell *sum) {
    if (od_cell_is_extreme(a) || od_cell_is_extreme(b) || od_cell_is_extreme(sum))
        return false;
    g_autoptr(OdArena) arena = od_arena_new();
    return as_worded(arena, a) + as_worded(arena, b) == as_worded(arena, sum);
}

const char *od_cell_fraction_words(OdArena *arena, const OdCell *cell) {
    const char *text = fraction(arena, cell, in_cell);
    return g_str_has_prefix(text, "≈") ? NULL : text;
}

char *od_cell_data(const OdCell *cell, char mark) {
    if (!od_cell_is_number(cell))
        return g_strdup(cell->text);
    g_autoptr(OdArena) arena = od_arena_new();
    return od_significant_text(as_rational(arena, cell), DATA_DIGITS, mark);
}

/* A value inside a working: a chance as a fraction, an amount as a decimal if that is exact. */
static const char *term(OdArena *arena, const OdCell *cell) {
    if (!od_cell_is_number(cell))
        return cell->text;
    if (!od_cell_is_chance(cell) && cell->number.exact) {
        const char *exact = od_keep(arena, od_exact_text(cell->number.exact, od_decimal_mark()));
        if (strlen(exact) <= in_cell.longest)
            return exact;
    }
    return fraction(arena, cell, in_working);
}

static const char *sum_of_precedents(OdArena *arena, const OdCell *cell) {
    GString *text = g_string_new(NULL);
    for (const OdPrecedent *next = cell->precedents; next; next = next->next)
        g_string_append_printf(text, "%s%s", text->len ? " + " : "", term(arena, next->cell));
    return od_keep(arena, g_string_free(text, FALSE));
}

static const char *filled_formula(OdArena *arena, const OdCell *cell) {
    if (!cell->formula)
        return sum_of_precedents(arena, cell);

    GString *text = g_string_new(NULL);
    const OdPrecedent *next = cell->precedents;
    for (const char *at = cell->formula; *at; at++) {
        if (*at == '#' && next) {
            const bool negative = next->cell->number.value < 0;
            g_string_append_printf(text, negative ? "(%s)" : "%s", term(arena, next->cell));
            next = next->next;
        } else {
            g_string_append_c(text, *at);
        }
    }
    return od_keep(arena, g_string_free(text, FALSE));
}

/* One place more than in the cell, and three digits of a chance however small. */
static const char *final_value(OdArena *arena, const OdCell *cell) {
    if (!od_cell_is_chance(cell))
        return od_keep(
            arena, od_significant_text(as_rational(arena, cell), FINAL_DIGITS, od_decimal_mark()));
    if (fabs(cell->number.value) >= 0.01)
        return rounded(arena, cell, 2);
    OdExact percent = od_mul(arena, as_rational(arena, cell), od_whole(arena, 100));
    return od_printf(arena, "%s %%",
                     od_keep(arena, od_significant_text(percent, 3, od_decimal_mark())));
}

/* The steps of a working, as in "V wins = 1/4 + 1/4 = 1/2 = 50.00 %". */
enum { STEP_LABEL, STEP_FORMULA, STEP_VALUE, STEP_ROUNDED, STEPS };

char *od_cell_working(const OdCell *cell, const char *label) {
    g_autoptr(OdArena) arena = od_arena_new();
    const char *steps[STEPS] = {[STEP_LABEL] = cell->label ? cell->label : label};

    if (od_cell_is_number(cell)) {
        steps[STEP_FORMULA] = filled_formula(arena, cell);
        steps[STEP_VALUE] = term(arena, cell);
        const bool rounded_already = g_str_has_prefix(steps[STEP_VALUE], "≈");
        if (od_cell_is_chance(cell) || !rounded_already)
            steps[STEP_ROUNDED] = final_value(arena, cell);
    } else if (!cell->label) {
        steps[STEP_FORMULA] = cell->shown ? cell->shown : cell->text;
    }

    GString *text = g_string_new(NULL);
    const char *last = "";
    for (int i = 0; i < STEPS; i++) {
        if (!steps[i] || !*steps[i] || strcmp(steps[i], last) == 0)
            continue;
        last = steps[i];
        /* A value that starts with its own relation needs no equals sign. */
        const char *rest = g_utf8_next_char(last);
        const bool relation = g_str_has_prefix(last, "≈") || is_bound(last);
        if (text->len && i >= STEP_VALUE && relation)
            g_string_append_printf(text, " %.*s %s", (int)(rest - last), last, rest);
        else
            g_string_append_printf(text, "%s%s", text->len ? " = " : "", last);
    }
    return g_string_free(text, FALSE);
}
