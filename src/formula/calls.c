/* What each function of the language means. */
#include "formula/set.h"

#include "report/text.h"

static OdTerm *choice(const OdReading *reading, const OdNode *call) {
    OdTerm *condition = od_want_test(reading, call->part[0]), *branches[2] = {NULL};
    for (int i = 0; i < 2 && (i == 0 ? condition : branches[0]); i++) {
        OdReading inner = *reading;
        inner.branch = &(OdBranch){.test = condition, .holds = i == 0, .outer = reading->branch};
        branches[i] = od_want_pool(&inner, call->part[1 + i]);
    }
    /* Within count(), it chooses between pools unless the counted pool has been met by now. */
    for (int i = 0; i < 2 && reading->counting && reading->counting->pool; i++)
        branches[i] = od_as_single(reading, call->part[1 + i], branches[i]);
    return od_match_sorts(reading, call->part[1], &branches[0], call->part[2], &branches[1])
               ? od_term_if(reading->builder, condition, branches[0], branches[1])
               : NULL;
}

/* Whether the term is the one item at that end of the pool. */
static bool is_end_of(const OdTerm *term, OdOperation end, const OdTerm *pool) {
    const OdTerm *kept = term->op == OD_OP_SUM ? term->arg[0] : NULL;
    return kept && kept->op == end && kept->arg[0] == pool && kept->arg[1]->value == OD_DATUM_ONE;
}

/* Counts the items that tie with the pool's own highest or lowest, or those that do not. As a map,
 * that would have to list every sorted pool. NULL for any other test. */
static OdTerm *count_of_ties(OdBuilder *builder, OdCounting counting, const OdTerm *test) {
    if (test->op != OD_OP_COMPARE)
        return NULL;
    const bool item_is_left = test->arg[0] == counting.item;
    const OdTerm *item = test->arg[!item_is_left], *other = test->arg[item_is_left];
    const bool is_highest = is_end_of(other, OD_OP_HIGHEST, counting.pool);
    if (item != counting.item || (!is_highest && !is_end_of(other, OD_OP_LOWEST, counting.pool)))
        return NULL;

    const bool tied_pass = test->sign & OD_SIGN_EQUAL;
    const bool rest_pass =
        test->sign & (is_highest == item_is_left ? OD_SIGN_BELOW : OD_SIGN_ABOVE);
    if (tied_pass == rest_pass)
        return NULL;
    OdTerm *tied = od_term_summary(builder, is_highest ? OD_OP_TIED_HIGHEST : OD_OP_TIED_LOWEST,
                                   counting.pool);
    return tied_pass ? tied : od_term_of(builder, OD_OP_SUBTRACT, counting.pool->size, tied);
}

static OdTerm *counted(const OdReading *reading, OdNode *node) {
    OdCounting counting = {0};
    OdReading inner = *reading;
    inner.counting = &counting;
    OdTerm *passes = od_want_test(&inner, node);
    OdTerm *ties =
        passes && counting.pool ? count_of_ties(reading->builder, counting, passes) : NULL;
    if (ties)
        return ties;
    if (passes && counting.pool)
        passes = passes == counting.item
                     ? counting.pool
                     : od_term_map(reading->builder, counting.pool, counting.item, passes);
    return passes ? od_term_summary(reading->builder, OD_OP_SUM, passes) : NULL;
}

static OdTerm *of_cards(const OdReading *reading, const OdNode *call) {
    OdBuilder *builder = reading->builder;
    const OdOperation op = call->function == OD_FUNCTION_RANK ? OD_OP_RANK : OD_OP_SUIT;
    OdTerm *cards = (reading->counting ? od_want_single : od_want_pool)(reading, call->part[0]);
    if (!cards || cards->sort != OD_SORT_WORD)
        return od_blame_node(reading, call->part[0], _("Only a card has a rank and a suit."));
    if (!cards->size)
        return od_term_of(builder, op, cards, NULL);
    OdTerm *item = od_term_item(builder, cards);
    return od_term_map(builder, cards, item, od_term_of(builder, op, item, NULL));
}

static OdTerm *joined(const OdReading *reading, const OdNode *call) {
    OdTerm **parts = od_arena_array(reading->set->arena, OdTerm *, call->count);
    for (int i = 0; i < call->count; i++) {
        parts[i] = od_want_pool(reading, call->part[i]);
        if (!od_match_sorts(reading, call->part[0], &parts[0], call->part[i], &parts[i]))
            return NULL;
    }
    return od_term_join(reading->builder, parts, call->count);
}

