#include "games/battletech/volley.h"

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
static int cluster_hits(int rack, int roll) {
    for (size_t i = 0; i < G_N_ELEMENTS(cluster_chart); i++)
        if (cluster_chart[i].rack == rack)
            return cluster_chart[i].hits[roll - OD_LOWEST_SUM];
    return 1;
}

static int groups_of(const OdWeapon *weapon, int projectiles) {
    return (projectiles + weapon->group - 1) / weapon->group;
}

static int hit_ways(const OdCover *cover, OdRule rule, const OdWeapon *weapon) {
    return od_cover_hit_ways(cover, rule, cover->target + weapon->modifier);
}

OdExact od_weapon_mean_landed(OdArena *arena, const OdCover *cover, OdRule rule,
                              const OdWeapon *weapon) {
    long projectiles = 0;
    for (int roll = OD_LOWEST_SUM; roll <= OD_HIGHEST_SUM; roll++)
        projectiles += od_two_dice_ways(roll) * cluster_hits(weapon->rack, roll);
    return od_ratio(arena, projectiles * weapon->damage * hit_ways(cover, rule, weapon),
                    OD_TWO_DICE_WAYS * OD_TWO_DICE_WAYS);
}

OdExact od_volley_any_head(OdArena *arena, const OdCover *cover, OdRule rule) {
    OdExact elsewhere =
        od_complement(arena, od_ratio(arena, od_cover_location_ways(cover->side, rule, OD_HEAD),
                                      OD_TWO_DICE_WAYS));
    OdExact none = od_whole(arena, 1);

    for (int i = 0; i < cover->weapons; i++) {
        const OdWeapon *weapon = &cover->weapon[i];
        OdExact head = od_whole(arena, 0);
        for (int roll = OD_LOWEST_SUM; roll <= OD_HIGHEST_SUM; roll++) {
            OdExact chance = od_ratio(arena, od_two_dice_ways(roll) * hit_ways(cover, rule, weapon),
                                      OD_TWO_DICE_WAYS * OD_TWO_DICE_WAYS);
            const int groups = groups_of(weapon, cluster_hits(weapon->rack, roll));
            OdExact any = od_complement(arena, od_pow(arena, elsewhere, groups));
            head = od_add(arena, head, od_mul(arena, chance, any));
        }
        none = od_mul(arena, none, od_complement(arena, head));
    }
    return od_complement(arena, none);
}

/* How many get past the cover when this many projectiles land. A group passes as a whole. */
static OdDistribution projectiles_through(OdArena *arena, const OdWeapon *weapon, int projectiles,
                                          OdExact through) {
    OdDistribution passed = od_distribution_certainly_zero(arena);
    for (; projectiles > 0; projectiles -= weapon->group) {
        const int size = MIN(projectiles, weapon->group);
        const OdDistribution group = od_distribution_new(arena, size + 1);
        mpz_set(group.total, mpq_denref(through));
        mpz_set(&group.weight[size], mpq_numref(through));
        mpz_sub(&group.weight[0], group.total, &group.weight[size]);
        passed = od_distribution_sum(arena, &passed, &group, G_MAXINT);
    }
    return passed;
}

static OdDistribution weapon_damage(OdArena *arena, const OdCover *cover, OdRule rule,
                                    const OdWeapon *weapon) {
    OdExact through = od_ratio(arena, od_cover_damage_ways(cover->side, rule), OD_TWO_DICE_WAYS);
    const OdDistribution damage = od_distribution_new(arena, weapon->rack * weapon->damage + 1);
    const int hits = hit_ways(cover, rule, weapon);
    mpz_ptr whole = od_arena_integer(arena);
    mpz_ptr scale = od_arena_integer(arena);

    /* Every size of cluster is brought over the denominator of the largest. */
    mpz_pow_ui(whole, mpq_denref(through), groups_of(weapon, weapon->rack));
    mpz_mul_ui(damage.total, whole, OD_TWO_DICE_WAYS * OD_TWO_DICE_WAYS);
    mpz_mul_ui(&damage.weight[0], whole, (OD_TWO_DICE_WAYS - hits) * OD_TWO_DICE_WAYS);

    for (int roll = OD_LOWEST_SUM; roll <= OD_HIGHEST_SUM; roll++) {
        const OdDistribution landed =
            projectiles_through(arena, weapon, cluster_hits(weapon->rack, roll), through);
        mpz_divexact(scale, whole, landed.total);
        mpz_mul_ui(scale, scale, hits * od_two_dice_ways(roll));
        for (int projectiles = 0; projectiles < landed.size; projectiles++)
            mpz_addmul(&damage.weight[projectiles * weapon->damage], &landed.weight[projectiles],
                       scale);
    }
    return damage;
}

OdDistribution od_volley_damage(OdArena *arena, const OdCover *cover, OdRule rule, int cap,
                                const OdJob *job) {
    OdArena *holder = od_arena_new();
    OdDistribution total = od_distribution_certainly_zero(holder);

    /* Each running total can be tens of megabytes, so only the latest is kept. */
    for (int i = 0; i < cover->weapons && !od_job_cancelled(job); i++) {
        g_autoptr(OdArena) before = g_steal_pointer(&holder);
        const OdDistribution weapon = weapon_damage(before, cover, rule, &cover->weapon[i]);
        holder = od_arena_new();
        total = od_distribution_sum(holder, &total, &weapon, cap);
    }
    od_arena_keep(arena, holder, (GDestroyNotify)od_arena_free);
    return total;
}
