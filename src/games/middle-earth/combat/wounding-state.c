#include "games/middle-earth/combat/wounding-state.h"

#include <string.h>

OdWoundingRules od_wounding_rules(const OdCombat *combat, int side, const int d3[OD_MAX_MODELS]) {
    OdWoundingRules rules = {.own = &combat->side[side],
                             .foes = &combat->side[!side],
                             .spender = od_combat_spender(&combat->side[side]),
                             .foe_spender_slot = -1};

    for (int foe = 0; foe < rules.foes->records; foe++) {
        if (rules.foes->record[foe].role != OD_ENGAGED)
            continue;
        if (foe == od_combat_spender(rules.foes))
            rules.foe_spender_slot = rules.slots;
        for (int i = 0; i < rules.foes->record[foe].count; i++)
            rules.record_in[rules.slots++] = foe;
    }
    for (int own = 0; own < rules.own->records; own++) {
        rules.attacks[own] = od_combat_attacks(combat, side, own);
        for (int foe = 0; foe < rules.foes->records; foe++) {
            OdTarget target = {.record = foe};
            rules.terms[own][foe][false] = od_combat_terms(combat, side, own, d3[own], target);
            target.mount = true;
            if (rules.foes->record[foe].kind == OD_CAVALRY)
                rules.terms[own][foe][true] = od_combat_terms(combat, side, own, d3[own], target);
        }
    }
    return rules;
}

const OdModel *od_foe_in(const OdWoundingRules *rules, int slot) {
    return &rules->foes->record[rules->record_in[slot]];
}

static bool has_fate(const OdWoundingRules *rules, const OdWoundingState *state, int slot) {
    return state->life[slot] > od_foe_in(rules, slot)->wounds;
}

static bool is_saving(const OdWoundingRules *rules, const OdWoundingState *state) {
    return !state->at_mount && has_fate(rules, state, state->slot);
}

