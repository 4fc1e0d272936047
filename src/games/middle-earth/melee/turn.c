#include "games/middle-earth/melee/turn.h"

#include "games/middle-earth/fight/fixed-point.h"

#include <string.h>

/* Of plays with one value a side takes that which keeps Might, and then that which harms most. */
#define HARM_A_MIGHT 1000

/* What a side that is ahead would give to get on, where waiting is as good but wins nothing. */
#define IMPATIENCE 2e-10

OdTurnCache *od_turn_cache_new(void) {
    OdArena *arena = od_arena_new();
    OdTurnCache *cache = od_arena_array(arena, OdTurnCache, 1);
    cache->arena = arena;
    cache->book = od_set_book_new(arena);
    for (int s = 0; s < OD_SIDES; s++) {
        GHashTable *hands =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
        cache->hands[s] = od_arena_keep(arena, hands, (GDestroyNotify)g_hash_table_unref);
    }
    return cache;
}

void od_turn_cache_free(OdTurnCache *cache) {
    od_arena_free(cache->arena);
}

int od_turn_state(const OdTurn *turn, int purse) {
    const OdMight might = od_purse_might(&turn->solver->purses, purse);
    int state = turn->block * turn->melee->purses.count;
    for (int s = 0; s < OD_SIDES; s++)
        for (int k = 0; k < OD_MAX_SPENDERS; k++)
            state += might.of[s][k] * turn->stride.of[s][k];
    return state;
}

int od_turn_purse(const OdTurn *turn, int state) {
    const OdPurses *own = &turn->solver->purses;
    const int whole = state % turn->melee->purses.count;
    int purse = 0;
    for (int s = 0; s < OD_SIDES; s++)
        for (int k = 0; k < own->spenders[s]; k++)
            purse +=
                whole / turn->stride.of[s][k] % (own->most.of[s][k] + 1) * own->stride.of[s][k];
    return purse;
}

int od_turn_state_after(const OdTurn *turn, const OdWoundingRules *rules,
                        const OdWoundingState *end) {
    const OdMelee *melee = turn->melee;
    const int winner = rules->side, loser = !winner;
    int condition[OD_SIDES], purse = 0;

    for (int s = 0; s < OD_SIDES; s++)
        condition[s] = od_melee_condition(melee, turn->block, s);
    OdHealth health = melee->conditions[loser]->health[condition[loser]];
    for (int slot = 0; slot < rules->slots; slot++) {
        const int model = turn->line_up[loser].model_in[slot];
        health.life[model] = end->foes.life[slot];
        health.mount[model] = end->foes.mount[slot];
    }
    condition[loser] = od_conditions_find(melee->conditions[loser], health);
    g_assert(condition[loser] >= 0);

    for (int k = 0; k < OD_MAX_SPENDERS; k++) {
        const int slot = rules->foe_spender_slot[k];
        purse += end->might[k] * turn->stride.of[winner][k];
        if (slot < 0 || end->foes.life[slot] > 0)
            purse += end->foe_might[k] * turn->stride.of[loser][k];
    }
    return od_melee_block(melee, condition) * melee->purses.count + purse;
}

/* A model counts for one more than its life, so that slaying is the greater harm. */
static int left_to_harm(const OdHealth *health, int slots) {
    int left = 0;
    for (int slot = 0; slot < slots; slot++)
        if (health->life[slot] > 0)
            left += 1 + health->life[slot] +
                    (health->mount[slot] < OD_RIDER_HAS_FALLEN ? health->mount[slot] : 0);
    return left;
}

static OdWorth worth_of_end(const void *data, const OdWoundingRules *rules,
                            const OdWoundingState *end) {
    const OdTurn *turn = data;
    const int harm = left_to_harm(&turn->sequel.engaged[!rules->side], rules->slots) -
                     left_to_harm(&end->foes, rules->slots);
    double value = turn->melee->value[od_turn_state_after(turn, rules, end)];
    int might = 0;

    if (turn->impatient && harm == 0 && fabs(value - OD_STALLED) > IMPATIENCE)
        value -= copysign(IMPATIENCE, value - OD_STALLED);
    for (int k = 0; k < OD_MAX_SPENDERS; k++)
        might += end->might[k] - end->foe_might[k];
    return (OdWorth){.goal = (rules->side == OD_V ? 1 : -1) * (OD_GOAL_AT_ZERO + value),
                     .swing = HARM_A_MIGHT * might + harm};
}

