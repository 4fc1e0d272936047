#include "formula/terms/build.h"

#include <stdlib.h>
#include <string.h>

/* An item lies deeper than any body that rolls. */
enum { ITEM_SCOPE = G_MAXINT };

/* Terms are walked by recursion, so a deeper one counts as too much work. */
enum { MOST_DEPTH = 1500, TERM_STEPS = 5000 };

bool od_term_is_constant(const OdTerm *term) {
    return term->op == OD_OP_CONSTANT;
}

static void inherit(OdTerm *term, const OdTerm *part) {
    term->depth = MAX(term->depth, part->depth + 1);
    term->approximate |= part->approximate;
    term->endless |= part->endless;
    term->rooted |= part->rooted;
}

static OdTerm *term_new(OdBuilder *builder, OdOperation op, OdSort sort, OdTerm *const *args,
                        int count) {
    OdTerm *term = od_arena_array(builder->arena, OdTerm, 1);
    *term = (OdTerm){.op = op,
                     .sort = sort,
                     .count = count,
                     .arg = od_arena_array(builder->arena, OdTerm *, count),
                     .scope = od_op_is_random(op) ? builder->scope : 0,
                     .number = builder->made++,
                     .owner = builder->owner,
                     .place = builder->place};
    for (int i = 0; i < count; i++) {
        term->arg[i] = args[i];
        term->scope = MAX(term->scope, args[i]->scope);
        inherit(term, args[i]);
    }
    OdEffort *effort = builder->evaluator->effort;
    od_effort_spend(effort, TERM_STEPS);
    effort->stopped |= term->depth > MOST_DEPTH;
    return term;
}

static OdTerm *folded(OdBuilder *builder, OdTerm *term) {
    OdEvaluator *evaluator = builder->evaluator;
    for (int i = 0; i < term->count; i++)
        if (!od_term_is_constant(term->arg[i]))
            return term;
    if (evaluator->effort->stopped)
        return term;

    evaluator->rounded = false;
    term->value = od_apply(evaluator, term);
    term->approximate |= evaluator->rounded;
    term->rooted = term->approximate;
    term->op = OD_OP_CONSTANT;
    term->count = term->depth = 0;
    return term;
}

static OdSort sort_of(OdDatum value) {
    if (od_is_small(value))
        return OD_SORT_WHOLE;
    return od_box(value)->kind == OD_BOX_WORD ? OD_SORT_WORD : OD_SORT_NUMBER;
}

OdTerm *od_term_constant(OdBuilder *builder, OdDatum value) {
    OdTerm *term = term_new(builder, OD_OP_CONSTANT, sort_of(value), NULL, 0);
    term->value = value;
    return term;
}

OdTerm *od_term_whole(OdBuilder *builder, int64_t value) {
    return od_term_constant(builder, od_small(value));
}

OdTerm *od_term_yes_no(OdBuilder *builder, bool yes) {
    OdTerm *term = od_term_whole(builder, yes);
    term->sort = OD_SORT_YES_NO;
    return term;
}

OdTerm *od_term_mistake(OdBuilder *builder, const char *message) {
    OdTerm *term = od_term_whole(builder, 0);
    term->value = od_datum_mistake(builder->evaluator->store, term, message);
    return term;
}

typedef struct {
    OdDatum item;
    OdExact weight;
} Entry;

static int by_item(const void *a, const void *b) {
    return od_datum_order(((const Entry *)a)->item, ((const Entry *)b)->item);
}

