#include "combat-twin.h"

#include "combat-twin-strikes.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    gint8 side, model;
    gint8 face; /* 0 until it is rolled */
    gint8 rerolled;
} Die;

/* The duel until its re-rolls are over. */
typedef struct {
    gint8 tie_sixths; /* V's share of a tie */
    gint8 banner[OD_SIDES], own_reroll[OD_SIDES];
    gint8 dice;
    Die die[TWIN_DICE];
    TwinStores stores;
} Rolling;

/* The duel while Might is paid. */
typedef struct {
    gint8 tie_sixths;
    gint8 score[OD_SIDES][TWIN_MODELS];
    TwinStores stores;
} Paying;

typedef struct {
    TwinCombat twin;
    GHashTable *rolling, *paying, *strikes;
} Game;

/* The best move of a side, if it has one. */
typedef struct {
    TwinOutcome best;
    bool exists;
} Move;

static void try_move(const Game *game, int side, Move *move, TwinOutcome outcome, TwinTie tie) {
    move->best =
        move->exists ? twin_choose(game->twin.goal, side, move->best, outcome, tie) : outcome;
    move->exists = true;
}

/* max(V's best move, min(H's best move, stop)) */
static TwinOutcome take_turns(const Game *game, const Move move[OD_SIDES], TwinOutcome stop) {
    TwinOutcome best = stop;
    for (int s = OD_H; s >= OD_V; s--)
        if (move[s].exists)
            best = twin_choose(game->twin.goal, s, best, move[s].best, TWIN_RULES_TAKE_FIRST);
    return best;
}

static TwinOutcome settle(const Game *game, const Paying *at) {
    int best[OD_SIDES] = {0};
    TwinOutcome sum = {0};

    for (int s = 0; s < OD_SIDES; s++)
        for (int m = 0; m < TWIN_MODELS; m++)
            best[s] = MAX(best[s], at->score[s][m]);
    const int sixths = best[OD_V] == best[OD_H] ? at->tie_sixths : 6 * (best[OD_V] > best[OD_H]);
    if (sixths > 0)
        twin_add(&sum, sixths / 6.0, twin_strikes(&game->twin, game->strikes, OD_V, at->stores));
    if (sixths < 6)
        twin_add(&sum, 1 - sixths / 6.0,
                 twin_strikes(&game->twin, game->strikes, OD_H, at->stores));
    return sum;
}

static TwinOutcome pay(const Game *game, Paying at) {
    const TwinOutcome *known = twin_recall(game->paying, &at, sizeof at);
    if (known)
        return *known;

    Move move[OD_SIDES] = {0};
    for (int s = 0; s < OD_SIDES; s++) {
        for (int m = 0; m < TWIN_MODELS; m++) {
            Move own = {0};
            for (Paying next = at; next.stores.might[s][m] > 0 && next.score[s][m] < 6;) {
                next.stores.might[s][m]--;
                next.score[s][m]++;
                try_move(game, s, &own, pay(game, next), TWIN_RULES_TAKE_FIRST);
            }
            if (own.exists)
                try_move(game, s, &move[s], own.best, TWIN_RULES_ARE_SILENT);
        }
    }
    return twin_remember(game->paying, &at, sizeof at, take_turns(game, move, settle(game, &at)));
}

static TwinOutcome roll(const Game *game, Rolling at);

static TwinOutcome roll_die(const Game *game, Rolling at, int die) {
    TwinOutcome sum = {0};
    for (int face = 1; face <= 6; face++) {
        at.die[die].face = face;
        twin_add(&sum, 1.0 / 6, roll(game, at));
    }
    return sum;
}

static TwinOutcome reroll(const Game *game, const Rolling *at) {
    Paying stop = {.tie_sixths = at->tie_sixths, .stores = at->stores};
    Move move[OD_SIDES] = {0};

    for (int d = 0; d < at->dice; d++) {
        const int s = (int)at->die[d].side, m = (int)at->die[d].model;
        stop.score[s][m] =
            MAX(stop.score[s][m], twin_duel_score(&game->twin, s, m, at->die[d].face));
        if (at->die[d].rerolled)
            continue;
        if (at->own_reroll[s] && game->twin.side[s].model[m]->reroll) {
            Rolling next = *at;
            next.own_reroll[s] = false;
            next.die[d].rerolled = true;
            try_move(game, s, &move[s], roll_die(game, next, d), TWIN_RULES_ARE_SILENT);
        }
        if (at->banner[s]) {
            Rolling next = *at;
            next.banner[s] = false;
            next.die[d].rerolled = true;
            try_move(game, s, &move[s], roll_die(game, next, d), TWIN_RULES_ARE_SILENT);
        }
    }
    return take_turns(game, move, pay(game, stop));
}