static void exact_goal_of_end(const void *data, const OdWoundingRules *rules,
                              const OdWoundingState *end, mpq_ptr goal) {
    const OdTurn *turn = data;
    mpq_set(goal, turn->exact_value[od_turn_state_after(turn, rules, end)]);
    if (rules->side == OD_H)
        mpq_neg(goal, goal);
}

static bool wounds_freely(const OdCombat *combat, int side, int striker, OdTarget target) {
    const OdBlows blows =
        od_combat_terms(combat, side, striker, &(OdStrengthRolls){0}, target).attack;
    return od_blows_wound_freely(blows);
}

static bool has_harmless_target(const OdCombat *combat, int side, int striker) {
    for (int i = 0; i < combat->side[!side].records; i++) {
        const OdModel *foe = &combat->side[!side].record[i];
        for (int mount = 0; foe->role == OD_ENGAGED && mount <= od_is_mounted(foe); mount++)
            if (!wounds_freely(combat, side, striker, (OdTarget){.record = i, .mount = mount}))
                return true;
    }
    return false;
}

bool od_turn_may_stall(const OdCombat *combat) {
    for (int s = 0; s < OD_SIDES; s++)
        for (int i = 0; i < combat->side[s].records; i++)
            if (!has_harmless_target(combat, s, i))
                return false;
    return true;
}

OdDuel od_turn_duel(const OdTurn *turn, int strikes) {
    const OdCombatSolver *solver = turn->solver;
    OdDuel duel = solver->duel;
    for (int s = 0; s < OD_SIDES; s++) {
        for (OdDuelist *model = duel.side[s].model;
             model < &duel.side[s].model[duel.side[s].models]; model++) {
            if (!model->spends_later || !(strikes & od_strike_bit(s, model->spender)))
                continue;
            const int record = solver->purses.record[s][model->spender];
            model->strike =
                od_model_strike_die(&solver->combat.side[s].record[record], solver->combat.edition);
        }
    }
    return duel;
}

static void find_standings(OdTurn *turn) {
    for (int strikes = 0; strikes < OD_STRIKE_SETS; strikes++) {
        if (strikes & ~turn->may_strike)
            continue;
        const OdTies ties = od_ties(od_turn_duel(turn, strikes).side);
        od_ties_standing_chances(&ties, turn->standing[strikes]);
    }
}

static bool may_pay_for_strike(const OdModel *own) {
    return (own->may & OD_MAY_STRIKE) && own->role == OD_ENGAGED && own->heroic == OD_HEROIC_NONE &&
           !own->transfixed;
}

static void find_spenders(OdTurn *turn) {
    const OdPurses *own = &turn->solver->purses, *whole = &turn->melee->purses;
    for (int s = 0; s < OD_SIDES; s++) {
        for (int k = 0; k < own->spenders[s]; k++) {
            const int record = own->record[s][k];
            for (int typed = 0; typed < whole->spenders[s]; typed++)
                if (whole->record[s][typed] == turn->line_up[s].typed_record[record])
                    turn->stride.of[s][k] = whole->stride.of[s][typed];
            if (may_pay_for_strike(&turn->line_up[s].side.record[record]))
                turn->may_strike |= od_strike_bit(s, k);
        }
    }
}

