/* What a formula is made of and rests on, for the pictures of it. */
#include "formula/set.h"

#include "report/text.h"

static OdQuantities quantities_of(OdArena *arena, GPtrArray *found) {
    od_arena_keep(arena, found, (GDestroyNotify)g_ptr_array_unref);
    return (OdQuantities){.at = (const OdQuantity *const *)found->pdata, .count = (int)found->len};
}

/* A constant has no parts that are rolled, whatever is written in it, as in P(a=6). */
static bool is_random(const OdNode *node) {
    return node && !(node->term && od_term_is_constant(node->term));
}

static bool rolls(const OdNode *node) {
    if (!is_random(node))
        return false;
    const OdFunctionId id = node->function;
    bool found = node->kind == OD_SYNTAX_DICE ||
                 (node->kind == OD_SYNTAX_NAME && !node->cell && node->term->op == OD_OP_SPIN) ||
                 (node->kind == OD_SYNTAX_CALL &&
                  (id == OD_FUNCTION_CHANCE || id == OD_FUNCTION_SPIN || id == OD_FUNCTION_DRAW));
    for (int i = 0; i < node->count && !found; i++)
        found = rolls(node->part[i]);
    return found;
}

bool od_formulas_rolls(OdFormulas *formulas, const OdQuantity *quantity) {
    const OdNode *root = od_solved(quantity)->root;
    return quantity->random && (rolls(root) || root->term->op == OD_OP_LIST);
}

static void mark_named(const OdFormulas *set, const OdNode *node, bool *named) {
    if (!is_random(node))
        return;
    if (node->cell && node->cell->quantity.random)
        named[node->cell - set->cells] = true;
    for (int i = 0; i < node->count; i++)
        mark_named(set, node->part[i], named);
}

/* Adds the marked cells, each after those that it names. */
static void add_cells(const OdFormulas *set, const bool *marked, GPtrArray *found) {
    for (int i = 0; i < set->count; i++) {
        if (!marked[i] || g_ptr_array_find(found, &set->cells[i].quantity, NULL))
            continue;
        g_autofree bool *named = g_new0(bool, set->count);
        mark_named(set, set->cells[i].root, named);
        add_cells(set, named, found);
        g_ptr_array_add(found, &set->cells[i].quantity);
    }
}

OdQuantities od_formulas_rests_on(OdFormulas *formulas, const OdQuantity *const *quantities,
                                  int count, bool rolling) {
    g_autofree bool *marked = g_new0(bool, formulas->count);
    for (int i = 0; i < count; i++)
        if (quantities[i]->random)
            mark_named(formulas, od_solved(quantities[i])->root, marked);

    /* The first pass finds them all, and the second puts them in order. */
    GPtrArray *found = g_ptr_array_new();
    add_cells(formulas, marked, found);
    for (guint i = 0; i < found->len; i++)
        marked[od_solved(found->pdata[i]) - formulas->cells] = true;
    g_ptr_array_set_size(found, 0);
    add_cells(formulas, marked, found);

    for (guint i = found->len; rolling && i-- > 0;)
        if (!od_formulas_rolls(formulas, found->pdata[i]))
            g_ptr_array_remove_index(found, i);
    return quantities_of(formulas->arena, found);
}

static void add_part(OdFormulas *set, const OdSolved *whole, OdNode *node, GPtrArray *found) {
    if (node->cell || node == whole->root) {
        g_ptr_array_add(found, (void *)&(node->cell ? node->cell : whole)->quantity);
        return;
    }
    OdSolved *part = od_arena_array(set->arena, OdSolved, 1);
    part->quantity.text = od_span_text(set->arena, whole->source, node->inside);
    part->source = whole->source;
    part->root = node;
    part->term = part->single = node->term;

    od_effort_restart(&set->effort);
    if (part->term->size)
        part->single = od_term_summary(
            &set->builder, part->term->sort == OD_SORT_WORD ? OD_OP_ONLY : OD_OP_SUM, part->term);
    od_measure_quantity(set, part);
    g_ptr_array_add(found, &part->quantity);
}

static void add_tests(OdFormulas *set, const OdSolved *whole, OdNode *node, GPtrArray *found) {
    const OdLexemeKind symbol = node->symbol;
    if (symbol == OD_LEXEME_AND || symbol == OD_LEXEME_OR || symbol == OD_LEXEME_NOT)
        for (int i = 0; i < node->count; i++)
            add_tests(set, whole, node->part[i], found);
    else if (node->kind != OD_SYNTAX_BLANK)
        add_part(set, whole, node, found);
}

OdQuantities od_formulas_tests(OdFormulas *formulas, const OdQuantity *yes_no) {
    GPtrArray *found = g_ptr_array_new();
    if (!yes_no->mistake)
        add_tests(formulas, od_solved(yes_no), od_solved(yes_no)->root, found);
    return quantities_of(formulas->arena, found);
}

OdQuantities od_formulas_sides(OdFormulas *formulas, const OdQuantity *test) {
    GPtrArray *found = g_ptr_array_new();
    const OdNode *root = od_solved(test)->root;
    const int count = test->mistake                        ? 0
                      : root->kind == OD_SYNTAX_COMPARISON ? root->count
                                                           : root->symbol == OD_LEXEME_IN;
    for (int i = 0; i < count; i++)
        add_part(formulas, od_solved(test), root->part[i], found);
    return quantities_of(formulas->arena, found);
}
