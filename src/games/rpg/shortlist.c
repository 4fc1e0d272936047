#include "games/rpg/shortlist.h"

#include <stdlib.h>

/* An item's damage is linear in the weapon's speed, so the two extremes speak for all weapons. */
enum { QUICKEST, SLOWEST, EXTREMES };

typedef struct {
    OdCandidate candidate;
    OdStats with[EXTREMES];
    int beaten; /* by this many others */
} Rival;

typedef struct {
    OdCandidate candidate;
    OdExact speed;
} Weapon;

bool od_stats_always_help(const OdDps *dps) {
    const OdExact *factor = dps->factor;
    /* A crit must do at least as much as a plain hit, and a miss no more than anything else. */
    if (mpq_cmp_ui(factor[OD_CRIT], 1, 1) < 0 || mpq_cmp_ui(factor[OD_MISS], 1, 1) > 0)
        return false;
    for (OdSwing swing = 0; swing < OD_HIT; swing++)
        if (mpq_cmp(factor[OD_MISS], factor[swing]) > 0)
            return false;
    return true;
}

bool od_stats_are_as_good(const OdStats *a, const OdStats *b) {
    _Static_assert(OD_STATS == 5, "every stat must be compared");
    return mpq_cmp(a->at[OD_STAT_DAMAGE], b->at[OD_STAT_DAMAGE]) >= 0 &&
           mpq_cmp(a->at[OD_STAT_CRIT], b->at[OD_STAT_CRIT]) >= 0 &&
           mpq_cmp(a->at[OD_STAT_MISS], b->at[OD_STAT_MISS]) <= 0 &&
           mpq_cmp(a->at[OD_STAT_SPEED], b->at[OD_STAT_SPEED]) <= 0 &&
           mpq_cmp(a->at[OD_STAT_HASTE], b->at[OD_STAT_HASTE]) >= 0;
}

static OdCandidate candidate_for(OdArena *arena, const OdDps *dps, int item) {
    return (OdCandidate){.item = item, .vector = od_item_vector(arena, dps, &dps->item[item])};
}

static bool is_as_good(const Rival *a, const Rival *b) {
    return od_stats_are_as_good(&a->with[QUICKEST], &b->with[QUICKEST]) &&
           od_stats_are_as_good(&a->with[SLOWEST], &b->with[SLOWEST]);
}

/* Adds a newcomer to those that are kept, unless it is beaten too often, and returns their number.
 * Of equal items, the earlier beats the later. */
static int offer(Rival *kept, int count, Rival newcomer, int holds) {
    for (int i = 0; i < count; i++) {
        if (is_as_good(&kept[i], &newcomer))
            newcomer.beaten++;
        if (newcomer.beaten == holds)
            return count;
    }

    int left = 0;
    for (int i = 0; i < count; i++) {
        if (is_as_good(&newcomer, &kept[i]) && !is_as_good(&kept[i], &newcomer))
            kept[i].beaten++;
        if (kept[i].beaten < holds) {
            kept[left] = kept[i];
            left++;
        }
    }
    kept[left] = newcomer;
    return left + 1;
}

static OdCandidates sift(OdArena *arena, const OdDps *dps, const OdItemSlot *slot,
                         const OdExact ratio[EXTREMES], const OdJob *job) {
    const bool safe = od_stats_always_help(dps);
    g_autofree Rival *kept = g_new(Rival, slot->items);
    int count = 0;

    for (int i = 0; i < slot->items; i++) {
        Rival rival = {.candidate = candidate_for(arena, dps, slot->item[i])};
        for (int end = 0; end < EXTREMES; end++)
            rival.with[end] = od_vector_at_ratio(arena, dps, rival.candidate.vector,
                                                 dps->item[slot->item[i]].ap, ratio[end]);
        if (safe && !od_job_cancelled(job)) {
            count = offer(kept, count, rival, slot->holds);
        } else {
            kept[count] = rival;
            count++;
        }
    }

    const OdCandidates list = {.candidate = od_arena_array(arena, OdCandidate, count),
                               .candidates = count};
    for (int i = 0; i < count; i++)
        list.candidate[i] = kept[i].candidate;
    return list;
}

static int by_speed(const void *first, const void *second) {
    const Weapon *a = first, *b = second;
    const int order = mpq_cmp(a->speed, b->speed);
    return order ? order : a->candidate.item - b->candidate.item;
}

/* Sorts the weapon slot by speed, and adds a group for each. */
static void group_weapons(OdArena *arena, OdShortlist *list) {
    const OdWardrobe *wardrobe = list->wardrobe;
    const OdItemSlot *slot = &wardrobe->slot[wardrobe->weapon_slot];
    g_autofree Weapon *weapon = g_new(Weapon, slot->items);
    OdCandidate *sorted = od_arena_array(arena, OdCandidate, slot->items);

    for (int i = 0; i < slot->items; i++)
        weapon[i] = (Weapon){.candidate = candidate_for(arena, wardrobe->dps, slot->item[i]),
                             .speed = wardrobe->dps->item[slot->item[i]].weapon_speed};
    qsort(weapon, slot->items, sizeof(Weapon), by_speed);
    for (int i = 0; i < slot->items; i++) {
        sorted[i] = weapon[i].candidate;
        if (i == 0 || !mpq_equal(weapon[i].speed, weapon[i - 1].speed)) {
            list->group[list->groups].candidate = &sorted[i];
            list->groups++;
        }
        list->group[list->groups - 1].candidates++;
    }
    list->slot[wardrobe->weapon_slot] =
        (OdCandidates){.candidate = sorted, .candidates = slot->items};
}

const OdShortlist *od_shortlist_new(OdArena *arena, const OdWardrobe *wardrobe, const OdJob *job) {
    OdShortlist *list = od_arena_array(arena, OdShortlist, 1);
    const int weapons =
        wardrobe->weapon_slot == OD_NO_SLOT ? 0 : wardrobe->slot[wardrobe->weapon_slot].items;
    OdExact ratio[EXTREMES] = {od_whole(arena, 1), od_whole(arena, 1)};

    *list = (OdShortlist){.wardrobe = wardrobe,
                          .slot = od_arena_array(arena, OdCandidates, wardrobe->slots),
                          .group = od_arena_array(arena, OdCandidates, weapons + 1),
                          .groups = wardrobe->weapon == OD_NO_ITEM ? 1 : 0};
    if (weapons > 0) {
        group_weapons(arena, list);
        const OdCandidate *sorted = list->slot[wardrobe->weapon_slot].candidate;
        ratio[QUICKEST] = od_min(ratio[QUICKEST], od_weapon_ratio(arena, wardrobe, sorted[0].item));
        ratio[SLOWEST] =
            od_max(ratio[SLOWEST], od_weapon_ratio(arena, wardrobe, sorted[weapons - 1].item));
    }
    for (int s = 0; s < wardrobe->slots; s++)
        if (s != wardrobe->weapon_slot)
            list->slot[s] = sift(arena, wardrobe->dps, &wardrobe->slot[s], ratio, job);
    return list;
}