OdTerm *od_term_list(OdBuilder *builder, const OdDatum *items, const OdExact *weights, int count) {
    OdArena *arena = builder->arena;
    g_autofree Entry *entries = g_new(Entry, count);
    mpz_ptr scale = od_arena_integer(arena), factor = od_arena_integer(arena);
    mpz_set_ui(scale, 1);
    for (int i = 0; i < count; i++) {
        entries[i] = (Entry){items[i], weights[i]};
        mpz_lcm(scale, scale, mpq_denref(weights[i]));
    }
    qsort(entries, count, sizeof(Entry), by_item);

    OdTerm *term = term_new(builder, OD_OP_LIST, OD_SORT_WHOLE, NULL, 0);
    OdDatum *item = od_arena_array(arena, OdDatum, count);
    mpz_ptr weight = od_arena_integers(arena, count), total = od_arena_integer(arena);
    int size = 0;
    for (int i = 0; i < count; i++) {
        if (mpq_sgn(entries[i].weight) == 0)
            continue;
        if (size == 0 || item[size - 1] != entries[i].item)
            item[size++] = entries[i].item;
        mpz_divexact(factor, scale, mpq_denref(entries[i].weight));
        mpz_addmul(&weight[size - 1], factor, mpq_numref(entries[i].weight));
        mpz_addmul(total, factor, mpq_numref(entries[i].weight));
        term->sort = MAX(term->sort, sort_of(entries[i].item));
    }
    OdItemList *list = od_arena_array(arena, OdItemList, 1);
    *list = (OdItemList){.size = size,
                         .item = item,
                         .weight = weight,
                         .total = total,
                         .has_counts = mpz_cmp_ui(scale, 1) == 0};
    term->list = list;
    return term;
}

/* Something that is asked of one drawn item alone, such as rank(card)=ace, is made a map of the
 * draw. The solver can then see which things in the bag need not be told apart. */
static OdTerm *finished(OdBuilder *builder, OdTerm *term) {
    int drawn = -1;
    for (int i = 0; i < term->count; i++) {
        if (od_term_is_constant(term->arg[i]))
            continue;
        if (drawn >= 0 || term->arg[i]->op != OD_OP_ONLY)
            return term;
        drawn = i;
    }
    /* Another branch is a value even when nothing was drawn. */
    if (drawn < 0 || (term->op == OD_OP_IF && drawn > 0) || term->size)
        return folded(builder, term);

    OdTerm *pool = term->arg[drawn]->arg[0];
    term->arg[drawn] = od_term_item(builder, pool);
    term->scope = ITEM_SCOPE;
    return od_term_summary(builder, OD_OP_ONLY, od_term_map(builder, pool, term->arg[drawn], term));
}

static OdSort result_sort(OdOperation op, const OdTerm *a, const OdTerm *b) {
    switch (op) {
    case OD_OP_SUIT:
        return OD_SORT_WORD;
    case OD_OP_DIVIDE:
    case OD_OP_POWER:
    case OD_OP_ROUND:
        return OD_SORT_NUMBER;
    case OD_OP_FLOOR:
    case OD_OP_CEIL:
    case OD_OP_RANK:
        return OD_SORT_WHOLE;
    default:
        return a->sort == OD_SORT_NUMBER || (b && b->sort == OD_SORT_NUMBER) ? OD_SORT_NUMBER
                                                                             : OD_SORT_WHOLE;
    }
}

OdTerm *od_term_of(OdBuilder *builder, OdOperation op, OdTerm *a, OdTerm *b) {
    OdTerm *term = term_new(builder, op, result_sort(op, a, b), (OdTerm *[]){a, b}, b ? 2 : 1);
    term->rooted |= op == OD_OP_POWER && b && b->sort == OD_SORT_NUMBER;
    return finished(builder, term);
}

OdTerm *od_term_compare(OdBuilder *builder, OdTerm *a, OdComparisonSign sign, OdTerm *b) {
    OdTerm *term = term_new(builder, OD_OP_COMPARE, OD_SORT_YES_NO, (OdTerm *[]){a, b}, 2);
    term->sign = sign;
    return finished(builder, term);
}

OdTerm *od_term_in_list(OdBuilder *builder, OdTerm *item, const OdTerm *list) {
    OdTerm *term = term_new(builder, OD_OP_IN_LIST, OD_SORT_YES_NO, &item, 1);
    term->list = list->list;
    return finished(builder, term);
}

static OdTerm *as_pool(OdBuilder *builder, OdTerm *term) {
    return term->size ? term : od_term_join(builder, &term, 1);
}

OdTerm *od_term_size(OdBuilder *builder, OdTerm *pool) {
    return pool->size ? pool->size : od_term_whole(builder, 1);
}

OdTerm *od_term_if(OdBuilder *builder, OdTerm *test, OdTerm *then, OdTerm *otherwise) {
    OdTerm *size = NULL;
    if (then->size || otherwise->size) {
        then = as_pool(builder, then);
        otherwise = as_pool(builder, otherwise);
        size = od_term_if(builder, test, then->size, otherwise->size);
    }
    OdTerm *term = term_new(builder, OD_OP_IF, MAX(then->sort, otherwise->sort),
                            (OdTerm *[]){test, then, otherwise}, 3);
    term->size = size;
    return finished(builder, term);
}

