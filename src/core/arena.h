/* An arena: whatever is taken from a pool lives until the pool is freed. One thread at a time. */
#pragma once

#include <glib.h>
#include <gmp.h>
#include <stdbool.h>

typedef struct OdPool OdPool;

OdPool *od_pool_new(void);
void od_pool_free(OdPool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdPool, od_pool_free)

/* Zeroed memory. */
void *od_pool_alloc(OdPool *pool, size_t size) G_GNUC_MALLOC __attribute__((returns_nonnull));
#define od_pool_array(pool, Type, count)                                                           \
    ((Type *)od_pool_alloc(pool, sizeof(Type) * (size_t)(count)))

/* `count` integers in a row, all 0. */
mpz_ptr od_pool_integers(OdPool *pool, size_t count);

/* A rational that is 0. */
mpq_ptr od_pool_rational(OdPool *pool);

/* Hands `data` to the pool, which will `destroy` it. Returns `data`. */
void *od_pool_keep(OdPool *pool, void *data, GDestroyNotify destroy);
