#include "games/middle-earth/combat/wounding-solver.h"

#include "core/hash.h"

#include <string.h>

enum { NODES_BETWEEN_REPORTS = 256 };

typedef struct {
    int count;
    OdWoundingEdge edge[OD_MAX_SET_ENDS];
} Edges;

G_STATIC_ASSERT(sizeof(OdWoundingState) % sizeof(guint64) == 0);

static guint hash_state(gconstpointer key) {
    return od_hash_words(key, sizeof(OdWoundingState));
}

static gboolean states_equal(gconstpointer a, gconstpointer b) {
    return memcmp(a, b, sizeof(OdWoundingState)) == 0;
}

static void tabulate_losses(OdWoundingSolver *solver, int record) {
    OdArena *arena = solver->effort->arena;
    const OdModel *foe = &solver->rules.foes->record[record];
    const int mount_wounds = od_is_mounted(foe) ? foe->mount_wounds : 0;

    for (int life = 0; life <= foe->wounds + foe->fate; life++)
        for (int mount = 0; mount <= mount_wounds; mount++)
            solver->loss[record][life][mount] = od_exactly(od_model_loss(arena, foe, life, mount));
}

static void set_chances(OdArena *arena, OdNumber chance[2], OdExact wounded) {
    chance[true] = od_exactly(wounded);
    chance[false] = od_exactly(od_complement(arena, wounded));
}

static void tabulate_hits(OdWoundingSolver *solver, int record) {
    OdArena *arena = solver->effort->arena;
    OdExact wounded =
        od_blows_wounds(arena, od_rider_hit(&solver->rules.foes->record[record])).of[1];
    set_chances(arena, solver->throw[record], wounded);
    set_chances(arena, solver->fall[record], od_mul(arena, solver->sixth.exact, wounded));
}

OdWoundingSolver *od_wounding_solver_new(OdCombatEffort *effort, const OdCombat *combat, int side,
                                         const OdStrengthRolls *d3) {
    OdArena *arena = effort->arena;
    OdWoundingSolver *solver = od_arena_array(arena, OdWoundingSolver, 1);
    solver->effort = effort;
    solver->rules = od_wounding_rules(combat, side, d3,
                                      effort->sequel ? &effort->sequel->engaged[!side] : NULL);
    solver->must_slay_all =
        combat->goal == (side == OD_V ? OD_GOAL_V_SLAYS_ALL : OD_GOAL_H_SLAYS_ALL);
    solver->nodes = od_arena_pointers(arena);
    solver->by_state = od_arena_map(arena, hash_state, states_equal);
    solver->sixth = od_exactly(od_ratio(arena, 1, OD_FACES));
    solver->five_sixths = od_exactly(od_complement(arena, solver->sixth.exact));
    solver->third = od_exactly(od_ratio(arena, 1, OD_D3_FACES));
    for (int record = 0; record < solver->rules.foes->records; record++) {
        if (!effort->sequel)
            tabulate_losses(solver, record);
        if (od_is_mounted(&solver->rules.foes->record[record]))
            tabulate_hits(solver, record);
    }
    return solver;
}

OdNumber od_wounding_loss(const OdWoundingSolver *solver, const OdWoundingState *state, int slot) {
    const int mount = state->foes.mount[slot] == OD_RIDER_HAS_FALLEN ? 0 : state->foes.mount[slot];
    return solver->loss[solver->rules.record_in[slot]][state->foes.life[slot]][mount];
}

static OdWorth worth_at_end(const OdWoundingSolver *solver, const OdWoundingState *state) {
    const OdSequel *sequel = solver->effort->sequel;
    if (sequel)
        return sequel->worth(sequel->data, &solver->rules, state);

    OdWorth worth = {.goal = solver->must_slay_all ? 1 : 0};
    for (int slot = 0; slot < solver->rules.slots; slot++) {
        worth.swing += od_wounding_loss(solver, state, slot).value;
        if (state->foes.life[slot] > 0)
            worth.goal = 0;
    }
    return worth;
}

static OdWorth mean_worth(const Edges *edges) {
    OdWorth mean = {0};
    for (int i = 0; i < edges->count; i++)
        mean = od_worth_plus(mean, edges->edge[i].chance.value, edges->edge[i].to->worth);
    return mean;
}

static void find_exact_worth(OdWoundingSolver *solver, OdWoundingNode *node);

/* Adds `sign` times the edges' exact mean worth to `goal` and `swing`. */
static void add_exact_worth(OdWoundingSolver *solver, const OdWoundingEdge *edge, int count,
                            int sign, mpq_ptr goal, mpq_ptr swing) {
    void (*const add)(mpq_ptr, mpq_srcptr, mpq_srcptr) = sign > 0 ? mpq_add : mpq_sub;
    mpq_t part;
    mpq_init(part);
    for (int i = 0; i < count; i++) {
        find_exact_worth(solver, edge[i].to);
        mpq_mul(part, edge[i].chance.exact, edge[i].to->exact_goal);
        add(goal, goal, part);
        mpq_mul(part, edge[i].chance.exact, edge[i].to->exact_swing);
        add(swing, swing, part);
    }
    mpq_clear(part);
    solver->effort->steps += count;
}

