#include "games/rpg/gear-keys.h"

/* The steps that it takes to make one limb of a key. */
#define LIMB_STEPS 200

/* Times this, the stat of every pick is whole. */
static void find_scale(mpz_ptr scale, const OdGear *gear, OdStat stat, const OdJob *job) {
    mpz_set_ui(scale, 1);
    for (int s = 0; s < gear->slots; s++) {
        for (int p = 0; p < gear->slot[s].picks && !od_job_cancelled(job); p++) {
            mpz_lcm(scale, scale, mpq_denref(gear->slot[s].pick[p].vector.at[stat]));
            od_gear_spend(gear, (gint64)mpz_size(scale) * LIMB_STEPS / OD_STATS);
        }
    }
}

static void write_key(mp_limb_t *key, int limbs, OdStats vector, OdStats weights) {
    g_autoptr(OdArena) scratch = od_arena_new();
    mpz_ptr whole = mpq_numref(od_arena_rational(scratch));
    mpz_fdiv_r_2exp(whole, mpq_numref(od_stats_dot(scratch, vector, weights)),
                    (mp_bitcnt_t)limbs * GMP_NUMB_BITS);
    for (int i = 0; i < limbs; i++)
        key[i] = mpz_getlimbn(whole, i);
}

/* Each stat is one digit of the key, in a base that is larger than any two sets differ by. */
bool od_gear_keys(OdArena *arena, const OdGear *gear, OdGearKeys *keys, const OdJob *job) {
    OdExact one = od_whole(arena, 1), place = one;
    OdStats weights;

    for (OdStat stat = 0; stat < OD_STATS; stat++) {
        mpq_ptr scale = od_arena_rational(arena);
        find_scale(mpq_numref(scale), gear, stat, job);
        OdExact range = od_sub(arena, gear->high.at[stat], gear->low.at[stat]);
        weights.at[stat] = od_mul(arena, scale, place);
        place = od_mul(arena, place, od_add(arena, od_mul(arena, range, scale), one));
    }
    const int limbs = (int)mpz_size(mpq_numref(place));
    od_gear_spend(gear, (gint64)od_gear_picks(gear) * limbs * LIMB_STEPS);
    *keys = (OdGearKeys){.limbs = limbs, .of = od_arena_array(arena, mp_limb_t *, gear->slots)};
    for (int s = 0; s < gear->slots && !od_job_cancelled(job); s++) {
        const OdSlot *slot = &gear->slot[s];
        keys->of[s] = od_arena_array(arena, mp_limb_t, (size_t)slot->picks * limbs);
        for (int p = 0; p < slot->picks && !od_job_cancelled(job); p++)
            write_key(&keys->of[s][(size_t)p * limbs], limbs, slot->pick[p].vector, weights);
    }
    return !od_job_cancelled(job);
}
