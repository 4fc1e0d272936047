/* Goes through the faces from the highest down, and decides how many dice show each. A state is how
 * many dice of each group are left, and each view's answer so far. Throws that come to the same
 * state are counted together from there on, which keeps the work polynomial. */
#include "formula/solve/faces.h"

#include <string.h>

/* The answer so far of a summary that counts, which packs into a small number. */
typedef struct {
    int best, run;
    int pending; /* dice that show the present value, which further faces may share */
} Tally;
enum { TALLY_BITS = 20, MOST_TALLIED = (1 << TALLY_BITS) - 1 };

/* Adding items to a pool means sorting and finding it, so the latest results are remembered. */
typedef struct {
    OdDatum pool, result;
    OdAlike items;
} Addition;
enum { ADDITION_BITS = 12 };

typedef struct {
    OdEvaluator *evaluator;
    const OdFaces *faces;
    const OdPoolView *views;
    int view_count;
    int end; /* no view sees a later place */

    /* Where views ask only which faces show at all, a state has used one die for each of them. The
     * other dice are then shared among those faces at the very end. */
    bool by_presence;
    /* Of several hands from one bag, a state ends with how many of this face they have taken. */
    bool is_dealt;

    OdDatum *state;
    Addition *additions;
} Walk;

/* What happens to a view's present value after a face. */
typedef enum { GOES_ON, NEIGHBOUR_FOLLOWS, GAP_FOLLOWS } Sequel;

/* One group of dice at one face. */
typedef struct {
    OdArena *arena;
    int face, group;
    mpz_srcptr weight, lower; /* of this face, and of all that follow */
    Sequel *sequel;           /* for each view */
    mpz_ptr *ways; /* ways[left][shown], made when first needed; in a deal, such a table for each
                      number taken */
    mpz_ptr rest;  /* rest[left]: the ways for so many to show lower faces, likewise */
} Turn;

static OdDatum packed(Tally tally) {
    return od_small((int64_t)tally.best << 2 * TALLY_BITS | (int64_t)tally.run << TALLY_BITS |
                    tally.pending);
}

static Tally unpacked(OdDatum datum) {
    const int64_t bits = od_small_value(datum);
    return (Tally){.best = (int)(bits >> 2 * TALLY_BITS),
                   .run = (int)(bits >> TALLY_BITS & MOST_TALLIED),
                   .pending = (int)(bits & MOST_TALLIED)};
}

static bool is_tallied(OdOperation op) {
    return op >= OD_OP_MATCHES && op <= OD_OP_DIFFERENT;
}

static bool asks_only_presence(OdOperation op) {
    return op == OD_OP_STRAIGHT || op == OD_OP_DIFFERENT;
}

static OdDatum tallied(OdOperation op, OdDatum answer, int dice, Sequel sequel) {
    Tally tally = unpacked(answer);
    tally.pending = asks_only_presence(op) ? tally.pending || dice : tally.pending + dice;
    if (sequel == GOES_ON)
        return packed(tally);
    if (op == OD_OP_DIFFERENT)
        return packed((Tally){.best = tally.best + tally.pending});
    if (op == OD_OP_MATCHES)
        return packed((Tally){.best = MAX(tally.best, tally.pending)});
    if (op == OD_OP_TIED_HIGHEST)
        return packed((Tally){.best = tally.best ? tally.best : tally.pending});
    if (op == OD_OP_TIED_LOWEST)
        return packed((Tally){.best = tally.pending ? tally.pending : tally.best});
    const int run = tally.pending ? tally.run + 1 : 0;
    return packed(
        (Tally){.best = MAX(tally.best, run), .run = sequel == NEIGHBOUR_FOLLOWS ? run : 0});
}

static OdDatum with_items(const Walk *walk, OdDatum pool, OdAlike items) {
    const uint64_t hash = (pool * 31 + items.item * 7 + items.count) * UINT64_C(0x9E3779B97F4A7C15);
    Addition *known = walk->additions ? &walk->additions[hash >> (64 - ADDITION_BITS)] : NULL;
    if (known && known->pool == pool && known->items.item == items.item &&
        known->items.count == items.count)
        return known->result;

    const int kinds = od_box(pool)->pool.kinds;
    OdAlike *all = od_store_room(walk->evaluator->store, kinds + 1);
    memcpy(all, od_box(pool)->pool.alike, kinds * sizeof(OdAlike));
    all[kinds] = items;
    const OdDatum result = od_datum_pool(walk->evaluator->store, all, kinds + 1);
    if (known)
        *known = (Addition){.pool = pool, .items = items, .result = result};
    return result;
}

