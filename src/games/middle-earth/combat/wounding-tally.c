#include "games/middle-earth/combat/wounding-tally.h"

#include "core/sum.h"

typedef struct {
    OdSum any_slain, any_wounded, mean_slain, any_unhorsed;
} RecordSums;

struct OdWoundingTally {
    OdArena *arena;
    bool exact;
    OdNumber whole[OD_MAX_COMBATANTS * OD_MAX_WOUNDS + 1];
    OdSum wins, slain[OD_MAX_COMBATANTS + 1], slays_any, mean_slain, mean_wounds, mean_loss;
    RecordSums foe[OD_MAX_MODELS];
};

OdWoundingTally *od_wounding_tally_new(OdArena *arena, bool exact) {
    OdWoundingTally *tally = od_arena_array(arena, OdWoundingTally, 1);
    tally->arena = arena;
    tally->exact = exact;
    return tally;
}

static OdNumber whole(OdWoundingTally *tally, int count) {
    if (!tally->whole[count].exact)
        tally->whole[count] = (OdNumber){.exact = od_whole(tally->arena, count), .value = count};
    return tally->whole[count];
}

static void add(OdWoundingTally *tally, OdSum *sum, OdNumber chance, int times) {
    if (times > 0)
        od_sum_add(tally->arena, sum, chance, whole(tally, times));
}

void od_wounding_tally_add(OdWoundingTally *tally, const OdWoundingSolver *solver,
                           const OdWoundingState *state, OdNumber chance) {
    struct {
        int slain, wounds, unhorsed;
    } of[OD_MAX_MODELS] = {0};
    int slain = 0, wounds = 0;

    for (int slot = 0; slot < solver->rules.slots; slot++) {
        const int record = solver->rules.record_in[slot];
        const OdNumber loss = od_wounding_loss(solver, state, slot);
        of[record].slain += state->foes.life[slot] == 0 ? 1 : 0;
        of[record].wounds +=
            MAX(0, od_foe_in(&solver->rules, slot)->wounds - state->foes.life[slot]);
        of[record].unhorsed += state->foes.mount[slot] == OD_RIDER_HAS_FALLEN ? 1 : 0;
        if (loss.value > 0)
            od_sum_add(tally->arena, &tally->mean_loss, chance, loss);
    }
    for (int record = 0; record < solver->rules.foes->records; record++) {
        RecordSums *foe = &tally->foe[record];
        add(tally, &foe->any_slain, chance, MIN(1, of[record].slain));
        add(tally, &foe->any_wounded, chance, MIN(1, of[record].wounds));
        add(tally, &foe->any_unhorsed, chance, MIN(1, of[record].unhorsed));
        add(tally, &foe->mean_slain, chance, of[record].slain);
        slain += of[record].slain;
        wounds += of[record].wounds;
    }
    add(tally, &tally->wins, chance, 1);
    add(tally, &tally->slain[slain], chance, 1);
    add(tally, &tally->slays_any, chance, MIN(1, slain));
    add(tally, &tally->mean_slain, chance, slain);
    add(tally, &tally->mean_wounds, chance, wounds);
}

static OdNumber total(const OdWoundingTally *tally, OdSum sum) {
    return od_sum_total(tally->arena, sum, tally->exact);
}

OdCombatSideOdds od_wounding_tally_odds(const OdWoundingTally *tally, int foes) {
    OdCombatSideOdds odds = {.wins = total(tally, tally->wins),
                             .slays_any = total(tally, tally->slays_any),
                             .slays_all = total(tally, tally->slain[foes]),
                             .mean_slain = total(tally, tally->mean_slain),
                             .mean_wounds = total(tally, tally->mean_wounds),
                             .mean_loss = total(tally, tally->mean_loss)};
    for (int k = 0; k <= OD_MAX_COMBATANTS; k++)
        odds.slain[k] = total(tally, tally->slain[k]);
    for (int i = 0; i < OD_MAX_MODELS; i++)
        odds.foe[i] = (OdRecordOdds){.any_slain = total(tally, tally->foe[i].any_slain),
                                     .any_wounded = total(tally, tally->foe[i].any_wounded),
                                     .mean_slain = total(tally, tally->foe[i].mean_slain),
                                     .any_unhorsed = total(tally, tally->foe[i].any_unhorsed)};
    return odds;
}
