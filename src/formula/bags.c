/* Lists, and drawing from them. */
#include "formula/set.h"

#include "report/text.h"

enum { ITEM_STEPS = 1000, ITEM_BYTES = 100 };

/* Of a part of an entry. OD_NO_DATUM if the formula has a mistake. */
static OdDatum fixed_value(const OdReading *reading, const OdNode *part) {
    if (!od_term_is_constant(part->term))
        od_blame(reading->formula, part->place,
                 _("Nothing in a list can be random. If this is a word, put it in quotes."));
    else if (od_is_mistake(part->term->value))
        od_blame_value(reading->formula, part->term->value);
    return reading->formula->mistake.message ? OD_NO_DATUM : part->term->value;
}

static OdExact weight_of(const OdReading *reading, const OdNode *weight) {
    if (!weight)
        return od_whole(reading->set->arena, 1);
    const OdDatum value = fixed_value(reading, weight);
    if (value && od_datum_order(value, OD_DATUM_ZERO) >= 0)
        return od_outcome_of(reading->set->arena, value).number;
    od_blame(reading->formula, weight->place, _("A count or a weight cannot be below 0."));
    return NULL;
}

static bool add_entry(const OdReading *reading, const OdNode *entry, GArray *items,
                      GPtrArray *weights) {
    const OdNode *end = entry->part[OD_ENTRY_LAST];
    const OdDatum first = fixed_value(reading, entry->part[OD_ENTRY_FIRST]);
    const OdDatum last = end ? fixed_value(reading, end) : first;
    OdExact weight = weight_of(reading, entry->part[OD_ENTRY_WEIGHT]);
    if (!first || !last || !weight)
        return false;
    if (end && (!od_is_small(first & last) || first > last))
        return od_blame(reading->formula, entry->place,
                        _("A range goes up from one whole number to another, as in 1..6."));

    const int64_t count = end ? od_small_value(last) - od_small_value(first) + 1 : 1;
    if (!od_effort_spend(&reading->set->effort, (double)count * ITEM_STEPS) ||
        !od_effort_hold(&reading->set->effort, (double)count * ITEM_BYTES))
        return false;
    for (int64_t i = 0; i < count && od_sign(weight) > 0; i++) {
        const OdDatum item = end ? od_small(od_small_value(first) + i) : first;
        g_array_append_val(items, item);
        g_ptr_array_add(weights, (void *)weight);
    }
    return true;
}

OdTerm *od_list_term(const OdReading *reading, const OdNode *list) {
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(OdDatum));
    g_autoptr(GPtrArray) weights = g_ptr_array_new();
    OdSort least = OD_SORT_WORD, most = OD_SORT_YES_NO;
    bool approximate = false;

    for (int i = 0; i < list->count; i++) {
        const OdNode *entry = list->part[i];
        least = MIN(least, entry->part[OD_ENTRY_FIRST]->term->sort);
        most = MAX(most, entry->part[OD_ENTRY_FIRST]->term->sort);
        if (most == OD_SORT_WORD && least != most)
            return od_blame(reading->formula, entry->place,
                            _("A list holds numbers or words, but not both."));
        if (!add_entry(reading, entry, items, weights))
            return NULL;
        for (int j = 0; j < OD_ENTRY_PARTS; j++)
            approximate |= entry->part[j] && entry->part[j]->term->approximate;
    }
    if (items->len == 0)
        return od_blame(reading->formula, list->place, _("This list has nothing in it."));

    OdTerm *term = od_term_list(reading->builder, (OdDatum *)items->data, (OdExact *)weights->pdata,
                                (int)items->len);
    term->approximate = approximate;
    if (most == OD_SORT_YES_NO)
        term->sort = most;
    return term;
}

/* A mistake counts as nothing here, since it is reported when the draw is solved. */
static double most_of(OdFormulas *set, OdTerm *count) {
    const OdWays *ways = od_measure_ways(set, &count, 1);
    double most = 0;
    for (int row = 0; ways && row < ways->rows; row++)
        if (od_is_small(ways->data[row]))
            most = MAX(most, (double)od_small_value(ways->data[row]));
    return most;
}

OdTerm *od_draw_term(const OdReading *reading, const OdNode *call, const OdTerm *bag,
                     OdTerm *count) {
    OdFormulas *set = reading->set;
    OdBuilder *builder = reading->builder;
    if (!bag->list->has_counts || !mpz_fits_sint_p(bag->list->total))
        return od_blame(reading->formula, call->place,
                        _("A bag needs whole counts, of up to two billion things in all. To use "
                          "weights, spin it."));

    OdDrawn *drawn = od_arena_array(set->arena, OdDrawn, 1);
    *drawn = (OdDrawn){.bag = bag->list, .most = most_of(set, count), .earlier = set->drawn};
    OdTerm *none = od_term_whole(builder, 0);
    for (const OdBranch *branch = reading->branch; branch; branch = branch->outer)
        if (branch->test->scope == 0)
            count = od_term_if(builder, branch->test, branch->holds ? count : none,
                               branch->holds ? none : count);

    const OdDrawn *before = set->drawn;
    while (before && before->bag != bag->list)
        before = before->earlier;
    drawn->taken = before ? od_term_of(builder, OD_OP_ADD, before->taken, count) : count;
    drawn->most += before ? before->most : 0;

    const int size = (int)mpz_get_si(bag->list->total);
    if (drawn->most > size)
        drawn->most = most_of(set, drawn->taken);
    if (drawn->most > size)
        return od_blame(reading->formula, call->place,
                        od_printf(set->arena,
                                  _("The bag can run out: it holds %d, and up to %.0f are drawn."),
                                  size, drawn->most));
    set->drawn = drawn;
    OdTerm *draw = od_term_draw(builder, bag, count);
    draw->is_thrown = true;
    return draw;
}

OdTerm *od_spin_term(const OdReading *reading, const OdTerm *items) {
    OdTerm *term = items ? od_term_spin(reading->builder, items) : NULL;
    if (term)
        term->is_thrown = true;
    return term;
}
