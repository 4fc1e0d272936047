#include "games/middle-earth/combat/wounding-state.h"

#include <string.h>

/* Orders models that are alike. */
static int health_of(const OdHealth *health, int model) {
    return health->life[model] * (OD_RIDER_IS_THROWN + 1) + health->mount[model];
}

void od_health_sort(OdHealth *health, const int *record_of, int models) {
    for (int model = 1; model < models; model++) {
        for (int at = model; at > 0 && record_of[at - 1] == record_of[at] &&
                             health_of(health, at - 1) > health_of(health, at);
             at--) {
            const guint8 life = health->life[at], mount = health->mount[at];
            health->life[at] = health->life[at - 1];
            health->mount[at] = health->mount[at - 1];
            health->life[at - 1] = life;
            health->mount[at - 1] = mount;
        }
    }
}

static void add_slots(OdWoundingRules *rules, int record, bool thrown, const OdHealth *left) {
    const OdModel *foe = &rules->foes->record[record];
    for (int i = 0; i < foe->count; i++) {
        const int slot = rules->slots++;
        rules->record_in[slot] = record;
        rules->at_first.life[slot] = left ? left->life[slot] : foe->wounds + foe->fate;
        if (thrown)
            rules->at_first.mount[slot] = OD_RIDER_IS_THROWN;
        else if (od_is_mounted(foe))
            rules->at_first.mount[slot] = left ? left->mount[slot] : foe->mount_wounds;
    }
}

static void find_spenders(OdWoundingRules *rules) {
    int foe_spender[OD_MAX_SPENDERS];
    for (int k = 0; k < OD_MAX_SPENDERS; k++)
        rules->spender[k] = rules->foe_spender_slot[k] = foe_spender[k] = -1;
    od_combat_spenders(rules->own, rules->spender);
    od_combat_spenders(rules->foes, foe_spender);
    for (int k = 0; k < OD_MAX_SPENDERS; k++)
        for (int slot = 0; slot < rules->slots; slot++)
            if (rules->record_in[slot] == foe_spender[k])
                rules->foe_spender_slot[k] = slot;
}

OdWoundingRules od_wounding_rules(const OdCombat *combat, int side, const OdStrengthRolls *d3,
                                  const OdHealth *foes) {
    OdWoundingRules rules = {.own = &combat->side[side],
                             .foes = &combat->side[!side],
                             .side = side,
                             .goes_on = foes != NULL};

    for (int foe = 0; foe < rules.foes->records; foe++)
        if (rules.foes->record[foe].role == OD_ENGAGED)
            add_slots(&rules, foe, od_combat_unhorses(combat, side, foe, d3), foes);
    find_spenders(&rules);
    for (int own = 0; own < rules.own->records; own++) {
        rules.attacks[own] = od_combat_attacks(combat, side, own);
        for (int foe = 0; foe < rules.foes->records; foe++) {
            OdTarget target = {.record = foe};
            rules.terms[own][foe][false] = od_combat_terms(combat, side, own, d3, target);
            target.mount = true;
            if (od_is_mounted(&rules.foes->record[foe]))
                rules.terms[own][foe][true] = od_combat_terms(combat, side, own, d3, target);
        }
    }
    return rules;
}

const OdModel *od_foe_in(const OdWoundingRules *rules, int slot) {
    return &rules->foes->record[rules->record_in[slot]];
}

static bool has_fate(const OdWoundingRules *rules, const OdWoundingState *state, int slot) {
    return state->foes.life[slot] > od_foe_in(rules, slot)->wounds;
}

static bool is_saving(const OdWoundingRules *rules, const OdWoundingState *state) {
    return !state->at_mount && has_fate(rules, state, state->slot);
}

static guint8 *struck(OdWoundingState *state) {
    return state->at_mount ? &state->foes.mount[state->slot] : &state->foes.life[state->slot];
}

static void lose(OdWoundingState *state, int wounds) {
    *struck(state) = MAX(0, *struck(state) - wounds);
}

/* Takes the pending wounds if they need no die. */
static void take_wounds(const OdWoundingRules *rules, OdWoundingState *state) {
    static const int WOUNDS_EACH[] = {
        [OD_DAMAGE_ONE] = 1, [OD_DAMAGE_TWO] = 2, [OD_DAMAGE_SLAY] = OD_MAX_LIFE};

    state->pending = MIN(state->pending, *struck(state));
    if (is_saving(rules, state))
        return;
    if (state->pending == *struck(state))
        lose(state, state->pending);
    else if (state->damage == OD_DAMAGE_D3)
        return;
    else
        lose(state, state->pending * WOUNDS_EACH[state->damage]);
    state->pending = 0;
}

/* Which of the spenders this is, or -1. */
static int spender_at(const int spenders[OD_MAX_SPENDERS], int which) {
    for (int k = 0; k < OD_MAX_SPENDERS; k++)
        if (spenders[k] == which)
            return k;
    return -1;
}

