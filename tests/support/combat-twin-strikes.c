#include "combat-twin-strikes.h"

#include <stdlib.h>
#include <string.h>

typedef enum { THROWING, CHOOSING, ROLLING, PAYING, SHRUGGING, WOUNDING, FALLING } Step;

typedef struct {
    gint8 face; /* 0 until it is rolled */
    gint8 paid;
} Die;

/* One set of dice, and the wounds that come of it. A fall or a throw is a set too. */
typedef struct {
    gint8 foe, at_mount, is_fall, is_throw;
    gint8 stage, dice, unshrugged, pending;
    Die die[TWIN_DICE];
} Set;

typedef struct {
    gint8 step, winner;
    gint8 striker; /* it has begun, and finishes before the next one starts */
    gint8 attacks[TWIN_MODELS], rerolled[TWIN_MODELS];
    gint8 fallen[TWIN_MODELS];
    TwinLeft left;
    TwinStores stores;
    Set set;
} Position;

typedef struct {
    const TwinCombat *twin;
    GHashTable *memo;
} Game;

static TwinOutcome play(const Game *game, Position at);

static TwinOutcome play_on(const Game *game, Position at, Step step) {
    at.step = step;
    return play(game, at);
}

static TwinOutcome tally(const Game *game, const Position *at) {
    const TwinSide *foes = &game->twin->side[!at->winner];
    TwinOutcome outcome = {0};
    double *of = outcome.of[at->winner];
    int engaged = 0, slain = 0;

    for (int f = 0; f < foes->models; f++) {
        const OdModel *foe = foes->model[f];
        const int record = foes->record[f];
        engaged += foe->role == OD_ENGAGED;
        of[TWIN_MEAN_WOUNDS] += foe->wounds - at->left.wounds[f];
        of[TWIN_MEAN_LOSS] +=
            twin_loss(foe, at->left.wounds[f], at->left.fate[f], at->left.mount[f]);
        if (at->left.wounds[f] < foe->wounds)
            of[TWIN_FOE_ANY_WOUNDED + record] = 1;
        if (at->left.wounds[f] == 0) {
            slain++;
            of[TWIN_FOE_ANY_SLAIN + record] = 1;
            of[TWIN_FOE_MEAN_SLAIN + record]++;
        } else if (twin_is_mounted(foe) && at->left.mount[f] == 0)
            of[TWIN_FOE_ANY_UNHORSED + record] = 1;
    }
    of[TWIN_WINS] = of[TWIN_SLAIN + slain] = 1;
    of[TWIN_SLAYS_ANY] = slain > 0;
    of[TWIN_SLAYS_ALL] = slain == engaged;
    of[TWIN_MEAN_SLAIN] = slain;
    return outcome;
}

static TwinTerms terms_of(const Game *game, const Position *at) {
    if (at->set.is_fall)
        return twin_plain_terms(3, game->twin->side[!at->winner].model[at->set.foe]->defence);
    return twin_terms(game->twin, &at->stores, at->winner, at->striker, at->set.foe,
                      at->set.at_mount);
}

static int shortfall(const TwinTerms *terms, int stage, Die die) {
    return MAX(terms->need[stage] - CLAMP(die.face + terms->bonus, 1, 6) - die.paid, 0);
}

static TwinOutcome begin_set(const Game *game, Position at, int attacks) {
    const TwinTerms terms = terms_of(game, &at);
    at.set.dice = terms.need[0] ? attacks * terms.dice_an_attack : 0;
    g_assert(at.set.dice <= TWIN_DICE);
    return play_on(game, at, ROLLING);
}

static TwinOutcome throw_riders(const Game *game, Position at) {
    for (int f = 0; f < game->twin->side[!at.winner].models; f++) {
        if (at.left.mount[f] == 0 || !twin_bowls_over(game->twin, &at.stores, at.winner, f))
            continue;
        at.left.mount[f] = 0;
        at.fallen[f] = true;
        at.set = (Set){.foe = f, .is_fall = true, .is_throw = true};
        return begin_set(game, at, 1);
    }
    return play_on(game, at, CHOOSING);
}

static TwinOutcome fall(const Game *game, Position at) {
    const TwinSide *foes = &game->twin->side[!at.winner];
    for (int f = 0; f < foes->models; f++) {
        if (!twin_is_mounted(foes->model[f]) || at.left.mount[f] || !at.left.wounds[f] ||
            at.fallen[f])
            continue;
        TwinOutcome sum = {0};
        at.fallen[f] = true;
        twin_add(&sum, 5.0 / 6, play(game, at));
        at.set = (Set){.foe = f, .is_fall = true};
        twin_add(&sum, 1.0 / 6, begin_set(game, at, 1));
        return sum;
    }
    if (game->twin->goal.is_whole_fight)
        return game->twin->fight_on(game->twin, !at.winner, at.left, at.stores);
    return tally(game, &at);
}

