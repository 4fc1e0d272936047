/* The fights of many pairs at once. docs/dev/solvers.md explains what they share. */
#include "sheets/middle-earth/fight/parts.h"

#include "games/middle-earth/fight/pairing.h"

typedef struct {
    OdPairing pairing;
    OdPair *pair;
    bool can_share; /* its chance is the value of a solver's state */
    bool is_known;
    OdNumber chance; /* of the pairing's V */
} Bout;

void od_fight_matchup_take(OdSetup *setup, const OdProfile *profile, int side) {
    od_arm_by_own_edition(od_take_for_matchup(setup, profile, side));
}

void od_fight_matchup_strip(OdSetup *setup, int side) {
    OdCombat *combat = setup->inputs;
    OdModel *model = &combat->side[side].record[0];
    model->may &= OD_MAY_STRIKE;
    model->points = model->shoot = 0;
    model->monstrous_charge = false;
}

bool od_fight_matchup_fits(const OdSetup *setup) {
    return od_is_one_against_one(setup->inputs) &&
           od_combat_breach(setup->inputs).rule == OD_COMBAT_LEGAL;
}

static OdPairing pairing_of(const OdPair *pair) {
    const OdCombat *v = pair->v->inputs, *h = pair->h->inputs;
    const OdFight fight = od_fight_of(v->side[OD_V].record, h->side[OD_H].record, v->edition);
    return od_fight_pairing(&fight);
}

guint od_fight_matchup_family(const OdPair *pair) {
    const OdPairing pairing = pairing_of(pair);
    return od_fight_family_hash(&pairing.fight);
}

static int compare_bouts(const void *a, const void *b) {
    const Bout *one = a, *other = b;
    return od_fight_compare(&one->pairing.fight, &other->pairing.fight);
}

static int states_of(const OdFight *fight) {
    int states = 1;
    for (int s = 0; s < OD_SIDES; s++)
        states *= od_fighter_life(&fight->fighter[s]) * (fight->fighter[s].model.might + 1);
    return states;
}

/* The least fight that has both of these, which are of one family, among its states. */
static OdFight covering(const OdFight *one, const OdFight *other) {
    OdFight both = *one;
    for (int s = 0; s < OD_SIDES; s++) {
        OdFighter *fighter = &both.fighter[s];
        fighter->fate = MAX(fighter->fate, other->fighter[s].fate);
        fighter->model.might = MAX(fighter->model.might, other->fighter[s].model.might);
    }
    return both;
}

/* Solves the first bout, and with it each other that costs less so than it would alone. */
static void solve_together(Bout *first, const Bout *end, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    OdFight whole = first->pairing.fight;

    for (Bout *bout = first; bout < end; bout++) {
        const OdFight *fight = &bout->pairing.fight;
        if (bout->is_known || !bout->can_share || od_fight_compare_families(&whole, fight) != 0)
            continue;
        const OdFight both = covering(&whole, fight);
        if (states_of(&both) <= states_of(&whole) + states_of(fight)) {
            whole = both;
            g_ptr_array_add(members, bout);
        }
    }

    OdFightSolver *solver = od_fight_solver_new(scratch, &whole, job);
    for (guint i = 0; solver && i < members->len; i++) {
        Bout *bout = members->pdata[i];
        const double value = od_fight_solver_value(solver, od_fight_start(&bout->pairing.fight));
        bout->chance = od_cell_open_chance(scratch, value)->number;
        bout->is_known = true;
    }
}

static OdNumber foes_chance(OdArena *arena, OdNumber chance) {
    g_autoptr(OdArena) scratch = od_arena_new();
    if (chance.exact)
        return od_exactly(od_complement(arena, chance.exact));
    return od_cell_open_chance(scratch, 1 - chance.value)->number;
}

void od_fight_matchup_chances(OdArena *arena, OdPair *pairs, int count, OdJob *job) {
    g_autofree Bout *bouts = g_new0(Bout, count);
    for (int i = 0; i < count; i++) {
        const OdFight *fight = &bouts[i].pairing.fight;
        bouts[i].pairing = pairing_of(&pairs[i]);
        bouts[i].pair = &pairs[i];
        bouts[i].can_share = od_fight_needs_solver(fight) && !od_fight_may_stall(fight);
    }
    qsort(bouts, count, sizeof *bouts, compare_bouts);

    for (Bout *bout = bouts; bout < bouts + count && !od_job_cancelled(job); bout++) {
        if (bout > bouts && compare_bouts(bout - 1, bout) == 0)
            bout->chance = (bout - 1)->chance;
        else if (!bout->can_share)
            bout->chance = od_fight_chance(arena, &bout->pairing.fight, job);
        else if (!bout->is_known)
            solve_together(bout, bouts + count, job);
        bout->pair->chance =
            bout->pairing.swapped ? foes_chance(arena, bout->chance) : bout->chance;
    }
}
