/* Follows the chances of a solved melee forwards, under the best play. */
#include "games/middle-earth/melee/melee-odds.h"

#include "games/middle-earth/melee/turn-play.h"

/* The followed turns, and then the end of the fight. */
enum { AT_END = OD_FOLLOWED_ROUNDS, MOMENTS };

/* The chance to be somewhere at the end of each turn. At AT_END, that to come there at all. */
typedef struct {
    double at[MOMENTS];
} Presence;

typedef struct {
    OdMelee *melee;
    OdMeleeOdds *odds;
    Presence *arrivals;               /* at each state, from another */
    Presence *in_condition[OD_SIDES]; /* with AT_END only where the fight stays for good */
} Walk;

static void add_presence(Presence *restrict sum, double chance, const Presence *restrict part) {
    for (int moment = 0; moment < MOMENTS; moment++)
        sum->at[moment] += chance * part->at[moment];
}

/* Adds to the state's arrivals the turns for which the fight stays there. */
static Presence stay_in(const Walk *walk, int state, double stays, bool for_good) {
    const int block = state / walk->melee->purses.count;
    Presence here = walk->arrivals[state];

    for (int turn = 1; turn < OD_FOLLOWED_ROUNDS; turn++)
        here.at[turn] += stays * here.at[turn - 1];
    if (!for_good)
        here.at[AT_END] = 0;
    for (int s = 0; s < OD_SIDES; s++)
        add_presence(&walk->in_condition[s][od_melee_condition(walk->melee, block, s)], 1, &here);
    return here;
}

static void follow_state(const Walk *walk, OdTurn *turn, int state) {
    g_autoptr(GArray) outcomes = od_turn_outcomes(turn, od_turn_purse(turn, state));
    double stays = 0, changes = 0;

    for (guint i = 0; i < outcomes->len; i++) {
        const OdOutcome outcome = g_array_index(outcomes, OdOutcome, i);
        *(outcome.state == state ? &stays : &changes) += outcome.chance;
    }
    const Presence here = stay_in(walk, state, stays, changes == 0);
    if (changes == 0) {
        walk->odds->stalemate.value += here.at[AT_END];
        return;
    }

    /* The turns that start here; at AT_END, their mean number. */
    Presence starts = {.at[AT_END] = walk->arrivals[state].at[AT_END] / changes};
    for (int i = 1; i < OD_FOLLOWED_ROUNDS; i++)
        starts.at[i] = here.at[i - 1];
    walk->odds->mean_rounds.value += starts.at[AT_END];
    for (guint i = 0; i < outcomes->len; i++) {
        const OdOutcome outcome = g_array_index(outcomes, OdOutcome, i);
        if (outcome.state != state)
            add_presence(&walk->arrivals[outcome.state], outcome.chance, &starts);
    }
}

static void follow_win(const Walk *walk, int state, int winner) {
    const OdMelee *melee = walk->melee;
    const OdConditions *conditions = melee->conditions[winner];
    const OdHealth *health =
        &conditions->health[od_melee_condition(melee, state / melee->purses.count, winner)];
    const int might = od_purse_total(&melee->purses, state % melee->purses.count, winner);
    const double chance = stay_in(walk, state, 1, true).at[AT_END];
    int life = 0;

    for (int model = 0; model < conditions->models; model++)
        life += health->life[model];
    walk->odds->life_left[winner][life].value += chance;
    walk->odds->might_left[winner][might].value += chance;
}

static void follow_block(const Walk *walk, int block, const OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const int winner = od_melee_winner(walk->melee, block), size = walk->melee->purses.count;
    OdTurn *turn = NULL;

    for (int state = (block + 1) * size - 1; state >= block * size; state--) {
        if (walk->arrivals[state].at[AT_END] == 0)
            continue;
        if (winner != OD_NEITHER_SIDE) {
            follow_win(walk, state, winner);
            continue;
        }
        if (!turn)
            turn = od_turn_to_play(scratch, walk->melee, block, job);
        follow_state(walk, turn, state);
    }
}

