#include "games/middle-earth/melee/melee-work.h"

#include "games/middle-earth/combat/breach.h"
#include "games/middle-earth/combat/combat-work.h"
#include "games/middle-earth/melee/turn.h"

#include <math.h>

/* The later turns that stand for them all. */
enum { SAMPLES = 16, SAMPLE_STEP = 7 };

/* By measurement. A state's strikes and its duel are solved once for each guess, and for the odds.
 */
enum { WORK_A_VARIANT = 2000, WORK_AN_EDGE = 6, SOLUTIONS_OF_A_DUEL = 5 };

/* A fight that may stall takes this many times as many guesses. */
enum { STALLING_FACTOR = 8 };

enum { BYTES_A_STATE = 230, BYTES_A_VARIANT = 30000, BYTES_AN_EDGE = 18, BYTES_A_PAIR = 40 };

static OdMeleeWork turn_work(const OdCombat *combat) {
    const double purses = od_purses(combat).count;
    const double duels = purses * SOLUTIONS_OF_A_DUEL * od_combat_strength_rolls(combat, OD_V) *
                         od_combat_strength_rolls(combat, OD_H);
    const OdDuelSize duel = od_combat_duel_size(combat);
    OdMeleeWork work = {.steps = duels * od_duel_size_steps(duel),
                        .bytes = duel.pairs * BYTES_A_PAIR};

    for (int s = 0; s < OD_SIDES; s++) {
        const double variants = od_combat_strike_variants(combat, s);
        const double edges = purses * od_combat_strike_edges(combat, s);
        work.steps += variants * (WORK_A_VARIANT + edges * WORK_AN_EDGE);
        work.bytes += variants * (BYTES_A_VARIANT + edges * BYTES_AN_EDGE);
    }
    return work;
}

static double mean_later_steps(const OdCombat *typed,
                               const OdConditions *const conditions[OD_SIDES]) {
    double steps = 0;
    for (int sample = 0; sample < SAMPLES; sample++) {
        OdCombat combat = {.edition = typed->edition};
        for (int s = 0; s < OD_SIDES; s++) {
            /* The middle of one of so many equal stretches, which H takes in another order. */
            const int stretch = s == OD_V ? sample : sample * SAMPLE_STEP % SAMPLES;
            const int condition =
                1 + (2 * stretch + 1) * (conditions[s]->count - 1) / (2 * SAMPLES);
            combat.side[s] =
                od_line_up(&typed->side[s], &conditions[s]->health[condition], false).side;
        }
        steps +=
            turn_work(&combat).steps * (od_turn_may_stall(&combat) ? STALLING_FACTOR : 1) / SAMPLES;
    }
    return steps;
}

/* The conditions that its records of this role have, taken each by itself. */
static double conditions_of_role(const OdCombatSide *side, OdCombatRole role) {
    double conditions = 1;
    for (const OdModel *own = side->record; own < &side->record[side->records]; own++) {
        const int healths =
            (own->wounds + own->fate) * (od_is_mounted(own) ? own->mount_wounds + 1 : 1);
        for (int models = 1; own->role == role && models <= own->count; models++)
            conditions *= (double)(healths + models) / models;
    }
    return conditions;
}

/* Past the limit by a measure that falls with every cut, so that cuts can be compared. */
static OdMeleeWork work_past_counting(const OdCombat *combat) {
    double steps = OD_MAX_MELEE_STEPS * od_purses(combat).count;
    for (int s = 0; s < OD_SIDES; s++)
        steps *= conditions_of_role(&combat->side[s], OD_ENGAGED) *
                 conditions_of_role(&combat->side[s], OD_SUPPORTING);
    return (OdMeleeWork){.steps = steps};
}

OdMeleeWork od_melee_work(const OdCombat *combat) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdConditions *conditions[OD_SIDES];

    for (int s = 0; s < OD_SIDES; s++) {
        const bool can_count =
            conditions_of_role(&combat->side[s], OD_ENGAGED) <= OD_MAX_CONDITIONS;
        conditions[s] = can_count ? od_conditions_new(scratch, &combat->side[s]) : NULL;
        if (!conditions[s])
            return work_past_counting(combat);
    }

    const double turns = (conditions[OD_V]->count - 1.0) * (conditions[OD_H]->count - 1.0);
    const double states =
        (double)conditions[OD_V]->count * conditions[OD_H]->count * od_purses(combat).count;
    const OdMeleeWork first = turn_work(combat);
    return (OdMeleeWork){.steps = first.steps + turns * mean_later_steps(combat, conditions),
                         .bytes = first.bytes + states * BYTES_A_STATE};
}

/* Above 1 if it does not fit. */
static double share_of_limits(OdMeleeWork work) {
    return MAX(work.steps / OD_MAX_MELEE_STEPS, work.bytes / OD_MAX_MELEE_BYTES);
}

bool od_melee_fits(OdMeleeWork work) {
    return share_of_limits(work) <= 1;
}

/* False if there is nothing to cut, or no legal combat would be left. */
static bool make_cut(OdCombat *combat, OdCut cut) {
    OdCombatSide *side = &combat->side[cut.side];
    OdModel *own = &side->record[cut.record];
    int *const inputs[OD_CUTS] = {
        [OD_CUT_COUNT] = &own->count,     [OD_CUT_WOUNDS] = &own->wounds,
        [OD_CUT_FATE] = &own->fate,       [OD_CUT_MIGHT] = &own->might,
        [OD_CUT_ATTACKS] = &own->attacks, [OD_CUT_MOUNT_WOUNDS] = &own->mount_wounds};
    const bool may_be_none =
        cut.kind == OD_CUT_COUNT || cut.kind == OD_CUT_FATE || cut.kind == OD_CUT_MIGHT;

    if (*inputs[cut.kind] <= (may_be_none ? 0 : 1) ||
        (cut.kind == OD_CUT_MOUNT_WOUNDS && !od_is_mounted(own)))
        return false;
    *inputs[cut.kind] /= 2;
    if (own->count == 0) {
        side->records--;
        for (int i = cut.record; i < side->records; i++)
            side->record[i] = side->record[i + 1];
    }
    return od_combat_breach(combat).rule == OD_COMBAT_LEGAL;
}

OdCut od_melee_best_cut(const OdCombat *combat) {
    OdCut best = {0};
    double least = INFINITY;

    for (OdCut cut = {0}; cut.side < OD_SIDES; cut.side++) {
        for (cut.record = 0; cut.record < combat->side[cut.side].records; cut.record++) {
            for (cut.kind = 0; cut.kind < OD_CUTS; cut.kind++) {
                OdCombat smaller = *combat;
                const double share =
                    make_cut(&smaller, cut) ? share_of_limits(od_melee_work(&smaller)) : INFINITY;
                if (share < least) {
                    least = share;
                    best = cut;
                }
            }
        }
    }
    return best;
}
