/* From a formula's nodes to terms, checking that each part is of the kind that is wanted there.
 * Each function gives NULL once there is a mistake, or the work has stopped. */
#include "formula/set.h"

#include "formula/terms/dice.h"
#include "report/text.h"

typedef struct OdCounting {
    OdTerm *pool, *item;
} OdCounting;

static OdTerm *any(const OdReading *reading, OdNode *node);

static OdTerm *blame(const OdReading *reading, const OdNode *node, const char *message) {
    return od_blame(reading->formula, node->place, message);
}

/* For the parts in which a pool is a pool again, even within count(). */
static OdReading uncounted(const OdReading *reading) {
    OdReading plain = *reading;
    plain.counting = NULL;
    return plain;
}

static bool has_one_item(const OdTerm *pool) {
    return od_term_is_constant(pool->size) && pool->size->value == OD_DATUM_ONE;
}

/* A pool is its total, or within count() each of its items. */
static OdTerm *as_single(const OdReading *reading, OdNode *node, OdTerm *term) {
    OdCounting *counting = reading->counting;
    if (term && term->op == OD_OP_LIST)
        return blame(reading, node, _("This is a list. Take one of it with spin() or draw()."));
    if (!term || !term->size)
        return term;
    if (has_one_item(term) && (term->sort == OD_SORT_WORD || term->sort == OD_SORT_YES_NO))
        return od_term_summary(reading->builder, OD_OP_ONLY, term);

    if (counting && !has_one_item(term)) {
        if (counting->pool && counting->pool != term)
            return blame(reading, node,
                         _("Only one pool can be counted. For this one’s total, put it in sum()."));
        if (!counting->pool)
            *counting = (OdCounting){.pool = term, .item = od_term_item(reading->builder, term)};
        return counting->item;
    }
    if (term->sort == OD_SORT_WORD)
        return blame(reading, node,
                     _("These are several words. Ask about them with count() or matches()."));
    node->totalled = !has_one_item(term);
    return od_term_summary(reading->builder, OD_OP_SUM, term);
}

static OdTerm *single(const OdReading *reading, OdNode *node) {
    return as_single(reading, node, any(reading, node));
}

static OdTerm *of_numbers(const OdReading *reading, const OdNode *node, OdTerm *term) {
    return term && term->sort == OD_SORT_WORD
               ? blame(reading, node, _("A number should stand here, not a word or a card."))
               : term;
}

static OdTerm *number(const OdReading *reading, OdNode *node) {
    return of_numbers(reading, node, single(reading, node));
}

static OdTerm *test(const OdReading *reading, OdNode *node) {
    OdTerm *term = single(reading, node);
    return term && term->sort != OD_SORT_YES_NO
               ? blame(reading, node, _("A yes or no should stand here, such as a comparison."))
               : term;
}

/* Anything but a list; a single value is a pool of one. */
static OdTerm *pool(const OdReading *reading, OdNode *node) {
    OdTerm *term = any(reading, node);
    return term && term->op == OD_OP_LIST ? as_single(reading, node, term) : term;
}

/* Tools disagree on whether further dice can be kept or matched. */
static OdTerm *without_further_dice(const OdReading *reading, const OdNode *node, OdTerm *term) {
    return term && term->explodes
               ? blame(reading, node,
                       _("Dice with ! can only be totalled or counted. With !!, each new roll is "
                         "added to its die."))
               : term;
}

static OdTerm *ordered_pool(const OdReading *reading, OdNode *node) {
    return of_numbers(reading, node, without_further_dice(reading, node, pool(reading, node)));
}

static OdTerm *list(const OdReading *reading, OdNode *node) {
    OdTerm *term = any(reading, node);
    return term && term->op != OD_OP_LIST
               ? blame(reading, node, _("A list should stand here, such as {red:3, blue:8}."))
               : term;
}

