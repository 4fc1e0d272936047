#include "core/arena.h"

#include <string.h>

/* Small enough for malloc's fast path, which calloc lacks: a sweep makes a pool for every cell. */
#define CHUNK_SIZE 1000

typedef struct Chunk {
    struct Chunk *older;
    double memory[];
} Chunk;

/* Either a run of `count` integers or something to destroy. */
typedef struct Cleanup {
    struct Cleanup *older;
    void *data;
    size_t count;
    GDestroyNotify destroy;
} Cleanup;

struct OdPool {
    Chunk *chunks;
    Cleanup *cleanups;
    char *next;
    size_t room;
};

OdPool *od_pool_new(void) {
    OdPool *pool = g_new(OdPool, 1);
    *pool = (OdPool){0};
    return pool;
}

void od_pool_free(OdPool *pool) {
    for (const Cleanup *cleanup = pool->cleanups; cleanup; cleanup = cleanup->older) {
        if (cleanup->destroy)
            cleanup->destroy(cleanup->data);
        for (size_t i = 0; i < cleanup->count; i++)
            mpz_clear((mpz_ptr)cleanup->data + i);
    }
    while (pool->chunks) {
        Chunk *older = pool->chunks->older;
        g_free(pool->chunks);
        pool->chunks = older;
    }
    g_free(pool);
}

void *od_pool_alloc(OdPool *pool, size_t size) {
    size = (MAX(size, 1) + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    if (size > pool->room) {
        pool->room = MAX(size, CHUNK_SIZE);
        Chunk *chunk = g_malloc(sizeof(Chunk) + pool->room);
        chunk->older = pool->chunks;
        pool->chunks = chunk;
        pool->next = (char *)chunk->memory;
    }
    void *memory = pool->next;
    pool->next += size;
    pool->room -= size;
    return memset(memory, 0, size);
}

static void add_cleanup(OdPool *pool, void *data, size_t count, GDestroyNotify destroy) {
    Cleanup *cleanup = od_pool_array(pool, Cleanup, 1);
    *cleanup = (Cleanup){pool->cleanups, data, count, destroy};
    pool->cleanups = cleanup;
}

mpz_ptr od_pool_integers(OdPool *pool, size_t count) {
    mpz_ptr integers = od_pool_array(pool, mpz_t, count)[0];
    for (size_t i = 0; i < count; i++)
        mpz_init(&integers[i]);
    add_cleanup(pool, integers, count, NULL);
    return integers;
}

mpq_ptr od_pool_rational(OdPool *pool) {
    mpq_ptr rational = od_pool_alloc(pool, sizeof(mpq_t));
    mpq_init(rational);
    add_cleanup(pool, rational, 0, (GDestroyNotify)mpq_clear);
    return rational;
}

void *od_pool_keep(OdPool *pool, void *data, GDestroyNotify destroy) {
    add_cleanup(pool, data, 0, destroy);
    return data;
}
