#include "games/middle-earth/melee/melee-choices.h"

#include "core/parallel.h"
#include "games/middle-earth/combat/combat-work.h"
#include "games/middle-earth/melee/melee-work.h"
#include "games/middle-earth/melee/melee.h"

/* Mixes with the same weapons differ only in the first turn and in the Might that is left. So one
 * melee, that of their "leader", serves them all. */
typedef struct {
    const OdCombat *combat;
    const OdMix *mix;
    int mixes, side;
    int *leader; /* of each mix */
    double *value;
    OdJob *job;
} Mixes;

static OdCombat combat_with(const Mixes *mixes, int mix) {
    OdCombat combat = *mixes->combat;
    combat.side[mixes->side] = mixes->mix[mix].side;
    return combat;
}

/* Covering is transitive, so each mix ends with a leader that leads itself. */
static void find_leaders(const Mixes *mixes) {
    for (int mix = 0; mix < mixes->mixes; mix++) {
        OdCombat led = combat_with(mixes, mix);
        mixes->leader[mix] = mix;
        for (int other = 0; other < mixes->mixes; other++) {
            const OdCombat leading = combat_with(mixes, other);
            if (od_melee_covers(&leading, &led) &&
                (other < mixes->leader[mix] || !od_melee_covers(&led, &leading))) {
                mixes->leader[mix] = other;
                led = leading;
            }
        }
    }
}

static bool is_within_work(const Mixes *mixes) {
    double steps = 0;
    for (int mix = 0; mix < mixes->mixes && steps <= OD_MAX_COMBAT_WORK; mix++) {
        const OdCombat combat = combat_with(mixes, mix);
        steps += mixes->leader[mix] == mix ? od_melee_work(&combat).steps : od_combat_work(&combat);
    }
    return steps <= OD_MAX_COMBAT_WORK;
}

static void solve_leaders(OdPieces *pieces, OdArena *arena, void *data) {
    const Mixes *mixes = data;
    for (int leader; od_pieces_take(pieces, &leader);) {
        if (mixes->leader[leader] != leader)
            continue;
        g_autoptr(OdArena) scratch = od_arena_new();
        const OdCombat leading = combat_with(mixes, leader);
        OdJob step = {.whole = mixes->job};
        OdMelee *melee = od_melee_solve(scratch, &leading, &step);

        for (int mix = 0; melee && mix < mixes->mixes; mix++) {
            if (mixes->leader[mix] != leader)
                continue;
            const OdCombat combat = combat_with(mixes, mix);
            const double to_v = od_melee_value_of(melee, &combat, mixes->side, &step);
            mixes->value[mix] = mixes->side == OD_V ? to_v : 1 - to_v;
        }
    }
}

const double *od_melee_mix_values(OdArena *arena, const OdCombat *combat,
                                  const OdCombatChoices *choices, int side, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    Mixes mixes = {.combat = combat,
                   .mix = choices->mix[side],
                   .mixes = choices->mixes[side],
                   .side = side,
                   .leader = od_arena_array(scratch, int, choices->mixes[side]),
                   .value = od_arena_array(arena, double, choices->mixes[side]),
                   .job = job};

    find_leaders(&mixes);
    if (!is_within_work(&mixes) ||
        !od_parallel_do(scratch, mixes.mixes, solve_leaders, &mixes, job))
        return NULL;
    return od_job_cancelled(job) ? NULL : mixes.value;
}
