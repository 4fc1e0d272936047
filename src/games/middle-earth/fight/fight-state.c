/* The value of one state, given those of all that it leads to. */
#include "games/middle-earth/fight/fight-private.h"

#include "games/middle-earth/fight/fixed-point.h"

#include <string.h>

#define TOLERANCE 1e-14

/* What a side that is ahead would give to get on, where waiting is as good but wins nothing. */
#define IMPATIENCE 5e-11

int od_fight_solver_life(const OdFightSolver *solver, int state, int side) {
    return state / solver->life_stride[side] % (od_fighter_life(&solver->fight.fighter[side]) + 1);
}

int od_fight_solver_might(const OdFightSolver *solver, int state, int side) {
    return state / solver->might_stride[side] % (solver->fight.fighter[side].model.might + 1);
}

bool od_fight_solver_is_over(const OdFightSolver *solver, int state) {
    return od_fight_solver_life(solver, state, OD_V) == 0 ||
           od_fight_solver_life(solver, state, OD_H) == 0;
}

int od_fight_solver_roll_fate(const OdFightSolver *solver, OdWoundsDue from, int loser,
                              OdWoundsDue next[OD_FACES]) {
    const int life = od_fight_solver_life(solver, from.state, loser);
    const int might = od_fight_solver_might(solver, from.state, loser);
    OdWoundStep steps[OD_FACES];
    const int count =
        od_wound_steps(life, solver->fight.fighter[loser].wounds, from.pending, steps);

    for (int i = 0; i < count; i++) {
        const OdWoundsDue unpaid = {.state = from.state -
                                             (life - steps[i].life) * solver->life_stride[loser],
                                    .pending = steps[i].pending};
        next[i] = unpaid;
        if (steps[i].save_cost == 0 || steps[i].save_cost > might)
            continue;
        const OdWoundsDue paid = {.state = unpaid.state -
                                           steps[i].save_cost * solver->might_stride[loser],
                                  .pending = unpaid.pending - 1};
        const double change = solver->taking[loser][paid.state][paid.pending] -
                              solver->taking[loser][unpaid.state][unpaid.pending];
        if (od_toward(loser) * change > OD_NO_GAIN)
            next[i] = paid;
    }
    return count;
}

static void solve_taking(const OdFightSolver *solver, int state, int loser) {
    for (int wounds = 1; wounds <= solver->first->blows[!loser]; wounds++) {
        OdWoundsDue next[OD_FACES];
        const int count = od_fight_solver_roll_fate(
            solver, (OdWoundsDue){.state = state, .pending = wounds}, loser, next);
        double sum = 0;
        for (int i = 0; i < count; i++)
            sum += solver->taking[loser][next[i].state][next[i].pending];
        solver->taking[loser][state][wounds] = sum / count;
    }
}

static double value_of(const OdFightSolver *solver, int state) {
    return solver->taking[OD_V][state][0];
}

static void set_value(const OdFightSolver *solver, int state, double value) {
    for (int s = 0; s < OD_SIDES; s++)
        solver->taking[s][state][0] = value;
}

/* Solves the winner's wound roll, and returns its value. */
static double solve_blows(const OdFightSolver *solver, const OdRoundKind *kind, int state,
                          int winner) {
    const int might = od_fight_solver_might(solver, state, winner);
    OdWoundEnds ends;
    for (int wounds = 0; wounds <= kind->blows[winner]; wounds++)
        for (int spent = 0; spent <= might; spent++)
            ends.at[wounds][spent] =
                od_toward(winner) *
                solver->taking[!winner][state - spent * solver->might_stride[winner]][wounds];
    return od_toward(winner) * od_wound_plan_solve(kind->plan[winner][might], &ends);
}

/* The better for the winner of `together` and of striking one Attack at a time, if it may. With
 * `revising`, only the state's own value has changed since this was last solved. */
static double best_way_to_strike(const OdRoundKind *kind, int state, int winner, double together,
                                 bool revising) {
    if (kind->singles[winner] == 0)
        return together;

    const double toward = od_toward(winner);
    double value = value_of(kind->single[winner], state);
    for (int left = 0; left < kind->singles[winner]; left++) {
        const OdFightSolver *view = &kind->single[winner][left];
        view->taking[!winner][state][0] = value;
        if (revising) {
            OdWoundPlan *plan = view->later->plan[winner][kind->mid[state].might[winner]];
            value = toward * od_wound_plan_revise(plan, toward * value);
            continue;
        }
        if (left > 0)
            solve_taking(view, state, !winner);
        value = solve_blows(view, view->later, state, winner);
    }
    return toward * MAX(toward * together, toward * value);
}

/* What is left to strike with changes nothing once the fight is over. */
static void end_singles(const OdRoundKind *kind, int state, double value) {
    for (int s = 0; s < OD_SIDES; s++)
        for (int left = 0; left < kind->singles[s]; left++)
            kind->single[s][left].taking[!s][state][0] = value;
}