static void find_exact_worth(OdWoundingSolver *solver, OdWoundingNode *node) {
    if (node->exact_goal)
        return;
    mpq_ptr goal = od_arena_rational(solver->effort->arena);
    mpq_ptr swing = od_arena_rational(solver->effort->arena);
    const OdSequel *sequel = solver->effort->sequel;
    if (node->edges == 0 && sequel) {
        sequel->exact_goal(sequel->data, &solver->rules, &node->state, goal);
        mpq_set_d(swing, node->worth.swing);
    } else if (node->edges == 0) {
        mpq_set_d(goal, node->worth.goal);
        for (int slot = 0; slot < solver->rules.slots; slot++)
            mpq_add(swing, swing, od_wounding_loss(solver, &node->state, slot).exact);
    }
    add_exact_worth(solver, node->edge, node->edges, 1, goal, swing);
    node->exact_goal = goal;
    node->exact_swing = swing;
}

/* An exact answer needs the very best play, so there fractions settle what doubles cannot. */
static bool is_better(OdWoundingSolver *solver, const Edges *edges, const Edges *best) {
    const OdWorth a = mean_worth(edges), b = mean_worth(best);
    const bool no_goal = a.goal == 0 && b.goal == 0;
    const bool clear = no_goal ? od_differ(a.swing, b.swing) : od_differ(a.goal, b.goal);
    if (!solver->effort->exact || solver->effort->cancelled)
        return od_worth_exceeds(a, b);
    if (clear)
        return no_goal ? a.swing > b.swing : a.goal > b.goal;

    mpq_t goal, swing;
    mpq_inits(goal, swing, NULL);
    add_exact_worth(solver, edges->edge, edges->count, 1, goal, swing);
    add_exact_worth(solver, best->edge, best->count, -1, goal, swing);
    const int gain = mpq_sgn(goal) != 0 ? mpq_sgn(goal) : mpq_sgn(swing);
    mpq_clears(goal, swing, NULL);
    return gain > 0;
}

static void add_edge(Edges *edges, OdWoundingNode *to, OdNumber chance) {
    if (chance.value > 0)
        edges->edge[edges->count++] = (OdWoundingEdge){.to = to, .chance = chance};
}

static const OdSetOdds *follow_set(OdWoundingSolver *solver, const OdWoundingState *state,
                                   OdSet set, Edges *edges) {
    const OdWoundingRules *rules = &solver->rules;
    OdSetOdds *odds = od_set_odds(solver->effort->book, od_set_blows(rules, state, set),
                                  od_set_might(rules, state, set));
    const int ends = odds->ends;
    OdWoundingNode *to[OD_MAX_SET_ENDS];
    OdWorth worth[OD_MAX_SET_ENDS];

    /* Later states use the same odds, so all of those are solved first. */
    for (int i = 0; i < ends; i++) {
        to[i] = od_wounding_node(solver, od_after_set(rules, *state, set, odds->end[i]));
        worth[i] = to[i]->worth;
    }
    od_set_odds_solve(odds, worth);
    edges->count = 0;
    for (int i = 0; i < ends; i++)
        add_edge(edges, to[i], odds->chance[i]);
    solver->effort->steps += ends;
    return odds;
}

const OdSetOdds *od_wounding_set_odds(OdWoundingSolver *solver, const OdWoundingState *state,
                                      OdSet set) {
    Edges edges;
    return follow_set(solver, state, set, &edges);
}

static OdSet choose_set(OdWoundingSolver *solver, const OdWoundingState *state, Edges *best) {
    OdSet sets[OD_MAX_SETS];
    const int count = od_sets(&solver->rules, state, sets);
    int chosen = 0;
    Edges edges;

    follow_set(solver, state, sets[0], best);
    for (int i = 1; i < count; i++) {
        follow_set(solver, state, sets[i], &edges);
        if (is_better(solver, &edges, best)) {
            chosen = i;
            best->count = edges.count;
            memcpy(best->edge, edges.edge, sizeof(OdWoundingEdge) * edges.count);
        }
    }
    return sets[chosen];
}

/* Where Might paid on this face leads, if that is better for the foe than `unpaid`; or NULL. */
static OdWoundingNode *worth_paying(OdWoundingSolver *solver, const OdWoundingState *state,
                                    int face, const OdWoundingNode *unpaid) {
    const OdWoundingRules *rules = &solver->rules;
    if (od_fate_cost(rules, state, face) == 0)
        return NULL;
    OdWoundingNode *paid = od_wounding_node(solver, od_after_fate(rules, *state, face, true));
    return od_worth_exceeds(unpaid->worth, paid->worth) ? paid : NULL;
}

