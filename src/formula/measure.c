#include "formula/set.h"

#include "formula/solve/solver.h"
#include "report/text.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* What has no end is followed until less than 2^-bits of it is left. A result needs ACCURATE_BITS
 * to be within 1e-9, and more where large values or a rare condition magnify what is cut off. */
enum { USUAL_BITS = 56, ACCURATE_BITS = 33, MOST_BITS = 500 };

/* A larger number, or its square, would not fit a double. */
#define LARGEST_NUMBER 1e300
#define LARGEST_RANDOM_NUMBER 1e150

OdTerm *od_blame(OdSolved *formula, OdTextSpan place, const char *message) {
    if (!formula->mistake.message)
        formula->mistake = (OdFormulaMistake){.message = message, .place = place};
    return NULL;
}

static OdTextSpan whole_text(const OdSolved *formula) {
    return formula->root ? formula->root->place : (OdTextSpan){0, (int)strlen(formula->source)};
}

OdTerm *od_blame_value(OdSolved *formula, OdDatum mistake) {
    const OdTerm *term = od_box(mistake)->mistake.term;
    return od_blame(formula, term->owner == formula ? term->place : whole_text(formula),
                    _(od_box(mistake)->mistake.message));
}

static const OdWays *solve(OdFormulas *set, OdTerm *const *terms, int count, int bits) {
    if (count == 1 && od_term_is_constant(terms[0]))
        return od_arena_keep(set->arena, od_ways_certain(&set->effort, 1, terms[0]->value),
                             (GDestroyNotify)od_ways_free);
    if (count == 1 && terms[0]->ways && (!terms[0]->endless || terms[0]->ways_bits == bits))
        return terms[0]->ways;

    set->evaluator.rounded = false;
    od_store_begin(set->evaluator.store);
    OdWays *ways = od_solve_terms(&set->evaluator, terms, count, bits);
    if (ways)
        od_ways_sort(ways);
    ways = od_ways_finish(ways);
    od_store_end(set->evaluator.store, ways != NULL);
    if (!ways)
        return NULL;

    for (int i = 0; i < count; i++)
        terms[i]->approximate |= set->evaluator.rounded && terms[i]->rooted;
    if (count == 1) {
        terms[0]->ways = ways;
        terms[0]->ways_bits = bits;
    }
    return od_arena_keep(set->arena, ways, (GDestroyNotify)od_ways_free);
}

const OdWays *od_measure_ways(OdFormulas *set, OdTerm *const *terms, int count) {
    return solve(set, terms, count, USUAL_BITS);
}

static double size_of(OdDatum number) {
    OdNumberRoom room;
    OdExact exact = od_datum_exact(number, &room);
    const bool is_huge = mpz_sizeinbase(mpq_numref(exact), 2) >
                         mpz_sizeinbase(mpq_denref(exact), 2) + DBL_MAX_EXP - 4;
    return is_huge ? DBL_MAX : fabs(mpq_get_d(exact));
}

static const OdWays *wrong_ways(OdFormulas *set, const OdTerm *term, const char *message) {
    const OdDatum mistake = od_datum_mistake(set->evaluator.store, term, message);
    return od_arena_keep(set->arena, od_ways_certain(&set->effort, 1, mistake),
                         (GDestroyNotify)od_ways_free);
}

const OdWays *od_measure_odds(OdFormulas *set, OdTerm *term, const OdOdds **odds) {
    for (int bits = USUAL_BITS;;) {
        const OdWays *ways = solve(set, &term, 1, bits);
        if (!ways || od_ways_mistake(ways))
            return ways;
        const double size = term->sort == OD_SORT_WORD
                                ? 0
                                : MAX(size_of(ways->data[0]), size_of(ways->data[ways->rows - 1]));
        const int needed = ACCURATE_BITS + (int)(2 * log2(MAX(size, 1)));
        if (term->endless && needed > bits) {
            if (bits >= MOST_BITS)
                return wrong_ways(set, term,
                                  N_("This grows too fast to have a mean and a spread."));
            bits = MIN(2 * needed - bits + 2, MOST_BITS);
            continue;
        }
        if (size > (ways->rows > 1 ? LARGEST_RANDOM_NUMBER : LARGEST_NUMBER))
            return wrong_ways(set, term, N_("This number is too large."));
        *odds = od_odds_new(set->arena, ways, term->approximate);
        return *odds ? ways : NULL;
    }
}

