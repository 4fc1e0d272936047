/* Follows the chances of a solved melee forwards, under the best play. */
#include "games/middle-earth/melee/melee-odds.h"

#include "games/middle-earth/melee/melee-exact.h"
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
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdOutcomes outcomes = od_turn_outcomes(scratch, turn, od_turn_purse(turn, state));
    double stays = 0, changes = 0;

    for (int i = 0; i < outcomes.count; i++) {
        const OdOutcome outcome = outcomes.of[i];
        *(outcome.state == state ? &stays : &changes) += outcome.chance.value;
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
    for (int i = 0; i < outcomes.count; i++) {
        const OdOutcome outcome = outcomes.of[i];
        if (outcome.state != state)
            add_presence(&walk->arrivals[outcome.state], outcome.chance.value, &starts);
    }
}

static void follow_block(const Walk *walk, int block, const OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const int winner = od_melee_winner(walk->melee, block), size = walk->melee->purses.count;
    OdTurn *turn = NULL;

    for (int state = (block + 1) * size - 1; state >= block * size; state--) {
        if (walk->arrivals[state].at[AT_END] == 0)
            continue;
        if (winner != OD_NEITHER_SIDE) {
            stay_in(walk, state, 1, true);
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
    const OdOutcomes outcomes = od_turn_outcomes(scratch, turn, purses->full);
    const Presence starts = {.at = {[0] = 1, [AT_END] = 1}};

    for (int s = 0; s < OD_SIDES; s++)
        for (int k = 0; k < purses->spenders[s]; k++)
            walk->odds->strikes_first[s][purses->record[s][k]] = strikes & od_strike_bit(s, k);
    for (int i = 0; i < outcomes.count; i++) {
        const OdOutcome outcome = outcomes.of[i];
        add_presence(&walk->arrivals[outcome.state], outcome.chance.value, &starts);
    }
    walk->odds->mean_rounds.value = 1;
}

static OdNumber number_of(OdArena *arena, int top, int bottom, bool exact) {
    return exact ? od_exactly(od_ratio(arena, top, bottom)) : od_about((double)top / bottom);
}

static void add_times(OdArena *arena, OdSum *sum, OdSum chance, int top, int bottom) {
    if (chance.exact || chance.value > 0)
        od_sum_add(arena, sum, od_sum_so_far(chance),
                   number_of(arena, top, bottom, chance.exact != NULL));
}

/* Of outcomes that exclude each other. `nothing_else` can happen. */
static void total_chances(OdArena *arena, const OdSum *sums, OdNumber *chances, int count,
                          bool exact, bool nothing_else) {
    for (int i = 0; i < count; i++)
        chances[i] = od_sum_total(arena, sums[i], exact);
    if (!exact)
        od_settle_chances(chances, count, nothing_else);
}

/* From the chance of each of the side's conditions. */
static OdLosses losses_of(OdArena *arena, const OdMelee *melee, int side, const OdSum *chance,
                          bool exact) {
    const OdConditions *conditions = melee->conditions[side];
    const OdCombatSide *own = &melee->combat.side[side];
    OdSum lost[OD_MAX_COMBATANTS + 1] = {0}, mean_lost = {0}, by_alive[OD_MAX_MODELS][2] = {0};
    OdLosses losses = {0};

    for (int condition = 0; condition < conditions->count; condition++) {
        add_times(arena, &lost[od_conditions_lost(conditions, condition)], chance[condition], 1, 1);
        for (int model = 0; model < conditions->models; model++) {
            const int record = conditions->record_of[model];
            const bool alive = conditions->health[condition].life[model] > 0;
            add_times(arena, &by_alive[record][alive], chance[condition], 1,
                      own->record[record].count);
        }
    }
    total_chances(arena, lost, losses.lost, OD_MAX_COMBATANTS + 1, exact, true);
    for (int models = 1; models <= conditions->models; models++)
        od_sum_add(arena, &mean_lost, losses.lost[models], number_of(arena, models, 1, exact));
    losses.mean_lost = od_sum_total(arena, mean_lost, exact);
    for (int record = 0; record < own->records; record++) {
        OdNumber alive[2];
        total_chances(arena, by_alive[record], alive, 2, exact, true);
        losses.lives[record] = alive[true];
    }
    return losses;
}

/* From the chance of ever coming to each state. The losses at the end must be known. */
static void count_what_is_left(OdArena *arena, const OdMelee *melee, const OdSum *arrivals,
                               bool exact, OdMeleeOdds *odds) {
    for (int s = 0; s < OD_SIDES; s++) {
        const OdConditions *conditions = melee->conditions[s];
        const bool always_wins = odds->at_end[!s].lost[melee->conditions[!s]->models].value == 1;
        OdSum life[OD_MAX_SIDE_LIFE + 1] = {0}, might[OD_MAX_SIDE_MIGHT + 1] = {0};

        for (int state = 0; state < melee->states; state++) {
            const int block = state / melee->purses.count, purse = state % melee->purses.count;
            if (od_melee_winner(melee, block) != s)
                continue;
            add_times(arena,
                      &life[od_conditions_life(conditions, od_melee_condition(melee, block, s))],
                      arrivals[state], 1, 1);
            add_times(arena, &might[od_purse_total(&melee->purses, purse, s)], arrivals[state], 1,
                      1);
        }
        total_chances(arena, life, odds->life_left[s], OD_MAX_SIDE_LIFE + 1, exact, always_wins);
        total_chances(arena, might, odds->might_left[s], OD_MAX_SIDE_MIGHT + 1, exact, always_wins);
    }
}

static void sum_up(OdArena *arena, const Walk *walk) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdMelee *melee = walk->melee;
    OdMeleeOdds *odds = walk->odds;

    for (int s = 0; s < OD_SIDES; s++) {
        const int conditions = melee->conditions[s]->count;
        OdSum *chance = od_arena_array(scratch, OdSum, conditions);
        for (int moment = 0; moment < MOMENTS; moment++) {
            for (int condition = 0; condition < conditions; condition++)
                chance[condition].value = walk->in_condition[s][condition].at[moment];
            *(moment == AT_END ? &odds->at_end[s] : &odds->after[s][moment]) =
                losses_of(arena, melee, s, chance, false);
        }
    }

    OdSum *arrivals = od_arena_array(scratch, OdSum, melee->states);
    for (int state = 0; state < melee->states; state++)
        arrivals[state].value = walk->arrivals[state].at[AT_END];
    count_what_is_left(arena, melee, arrivals, false, odds);
}

/* Of the states in which the fight is over, if `at_end`, or else of all. */
static OdLosses exact_losses(OdArena *arena, const OdMelee *melee, int side, const OdSum *by_state,
                             bool at_end) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdSum *chance = od_arena_array(scratch, OdSum, melee->conditions[side]->count);
    OdExact one = od_whole(scratch, 1);

    for (int state = 0; state < melee->states; state++)
        if (by_state[state].exact && (!at_end || od_melee_winner(melee, state) != OD_NEITHER_SIDE))
            od_sum_add_exactly(scratch, &chance[od_melee_condition(melee, state, side)],
                               by_state[state].exact, one);
    return losses_of(arena, melee, side, chance, true);
}

