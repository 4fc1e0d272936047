/* The values of all states, from the end of the fight backwards. */
#include "games/mesbg/solver-private.h"

#include <math.h>

#define TOLERANCE 1e-14
#define MOST_STEPS 100

static double toward(int side) {
    return side == OD_V ? 1 : -1;
}

int od_solver_life(const OdSolver *solver, int state, int side) {
    return state / solver->life_stride[side] % (od_fighter_life(&solver->fight.fighter[side]) + 1);
}

int od_solver_might(const OdSolver *solver, int state, int side) {
    return state / solver->might_stride[side] % (solver->fight.fighter[side].model.might + 1);
}

bool od_solver_is_over(const OdSolver *solver, int state) {
    return od_solver_life(solver, state, OD_V) == 0 || od_solver_life(solver, state, OD_H) == 0;
}

int od_solver_roll_fate(const OdSolver *solver, int state, int loser, int *pending, int face) {
    const int cost = MAX(0, OD_FATE_SAVES - face), spent = state - solver->life_stride[loser];
    const int saved = spent - cost * solver->might_stride[loser];

    if (cost > od_solver_might(solver, state, loser) ||
        (cost > 0 && toward(loser) * (solver->taking[loser][saved][*pending - 1] -
                                      solver->taking[loser][spent][*pending]) <=
                         OD_NO_GAIN))
        return spent;
    --*pending;
    return saved;
}

static void solve_taking(const OdSolver *solver, int state, int loser) {
    const int life = od_solver_life(solver, state, loser);
    const bool has_fate = life > solver->fight.fighter[loser].wounds;

    for (int wounds = 1; wounds <= solver->first->blows[!loser]; wounds++) {
        double value =
            has_fate
                ? 0
                : solver->taking[loser][state - MIN(wounds, life) * solver->life_stride[loser]][0];
        for (int face = 1; has_fate && face <= OD_FACES; face++) {
            int pending = wounds;
            const int next = od_solver_roll_fate(solver, state, loser, &pending, face);
            value += solver->taking[loser][next][pending] / OD_FACES;
        }
        solver->taking[loser][state][wounds] = value;
    }
}

OdWoundPlan *od_solver_strike_blows(const OdSolver *solver, const OdRoundKind *kind, int state,
                                    int winner, double *value) {
    const int might = od_solver_might(solver, state, winner);
    OdWoundEnds ends;
    for (int wounds = 0; wounds <= kind->blows[winner]; wounds++)
        for (int spent = 0; spent <= might; spent++)
            ends.at[wounds][spent] =
                toward(winner) *
                solver->taking[!winner][state - spent * solver->might_stride[winner]][wounds];

    const double best = toward(winner) * od_wound_plan_solve(kind->plan[winner][might], &ends);
    if (value)
        *value = best;
    return kind->plan[winner][might];
}

double od_solver_v_takes(const OdSolver *solver, OdStanding standing, const int score[OD_SIDES]) {
    return score[OD_V] == score[OD_H] ? (double)solver->ties.v_faces[standing] / OD_FACES
                                      : score[OD_V] > score[OD_H];
}

int od_solver_bid(const OdSolver *solver, const OdRoundKind *kind, int state, OdStanding standing,
                  const int score[OD_SIDES], double *value) {
    const double v_takes = od_solver_v_takes(solver, standing, score);
    int bid = 0;

    /* max(V's best move, min(H's best move, stop)) */
    *value = v_takes * kind->mid[state].won[OD_V] + (1 - v_takes) * kind->mid[state].won[OD_H];
    for (int side = OD_H; side >= OD_V; side--) {
        const int most = MIN(kind->mid[state].might[side], OD_FACES - score[side]);
        for (int pips = 1; pips <= most; pips++) {
            const OdScoreGrid *grid =
                &kind->mid[state - pips * solver->might_stride[side]].scored[standing];
            const double after = grid->at[score[OD_V] - 1 + (side == OD_V ? pips : 0)]
                                         [score[OD_H] - 1 + (side == OD_H ? pips : 0)];
            if (toward(side) * (after - *value) > OD_NO_GAIN) {
                *value = after;
                bid = side == OD_V ? pips : -pips;
            }
        }
    }
    return bid;
}