/* The best of the plays tried so far. */
typedef struct {
    TwinOutcome best;
    int plays;
} Choice;

static void try_targets(const Game *game, Position at, int attacks, Choice *choice) {
    const TwinSide *foes = &game->twin->side[!at.winner];

    at.attacks[at.striker] -= attacks;
    for (int f = 0; f < foes->models; f++) {
        if (foes->model[f]->role != OD_ENGAGED || at.left.wounds[f] == 0)
            continue;
        const int targets = at.left.mount[f] > 0 ? 2 : 1;
        for (int at_mount = 0; at_mount < targets; at_mount++) {
            at.set = (Set){.foe = f, .at_mount = at_mount};
            const TwinOutcome outcome = begin_set(game, at, attacks);
            choice->best = choice->plays++ == 0
                               ? outcome
                               : twin_choose(game->twin->goal, at.winner, choice->best, outcome,
                                             TWIN_RULES_TAKE_FIRST);
        }
    }
}

static bool has_yet_to_rend(const Game *game, const Position *at) {
    const TwinSide *side = &game->twin->side[at->winner];
    for (int m = 0; m < side->models; m++)
        if (side->model[m]->weapon == OD_REND && at->attacks[m] > 0)
            return true;
    return false;
}

/* In a whole fight, not against a single target. */
static bool may_strike_singly(const Game *game, const Position *at) {
    const TwinSide *foes = &game->twin->side[!at->winner];
    int targets = 0;
    for (int f = 0; f < foes->models; f++)
        if (foes->model[f]->role == OD_ENGAGED && at->left.wounds[f] > 0)
            targets += at->left.mount[f] > 0 ? 2 : 1;
    return targets > 1 || !game->twin->goal.is_whole_fight;
}

static TwinOutcome choose(const Game *game, Position at) {
    const TwinSide *side = &game->twin->side[at.winner];
    Choice choice = {0};

    if (at.striker >= 0)
        try_targets(game, at, 1, &choice);
    else
        for (int m = 0; m < side->models; m++) {
            const bool rends = side->model[m]->weapon == OD_REND;
            if (at.attacks[m] == 0 || (!rends && has_yet_to_rend(game, &at)))
                continue;
            at.striker = m;
            try_targets(game, at, at.attacks[m], &choice);
            if (at.attacks[m] > 1 && !rends && may_strike_singly(game, &at))
                try_targets(game, at, 1, &choice);
        }
    at.striker = -1;
    return choice.plays > 0 ? choice.best : play_on(game, at, FALLING);
}

static TwinOutcome roll_die(const Game *game, Position at, int die, OdWoundReroll reroll) {
    const TwinTerms terms = terms_of(game, &at);
    TwinOutcome sum = {0};

    for (int face = 1; face <= 6; face++) {
        at.set.die[die].face = face;
        const bool again = shortfall(&terms, at.set.stage, at.set.die[die]) > 0 &&
                           (reroll == OD_REROLL_FAILED || (reroll == OD_REROLL_ONES && face == 1));
        twin_add(&sum, 1.0 / 6, again ? roll_die(game, at, die, OD_REROLL_NONE) : play(game, at));
    }
    return sum;
}

static TwinOutcome roll(const Game *game, Position at) {
    const TwinTerms terms = terms_of(game, &at);
    int worst = -1, furthest = 0;

    for (int d = 0; d < at.set.dice; d++) {
        if (at.set.die[d].face == 0)
            return roll_die(game, at, d, terms.reroll);
        if (shortfall(&terms, at.set.stage, at.set.die[d]) > furthest) {
            furthest = shortfall(&terms, at.set.stage, at.set.die[d]);
            worst = d;
        }
    }
    if (terms.reroll == OD_REROLL_ONE && worst >= 0 && !at.rerolled[at.striker]) {
        at.rerolled[at.striker] = true;
        return roll_die(game, at, worst, OD_REROLL_NONE);
    }
    return play_on(game, at, PAYING);
}

static TwinOutcome end_stage(const Game *game, Position at, const TwinTerms *terms) {
    Set next = {.foe = at.set.foe,
                .at_mount = at.set.at_mount,
                .is_fall = at.set.is_fall,
                .is_throw = at.set.is_throw};
    const bool is_last = at.set.stage == 1 || terms->need[1] == 0;

    for (int d = 0; d < at.set.dice; d++) {
        if (shortfall(terms, at.set.stage, at.set.die[d]) > 0)
            continue;
        if (is_last)
            next.unshrugged++;
        else
            next.die[next.dice++].paid = at.set.die[d].paid;
    }
    next.stage = !is_last;
    at.set = next;
    return play_on(game, at, is_last ? SHRUGGING : ROLLING);
}