/* Nobody keeps so many of one die: highest(d6, d8) and highest(d20, 10) are meant as max(). */
static bool seems_a_contest(const OdNode *call, const OdTerm *count) {
    const OdNode *first = call->part[0];
    return (first->kind == OD_SYNTAX_DICE && !first->part[OD_PART_COUNT]) ||
           (!od_term_is_constant(count) && call->part[1]->kind != OD_SYNTAX_CALL);
}

static OdTerm *kept(const OdReading *reading, const OdNode *call, OdOperation end) {
    OdBuilder *builder = reading->builder;
    OdTerm *items = od_want_ordered_pool(reading, call->part[0]), *one = od_term_whole(builder, 1);
    OdTerm *count = items && call->count > 1 ? od_want_number(reading, call->part[1]) : one;
    if (!items || !count)
        return NULL;
    if (call->count > 1 && call->function != OD_FUNCTION_NTH && !items->size &&
        seems_a_contest(call, count))
        return od_blame_node(
            reading, call,
            end == OD_OP_HIGHEST
                ? _("This keeps so many of a pool. For the larger of two values, write max(x, y).")
                : _("This keeps so many of a pool. For the smaller of two values, write min(x, "
                    "y)."));
    OdTerm *some = od_term_keep(builder, end, items, count);
    if (call->function != OD_FUNCTION_NTH)
        return call->count > 1 ? some : od_term_summary(builder, OD_OP_SUM, some);

    OdTerm *exists = od_term_compare(builder, count, OD_SIGN_AT_LEAST, one);
    exists =
        od_term_and(builder, exists,
                    od_term_compare(builder, count, OD_SIGN_AT_MOST, od_term_size(builder, items)));
    OdTerm *nth =
        od_term_summary(builder, OD_OP_SUM, od_term_keep(builder, OD_OP_LOWEST, some, one));
    return od_term_if(builder, exists, nth,
                      od_term_mistake(builder, N_("The pool may have no item at this place.")));
}

static OdTerm *drawn(const OdReading *reading, const OdNode *call, OdTerm *count) {
    OdTerm *bag = count ? od_want_list(reading, call->part[0]) : NULL;
    OdTerm *items = bag ? od_draw_term(reading, call, bag, count) : NULL;
    const bool is_one = od_node_is_plain(call->count > 1 ? call->part[1] : NULL, 1, 1) ||
                        (call->count == 1 && count && count->value == OD_DATUM_ONE);
    return items && is_one ? od_term_summary(reading->builder, OD_OP_ONLY, items) : items;
}

static bool is_measure(const OdNode *node) {
    return node->kind == OD_SYNTAX_CALL && node->function >= OD_FUNCTION_P &&
           node->function <= OD_FUNCTION_DEVIATION;
}

static bool is_draw(const OdNode *node) {
    return node->kind == OD_SYNTAX_CALL && node->function == OD_FUNCTION_DRAW;
}

static bool has_draw(const OdNode *node) {
    bool found = node && is_draw(node);
    for (int i = 0; node && !found && !is_measure(node) && i < node->count; i++)
        found = has_draw(node->part[i]);
    return found;
}

/* Each draw depends on those before it, so a body that draws is written out for each time. */
static OdTerm *repeated(const OdReading *reading, const OdNode *call) {
    OdNode *body = call->part[1];
    OdTerm *count = od_want_number(reading, call->part[0]);
    if (!count)
        return NULL;
    if (!has_draw(body)) {
        od_begin_body(reading->builder);
        OdTerm *item = od_want_single(reading, body);
        OdTerm *items = item ? od_end_body(reading->builder, OD_OP_REPEAT, count, item) : NULL;
        if (items)
            items->is_thrown = true;
        return items;
    }
    if (is_draw(body) && body->count == 1 && body->part[0]->kind == OD_SYNTAX_NAME)
        return drawn(reading, body, count);
    if (!od_term_is_constant(count) || !od_is_int_from(count->value, 1))
        return od_blame_node(
            reading, call->part[0],
            _("Draws are repeated a fixed, whole number of times, and at least once."));

    g_autoptr(GPtrArray) items = g_ptr_array_new();
    while (items->len < od_small_value(count->value)) {
        g_ptr_array_add(items, od_want_single(reading, body));
        if (!items->pdata[items->len - 1])
            return NULL;
    }
    return od_term_join(reading->builder, (OdTerm **)items->pdata, (int)items->len);
}

