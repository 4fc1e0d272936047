/* A quick hash for small keys of fixed size, which have no padding. */
#pragma once

#include <glib.h>
#include <string.h>

/* `size` is a multiple of 8. */
static inline guint od_hash_words(const void *key, size_t size) {
    const guint64 golden_ratio = G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    guint64 hash = 0, word;
    for (size_t at = 0; at < size; at += sizeof word) {
        memcpy(&word, (const char *)key + at, sizeof word);
        hash = (hash ^ word) * golden_ratio;
        hash ^= hash >> 32;
    }
    return (guint)hash;
}