static bool all_zero(const guint8 *counts, int size) {
    for (int i = 0; i < size; i++)
        if (counts[i] > 0)
            return false;
    return true;
}

static bool will_strike(const OdWoundingState *state, int record) {
    return state->waiting[record] > 0 || (state->attacks_left > 0 && state->striker == record);
}

static void forget_idle_might(const OdWoundingRules *rules, OdWoundingState *state) {
    for (int k = 0; k < OD_MAX_SPENDERS; k++) {
        if (rules->spender[k] < 0 || !will_strike(state, rules->spender[k]))
            state->might[k] = 0;
        if (rules->foe_spender_slot[k] < 0 || !has_fate(rules, state, rules->foe_spender_slot[k]))
            state->foe_might[k] = 0;
    }
}

/* Goes on as far as no die or choice is needed, and forgets what no longer matters. */
static OdWoundingState settled(const OdWoundingRules *rules, OdWoundingState state) {
    if (state.pending > 0 && state.to_shrug == 0)
        take_wounds(rules, &state);
    if (state.pending == 0 && state.to_shrug == 0) {
        if (state.foes.life[state.slot] == 0)
            state.foes.mount[state.slot] = 0;
        state.slot = state.at_mount = state.damage = 0;
        od_health_sort(&state.foes, rules->record_in, rules->slots);
    }
    if (all_zero(state.foes.life, rules->slots)) {
        memset(state.waiting, 0, sizeof state.waiting);
        state.attacks_left = 0;
    }
    if (state.attacks_left == 0)
        state.striker = state.reroll_left = 0;
    if (!rules->goes_on)
        forget_idle_might(rules, &state);
    return state;
}

OdWoundingState od_wounding_begin(const OdWoundingRules *rules, const OdMight *might) {
    OdWoundingState state = {.foes = rules->at_first};
    for (int k = 0; k < OD_MAX_SPENDERS; k++) {
        state.might[k] = might->of[rules->side][k];
        state.foe_might[k] = might->of[!rules->side][k];
    }
    for (int i = 0; i < rules->own->records; i++)
        state.waiting[i] = od_combat_may_wound(rules->own, i) ? rules->own->record[i].count : 0;
    return settled(rules, state);
}

/* The slot of the first living rider that has this in place of its mount's Wounds, or -1. */
static int first_rider(const OdWoundingRules *rules, const OdWoundingState *state, int mount) {
    for (int slot = 0; slot < rules->slots; slot++)
        if (state->foes.mount[slot] == mount && state->foes.life[slot] > 0 &&
            od_is_mounted(od_foe_in(rules, slot)))
            return slot;
    return -1;
}

int od_next_to_fall(const OdWoundingRules *rules, const OdWoundingState *state) {
    const int thrown = first_rider(rules, state, OD_RIDER_IS_THROWN);
    return thrown >= 0 ? thrown : first_rider(rules, state, 0);
}

OdWoundingNext od_wounding_next(const OdWoundingRules *rules, const OdWoundingState *state) {
    if (state->to_shrug > 0)
        return OD_NEXT_SHRUG;
    if (state->pending > 0)
        return is_saving(rules, state) ? OD_NEXT_FATE : OD_NEXT_DAMAGE;
    if (first_rider(rules, state, OD_RIDER_IS_THROWN) >= 0)
        return OD_NEXT_THROW;
    if (state->attacks_left > 0 || !all_zero(state->waiting, rules->own->records))
        return OD_NEXT_SET;
    return od_next_to_fall(rules, state) >= 0 ? OD_NEXT_FALL : OD_NEXT_NOTHING;
}

static bool rends(const OdWoundingRules *rules, int striker) {
    return rules->own->record[striker].weapon == OD_REND;
}

static bool has_mount(const OdWoundingState *state, int slot) {
    return state->foes.mount[slot] > 0 && state->foes.mount[slot] < OD_RIDER_HAS_FALLEN;
}

/* Lists `set` against each target that differs from those before it, and returns how many. */
static int aim(const OdWoundingRules *rules, const OdWoundingState *state, OdSet set, OdSet *sets) {
    int count = 0;
    for (set.slot = 0; set.slot < rules->slots; set.slot++) {
        const int before = set.slot - 1;
        const bool repeats = before >= 0 &&
                             rules->record_in[before] == rules->record_in[set.slot] &&
                             health_of(&state->foes, before) == health_of(&state->foes, set.slot);
        if (state->foes.life[set.slot] == 0 || repeats)
            continue;
        set.at_mount = false;
        sets[count++] = set;
        set.at_mount = true;
        if (has_mount(state, set.slot))
            sets[count++] = set;
    }
    return count;
}

static bool may_split_attacks(const OdWoundingRules *rules, const OdWoundingState *state,
                              int striker) {
    int targets = 0;
    if (rules->attacks[striker] == 1 || rends(rules, striker))
        return false;
    for (int slot = 0; slot < rules->slots; slot++)
        targets += (state->foes.life[slot] > 0) + has_mount(state, slot);
    return targets > 1 || !rules->goes_on;
}

