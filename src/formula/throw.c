/* Rolls the terms one die at a time, and so shares none of the solver's methods. */
#include "formula/throw.h"

#include "core/die.h"
#include "formula/set.h"
#include "report/text.h"

/* The values that throws leave behind are freed after so many. */
enum { MOST_ITEMS = 200, THROWS_PER_STORE = 256, ROLL_STEPS = 100 };

/* With more, sorting the dice is quicker than going through the faces. */
enum { MOST_FACES_PER_DIE = 4 };

typedef struct {
    const OdTerm *term;
    OdDatum face;
    bool counts;
} Item;

struct OdThrow {
    OdEvaluator evaluator; /* first, so that its callback can find the rest */
    OdEffort effort;
    OdFormulas *set;
    const OdSolved **formulas;
    int count;

    OdArena *values;
    int throws;
    GRand *dice;
    GHashTable *bags; /* from each list that was drawn from to how many of each item it has left */
    bool has_drawn;

    OdDatum *value;
    Item item[MOST_ITEMS];
    int item_count;
    bool is_shown;
};

static OdDatum spin(OdThrow *throw, const OdItemList *list) {
    mpq_t share;
    *mpq_denref(share) = *list->total;
    double left = g_rand_double(throw->dice);
    int i = 0;
    for (; i < list->size - 1; i++) {
        *mpq_numref(share) = list->weight[i];
        left -= mpq_get_d(share);
        if (left < 0)
            break;
    }
    return list->item[i];
}

static OdDatum draw(OdThrow *throw, const OdItemList *list, int count) {
    int *left = g_hash_table_lookup(throw->bags, list);
    if (!left) {
        left = g_new(int, list->size + 1);
        for (int i = 0; i <= list->size; i++)
            left[i] = (int)mpz_get_si(i < list->size ? &list->weight[i] : list->total);
        g_hash_table_insert(throw->bags, (void *)list, left);
        throw->has_drawn = true;
    }
    g_autofree OdAlike *hand = g_new0(OdAlike, list->size);
    int *all = &left[list->size];
    for (; count > 0 && *all > 0; count--) {
        int i = 0;
        for (int place = od_roll_die(throw->dice, *all); place > left[i]; i++)
            place -= left[i];
        left[i]--;
        --*all;
        hand[i] = (OdAlike){list->item[i], hand[i].count + 1};
    }
    int kinds = 0;
    for (int i = 0; i < list->size; i++)
        if (hand[i].count > 0)
            hand[kinds++] = hand[i];
    return od_datum_pool(throw->evaluator.store, hand, kinds);
}

/* 0 unless it is a die whose sides are known. */
static int known_sides(const OdTerm *term) {
    const bool is_known = term->op == OD_OP_DIE && od_is_int_from(term->arg[0]->value, 1);
    return is_known ? (int)od_small_value(term->arg[0]->value) : 0;
}

static OdDatum roll_body(OdEvaluator *evaluator, const OdTerm *term) {
    const OdTerm *kept = evaluator->valued;
    const OdDatum value = od_evaluate(evaluator, term->body);
    od_forget(evaluator, kept);
    return value;
}

/* Counting the dice that show each face spares sorting them. */
static OdDatum tally_dice(OdThrow *throw, int count, int sides) {
    OdAlike *faces = od_store_room(throw->evaluator.store, sides);
    for (int i = 0; i < sides; i++)
        faces[i] = (OdAlike){od_small(sides - i), 0};
    for (int i = 0; i < count; i++)
        faces[sides - od_roll_die(throw->dice, sides)].count++;
    int kinds = 0;
    for (int i = 0; i < sides; i++) {
        faces[kinds] = faces[i];
        kinds += faces[i].count > 0;
    }
    return od_datum_pool(throw->evaluator.store, faces, kinds);
}

