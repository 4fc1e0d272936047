/* Kronecker substitution: weights are laid side by side in one integer, in slots so wide that no
 * weight of the sum can spill into the next. The product then holds the sum's weights.
 *
 * That integer is a polynomial's value at a power of two. Here it is taken at x and at -x, for an x
 * of half a slot, which makes two products of half the size, one for each of two cores. Their sum
 * holds the weights of the even values, and their difference those of the odd ones. */
#include "core/packed-sum.h"

#include "core/parallel.h"

enum { EVEN, ODD };
enum { AT_PLUS, AT_MINUS, POINTS };

/* A product of fewer limbs is done before a thread has started. */
enum { FEWEST_PARALLEL_LIMBS = 20000 };

typedef struct {
    mpz_t at[POINTS];
} Packed;

typedef struct {
    Packed a, b;
} Factors;

static mp_bitcnt_t half_slot_bits(mp_size_t slot) {
    return (mp_bitcnt_t)slot * (GMP_NUMB_BITS / 2);
}

/* Every other weight, from `first` on. */
static void pack(mpz_ptr packed, const OdDistribution *distribution, int first, mp_size_t slot) {
    const mp_size_t length = slot * (distribution->size / 2 + 1);
    mp_limb_t *limbs = mpz_limbs_write(packed, length);
    mpn_zero(limbs, length);
    for (int i = first; i < distribution->size; i += 2) {
        mpz_srcptr weight = &distribution->weight[i];
        if (mpz_sgn(weight) != 0)
            mpn_copyi(limbs + slot * (i / 2), mpz_limbs_read(weight), (mp_size_t)mpz_size(weight));
    }
    mpz_limbs_finish(packed, length);
}

static void unpack(const OdDistribution *distribution, mpz_srcptr packed, int first,
                   mp_size_t slot) {
    const mp_limb_t *limbs = mpz_limbs_read(packed);
    const mp_size_t length = (mp_size_t)mpz_size(packed);
    for (int i = first; i < distribution->size && slot * (i / 2) < length; i += 2) {
        const mp_size_t start = slot * (i / 2);
        mpz_t view;
        mpz_roinit_n(view, limbs + start, MIN(slot, length - start));
        mpz_set(&distribution->weight[i], view);
    }
}

/* (p, q) becomes (p + q, p - q). */
static void add_and_subtract(mpz_ptr p, mpz_ptr q) {
    mpz_add(p, p, q);
    mpz_mul_2exp(q, q, 1);
    mpz_sub(q, p, q);
}

static void init_packed(Packed *packed, const OdDistribution *distribution, mp_size_t slot) {
    mpz_ptr even = packed->at[AT_PLUS], odd = packed->at[AT_MINUS];
    mpz_inits(even, odd, NULL);
    pack(even, distribution, EVEN, slot);
    pack(odd, distribution, ODD, slot);
    mpz_mul_2exp(odd, odd, half_slot_bits(slot));
    add_and_subtract(even, odd);
}

static void multiply(OdPieces *pieces, OdArena *arena, void *data) {
    Factors *factors = data;
    for (int point; od_pieces_take(pieces, &point);)
        mpz_mul(factors->a.at[point], factors->a.at[point], factors->b.at[point]);
}

static OdDistribution dense_sum(OdArena *arena, const OdDistribution *a, const OdDistribution *b) {
    const OdDistribution sum = od_distribution_new(arena, a->size + b->size - 1);
    mpz_mul(sum.total, a->total, b->total);
    const mp_size_t slot = (mp_size_t)mpz_size(sum.total);

    Factors factors;
    init_packed(&factors.a, a, slot);
    init_packed(&factors.b, b, slot);
    od_parallel_do_if(slot * sum.size / POINTS >= FEWEST_PARALLEL_LIMBS, arena, POINTS, multiply,
                      &factors);

    mpz_ptr even = factors.a.at[AT_PLUS], odd = factors.a.at[AT_MINUS];
    add_and_subtract(even, odd);
    mpz_tdiv_q_2exp(even, even, 1);
    mpz_tdiv_q_2exp(odd, odd, half_slot_bits(slot) + 1);
    unpack(&sum, even, EVEN, slot);
    unpack(&sum, odd, ODD, slot);
    mpz_clears(even, odd, factors.b.at[AT_PLUS], factors.b.at[AT_MINUS], NULL);
    return sum;
}

static bool has_odd_values(const OdDistribution *distribution) {
    for (int i = ODD; i < distribution->size; i += 2)
        if (mpz_sgn(&distribution->weight[i]) != 0)
            return true;
    return false;
}

/* Half of each even value. Its weights are read-only views. */
static OdDistribution halved(OdArena *arena, const OdDistribution *whole) {
    OdDistribution half = {.size = (whole->size + 1) / 2, .total = whole->total};
    half.weight = od_arena_alloc(arena, sizeof(mpz_t) * half.size);
    for (int i = 0; i < whole->size; i += 2)
        mpz_roinit_n(&half.weight[i / 2], mpz_limbs_read(&whole->weight[i]),
                     (mp_size_t)mpz_size(&whole->weight[i]));
    return half;
}

OdDistribution od_packed_sum(OdArena *arena, const OdDistribution *a, const OdDistribution *b) {
    if (a->size + b->size <= 2 || has_odd_values(a) || has_odd_values(b))
        return dense_sum(arena, a, b);

    /* Where all values are even, half of the slots would be empty. */
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdDistribution half_a = halved(scratch, a), half_b = halved(scratch, b);
    const OdDistribution half = od_packed_sum(scratch, &half_a, &half_b);
    const OdDistribution sum = od_distribution_new(arena, a->size + b->size - 1);
    mpz_swap(sum.total, half.total);
    for (int i = 0; i < 2 * half.size; i += 2)
        mpz_swap(&sum.weight[i], &half.weight[i / 2]);
    return sum;
}