/* Makes both words or both numbers, if they can be. */
static bool match_sorts(const OdReading *reading, OdNode *left, OdTerm **a, OdNode *right,
                        OdTerm **b) {
    if (!*a || !*b)
        return false;
    *a = od_word_if_wanted(reading, left, *a, *b);
    *b = od_word_if_wanted(reading, right, *b, *a);
    if (((*a)->sort == OD_SORT_WORD) == ((*b)->sort == OD_SORT_WORD))
        return true;
    return od_blame(reading->formula, (OdTextSpan){left->place.start, right->place.end},
                    _("One of these is a number, and the other a word or a card."));
}

static OdTerm *comparison(const OdReading *reading, const OdNode *node) {
    OdTerm *all = NULL, *left = single(reading, node->part[0]);
    for (int i = 1; i < node->count; i++) {
        const OdComparisonSign sign = node->sign[i - 1];
        OdTerm *right = left ? single(reading, node->part[i]) : NULL;
        if (!match_sorts(reading, node->part[i - 1], &left, node->part[i], &right))
            return NULL;
        if (left->sort == OD_SORT_WORD && sign != OD_SIGN_EQUAL && sign != OD_SIGN_UNEQUAL)
            return blame(reading, node, _("Words and cards are compared only with = and !=."));
        OdTerm *one = od_term_compare(reading->builder, left, sign, right);
        all = all ? od_term_and(reading->builder, all, one) : one;
        left = right;
    }
    return all;
}

static OdTerm *is_entry(const OdReading *reading, OdNode *left, OdTerm *item, const OdNode *entry) {
    OdBuilder *builder = reading->builder;
    OdNode *start = entry->part[OD_ENTRY_FIRST], *end = entry->part[OD_ENTRY_LAST];
    if (entry->part[OD_ENTRY_WEIGHT])
        return blame(reading, entry, _("A list after “in” has no counts or weights."));
    OdTerm *first = end ? number(reading, start) : single(reading, start);
    if (!match_sorts(reading, left, &item, start, &first))
        return NULL;
    if (!end)
        return od_term_compare(builder, item, OD_SIGN_EQUAL, first);

    OdTerm *last = number(reading, end);
    if (!last)
        return NULL;
    OdTerm *within = od_term_compare(builder, item, OD_SIGN_AT_LEAST, first);
    within = od_term_and(builder, within, od_term_compare(builder, item, OD_SIGN_AT_MOST, last));
    if (item->sort != OD_SORT_NUMBER)
        return within;
    OdTerm *whole = od_term_of(builder, OD_OP_FLOOR, item, NULL);
    return od_term_and(builder, within, od_term_compare(builder, item, OD_SIGN_EQUAL, whole));
}

static OdTerm *membership(const OdReading *reading, OdNode *left, OdNode *right) {
    OdTerm *item = single(reading, left);
    if (item && right->kind != OD_SYNTAX_LIST) {
        OdTerm *items = list(reading, right);
        return match_sorts(reading, left, &item, right, &items)
                   ? od_term_in_list(reading->builder, item, items)
                   : NULL;
    }
    OdTerm *found = NULL;
    for (int i = 0; item && i < right->count; i++) {
        OdTerm *one = is_entry(reading, left, item, right->part[i]);
        if (!one)
            return NULL;
        found = found ? od_term_or(reading->builder, found, one) : one;
    }
    return found;
}