/* With no duel yet. */
static OdTurn *new_turn(OdArena *arena, OdMelee *melee, OdTurnCache *cache, const OdCombat *typed,
                        int block, bool first, const OdJob *job) {
    OdTurn *turn = od_arena_array(arena, OdTurn, 1);
    OdCombat combat = {.edition = typed->edition};

    turn->melee = melee;
    turn->block = block;
    turn->job.whole = job;
    turn->sequel = (OdSequel){.worth = worth_of_end, .exact_goal = exact_goal_of_end, .data = turn};
    for (int s = 0; s < OD_SIDES; s++) {
        const OdHealth *health = &melee->conditions[s]->health[od_melee_condition(melee, block, s)];
        turn->line_up[s] = od_line_up(&typed->side[s], health, first);
        turn->sequel.engaged[s] = turn->line_up[s].engaged;
        combat.side[s] = turn->line_up[s].side;
    }

    const OdCombatEffort effort = {.arena = arena,
                                   .book = cache->book,
                                   .sequel = &turn->sequel,
                                   .job = &turn->job,
                                   .most_steps = 1};
    turn->solver = od_combat_solver_prepare(effort, &combat);
    turn->duel = od_arena_alloc(arena, sizeof *turn->duel * turn->solver->purses.count);
    find_spenders(turn);
    find_standings(turn);
    return turn;
}

/* In later turns, a side's hands depend only on the dice that each typed record rolls. */
static const OdHands *later_hands(OdTurnCache *cache, const OdTurn *turn, int s) {
    const OdSide *side = &turn->solver->duel.side[s];
    int dice[OD_MAX_RECORDS][2];

    for (int i = 0; i < side->models; i++) {
        dice[i][0] = turn->line_up[s].typed_record[i];
        dice[i][1] = side->model[i].dice;
    }
    g_autoptr(GBytes) key = g_bytes_new(dice, sizeof *dice * side->models);
    if (!g_hash_table_contains(cache->hands[s], key))
        g_hash_table_insert(cache->hands[s], g_bytes_ref(key),
                            (gpointer)od_hands_new(cache->arena, side));
    return g_hash_table_lookup(cache->hands[s], key);
}

OdTurn *od_turn_new(OdArena *arena, OdMelee *melee, OdTurnCache *cache, int block,
                    const OdJob *job) {
    OdTurn *turn = new_turn(arena, melee, cache, &melee->combat, block, false, job);
    od_combat_solver_deal(turn->solver, later_hands(cache, turn, OD_V),
                          later_hands(cache, turn, OD_H));
    turn->may_stall = od_turn_may_stall(&turn->solver->combat);
    return turn;
}

static OdTurn *with_strikes_solved(OdTurn *turn) {
    for (int purse = 0; purse < turn->solver->purses.count; purse++)
        od_combat_solve_strikes(turn->solver, purse);
    return turn;
}

OdTurn *od_turn_to_play(OdArena *arena, OdMelee *melee, int block, const OdJob *job) {
    OdTurn *turn = od_turn_new(arena, melee, melee->cache, block, job);
    turn->impatient = turn->may_stall;
    return with_strikes_solved(turn);
}

OdTurn *od_first_turn(OdArena *arena, OdMelee *melee, const OdCombat *combat, const OdJob *job) {
    int condition[OD_SIDES];
    for (int s = 0; s < OD_SIDES; s++)
        condition[s] = od_conditions_find(melee->conditions[s], od_side_health(&combat->side[s]));

    OdTurn *turn =
        new_turn(arena, melee, melee->cache, combat, od_melee_block(melee, condition), true, job);
    const OdSide *side = turn->solver->duel.side;
    od_combat_solver_deal(turn->solver, od_hands_new(arena, &side[OD_V]),
                          od_hands_new(arena, &side[OD_H]));
    return with_strikes_solved(turn);
}

OdTurn *od_exact_turn(OdArena *arena, OdMelee *melee, int block, bool first, const OdExact *value,
                      const OdJob *job) {
    OdTurn *turn = new_turn(arena, melee, melee->cache, &melee->combat, block, first, job);
    turn->exact_value = value;
    turn->solver->effort.exact = true;
    return with_strikes_solved(turn);
}

void od_turn_bar_strikes(OdTurn *turn, int side) {
    for (int k = 0; k < OD_MAX_SPENDERS; k++)
        turn->may_strike &= ~od_strike_bit(side, k);
}

void od_turn_revise(OdTurn *turn, int purse) {
    od_combat_revise_strikes(turn->solver, purse);
    memset(turn->duel[purse], 0, sizeof turn->duel[purse]);
}
