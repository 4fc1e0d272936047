#include "formula/solve/deal.h"

#include "formula/solve/plan.h"

/* Each further hand multiplies the states of a deal. */
enum { MOST_HANDS = 10 };

/* Two hands of these sizes are dealt together even if nothing joins them. For other sizes, that is
 * as often the slower way. */
enum { SMALLEST_OF_TWO = 4, LARGEST_OF_TWO = 10 };

/* Of a part of a joined pool: the draw that it is, or is the one item of, or maps; or NULL. */
static OdTerm *hand_of(OdTerm *part) {
    if (!part->value && (part->op == OD_OP_ONLY || (part->op == OD_OP_MAP && part->count == 1)))
        part = part->arg[0];
    return !part->value && part->op == OD_OP_DRAW ? part : NULL;
}

/* Whether it joins different draws from one bag, and does the same to each. */
static bool joins_hands(const OdTerm *pool) {
    if (pool->value || pool->op != OD_OP_JOIN || pool->count < 2 || pool->count > MOST_HANDS)
        return false;
    for (int i = 0; i < pool->count; i++) {
        const OdTerm *hand = hand_of(pool->arg[i]);
        if (!hand || hand->list != hand_of(pool->arg[0])->list ||
            pool->arg[i]->body != pool->arg[0]->body)
            return false;
        for (int earlier = 0; earlier < i; earlier++)
            if (hand_of(pool->arg[earlier]) == hand)
                return false;
    }
    return true;
}

/* The draws from the bag, if each takes a fixed number of things and it cannot run out; or NULL. */
static GPtrArray *hands_from(const GPtrArray *draws, const OdItemList *bag) {
    g_autoptr(GPtrArray) hands = g_ptr_array_new();
    double taken = 0;
    for (guint i = 0; i < draws->len; i++) {
        OdTerm *draw = draws->pdata[i];
        if (draw->list != bag)
            continue;
        if (!od_is_int_from(draw->arg[0]->value, 1))
            return NULL;
        taken += (double)od_small_value(draw->arg[0]->value);
        g_ptr_array_add(hands, draw);
    }
    return hands->len > MOST_HANDS || mpz_cmp_d(bag->total, taken) < 0 ? NULL
                                                                       : g_steal_pointer(&hands);
}

static bool are_joined(const GPtrArray *joins, const OdItemList *bag) {
    for (guint i = 0; i < joins->len; i++) {
        const OdTerm *join = joins->pdata[i];
        if (joins_hands(join) && hand_of(join->arg[0])->list == bag)
            return true;
    }
    return false;
}

/* One after the other, the second would be solved anew for all that the first can take. But
 * together, a hand whose question waits for the other's answer would have to be listed. */
static bool are_quicker_together(const OdDrawing *drawing, const GPtrArray *hands) {
    for (guint i = 0; i < hands->len; i++) {
        const int64_t size = od_small_value(((OdTerm *)hands->pdata[i])->arg[0]->value);
        if (size < SMALLEST_OF_TWO || size > LARGEST_OF_TWO)
            return false;
    }
    return hands->len == 2 && !drawing->has_random_link;
}

void od_deal_together(const OdDrawing *drawing, const OdItemList *bag) {
    g_autoptr(GPtrArray) hands = hands_from(drawing->draws, bag);
    if (!hands || !(are_joined(drawing->joins, bag) || are_quicker_together(drawing, hands)))
        return;
    for (guint i = 0; i < hands->len; i++)
        ((OdTerm *)hands->pdata[i])->task->hands = g_ptr_array_ref(hands);
}

bool od_is_dealt_join(const OdTerm *pool) {
    return joins_hands(pool) && hand_of(pool->arg[0])->task->hands;
}