/* Tries that draw end when the test is sure to have held, unless the bag runs out first. */
static OdTerm *tries_with_draws(const OdReading *reading, OdNode *body) {
    OdBuilder *builder = reading->builder;
    OdTerm *count = od_term_whole(builder, 1), *failing = od_term_yes_no(builder, true);
    for (;;) {
        OdReading inner = *reading;
        inner.branch = &(OdBranch){.test = failing, .holds = true, .outer = reading->branch};
        OdTerm *holds = od_want_test(&inner, body);
        if (!holds)
            return NULL;
        failing = od_term_and(builder, failing, od_term_not(builder, holds));
        count = od_term_of(builder, OD_OP_ADD, count, failing);
        const OdWays *ways = od_measure_ways(reading->set, &failing, 1);
        if (!ways || ways->data[od_nearest_row(ways, OD_DATUM_ONE)] != OD_DATUM_ONE)
            return count;
    }
}

static OdTerm *tries(const OdReading *reading, OdNode *body) {
    if (has_draw(body))
        return tries_with_draws(reading, body);
    od_begin_body(reading->builder);
    OdTerm *holds = od_want_test(reading, body);
    return holds ? od_end_body(reading->builder, OD_OP_TRIES, NULL, holds) : NULL;
}

static OdTerm *chance_of(const OdReading *reading, const OdNode *call) {
    OdTerm *event = od_want_test(reading, call->part[0]);
    OdTerm *given = event && call->count > 1 ? od_want_test(reading, call->part[1]) : NULL;
    OdEventChances chances;
    OdDatum mistake;
    if (!event || (call->count > 1 && !given) ||
        !od_measure_chances(reading->set, event, given, &chances, &mistake))
        return NULL;
    if (mistake)
        return od_term_constant(reading->builder, mistake);
    return chances.possible ? od_number_term(reading->builder, chances.chance)
                            : od_term_mistake(reading->builder, N_("What is given cannot happen."));
}

static OdTerm *moment_of(const OdReading *reading, const OdNode *call) {
    OdTerm *term = reading->any(reading, call->part[0]);
    term = term && term->op == OD_OP_LIST ? od_term_spin(reading->builder, term)
                                          : od_as_single(reading, call->part[0], term);
    const OdOdds *odds = NULL;
    const OdWays *ways = od_of_numbers(reading, call->part[0], term)
                             ? od_measure_odds(reading->set, term, &odds)
                             : NULL;
    if (!ways)
        return NULL;
    return odds ? od_moment_term(reading->builder, odds, call->function)
                : od_term_constant(reading->builder, od_ways_mistake(ways));
}

/* A question of its own: nothing is really rolled or drawn. */
static OdTerm *measured(const OdReading *reading, const OdNode *call) {
    const OdReading apart = {reading->set, reading->builder, reading->formula, reading->any};
    const OdDrawn *before = reading->set->drawn;
    const int scope = reading->builder->scope;
    reading->builder->scope = 0;
    OdTerm *term = (call->function == OD_FUNCTION_P ? chance_of : moment_of)(&apart, call);
    reading->builder->scope = scope;
    reading->set->drawn = before;
    return term;
}