static void solve_duel(const OdSolver *solver, const OdRoundKind *kind, int state,
                       OdStanding standing) {
    const OdHands *v_hands = kind->game->hands[OD_V], *h_hands = kind->game->hands[OD_H];
    OdMidRound *mid = &kind->mid[state];

    for (int v = 1; v <= OD_FACES; v++)
        for (int h = 1; h <= OD_FACES; h++)
            od_solver_bid(solver, kind, state, standing, (const int[]){v, h},
                          &mid->scored[standing].at[v - 1][h - 1]);

    od_reroll_game_solve(kind->game, &mid->scored[standing]);
    mid->declared[standing] = 0;
    for (int v = 0; v < v_hands->dealt.size; v++)
        for (int h = 0; h < h_hands->dealt.size; h++)
            mid->declared[standing] +=
                v_hands->chance[v] * h_hands->chance[h] * kind->game->value[v * h_hands->count + h];
}

int od_solver_after_strikes(const OdSolver *solver, int state, const bool strikes[OD_SIDES]) {
    return state - strikes[OD_V] * solver->might_stride[OD_V] -
           strikes[OD_H] * solver->might_stride[OD_H];
}

double od_solver_declare(const OdSolver *solver, const OdRoundKind *kind, int state,
                         bool strikes[OD_SIDES], int barred) {
    const bool so_far[OD_SIDES] = {strikes[OD_V], strikes[OD_H]};
    const OdMidRound *mid = &kind->mid[od_solver_after_strikes(solver, state, strikes)];
    double value = 0;

    for (OdStanding standing = 0; standing < OD_STANDINGS; standing++)
        value += solver->standing[strikes[OD_V]][strikes[OD_H]][standing] * mid->declared[standing];
    for (int side = OD_H; side >= OD_V; side--) {
        if (so_far[side] || side == barred || !solver->fight.fighter[side].model.strike ||
            od_solver_might(solver, state, side) == 0)
            continue;
        bool then[OD_SIDES] = {so_far[OD_V] || side == OD_V, so_far[OD_H] || side == OD_H};
        const double after = od_solver_declare(solver, kind, state, then, barred);
        if (toward(side) * (after - value) > OD_NO_GAIN) {
            value = after;
            strikes[OD_V] = then[OD_V];
            strikes[OD_H] = then[OD_H];
        }
    }
    return value;
}

static void set_value(const OdSolver *solver, int state, double value) {
    solver->taking[OD_V][state][0] = solver->taking[OD_H][state][0] = value;
}

/* By how much a round from this state is worth more than `guess`, if nothing happening is worth
 * `guess`. It falls as the guess rises, in straight pieces, and is 0 at the state's value. */
static double excess(const OdSolver *solver, int state, double guess) {
    const OdRoundKind *kind = solver->later;
    set_value(solver, state, guess);
    for (int s = 0; s < OD_SIDES; s++)
        kind->mid[state].won[s] =
            toward(s) * od_wound_plan_revise(kind->plan[s][od_solver_might(solver, state, s)],
                                             toward(s) * guess);
    solve_duel(solver, kind, state, solver->plain_standing);
    return od_solver_declare(solver, kind, state, (bool[OD_SIDES]){false, false}, -1) - guess;
}

/* The secant method lands on the root once two guesses share its piece; halving guards the way. */
static void find_fixed_point(const OdSolver *solver, int state) {
    double low = 0, high = 1, last = 0, last_excess = 0, guess = solver->taking[OD_V][state - 1][0];

    for (int step = 0; step < MOST_STEPS; step++) {
        const double now = excess(solver, state, guess);
        *(now > 0 ? &low : &high) = guess;
        if (fabs(now) <= TOLERANCE || high - low <= TOLERANCE)
            return;
        const double next =
            step == 0 ? guess + now : guess - now * (guess - last) / (now - last_excess);
        last = guess;
        last_excess = now;
        guess = next > low && next < high && step % 8 != 7 ? next : (low + high) / 2;
    }
}

/* Whether Strikes could have been paid for on the way to this state, and have this result. */
static bool follows_a_strike(const OdSolver *solver, int state, OdStanding standing) {
    bool spent[OD_SIDES];
    for (int s = 0; s < OD_SIDES; s++)
        spent[s] = od_solver_might(solver, state, s) < solver->fight.fighter[s].model.might;
    return solver->standing[spent[OD_V]][0][standing] + solver->standing[0][spent[OD_H]][standing] +
               solver->standing[spent[OD_V]][spent[OD_H]][standing] >
           0;
}

