#include "frame/matchups/pair-cache.h"

#include "core/hash.h"

/* The models of a whole game fit, by each sheet at once. */
enum { MOST_PAIRS = 150000 };

typedef struct {
    OdPairQuestion question;
    OdNumber number;
} Pair;

struct OdPairCache {
    GMutex lock;
    GHashTable *pairs;
    GHashTable *samples; /* by sheet */
    OdArena *arena;      /* of the pairs */
};

static guint pair_hash(gconstpointer key) {
    const OdPairQuestion *question = key;
    return od_hash_words(&question->form, sizeof question->form) + question->swapped;
}

static gboolean pair_equal(gconstpointer a, gconstpointer b) {
    const OdPairQuestion *one = a, *other = b;
    return memcmp(&one->form, &other->form, sizeof one->form) == 0 &&
           one->swapped == other->swapped && g_str_equal(one->sheet, other->sheet) &&
           g_str_equal(one->result, other->result);
}

OdPairCache *od_pair_cache_new(void) {
    OdPairCache *cache = g_atomic_rc_box_new0(OdPairCache);
    g_mutex_init(&cache->lock);
    cache->pairs = g_hash_table_new(pair_hash, pair_equal);
    cache->samples =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)od_report_unref);
    cache->arena = od_arena_new();
    return cache;
}

OdPairCache *od_pair_cache_ref(OdPairCache *cache) {
    return g_atomic_rc_box_acquire(cache);
}

static void clear(gpointer data) {
    OdPairCache *cache = data;
    g_mutex_clear(&cache->lock);
    g_hash_table_unref(cache->pairs);
    g_hash_table_unref(cache->samples);
    od_arena_free(cache->arena);
}

void od_pair_cache_unref(OdPairCache *cache) {
    g_atomic_rc_box_release_full(cache, clear);
}

bool od_pair_cache_get(OdPairCache *cache, OdPairQuestion question, OdArena *arena,
                       OdNumber *number) {
    g_mutex_lock(&cache->lock);
    const Pair *pair = g_hash_table_lookup(cache->pairs, &question);
    const bool known = pair != NULL;
    if (known)
        *number = od_number_copy(arena, pair->number);
    g_mutex_unlock(&cache->lock);
    return known;
}

void od_pair_cache_put(OdPairCache *cache, OdPairQuestion question, OdNumber number) {
    g_mutex_lock(&cache->lock);
    if (g_hash_table_size(cache->pairs) == MOST_PAIRS) {
        g_hash_table_remove_all(cache->pairs);
        od_arena_free(cache->arena);
        cache->arena = od_arena_new();
    }
    Pair *pair = od_arena_array(cache->arena, Pair, 1);
    question.sheet = g_intern_string(question.sheet);
    question.result = g_intern_string(question.result);
    *pair = (Pair){.question = question, .number = od_number_copy(cache->arena, number)};
    g_hash_table_add(cache->pairs, pair);
    g_mutex_unlock(&cache->lock);
}

OdReport *od_pair_cache_get_sample(OdPairCache *cache, const char *sheet) {
    g_mutex_lock(&cache->lock);
    OdReport *sample = g_hash_table_lookup(cache->samples, sheet);
    if (sample)
        od_report_ref(sample);
    g_mutex_unlock(&cache->lock);
    return sample;
}

void od_pair_cache_put_sample(OdPairCache *cache, OdReport *sample) {
    g_mutex_lock(&cache->lock);
    g_hash_table_replace(cache->samples, (gpointer)sample->sheet, od_report_ref(sample));
    g_mutex_unlock(&cache->lock);
}
