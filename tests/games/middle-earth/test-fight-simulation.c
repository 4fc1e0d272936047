/* Rolls real dice, plays the solver's advice, and expects the odds that the solver promised. */
#include "games/middle-earth/fight/fight-solver.h"
#include "support/fight-rules.h"
#include "support/random-duel.h"

#include <math.h>

enum { FIGHTS = 40000, MOST_STANDARD_ERRORS = 4 };

typedef struct {
    const OdFight *fight;
    OdFightSolver *solver;
    GRand *random;
    int wounds[OD_SIDES], fate[OD_SIDES], might[OD_SIDES];
    int round;
} Game;

typedef struct {
    int count;
    int face[OD_MAX_BLOWS], paid[OD_MAX_BLOWS];
    bool rerolled[OD_MAX_BLOWS];
} Dice;

static int roll(const Game *game, int faces) {
    return g_rand_int_range(game->random, 1, faces + 1);
}

static OdFightState now(const Game *game) {
    return (OdFightState){
        {game->wounds[OD_V] + game->fate[OD_V], game->wounds[OD_H] + game->fate[OD_H]},
        {game->might[OD_V], game->might[OD_H]},
        game->round == 1};
}

/* Check reports every assertion that holds, which is too slow for each die. */
static void require(bool legal, const char *advice) {
    if (!legal)
        ck_abort_msg("the solver advises %s", advice);
}

static void pay(Game *game, int side, int might) {
    require(might >= 0 && might <= game->might[side], "paying Might that is not there");
    game->might[side] -= might;
}

/* Returns by how much V's Fight is higher. */
static int declare_strikes(Game *game) {
    bool strikes[OD_SIDES];
    int fight[OD_SIDES];
    od_fight_solver_advise_strike(game->solver, now(game), strikes);
    for (int s = 0; s < OD_SIDES; s++) {
        const OdDuelist *model = &game->fight->fighter[s].model;
        require(!strikes[s] || model->strike, "a Strike to a model that has none");
        pay(game, s, strikes[s]);
        const int bonus = strikes[s] ? roll(game, model->strike == OD_STRIKE_D3 ? 3 : 6) : 0;
        fight[s] = MIN(10, model->fight + bonus);
    }
    return fight[OD_V] - fight[OD_H];
}

static int best_score(const OdFighter *fighter, const Dice *dice) {
    int best = 0;
    for (int i = 0; i < dice->count; i++)
        best = MAX(best, rules_score(fighter, dice->face[i]));
    return best;
}

/* Returns the new face. */
static int reroll_lowest(const Game *game, Dice *dice) {
    int lowest = -1;
    for (int i = 0; i < dice->count; i++)
        if (!dice->rerolled[i] && (lowest < 0 || dice->face[i] < dice->face[lowest]))
            lowest = i;
    require(lowest >= 0, "re-rolling a die twice");
    dice->rerolled[lowest] = true;
    return dice->face[lowest] = roll(game, 6);
}

static void roll_duel(const Game *game, OdStanding standing, int score[OD_SIDES]) {
    const OdRerollGame *advice = od_fight_solver_advise_rerolls(game->solver, now(game), standing);
    const OdFighter *fighter = game->fight->fighter;
    Dice dice[OD_SIDES] = {0};
    int hand[OD_SIDES], rerolls[OD_SIDES], side;

    for (int s = 0; s < OD_SIDES; s++) {
        while (dice[s].count < rules_duel_dice(&fighter[s], game->round == 1))
            dice[s].face[dice[s].count++] = roll(game, 6);
        score[s] = best_score(&fighter[s], &dice[s]);
        hand[s] = od_hands_find(advice->hands[s], (const int[OD_MAX_RECORDS]){score[s]});
        rerolls[s] = fighter[s].banner + fighter[s].model.reroll;
    }
    for (const OdReroll *move; (move = od_reroll_game_move(advice, hand, &side));) {
        require(rerolls[side]-- > 0, "one re-roll too many");
        hand[side] = move->next[reroll_lowest(game, &dice[side]) - 1];
        score[side] = best_score(&fighter[side], &dice[side]);
    }
}

