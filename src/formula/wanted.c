/* Each part of a formula must be of the kind that is wanted there. */
#include "formula/set.h"

#include "report/text.h"

OdTerm *od_blame_node(const OdReading *reading, const OdNode *node, const char *message) {
    return od_blame(reading->formula, node->place, message);
}

OdReading od_uncounted(const OdReading *reading) {
    OdReading plain = *reading;
    plain.counting = NULL;
    return plain;
}

bool od_has_one_item(const OdTerm *pool) {
    return od_term_is_constant(pool->size) && pool->size->value == OD_DATUM_ONE;
}

OdTerm *od_as_single(const OdReading *reading, OdNode *node, OdTerm *term) {
    OdCounting *counting = reading->counting;
    if (term && term->op == OD_OP_LIST)
        return od_blame_node(reading, node,
                             _("This is a list. Take one of it with spin() or draw()."));
    if (!term || !term->size)
        return term;
    if (od_has_one_item(term) && (term->sort == OD_SORT_WORD || term->sort == OD_SORT_YES_NO))
        return od_term_summary(reading->builder, OD_OP_ONLY, term);

    if (counting && !od_has_one_item(term)) {
        if (counting->pool && counting->pool != term)
            return od_blame_node(
                reading, node,
                _("Only one pool can be counted. For this one’s total, put it in sum()."));
        if (!counting->pool)
            *counting = (OdCounting){.pool = term, .item = od_term_item(reading->builder, term)};
        return counting->item;
    }
    if (term->sort == OD_SORT_WORD)
        return od_blame_node(
            reading, node, _("These are several words. Ask about them with count() or matches()."));
    node->totalled = !od_has_one_item(term);
    return od_term_summary(reading->builder, OD_OP_SUM, term);
}

OdTerm *od_want_single(const OdReading *reading, OdNode *node) {
    return od_as_single(reading, node, reading->any(reading, node));
}

OdTerm *od_of_numbers(const OdReading *reading, const OdNode *node, OdTerm *term) {
    return term && term->sort == OD_SORT_WORD
               ? od_blame_node(reading, node,
                               _("A number should stand here, not a word or a card."))
               : term;
}

OdTerm *od_want_number(const OdReading *reading, OdNode *node) {
    return od_of_numbers(reading, node, od_want_single(reading, node));
}

OdTerm *od_want_test(const OdReading *reading, OdNode *node) {
    OdTerm *term = od_want_single(reading, node);
    return term && term->sort != OD_SORT_YES_NO
               ? od_blame_node(reading, node,
                               _("A yes or no should stand here, such as a comparison."))
               : term;
}

OdTerm *od_want_pool(const OdReading *reading, OdNode *node) {
    OdTerm *term = reading->any(reading, node);
    return term && term->op == OD_OP_LIST ? od_as_single(reading, node, term) : term;
}

OdTerm *od_without_further_dice(const OdReading *reading, const OdNode *node, OdTerm *term) {
    return term && term->explodes
               ? od_blame_node(
                     reading, node,
                     _("Dice with ! can only be totalled or counted. With !!, each new roll is "
                       "added to its die."))
               : term;
}

OdTerm *od_want_ordered_pool(const OdReading *reading, OdNode *node) {
    return od_of_numbers(reading, node,
                         od_without_further_dice(reading, node, od_want_pool(reading, node)));
}

OdTerm *od_want_list(const OdReading *reading, OdNode *node) {
    OdTerm *term = reading->any(reading, node);
    return term && term->op != OD_OP_LIST
               ? od_blame_node(reading, node,
                               _("A list should stand here, such as {red:3, blue:8}."))
               : term;
}

bool od_match_sorts(const OdReading *reading, OdNode *left, OdTerm **a, OdNode *right, OdTerm **b) {
    if (!*a || !*b)
        return false;
    *a = od_word_if_wanted(reading, left, *a, *b);
    *b = od_word_if_wanted(reading, right, *b, *a);
    if (((*a)->sort == OD_SORT_WORD) == ((*b)->sort == OD_SORT_WORD))
        return true;
    return od_blame(reading->formula, (OdTextSpan){left->place.start, right->place.end},
                    _("One of these is a number, and the other a word or a card."));
}