static void make_exact(OdArena *arena, OdMelee *melee, OdMeleeOdds *odds, const OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdExactCourse *course = od_melee_exact_course(scratch, melee, job);
    if (!course)
        return;

    odds->mean_rounds = od_exactly(od_copy(arena, course->mean_turns));
    for (int s = 0; s < OD_SIDES; s++) {
        odds->after[s][0] = exact_losses(arena, melee, s, course->after_first, false);
        odds->at_end[s] = exact_losses(arena, melee, s, course->arrivals, true);
    }
    count_what_is_left(arena, melee, course->arrivals, true, odds);
}

/* A side has won once its foe has lost every model. */
static void find_wins(const OdMelee *melee, OdMeleeOdds *odds) {
    for (int s = 0; s < OD_SIDES; s++) {
        const int foes = melee->conditions[!s]->models;
        for (int turn = 0; turn < OD_FOLLOWED_ROUNDS; turn++)
            odds->won_by[s][turn] = odds->after[!s][turn].lost[foes];
        odds->survives[s] = odds->at_end[!s].lost[foes];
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
    sum_up(arena, &walk);
    make_exact(arena, melee, walk.odds, job);
    find_wins(melee, walk.odds);
    if (!melee->may_stall)
        walk.odds->stalemate = od_exactly(od_whole(arena, 0));
    return od_job_cancelled(job) ? NULL : walk.odds;
}