static TwinOutcome pay(const Game *game, Position at) {
    const TwinTerms terms = terms_of(game, &at);
    const int might = terms.might_counts ? at.stores.might[at.winner][at.striker] : 0;
    TwinOutcome best = end_stage(game, at, &terms);

    for (int pips = 1; pips <= might; pips++)
        for (int d = 0; d < at.set.dice; d++) {
            if (shortfall(&terms, at.set.stage, at.set.die[d]) != pips)
                continue;
            Position next = at;
            next.stores.might[at.winner][at.striker] -= pips;
            next.set.die[d].paid += pips;
            best = twin_choose(game->twin->goal, at.winner, best, play(game, next),
                               TWIN_RULES_TAKE_FIRST);
        }
    return best;
}

static TwinOutcome shrug(const Game *game, Position at) {
    const OdShrug shrugs = game->twin->side[!at.winner].model[at.set.foe]->shrug;
    if (at.set.unshrugged == 0 || shrugs != (at.set.at_mount ? OD_SHRUG_MOUNT : OD_SHRUG_SELF)) {
        at.set.pending += at.set.unshrugged;
        at.set.unshrugged = 0;
        return play_on(game, at, WOUNDING);
    }
    TwinOutcome sum = {0};
    at.set.unshrugged--;
    twin_add(&sum, 1.0 / 6, play(game, at));
    at.set.pending++;
    twin_add(&sum, 5.0 / 6, play(game, at));
    return sum;
}

static TwinOutcome roll_fate(const Game *game, Position at) {
    const int loser = !at.winner;
    TwinOutcome sum = {0};

    at.left.fate[at.set.foe]--;
    for (int face = 1; face <= 6; face++) {
        const int pips = MAX(4 - face, 0);
        Position saved = at;
        saved.set.pending--;
        saved.stores.might[loser][at.set.foe] -= pips;
        TwinOutcome best = play(game, pips == 0 ? saved : at);
        if (pips > 0 && pips <= at.stores.might[loser][at.set.foe])
            best = twin_choose(game->twin->goal, loser, best, play(game, saved),
                               TWIN_RULES_TAKE_FIRST);
        twin_add(&sum, 1.0 / 6, best);
    }
    return sum;
}

static TwinOutcome wound(const Game *game, Position at) {
    gint8 *left = at.set.at_mount ? &at.left.mount[at.set.foe] : &at.left.wounds[at.set.foe];
    const int before = (int)*left;

    if (at.set.pending == 0 || before == 0) {
        const Step after_fall = at.set.is_throw ? THROWING : FALLING;
        const Step next = at.set.is_fall ? after_fall : CHOOSING;
        at.set = (Set){0};
        if (next == CHOOSING && at.attacks[at.striker] == 0) {
            at.rerolled[at.striker] = false;
            at.striker = -1;
        }
        return play_on(game, at, next);
    }
    if (!at.set.at_mount && at.left.fate[at.set.foe] > 0)
        return roll_fate(game, at);

    const OdDamage damage = terms_of(game, &at).damage;
    TwinOutcome sum = {0};
    at.set.pending--;
    for (int d3 = 1; d3 <= 3; d3++) {
        const int lost[] = {[OD_DAMAGE_ONE] = 1,
                            [OD_DAMAGE_TWO] = 2,
                            [OD_DAMAGE_D3] = d3,
                            [OD_DAMAGE_SLAY] = before};
        *left = MAX(before - lost[damage], 0);
        twin_add(&sum, 1.0 / 3, play(game, at));
    }
    return sum;
}

static int compare_dice(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Die));
}

static TwinOutcome play(const Game *game, Position at) {
    static TwinOutcome (*const steps[])(const Game *, Position) = {
        [THROWING] = throw_riders, [CHOOSING] = choose, [ROLLING] = roll, [PAYING] = pay,
        [SHRUGGING] = shrug,       [WOUNDING] = wound,  [FALLING] = fall,
    };
    qsort(at.set.die, at.set.dice, sizeof(Die), compare_dice);
    const TwinOutcome *known = twin_recall(game->memo, &at, sizeof at);
    return known ? *known : twin_remember(game->memo, &at, sizeof at, steps[at.step](game, at));
}

TwinOutcome twin_strikes(const TwinCombat *twin, GHashTable *memo, int winner, TwinStores stores) {
    const Game game = {.twin = twin, .memo = memo};
    Position at = {.step = THROWING, .winner = winner, .striker = -1, .stores = stores};

    for (int m = 0; m < twin->side[winner].models; m++) {
        const OdModel *own = twin->side[winner].model[m];
        if (!twin->combat->side[winner].shielding && !own->prone && !own->transfixed)
            at.attacks[m] = twin_attacks(twin, winner, m);
    }
    for (int f = 0; f < twin->side[!winner].models; f++) {
        const OdModel *foe = twin->side[!winner].model[f];
        at.left.wounds[f] = foe->wounds;
        at.left.fate[f] = foe->fate;
        at.left.mount[f] = twin_is_mounted(foe) ? foe->mount_wounds : 0;
    }
    return play(&game, at);
}
