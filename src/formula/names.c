/* A name is a cell; or else built in, or of the sheet, or a listed word, in that order. */
#include "formula/set.h"

#include "report/error.h"
#include "report/text.h"

#include <math.h>
#include <string.h>

/* Sets `moment` to the function for the name's ending, or to OD_FUNCTIONS if it is just a cell. */
static OdSolved *find_cell(const OdFormulas *set, const OdNode *name, OdFunctionId *moment) {
    *moment = OD_FUNCTIONS;
    OdSolved *cell = name->tab ? NULL : g_hash_table_lookup(set->by_name, name->name);
    const char *ending = strrchr(name->name, '_');
    if (cell || name->tab || !ending)
        return cell;

    *moment = od_function_named(ending + 1, true);
    g_autofree char *start = g_strndup(name->name, ending - name->name);
    return *moment >= OD_FUNCTION_MEAN && *moment <= OD_FUNCTION_DEVIATION
               ? g_hash_table_lookup(set->by_name, start)
               : NULL;
}

OdSolved *od_named_cell(const OdFormulas *set, const OdNode *name) {
    OdFunctionId moment;
    return find_cell(set, name, &moment);
}

static bool find_outside(const OdFormulas *set, const OdNode *name, OdNumber *number,
                         const char **why) {
    return set->outside.find &&
           set->outside.find(set->outside.data, name->tab, name->name, number, why);
}

static bool is_built_in_word(OdFunctionId id) {
    return id == OD_FUNCTION_HEADS || id == OD_FUNCTION_TAILS ||
           (id >= OD_FUNCTION_CLUBS && id <= OD_FUNCTION_SPADES);
}

/* NULL unless the entry is one name or word. */
static OdNode *bare_item(const OdNode *entry) {
    OdNode *item = entry->part[OD_ENTRY_FIRST];
    const bool is_name = item->kind == OD_SYNTAX_NAME && !item->tab && !od_node_has_brackets(item);
    return !entry->part[OD_ENTRY_LAST] && (is_name || item->kind == OD_SYNTAX_WORD) ? item : NULL;
}

static bool can_only_be_word(const OdFormulas *set, const OdNode *item) {
    if (item->kind == OD_SYNTAX_WORD)
        return true;
    const OdFunctionId id = od_function_named(item->name, false);
    if (id != OD_FUNCTIONS)
        return is_built_in_word(id);
    OdNumber number;
    const char *why = NULL;
    return !od_named_cell(set, item) && !find_outside(set, item, &number, &why);
}

/* One word makes words of the other names too, as in {a, b, c} and {king, pawn}. Not so after
 * `in`, where each entry is compared on its own. */
static void find_words(OdFormulas *set, OdNode *node, bool follows_in) {
    bool has_word = false;
    for (int i = 0; node->kind == OD_SYNTAX_LIST && !follows_in && i < node->count; i++)
        has_word = has_word ||
                   (bare_item(node->part[i]) && can_only_be_word(set, bare_item(node->part[i])));

    for (int i = 0; i < node->count; i++) {
        OdNode *item = node->kind == OD_SYNTAX_LIST ? bare_item(node->part[i]) : NULL;
        if (item && (has_word || (follows_in && can_only_be_word(set, item)))) {
            item->kind = OD_SYNTAX_WORD;
            g_hash_table_add(set->listed, (char *)item->name);
            if (!follows_in)
                od_datum_word(set->evaluator.store, item->name);
        }
        if (node->part[i])
            find_words(set, node->part[i], node->symbol == OD_LEXEME_IN && i == 1);
    }
}

void od_find_listed_words(OdFormulas *set, OdNode *node) {
    find_words(set, node, false);
}

static OdTerm *word_term(OdBuilder *builder, const char *word) {
    return od_term_constant(builder, od_datum_word(builder->evaluator->store, word));
}