static bool rend_is_waiting(const OdWoundingRules *rules, const OdWoundingState *state) {
    for (int i = 0; i < rules->own->records; i++)
        if (state->waiting[i] > 0 && rends(rules, i))
            return true;
    return false;
}

int od_sets(const OdWoundingRules *rules, const OdWoundingState *state, OdSet sets[OD_MAX_SETS]) {
    if (state->attacks_left > 0)
        return aim(rules, state, (OdSet){.striker = state->striker}, sets);

    const bool only_rend = rend_is_waiting(rules, state);
    int count = 0;
    for (int i = 0; i < rules->own->records; i++) {
        if (state->waiting[i] == 0 || (only_rend && !rends(rules, i)))
            continue;
        count += aim(rules, state, (OdSet){.striker = i, .together = true}, &sets[count]);
        if (may_split_attacks(rules, state, i))
            count += aim(rules, state, (OdSet){.striker = i}, &sets[count]);
    }
    return count;
}

static const OdWoundingTerms *terms_of(const OdWoundingRules *rules, OdSet set) {
    return &rules->terms[set.striker][rules->record_in[set.slot]][set.at_mount];
}

OdBlows od_set_blows(const OdWoundingRules *rules, const OdWoundingState *state, OdSet set) {
    OdBlows blows = terms_of(rules, set)->attack;
    if (set.together)
        blows.dice *= rules->attacks[set.striker];
    if (blows.reroll == OD_REROLL_ONE && state->attacks_left > 0 && !state->reroll_left)
        blows.reroll = OD_REROLL_NONE;
    return blows;
}

int od_set_might(const OdWoundingRules *rules, const OdWoundingState *state, OdSet set) {
    const int spender = spender_at(rules->spender, set.striker);
    return spender >= 0 && terms_of(rules, set)->might_counts ? state->might[spender] : 0;
}

/* The target is in the state already. */
static OdWoundingState with_wounds(const OdWoundingRules *rules, OdWoundingState state,
                                   int wounds) {
    if (od_model_shrugs(od_foe_in(rules, state.slot), state.at_mount))
        state.to_shrug = wounds;
    else
        state.pending = wounds;
    return settled(rules, state);
}

OdWoundingState od_after_set(const OdWoundingRules *rules, OdWoundingState state, OdSet set,
                             OdSetEnd end) {
    if (state.attacks_left == 0) {
        state.waiting[set.striker]--;
        state.striker = set.striker;
        state.attacks_left = rules->attacks[set.striker];
    }
    state.attacks_left = set.together ? 0 : state.attacks_left - 1;
    state.reroll_left = end.reroll_left;
    if (end.spent > 0)
        state.might[spender_at(rules->spender, set.striker)] -= end.spent;
    state.slot = set.slot;
    state.at_mount = set.at_mount;
    state.damage = terms_of(rules, set)->damage;
    return with_wounds(rules, state, end.wounds);
}

OdWoundingState od_after_shrug(const OdWoundingRules *rules, OdWoundingState state, bool shrugged) {
    state.to_shrug--;
    if (!shrugged)
        state.pending++;
    return settled(rules, state);
}

static OdWoundStep fate_step(const OdWoundingRules *rules, const OdWoundingState *state, int face) {
    OdWoundStep steps[OD_FACES] = {0};
    od_wound_steps(state->foes.life[state->slot], od_foe_in(rules, state->slot)->wounds,
                   state->pending, steps);
    return steps[face - 1];
}

int od_fate_cost(const OdWoundingRules *rules, const OdWoundingState *state, int face) {
    const int cost = fate_step(rules, state, face).save_cost;
    const int spender = spender_at(rules->foe_spender_slot, state->slot);
    return spender >= 0 && cost <= state->foe_might[spender] ? cost : 0;
}

OdWoundingState od_after_fate(const OdWoundingRules *rules, OdWoundingState state, int face,
                              bool pays) {
    const OdWoundStep step = fate_step(rules, &state, face);
    state.foes.life[state.slot] = step.life;
    state.pending = step.pending;
    if (pays) {
        state.foe_might[spender_at(rules->foe_spender_slot, state.slot)] -= step.save_cost;
        state.pending--;
    }
    return settled(rules, state);
}

OdWoundingState od_after_damage(const OdWoundingRules *rules, OdWoundingState state, int d3) {
    lose(&state, d3);
    state.pending--;
    return settled(rules, state);
}

OdWoundingState od_after_fall(const OdWoundingRules *rules, OdWoundingState state, bool wounded) {
    const int slot = od_next_to_fall(rules, &state);
    g_assert(slot >= 0);
    state.foes.mount[slot] = OD_RIDER_HAS_FALLEN;
    state.slot = slot;
    state.damage = OD_DAMAGE_ONE;
    return with_wounds(rules, state, wounded ? 1 : 0);
}
