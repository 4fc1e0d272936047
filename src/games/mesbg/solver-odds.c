/* Follows the chances of a solved fight forwards, under the best play. */
#include "games/mesbg/solver-private.h"

#include <string.h>

/* States that are reached less often than this cannot add up to 1e-9. */
#define NEGLIGIBLE 1e-18

enum { BLOCK = (OD_MAX_MIGHT + 1) * (OD_MAX_MIGHT + 1) };

typedef struct {
    double by_round[OD_FOLLOWED_ROUNDS]; /* the chance to be here when each round ends */
    double visits;
} Presence;

typedef struct {
    const OdSolver *solver;
    /* The round from one state: what is still to take, at [loser][state][wounds]. */
    double (*taking[OD_SIDES])[OD_MAX_BLOWS + 1];
    double dealt[OD_SIDES][OD_MAX_BLOWS + 1];
    /* The wound rolls of the current block, as far as they have been needed. */
    OdWoundEnds ends[OD_SIDES][BLOCK];
    bool known[OD_SIDES][BLOCK];
    Presence *presence;
} Walk;

/* Fills in the chance of each side winning the duel with each state of the block. */
static void follow_duel(const OdSolver *solver, const OdRoundKind *kind, int from,
                        double won[OD_SIDES][BLOCK]) {
    bool strikes[OD_SIDES] = {false, false};
    od_solver_declare(solver, kind, from, strikes, -1);
    const int declared = od_solver_after_strikes(solver, from, strikes);

    for (OdStanding standing = 0; standing < OD_STANDINGS; standing++) {
        const double chance = od_solver_standing_chance(solver, strikes, standing);
        if (chance == 0)
            continue;
        od_reroll_game_solve(kind->game, &kind->mid[declared].scored[standing]);
        const OdScoreGrid scores = od_reroll_game_outcomes(kind->game);

        for (int cell = 0; cell < OD_FACES * OD_FACES; cell++) {
            int score[OD_SIDES] = {cell / OD_FACES + 1, cell % OD_FACES + 1};
            const double flow = chance * scores.at[score[OD_V] - 1][score[OD_H] - 1];
            if (flow == 0)
                continue;
            const int paid =
                od_solver_bid_out(solver, kind, declared, standing, score) % solver->block;
            won[OD_V][paid] += flow * od_solver_v_takes(solver, standing, score);
            won[OD_H][paid] += flow * (1 - od_solver_v_takes(solver, standing, score));
        }
    }
}

static void follow_blows(Walk *walk, const OdRoundKind *kind, int state, int winner, double flow) {
    const OdSolver *solver = walk->solver;
    const int might = od_solver_might(solver, state, winner);
    OdWoundEnds *ends = &walk->ends[winner][state % solver->block];

    if (!walk->known[winner][state % solver->block])
        od_wound_plan_outcomes(od_solver_strike_blows(solver, kind, state, winner, NULL), ends);
    walk->known[winner][state % solver->block] = true;
    walk->dealt[!winner][0] += flow;
    for (int wounds = 0; wounds <= kind->blows[winner]; wounds++) {
        for (int spent = 0; spent <= might; spent++) {
            walk->taking[!winner][state - spent * solver->might_stride[winner]][wounds] +=
                flow * ends->at[wounds][spent];
            walk->dealt[winner][wounds] += flow * ends->at[wounds][spent];
        }
    }
}

/* Moves all that the loser has pending in this state on to lower ones. */
static void follow_fate(const Walk *walk, int state, int loser, int most_wounds) {
    const OdSolver *solver = walk->solver;
    const int life = od_solver_life(solver, state, loser);
    const bool has_fate = life > solver->fight.fighter[loser].wounds;

    for (int wounds = 1; wounds <= most_wounds; wounds++) {
        const double flow = walk->taking[loser][state][wounds];
        walk->taking[loser][state][wounds] = 0;
        if (flow > 0 && !has_fate)
            walk->taking[loser][state - MIN(wounds, life) * solver->life_stride[loser]][0] += flow;
        for (int face = 1; flow > 0 && has_fate && face <= OD_FACES; face++) {
            int pending = wounds;
            const int next = od_solver_roll_fate(solver, state, loser, &pending, face);
            walk->taking[loser][next][pending] += flow / OD_FACES;
        }
    }
}

