#include "core/shares.h"

/* The 3s are counted this many at a time, with a power that fits in 32 bits. */
#define THREES_AT_ONCE 20
#define POWER_OF_THREE 3486784401UL

struct OdShares {
    OdArena *arena;
    mpz_ptr all, top;
    mp_bitcnt_t twos, threes; /* the factors of `all` */
    GHashTable *bottoms;      /* by how many of each were cancelled */
};

OdShares *od_shares_new(OdArena *arena, mpz_srcptr all) {
    OdShares *shares = od_arena_array(arena, OdShares, 1);
    *shares = (OdShares){.arena = arena,
                         .all = od_arena_integer(arena),
                         .top = od_arena_integer(arena),
                         .twos = mpz_scan1(all, 0),
                         .bottoms = od_arena_keep(arena, g_hash_table_new(NULL, NULL),
                                                  (GDestroyNotify)g_hash_table_unref)};
    mpz_set(shares->all, all);
    mpz_set_ui(shares->top, 3);
    shares->threes = mpz_remove(od_arena_integer(arena), all, shares->top);
    return shares;
}

/* Divides by 3 as often as that leaves no remainder, up to `most` times. Returns how often. */
static mp_bitcnt_t cancel_threes(mpz_ptr number, mp_bitcnt_t most) {
    for (mp_bitcnt_t cancelled = 0;;) {
        unsigned long rest = mpz_tdiv_ui(number, POWER_OF_THREE), divisor = 1;
        int count = 0;
        for (; count < THREES_AT_ONCE && cancelled < most && rest % 3 == 0; count++) {
            rest /= 3;
            divisor *= 3;
            cancelled++;
        }
        if (count > 0)
            mpz_divexact_ui(number, number, divisor);
        if (count < THREES_AT_ONCE)
            return cancelled;
    }
}

static mpz_srcptr bottom_without(OdShares *shares, mp_bitcnt_t twos, mp_bitcnt_t threes) {
    gpointer key = GSIZE_TO_POINTER(threes * (shares->twos + 1) + twos);
    mpz_ptr bottom = g_hash_table_lookup(shares->bottoms, key);
    if (!bottom) {
        bottom = od_arena_integer(shares->arena);
        mpz_ui_pow_ui(bottom, 3, threes);
        mpz_divexact(bottom, shares->all, bottom);
        mpz_tdiv_q_2exp(bottom, bottom, twos);
        g_hash_table_insert(shares->bottoms, key, bottom);
    }
    return bottom;
}

OdExact od_share(OdShares *shares, mpz_srcptr ways) {
    if (mpz_sgn(ways) == 0)
        return od_whole(shares->arena, 0);

    const mp_bitcnt_t own_twos = mpz_scan1(ways, 0), twos = MIN(own_twos, shares->twos);
    mpz_tdiv_q_2exp(shares->top, ways, twos);
    mpz_srcptr bottom = bottom_without(shares, twos, cancel_threes(shares->top, shares->threes));

    /* Both halves are read-only views of the arena's memory, and need no clearing. */
    const mp_size_t size = (mp_size_t)mpz_size(shares->top);
    mp_limb_t *limbs = od_arena_array(shares->arena, mp_limb_t, size);
    mpq_ptr share = od_arena_alloc(shares->arena, sizeof(mpq_t));
    mpn_copyi(limbs, mpz_limbs_read(shares->top), size);
    mpz_roinit_n(mpq_numref(share), limbs, size);
    mpz_roinit_n(mpq_denref(share), mpz_limbs_read(bottom), (mp_size_t)mpz_size(bottom));
    return share;
}
