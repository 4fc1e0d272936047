#include "core/arena.h"

#include <string.h>

/* Small enough for the fast path of malloc, which calloc lacks: each swept cell has an arena. */
#define FIRST_CHUNK_SIZE 1000

/* Later chunks are this part of all that the arena has given out, so a large one has few. */
#define CHUNKS_PER_WHOLE 16
#define LARGEST_CHUNK_SIZE 64000

/* Whatever is taken from an arena starts at a multiple of this. */
#define ALIGNMENT sizeof(double)
_Static_assert(ALIGNMENT % _Alignof(mpq_t) == 0 && ALIGNMENT % _Alignof(gint64) == 0,
               "numbers and pointers must be aligned in an arena");

typedef struct Chunk {
    struct Chunk *older;
    _Alignas(ALIGNMENT) char memory[];
} Chunk;

/* Either a run of `count` integers or something to destroy. */
typedef struct Cleanup {
    struct Cleanup *older;
    mpz_ptr integers;
    size_t count;
    void *data;
    GDestroyNotify destroy;
} Cleanup;

struct OdArena {
    Chunk *chunks;
    Cleanup *cleanups;
    char *next;
    size_t room, given;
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
            mpz_clear(&cleanup->integers[i]);
    }
    while (arena->chunks) {
        Chunk *older = arena->chunks->older;
        g_free(arena->chunks);
        arena->chunks = older;
    }
    g_free(arena);
}

void *od_arena_alloc(OdArena *arena, size_t size) {
    const size_t units = (MAX(size, 1) + ALIGNMENT - 1) / ALIGNMENT;
    size = units * ALIGNMENT;
    if (size > arena->room) {
        const size_t usual =
            CLAMP(arena->given / CHUNKS_PER_WHOLE, FIRST_CHUNK_SIZE, LARGEST_CHUNK_SIZE);
        arena->room = MAX(size, usual);
        Chunk *chunk = g_malloc(sizeof(Chunk) + arena->room);
        chunk->older = arena->chunks;
        arena->chunks = chunk;
        arena->next = chunk->memory;
    }
    void *memory = arena->next;
    arena->next += size;
    arena->room -= size;
    arena->given += size;
    return memset(memory, 0, size);
}

size_t od_arena_size(const OdArena *arena) {
    return arena->given;
}

/* An empty one, for the caller to fill. */
static Cleanup *add_cleanup(OdArena *arena) {
    Cleanup *newest = od_arena_array(arena, Cleanup, 1);
    newest->older = arena->cleanups;
    arena->cleanups = newest;
    return newest;
}

mpz_ptr od_arena_integers(OdArena *arena, size_t count) {
    mpz_ptr integers = od_arena_alloc(arena, sizeof(mpz_t) * count);
    for (size_t i = 0; i < count; i++)
        mpz_init(&integers[i]);
    Cleanup *cleanup = add_cleanup(arena);
    cleanup->integers = integers;
    cleanup->count = count;
    return integers;
}

mpz_ptr od_arena_integer(OdArena *arena) {
    return od_arena_integers(arena, 1);
}

mpq_ptr od_arena_rational(OdArena *arena) {
    mpq_ptr rational = od_arena_alloc(arena, sizeof(mpq_t));
    mpq_init(rational);
    return od_arena_keep(arena, rational, (GDestroyNotify)mpq_clear);
}

void *od_arena_keep(OdArena *arena, void *data, GDestroyNotify destroy) {
    Cleanup *cleanup = add_cleanup(arena);
    cleanup->data = data;
    cleanup->destroy = destroy;
    return data;
}

GPtrArray *od_arena_pointers(OdArena *arena) {
    return od_arena_keep(arena, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
}

GHashTable *od_arena_map(OdArena *arena, GHashFunc hash, GEqualFunc equal) {
    return od_arena_keep(arena, g_hash_table_new(hash, equal), (GDestroyNotify)g_hash_table_unref);
}
