/* The values of all states, from the end of the fight backwards. */
#include "games/mesbg/solver-private.h"

#include <math.h>

#define TOLERANCE 1e-14
#define MOST_STEPS 100
#define STEPS_PER_HALVING 8

/* The value of a fight that never ends. */
#define STALLED 0.5

/* What a side that is ahead would give to get on, where waiting is as good but wins nothing. */
#define IMPATIENCE 5e-11

/* Over this distance a slope is measured: far above rounding, and within one straight piece. */
#define SLOPE_RUN 1e-6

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

int od_solver_roll_fate(const OdSolver *solver, OdTaking from, int loser, OdTaking next[OD_FACES]) {
    const int life = od_solver_life(solver, from.state, loser);
    const int might = od_solver_might(solver, from.state, loser);
    OdWoundStep steps[OD_FACES];
    const int count =
        od_wound_steps(life, solver->fight.fighter[loser].wounds, from.pending, steps);

    for (int i = 0; i < count; i++) {
        const OdTaking unpaid = {.state = from.state -
                                          (life - steps[i].life) * solver->life_stride[loser],
                                 .pending = steps[i].pending};
        next[i] = unpaid;
        if (steps[i].save_cost == 0 || steps[i].save_cost > might)
            continue;
        const OdTaking paid = {.state =
                                   unpaid.state - steps[i].save_cost * solver->might_stride[loser],
                               .pending = unpaid.pending - 1};
        const double change = solver->taking[loser][paid.state][paid.pending] -
                              solver->taking[loser][unpaid.state][unpaid.pending];
        if (toward(loser) * change > OD_NO_GAIN)
            next[i] = paid;
    }
    return count;
}

static void solve_taking(const OdSolver *solver, int state, int loser) {
    for (int wounds = 1; wounds <= solver->first->blows[!loser]; wounds++) {
        OdTaking next[OD_FACES];
        const int count =
            od_solver_roll_fate(solver, (OdTaking){.state = state, .pending = wounds}, loser, next);
        double value = 0;
        for (int i = 0; i < count; i++)
            value += solver->taking[loser][next[i].state][next[i].pending] / count;
        solver->taking[loser][state][wounds] = value;
    }
}

static double value_of(const OdSolver *solver, int state) {
    return solver->taking[OD_V][state][0];
}

static void set_value(const OdSolver *solver, int state, double value) {
    for (int s = 0; s < OD_SIDES; s++)
        solver->taking[s][state][0] = value;
}

/* Solves the winner's wound roll, and returns its value. */
static double solve_blows(const OdSolver *solver, const OdRoundKind *kind, int state, int winner) {
    const int might = od_solver_might(solver, state, winner);
    OdWoundEnds ends;
    for (int wounds = 0; wounds <= kind->blows[winner]; wounds++)
        for (int spent = 0; spent <= might; spent++)
            ends.at[wounds][spent] =
                toward(winner) *
                solver->taking[!winner][state - spent * solver->might_stride[winner]][wounds];
    return toward(winner) * od_wound_plan_solve(kind->plan[winner][might], &ends);
}

OdWoundPlan *od_solver_strike_blows(const OdSolver *solver, const OdRoundKind *kind, int state,
                                    int winner) {
    OdWoundPlan *plan = kind->plan[winner][od_solver_might(solver, state, winner)];
    const double waiting = value_of(solver, state);

    solve_blows(solver, kind, state, winner);
    if (solver->may_stall && toward(winner) * (waiting - STALLED) > IMPATIENCE)
        od_wound_plan_revise(plan, toward(winner) * waiting - IMPATIENCE);
    return plan;
}

double od_solver_v_takes(const OdSolver *solver, OdStanding standing, const int score[OD_SIDES]) {
    if (score[OD_V] == score[OD_H])
        return (double)solver->ties.v_faces[standing] / OD_FACES;
    return score[OD_V] > score[OD_H] ? 1 : 0;
}

OdBid od_solver_bid(const OdSolver *solver, const OdRoundKind *kind, int state, OdStanding standing,
                    const int score[OD_SIDES], double *value) {
    const double v_takes = od_solver_v_takes(solver, standing, score);
    OdBid bid = {.side = OD_NOBODY, .pips = 0};

    /* max(V's best move, min(H's best move, stop)) */
    double best = v_takes * kind->mid[state].won[OD_V] + (1 - v_takes) * kind->mid[state].won[OD_H];
    for (int side = OD_H; side >= OD_V; side--) {
        const int most = MIN(kind->mid[state].might[side], OD_FACES - score[side]);
        for (int pips = 1; pips <= most; pips++) {
            const OdScoreGrid *grid =
                &kind->mid[state - pips * solver->might_stride[side]].scored[standing];
            const int v = side == OD_V ? score[OD_V] + pips : score[OD_V];
            const int h = side == OD_H ? score[OD_H] + pips : score[OD_H];
            const double after = grid->at[v - 1][h - 1];
            if (toward(side) * (after - best) > OD_NO_GAIN) {
                best = after;
                bid = (OdBid){.side = side, .pips = pips};
            }
        }
    }
    *value = best;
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
    for (int s = 0; s < OD_SIDES; s++)
        if (strikes[s])
            state -= solver->might_stride[s];
    return state;
}

