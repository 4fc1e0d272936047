/* The solver against value iteration over every face of every die and every way to pay. */
#include "games/middle-earth/fight/fight-solver.h"
#include "support/fight-rules.h"

#include <math.h>

enum { MOST = 3, MOST_DICE = 2 }; /* of Wounds, Fate and Might; of dice in a roll */

typedef struct {
    int wounds[OD_SIDES], fate[OD_SIDES], might[OD_SIDES];
    bool first;
} State;

/* V's chance at the start of a round, and once either side has won its duel. */
typedef struct {
    bool known;
    double start, won[OD_SIDES];
    double scored[3][6][6]; /* by the sign of V's lead in Fight, and the scores */
    double rolled[3];
} Values;

typedef struct {
    int count, face[MOST_DICE], paid[MOST_DICE];
    int rerolls;
    bool rerolled[MOST_DICE];
} Dice;

static const OdFight *fight;
static Values *table;

static const Values *solved(State state);

static double better(int side, double a, double b) {
    return side == OD_V ? fmax(a, b) : fmin(a, b);
}

static State paying(State state, int side, int might) {
    state.might[side] -= might;
    return state;
}

static double take_wounds(State state, int loser, int wounds) {
    state.first = false;
    if (state.wounds[loser] == 0)
        return loser == OD_H;
    if (wounds == 0)
        return solved(state)->start;
    if (state.fate[loser] == 0) {
        state.wounds[loser]--;
        return take_wounds(state, loser, wounds - 1);
    }
    state.fate[loser]--;
    const double failed = take_wounds(state, loser, wounds);
    double sum = 3 * take_wounds(state, loser, wounds - 1);
    for (int pips = 1; pips <= 3; pips++)
        sum +=
            pips > state.might[loser]
                ? failed
                : better(loser, failed, take_wounds(paying(state, loser, pips), loser, wounds - 1));
    return sum / 6;
}

static double roll_wounds(State state, int winner, int stage, Dice dice, int die);

static int shortfall(int winner, int stage, const Dice *dice, int die) {
    return rules_shortfall(fight, winner, stage, dice->face[die], dice->paid[die]);
}

/* Tries lifting and leaving each failed die from `die` on. */
static double lift(State state, int winner, int stage, const Dice *dice, int die, Dice passed) {
    if (die == dice->count)
        return stage + 1 < rules_stages(fight, winner)
                   ? roll_wounds(state, winner, stage + 1, passed, 0)
                   : take_wounds(state, !winner, passed.count);

    const int pips = shortfall(winner, stage, dice, die);
    const double left = pips ? lift(state, winner, stage, dice, die + 1, passed) : winner != OD_V;
    if (pips > state.might[winner])
        return left;
    passed.paid[passed.count++] = pips;
    return better(winner, left,
                  lift(paying(state, winner, pips), winner, stage, dice, die + 1, passed));
}

static double reroll_worst(State state, int winner, int stage, Dice dice) {
    int worst = 0;
    for (int i = 1; i < dice.count; i++)
        if (shortfall(winner, stage, &dice, i) > shortfall(winner, stage, &dice, worst))
            worst = i;
    if (!dice.rerolls || !dice.count || shortfall(winner, stage, &dice, worst) == 0)
        return lift(state, winner, stage, &dice, 0, (Dice){.rerolls = dice.rerolls});

    double sum = 0;
    for (dice.face[worst] = 1; dice.face[worst] <= 6; dice.face[worst]++)
        sum += lift(state, winner, stage, &dice, 0, (Dice){0});
    return sum / 6;
}

static double roll_wounds(State state, int winner, int stage, Dice dice, int die) {
    if (die == dice.count)
        return reroll_worst(state, winner, stage, dice);

    double kept[6], fresh = 0, sum = 0;
    for (dice.face[die] = 1; dice.face[die] <= 6; dice.face[die]++)
        fresh += kept[dice.face[die] - 1] = roll_wounds(state, winner, stage, dice, die + 1);
    for (int face = 1; face <= 6; face++)
        sum += rules_rerolls(&fight->fighter[winner], face,
                             rules_shortfall(fight, winner, stage, face, dice.paid[die]))
                   ? fresh / 6
                   : kept[face - 1];
    return sum / 6;
}

