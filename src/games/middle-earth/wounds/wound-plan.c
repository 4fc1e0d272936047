#include "games/middle-earth/wounds/wound-plan.h"

#include "games/middle-earth/duel/reroll-game.h"

#include <string.h>

/* The ways to split up to 6 pips among dice. */
#define MOST_OPTIONS 30
G_STATIC_ASSERT(OD_MAX_MIGHT <= 6);

/* The end with no wounds and no Might spent. */
enum { NOTHING = 0 };

/* Edges as two lists, since choices have no use for the second. */
typedef struct {
    const int *to;
    const double *chance;
    int count;
} Edges;

/* The ends come first, and have no edges. A node's edges lead only to earlier nodes. */
typedef struct {
    bool choice;
    bool reaches_nothing; /* its value depends on that of NOTHING */
    int first, first_chance, edges;
} Node;

/* A node whose value depends on that of NOTHING, and only by its first `edges`. */
typedef struct {
    int index, edges;
    int only;    /* where a choice's one such edge leads; -1 for a chance */
    double rest; /* what its other edges are worth: their highest, or their part of the mean */
} Reaching;

struct OdWoundPlan {
    OdBlows blows;
    int might, ends;
    GArray *nodes, *to, *chances; /* the last two hold the edges */
    GHashTable *stages, *choices; /* nodes by their description, so that equal ones are shared */
    OdArena *arena;
    GArray *reaching; /* of Reaching, in the order of the nodes */
    double *value;
    OdWorth *worth; /* NULL unless it is solved for worths */
};

typedef struct {
    int count;
    OdDiceByPips lift[MOST_OPTIONS];
} Options;

static const Node *node_at(const OdWoundPlan *plan, int index) {
    return &g_array_index(plan->nodes, Node, index);
}

static Edges edges_of(const OdWoundPlan *plan, const Node *node) {
    return (Edges){.to = &g_array_index(plan->to, int, node->first),
                   .chance = &g_array_index(plan->chances, double, node->first_chance),
                   .count = node->edges};
}

static int end_node(const OdWoundPlan *plan, int wounds, int spent) {
    return wounds * (plan->might + 1) + spent;
}

/* The last end, where every die has wounded and the single re-roll is left. */
static int reroll_left_node(const OdWoundPlan *plan) {
    return plan->ends - 1;
}

/* Edges without chances make a choice. */
static int add_node(OdWoundPlan *plan, Edges edges) {
    const int index = (int)plan->nodes->len;
    Node node = {.choice = !edges.chance,
                 .reaches_nothing = index == NOTHING,
                 .first = (int)plan->to->len,
                 .first_chance = (int)plan->chances->len,
                 .edges = edges.count};
    Reaching reaching = {.index = index};
    for (int i = 0; i < edges.count; i++)
        if (node_at(plan, edges.to[i])->reaches_nothing)
            reaching.edges = i + 1;
    if (reaching.edges > 0) {
        node.reaches_nothing = true;
        reaching.only = node.choice ? edges.to[0] : -1;
        g_assert(!node.choice || reaching.edges == 1);
        g_array_append_val(plan->reaching, reaching);
    }
    g_array_append_vals(plan->to, edges.to, edges.count);
    if (!node.choice)
        g_array_append_vals(plan->chances, edges.chance, edges.count);
    g_array_append_val(plan->nodes, node);
    return index;
}

/* Keeps the options in order of cost, so that of equally good ones the cheapest is taken. */
static void list_options(Options *options, OdDiceByPips failed, OdDiceByPips lift, int gap,
                         int might, bool cheapest_first) {
    if (gap == OD_FACES) {
        int at = options->count++;
        for (; at > 0 && od_dice_pips(options->lift[at - 1]) > od_dice_pips(lift); at--)
            options->lift[at] = options->lift[at - 1];
        options->lift[at] = lift;
        return;
    }
    for (; lift.by[gap] <= failed.by[gap] && lift.by[gap] * gap <= might; lift.by[gap]++) {
        const bool skips_cheaper = cheapest_first && lift.by[gap] < failed.by[gap];
        list_options(options, failed, lift, gap + 1, skips_cheaper ? 0 : might - lift.by[gap] * gap,
                     cheapest_first);
    }
}

static bool is_last(const OdWoundPlan *plan, OdWoundStage stage) {
    return stage.index + 1 == plan->blows.to_wound.stages;
}

