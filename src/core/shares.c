#include "core/shares.h"

struct OdShares {
    OdArena *arena;
    mpz_ptr all, top, bottom;
    GHashTable *bottoms; /* a set of those met so far */
};

OdShares *od_shares_new(OdArena *arena, mpz_srcptr all) {
    OdShares *shares = od_arena_array(arena, OdShares, 1);
    GHashTable *bottoms = g_hash_table_new(od_integer_hash, od_integers_equal);
    *shares =
        (OdShares){.arena = arena,
                   .all = od_arena_integer(arena),
                   .top = od_arena_integer(arena),
                   .bottom = od_arena_integer(arena),
                   .bottoms = od_arena_keep(arena, bottoms, (GDestroyNotify)g_hash_table_unref)};
    mpz_set(shares->all, all);
    return shares;
}

OdExact od_share(OdShares *shares, mpz_srcptr ways) {
    if (mpz_sgn(ways) == 0)
        return od_whole(shares->arena, 0);

    mpz_set(shares->top, ways);
    mpz_set(shares->bottom, shares->all);
    od_lowest_terms(shares->top, shares->bottom, OD_D6_PRIMES);

    mpq_ptr share = od_arena_alloc(shares->arena, sizeof(mpq_t));
    mpz_srcptr known = g_hash_table_lookup(shares->bottoms, shares->bottom);
    od_freeze(shares->arena, mpq_numref(share), shares->top);
    if (known) {
        mpz_roinit_n(mpq_denref(share), mpz_limbs_read(known), (mp_size_t)mpz_size(known));
    } else {
        od_freeze(shares->arena, mpq_denref(share), shares->bottom);
        g_hash_table_add(shares->bottoms, mpq_denref(share));
    }
    return share;
}