static guint8 *struck(OdWoundingState *state) {
    return state->at_mount ? &state->mount[state->slot] : &state->life[state->slot];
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

/* Orders the foes of one record: the most hurt first. */
static int health(const OdWoundingState *state, int slot) {
    return state->life[slot] * (OD_RIDER_HAS_FALLEN + 1) + state->mount[slot];
}

static void sort_foes(const OdWoundingRules *rules, OdWoundingState *state) {
    for (int slot = 1; slot < rules->slots; slot++) {
        for (int at = slot; at > 0 && rules->record_in[at - 1] == rules->record_in[at] &&
                            health(state, at - 1) > health(state, at);
             at--) {
            const guint8 life = state->life[at], mount = state->mount[at];
            state->life[at] = state->life[at - 1];
            state->mount[at] = state->mount[at - 1];
            state->life[at - 1] = life;
            state->mount[at - 1] = mount;
        }
    }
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

/* Goes on as far as no die or choice is needed, and forgets what no longer matters. */
static OdWoundingState settled(const OdWoundingRules *rules, OdWoundingState state) {
    if (state.pending > 0)
        take_wounds(rules, &state);
    if (state.pending == 0) {
        if (state.life[state.slot] == 0)
            state.mount[state.slot] = 0;
        state.slot = state.at_mount = state.damage = 0;
        sort_foes(rules, &state);
    }
    if (all_zero(state.life, rules->slots)) {
        memset(state.waiting, 0, sizeof state.waiting);
        state.attacks_left = 0;
    }
    if (state.attacks_left == 0)
        state.striker = state.reroll_left = 0;
    if (rules->spender < 0 || !will_strike(&state, rules->spender))
        state.might = 0;
    if (rules->foe_spender_slot < 0 || !has_fate(rules, &state, rules->foe_spender_slot))
        state.foe_might = 0;
    return state;
}

OdWoundingState od_wounding_begin(const OdWoundingRules *rules, int might, int foe_might) {
    OdWoundingState state = {.might = might, .foe_might = foe_might};
    for (int slot = 0; slot < rules->slots; slot++) {
        const OdModel *foe = od_foe_in(rules, slot);
        state.life[slot] = foe->wounds + foe->fate;
        state.mount[slot] = foe->kind == OD_CAVALRY ? foe->mount_wounds : 0;
    }
    for (int i = 0; i < rules->own->records; i++)
        state.waiting[i] = od_combat_may_wound(rules->own, i) ? rules->own->record[i].count : 0;
    return settled(rules, state);
}

int od_next_to_fall(const OdWoundingRules *rules, const OdWoundingState *state) {
    for (int slot = 0; slot < rules->slots; slot++)
        if (state->life[slot] > 0 && state->mount[slot] == 0 &&
            od_foe_in(rules, slot)->kind == OD_CAVALRY)
            return slot;
    return -1;
}

OdWoundingNext od_wounding_next(const OdWoundingRules *rules, const OdWoundingState *state) {
    if (state->pending > 0)
        return is_saving(rules, state) ? OD_NEXT_FATE : OD_NEXT_DAMAGE;
    if (state->attacks_left > 0 || !all_zero(state->waiting, OD_MAX_MODELS))
        return OD_NEXT_SET;
    return od_next_to_fall(rules, state) >= 0 ? OD_NEXT_FALL : OD_NEXT_NOTHING;
}

static bool rends(const OdWoundingRules *rules, int striker) {
    return rules->own->record[striker].weapon == OD_REND;
}

/* Lists `set` against each target that differs from those before it, and returns how many. */
static int aim(const OdWoundingRules *rules, const OdWoundingState *state, OdSet set, OdSet *sets) {
    int count = 0;
    for (set.slot = 0; set.slot < rules->slots; set.slot++) {
        const int before = set.slot - 1;
        const bool repeats = before >= 0 &&
                             rules->record_in[before] == rules->record_in[set.slot] &&
                             health(state, before) == health(state, set.slot);
        if (state->life[set.slot] == 0 || repeats)
            continue;
        set.at_mount = false;
        sets[count++] = set;
        set.at_mount = true;
        if (state->mount[set.slot] > 0 && !rends(rules, set.striker))
            sets[count++] = set;
    }
    return count;
}

int od_sets(const OdWoundingRules *rules, const OdWoundingState *state, OdSet sets[OD_MAX_SETS]) {
    int count = 0;
    if (state->attacks_left > 0)
        return aim(rules, state, (OdSet){.striker = state->striker}, sets);

    for (int i = 0; i < rules->own->records; i++) {
        if (state->waiting[i] == 0)
            continue;
        count += aim(rules, state, (OdSet){.striker = i, .together = true}, &sets[count]);
        if (rules->attacks[i] > 1 && !rends(rules, i))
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
    return set.striker == rules->spender && terms_of(rules, set)->might_counts ? state->might : 0;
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
    state.might -= end.spent;
    state.pending = end.wounds;
    state.slot = set.slot;
    state.at_mount = set.at_mount;
    state.damage = terms_of(rules, set)->damage;
    return settled(rules, state);
}

static OdWoundStep fate_step(const OdWoundingRules *rules, const OdWoundingState *state, int face) {
    OdWoundStep steps[OD_FACES] = {0};
    od_wound_steps(state->life[state->slot], od_foe_in(rules, state->slot)->wounds, state->pending,
                   steps);
    return steps[face - 1];
}

int od_fate_cost(const OdWoundingRules *rules, const OdWoundingState *state, int face) {
    const int cost = fate_step(rules, state, face).save_cost;
    return state->slot == rules->foe_spender_slot && cost <= state->foe_might ? cost : 0;
}

OdWoundingState od_after_fate(const OdWoundingRules *rules, OdWoundingState state, int face,
                              bool pays) {
    const OdWoundStep step = fate_step(rules, &state, face);
    state.life[state.slot] = step.life;
    state.pending = step.pending;
    if (pays) {
        state.foe_might -= step.save_cost;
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
    state.mount[slot] = OD_RIDER_HAS_FALLEN;
    state.slot = slot;
    state.pending = wounded ? 1 : 0;
    state.damage = OD_DAMAGE_ONE;
    return settled(rules, state);
}