static OdTerm *operation(const OdReading *reading, const OdNode *node) {
    static const OdOperation arithmetic[] = {
        [OD_LEXEME_PLUS] = OD_OP_ADD,       [OD_LEXEME_MINUS] = OD_OP_SUBTRACT,
        [OD_LEXEME_TIMES] = OD_OP_MULTIPLY, [OD_LEXEME_DIVIDE] = OD_OP_DIVIDE,
        [OD_LEXEME_POWER] = OD_OP_POWER,
    };
    OdBuilder *builder = reading->builder;
    const OdLexemeKind symbol = node->symbol;
    if (symbol == OD_LEXEME_IN)
        return membership(reading, node->part[0], node->part[1]);

    OdTerm *(*const part)(const OdReading *, OdNode *) = symbol >= OD_LEXEME_AND ? test : number;
    OdTerm *a = node->count == 1 ? od_term_whole(builder, 0) : part(reading, node->part[0]);
    OdTerm *b = a ? part(reading, node->part[node->count - 1]) : NULL;
    if (!b)
        return NULL;
    if (symbol == OD_LEXEME_NOT)
        return od_term_not(builder, b);
    if (symbol == OD_LEXEME_AND || symbol == OD_LEXEME_OR)
        return symbol == OD_LEXEME_AND ? od_term_and(builder, a, b) : od_term_or(builder, a, b);
    return od_term_of(builder, arithmetic[symbol], a, b);
}

static OdTerm *written_list(const OdReading *reading, const OdNode *node) {
    for (int i = 0; i < node->count; i++) {
        for (int j = 0; j < OD_ENTRY_PARTS; j++) {
            OdNode *part = node->part[i]->part[j];
            if (part)
                part->term = j == OD_ENTRY_FIRST ? single(reading, part) : number(reading, part);
            if (part && !part->term)
                return NULL;
        }
    }
    return od_list_term(reading, node);
}

static OdTerm *fudge_die(OdBuilder *builder) {
    OdExact one = od_whole(builder->arena, 1);
    return od_term_list(builder, (OdDatum[]){od_small(-1), od_small(0), od_small(1)},
                        (OdExact[]){one, one, one}, 3);
}

static OdTerm *dice(const OdReading *reading, OdNode *node) {
    OdBuilder *builder = reading->builder;
    OdTerm *parts[OD_DICE_PARTS] = {NULL};
    for (int i = 0; i < OD_DICE_PARTS; i++) {
        if (!node->part[i])
            continue;
        parts[i] = any(reading, node->part[i]);
        if (parts[i] && (i != OD_PART_SIDES || parts[i]->op != OD_OP_LIST))
            parts[i] =
                of_numbers(reading, node->part[i], as_single(reading, node->part[i], parts[i]));
        if (!parts[i])
            return NULL;
    }
    OdWrittenDice written = {
        .count = od_node_is_plain(node->part[OD_PART_COUNT], 1, 1) ? NULL : parts[OD_PART_COUNT],
        .sides = od_node_is_d66(node) ? NULL : parts[OD_PART_SIDES],
        .letters = node->letters,
        .rerolled = parts[OD_PART_REROLLED],
        .kept = parts[OD_PART_KEPT]};
    const OdDiceLetters letters = node->letters;
    if (letters.odd_sides)
        written.sides =
            letters.odd_sides == OD_LEXEME_FUDGE ? fudge_die(builder) : od_term_whole(builder, 100);
    if (written.sides && written.sides->sort == OD_SORT_WORD &&
        (letters.reroll || letters.explode || letters.keep))
        return blame(reading, node, _("Only dice with numbers can re-roll, explode or be kept."));
    if (letters.keep && letters.explode == OD_LEXEME_EXPLODE)
        return without_further_dice(reading, node, &(OdTerm){.explodes = true});
    return od_term_dice(builder, &written);
}

static OdTerm *choice(const OdReading *reading, const OdNode *call) {
    OdTerm *condition = test(reading, call->part[0]), *branches[2] = {NULL};
    for (int i = 0; i < 2 && (i == 0 ? condition : branches[0]); i++) {
        OdReading inner = *reading;
        inner.branch = &(OdBranch){.test = condition, .holds = i == 0, .outer = reading->branch};
        branches[i] = pool(&inner, call->part[1 + i]);
    }
    /* Within count(), it chooses between pools unless the counted pool has been met by now. */
    for (int i = 0; i < 2 && reading->counting && reading->counting->pool; i++)
        branches[i] = as_single(reading, call->part[1 + i], branches[i]);
    return match_sorts(reading, call->part[1], &branches[0], call->part[2], &branches[1])
               ? od_term_if(reading->builder, condition, branches[0], branches[1])
               : NULL;
}