static OdDatum repeat(OdThrow *throw, const OdTerm *term, int count) {
    OdEvaluator *evaluator = &throw->evaluator;
    if (!od_effort_spend(evaluator->effort, (double)count * ROLL_STEPS))
        return od_datum_mistake(evaluator->store, term, N_("This number is too large."));
    /* A die that is a cell's has its value by now. Any other body may need the store's room itself.
     */
    const int sides = term->body->value ? 0 : known_sides(term->body);
    if (sides && sides / MOST_FACES_PER_DIE <= count)
        return tally_dice(throw, count, sides);
    g_autofree OdAlike *own = sides ? NULL : g_new(OdAlike, count);
    OdAlike *items = sides ? od_store_room(evaluator->store, count) : own;
    for (int i = 0; i < count; i++)
        items[i] = (OdAlike){
            sides ? od_small(od_roll_die(throw->dice, sides)) : roll_body(evaluator, term), 1};
    return od_datum_pool(evaluator->store, items, count);
}

static OdDatum roll_random(OdThrow *throw, const OdTerm *term) {
    OdEvaluator *evaluator = &throw->evaluator;
    for (int i = 0; i < term->count; i++)
        od_evaluate(evaluator, term->arg[i]);
    if (known_sides(term))
        return od_small(od_roll_die(throw->dice, known_sides(term)));
    if (term->op == OD_OP_SPIN)
        return spin(throw, term->list);

    if (term->op == OD_OP_TRIES || term->op == OD_OP_UNTIL) {
        const OdDatum again = term->op == OD_OP_TRIES ? OD_DATUM_ZERO : OD_DATUM_AGAIN;
        OdDatum value;
        int64_t tries = 0;
        do {
            value = roll_body(evaluator, term);
            tries++;
        } while (value == again && od_effort_spend(evaluator->effort, ROLL_STEPS));
        return term->op == OD_OP_TRIES && !od_is_mistake(value) ? od_small(tries) : value;
    }

    const OdDatum argument = od_checked_argument(evaluator, term);
    OdNumberRoom room;
    if (od_is_mistake(argument))
        return argument;
    if (term->op == OD_OP_CHANCE)
        return od_small(g_rand_double(throw->dice) < mpq_get_d(od_datum_exact(argument, &room)));
    const int whole = (int)od_small_value(argument);
    return term->op == OD_OP_DRAW ? draw(throw, term->list, whole) : repeat(throw, term, whole);
}

static void add_items(OdThrow *throw, const OdTerm *term, OdAlike alike) {
    for (int i = 0; i < alike.count && throw->item_count < MOST_ITEMS; i++)
        throw->item[throw->item_count++] = (Item){term, alike.item, true};
}

static OdDatum roll(OdEvaluator *evaluator, OdTerm *term) {
    OdThrow *throw = (OdThrow *)evaluator;
    const bool is_random = od_op_is_random(term->op);
    const OdDatum value = is_random ? roll_random(throw, term) : od_apply(evaluator, term);
    if (!throw->is_shown || !term->is_thrown || term->scope > 0 || od_is_mistake(value))
        return value;
    if (!term->size)
        add_items(throw, term, (OdAlike){value, 1});
    for (int i = 0; term->size && i < od_box(value)->pool.kinds; i++)
        add_items(throw, term, od_box(value)->pool.alike[i]);
    return value;
}

/* Marks the items that this term drops, or that fail its test, if it is written with them. */
static void mark_uncounted(OdThrow *throw, const OdTerm *term) {
    const bool keeps = term->op == OD_OP_HIGHEST || term->op == OD_OP_LOWEST;
    const bool tests = term->op == OD_OP_MAP && term->sort == OD_SORT_YES_NO;
    if ((!keeps && !tests) || term->owner != term->arg[0]->owner || od_is_mistake(term->value))
        return;
    const int64_t size = od_small_value(od_evaluate(&throw->evaluator, term->arg[0]->size));
    for (int i = 0, place = 0; i < throw->item_count; i++) {
        Item *item = &throw->item[i];
        if (item->term != term->arg[0])
            continue;
        const int64_t from_end = term->op == OD_OP_HIGHEST ? place : size - 1 - place;
        item->counts = keeps ? from_end < od_small_value(term->arg[1]->value)
                             : od_map_item(&throw->evaluator, term, item->face) == OD_DATUM_ONE;
        place++;
    }
}