/* Might is paid a pip at a time. The scores count from 0. */
static double boost(State state, int sign, int v, int h) {
    const double v_wins = v == h ? rules_tie_faces(fight, sign - 1) / 6.0 : v > h;
    double value = v_wins * solved(state)->won[OD_V] + (1 - v_wins) * solved(state)->won[OD_H];
    if (state.might[OD_H] > 0 && h < 5)
        value = fmin(value, solved(paying(state, OD_H, 1))->scored[sign][v][h + 1]);
    if (state.might[OD_V] > 0 && v < 5)
        value = fmax(value, solved(paying(state, OD_V, 1))->scored[sign][v + 1][h]);
    return value;
}

static double reroll_duel(const double scored[6][6], const Dice dice[OD_SIDES]) {
    int score[OD_SIDES] = {0};
    for (int s = 0; s < OD_SIDES; s++)
        for (int i = 0; i < dice[s].count; i++)
            score[s] = MAX(score[s], rules_score(&fight->fighter[s], dice[s].face[i]));

    double value = scored[score[OD_V] - 1][score[OD_H] - 1];
    for (int s = OD_H; s >= OD_V; s--) {
        for (int i = 0; i < dice[s].count && dice[s].rerolls; i++) {
            if (dice[s].rerolled[i])
                continue;
            Dice next[OD_SIDES] = {dice[OD_V], dice[OD_H]};
            double sum = 0;
            next[s].rerolls--;
            next[s].rerolled[i] = true;
            for (next[s].face[i] = 1; next[s].face[i] <= 6; next[s].face[i]++)
                sum += reroll_duel(scored, next);
            value = better(s, value, sum / 6);
        }
    }
    return value;
}

static double roll_duel(const double scored[6][6], bool first) {
    Dice dice[OD_SIDES];
    int rolls = 1;
    double sum = 0;

    for (int s = 0; s < OD_SIDES; s++) {
        const OdFighter *fighter = &fight->fighter[s];
        dice[s] = (Dice){rules_duel_dice(fighter, first),
                         .rerolls = fighter->banner + fighter->model.reroll};
        for (int i = 0; i < dice[s].count; i++)
            rolls *= 6;
    }
    for (int roll = 0; roll < rolls; roll++) {
        for (int s = 0, rest = roll; s < OD_SIDES; s++)
            for (int i = 0; i < dice[s].count; i++, rest /= 6)
                dice[s].face[i] = rest % 6 + 1;
        sum += reroll_duel(scored, dice);
    }
    return sum / rolls;
}

/* `v_die` and `h_die` are the faces of the Strike dice declared so far, or 0. */
static double declare(State state, int v_die, int h_die) {
    const OdDuelist *v = &fight->fighter[OD_V].model, *h = &fight->fighter[OD_H].model;
    double value = 0;

    for (int v_roll = v_die > 0; v_roll <= v_die; v_roll++) {
        for (int h_roll = h_die > 0; h_roll <= h_die; h_roll++) {
            const int lead = MIN(10, v->fight + v_roll) - MIN(10, h->fight + h_roll);
            value += solved(state)->rolled[CLAMP(lead, -1, 1) + 1] / MAX(v_die, 1) / MAX(h_die, 1);
        }
    }
    if (!h_die && h->strike && state.might[OD_H] > 0)
        value = fmin(value, declare(paying(state, OD_H, 1), v_die, h->strike));
    if (!v_die && v->strike && state.might[OD_V] > 0)
        value = fmax(value, declare(paying(state, OD_V, 1), v->strike, h_die));
    return value;
}

static void play_round(State state, Values *values) {
    for (int s = 0; s < OD_SIDES; s++) {
        const Dice dice = {rules_strikes(fight, s, state.first),
                           .rerolls = fight->fighter[s].wound_reroll == OD_REROLL_ONE};
        g_assert(dice.count <= MOST_DICE);
        values->won[s] = rules_stages(fight, s) > 0 ? roll_wounds(state, s, 0, dice, 0)
                                                    : take_wounds(state, !s, 0);
    }
    for (int sign = 0; sign < 3; sign++) {
        for (int cell = 0; cell < 36; cell++)
            values->scored[sign][cell / 6][cell % 6] = boost(state, sign, cell / 6, cell % 6);
        values->rolled[sign] = roll_duel(solved(state)->scored[sign], state.first);
    }
    values->start = declare(state, 0, 0);
}