OdTerm *od_term_and(OdBuilder *builder, OdTerm *a, OdTerm *b) {
    return od_term_if(builder, a, b, od_term_yes_no(builder, false));
}

OdTerm *od_term_or(OdBuilder *builder, OdTerm *a, OdTerm *b) {
    return od_term_if(builder, a, od_term_yes_no(builder, true), b);
}

OdTerm *od_term_not(OdBuilder *builder, OdTerm *test) {
    return od_term_if(builder, test, od_term_yes_no(builder, false), od_term_yes_no(builder, true));
}

OdTerm *od_term_join(OdBuilder *builder, OdTerm *const *parts, int count) {
    g_autoptr(GPtrArray) flat = g_ptr_array_new();
    OdTerm *size = od_term_whole(builder, 0);
    OdSort sort = OD_SORT_YES_NO;
    bool explodes = false;
    for (int i = 0; i < count; i++) {
        const bool is_nested = parts[i]->op == OD_OP_JOIN && !parts[i]->is_thrown &&
                               flat->len + parts[i]->count < OD_FORMULA_MOST_CHARACTERS;
        for (int j = 0; j < (is_nested ? parts[i]->count : 1); j++)
            g_ptr_array_add(flat, is_nested ? parts[i]->arg[j] : parts[i]);
        size = od_term_of(builder, OD_OP_ADD, size, od_term_size(builder, parts[i]));
        sort = MAX(sort, parts[i]->sort);
        explodes |= parts[i]->explodes;
    }
    OdTerm *term = term_new(builder, OD_OP_JOIN, sort, (OdTerm **)flat->pdata, (int)flat->len);
    term->size = size;
    term->explodes = explodes;
    return folded(builder, term);
}

/* What is asked of if(test, p, q) is asked of p and of q, so that neither need be listed. */
static bool is_choice(const OdBuilder *builder, const OdTerm *pool) {
    return pool->op == OD_OP_IF && !builder->evaluator->effort->stopped;
}

OdTerm *od_term_keep(OdBuilder *builder, OdOperation end, OdTerm *pool, OdTerm *count) {
    pool = as_pool(builder, pool);
    if (is_choice(builder, pool)) {
        OdTerm *then = od_term_keep(builder, end, pool->arg[1], count);
        return od_term_if(builder, pool->arg[0], then,
                          od_term_keep(builder, end, pool->arg[2], count));
    }
    OdTerm *size = od_term_of(builder, OD_OP_MIN, pool->size, count);
    OdTerm *term = term_new(builder, end, pool->sort, (OdTerm *[]){pool, count}, 2);
    term->size = size;
    return folded(builder, term);
}

/* Dice of one formula are solved as one pool. Any other parts, such as draws and cells, are better
 * mapped and summed one by one. */
static bool is_loose_join(const OdBuilder *builder, const OdTerm *pool) {
    if (pool->op != OD_OP_JOIN || builder->evaluator->effort->stopped)
        return false;
    for (int i = 0; i < pool->count; i++) {
        const OdTerm *part = pool->arg[i];
        const bool is_dice = part->op == OD_OP_REPEAT || part->op == OD_OP_DIE;
        if (!is_dice || part->owner != pool->owner)
            return true;
    }
    return pool->explodes || pool->count == 1;
}

static OdTerm *total_of(OdBuilder *builder, OdTerm *pool) {
    if (!is_loose_join(builder, pool))
        return folded(builder,
                      term_new(builder, OD_OP_SUM, MAX(pool->sort, OD_SORT_WHOLE), &pool, 1));
    OdTerm *total = od_term_whole(builder, 0);
    for (int i = 0; i < pool->count; i++) {
        OdTerm *part = pool->arg[i];
        total = od_term_of(builder, OD_OP_ADD, total,
                           part->size ? od_term_summary(builder, OD_OP_SUM, part) : part);
    }
    return total;
}

