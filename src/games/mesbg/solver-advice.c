/* The best move in a solved fight. */
#include "games/mesbg/solver-private.h"

OdFightState od_fight_start(const OdFight *fight) {
    const OdFighter *v = &fight->fighter[OD_V], *h = &fight->fighter[OD_H];
    return (OdFightState){.life = {od_fighter_life(v), od_fighter_life(h)},
                          .might = {v->model.might, h->model.might},
                          .first_round = true};
}

/* The state's number, and its kind of round with that state solved. */
typedef struct {
    int state;
    const OdRoundKind *kind;
} Found;

static Found find(OdSolver *solver, OdFightState state) {
    Found found = {.kind = state.first_round ? solver->first : solver->later};
    for (int s = 0; s < OD_SIDES; s++)
        found.state +=
            state.life[s] * solver->life_stride[s] + state.might[s] * solver->might_stride[s];
    if (state.first_round)
        od_solver_open(solver, found.state);
    return found;
}

double od_solver_value(OdSolver *solver, OdFightState state) {
    const Found found = find(solver, state);
    return od_solver_declare(solver, found.kind, found.state, (bool[OD_SIDES]){false, false},
                             OD_NOBODY);
}

void od_solver_advise_strike(OdSolver *solver, OdFightState state, bool strikes[OD_SIDES]) {
    const Found found = find(solver, state);
    strikes[OD_V] = strikes[OD_H] = false;
    od_solver_declare(solver, found.kind, found.state, strikes, OD_NOBODY);
}

double od_solver_strike_value(OdSolver *solver, OdFightState state, int side, bool strikes) {
    const Found found = find(solver, state);
    return od_solver_declare(solver, found.kind, found.state,
                             (bool[OD_SIDES]){strikes && side == OD_V, strikes && side == OD_H},
                             side);
}

double od_solver_standing_chance(const OdSolver *solver, const bool strikes[OD_SIDES],
                                 OdStanding standing) {
    return solver->standing[strikes[OD_V]][strikes[OD_H]][standing];
}

const OdRerollGame *od_solver_advise_rerolls(OdSolver *solver, OdFightState state,
                                             OdStanding standing) {
    const Found found = find(solver, state);
    od_reroll_game_solve(found.kind->game, &found.kind->mid[found.state].scored[standing]);
    return found.kind->game;
}

int od_solver_bid_out(const OdSolver *solver, const OdRoundKind *kind, int state,
                      OdStanding standing, int score[OD_SIDES]) {
    for (;;) {
        double value;
        const OdBid bid = od_solver_bid(solver, kind, state, standing, score, &value);
        if (bid.pips == 0)
            return state;
        score[bid.side] += bid.pips;
        state -= bid.pips * solver->might_stride[bid.side];
    }
}

double od_solver_advise_boost(OdSolver *solver, OdFightState state, OdStanding standing,
                              const int score[OD_SIDES], int pays[OD_SIDES]) {
    const Found found = find(solver, state);
    int raised[OD_SIDES] = {score[OD_V], score[OD_H]};
    od_solver_bid_out(solver, found.kind, found.state, standing, raised);
    for (int s = 0; s < OD_SIDES; s++)
        pays[s] = raised[s] - score[s];
    return found.kind->mid[found.state].scored[standing].at[score[OD_V] - 1][score[OD_H] - 1];
}

OdDiceByPips od_solver_advise_wounds(OdSolver *solver, OdFightState state, int winner,
                                     OdWoundStage stage, OdWoundFall fall) {
    const Found found = find(solver, state);
    return od_wound_plan_advise(od_solver_strike_blows(solver, found.kind, found.state, winner),
                                stage, fall);
}

bool od_solver_advise_fate(OdSolver *solver, OdFightState state, int loser, int pending, int face) {
    const OdTaking from = {.state = find(solver, state).state, .pending = pending};
    OdTaking next[OD_FACES];
    const int faces = od_solver_roll_fate(solver, from, loser, next);
    g_return_val_if_fail(faces == OD_FACES, false);
    return next[face - 1].pending < pending;
}