static void follow_first_turn(const Walk *walk, const OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdTurn *turn = od_first_turn(scratch, walk->melee, &walk->melee->combat, job);
    const OdPurses *purses = &turn->solver->purses;
    const int strikes = od_turn_declare(turn, purses->full).strikes;
    g_autoptr(GArray) outcomes = od_turn_outcomes(turn, purses->full);
    const Presence starts = {.at = {[0] = 1, [AT_END] = 1}};

    for (int s = 0; s < OD_SIDES; s++)
        for (int k = 0; k < purses->spenders[s]; k++)
            walk->odds->strikes_first[s][purses->record[s][k]] = strikes & od_strike_bit(s, k);
    for (guint i = 0; i < outcomes->len; i++) {
        const OdOutcome outcome = g_array_index(outcomes, OdOutcome, i);
        add_presence(&walk->arrivals[outcome.state], outcome.chance, &starts);
    }
    walk->odds->mean_rounds.value = 1;
}

static OdLosses losses_at(const Walk *walk, int side, int moment) {
    const OdConditions *conditions = walk->melee->conditions[side];
    const OdCombatSide *own = &walk->melee->combat.side[side];
    OdNumber is_alive[OD_MAX_MODELS][2] = {0};
    OdLosses losses = {0};

    for (int condition = 0; condition < conditions->count; condition++) {
        const double chance = walk->in_condition[side][condition].at[moment];
        losses.lost[od_conditions_lost(conditions, condition)].value += chance;
        for (int model = 0; model < conditions->models; model++) {
            const int record = conditions->record_of[model];
            is_alive[record][conditions->health[condition].life[model] > 0].value +=
                chance / own->record[record].count;
        }
    }
    od_settle_chances(losses.lost, conditions->models + 1, true);
    for (int lost = 1; lost <= conditions->models; lost++)
        losses.mean_lost.value += lost * losses.lost[lost].value;
    for (int record = 0; record < own->records; record++) {
        od_settle_chances(is_alive[record], 2, true);
        losses.lives[record] = is_alive[record][true];
    }
    return losses;
}

static void sum_up(const Walk *walk) {
    OdMeleeOdds *odds = walk->odds;
    for (int s = 0; s < OD_SIDES; s++) {
        const int all = walk->melee->conditions[s]->models;
        for (int turn = 0; turn < OD_FOLLOWED_ROUNDS; turn++) {
            odds->after[s][turn] = losses_at(walk, s, turn);
            odds->won_by[!s][turn] = odds->after[s][turn].lost[all];
        }
        odds->at_end[s] = losses_at(walk, s, AT_END);
        odds->survives[!s] = odds->at_end[s].lost[all];
    }
    for (int s = 0; s < OD_SIDES; s++) {
        od_settle_chances(odds->life_left[s], OD_MAX_SIDE_LIFE + 1, odds->survives[s].value == 1);
        od_settle_chances(odds->might_left[s], OD_MAX_SIDE_MIGHT + 1, odds->survives[s].value == 1);
    }
    od_settle_chances(&odds->stalemate, 1,
                      odds->survives[OD_V].value + odds->survives[OD_H].value == 0);
    if (odds->stalemate.value > 0)
        odds->mean_rounds.value = 0;
}

const OdMeleeOdds *od_melee_odds(OdArena *arena, OdMelee *melee, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    Walk walk = {.melee = melee,
                 .odds = od_arena_array(arena, OdMeleeOdds, 1),
                 .arrivals = od_arena_array(scratch, Presence, melee->states)};

    for (int s = 0; s < OD_SIDES; s++)
        walk.in_condition[s] = od_arena_array(scratch, Presence, melee->conditions[s]->count);
    follow_first_turn(&walk, job);
    for (int block = melee->blocks - 1; block >= 0 && !od_job_cancelled(job); block--)
        follow_block(&walk, block, job);
    if (od_job_cancelled(job))
        return NULL;
    sum_up(&walk);
    if (!melee->may_stall)
        walk.odds->stalemate = od_exactly(od_whole(arena, 0));
    return walk.odds;
}