/* While a state is being solved, a round that changes nothing sees its latest value. That
 * starts at one half, which is what a fight that never ends is worth. */
static const Values *solved(State state) {
    int index = state.first;
    for (int s = 0; s < OD_SIDES; s++)
        index = ((index * (MOST + 1) + state.wounds[s]) * (MOST + 1) + state.fate[s]) * (MOST + 1) +
                state.might[s];

    Values *values = &table[index];
    if (!values->known)
        values->start = 0.5;
    for (double before = -1;
         !values->known || (before >= 0 && fabs(values->start - before) > 1e-11);) {
        values->known = true;
        before = values->start;
        play_round(state, values);
    }
    return values;
}

static double twin_value(const char *words) {
    fight = fight_of(words);
    table = od_arena_array(arena, Values, 2 * lround(pow(MOST + 1, 6)));
    const OdFighter *v = &fight->fighter[OD_V], *h = &fight->fighter[OD_H];
    return solved((State){{v->wounds, h->wounds},
                          {v->fate, h->fate},
                          {v->model.might, h->model.might},
                          true})
        ->start;
}

START_TEST(twin_gives_worked_cases) {
    ck_assert_double_eq_tol(twin_value("v.defence=6 h.strength=4 h.defence=6"), 1.0 / 3, 1e-9);
    ck_assert_double_eq_tol(twin_value("v.might=1"), 0.63921568627, 1e-9);
    ck_assert_double_eq_tol(twin_value("v.might=2 v.strength=4 h.defence=9"), 0.54392523364, 1e-9);
}
END_TEST

static const char *const fights[] = {
    "v.might=3 v.fate=1 v.strike=d6 v.wounds=2 h.might=2 h.fate=1 h.strike=d3 h.fight=4",
    "v.might=2 v.strike=d3 v.fight=9 v.elven=y h.might=2 h.strike=d6 h.fight=8 h.penalty=-1",
    "v.might=2 v.banner=y v.penalty=keep6 v.fate=1 h.might=1 h.reroll=y h.wound_bonus=2",
    "v.might=1 v.attacks=2 v.banner=y v.reroll=y v.penalty=-2 h.might=1 h.strength=7",
    "v.might=2 v.charge=bonus v.wound_reroll=one h.might=2 h.fate=2 h.wounds=2",
    "v.might=3 v.wound_reroll=failed h.defence=8 h.trapped=y h.strength=7",
    "v.might=3 v.wound_reroll=ones v.wound_bonus=1 h.defence=8 h.trapped=y h.strength=7",
    "v.might=2 v.wound_reroll=one h.defence=10 h.trapped=y h.strength=7",
    "v.might=1 v.wound_bonus=3 v.wound_reroll=ones h.defence=9 h.might=1 h.wound_bonus=3 h.fate=1",
    "v.might=3 v.wound_bonus=-1 v.wound_reroll=ones v.strength=7 h.wound_bonus=-1 h.might=1",
    /* V wounds only with Might. */
    "v.might=3 v.wound_bonus=-1 v.wound_reroll=one h.defence=6 h.trapped=y h.wounds=2",
    "v.might=3 v.wound_bonus=-1 v.wound_reroll=failed h.defence=8 h.trapped=y",
    "v.might=3 v.wound_bonus=-1 v.wound_reroll=ones h.defence=10 h.trapped=y h.fate=1",
    /* These can stall. */
    "v.might=3 v.wound_bonus=-1 v.defence=9 h.strength=1 h.defence=8 h.fate=1 h.might=1",
    "v.might=2 v.wound_bonus=-1 v.defence=6 v.strike=d3 h.might=2 h.wound_bonus=-1 h.defence=8",
    "v.might=1 v.wound_bonus=-1 v.defence=7 v.fate=2 h.might=2 h.wound_bonus=-1 h.defence=7",
};

START_TEST(solver_agrees) {
    const double wanted = twin_value(fights[_i]);
    ck_assert_double_eq_tol(
        od_fight_solver_value(od_fight_solver_new(arena, fight, NULL), od_fight_start(fight)),
        wanted, 1e-9);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, twin_gives_worked_cases);
    add_rows(tests, solver_agrees, fights);
}