static Options options_for(const OdWoundPlan *plan, OdWoundStage stage, OdWoundFall fall) {
    /* Pips paid early count twice if failed dice are re-rolled, so a dearer die can be better. */
    const bool cheapest_first = is_last(plan, stage) || plan->blows.reroll != OD_REROLL_FAILED;
    Options options = {0};
    list_options(&options, fall.short_by, (OdDiceByPips){0}, 1,
                 plan->might - od_dice_pips(stage.paid), cheapest_first);
    return options;
}

static int stage_node(OdWoundPlan *plan, OdWoundStage stage);

static int node_after(OdWoundPlan *plan, OdWoundStage stage, OdWoundFall fall, OdDiceByPips lift) {
    int wounds = 0;
    lift.by[0] = fall.short_by.by[0];
    if (!is_last(plan, stage))
        return stage_node(plan, (OdWoundStage){.index = stage.index + 1,
                                               .paid = lift,
                                               .single_reroll_left = fall.single_reroll_left});
    if (fall.single_reroll_left)
        return reroll_left_node(plan);
    for (int pips = 0; pips < OD_FACES; pips++)
        wounds += lift.by[pips];
    return end_node(plan, wounds, od_dice_pips(stage.paid) + od_dice_pips(lift));
}

static int choice_node(OdWoundPlan *plan, OdWoundStage stage, OdWoundFall fall) {
    const Options options = options_for(plan, stage, fall);
    int to[MOST_OPTIONS] = {0};

    for (int i = 0; i < options.count; i++)
        to[i] = node_after(plan, stage, fall, options.lift[i]);
    if (options.count == 1)
        return to[0];

    g_autoptr(GBytes) key = g_bytes_new(to, sizeof(int) * options.count);
    if (!g_hash_table_contains(plan->choices, key))
        g_hash_table_insert(
            plan->choices, g_bytes_ref(key),
            GINT_TO_POINTER(add_node(plan, (Edges){.to = to, .count = options.count})));
    return GPOINTER_TO_INT(g_hash_table_lookup(plan->choices, key));
}

/* A number that tells stages apart, with a digit for each of their members. */
static guint stage_key(OdWoundStage stage) {
    enum { PAID = OD_MAX_MIGHT + 1, UNPAID = OD_MAX_BLOWS + 1 };
    G_STATIC_ASSERT(2ULL * OD_MAX_WOUND_STAGES * PAID * PAID * PAID * PAID * PAID * UNPAID <=
                    G_MAXUINT);
    guint key = stage.index * 2 + (stage.single_reroll_left ? 1 : 0);
    for (int pips = 1; pips < OD_FACES; pips++)
        key = key * PAID + stage.paid.by[pips];
    return key * UNPAID + stage.paid.by[0];
}

/* A choice needs no such care: only its first option, which spends nothing, can reach NOTHING. */
static void put_reaching_first(const OdWoundPlan *plan, int *to, double *chances, int count) {
    for (int i = 0, front = 0; i < count; i++) {
        const int node = to[i];
        const double chance = chances[i];
        if (!node_at(plan, node)->reaches_nothing)
            continue;
        to[i] = to[front];
        chances[i] = chances[front];
        to[front] = node;
        chances[front++] = chance;
    }
}

static int stage_node(OdWoundPlan *plan, OdWoundStage stage) {
    const guint key = stage_key(stage);
    if (g_hash_table_contains(plan->stages, GUINT_TO_POINTER(key)))
        return GPOINTER_TO_INT(g_hash_table_lookup(plan->stages, GUINT_TO_POINTER(key)));

    g_autoptr(GArray) falls =
        od_wound_falls(plan->blows, stage, plan->might - od_dice_pips(stage.paid));
    g_autoptr(GHashTable) chance_of = g_hash_table_new(NULL, NULL);
    g_autofree int *to = g_new0(int, falls->len);
    g_autofree double *chances = g_new0(double, falls->len);
    int count = 0;

    for (guint i = 0; i < falls->len; i++) {
        const OdWoundFall fall = g_array_index(falls, OdWoundFall, i);
        const int next = choice_node(plan, stage, fall);
        double *chance = g_hash_table_lookup(chance_of, GINT_TO_POINTER(next));
        if (!chance) {
            to[count] = next;
            chance = &chances[count++];
            g_hash_table_insert(chance_of, GINT_TO_POINTER(next), chance);
        }
        *chance += fall.chance;
    }
    put_reaching_first(plan, to, chances, count);
    const int node = add_node(plan, (Edges){.to = to, .chance = chances, .count = count});
    g_hash_table_insert(plan->stages, GUINT_TO_POINTER(key), GINT_TO_POINTER(node));
    return node;
}