static OdTerm *counted(const OdReading *reading, OdNode *node) {
    OdCounting counting = {0};
    OdReading inner = *reading;
    inner.counting = &counting;
    OdTerm *passes = test(&inner, node);
    if (passes && counting.pool)
        passes = passes == counting.item
                     ? counting.pool
                     : od_term_map(reading->builder, counting.pool, counting.item, passes);
    return passes ? od_term_summary(reading->builder, OD_OP_SUM, passes) : NULL;
}

static OdTerm *of_cards(const OdReading *reading, const OdNode *call) {
    OdBuilder *builder = reading->builder;
    const OdOperation op = call->function == OD_FUNCTION_RANK ? OD_OP_RANK : OD_OP_SUIT;
    OdTerm *cards = (reading->counting ? single : pool)(reading, call->part[0]);
    if (!cards || cards->sort != OD_SORT_WORD)
        return blame(reading, call->part[0], _("Only a card has a rank and a suit."));
    if (!cards->size)
        return od_term_of(builder, op, cards, NULL);
    OdTerm *item = od_term_item(builder, cards);
    return od_term_map(builder, cards, item, od_term_of(builder, op, item, NULL));
}

static OdTerm *joined(const OdReading *reading, const OdNode *call) {
    OdTerm **parts = od_arena_array(reading->set->arena, OdTerm *, call->count);
    for (int i = 0; i < call->count; i++) {
        parts[i] = pool(reading, call->part[i]);
        if (!match_sorts(reading, call->part[0], &parts[0], call->part[i], &parts[i]))
            return NULL;
    }
    return od_term_join(reading->builder, parts, call->count);
}

static OdTerm *kept(const OdReading *reading, const OdNode *call, OdOperation end) {
    OdBuilder *builder = reading->builder;
    OdTerm *items = ordered_pool(reading, call->part[0]), *one = od_term_whole(builder, 1);
    OdTerm *count = items && call->count > 1 ? number(reading, call->part[1]) : one;
    if (!items || !count)
        return NULL;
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
    OdTerm *bag = count ? list(reading, call->part[0]) : NULL;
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
    OdTerm *count = number(reading, call->part[0]);
    if (!count)
        return NULL;
    if (!has_draw(body)) {
        od_begin_body(reading->builder);
        OdTerm *item = single(reading, body);
        OdTerm *items = item ? od_end_body(reading->builder, OD_OP_REPEAT, count, item) : NULL;
        if (items)
            items->is_thrown = true;
        return items;
    }
    if (is_draw(body) && body->count == 1 && body->part[0]->kind == OD_SYNTAX_NAME)
        return drawn(reading, body, count);
    if (!od_term_is_constant(count) || !od_is_int_from(count->value, 1))
        return blame(reading, call->part[0],
                     _("Draws are repeated a fixed, whole number of times, and at least once."));

    g_autoptr(GPtrArray) items = g_ptr_array_new();
    while (items->len < od_small_value(count->value)) {
        g_ptr_array_add(items, single(reading, body));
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
        OdTerm *holds = test(&inner, body);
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
    OdTerm *holds = test(reading, body);
    return holds ? od_end_body(reading->builder, OD_OP_TRIES, NULL, holds) : NULL;
}

static OdTerm *chance_of(const OdReading *reading, const OdNode *call) {
    OdTerm *event = test(reading, call->part[0]);
    OdTerm *given = event && call->count > 1 ? test(reading, call->part[1]) : NULL;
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
    OdTerm *term = any(reading, call->part[0]);
    term = term && term->op == OD_OP_LIST ? od_term_spin(reading->builder, term)
                                          : as_single(reading, call->part[0], term);
    const OdOdds *odds = NULL;
    const OdWays *ways = of_numbers(reading, call->part[0], term)
                             ? od_measure_odds(reading->set, term, &odds)
                             : NULL;
    if (!ways)
        return NULL;
    return odds ? od_moment_term(reading->builder, odds, call->function)
                : od_term_constant(reading->builder, od_ways_mistake(ways));
}

/* A question of its own: nothing is really rolled or drawn. */
static OdTerm *measured(const OdReading *reading, const OdNode *call) {
    const OdReading apart = {reading->set, reading->builder, reading->formula};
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
    OdTerm *term = number(reading, call->part[0]);
    for (int i = 1; term && i < call->count; i++) {
        OdTerm *next = number(reading, call->part[i]);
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
    OdTerm *items = pool(reading, node);
    if (op != OD_OP_SUM)
        items = without_further_dice(reading, node, items);
    if (op == OD_OP_SUM || op == OD_OP_STRAIGHT)
        items = of_numbers(reading, node, items);
    return items ? od_term_summary(reading->builder, op, items) : NULL;
}

static OdTerm *spun(const OdReading *reading, const OdTerm *items) {
    OdTerm *term = items ? od_term_spin(reading->builder, items) : NULL;
    if (term)
        term->is_thrown = true;
    return term;
}

static OdTerm *called(const OdReading *reading, const OdNode *call) {
    const OdReading plain = uncounted(reading);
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
        OdTerm *chance = number(&plain, first);
        return chance ? od_term_random(reading->builder, OD_OP_CHANCE, chance) : NULL;
    }
    case OD_FUNCTION_TRIES:
        return tries(&plain, first);
    case OD_FUNCTION_SPIN:
        return spun(reading, list(&plain, first));
    case OD_FUNCTION_DRAW:
        return drawn(&plain, call,
                     has_one ? od_term_whole(reading->builder, 1) : number(&plain, call->part[1]));
    default:
        return is_measure(call) ? measured(reading, call) : of_arithmetic(reading, call);
    }
}