double od_solver_declare(const OdSolver *solver, const OdRoundKind *kind, int state,
                         bool strikes[OD_SIDES], int barred) {
    const bool so_far[OD_SIDES] = {strikes[OD_V], strikes[OD_H]};
    const OdMidRound *mid = &kind->mid[od_solver_after_strikes(solver, state, strikes)];
    double value = 0;

    for (OdStanding standing = 0; standing < OD_STANDINGS; standing++)
        value += solver->standing[strikes[OD_V]][strikes[OD_H]][standing] * mid->declared[standing];
    for (int side = OD_H; side >= OD_V; side--) {
        if (so_far[side] || side == barred ||
            solver->fight.fighter[side].model.strike == OD_STRIKE_NONE ||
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
    return od_solver_declare(solver, kind, state, (bool[OD_SIDES]){false, false}, OD_NOBODY) -
           guess;
}

/* The secant method lands on the root once two guesses share its piece; halving guards the way. */
static void find_fixed_point(const OdSolver *solver, int state) {
    double low = 0, high = 1, last = 0, last_excess = 0;
    double guess = value_of(solver, state - 1);

    for (int step = 1; step <= MOST_STEPS; step++) {
        const double now = excess(solver, state, guess);
        if (now > 0)
            low = guess;
        else
            high = guess;
        if (fabs(now) <= TOLERANCE || high - low <= TOLERANCE)
            return;
        const double next =
            step == 1 ? guess + now : guess - now * (guess - last) / (now - last_excess);
        last = guess;
        last_excess = now;
        if (next > low && next < high && step % STEPS_PER_HALVING != 0)
            guess = next;
        else
            guess = (low + high) / 2;
    }
}

/* Where both could wait for ever, a whole range of guesses has no excess. The value is the one
 * nearest to STALLED: to get more than that, a side must act. */
static void find_nearest_fixed_point(const OdSolver *solver, int state) {
    const double at_stalled = excess(solver, state, STALLED);
    if (fabs(at_stalled) <= TOLERANCE)
        return;

    const double sign = at_stalled > 0 ? 1 : -1;
    double near = STALLED, far = at_stalled > 0 ? 1 : 0;
    while (fabs(far - near) > OD_NO_GAIN) {
        const double middle = (near + far) / 2;
        if (sign * excess(solver, state, middle) > TOLERANCE)
            near = middle;
        else
            far = middle;
    }

    /* Follows the last straight piece down to 0. */
    const double at_near = excess(solver, state, near);
    const double drop = excess(solver, state, near - sign * SLOPE_RUN) - at_near;
    const double root = sign * drop > 0 ? near + sign * SLOPE_RUN * at_near / drop : near;
    excess(solver, state, CLAMP(root, 0, 1));
}

static bool could_slay(const OdSolver *solver, int state, int side) {
    return od_fight_could_slay(&solver->fight, side, od_solver_might(solver, state, side),
                               od_solver_life(solver, state, !side));
}

/* Leaves the state's value set, and its duel without Strikes solved. */
static void find_value(const OdSolver *solver, int state) {
    if (solver->may_stall)
        find_nearest_fixed_point(solver, state);
    else if (!could_slay(solver, state, OD_V))
        excess(solver, state, 0);
    else if (!could_slay(solver, state, OD_H))
        excess(solver, state, 1);
    else
        find_fixed_point(solver, state);
}

/* Whether Strikes could have been paid for on the way to this state, and have this result. */
static bool follows_a_strike(const OdSolver *solver, int state, OdStanding standing) {
    bool spent[OD_SIDES];
    for (int s = 0; s < OD_SIDES; s++)
        spent[s] = od_solver_might(solver, state, s) < solver->fight.fighter[s].model.might;
    return solver->standing[spent[OD_V]][false][standing] > 0 ||
           solver->standing[false][spent[OD_H]][standing] > 0 ||
           solver->standing[spent[OD_V]][spent[OD_H]][standing] > 0;
}

static void solve_round(const OdSolver *solver, const OdRoundKind *kind, int state) {
    for (int s = 0; s < OD_SIDES; s++) {
        kind->mid[state].might[s] = od_solver_might(solver, state, s);
        kind->mid[state].won[s] = solve_blows(solver, kind, state, s);
    }
    if (kind == solver->later)
        find_value(solver, state);
    else
        solve_duel(solver, kind, state, solver->plain_standing);
    for (OdStanding standing = 0; standing < OD_STANDINGS; standing++)
        if (standing != solver->plain_standing && follows_a_strike(solver, state, standing))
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
    solver->may_stall = od_fight_may_stall(fight);
    solver->might_stride[OD_H] = 1;
    solver->might_stride[OD_V] = h->model.might + 1;
    solver->block = solver->might_stride[OD_V] * (v->model.might + 1);
    solver->life_stride[OD_H] = solver->block;
    solver->life_stride[OD_V] = solver->block * (od_fighter_life(h) + 1);
    solver->states = solver->life_stride[OD_V] * (od_fighter_life(v) + 1);
    for (int s = 0; s < OD_SIDES; s++)
        solver->taking[s] = od_arena_alloc(arena, sizeof *solver->taking[s] * solver->states);
    find_standings(arena, solver);
    solver->later = new_round_kind(arena, solver, false, job);
    solver->first =
        od_fight_has_charge(fight) ? new_round_kind(arena, solver, true, job) : solver->later;

    for (int state = 0; state < solver->states; state++) {
        if (!od_job_advance(job, OD_SOLVING_SHARE * state, solver->states))
            return NULL;
        if (od_solver_is_over(solver, state)) {
            set_value(solver, state, od_solver_life(solver, state, OD_V) > 0 ? 1 : 0);
            continue;
        }
        for (int s = 0; s < OD_SIDES; s++)
            solve_taking(solver, state, s);
        solve_round(solver, solver->later, state);
    }
    return solver;
}