static bool is_listed(const OdFormulas *set, const OdNode *node) {
    return node->kind == OD_SYNTAX_NAME && !node->tab &&
           g_hash_table_contains(set->listed, node->name);
}

OdTerm *od_word_if_wanted(const OdReading *reading, OdNode *node, OdTerm *term,
                          const OdTerm *other) {
    if (other->sort != OD_SORT_WORD || term->sort == OD_SORT_WORD || !is_listed(reading->set, node))
        return term;
    node->cell = NULL;
    return node->term = word_term(reading->builder, node->name);
}

OdTerm *od_number_term(OdBuilder *builder, OdNumber number) {
    OdExact exact = number.exact;
    if (!exact && !isfinite(number.value))
        return od_term_mistake(builder, N_("This number is too large."));
    if (!exact) {
        mpq_ptr nearest = od_arena_rational(builder->arena);
        mpq_set_d(nearest, number.value);
        exact = nearest;
    }
    OdTerm *term = od_term_constant(builder, od_datum_number(builder->evaluator->store, exact));
    term->approximate = !number.exact;
    return term;
}

OdTerm *od_moment_term(OdBuilder *builder, const OdOdds *odds, OdFunctionId which) {
    OdTerm *term = od_number_term(builder, which == OD_FUNCTION_MEAN ? odds->mean : odds->variance);
    if (which != OD_FUNCTION_DEVIATION)
        return term;
    return od_term_of(builder, OD_OP_POWER, term,
                      od_number_term(builder, od_exactly(od_ratio(builder->arena, 1, 2))));
}

static OdTerm *list_of_equals(OdBuilder *builder, const OdDatum *items, int count) {
    OdExact *weights = od_arena_array(builder->arena, OdExact, count);
    for (int i = 0; i < count; i++)
        weights[i] = i == 0 ? od_whole(builder->arena, 1) : weights[0];
    return od_term_list(builder, items, weights, count);
}

static OdTerm *built_in(OdFormulas *set, OdFunctionId id) {
    OdBuilder *builder = &set->builder;
    OdStore *store = set->evaluator.store;
    if (id == OD_FUNCTION_COIN || id == OD_FUNCTION_HEADS || id == OD_FUNCTION_TAILS) {
        OdDatum sides[] = {od_datum_word(store, "heads"), OD_NO_DATUM};
        sides[1] = od_datum_word(store, "tails");
        if (id != OD_FUNCTION_COIN)
            return od_term_constant(builder, sides[id == OD_FUNCTION_TAILS]);
        OdTerm *coin = od_term_spin(builder, list_of_equals(builder, sides, G_N_ELEMENTS(sides)));
        coin->is_thrown = true;
        return coin;
    }
    if (id == OD_FUNCTION_DECK && !set->deck) {
        OdDatum cards[OD_RANKS * OD_SUITS];
        for (int i = 0; i < OD_RANKS * OD_SUITS; i++)
            cards[i] = od_datum_card(store, i / OD_SUITS + 1, i % OD_SUITS);
        set->deck = list_of_equals(builder, cards, G_N_ELEMENTS(cards));
    }
    if (id == OD_FUNCTION_DECK)
        return set->deck;
    if (id == OD_FUNCTION_YES || id == OD_FUNCTION_NO)
        return od_term_yes_no(builder, id == OD_FUNCTION_YES);
    if (is_built_in_word(id))
        return od_term_constant(builder, od_datum_suit(store, (int)id - OD_FUNCTION_CLUBS));
    return od_term_whole(builder,
                         id == OD_FUNCTION_ACE ? 1 : OD_RANKS - (OD_FUNCTION_KING - (int)id));
}

static OdTerm *blame_circle(const OdReading *reading, const OdNode *name, const OdSolved *cell) {
    g_autoptr(GString) names = g_string_new(cell->quantity.name);
    reading->formula->in_circle = true;
    for (const OdSolved *each = reading->formula; each;
         each = each == cell ? NULL : each->begun_for) {
        g_string_prepend(names, " → ");
        g_string_prepend(names, each->quantity.name);
    }
    return od_blame(
        reading->formula, name->inside,
        od_printf(reading->set->arena, _("These cells go round in a circle: %s."), names->str));
}

