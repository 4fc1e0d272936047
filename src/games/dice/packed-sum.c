/* Kronecker substitution: weights are laid side by side in one integer, in slots so wide that no
 * weight of the sum can spill into the next. The product then holds the sum's weights. */
#include "games/dice/packed-sum.h"

static void pack(mpz_ptr packed, const OdDistribution *distribution, mp_size_t slot) {
    const mp_size_t length = slot * distribution->size;
    mp_limb_t *limbs = mpz_limbs_write(packed, length);
    mpn_zero(limbs, length);
    for (int i = 0; i < distribution->size; i++) {
        mpz_srcptr weight = &distribution->weight[i];
        if (mpz_sgn(weight) != 0)
            mpn_copyi(limbs + slot * i, mpz_limbs_read(weight), (mp_size_t)mpz_size(weight));
    }
    mpz_limbs_finish(packed, length);
}

static void unpack(const OdDistribution *distribution, mpz_srcptr packed, mp_size_t slot) {
    const mp_limb_t *limbs = mpz_limbs_read(packed);
    const mp_size_t length = (mp_size_t)mpz_size(packed);
    for (int i = 0; i < distribution->size && slot * i < length; i++) {
        mpz_t view;
        mpz_roinit_n(view, limbs + slot * i, MIN(slot, length - slot * i));
        mpz_set(&distribution->weight[i], view);
    }
}

OdDistribution od_packed_sum(OdArena *arena, const OdDistribution *a, const OdDistribution *b) {
    const OdDistribution sum = od_distribution_new(arena, a->size + b->size - 1);
    mpz_mul(sum.total, a->total, b->total);
    const mp_size_t slot = (mp_size_t)mpz_size(sum.total);

    mpz_t packed_a, packed_b;
    mpz_inits(packed_a, packed_b, NULL);
    pack(packed_a, a, slot);
    pack(packed_b, b, slot);
    mpz_mul(packed_a, packed_a, packed_b);
    unpack(&sum, packed_a, slot);
    mpz_clears(packed_a, packed_b, NULL);
    return sum;
}
