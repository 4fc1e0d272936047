#include "duel-twin.h"

#include "support.h"

/* Values count in 6^5ths: a factor for the roll-off and one for each of four re-rolls. */
enum { CERTAIN = 7776 };

typedef enum { BANNER, OWN, KINDS } Reroll;

typedef struct {
    int dice;
    int side[TWIN_MAX_DICE];
    const OdDuelist *model[TWIN_MAX_DICE];
    int rolls;     /* 6 to the number of dice */
    int tie_value; /* to V */
    short *known;  /* one more than the value of each position that has been seen */
} Game;

typedef struct {
    int roll;          /* a digit in base 6 for each die */
    unsigned rerolled; /* a bit for each die */
    unsigned spent;    /* a bit for each side and kind of re-roll that is not to be had */
} Position;

static Game lay_out(const OdDuel *duel) {
    Game game = {.rolls = 1};
    for (int side = 0; side < OD_SIDES; side++) {
        for (int m = 0; m < duel->side[side].models; m++) {
            for (int n = 0; n < duel->side[side].model[m].dice; n++) {
                ck_assert_int_lt(game.dice, TWIN_MAX_DICE);
                game.side[game.dice] = side;
                game.model[game.dice++] = &duel->side[side].model[m];
                game.rolls *= 6;
            }
        }
    }
    return game;
}

static int die_score(const OdDuelist *model, int face) {
    int score = face;
    if (model->penalty == OD_PENALTY_ONE || (model->penalty == OD_PENALTY_KEEP_SIX && face != 6))
        score -= 1;
    if (model->penalty == OD_PENALTY_TWO)
        score -= 2;
    score = MAX(score, 1) + model->might;
    return MIN(score, 6);
}

static int side_score(const Game *game, int roll, int side) {
    int best = 0;
    for (int die = 0; die < game->dice; die++, roll /= 6)
        if (game->side[die] == side)
            best = MAX(best, die_score(game->model[die], roll % 6 + 1));
    return best;
}

static unsigned reroll_bit(int side, Reroll kind) {
    return 1U << (side * KINDS + kind);
}

static int value(const Game *game, Position at);

static int value_of_reroll(const Game *game, Position at, int die, Reroll kind) {
    int place = 1, sum = 0;
    for (int i = 0; i < die; i++)
        place *= 6;
    const int others = at.roll - at.roll / place % 6 * place;
    for (int face = 0; face < 6; face++)
        sum += value(game, (Position){others + face * place, at.rerolled | 1U << die,
                                      at.spent | reroll_bit(game->side[die], kind)});
    g_assert(sum % 6 == 0);
    return sum / 6;
}

/* max(V's best move, min(H's best move, stop)) */
static int value(const Game *game, Position at) {
    short *known = &game->known[(at.spent << game->dice | at.rerolled) * game->rolls + at.roll];
    if (*known)
        return *known - 1;

    int v_move = 0, h_move = CERTAIN;
    for (int die = 0; die < game->dice; die++) {
        for (Reroll kind = BANNER; kind < KINDS; kind++) {
            if (at.rerolled & 1U << die || at.spent & reroll_bit(game->side[die], kind) ||
                (kind == OWN && !game->model[die]->reroll))
                continue;
            const int after = value_of_reroll(game, at, die, kind);
            if (game->side[die] == OD_V)
                v_move = MAX(v_move, after);
            else
                h_move = MIN(h_move, after);
        }
    }
    const int lead = side_score(game, at.roll, OD_V) - side_score(game, at.roll, OD_H);
    const int stop = lead > 0 ? CERTAIN : lead < 0 ? 0 : game->tie_value;
    *known = (short)(1 + MAX(v_move, MIN(h_move, stop)));
    return *known - 1;
}

static OdExact chance_given_ties(const OdDuel *duel, int v_sixths) {
    Game game = lay_out(duel);
    g_autofree short *known = g_new0(short, (size_t)game.rolls << (game.dice + OD_SIDES * KINDS));
    Position start = {0};
    long sum = 0;

    game.known = known;
    game.tie_value = CERTAIN / 6 * v_sixths;
    for (int side = 0; side < OD_SIDES; side++)
        if (!duel->side[side].banner)
            start.spent |= reroll_bit(side, BANNER);
    for (; start.roll < game.rolls; start.roll++)
        sum += value(&game, start);
    return od_ratio(arena, sum, (unsigned long)game.rolls * CERTAIN);
}

/* On how many faces of six V takes a tie, if the Strike dice show the digits of `roll`. */
static int tie_sixths(const OdDuel *duel, int roll) {
    int fight[OD_SIDES] = {0};
    bool elven[OD_SIDES] = {false};

    for (int side = 0; side < OD_SIDES; side++) {
        for (int m = 0; m < duel->side[side].models; m++, roll /= 6) {
            const OdDuelist *model = &duel->side[side].model[m];
            const int d6 = roll % 6 + 1;
            const int added = model->strike == OD_STRIKE_D6   ? d6
                              : model->strike == OD_STRIKE_D3 ? (d6 + 1) / 2
                                                              : 0;
            fight[side] = MAX(fight[side], MIN(model->fight + added, 10));
            elven[side] |= model->elven;
        }
    }
    if (fight[OD_V] != fight[OD_H])
        return fight[OD_V] > fight[OD_H] ? 6 : 0;
    return elven[OD_V] == elven[OD_H] ? 3 : elven[OD_V] ? 4 : 2;
}

OdExact twin_v_wins(const OdDuel *duel) {
    /* Every model throws a Strike die, which counts only if it Strikes. */
    int rolls = 1, count[7] = {0};
    for (int m = 0; m < duel->side[OD_V].models + duel->side[OD_H].models; m++)
        rolls *= 6;
    for (int roll = 0; roll < rolls; roll++)
        count[tie_sixths(duel, roll)]++;

    OdExact wins = od_whole(arena, 0);
    for (int sixths = 0; sixths <= 6; sixths++)
        if (count[sixths])
            wins = od_add(arena, wins,
                          od_mul(arena, od_ratio(arena, count[sixths], rolls),
                                 chance_given_ties(duel, sixths)));
    return wins;
}

OdExact twin_first_roll(const OdDuel *duel, int v_score, int h_score) {
    const Game game = lay_out(duel);
    int count = 0;
    for (int roll = 0; roll < game.rolls; roll++)
        count +=
            side_score(&game, roll, OD_V) == v_score && side_score(&game, roll, OD_H) == h_score;
    return od_ratio(arena, count, game.rolls);
}