static OdTerm *meaning_of(const OdReading *reading, OdNode *node) {
    OdBuilder *builder = reading->builder;
    const OdReading plain = uncounted(reading);
    switch (node->kind) {
    case OD_SYNTAX_NUMBER:
        return od_number_term(builder, (OdNumber){.exact = node->number});
    case OD_SYNTAX_WORD:
        return od_term_constant(builder, od_datum_word(builder->evaluator->store, node->name));
    case OD_SYNTAX_NAME:
        return od_name_term(reading, node);
    case OD_SYNTAX_CALL:
        return called(reading, node);
    case OD_SYNTAX_OPERATOR:
        return operation(reading, node);
    case OD_SYNTAX_COMPARISON:
        return comparison(reading, node);
    case OD_SYNTAX_LIST:
        return written_list(&plain, node);
    case OD_SYNTAX_DICE:
        return dice(&plain, node);
    default:
        return od_term_yes_no(builder, true);
    }
}

static OdTerm *any(const OdReading *reading, OdNode *node) {
    const OdTextSpan outer = reading->builder->place;
    reading->builder->place = node->inside;
    node->term = reading->set->effort.stopped ? NULL : meaning_of(reading, node);
    reading->builder->place = outer;
    return reading->set->effort.stopped ? NULL : node->term;
}

void od_give_meaning(OdFormulas *set, OdSolved *formula) {
    const OdReading reading = {.set = set, .builder = &set->builder, .formula = formula};
    OdNode *root = formula->root;
    set->builder.scope = 0;
    set->builder.owner = formula;
    set->builder.place = root->place;

    OdTerm *term = formula->use == OD_USE_TEST ? test(&reading, root) : any(&reading, root);
    if (!term)
        return;
    const bool is_hand = term->size && term->sort == OD_SORT_WORD && !has_one_item(term);
    if (term->op == OD_OP_LIST)
        formula->single = spun(&reading, term);
    else if (!is_hand || formula->use == OD_USE_ROLL)
        formula->single = as_single(&reading, root, term);
    formula->term = term->op == OD_OP_LIST && formula->use == OD_USE_ROLL ? formula->single : term;
}