static int compare_dice(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Die));
}

static TwinOutcome roll(const Game *game, Rolling at) {
    /* A side with no re-roll left need not know which dice it re-rolled. */
    for (int d = 0; d < at.dice; d++)
        if (!at.banner[at.die[d].side] && !at.own_reroll[at.die[d].side])
            at.die[d].rerolled = false;
    qsort(at.die, at.dice, sizeof(Die), compare_dice);
    const TwinOutcome *known = twin_recall(game->rolling, &at, sizeof at);
    if (known)
        return *known;

    int next = 0;
    while (next < at.dice && at.die[next].face > 0)
        next++;
    return twin_remember(game->rolling, &at, sizeof at,
                         next < at.dice ? roll_die(game, at, next) : reroll(game, &at));
}

/* The rolls for heroic actions, as far as they have been made. */
typedef struct {
    int fight[OD_SIDES];
    TwinStores stores;
} Heroics;

static TwinOutcome duel(const Game *game, const Heroics *heroics) {
    const OdCombat *combat = game->twin.combat;
    Rolling at = {.stores = heroics->stores};
    bool elven[OD_SIDES] = {false};

    for (int s = 0; s < OD_SIDES; s++) {
        const bool shielding = combat->side[s].shielding;
        for (int r = 0; r < combat->side[s].records; r++)
            at.banner[s] |= combat->side[s].record[r].banner;
        for (int m = 0; m < game->twin.side[s].models; m++) {
            const OdModel *model = game->twin.side[s].model[m];
            elven[s] |= model->elven && !(shielding && combat->edition == OD_EDITION_2024);
            at.own_reroll[s] |= model->reroll && !model->transfixed;
            at.stores.might[s][m] = model->might;
            for (int d = twin_attacks(&game->twin, s, m) * (shielding ? 2 : 1); d > 0; d--) {
                g_assert(at.dice < TWIN_DICE);
                at.die[at.dice++] = (Die){.side = s, .model = m};
            }
        }
    }
    const int lead = heroics->fight[OD_V] - heroics->fight[OD_H];
    at.tie_sixths = lead == 0 ? 3 + elven[OD_V] - elven[OD_H] : 6 * (lead > 0);
    return roll(game, at);
}

/* From this model on. */
static TwinOutcome roll_heroics(const Game *game, Heroics so_far, int side, int model) {
    if (side == OD_SIDES)
        return duel(game, &so_far);
    if (model == game->twin.side[side].models)
        return roll_heroics(game, so_far, side + 1, 0);

    const OdModel *own = game->twin.side[side].model[model];
    const bool is_2018 = game->twin.combat->edition == OD_EDITION_2018;
    const bool strikes = own->heroic == OD_HEROIC_STRIKE;
    const bool strengthens = own->heroic == OD_HEROIC_STRENGTH && is_2018;
    const bool rolls_d6 =
        own->strike_die == OD_STRIKE_NONE ? is_2018 : own->strike_die == OD_STRIKE_D6;
    const int faces = strikes || strengthens ? 6 : 1;
    TwinOutcome sum = {0};

    for (int face = 1; face <= faces; face++) {
        const int d3 = (face + 1) / 2, strike = rolls_d6 ? face : d3;
        const int fight = MIN(own->fight + (strikes ? strike : 0), 10);
        Heroics next = so_far;
        next.fight[side] = MAX(next.fight[side], fight);
        next.stores.strength_roll[side][model] = strengthens ? d3 : 0;
        twin_add(&sum, 1.0 / faces, roll_heroics(game, next, side, model + 1));
    }
    return sum;
}

TwinOutcome twin_turn(TwinCombat twin) {
    g_autoptr(GHashTable) rolling = twin_memo_new();
    g_autoptr(GHashTable) paying = twin_memo_new();
    g_autoptr(GHashTable) strikes = twin_memo_new();
    const Game game = {.twin = twin, .rolling = rolling, .paying = paying, .strikes = strikes};
    return roll_heroics(&game, (Heroics){0}, OD_V, 0);
}

TwinOutcome twin_combat(const OdCombat *combat) {
    return twin_turn(twin_line_up(combat));
}