/* Returns the winner. */
static int fight_duel(Game *game) {
    const int lead = declare_strikes(game);
    const OdStanding standing = lead > 0 ? OD_V_AHEAD : lead < 0 ? OD_H_AHEAD : OD_LEVEL;
    int score[OD_SIDES], pays[OD_SIDES];

    roll_duel(game, standing, score);
    od_fight_solver_advise_boost(game->solver, now(game), standing, score, pays);
    for (int s = 0; s < OD_SIDES; s++) {
        pay(game, s, pays[s]);
        score[s] += pays[s];
        require(score[s] <= 6, "a score above 6");
    }
    if (score[OD_V] != score[OD_H])
        return score[OD_V] > score[OD_H] ? OD_V : OD_H;
    return roll(game, 6) <= rules_tie_faces(game->fight, lead) ? OD_V : OD_H;
}

static int shortfall(const Game *game, int winner, int stage, const Dice *dice, int die) {
    return rules_shortfall(game->fight, winner, stage, dice->face[die], dice->paid[die]);
}

static OdWoundFall roll_stage(const Game *game, int winner, OdWoundStage stage, Dice *dice) {
    OdWoundFall fall = {.single_reroll_left = stage.single_reroll_left};
    int worst = 0;

    for (int i = 0; i < dice->count; i++) {
        dice->face[i] = roll(game, 6);
        if (rules_rerolls(&game->fight->fighter[winner], dice->face[i],
                          shortfall(game, winner, stage.index, dice, i)))
            dice->face[i] = roll(game, 6);
        if (shortfall(game, winner, stage.index, dice, i) >
            shortfall(game, winner, stage.index, dice, worst))
            worst = i;
    }
    if (fall.single_reroll_left && shortfall(game, winner, stage.index, dice, worst) > 0) {
        dice->face[worst] = roll(game, 6);
        fall.single_reroll_left = false;
    }
    for (int i = 0; i < dice->count; i++)
        fall.short_by.by[shortfall(game, winner, stage.index, dice, i)]++;
    return fall;
}

/* Returns the wounds dealt. */
static int strike_blows(Game *game, int winner) {
    const OdFightState before = now(game);
    Dice dice = {rules_strikes(game->fight, winner, game->round == 1)};
    OdWoundStage stage = {
        0, {{dice.count}}, game->fight->fighter[winner].wound_reroll == OD_REROLL_ONE};

    while (stage.index < rules_stages(game->fight, winner) && dice.count > 0) {
        const OdWoundFall fall = roll_stage(game, winner, stage, &dice);
        OdDiceByPips lift =
            od_fight_solver_advise_wounds(game->solver, before, winner, stage, fall);
        OdWoundStage next = {stage.index + 1, .single_reroll_left = fall.single_reroll_left};
        Dice passed = {0};

        for (int i = 0; i < dice.count; i++) {
            const int pips = shortfall(game, winner, stage.index, &dice, i);
            if (pips > 0 && lift.by[pips]-- <= 0)
                continue;
            pay(game, winner, pips);
            passed.paid[passed.count++] = pips;
            next.paid.by[pips]++;
        }
        dice = passed;
        stage = next;
    }
    return dice.count;
}

static bool fate_saves(Game *game, int loser, int pending) {
    while (game->fate[loser] > 0) {
        const int face = roll(game, 6);
        const bool pays =
            face < 4 && od_fight_solver_advise_fate(game->solver, now(game), loser, pending, face);
        game->fate[loser]--;
        pay(game, loser, pays ? 4 - face : 0);
        if (face >= 4 || pays)
            return true;
    }
    return false;
}

/* Returns the survivor. */
static int play(Game *game) {
    for (int s = 0; s < OD_SIDES; s++) {
        game->wounds[s] = game->fight->fighter[s].wounds;
        game->fate[s] = game->fight->fighter[s].fate;
        game->might[s] = game->fight->fighter[s].model.might;
    }
    for (game->round = 1;; game->round++) {
        const int winner = fight_duel(game);
        for (int pending = strike_blows(game, winner); pending > 0; pending--)
            if (!fate_saves(game, !winner, pending) && --game->wounds[!winner] == 0)
                return winner;
    }
}