static void free_throw(OdThrow *throw) {
    g_clear_pointer(&throw->values, od_arena_free);
    g_hash_table_unref(throw->bags);
}

OdThrow *od_throw_new(OdArena *arena, OdFormulas *formulas, const OdQuantity *const *quantities,
                      int count) {
    OdThrow *throw = od_arena_array(arena, OdThrow, 1);
    throw->evaluator.roll = roll;
    throw->set = formulas;
    throw->formulas = od_arena_array(arena, const OdSolved *, count);
    throw->count = count;
    throw->bags = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    throw->value = od_arena_array(arena, OdDatum, count);
    for (int i = 0; i < count; i++)
        throw->formulas[i] = od_solved(quantities[i]);
    return od_arena_keep(arena, throw, (GDestroyNotify)free_throw);
}

static void throw_all(OdThrow *throw, GRand *dice, bool is_shown) {
    OdEvaluator *evaluator = &throw->evaluator;
    if (throw->throws++ % THROWS_PER_STORE == 0) {
        g_clear_pointer(&throw->values, od_arena_free);
        throw->values = od_arena_new();
        od_evaluator_init(evaluator, throw->values, &throw->effort, throw->set->evaluator.store);
    }
    throw->effort = (OdEffort){0};
    throw->dice = dice;
    throw->item_count = 0;
    throw->is_shown = is_shown;
    if (throw->has_drawn)
        g_hash_table_remove_all(throw->bags);

    for (int i = 0; i < throw->count; i++)
        throw->value[i] = od_evaluate(evaluator, throw->formulas[i]->single);
    for (const OdTerm *term = evaluator->valued; is_shown && term; term = term->valued_before)
        mark_uncounted(throw, term);
    od_forget(evaluator, NULL);
}

void od_throw_again(OdThrow *throw, GRand *dice) {
    throw_all(throw, dice, true);
}

void od_throw_unseen(OdThrow *throw, GRand *dice) {
    throw_all(throw, dice, false);
}

int od_throw_place(const OdThrow *throw, int index) {
    return od_nearest_row(throw->formulas[index]->ways, throw->value[index]);
}

/* A copy, since the throw's own values do not last. */
static OdOutcome lasting(OdArena *arena, OdDatum value) {
    const OdOutcome outcome = od_outcome_of(arena, value);
    return outcome.word ? (OdOutcome){.word = od_keep(arena, g_strdup(outcome.word))}
                        : (OdOutcome){.number = od_copy(arena, outcome.number)};
}

OdOutcome od_throw_value(OdArena *arena, const OdThrow *throw, int index) {
    /* Only past where endless dice were cut off can a solved formula still go wrong. */
    const OdDatum value = throw->value[index];
    return od_is_mistake(value)
               ? throw->formulas[index]->quantity.odds->value[od_throw_place(throw, index)]
               : lasting(arena, value);
}

bool od_throw_is_yes(const OdThrow *throw, int index) {
    return throw->value[index] == OD_DATUM_ONE;
}

const OdThrownItem *od_throw_items(OdArena *arena, const OdThrow *throw, int *count) {
    OdThrownItem *items = od_arena_array(arena, OdThrownItem, throw->item_count);
    for (int i = 0; i < throw->item_count; i++) {
        const Item *item = &throw->item[i];
        items[i] = (OdThrownItem){.cell = item->term->owner->quantity.name,
                                  .face = lasting(arena, item->face),
                                  .sides = item->term->sides,
                                  .counts = item->counts};
    }
    *count = throw->item_count;
    return items;
}