static OdDatum next_answer(const Walk *walk, const OdPoolView *view, OdDatum answer, OdAlike items,
                           Sequel sequel) {
    const OdOperation op = view->term->op;
    if (od_is_mistake(answer))
        return answer;
    if (items.count > 0 && od_is_mistake(items.item))
        return items.item;
    if (is_tallied(op))
        return tallied(op, answer, (int)items.count, sequel);
    if (items.count == 0)
        return answer;
    if (op == OD_OP_ONLY)
        return items.item;
    if (op != OD_OP_SUM)
        return with_items(walk, answer, items);
    return od_add_items(walk->evaluator, view->term, answer, items);
}

/* How many of so many dice can show this face. */
static int most_shown(const Walk *walk, const Turn *turn, int left) {
    if (walk->by_presence || mpz_sgn(turn->weight) == 0)
        return MIN(left, mpz_sgn(turn->weight));
    return walk->faces->is_bag ? MIN(left, (int)mpz_get_si(turn->weight)) : left;
}

static int least_shown(const Walk *walk, const Turn *turn, int left) {
    if (walk->faces->is_bag)
        return MAX(0, left - (int)mpz_get_si(turn->lower));
    return walk->by_presence || mpz_sgn(turn->lower) != 0 ? 0 : left;
}

static mpz_srcptr rest_ways(const Walk *walk, const Turn *turn, int left) {
    mpz_ptr rest = &turn->rest[left];
    if (mpz_sgn(rest) != 0)
        return rest;
    if (walk->faces->is_bag)
        mpz_bin_ui(rest, turn->lower, left);
    else
        mpz_pow_ui(rest, turn->lower, left);
    return rest;
}

/* For each number of the dice that are left, from the least that can show this face. */
static mpz_srcptr ways_to_show(const Walk *walk, const Turn *turn, int left) {
    if (turn->ways[left])
        return turn->ways[left];
    const int least = least_shown(walk, turn, left), most = most_shown(walk, turn, left);
    const double bytes = (double)most * (double)mpz_sizeinbase(turn->weight, 2) / 8 + left / 8.0;
    if (!od_effort_spend(walk->evaluator->effort, (most - least + 1) * (100 + 2 * bytes)) ||
        !od_effort_has_room(walk->evaluator->effort, (most - least + 1.0) * (bytes + 50) * 2))
        return NULL;

    mpz_ptr ways = turn->ways[left] = od_arena_integers(turn->arena, most - least + 1);
    if (walk->faces->is_bag)
        mpz_bin_ui(ways, turn->weight, least);
    else
        mpz_pow_ui(ways, turn->weight, least);
    for (int shown = least; shown < most; shown++) {
        mpz_ptr next = &ways[shown - least + 1];
        mpz_set(next, next - 1);
        if (!walk->by_presence)
            od_next_ways_to_show(next, walk->faces, turn->weight, left, shown);
    }
    return ways;
}

static bool sees(const OdPoolView *view, int group) {
    return !view->unseen || !(view->unseen >> group & 1);
}

/* How many of the dice that a view sees have shown a face, of all that have. */
static int placed_in(const Walk *walk, const OdPoolView *view, const OdDatum *state, int placed) {
    for (int i = 0; view->unseen && i < walk->faces->group_count; i++)
        if (!sees(view, i))
            placed -= walk->faces->group[i].dice - (int)od_small_value(state[i]);
    return placed;
}