OdWoundPlan *od_fight_solver_blows(const OdFightSolver *solver, const OdRoundKind *kind, int state,
                                   int winner) {
    OdWoundPlan *plan = kind->plan[winner][od_fight_solver_might(solver, state, winner)];
    const double waiting = value_of(solver, state);

    solve_blows(solver, kind, state, winner);
    if (solver->may_stall && od_toward(winner) * (waiting - OD_STALLED) > IMPATIENCE)
        od_wound_plan_revise(plan, od_toward(winner) * waiting - IMPATIENCE);
    return plan;
}

double od_fight_solver_v_takes(const OdFightSolver *solver, OdStanding standing,
                               const int score[OD_SIDES]) {
    return solver->v_takes[standing].at[score[OD_V] - 1][score[OD_H] - 1];
}

/* The value of each side's best payment on each pair of scores. Where it has none, this is a value
 * that it would never choose. Payments lead to lower states, so no guess changes them. */
typedef struct {
    OdScoreGrid best[OD_SIDES];
} Raises;

static void find_raises(const OdFightSolver *solver, const OdRoundKind *kind, int state,
                        OdStanding standing, Raises *restrict raises) {
    const OdMidRound *mid = &kind->mid[state];
    for (int v = 0; v < OD_FACES; v++) {
        for (int h = 0; h < OD_FACES; h++) {
            raises->best[OD_V].at[v][h] = -1;
            raises->best[OD_H].at[v][h] = 2;
        }
    }
    /* V has the first word again after paying one pip, so that covers all its larger payments. */
    if (mid->might[OD_V] > 0) {
        const OdScoreGrid *after = &kind->mid[state - solver->might_stride[OD_V]].scored[standing];
        memcpy(raises->best[OD_V].at, &after->at[1], sizeof after->at[0] * (OD_FACES - 1));
    }
    for (int pips = 1; pips <= mid->might[OD_H]; pips++) {
        const OdScoreGrid *after =
            &kind->mid[state - pips * solver->might_stride[OD_H]].scored[standing];
        for (int h = 0; h + pips < OD_FACES; h++)
#pragma GCC unroll 6
            for (int v = 0; v < OD_FACES; v++)
                raises->best[OD_H].at[v][h] =
                    MIN(raises->best[OD_H].at[v][h], after->at[v][h + pips]);
    }
}

static void settle_scores(OdScoreGrid *restrict scored, const OdScoreGrid *v_takes,
                          const double won[OD_SIDES], const Raises *raises) {
    const double v_won = won[OD_V], h_won = won[OD_H];
    for (int v = 0; v < OD_FACES; v++) {
        for (int h = 0; h < OD_FACES; h++) {
            /* max(V's best move, min(H's best move, stop)) */
            const double stop = v_takes->at[v][h] * v_won + (1 - v_takes->at[v][h]) * h_won;
            const double unless_v = MIN(raises->best[OD_H].at[v][h], stop);
            scored->at[v][h] = MAX(raises->best[OD_V].at[v][h], unless_v);
        }
    }
}

static void settle_duel(const OdFightSolver *solver, const OdRoundKind *kind, int state,
                        OdStanding standing, const Raises *raises) {
    OdMidRound *mid = &kind->mid[state];
    settle_scores(&mid->scored[standing], &solver->v_takes[standing], mid->won, raises);
    mid->declared[standing] = od_reroll_game_mean(kind->game, &mid->scored[standing]);
}

static void solve_duel(const OdFightSolver *solver, const OdRoundKind *kind, int state,
                       OdStanding standing) {
    Raises raises;
    find_raises(solver, kind, state, standing, &raises);
    settle_duel(solver, kind, state, standing, &raises);
}

int od_fight_solver_after_strikes(const OdFightSolver *solver, int state,
                                  const bool strikes[OD_SIDES]) {
    for (int s = 0; s < OD_SIDES; s++)
        if (strikes[s])
            state -= solver->might_stride[s];
    return state;
}

double od_fight_solver_declare(const OdFightSolver *solver, const OdRoundKind *kind, int state,
                               bool strikes[OD_SIDES], int barred) {
    const bool so_far[OD_SIDES] = {strikes[OD_V], strikes[OD_H]};
    const OdMidRound *mid = &kind->mid[od_fight_solver_after_strikes(solver, state, strikes)];
    double value = 0;

    for (OdStanding standing = 0; standing < OD_STANDINGS; standing++)
        value += solver->standing[strikes[OD_V]][strikes[OD_H]][standing] * mid->declared[standing];
    for (int side = OD_H; side >= OD_V; side--) {
        if (so_far[side] || side == barred ||
            solver->fight.fighter[side].model.strike == OD_STRIKE_NONE ||
            kind->mid[state].might[side] == 0)
            continue;
        bool then[OD_SIDES] = {so_far[OD_V] || side == OD_V, so_far[OD_H] || side == OD_H};
        const double after = od_fight_solver_declare(solver, kind, state, then, barred);
        if (od_toward(side) * (after - value) > OD_NO_GAIN) {
            value = after;
            strikes[OD_V] = then[OD_V];
            strikes[OD_H] = then[OD_H];
        }
    }
    return value;
}