typedef struct {
    double sum, squares;
} Tally;

static void count(Tally *tally, int value) {
    tally->sum += value;
    tally->squares += value * value;
}

static void assert_mean(const char *what, Tally tally, double promised) {
    const double mean = tally.sum / FIGHTS;
    /* The added 1 leaves room for an event so rare that it was never seen. */
    const double error = sqrt(tally.squares - tally.sum * mean + 1) / FIGHTS;
    ck_assert_msg(fabs(mean - promised) <= MOST_STANDARD_ERRORS * error,
                  "%s: the dice give %f +- %f, the solver %f", what, mean, error, promised);
}

static double mean_of(const OdNumber *chance, int most) {
    double mean = 0;
    for (int value = 1; value <= most; value++)
        mean += value * chance[value].value;
    return mean;
}

static const char *const fights[] = {
    "v.might=1",
    "v.attacks=2 v.wounds=2 v.fate=1 v.might=2 v.strike=d6 v.elven=y "
    "h.attacks=2 h.wounds=2 h.fate=2 h.might=3 h.strike=d3 h.fight=4 h.banner=y",
    "v.attacks=2 v.defence=8 v.might=4 v.wound_reroll=failed v.charge=knockdown v.penalty=-1 "
    "h.attacks=2 h.defence=9 h.might=3 h.wound_reroll=one h.fate=1 h.reroll=y",
    "v.attacks=3 v.defence=10 v.might=3 v.wound_reroll=ones v.wound_bonus=2 v.trapped=y "
    "v.penalty=keep6 h.defence=10 h.might=2 h.wound_bonus=1 h.wound_reroll=one h.charge=bonus "
    "h.wounds=2",
    "v.fight=8 v.strike=d6 v.might=3 v.banner=y v.reroll=y v.fate=2 v.strength=7 v.charge=bonus "
    "h.fight=9 h.strike=d3 h.might=2 h.banner=y h.reroll=y h.attacks=2 h.penalty=-2 h.elven=y "
    "h.trapped=y h.wounds=3 h.charge=knockdown h.wound_reroll=ones",
    "v.attacks=2 v.might=6 v.wound_bonus=-1 v.wound_reroll=ones v.wounds=3 v.fate=1 "
    "h.defence=8 h.wound_bonus=3 h.strength=1 h.might=1",
};

START_TEST(advice_earns_the_promised_odds) {
    const OdFight *fight = fight_of(fights[_i]);
    Game game = {fight, od_fight_solver_new(arena, fight, NULL), seeded(_i)};
    const OdFightOdds *odds = od_fight_solver_odds(arena, game.solver, NULL);
    Tally v_survives = {0}, rounds = {0};
    Tally at_once[OD_SIDES] = {0}, by_third[OD_SIDES] = {0};
    Tally life[OD_SIDES] = {0}, might[OD_SIDES] = {0};

    for (int i = 0; i < FIGHTS; i++) {
        const int survivor = play(&game);
        count(&v_survives, survivor == OD_V);
        count(&rounds, game.round);
        count(&at_once[survivor], game.round == 1);
        count(&by_third[survivor], game.round <= 3);
        count(&life[survivor], game.wounds[survivor] + game.fate[survivor]);
        count(&might[survivor], game.might[survivor]);
    }
    assert_mean("V survives", v_survives,
                od_fight_solver_value(game.solver, od_fight_start(fight)));
    assert_mean("rounds", rounds, odds->mean_rounds.value);
    for (int s = 0; s < OD_SIDES; s++) {
        assert_mean("kills in round 1", at_once[s], odds->won_by[s][0].value);
        assert_mean("has won by round 3", by_third[s], odds->won_by[s][2].value);
        assert_mean("life left", life[s], mean_of(odds->life_left[s], OD_MAX_LIFE));
        assert_mean("Might left", might[s], mean_of(odds->might_left[s], OD_MAX_MIGHT));
    }
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, advice_earns_the_promised_odds, fights);
}