static OdNumber share(OdArena *arena, mpz_srcptr part, mpz_srcptr all, bool approximate) {
    OdExact exact = od_quotient(arena, part, all);
    return approximate ? od_about(od_nearest_double(exact)) : od_exactly(exact);
}

static OdEventChances chances_of(OdArena *arena, const OdWays *ways, bool approximate) {
    mpz_ptr event = od_arena_integer(arena), given = od_arena_integer(arena);
    mpz_ptr both = od_arena_integer(arena);
    for (int row = 0; row < ways->rows; row++) {
        const OdDatum *values = od_ways_row(ways, row);
        const bool is_event = values[0] == OD_DATUM_ONE;
        const bool is_given = ways->width == 1 || values[1] == OD_DATUM_ONE;
        mpz_addmul_ui(event, &ways->weight[row], is_event);
        mpz_addmul_ui(given, &ways->weight[row], is_given);
        mpz_addmul_ui(both, &ways->weight[row], is_event && is_given);
    }
    const bool possible = mpz_sgn(given) > 0;
    return (OdEventChances){
        .event = share(arena, event, ways->total, approximate),
        .given = share(arena, given, ways->total, approximate && ways->width > 1),
        .both = share(arena, both, ways->total, approximate),
        .possible = possible,
        .chance = possible ? share(arena, both, given, approximate) : od_about(0)};
}

bool od_measure_chances(OdFormulas *set, OdTerm *event, OdTerm *given, OdEventChances *chances,
                        OdDatum *mistake) {
    if (given && given->value == OD_DATUM_ONE)
        given = NULL;
    for (int bits = USUAL_BITS;;) {
        const OdWays *ways = solve(set, (OdTerm *[]){event, given}, given ? 2 : 1, bits);
        if (!ways)
            return false;
        *mistake = od_ways_mistake(ways);
        *chances =
            chances_of(set->arena, ways, event->approximate || (given && given->approximate));

        /* What seems impossible may only lie past the place where the tries were cut off. */
        const bool is_endless = given && (given->endless || (event->endless && chances->possible));
        const double needed = ACCURATE_BITS + 10 - log2(MAX(chances->given.value, DBL_MIN));
        if (*mistake || !is_endless || needed <= bits || bits >= MOST_BITS)
            return true;
        bits = (int)MIN(needed + 2, MOST_BITS);
    }
}

static OdQuantityKind kind_of(const OdSolved *formula) {
    if (formula->term->op == OD_OP_LIST)
        return OD_QUANTITY_LIST;
    if (formula->single->sort == OD_SORT_WORD)
        return OD_QUANTITY_WORD;
    if (formula->single->sort == OD_SORT_YES_NO)
        return OD_QUANTITY_YES_NO;
    return formula->quantity.random ? OD_QUANTITY_RANDOM_NUMBER : OD_QUANTITY_NUMBER;
}

void od_measure_quantity(OdFormulas *set, OdSolved *formula) {
    OdQuantity *quantity = &formula->quantity;
    if (!formula->mistake.message && !set->effort.stopped && formula->single) {
        formula->ways = od_measure_odds(set, formula->single, &quantity->odds);
        if (formula->ways && od_ways_mistake(formula->ways))
            od_blame_value(formula, od_ways_mistake(formula->ways));
    }
    if (set->effort.stopped) {
        formula->mistake.message = NULL;
        od_blame(formula, whole_text(formula),
                 _("This is too much work. Try fewer dice, or ask less of them at once."));
    }
    if (formula->mistake.message) {
        *quantity = (OdQuantity){
            .name = quantity->name, .text = quantity->text, .mistake = &formula->mistake};
        return;
    }
    quantity->random = formula->term->op != OD_OP_LIST && !od_term_is_constant(formula->term);
    quantity->kind = formula->single ? kind_of(formula) : OD_QUANTITY_HAND;
    if (quantity->odds)
        quantity->number = quantity->odds->mean;
}
