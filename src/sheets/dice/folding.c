/* A die that matters only for being a 6 or not needs two branches, and not six. */
#include "sheets/dice/features.h"

#include "report/number-text.h"
#include "report/text.h"

static const char *key_of(OdArena *arena, const OdSample *sample) {
    const int *of = sample->path.of;
    G_STATIC_ASSERT(OD_MAX_STAGES == 4);
    return od_printf(arena, "%d %d %d %d %d %d", of[0], of[1], of[2], of[3], sample->is_event,
                     sample->is_given);
}

/* All else that can happen along with the outcome, and how likely each is then. */
static const char *rest_beside(OdArena *scratch, const OdSampleSpace *space, int feature,
                               int outcome) {
    OdPath path = od_any_path();
    path.of[feature] = outcome;
    OdExact whole = od_space_chance(space, path);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < space->all->len; i++) {
        OdSample rest = g_array_index(space->all, OdSample, i);
        if (rest.path.of[feature] != outcome)
            continue;
        g_autofree char *share = od_fraction_text(od_div(scratch, rest.chance, whole), NULL);
        rest.path.of[feature] = OD_ANY;
        g_string_append_printf(text, "%s %s;", key_of(scratch, &rest), share);
    }
    return od_keep(scratch, g_string_free(text, FALSE));
}

int od_find_classes(const OdSampleSpace *space, int feature, int *classes) {
    g_autoptr(OdArena) scratch = od_arena_new();
    g_autoptr(GHashTable) first_with = g_hash_table_new(g_str_hash, g_str_equal);
    const int outcomes = space->feature[feature].count;
    int count = 0, in_first = 0;

    for (int outcome = 0; outcome < outcomes; outcome++) {
        const char *rest = rest_beside(scratch, space, feature, outcome);
        const int *known = g_hash_table_lookup(first_with, rest);
        classes[outcome] = known ? *known : count++;
        in_first += classes[outcome] == 0;
        if (!known)
            g_hash_table_insert(first_with, (char *)rest, &classes[outcome]);
    }
    /* "6" comes before "not 6". */
    for (int outcome = 0;
         count == 2 && in_first > 1 && in_first == outcomes - 1 && outcome < outcomes; outcome++)
        classes[outcome] = !classes[outcome];
    return count;
}

void od_merge_samples(OdSampleSpace *space) {
    g_autoptr(OdArena) scratch = od_arena_new();
    g_autoptr(GHashTable) kept = g_hash_table_new(g_str_hash, g_str_equal);
    guint count = 0;

    for (guint i = 0; i < space->all->len; i++) {
        const OdSample sample = g_array_index(space->all, OdSample, i);
        const char *key = key_of(scratch, &sample);
        OdSample *like = g_hash_table_lookup(kept, key);
        if (like) {
            like->chance = od_add(space->arena, like->chance, sample.chance);
        } else {
            like = &g_array_index(space->all, OdSample, count++);
            *like = sample;
            g_hash_table_insert(kept, (char *)key, like);
        }
    }
    g_array_set_size(space->all, count);
}