/* A state whose value is sought, with the payments of its duel without Strikes. */
typedef struct {
    const OdFightSolver *solver;
    int state;
    Raises raises;
} Search;

static double excess(void *data, double guess) {
    const Search *search = data;
    const OdFightSolver *solver = search->solver;
    const int state = search->state;
    const OdRoundKind *kind = solver->later;
    set_value(solver, state, guess);
    for (int s = 0; s < OD_SIDES; s++) {
        const double together =
            od_toward(s) *
            od_wound_plan_revise(kind->plan[s][kind->mid[state].might[s]], od_toward(s) * guess);
        kind->mid[state].won[s] = best_way_to_strike(kind, state, s, together, true);
    }
    settle_duel(solver, kind, state, solver->plain_standing, &search->raises);
    return od_fight_solver_declare(solver, kind, state, (bool[OD_SIDES]){false, false}, OD_NOBODY) -
           guess;
}

/* A point of H's life is worth about as much as it was with one point less of V's. */
static double first_guess(const OdFightSolver *solver, int state) {
    const int v = solver->life_stride[OD_V], h = solver->life_stride[OD_H];
    if (state < 2 * v || state % v < 2 * h)
        return value_of(solver, state - 1);
    const double guess =
        value_of(solver, state - h) + value_of(solver, state - v) - value_of(solver, state - v - h);
    return CLAMP(guess, 0, 1);
}

static bool could_slay(const OdFightSolver *solver, int state, int side) {
    return solver->wounds_freely[side] ||
           od_fight_could_slay(&solver->fight, side, od_fight_solver_might(solver, state, side),
                               od_fight_solver_life(solver, state, !side));
}

/* Leaves the state's value set, and its duel without Strikes solved. */
static void find_value(const OdFightSolver *solver, int state) {
    Search search;
    const OdFixedPoint point = {.excess = excess, .data = &search, .tolerance = TOLERANCE};
    search.solver = solver;
    search.state = state;
    find_raises(solver, solver->later, state, solver->plain_standing, &search.raises);

    if (solver->may_stall)
        od_find_nearest_fixed_point(point);
    else if (!could_slay(solver, state, OD_V))
        excess(&search, 0);
    else if (!could_slay(solver, state, OD_H))
        excess(&search, 1);
    else
        od_find_fixed_point(point, first_guess(solver, state));
}

/* Whether Strikes could have been paid for on the way to this state, and have this result. */
static bool follows_a_strike(const OdFightSolver *solver, int state, OdStanding standing) {
    bool spent[OD_SIDES];
    for (int s = 0; s < OD_SIDES; s++)
        spent[s] = solver->later->mid[state].might[s] < solver->fight.fighter[s].model.might;
    return solver->standing[spent[OD_V]][false][standing] > 0 ||
           solver->standing[false][spent[OD_H]][standing] > 0 ||
           solver->standing[spent[OD_V]][spent[OD_H]][standing] > 0;
}

static void solve_round(const OdFightSolver *solver, const OdRoundKind *kind, int state) {
    for (int s = 0; s < OD_SIDES; s++) {
        kind->mid[state].might[s] = od_fight_solver_might(solver, state, s);
        kind->mid[state].won[s] =
            best_way_to_strike(kind, state, s, solve_blows(solver, kind, state, s), false);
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

void od_fight_solver_solve_block(const OdFightSolver *solver, int first_state) {
    for (int state = first_state; state < first_state + solver->block; state++) {
        if (od_fight_solver_is_over(solver, state)) {
            set_value(solver, state, od_fight_solver_life(solver, state, OD_V) > 0 ? 1 : 0);
            end_singles(solver->first, state, value_of(solver, state));
            end_singles(solver->later, state, value_of(solver, state));
            continue;
        }
        for (int s = 0; s < OD_SIDES; s++)
            solve_taking(solver, state, s);
        solve_round(solver, solver->later, state);
        /* The single Attacks of the first round pass through every state. */
        for (int s = 0; s < OD_SIDES && solver->first != solver->later; s++)
            best_way_to_strike(solver->first, state, s, 0, false);
    }
}

void od_fight_solver_open(OdFightSolver *solver, int state) {
    for (int each = state - state % solver->block; each <= state; each++)
        if (!solver->first->mid[each].solved)
            solve_round(solver, solver->first, each);
}
