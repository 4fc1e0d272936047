#include "formula/terms/evaluate.h"

#include "formula/terms/arithmetic.h"
#include "report/text.h"

#include <stdlib.h>

void od_evaluator_init(OdEvaluator *evaluator, OdArena *arena, OdEffort *effort,
                       const OdStore *older) {
    evaluator->effort = effort;
    evaluator->store = od_store_new(arena, effort, older);
}

void od_forget(OdEvaluator *evaluator, const OdTerm *kept) {
    for (; evaluator->valued != kept; evaluator->valued = evaluator->valued->valued_before) {
        evaluator->valued->value = OD_NO_DATUM;
        evaluator->effort->steps += 20;
    }
}

OdDatum od_map_item(OdEvaluator *evaluator, const OdTerm *map, OdDatum item) {
    const OdTerm *kept = evaluator->valued;
    map->item->value = item;
    const OdDatum value = od_evaluate(evaluator, map->body);
    od_forget(evaluator, kept);
    map->item->value = OD_NO_DATUM;
    od_effort_spend(evaluator->effort, 0);
    return value;
}

OdDatum od_add_any_items(OdEvaluator *evaluator, const OdTerm *term, OdDatum sum, OdAlike items) {
    if (od_is_mistake(sum) || od_is_mistake(items.item))
        return od_is_mistake(sum) ? sum : items.item;
    const OdDatum more =
        od_calculate(evaluator, term, OD_OP_MULTIPLY, items.item, od_small(items.count));
    return od_is_mistake(more) ? more : od_calculate(evaluator, term, OD_OP_ADD, sum, more);
}

bool od_are_neighbours(OdEvaluator *evaluator, const OdTerm *term, OdDatum higher, OdDatum lower) {
    return !od_is_mistake(higher) && !od_is_mistake(lower) &&
           od_calculate(evaluator, term, OD_OP_SUBTRACT, higher, lower) == OD_DATUM_ONE;
}

static const char *argument_mistake(OdOperation op, OdDatum value) {
    if (op == OD_OP_CHANCE)
        return od_datum_order(value, OD_DATUM_ZERO) < 0 || od_datum_order(value, OD_DATUM_ONE) > 0
                   ? N_("A chance must lie between 0 and 1.")
                   : NULL;
    if (od_is_int_from(value, op == OD_OP_DIE))
        return NULL;
    if (od_datum_order(value, od_small(G_MAXINT)) > 0)
        return N_("This number is too large.");
    return op == OD_OP_DIE ? N_("The number of sides must be whole, and 1 or more.")
                           : N_("How many must be a whole number, and 0 or more.");
}

OdDatum od_checked_argument(OdEvaluator *evaluator, const OdTerm *term) {
    const bool keeps = term->op == OD_OP_HIGHEST || term->op == OD_OP_LOWEST;
    const OdDatum value = od_evaluate(evaluator, term->arg[keeps]);
    const char *mistake = od_is_mistake(value) ? NULL : argument_mistake(term->op, value);
    return mistake ? od_datum_mistake(evaluator->store, term, mistake) : value;
}

static OdDatum join(OdEvaluator *evaluator, const OdTerm *term) {
    int count = 0;
    for (int i = 0; i < term->count; i++) {
        const OdDatum part = od_evaluate(evaluator, term->arg[i]);
        count += term->arg[i]->size && !od_is_mistake(part) ? od_box(part)->pool.kinds : 1;
    }
    OdAlike *all = od_store_room(evaluator->store, count), *next = all;
    for (int i = 0; i < term->count; i++) {
        const OdDatum part = term->arg[i]->value;
        const bool is_pool = term->arg[i]->size && !od_is_mistake(part);
        for (int kind = 0; kind < (is_pool ? od_box(part)->pool.kinds : 1); kind++)
            *next++ = is_pool ? od_box(part)->pool.alike[kind] : (OdAlike){part, 1};
    }
    return od_datum_pool(evaluator->store, all, count);
}

static OdDatum keep(OdEvaluator *evaluator, const OdTerm *term, const OdBox *pool) {
    const OdDatum wanted = od_checked_argument(evaluator, term);
    if (od_is_mistake(wanted))
        return wanted;
    const int kinds = pool->pool.kinds;
    OdAlike *kept = od_store_room(evaluator->store, kinds);
    int64_t left = od_small_value(wanted);
    for (int i = 0; i < kinds; i++) {
        kept[i] = pool->pool.alike[term->op == OD_OP_HIGHEST ? i : kinds - 1 - i];
        kept[i].count = MIN(kept[i].count, left);
        left -= kept[i].count;
    }
    return od_datum_pool(evaluator->store, kept, kinds);
}

