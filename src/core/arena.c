#include "core/arena.h"

#include <string.h>

/* Small enough for malloc's fast path, which calloc lacks: a sweep makes an arena for every cell.
 */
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

struct OdArena {
    Chunk *chunks;
    Cleanup *cleanups;
    char *next;
    size_t room;
};

OdArena *od_arena_new(void) {
    OdArena *arena = g_new(OdArena, 1);
    *arena = (OdArena){0};
    return arena;
}

void od_arena_free(OdArena *arena) {
    for (const Cleanup *cleanup = arena->cleanups; cleanup; cleanup = cleanup->older) {
        if (cleanup->destroy)
            cleanup->destroy(cleanup->data);
        for (size_t i = 0; i < cleanup->count; i++)
            mpz_clear((mpz_ptr)cleanup->data + i);
    }
    while (arena->chunks) {
        Chunk *older = arena->chunks->older;
        g_free(arena->chunks);
        arena->chunks = older;
    }
    g_free(arena);
}

void *od_arena_alloc(OdArena *arena, size_t size) {
    size = (MAX(size, 1) + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    if (size > arena->room) {
        arena->room = MAX(size, CHUNK_SIZE);
        Chunk *chunk = g_malloc(sizeof(Chunk) + arena->room);
        chunk->older = arena->chunks;
        arena->chunks = chunk;
        arena->next = (char *)chunk->memory;
    }
    void *memory = arena->next;
    arena->next += size;
    arena->room -= size;
    return memset(memory, 0, size);
}

static void add_cleanup(OdArena *arena, void *data, size_t count, GDestroyNotify destroy) {
    Cleanup *cleanup = od_arena_array(arena, Cleanup, 1);
    *cleanup = (Cleanup){arena->cleanups, data, count, destroy};
    arena->cleanups = cleanup;
}

mpz_ptr od_arena_integers(OdArena *arena, size_t count) {
    mpz_ptr integers = od_arena_array(arena, mpz_t, count)[0];
    for (size_t i = 0; i < count; i++)
        mpz_init(&integers[i]);
    add_cleanup(arena, integers, count, NULL);
    return integers;
}

mpq_ptr od_arena_rational(OdArena *arena) {
    mpq_ptr rational = od_arena_alloc(arena, sizeof(mpq_t));
    mpq_init(rational);
    add_cleanup(arena, rational, 0, (GDestroyNotify)mpq_clear);
    return rational;
}

void *od_arena_keep(OdArena *arena, void *data, GDestroyNotify destroy) {
    add_cleanup(arena, data, 0, destroy);
    return data;
}