OdTerm *od_term_summary(OdBuilder *builder, OdOperation op, OdTerm *pool) {
    pool = as_pool(builder, pool);
    if (op == OD_OP_SUM && pool->total)
        return pool->total;

    OdTerm *term;
    if (is_choice(builder, pool)) {
        OdTerm *then = od_term_summary(builder, op, pool->arg[1]);
        term = od_term_if(builder, pool->arg[0], then, od_term_summary(builder, op, pool->arg[2]));
    } else if (op == OD_OP_SUM) {
        term = total_of(builder, pool);
    } else {
        const OdSort sort = op == OD_OP_ONLY ? pool->sort : OD_SORT_WHOLE;
        term = folded(builder, term_new(builder, op, sort, &pool, 1));
    }
    if (op == OD_OP_SUM)
        pool->total = term;
    return term;
}

OdTerm *od_term_item(OdBuilder *builder, const OdTerm *pool) {
    OdTerm *item = term_new(builder, OD_OP_ITEM, pool->sort, NULL, 0);
    item->scope = ITEM_SCOPE;
    item->rooted = pool->rooted;
    return item;
}

/* Adds the largest parts of a body that lie outside it. */
static void find_used(OdTerm *term, int scope, GHashTable *seen, GPtrArray *used) {
    if (od_term_is_constant(term) || !g_hash_table_add(seen, term))
        return;
    if (term->scope < scope)
        g_ptr_array_add(used, term);
    else
        for (int i = 0; i < term->count; i++)
            find_used(term->arg[i], scope, seen, used);
}

/* `first` may be NULL. */
static OdTerm *with_body(OdBuilder *builder, OdOperation op, OdTerm *first, OdTerm *body,
                         int scope) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) args = g_ptr_array_new();
    if (first)
        g_ptr_array_add(args, first);
    if (!builder->evaluator->effort->stopped)
        find_used(body, scope, seen, args);
    OdTerm *term = term_new(builder, op, body->sort, (OdTerm **)args->pdata, (int)args->len);
    term->body = body;
    inherit(term, body);
    return term;
}

OdTerm *od_term_map(OdBuilder *builder, OdTerm *pool, OdTerm *item, OdTerm *body) {
    pool = as_pool(builder, pool);
    if (is_choice(builder, pool)) {
        OdTerm *then = od_term_map(builder, pool->arg[1], item, body);
        return od_term_if(builder, pool->arg[0], then,
                          od_term_map(builder, pool->arg[2], item, body));
    }
    if (is_loose_join(builder, pool) && pool->count > 1) {
        g_autofree OdTerm **parts = g_new(OdTerm *, pool->count);
        for (int i = 0; i < pool->count; i++) {
            OdTerm *part = pool->arg[i];
            parts[i] =
                od_term_map(builder, part->op == OD_OP_ONLY ? part->arg[0] : part, item, body);
        }
        return od_term_join(builder, parts, pool->count);
    }
    OdTerm *term = with_body(builder, OD_OP_MAP, pool, body, ITEM_SCOPE);
    term->item = item;
    term->size = pool->size;
    return folded(builder, term);
}

OdTerm *od_term_random(OdBuilder *builder, OdOperation op, OdTerm *argument) {
    return term_new(builder, op, op == OD_OP_DIE ? OD_SORT_WHOLE : OD_SORT_YES_NO, &argument, 1);
}

static OdTerm *from_list(OdTerm *term, const OdTerm *list) {
    term->list = list->list;
    inherit(term, list);
    return term;
}

OdTerm *od_term_spin(OdBuilder *builder, const OdTerm *list) {
    return from_list(term_new(builder, OD_OP_SPIN, list->sort, NULL, 0), list);
}

OdTerm *od_term_draw(OdBuilder *builder, const OdTerm *bag, OdTerm *count) {
    OdTerm *term = from_list(term_new(builder, OD_OP_DRAW, bag->sort, &count, 1), bag);
    term->size = count;
    return term;
}

void od_begin_body(OdBuilder *builder) {
    builder->scope++;
}

OdTerm *od_end_body(OdBuilder *builder, OdOperation op, OdTerm *count, OdTerm *body) {
    const int scope = builder->scope--;
    OdTerm *term = with_body(builder, op, count, body, scope);
    term->size = count;
    if (op == OD_OP_TRIES) {
        term->sort = OD_SORT_WHOLE;
        term->endless = term->approximate = true;
    }
    return term;
}
