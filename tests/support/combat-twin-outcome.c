#include "combat-twin-outcome.h"

#include <math.h>

/* Less than this is rounding. */
static const double EQUAL = 1e-11;

double twin_swing(const TwinOutcome *outcome) {
    return outcome->of[OD_V][TWIN_MEAN_LOSS] - outcome->of[OD_H][TWIN_MEAN_LOSS];
}

double twin_lead(const TwinOutcome *outcome) {
    return outcome->of[OD_V][TWIN_SLAYS_ALL] - outcome->of[OD_H][TWIN_SLAYS_ALL];
}

void twin_add(TwinOutcome *sum, double chance, TwinOutcome part) {
    for (int s = 0; s < OD_SIDES; s++)
        for (int i = 0; i < TWIN_RESULTS; i++)
            sum->of[s][i] += chance * part.of[s][i];
    sum->doubt += chance * part.doubt;
    sum->repeats += chance * part.repeats;
}

static double goal_for_v(TwinGoal goal, const TwinOutcome *outcome) {
    if (goal.is_whole_fight)
        return twin_lead(outcome) + outcome->repeats * goal.repeat_lead;
    if (goal.of_turn == OD_GOAL_V_SLAYS_ALL)
        return outcome->of[OD_V][TWIN_SLAYS_ALL];
    return goal.of_turn == OD_GOAL_H_SLAYS_ALL ? -outcome->of[OD_H][TWIN_SLAYS_ALL] : 0;
}

static bool differ(const TwinOutcome *a, const TwinOutcome *b) {
    for (int s = 0; s < OD_SIDES; s++)
        for (int i = 0; i < TWIN_RESULTS; i++)
            if (fabs(a->of[s][i] - b->of[s][i]) > EQUAL)
                return true;
    return false;
}

TwinOutcome twin_choose(TwinGoal goal, int side, TwinOutcome first, TwinOutcome second,
                        TwinTie tie) {
    double gain = goal_for_v(goal, &second) - goal_for_v(goal, &first);
    if (fabs(gain) <= EQUAL)
        gain = twin_swing(&second) - twin_swing(&first);
    if (fabs(gain) > EQUAL)
        return (gain > 0) == (side == OD_V) ? second : first;
    if (tie == TWIN_RULES_ARE_SILENT || goal.is_whole_fight)
        first.doubt = differ(&first, &second) ? 1 : MAX(first.doubt, second.doubt);
    return first;
}

/* FNV-1a. Positions hold small numbers, on which g_bytes_hash() collides often. */
static guint hash_position(gconstpointer key) {
    gsize size = 0;
    const guint8 *byte = g_bytes_get_data((GBytes *)key, &size);
    guint32 hash = 2166136261U;
    for (gsize i = 0; i < size; i++)
        hash = (hash ^ byte[i]) * 16777619U;
    return hash;
}

GHashTable *twin_memo_new(void) {
    return g_hash_table_new_full(hash_position, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                                 g_free);
}

const TwinOutcome *twin_recall(GHashTable *memo, const void *position, size_t size) {
    g_autoptr(GBytes) key = g_bytes_new_static(position, size);
    return g_hash_table_lookup(memo, key);
}

TwinOutcome twin_remember(GHashTable *memo, const void *position, size_t size,
                          TwinOutcome outcome) {
    g_hash_table_insert(memo, g_bytes_new(position, size), g_memdup2(&outcome, sizeof outcome));
    return outcome;
}
