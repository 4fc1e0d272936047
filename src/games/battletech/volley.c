#include "games/battletech/volley.h"

#include "core/packed-sum.h"
#include "games/battletech/aim.h"

enum { FOUR_DICE_WAYS = OD_TWO_DICE_WAYS * OD_TWO_DICE_WAYS };

static const struct {
    int rack;
    int hits[OD_SUMS];
} cluster_chart[] = {
    {2, {1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2}},
    {3, {1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3}},
    {4, {1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4}},
    {5, {1, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5}},
    {6, {2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6}},
    {7, {2, 2, 3, 4, 4, 4, 4, 6, 6, 7, 7}},
    {9, {3, 3, 4, 5, 5, 5, 5, 7, 7, 9, 9}},
    {10, {3, 3, 4, 6, 6, 6, 6, 8, 8, 10, 10}},
    {12, {4, 4, 5, 8, 8, 8, 8, 10, 10, 12, 12}},
    {15, {5, 5, 6, 9, 9, 9, 9, 12, 12, 15, 15}},
    {20, {6, 6, 9, 12, 12, 12, 12, 16, 16, 20, 20}},
    {30, {10, 10, 12, 18, 18, 18, 18, 24, 24, 30, 30}},
    {40, {12, 12, 18, 24, 24, 24, 24, 32, 32, 40, 40}},
};

/* How many projectiles of a rack land on this roll of 2d6. A single one is not in the chart. */
static int cluster_hits(const OdWeapon *weapon, int roll) {
    const int modified = CLAMP(roll + weapon->cluster, OD_LOWEST_SUM, OD_HIGHEST_SUM);
    for (size_t i = 0; i < G_N_ELEMENTS(cluster_chart); i++)
        if (cluster_chart[i].rack == weapon->rack)
            return cluster_chart[i].hits[modified - OD_LOWEST_SUM];
    return 1;
}

static int groups_of(const OdWeapon *weapon, int projectiles) {
    return (projectiles + weapon->group - 1) / weapon->group;
}

int od_volley_weapons(const OdCover *cover) {
    int weapons = 0;
    for (int i = 0; i < cover->weapons; i++)
        weapons += cover->weapon[i].count;
    return weapons;
}

/* Summed over all rolls to hit and all cluster rolls. */
static long damage_landed(const OdCover *cover, OdRule rule, const OdWeapon *weapon) {
    long projectiles = 0;
    for (int roll = OD_LOWEST_SUM; roll <= OD_HIGHEST_SUM; roll++)
        projectiles += (long)od_two_dice_ways(roll) * cluster_hits(weapon, roll);
    return projectiles * weapon->damage * weapon->count * od_weapon_hit_ways(cover, rule, weapon);
}

OdExact od_weapon_mean_landed(OdArena *arena, const OdCover *cover, OdRule rule,
                              const OdWeapon *weapon) {
    return od_ratio(arena, damage_landed(cover, rule, weapon), FOUR_DICE_WAYS);
}

static OdExact chance_through(OdArena *arena, const OdCover *cover, OdRule rule) {
    return od_ratio(arena, od_cover_damage_ways(cover->side, rule), OD_TWO_DICE_WAYS);
}

OdExact od_volley_mean_damage(OdArena *arena, const OdCover *cover, OdRule rule) {
    long landed = 0;
    for (int i = 0; i < cover->weapons; i++)
        landed += damage_landed(cover, rule, &cover->weapon[i]);
    return od_mul(arena, od_ratio(arena, landed, FOUR_DICE_WAYS),
                  chance_through(arena, cover, rule));
}

OdExact od_volley_any_head(OdArena *arena, const OdCover *cover, OdRule rule) {
    OdExact elsewhere =
        od_complement(arena, od_ratio(arena, od_cover_location_ways(cover->side, rule, OD_HEAD),
                                      OD_TWO_DICE_WAYS));
    OdExact none = od_whole(arena, 1);

    for (int i = 0; i < cover->weapons; i++) {
        const OdWeapon *weapon = &cover->weapon[i];
        const long hits = od_weapon_hit_ways(cover, rule, weapon);
        OdExact head = od_whole(arena, 0);
        for (int roll = OD_LOWEST_SUM; roll <= OD_HIGHEST_SUM; roll++) {
            OdExact chance = od_ratio(arena, od_two_dice_ways(roll) * hits, FOUR_DICE_WAYS);
            const int groups = groups_of(weapon, cluster_hits(weapon, roll));
            OdExact any = od_complement(arena, od_pow(arena, elsewhere, groups));
            head = od_add(arena, head, od_mul(arena, chance, any));
        }
        none = od_mul(arena, none, od_pow(arena, od_complement(arena, head), weapon->count));
    }
    return od_complement(arena, none);
}

/* Adds the `ways` in which so many projectiles land to the damage that gets past the cover. A group
 * passes as a whole. `ways` has the denominator of `through` as a factor for each group. */
