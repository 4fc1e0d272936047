/* Whatever is taken from an arena lives until the arena is freed. One thread at a time. */
#pragma once

#include <glib.h>
#include <gmp.h>
#include <stdbool.h>

typedef struct OdArena OdArena;

/* An empty arena. */
OdArena *od_arena_new(void);
/* Destroys what it keeps, the newest first, and then frees its memory. */
void od_arena_free(OdArena *arena);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdArena, od_arena_free)

/* Zeroed memory, aligned for any type up to a double. */
void *od_arena_alloc(OdArena *arena, size_t size) G_GNUC_MALLOC __attribute__((returns_nonnull));
#define od_arena_array(arena, Type, count)                                                         \
    ((Type *)od_arena_alloc(arena, sizeof(Type) * (size_t)(count)))

/* The bytes that it has given out. What it only keeps is not counted. */
size_t od_arena_size(const OdArena *arena);

/* `count` integers in a row, all 0. */
mpz_ptr od_arena_integers(OdArena *arena, size_t count);

/* An integer that is 0. */
mpz_ptr od_arena_integer(OdArena *arena);

/* A rational that is 0. */
mpq_ptr od_arena_rational(OdArena *arena);

/* Hands `data` to the arena, which will `destroy` it. Returns `data`. */
void *od_arena_keep(OdArena *arena, void *data, GDestroyNotify destroy);

/* Empty containers of GLib's, which can grow. They do not own what is put into them. */
GPtrArray *od_arena_pointers(OdArena *arena);
GHashTable *od_arena_map(OdArena *arena, GHashFunc hash, GEqualFunc equal);
#define od_arena_list(arena, Type)                                                                 \
    ((GArray *)od_arena_keep(arena, g_array_new(FALSE, FALSE, sizeof(Type)),                       \
                             (GDestroyNotify)g_array_unref))