static void go_on_from(const Walk *walk, const Turn *turn, const OdDatum *state, mpz_srcptr weight,
                       OdWays *next) {
    const int groups = walk->faces->group_count;
    const int left = (int)od_small_value(state[turn->group]);
    int placed = walk->faces->dice;
    for (int i = 0; i < groups; i++) {
        walk->state[i] = state[i];
        placed -= (int)od_small_value(state[i]);
    }
    const int least = least_shown(walk, turn, left), most = most_shown(walk, turn, left);
    mpz_srcptr ways = least <= most ? ways_to_show(walk, turn, left) : NULL;
    if (!ways || !od_effort_spend(next->effort,
                                  (most - least + 1) *
                                      od_ways_add_steps(next, weight, &ways[(most - least) / 2])))
        return;

    mpz_t finished;
    mpz_init(finished);
    for (int shown = least; shown <= most; shown++) {
        for (int i = 0; i < walk->view_count; i++) {
            const OdPoolView *view = &walk->views[i];
            const int before = placed_in(walk, view, state, placed);
            const int seen = MIN(before + shown, view->end) - MAX(before, view->first);
            const OdAlike items = {view->value[turn->face],
                                   sees(view, turn->group) ? MAX(seen, 0) : 0};
            walk->state[groups + i] =
                next_answer(walk, view, state[groups + i], items, turn->sequel[i]);
        }
        if (walk->is_dealt) {
            const int64_t taken = od_small_value(state[next->width - 1]) + shown;
            walk->state[next->width - 1] = od_small(turn->group < groups - 1 ? taken : 0);
        }
        /* Dice that no view will see need not be followed. */
        const bool is_finished = shown < left && placed + shown >= walk->end;
        if (is_finished) {
            mpz_mul(finished, &ways[shown - least], rest_ways(walk, turn, left - shown));
            next->effort->steps += od_ways_add_steps(next, finished, finished);
        }
        walk->state[turn->group] = od_small(is_finished ? 0 : left - shown);
        od_ways_add(next, walk->state, weight, is_finished ? finished : &ways[shown - least]);
    }
    mpz_clear(finished);
}

/* A later hand has only what the earlier ones have left of this face. */
static void deal_from(const Walk *walk, const Turn *turn, const OdDatum *state, mpz_srcptr weight,
                      OdWays *next) {
    const int64_t taken = od_small_value(state[next->width - 1]);
    OdNumberRoom room;
    Turn later = *turn;
    later.weight = mpq_numref(od_datum_exact(od_small(mpz_get_si(turn->weight) - taken), &room));
    later.ways += taken * (walk->faces->group[turn->group].dice + 1);
    go_on_from(walk, &later, state, weight, next);
}

static Sequel sequel_of(const Walk *walk, const OdPoolView *view, int face, int group) {
    const bool is_last = face == walk->faces->count - 1;
    if (group < walk->faces->group_count - 1 ||
        (!is_last && view->value[face] == view->value[face + 1]))
        return GOES_ON;
    return !is_last && view->term->op == OD_OP_STRAIGHT &&
                   od_are_neighbours(walk->evaluator, view->term, view->value[face],
                                     view->value[face + 1])
               ? NEIGHBOUR_FOLLOWS
               : GAP_FOLLOWS;
}

static OdWays *take_turn(const Walk *walk, const OdWays *states, int face, int group,
                         mpz_srcptr lower) {
    const int dice = walk->faces->group[group].dice;
    const size_t tables = (dice + (size_t)1) * (walk->is_dealt ? walk->faces->dice + 1 : 1);
    if (!od_effort_spend(states->effort, 500 + 10.0 * (double)tables) ||
        !od_effort_has_room(states->effort, 24.0 * (double)tables))
        return NULL;
    g_autoptr(OdArena) arena = od_arena_new();
    const Turn turn = {.arena = arena,
                       .face = face,
                       .group = group,
                       .weight = &walk->faces->group[group].weight[face],
                       .lower = lower,
                       .sequel = od_arena_array(arena, Sequel, walk->view_count),
                       .ways = od_arena_array(arena, mpz_ptr, tables),
                       .rest = od_arena_integers(arena, dice + 1)};
    for (int i = 0; i < walk->view_count; i++)
        turn.sequel[i] = sequel_of(walk, &walk->views[i], face, group);

    OdWays *next = od_ways_new(states->effort, states->width, states->total);
    for (int row = 0; row < states->rows && !states->effort->stopped; row++)
        (walk->is_dealt ? deal_from : go_on_from)(walk, &turn, od_ways_row(states, row),
                                                  &states->weight[row], next);
    return od_ways_finish(next);
}

static OdDatum first_answer(const Walk *walk, const OdPoolView *view) {
    OdStore *store = walk->evaluator->store;
    if (view->mistake)
        return view->mistake;
    if (view->term->op == OD_OP_ONLY)
        return OD_DATUM_AGAIN;
    return od_op_is_summary(view->term->op) ? OD_DATUM_ZERO : od_datum_pool(store, NULL, 0);
}