static OdTerm *of_arithmetic(const OdReading *reading, const OdNode *call) {
    static const OdOperation operations[OD_FUNCTIONS] = {
        [OD_FUNCTION_SUM] = OD_OP_ADD,
        [OD_FUNCTION_MIN] = OD_OP_MIN,
        [OD_FUNCTION_MAX] = OD_OP_MAX,
        [OD_FUNCTION_ABS] = OD_OP_ABS,
        [OD_FUNCTION_FLOOR] = OD_OP_FLOOR,
        [OD_FUNCTION_CEIL] = OD_OP_CEIL,
        [OD_FUNCTION_ROUND] = OD_OP_ROUND,
        [OD_FUNCTION_MOD] = OD_OP_MOD,
        [OD_FUNCTION_EVEN] = OD_OP_MOD,
        [OD_FUNCTION_ODD] = OD_OP_MOD,
        [OD_FUNCTION_SQRT] = OD_OP_POWER,
        [OD_FUNCTION_CHOOSE] = OD_OP_CHOOSE,
        [OD_FUNCTION_FACTORIAL] = OD_OP_FACTORIAL,
    };
    OdBuilder *builder = reading->builder;
    const OdFunctionId id = call->function;
    const OdOperation op = operations[id];
    OdTerm *term = od_want_number(reading, call->part[0]);
    for (int i = 1; term && i < call->count; i++) {
        OdTerm *next = od_want_number(reading, call->part[i]);
        term = next ? od_term_of(builder, op, term, next) : NULL;
    }
    if (!term || call->count > 1)
        return term;

    if (id == OD_FUNCTION_EVEN || id == OD_FUNCTION_ODD) {
        OdTerm *left = od_term_of(builder, op, term, od_term_whole(builder, 2));
        return od_term_compare(builder, left, OD_SIGN_EQUAL,
                               od_term_whole(builder, id == OD_FUNCTION_ODD));
    }
    if (id == OD_FUNCTION_SQRT)
        return od_term_of(builder, op, term,
                          od_number_term(builder, od_exactly(od_ratio(builder->arena, 1, 2))));
    return od_term_of(builder, op, term,
                      id == OD_FUNCTION_ROUND ? od_term_whole(builder, 0) : NULL);
}

static OdTerm *summary(const OdReading *reading, OdOperation op, OdNode *node) {
    OdTerm *items = od_want_pool(reading, node);
    if (op != OD_OP_SUM)
        items = od_without_further_dice(reading, node, items);
    if (op == OD_OP_SUM || op == OD_OP_STRAIGHT)
        items = od_of_numbers(reading, node, items);
    return items ? od_term_summary(reading->builder, op, items) : NULL;
}

OdTerm *od_call_term(const OdReading *reading, const OdNode *call) {
    const OdReading plain = od_uncounted(reading);
    OdNode *first = call->part[0];
    const bool has_one = call->count == 1;

    switch (call->function) {
    case OD_FUNCTION_IF:
        return choice(reading, call);
    case OD_FUNCTION_RANK:
    case OD_FUNCTION_SUIT:
        return of_cards(reading, call);
    case OD_FUNCTION_SUM:
        return has_one ? summary(&plain, OD_OP_SUM, first) : of_arithmetic(&plain, call);
    case OD_FUNCTION_MAX:
        return has_one ? kept(&plain, call, OD_OP_HIGHEST) : of_arithmetic(reading, call);
    case OD_FUNCTION_MIN:
        return has_one ? kept(&plain, call, OD_OP_LOWEST) : of_arithmetic(reading, call);
    case OD_FUNCTION_HIGHEST:
    case OD_FUNCTION_NTH:
        return kept(&plain, call, OD_OP_HIGHEST);
    case OD_FUNCTION_LOWEST:
        return kept(&plain, call, OD_OP_LOWEST);
    case OD_FUNCTION_COUNT:
        return counted(reading, first);
    case OD_FUNCTION_MATCHES:
        return summary(&plain, OD_OP_MATCHES, first);
    case OD_FUNCTION_STRAIGHT:
        return summary(&plain, OD_OP_STRAIGHT, first);
    case OD_FUNCTION_DIFFERENT:
        return summary(&plain, OD_OP_DIFFERENT, first);
    case OD_FUNCTION_POOL:
        return joined(&plain, call);
    case OD_FUNCTION_REPEAT:
        return repeated(&plain, call);
    case OD_FUNCTION_CHANCE: {
        OdTerm *chance = od_want_number(&plain, first);
        return chance ? od_term_random(reading->builder, OD_OP_CHANCE, chance) : NULL;
    }
    case OD_FUNCTION_TRIES:
        return tries(&plain, first);
    case OD_FUNCTION_SPIN:
        return od_spin_term(reading, od_want_list(&plain, first));
    case OD_FUNCTION_DRAW:
        return drawn(&plain, call,
                     has_one ? od_term_whole(reading->builder, 1)
                             : od_want_number(&plain, call->part[1]));
    default:
        return is_measure(call) ? measured(reading, call) : of_arithmetic(reading, call);
    }
}