static OdTerm *blame_cell(const OdReading *reading, const OdNode *name, const OdSolved *cell) {
    OdSolved *formula = reading->formula;
    const char *culprit = cell->mistake.culprit ? cell->mistake.culprit : cell->quantity.name;
    formula->in_circle = cell->in_circle;
    od_blame(
        formula, name->inside,
        cell->in_circle || cell->mistake.culprit
            ? cell->mistake.message
            : od_printf(reading->set->arena,
                        *cell->quantity.text ? _("“%s” has a mistake.") : _("“%s” is missing."),
                        culprit));
    formula->mistake.culprit = culprit;
    return NULL;
}

static OdTerm *cell_term(const OdReading *reading, OdNode *name, const OdSolved *cell,
                         OdFunctionId moment) {
    if (cell->progress != OD_CELL_DONE)
        return is_listed(reading->set, name) ? word_term(reading->builder, name->name)
                                             : blame_circle(reading, name, cell);
    if (cell->quantity.mistake)
        return blame_cell(reading, name, cell);
    if (moment == OD_FUNCTIONS) {
        name->cell = cell;
        return cell->term;
    }
    if (cell->term->sort == OD_SORT_WORD)
        return od_blame(reading->formula, name->inside, _("Words have no mean and no spread."));
    return od_moment_term(reading->builder, cell->quantity.odds, moment);
}

static void add_key(gpointer key, gpointer value, gpointer names) {
    g_ptr_array_add(names, key);
}

/* NULL unless it starts alike and differs little. */
static const char *nearest_name(const OdFormulas *set, const char *typed) {
    g_autoptr(GPtrArray) known = g_ptr_array_new();

    g_hash_table_foreach(set->by_name, add_key, known);
    g_hash_table_foreach(set->listed, add_key, known);
    if (set->outside.list)
        set->outside.list(set->outside.data, known);
    g_ptr_array_add(known, NULL);

    const char *nearest = od_nearest_word(typed, (const char *const *)known->pdata);
    if (!nearest || strlen(nearest) < 2 || *nearest != *typed || g_str_equal(nearest, typed))
        return NULL;
    return od_may_be_slip(typed, nearest) ? nearest : NULL;
}

static const char *unknown_name_message(const OdFormulas *set, const OdNode *name) {
    if (name->tab)
        return od_printf(set->arena, _("There is no tab “%s”."), name->tab);
    const OdFormulaFunction *function = od_formula_function(od_function_named(name->name, true));
    if (function && function->name[1])
        return od_printf(set->arena, _("“%s” is used like this: %s."), function->name,
                         function->example);

    const char *nearest = nearest_name(set, name->name);
    if (nearest)
        return od_printf(set->arena, _("Nothing is called “%s”. Did you mean “%s”?"), name->name,
                         nearest);
    return od_printf(set->arena, _("Nothing is called “%s”."), name->name);
}

OdTerm *od_name_term(const OdReading *reading, OdNode *name) {
    OdFormulas *set = reading->set;
    OdFunctionId id;
    const OdSolved *cell = find_cell(set, name, &id);
    if (cell)
        return cell_term(reading, name, cell, id);

    id = name->tab ? OD_FUNCTIONS : od_function_named(name->name, false);
    if (id != OD_FUNCTIONS)
        return built_in(set, id);
    OdNumber number;
    const char *why = NULL;
    if (find_outside(set, name, &number, &why))
        return od_number_term(reading->builder, number);
    if (is_listed(set, name))
        return word_term(reading->builder, name->name);
    return od_blame(reading->formula, name->inside,
                    why ? od_keep(set->arena, g_strdup(why)) : unknown_name_message(set, name));
}