bool od_wounding_foe_pays(OdWoundingSolver *solver, const OdWoundingState *state, int face) {
    const OdWoundingState unpaid = od_after_fate(&solver->rules, *state, face, false);
    return worth_paying(solver, state, face, od_wounding_node(solver, unpaid)) != NULL;
}

/* Until Might is paid, the faces that fail all lead to one state, and so do those that save. */
static void follow_fate(OdWoundingSolver *solver, const OdWoundingState *state, Edges *edges) {
    const OdWoundingRules *rules = &solver->rules;
    OdWoundingNode *unpaid = NULL;

    for (int face = 1; face <= OD_FACES; face++) {
        if (face == 1 || face == OD_FATE_SAVES)
            unpaid = od_wounding_node(solver, od_after_fate(rules, *state, face, false));
        OdWoundingNode *paid =
            face < OD_FATE_SAVES ? worth_paying(solver, state, face, unpaid) : NULL;
        add_edge(edges, paid ? paid : unpaid, solver->sixth);
    }
}

static void follow_damage(OdWoundingSolver *solver, const OdWoundingState *state, Edges *edges) {
    for (int d3 = 1; d3 <= OD_D3_FACES; d3++)
        add_edge(edges, od_wounding_node(solver, od_after_damage(&solver->rules, *state, d3)),
                 solver->third);
}

static void follow_shrug(OdWoundingSolver *solver, const OdWoundingState *state, Edges *edges) {
    const OdWoundingRules *rules = &solver->rules;
    add_edge(edges, od_wounding_node(solver, od_after_shrug(rules, *state, false)),
             solver->five_sixths);
    add_edge(edges, od_wounding_node(solver, od_after_shrug(rules, *state, true)), solver->sixth);
}

static void follow_fall(OdWoundingSolver *solver, const OdWoundingState *state, bool thrown,
                        Edges *edges) {
    const OdWoundingRules *rules = &solver->rules;
    const int record = rules->record_in[od_next_to_fall(rules, state)];
    const OdNumber *chance = thrown ? solver->throw[record] : solver->fall[record];
    add_edge(edges, od_wounding_node(solver, od_after_fall(rules, *state, false)), chance[false]);
    add_edge(edges, od_wounding_node(solver, od_after_fall(rules, *state, true)), chance[true]);
}

static void solve_node(OdWoundingSolver *solver, OdWoundingNode *node) {
    Edges edges;
    edges.count = 0;

    switch (od_wounding_next(&solver->rules, &node->state)) {
    case OD_NEXT_SET:
        node->set = choose_set(solver, &node->state, &edges);
        break;
    case OD_NEXT_FATE:
        follow_fate(solver, &node->state, &edges);
        break;
    case OD_NEXT_DAMAGE:
        follow_damage(solver, &node->state, &edges);
        break;
    case OD_NEXT_SHRUG:
        follow_shrug(solver, &node->state, &edges);
        break;
    case OD_NEXT_THROW:
        follow_fall(solver, &node->state, true, &edges);
        break;
    case OD_NEXT_FALL:
        follow_fall(solver, &node->state, false, &edges);
        break;
    case OD_NEXT_NOTHING:
        node->worth = worth_at_end(solver, &node->state);
        return;
    }
    if (edges.count > node->edges)
        node->edge = od_arena_array(solver->effort->arena, OdWoundingEdge, edges.count);
    memcpy(node->edge, edges.edge, sizeof(OdWoundingEdge) * edges.count);
    node->edges = edges.count;
    node->worth = mean_worth(&edges);
}

OdWoundingNode *od_wounding_node(OdWoundingSolver *solver, OdWoundingState state) {
    OdCombatEffort *effort = solver->effort;
    OdWoundingNode *node = g_hash_table_lookup(solver->by_state, &state);
    if (node)
        return node;

    node = od_arena_array(effort->arena, OdWoundingNode, 1);
    node->state = state;
    if (solver->nodes->len % NODES_BETWEEN_REPORTS == 0 &&
        !od_job_advance(effort->job, MIN(effort->steps, effort->most_steps), effort->most_steps))
        effort->cancelled = true;
    if (!effort->cancelled)
        solve_node(solver, node);
    node->index = (int)solver->nodes->len;
    g_ptr_array_add(solver->nodes, node);
    g_hash_table_insert(solver->by_state, &node->state, node);
    return node;
}

static bool is_untouched(const OdWoundingState *state, const OdWoundingState *entry) {
    return memcmp(&state->foes, &entry->foes, sizeof state->foes) == 0 &&
           memcmp(state->might, entry->might, sizeof state->might) == 0 &&
           memcmp(state->foe_might, entry->foe_might, sizeof state->foe_might) == 0 &&
           state->pending == 0;
}

void od_wounding_revise(OdWoundingSolver *solver, int first, const OdWoundingNode *entry) {
    for (int index = first; index <= entry->index && !solver->effort->cancelled; index++) {
        OdWoundingNode *node = g_ptr_array_index(solver->nodes, index);
        if (is_untouched(&node->state, &entry->state))
            solve_node(solver, node);
    }
}