static void add_cluster(const OdDistribution *damage, const OdWeapon *weapon, int projectiles,
                        OdExact through, mpz_srcptr ways) {
    const int full = projectiles / weapon->group, rest = projectiles % weapon->group;
    const unsigned long all = mpz_get_ui(mpq_denref(through)),
                        pass = mpz_get_ui(mpq_numref(through));
    mpz_t weight, factor;
    mpz_inits(weight, factor, NULL);

    /* The binomial terms, from all the full groups passing down to none. */
    mpz_ui_pow_ui(factor, all, groups_of(weapon, projectiles));
    mpz_divexact(weight, ways, factor);
    mpz_ui_pow_ui(factor, pass, full);
    mpz_mul(weight, weight, factor);
    for (int passed = full; passed >= 0; passed--) {
        const int total = passed * weapon->group * weapon->damage;
        if (rest == 0) {
            mpz_add(&damage->weight[total], &damage->weight[total], weight);
        } else {
            mpz_addmul_ui(&damage->weight[total], weight, all - pass);
            mpz_addmul_ui(&damage->weight[total + rest * weapon->damage], weight, pass);
        }
        mpz_mul_ui(weight, weight, passed * (all - pass));
        mpz_divexact_ui(weight, weight, (full - passed + 1) * pass);
    }
    mpz_clears(weight, factor, NULL);
}

/* Of one weapon, whatever its count. */
static OdDistribution weapon_damage(OdArena *arena, const OdCover *cover, OdRule rule,
                                    const OdWeapon *weapon) {
    if (od_weapon_aim(cover, weapon).bracket == OD_BRACKET_BEYOND)
        return od_distribution_certainly_zero(arena);

    OdExact through = chance_through(arena, cover, rule);
    const OdDistribution damage = od_distribution_new(arena, weapon->rack * weapon->damage + 1);
    const unsigned long hits = od_weapon_hit_ways(cover, rule, weapon);
    mpz_ptr whole = od_arena_integer(arena);
    mpz_ptr ways = od_arena_integer(arena);

    /* Every size of cluster is brought over the denominator of the largest. */
    mpz_pow_ui(whole, mpq_denref(through), groups_of(weapon, weapon->rack));
    mpz_mul_ui(damage.total, whole, FOUR_DICE_WAYS);
    mpz_mul_ui(&damage.weight[0], whole, (OD_TWO_DICE_WAYS - hits) * OD_TWO_DICE_WAYS);
    for (int roll = OD_LOWEST_SUM; roll <= OD_HIGHEST_SUM; roll++) {
        mpz_mul_ui(ways, whole, hits * od_two_dice_ways(roll));
        add_cluster(&damage, weapon, cluster_hits(weapon, roll), through, ways);
    }
    return damage;
}

OdExact od_volley_forces_piloting(OdArena *arena, const OdCover *cover, OdRule rule) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdDistribution total = od_distribution_certainly_zero(scratch);

    for (int i = 0; i < cover->weapons; i++) {
        const OdDistribution one = weapon_damage(scratch, cover, rule, &cover->weapon[i]);
        for (int fired = 0; fired < cover->weapon[i].count; fired++)
            total = od_distribution_sum(scratch, &total, &one, OD_PILOTING_DAMAGE);
    }
    return od_distribution_chance(arena, &total, OD_PILOTING_DAMAGE);
}

/* Adds every other part to the rest, since one multiplication of two halves of a size is much
 * quicker than many of a long total by a short part. `stride` is the step from part to part. */
static OdDistribution sum_of(OdArena *arena, const OdDistribution *parts, int count, int stride,
                             const OdJob *job) {
    if (count == 0 || od_job_cancelled(job))
        return od_distribution_certainly_zero(arena);

    g_autoptr(OdArena) scratch = od_arena_new();
    if (count == 1) {
        const OdDistribution zero = od_distribution_certainly_zero(scratch);
        return od_packed_sum(arena, parts, &zero);
    }
    const OdDistribution even = sum_of(scratch, parts, (count + 1) / 2, 2 * stride, job);
    const OdDistribution odd = sum_of(scratch, parts + stride, count / 2, 2 * stride, job);
    return od_packed_sum(arena, &even, &odd);
}

OdDistribution od_volley_damage(OdArena *arena, const OdCover *cover, OdRule rule,
                                const OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdDistribution *parts = od_arena_array(scratch, OdDistribution, od_volley_weapons(cover));
    int count = 0;

    for (int i = 0; i < cover->weapons; i++) {
        const OdDistribution one = weapon_damage(scratch, cover, rule, &cover->weapon[i]);
        for (int fired = 0; fired < cover->weapon[i].count; fired++)
            parts[count++] = one;
    }
    return sum_of(arena, parts, count, 1, job);
}
