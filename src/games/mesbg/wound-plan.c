#include "games/mesbg/wound-plan.h"

#include "games/mesbg/reroll-game.h"

#include <string.h>

/* The ways to split up to 6 pips among dice. */
#define MOST_OPTIONS 30
G_STATIC_ASSERT(OD_MAX_MIGHT <= 6);

/* The end with no wounds and no Might spent. */
enum { NOTHING = 0 };

typedef struct {
    int to;
    double chance;
} Edge;

/* The ends come first, and have no edges. A node's edges lead only to earlier nodes. */
typedef struct {
    bool choice;
    bool reaches_nothing; /* its value depends on that of NOTHING */
    int first, edges;
} Node;

struct OdWoundPlan {
    OdBlows blows;
    int might, ends;
    GArray *nodes, *edges;
    GHashTable *stages, *choices; /* nodes by their description, so that equal ones are shared */
    OdArena *arena;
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

static const Edge *edges_of(const OdWoundPlan *plan, const Node *node) {
    return &g_array_index(plan->edges, Edge, node->first);
}

static int end_node(const OdWoundPlan *plan, int wounds, int spent) {
    return wounds * (plan->might + 1) + spent;
}

/* The last end, where every die has wounded and the single re-roll is left. */
static int reroll_left_node(const OdWoundPlan *plan) {
    return plan->ends - 1;
}

static int add_node(OdWoundPlan *plan, bool choice, const Edge *edges, int count) {
    Node node = {.choice = choice,
                 .reaches_nothing = plan->nodes->len == NOTHING,
                 .first = (int)plan->edges->len,
                 .edges = count};
    for (int i = 0; i < count; i++)
        if (node_at(plan, edges[i].to)->reaches_nothing)
            node.reaches_nothing = true;
    g_array_append_vals(plan->edges, edges, count);
    g_array_append_val(plan->nodes, node);
    return (int)plan->nodes->len - 1;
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
    Edge edges[MOST_OPTIONS] = {0};
    int to[MOST_OPTIONS] = {0};

    for (int i = 0; i < options.count; i++) {
        to[i] = node_after(plan, stage, fall, options.lift[i]);
        edges[i].to = to[i];
    }
    if (options.count == 1)
        return to[0];

    g_autoptr(GBytes) key = g_bytes_new(to, sizeof(int) * options.count);
    if (!g_hash_table_contains(plan->choices, key))
        g_hash_table_insert(plan->choices, g_bytes_ref(key),
                            GINT_TO_POINTER(add_node(plan, true, edges, options.count)));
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

static int stage_node(OdWoundPlan *plan, OdWoundStage stage) {
    const guint key = stage_key(stage);
    if (g_hash_table_contains(plan->stages, GUINT_TO_POINTER(key)))
        return GPOINTER_TO_INT(g_hash_table_lookup(plan->stages, GUINT_TO_POINTER(key)));

    g_autoptr(GArray) falls =
        od_wound_falls(plan->blows, stage, plan->might - od_dice_pips(stage.paid));
    g_autoptr(GHashTable) edge_to = g_hash_table_new(NULL, NULL);
    g_autofree Edge *edges = g_new0(Edge, falls->len);
    int count = 0;

    for (guint i = 0; i < falls->len; i++) {
        const OdWoundFall fall = g_array_index(falls, OdWoundFall, i);
        const int to = choice_node(plan, stage, fall);
        Edge *edge = g_hash_table_lookup(edge_to, GINT_TO_POINTER(to));
        if (!edge) {
            edge = &edges[count++];
            edge->to = to;
            g_hash_table_insert(edge_to, GINT_TO_POINTER(to), edge);
        }
        edge->chance += fall.chance;
    }
    const int node = add_node(plan, false, edges, count);
    g_hash_table_insert(plan->stages, GUINT_TO_POINTER(key), GINT_TO_POINTER(node));
    return node;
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
        .nodes = od_arena_keep(arena, g_array_new(FALSE, FALSE, sizeof(Node)),
                               (GDestroyNotify)g_array_unref),
        .edges = od_arena_keep(arena, g_array_new(FALSE, FALSE, sizeof(Edge)),
                               (GDestroyNotify)g_array_unref),
        .stages =
            od_arena_keep(arena, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref),
        .choices = od_arena_keep(arena, choices, (GDestroyNotify)g_hash_table_unref),
    };

    for (int end = 0; end < plan->ends; end++)
        add_node(plan, false, NULL, 0);
    /* The last node is where the roll starts. */
    if (blows.to_wound.stages == 0)
        add_node(plan, false, &(Edge){.to = NOTHING, .chance = 1}, 1);
    else
        stage_node(plan, (OdWoundStage){.paid.by[0] = blows.dice,
                                        .single_reroll_left = od_blows_have_single_reroll(blows)});
    plan->value = od_arena_array(arena, double, plan->nodes->len);
    return plan;
}

static int best_by_value(const OdWoundPlan *plan, const Edge *edges, int count) {
    int best = 0;
    for (int i = 1; i < count; i++)
        if (plan->value[edges[i].to] > plan->value[edges[best].to] + OD_NO_GAIN)
            best = i;
    return best;
}

static int best_by_worth(const OdWoundPlan *plan, const Edge *edges, int count) {
    int best = 0;
    for (int i = 1; i < count; i++)
        if (od_worth_exceeds(plan->worth[edges[i].to], plan->worth[edges[best].to]))
            best = i;
    return best;
}

static int best_edge(const OdWoundPlan *plan, const Edge *edges, int count) {
    return plan->worth ? best_by_worth(plan, edges, count) : best_by_value(plan, edges, count);
}

static double evaluate(OdWoundPlan *plan, bool all) {
    for (int index = plan->ends; index < (int)plan->nodes->len; index++) {
        const Node *node = node_at(plan, index);
        if (!all && !node->reaches_nothing)
            continue;
        const Edge *edges = edges_of(plan, node);
        double value = 0;
        if (node->choice)
            value = plan->value[edges[best_by_value(plan, edges, node->edges)].to];
        else
            for (int i = 0; i < node->edges; i++)
                value += edges[i].chance * plan->value[edges[i].to];
        plan->value[index] = value;
    }
    return plan->value[plan->nodes->len - 1];
}

double od_wound_plan_solve(OdWoundPlan *plan, const OdWoundEnds *value) {
    for (int wounds = 0; wounds <= plan->blows.dice; wounds++)
        for (int spent = 0; spent <= plan->might; spent++)
            plan->value[end_node(plan, wounds, spent)] = value->at[wounds][spent];
    plan->value[reroll_left_node(plan)] = value->at[plan->blows.dice][0];
    return evaluate(plan, true);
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
        const Edge *edges = edges_of(plan, node);
        OdWorth mean = {0};
        if (node->choice)
            mean = plan->worth[edges[best_by_worth(plan, edges, node->edges)].to];
        else
            for (int i = 0; i < node->edges; i++)
                mean = od_worth_plus(mean, edges[i].chance, plan->worth[edges[i].to]);
        plan->worth[index] = mean;
    }
}

double od_wound_plan_revise(OdWoundPlan *plan, double value_of_nothing) {
    plan->value[NOTHING] = value_of_nothing;
    return evaluate(plan, false);
}

void od_wound_plan_outcomes(const OdWoundPlan *plan, OdWoundEnds *chance) {
    g_autofree double *flow = g_new0(double, plan->nodes->len);
    flow[plan->nodes->len - 1] = 1;

    for (int index = (int)plan->nodes->len - 1; index >= plan->ends; index--) {
        const Node *node = node_at(plan, index);
        const Edge *edges = edges_of(plan, node);
        if (flow[index] == 0)
            continue;
        if (node->choice)
            flow[edges[best_edge(plan, edges, node->edges)].to] += flow[index];
        else
            for (int i = 0; i < node->edges; i++)
                flow[edges[i].to] += flow[index] * edges[i].chance;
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
    Edge edges[MOST_OPTIONS] = {0};
    for (int i = 0; i < options.count; i++)
        edges[i].to = node_after(plan, stage, fall, options.lift[i]);
    return options.lift[best_edge(plan, edges, options.count)];
}