/* ways[j]: the throws of the dice in which just j given faces show. These are the differences of
 * the powers 0^dice, 1^dice, 2^dice... */
static mpz_srcptr ways_to_show_just(OdArena *arena, OdEffort *effort, const OdFaces *faces,
                                    mpz_srcptr total) {
    const int most = MIN(faces->count, faces->dice);
    if (!od_effort_spend(effort, (double)most * most * (10 + (double)mpz_size(total))))
        return NULL;
    mpz_ptr ways = od_arena_integers(arena, most + 1);
    for (int j = 0; j <= most; j++)
        mpz_ui_pow_ui(&ways[j], j, faces->dice);
    for (int pass = 1; pass <= most; pass++)
        for (int j = most; j >= pass; j--)
            mpz_sub(&ways[j], &ways[j], &ways[j - 1]);
    return ways;
}

static OdWays *answers_of(const Walk *walk, const OdWays *states, OdArena *arena) {
    const OdFaces *faces = walk->faces;
    mpz_ptr one = od_arena_integer(arena);
    mpz_set_ui(one, 1);
    mpz_srcptr just =
        walk->by_presence ? ways_to_show_just(arena, states->effort, faces, states->total) : one;
    OdWays *answers = od_ways_new(states->effort, walk->view_count, states->total);

    for (int row = 0; row < states->rows && !states->effort->stopped; row++) {
        const OdDatum *state = od_ways_row(states, row);
        for (int i = 0; i < walk->view_count; i++) {
            const OdTerm *term = walk->views[i].term;
            const OdDatum answer = state[faces->group_count + i];
            walk->state[i] = answer;
            if (is_tallied(term->op) && !od_is_mistake(answer))
                walk->state[i] = od_small(unpacked(answer).best);
            if (answer == OD_DATUM_AGAIN)
                walk->state[i] = od_datum_mistake(walk->evaluator->store, term, "");
        }
        mpz_srcptr ways = walk->by_presence ? &just[faces->dice - od_small_value(state[0])] : one;
        if (mpz_sgn(ways) != 0)
            od_ways_add(answers, walk->state, &states->weight[row], ways);
    }
    return od_ways_finish(answers);
}

OdWays *od_ways_face_by_face(OdEvaluator *evaluator, const OdFaces *faces, const OdPoolView *views,
                             int count) {
    g_autoptr(OdArena) arena = od_arena_new();
    const int groups = faces->group_count;
    Walk walk = {.evaluator = evaluator,
                 .faces = faces,
                 .views = views,
                 .view_count = count,
                 .by_presence = od_faces_are_plain(faces),
                 .is_dealt = od_faces_are_dealt(faces),
                 .end = od_faces_are_dealt(faces) ? faces->dice : 0,
                 .state = od_arena_array(arena, OdDatum, groups + count + 1)};
    walk.state[groups + count] = OD_DATUM_ZERO;
    mpz_ptr lower = od_arena_integers(arena, groups), total = od_arena_integer(arena);

    for (int i = 0; i < groups; i++) {
        walk.state[i] = od_small(faces->group[i].dice);
        mpz_set(&lower[i], faces->group[i].total);
    }
    for (int i = 0; i < count; i++) {
        const OdOperation op = views[i].term->op;
        walk.state[groups + i] = first_answer(&walk, &views[i]);
        walk.end = MAX(walk.end, views[i].end);
        walk.by_presence &= asks_only_presence(op) && views[i].end - views[i].first == faces->dice;
        evaluator->effort->stopped |= is_tallied(op) && faces->dice > MOST_TALLIED;
        if (!od_op_is_summary(op) && count > 2 && !walk.additions)
            walk.additions = od_arena_array(arena, Addition, 1 << ADDITION_BITS);
    }
    if (!od_faces_total(evaluator->effort, faces, total))
        return NULL;

    g_autoptr(OdWays) states =
        od_ways_new(evaluator->effort, groups + count + walk.is_dealt, total);
    mpz_set_ui(od_ways_append(states, walk.state), 1);
    for (int face = 0; face < faces->count; face++) {
        for (int group = 0; group < groups && states; group++) {
            mpz_sub(&lower[group], &lower[group], &faces->group[group].weight[face]);
            g_autoptr(OdWays) before = states;
            states = take_turn(&walk, before, face, group, &lower[group]);
        }
    }
    return states ? answers_of(&walk, states, arena) : NULL;
}
