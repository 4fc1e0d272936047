#include "formula/solve/faces.h"

#include "formula/solve/line.h"

bool od_faces_are_plain(const OdFaces *faces) {
    return !faces->is_bag && faces->group_count == 1 &&
           mpz_cmp_ui(faces->group->total, faces->count) == 0;
}

bool od_faces_total(OdEffort *effort, const OdFaces *faces, mpz_ptr total) {
    double bits = 0;
    for (int i = 0; i < faces->group_count; i++)
        bits += faces->group[i].dice * od_bits(faces->group[i].total);
    if (!od_line_afford(effort, faces->count, bits, 1, bits / GMP_NUMB_BITS))
        return false;

    mpz_t power;
    mpz_init(power);
    mpz_set_ui(total, 1);
    for (int i = 0, taken = 0; i < faces->group_count; taken += faces->group[i++].dice) {
        if (faces->is_bag)
            mpz_bin_uiui(power, mpz_get_ui(faces->group[i].total) - taken, faces->group[i].dice);
        else
            mpz_pow_ui(power, faces->group[i].total, faces->group[i].dice);
        mpz_mul(total, total, power);
    }
    mpz_clear(power);
    return true;
}

/* Dice have C(left, shown) weight^shown ways, and a bag has C(weight, shown). */
void od_next_ways_to_show(mpz_ptr ways, const OdFaces *faces, mpz_srcptr weight, int left,
                          int shown) {
    mpz_mul_ui(ways, ways, (faces->is_bag ? mpz_get_ui(weight) : (unsigned long)left) - shown);
    mpz_divexact_ui(ways, ways, shown + 1);
    if (!faces->is_bag && mpz_cmp_ui(weight, 1) != 0)
        mpz_mul(ways, ways, weight);
}