/* It starts with room, so that its data is never NULL. */
static GArray *new_list(OdArena *arena, guint item_size) {
    enum { ROOM = 32 };
    return od_arena_keep(arena, g_array_sized_new(FALSE, FALSE, item_size, ROOM),
                         (GDestroyNotify)g_array_unref);
}

OdWoundPlan *od_wound_plan_new(OdArena *arena, OdBlows blows, int might) {
    OdWoundPlan *plan = od_arena_array(arena, OdWoundPlan, 1);
    GHashTable *choices =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    *plan = (OdWoundPlan){
        .blows = blows,
        .might = might,
        .ends = (blows.dice + 1) * (might + 1) + 1,
        .arena = arena,
        .nodes = new_list(arena, sizeof(Node)),
        .to = new_list(arena, sizeof(int)),
        .chances = new_list(arena, sizeof(double)),
        .reaching = new_list(arena, sizeof(Reaching)),
        .stages = od_arena_map(arena, NULL, NULL),
        .choices = od_arena_keep(arena, choices, (GDestroyNotify)g_hash_table_unref),
    };

    for (int end = 0; end < plan->ends; end++)
        add_node(plan, (Edges){0});
    /* The last node is where the roll starts. */
    if (blows.to_wound.stages == 0)
        add_node(plan, (Edges){.to = (int[]){NOTHING}, .chance = (double[]){1}, .count = 1});
    else
        stage_node(plan, (OdWoundStage){.paid.by[0] = blows.dice,
                                        .single_reroll_left = od_blows_have_single_reroll(blows)});
    plan->value = od_arena_array(arena, double, plan->nodes->len);
    return plan;
}

OdWoundPlan *od_wound_plan_copy(OdArena *arena, const OdWoundPlan *plan) {
    OdWoundPlan *copy = od_arena_array(arena, OdWoundPlan, 1);
    *copy = *plan;
    copy->arena = arena;
    copy->reaching =
        od_arena_keep(arena, g_array_copy(plan->reaching), (GDestroyNotify)g_array_unref);
    copy->value = od_arena_array(arena, double, plan->nodes->len);
    return copy;
}

/* A large fight spends most of its time in this function and the next. Both take the edges two at
 * a time, so that the processor need not wait for one result before it starts on another. */
static inline double highest_value(const double *value, Edges edges) {
    double even = value[edges.to[edges.count - 1]], odd = even;
    for (int i = 0; i + 1 < edges.count; i += 2) {
        even = MAX(even, value[edges.to[i]]);
        odd = MAX(odd, value[edges.to[i + 1]]);
    }
    return MAX(even, odd);
}

static inline double mean_value(const double *value, Edges edges) {
    double even = 0, odd = 0;
    int i = 0;
    for (; i + 1 < edges.count; i += 2) {
        even += edges.chance[i] * value[edges.to[i]];
        odd += edges.chance[i + 1] * value[edges.to[i + 1]];
    }
    if (i < edges.count)
        even += edges.chance[i] * value[edges.to[i]];
    return even + odd;
}

/* The first edge that is as good as the `highest`, but for rounding. */
static int best_by_value(const OdWoundPlan *plan, Edges edges, double highest) {
    int best = 0;
    while (plan->value[edges.to[best]] + OD_NO_GAIN < highest)
        best++;
    return best;
}

static int best_by_worth(const OdWoundPlan *plan, Edges edges) {
    int best = 0;
    for (int i = 1; i < edges.count; i++)
        if (od_worth_exceeds(plan->worth[edges.to[i]], plan->worth[edges.to[best]]))
            best = i;
    return best;
}

/* What a node's edges from `first` on are worth: their highest, or their part of the mean. */
static inline double value_from(const OdWoundPlan *plan, const Node *node, int first) {
    Edges edges = edges_of(plan, node);
    edges.to += first;
    edges.count -= first;
    if (node->choice)
        return edges.count > 0 ? highest_value(plan->value, edges) : -INFINITY;
    edges.chance += first;
    return mean_value(plan->value, edges);
}

