/* From a formula's nodes to terms. */
#include "formula/set.h"

#include "formula/terms/dice.h"
#include "report/text.h"

static OdTerm *comparison(const OdReading *reading, const OdNode *node) {
    OdTerm *all = NULL, *left = od_want_single(reading, node->part[0]);
    for (int i = 1; i < node->count; i++) {
        const OdComparisonSign sign = node->sign[i - 1];
        OdTerm *right = left ? od_want_single(reading, node->part[i]) : NULL;
        if (!od_match_sorts(reading, node->part[i - 1], &left, node->part[i], &right))
            return NULL;
        if (left->sort == OD_SORT_WORD && sign != OD_SIGN_EQUAL && sign != OD_SIGN_UNEQUAL)
            return od_blame_node(reading, node,
                                 _("Words and cards are compared only with = and !=."));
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
        return od_blame_node(reading, entry, _("A list after “in” has no counts or weights."));
    OdTerm *first = end ? od_want_number(reading, start) : od_want_single(reading, start);
    if (!od_match_sorts(reading, left, &item, start, &first))
        return NULL;
    if (!end)
        return od_term_compare(builder, item, OD_SIGN_EQUAL, first);

    OdTerm *last = od_want_number(reading, end);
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
    OdTerm *item = od_want_single(reading, left);
    if (item && right->kind != OD_SYNTAX_LIST) {
        OdTerm *items = od_want_list(reading, right);
        return od_match_sorts(reading, left, &item, right, &items)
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

    OdTerm *(*const part)(const OdReading *, OdNode *) =
        symbol >= OD_LEXEME_AND ? od_want_test : od_want_number;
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
                part->term = j == OD_ENTRY_FIRST ? od_want_single(reading, part)
                                                 : od_want_number(reading, part);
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
        parts[i] = reading->any(reading, node->part[i]);
        if (parts[i] && (i != OD_PART_SIDES || parts[i]->op != OD_OP_LIST))
            parts[i] = od_of_numbers(reading, node->part[i],
                                     od_as_single(reading, node->part[i], parts[i]));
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
        return od_blame_node(reading, node,
                             _("Only dice with numbers can re-roll, explode or be kept."));
    if (letters.keep && letters.explode == OD_LEXEME_EXPLODE)
        return od_without_further_dice(reading, node, &(OdTerm){.explodes = true});
    return od_term_dice(builder, &written);
}

static OdTerm *meaning_of(const OdReading *reading, OdNode *node) {
    OdBuilder *builder = reading->builder;
    const OdReading plain = od_uncounted(reading);
    switch (node->kind) {
    case OD_SYNTAX_NUMBER:
        return od_number_term(builder, (OdNumber){.exact = node->number});
    case OD_SYNTAX_WORD:
        return od_term_constant(builder, od_datum_word(builder->evaluator->store, node->name));
    case OD_SYNTAX_NAME:
        return od_name_term(reading, node);
    case OD_SYNTAX_CALL:
        return od_call_term(reading, node);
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
    const OdReading reading = {
        .set = set, .builder = &set->builder, .formula = formula, .any = any};
    OdNode *root = formula->root;
    set->builder.scope = 0;
    set->builder.owner = formula;
    set->builder.place = root->place;

    OdTerm *term = formula->use == OD_USE_TEST ? od_want_test(&reading, root) : any(&reading, root);
    if (!term)
        return;
    const bool is_hand = term->size && term->sort == OD_SORT_WORD && !od_has_one_item(term);
    if (term->op == OD_OP_LIST)
        formula->single = od_spin_term(&reading, term);
    else if (!is_hand || formula->use == OD_USE_ROLL)
        formula->single = od_as_single(&reading, root, term);
    formula->term = term->op == OD_OP_LIST && formula->use == OD_USE_ROLL ? formula->single : term;
}