/* Plays one round from `from`, which the fight is in at the start of each round as `starts` says.
 */
static void follow_round(Walk *walk, const OdRoundKind *kind, int from, Presence starts,
                         bool repeats) {
    const OdSolver *solver = walk->solver;
    const int base = from - from % solver->block;
    double won[OD_SIDES][BLOCK] = {0};

    follow_duel(solver, kind, from, won);
    for (int s = 0; s < OD_SIDES; s++)
        for (int state = base; state <= from; state++)
            if (won[s][state - base] > 0)
                follow_blows(walk, kind, state, s, won[s][state - base]);

    if (repeats) {
        const double stay = walk->taking[OD_V][from][0] + walk->taking[OD_H][from][0];
        walk->taking[OD_V][from][0] = walk->taking[OD_H][from][0] = 0;
        for (int round = 1; round < OD_FOLLOWED_ROUNDS; round++)
            starts.by_round[round] += stay * starts.by_round[round - 1];
        walk->presence[from].visits = starts.visits /= 1 - stay;
    }

    for (int loser = 0; loser < OD_SIDES; loser++) {
        for (int lost = 0; lost <= od_solver_life(solver, from, loser); lost++) {
            for (int state = from - lost * solver->life_stride[loser], count = from - base;
                 count >= 0; count--, state--) {
                follow_fate(walk, state, loser, kind->blows[!loser]);
                const double flow = walk->taking[loser][state][0];
                walk->taking[loser][state][0] = 0;
                for (int round = 0; flow > 0 && round < OD_FOLLOWED_ROUNDS; round++)
                    walk->presence[state].by_round[round] += flow * starts.by_round[round];
                walk->presence[state].visits += flow * starts.visits;
            }
        }
    }
}

static void add_ending(OdFightOdds *odds, const OdSolver *solver, int state,
                       const Presence *presence) {
    const int side = od_solver_life(solver, state, OD_V) > 0 ? OD_V : OD_H;
    double so_far = 0;

    odds->survives[side].value += presence->visits;
    odds->life_left[side][od_solver_life(solver, state, side)].value += presence->visits;
    odds->might_left[side][od_solver_might(solver, state, side)].value += presence->visits;
    for (int round = 0; round < OD_FOLLOWED_ROUNDS; round++)
        odds->won_by[side][round].value += so_far += presence->by_round[round];
}

const OdFightOdds *od_solver_odds(OdArena *arena, OdSolver *solver, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdFightOdds *odds = od_arena_array(arena, OdFightOdds, 1);
    Walk *walk = od_arena_array(scratch, Walk, 1);
    const int start = solver->states - 1;

    walk->solver = solver;
    walk->presence = od_arena_array(scratch, Presence, solver->states);
    for (int s = 0; s < OD_SIDES; s++)
        walk->taking[s] = od_arena_alloc(scratch, sizeof *walk->taking[s] * solver->states);

    od_solver_open(solver, start);
    follow_round(walk, solver->first, start, (Presence){{1}, 1}, false);
    odds->mean_rounds.value = 1;
    for (int s = 0; s < OD_SIDES; s++)
        for (int wounds = 0; wounds <= OD_MAX_BLOWS; wounds++)
            odds->first_wounds[s][wounds].value = walk->dealt[s][wounds];

    for (int state = start; state >= 0; state--) {
        const Presence *presence = &walk->presence[state];
        if (!od_job_advance(job, 3.0 * start - state, 3.0 * start))
            return NULL;
        if (state % solver->block == solver->block - 1)
            memset(walk->known, 0, sizeof walk->known);
        if (od_solver_is_over(solver, state)) {
            add_ending(odds, solver, state, presence);
        } else if (presence->visits > NEGLIGIBLE) {
            Presence starts = {.visits = presence->visits};
            memcpy(&starts.by_round[1], presence->by_round,
                   sizeof(double) * (OD_FOLLOWED_ROUNDS - 1));
            follow_round(walk, solver->later, state, starts, true);
            odds->mean_rounds.value += presence->visits;
        }
    }
    return odds;
}