static OdDatum map(OdEvaluator *evaluator, const OdTerm *term, const OdBox *pool) {
    for (int i = 1; i < term->count; i++)
        od_evaluate(evaluator, term->arg[i]);
    g_autofree OdAlike *mapped = g_new(OdAlike, pool->pool.kinds);
    for (int i = 0; i < pool->pool.kinds; i++)
        mapped[i] = (OdAlike){od_map_item(evaluator, term, pool->pool.alike[i].item),
                              pool->pool.alike[i].count};
    return od_datum_pool(evaluator->store, mapped, pool->pool.kinds);
}

static OdDatum summarise(OdEvaluator *evaluator, const OdTerm *term, const OdBox *pool) {
    const OdAlike *alike = pool->pool.alike;
    const int kinds = pool->pool.kinds;
    OdDatum sum = OD_DATUM_ZERO;
    int64_t most = 0;

    od_effort_spend(evaluator->effort, 10.0 * kinds);
    switch (term->op) {
    case OD_OP_SUM:
        for (int i = 0; i < kinds; i++)
            sum = od_add_items(evaluator, term, sum, alike[i]);
        return sum;
    case OD_OP_ONLY:
        /* A draw in a branch that is not taken is empty, and nothing looks at its item. */
        return kinds > 0 ? alike[0].item : od_datum_mistake(evaluator->store, term, "");
    case OD_OP_MATCHES:
        for (int i = 0; i < kinds; i++)
            most = MAX(most, alike[i].count);
        return od_small(most);
    case OD_OP_TIED_HIGHEST:
        return od_small(kinds > 0 ? alike[0].count : 0);
    case OD_OP_TIED_LOWEST:
        return od_small(kinds > 0 ? alike[kinds - 1].count : 0);
    case OD_OP_STRAIGHT:
        for (int i = 0, run = 0; i < kinds; i++) {
            const bool goes_on =
                i > 0 && od_are_neighbours(evaluator, term, alike[i - 1].item, alike[i].item);
            run = goes_on ? run + 1 : 1;
            most = MAX(most, run);
        }
        return od_small(most);
    default:
        return od_small(kinds);
    }
}

static int rising(const void *a, const void *b) {
    return od_datum_order(*(const OdDatum *)a, *(const OdDatum *)b);
}

static OdDatum part_of_card(OdEvaluator *evaluator, const OdTerm *term, const OdBox *card) {
    if (card->word.rank == 0)
        return od_datum_mistake(evaluator->store, term, N_("Only a card has a rank and a suit."));
    return term->op == OD_OP_RANK ? od_small(card->word.rank)
                                  : od_datum_suit(evaluator->store, card->word.suit);
}

OdDatum od_apply(OdEvaluator *evaluator, const OdTerm *term) {
    if (term->op == OD_OP_JOIN)
        return join(evaluator, term);
    const OdDatum first = od_evaluate(evaluator, term->arg[0]);
    if (od_is_mistake(first))
        return first;

    if (term->op <= OD_OP_COMPARE) {
        const OdDatum second = term->count > 1 ? od_evaluate(evaluator, term->arg[1]) : first;
        return od_is_mistake(second) ? second
                                     : od_calculate(evaluator, term, term->op, first, second);
    }
    switch (term->op) {
    case OD_OP_IF:
        return od_evaluate(evaluator, term->arg[first == OD_DATUM_ZERO ? 2 : 1]);
    case OD_OP_IN_LIST:
        return od_small(
            bsearch(&first, term->list->item, term->list->size, sizeof(OdDatum), rising) != NULL);
    case OD_OP_RANK:
    case OD_OP_SUIT:
        return part_of_card(evaluator, term, od_box(first));
    case OD_OP_HIGHEST:
    case OD_OP_LOWEST:
        return keep(evaluator, term, od_box(first));
    case OD_OP_MAP:
        return map(evaluator, term, od_box(first));
    default:
        return summarise(evaluator, term, od_box(first));
    }
}
