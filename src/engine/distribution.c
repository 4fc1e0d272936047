#include "engine/distribution.h"

OdDistribution od_distribution_new(OdPool *pool, int size) {
    mpz_ptr integers = od_pool_integers(pool, (size_t)size + 1);
    return (OdDistribution){size, integers, &integers[size]};
}

OdExact od_distribution_chance(OdPool *pool, const OdDistribution *distribution, int value) {
    if (value < 0 || value >= distribution->size)
        return od_whole(pool, 0);
    return od_quotient(pool, &distribution->weight[value], distribution->total);
}