double od_wound_plan_solve(OdWoundPlan *plan, const OdWoundEnds *value) {
    for (int wounds = 0; wounds <= plan->blows.dice; wounds++)
        for (int spent = 0; spent <= plan->might; spent++)
            plan->value[end_node(plan, wounds, spent)] = value->at[wounds][spent];
    plan->value[reroll_left_node(plan)] = value->at[plan->blows.dice][0];

    Reaching *reaching = &g_array_index(plan->reaching, Reaching, 0);
    for (int index = plan->ends; index < (int)plan->nodes->len; index++) {
        const Node *node = node_at(plan, index);
        const double rest = value_from(plan, node, node->reaches_nothing ? reaching->edges : 0);
        if (node->reaches_nothing) {
            reaching->rest = rest;
            reaching++;
        } else {
            plan->value[index] = rest;
        }
    }
    return od_wound_plan_revise(plan, value->at[0][0]);
}

void od_wound_plan_solve_worth(OdWoundPlan *plan, const OdWoundWorths *worth) {
    if (!plan->worth)
        plan->worth = od_arena_array(plan->arena, OdWorth, plan->nodes->len);
    for (int wounds = 0; wounds <= plan->blows.dice; wounds++)
        for (int spent = 0; spent <= plan->might; spent++)
            plan->worth[end_node(plan, wounds, spent)] = worth->at[wounds][spent];
    plan->worth[reroll_left_node(plan)] = worth->reroll_left;

    for (int index = plan->ends; index < (int)plan->nodes->len; index++) {
        const Node *node = node_at(plan, index);
        const Edges edges = edges_of(plan, node);
        OdWorth mean = {0};
        if (node->choice)
            mean = plan->worth[edges.to[best_by_worth(plan, edges)]];
        else
            for (int i = 0; i < node->edges; i++)
                mean = od_worth_plus(mean, edges.chance[i], plan->worth[edges.to[i]]);
        plan->worth[index] = mean;
    }
}

double od_wound_plan_revise(OdWoundPlan *plan, double value_of_nothing) {
    plan->value[NOTHING] = value_of_nothing;
    const Reaching *reaching = &g_array_index(plan->reaching, Reaching, 0);
    for (const Reaching *end = reaching + plan->reaching->len; reaching < end; reaching++) {
        if (reaching->only >= 0) {
            plan->value[reaching->index] = MAX(plan->value[reaching->only], reaching->rest);
        } else {
            Edges first = edges_of(plan, node_at(plan, reaching->index));
            first.count = reaching->edges;
            plan->value[reaching->index] = mean_value(plan->value, first) + reaching->rest;
        }
    }
    return plan->value[plan->nodes->len - 1];
}

void od_wound_plan_outcomes(const OdWoundPlan *plan, OdWoundEnds *chance) {
    g_autofree double *flow = g_new0(double, plan->nodes->len);
    flow[plan->nodes->len - 1] = 1;

    for (int index = (int)plan->nodes->len - 1; index >= plan->ends; index--) {
        const Node *node = node_at(plan, index);
        const Edges edges = edges_of(plan, node);
        const double here = flow[index];
        if (here == 0)
            continue;
        if (node->choice) {
            const int best = plan->worth ? best_by_worth(plan, edges)
                                         : best_by_value(plan, edges, plan->value[index]);
            flow[edges.to[best]] += here;
        } else {
            for (int i = 0; i < edges.count; i++)
                flow[edges.to[i]] += here * edges.chance[i];
        }
    }
    memset(chance, 0, sizeof *chance);
    for (int wounds = 0; wounds <= plan->blows.dice; wounds++)
        for (int spent = 0; spent <= plan->might; spent++)
            chance->at[wounds][spent] = flow[end_node(plan, wounds, spent)];
    if (plan->worth)
        chance->reroll_left = flow[reroll_left_node(plan)];
    else
        chance->at[plan->blows.dice][0] += flow[reroll_left_node(plan)];
}

OdDiceByPips od_wound_plan_advise(OdWoundPlan *plan, OdWoundStage stage, OdWoundFall fall) {
    const Options options = options_for(plan, stage, fall);
    int to[MOST_OPTIONS] = {0};
    for (int i = 0; i < options.count; i++)
        to[i] = node_after(plan, stage, fall, options.lift[i]);

    const Edges edges = {.to = to, .count = options.count};
    if (plan->worth)
        return options.lift[best_by_worth(plan, edges)];
    return options.lift[best_by_value(plan, edges, highest_value(plan->value, edges))];
}