static void solve_round(const OdSolver *solver, const OdRoundKind *kind, int state) {
    for (int s = 0; s < OD_SIDES; s++) {
        kind->mid[state].might[s] = od_solver_might(solver, state, s);
        od_solver_strike_blows(solver, kind, state, s, &kind->mid[state].won[s]);
    }
    if (kind == solver->later)
        find_fixed_point(solver, state);
    for (OdStanding standing = 0; standing < OD_STANDINGS; standing++)
        if (standing == solver->plain_standing ? kind != solver->later
                                               : follows_a_strike(solver, state, standing))
            solve_duel(solver, kind, state, standing);
    kind->mid[state].solved = true;
}

void od_solver_open(OdSolver *solver, int state) {
    for (int each = state - state % solver->block; each <= state; each++)
        if (!solver->first->mid[each].solved)
            solve_round(solver, solver->first, each);
}

/* The plans of a large fight take long to build, so a cancelled job leaves some out. */
static OdRoundKind *new_round_kind(OdArena *arena, const OdSolver *solver, bool first,
                                   const OdJob *job) {
    OdRoundKind *kind = od_arena_array(arena, OdRoundKind, 1);
    kind->game = od_reroll_game_new(arena, od_fight_duel(&solver->fight, first).side);
    kind->mid = od_arena_array(arena, OdMidRound, solver->states);
    for (int s = 0; s < OD_SIDES; s++) {
        const OdBlows blows = od_fight_blows(&solver->fight, s, first);
        kind->blows[s] = blows.dice;
        for (int might = 0; might <= solver->fight.fighter[s].model.might && !od_job_cancelled(job);
             might++)
            kind->plan[s][might] = od_wound_plan_new(arena, blows, might);
    }
    return kind;
}

static void find_standings(OdArena *arena, OdSolver *solver) {
    const OdFighter *fighter = solver->fight.fighter;
    OdDuel duel = od_fight_duel(&solver->fight, false);

    solver->ties = od_ties(duel.side);
    solver->plain_standing = od_standing(fighter[OD_V].model.fight, fighter[OD_H].model.fight);
    for (int v = 0; v < 2; v++) {
        for (int h = 0; h < 2; h++) {
            duel.side[OD_V].model[0].strike = v ? fighter[OD_V].model.strike : OD_STRIKE_NONE;
            duel.side[OD_H].model[0].strike = h ? fighter[OD_H].model.strike : OD_STRIKE_NONE;
            const OdTies ties = od_ties(duel.side);
            for (OdStanding standing = 0; standing < OD_STANDINGS; standing++)
                solver->standing[v][h][standing] =
                    od_nearest_double(od_ties_standing_chance(arena, &ties, standing));
        }
    }
}

OdSolver *od_solver_new(OdArena *arena, const OdFight *fight, OdJob *job) {
    OdSolver *solver = od_arena_array(arena, OdSolver, 1);
    const OdFighter *v = &fight->fighter[OD_V], *h = &fight->fighter[OD_H];

    solver->fight = *fight;
    solver->might_stride[OD_H] = 1;
    solver->might_stride[OD_V] = h->model.might + 1;
    solver->life_stride[OD_H] = solver->block = solver->might_stride[OD_V] * (v->model.might + 1);
    solver->life_stride[OD_V] = solver->block * (od_fighter_life(h) + 1);
    solver->states = solver->life_stride[OD_V] * (od_fighter_life(v) + 1);
    for (int s = 0; s < OD_SIDES; s++)
        solver->taking[s] = od_arena_alloc(arena, sizeof *solver->taking[s] * solver->states);
    find_standings(arena, solver);
    solver->later = new_round_kind(arena, solver, false, job);
    solver->first =
        v->charge || h->charge ? new_round_kind(arena, solver, true, job) : solver->later;

    for (int state = 0; state < solver->states; state++) {
        if (!od_job_advance(job, state, 1.5 * solver->states))
            return NULL;
        if (od_solver_is_over(solver, state)) {
            set_value(solver, state, od_solver_life(solver, state, OD_V) > 0);
            continue;
        }
        for (int s = 0; s < OD_SIDES; s++)
            solve_taking(solver, state, s);
        solve_round(solver, solver->later, state);
    }
    return solver;
}
