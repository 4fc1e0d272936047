/* The best move in a solved fight. */
#include "games/middle-earth/fight/fight-private.h"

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

int od_fight_solver_number(const OdFightSolver *solver, OdFightState state) {
    int number = 0;
    for (int s = 0; s < OD_SIDES; s++)
        number += state.life[s] * solver->life_stride[s] + state.might[s] * solver->might_stride[s];
    return number;
}

static Found find(OdFightSolver *solver, OdFightState state) {
    const Found found = {.state = od_fight_solver_number(solver, state),
                         .kind = state.first_round ? solver->first : solver->later};
    if (state.first_round)
        od_fight_solver_open(solver, found.state);
    return found;
}

double od_fight_solver_value(OdFightSolver *solver, OdFightState state) {
    const Found found = find(solver, state);
    return od_fight_solver_declare(solver, found.kind, found.state, (bool[OD_SIDES]){false, false},
                                   OD_NOBODY);
}

void od_fight_solver_advise_strike(OdFightSolver *solver, OdFightState state,
                                   bool strikes[OD_SIDES]) {
    const Found found = find(solver, state);
    strikes[OD_V] = strikes[OD_H] = false;
    od_fight_solver_declare(solver, found.kind, found.state, strikes, OD_NOBODY);
}

double od_fight_solver_strike_value(OdFightSolver *solver, OdFightState state, int side,
                                    bool strikes) {
    const Found found = find(solver, state);
    return od_fight_solver_declare(
        solver, found.kind, found.state,
        (bool[OD_SIDES]){strikes && side == OD_V, strikes && side == OD_H}, side);
}

double od_fight_solver_standing_chance(const OdFightSolver *solver, const bool strikes[OD_SIDES],
                                       OdStanding standing) {
    return solver->standing[strikes[OD_V]][strikes[OD_H]][standing];
}

const OdRerollGame *od_fight_solver_advise_rerolls(OdFightSolver *solver, OdFightState state,
                                                   OdStanding standing) {
    const Found found = find(solver, state);
    od_reroll_game_solve(found.kind->game, &found.kind->mid[found.state].scored[standing]);
    return found.kind->game;
}

/* Might paid on a duel score. With no pips, both sides stand. */
typedef struct {
    int side, pips;
} Bid;

/* The payment that gives these scores their value. Of equally good ones it is the smallest. */
static Bid best_bid(const OdFightSolver *solver, const OdRoundKind *kind, int state,
                    OdStanding standing, const int score[OD_SIDES]) {
    const OdMidRound *mid = &kind->mid[state];
    const double v_takes = od_fight_solver_v_takes(solver, standing, score);
    double best = v_takes * mid->won[OD_V] + (1 - v_takes) * mid->won[OD_H];
    Bid bid = {.side = OD_NOBODY, .pips = 0};

    for (int side = OD_H; side >= OD_V; side--) {
        const int most = MIN(mid->might[side], OD_FACES - score[side]);
        for (int pips = 1; pips <= most; pips++) {
            const OdScoreGrid *grid =
                &kind->mid[state - pips * solver->might_stride[side]].scored[standing];
            const int v = side == OD_V ? score[OD_V] + pips : score[OD_V];
            const int h = side == OD_H ? score[OD_H] + pips : score[OD_H];
            const double after = grid->at[v - 1][h - 1];
            if (od_toward(side) * (after - best) > OD_NO_GAIN) {
                best = after;
                bid = (Bid){.side = side, .pips = pips};
            }
        }
    }
    return bid;
}

int od_fight_solver_bid_out(const OdFightSolver *solver, const OdRoundKind *kind, int state,
                            OdStanding standing, int score[OD_SIDES]) {
    for (;;) {
        const Bid bid = best_bid(solver, kind, state, standing, score);
        if (bid.pips == 0)
            return state;
        score[bid.side] += bid.pips;
        state -= bid.pips * solver->might_stride[bid.side];
    }
}

double od_fight_solver_advise_boost(OdFightSolver *solver, OdFightState state, OdStanding standing,
                                    const int score[OD_SIDES], int pays[OD_SIDES]) {
    const Found found = find(solver, state);
    int raised[OD_SIDES] = {score[OD_V], score[OD_H]};
    od_fight_solver_bid_out(solver, found.kind, found.state, standing, raised);
    for (int s = 0; s < OD_SIDES; s++)
        pays[s] = raised[s] - score[s];
    return found.kind->mid[found.state].scored[standing].at[score[OD_V] - 1][score[OD_H] - 1];
}

OdDiceByPips od_fight_solver_advise_wounds(OdFightSolver *solver, OdFightState state, int winner,
                                           OdWoundStage stage, OdWoundFall fall) {
    const Found found = find(solver, state);
    return od_wound_plan_advise(od_fight_solver_blows(solver, found.kind, found.state, winner),
                                stage, fall);
}

bool od_fight_solver_advise_fate(OdFightSolver *solver, OdFightState state, int loser, int pending,
                                 int face) {
    const OdWoundsDue from = {.state = find(solver, state).state, .pending = pending};
    OdWoundsDue next[OD_FACES];
    const int faces = od_fight_solver_roll_fate(solver, from, loser, next);
    g_return_val_if_fail(faces == OD_FACES, false);
    return next[face - 1].pending < pending;
}
