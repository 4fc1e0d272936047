#include "games/middle-earth/duel/hands.h"

#include <float.h>

/* More dice than a side has re-rolls, so that one of them is sure to stay. */
enum { PLENTY = OD_MAX_SIDE_REROLLS + 1 };

/* In place of a spender's number. */
enum { NO_SPENDER = -1 };

/* All that matters about a side's dice. The "hero" is the model that has its own re-roll, and a
 * "spender" one that may add Might to its own dice later. A score of 0 means that there is no such
 * die. */
typedef struct {
    guint8 floor;                 /* the best score that no re-roll can take away */
    guint8 top;                   /* a lone die above the floor that the banner may take... */
    guint8 holder;                /* ...and its model */
    guint8 hero;                  /* the hero's best die... */
    guint8 hero_dice;             /* ...and how many of its dice may still be re-rolled */
    bool banner;                  /* the banner's re-roll is left */
    bool own;                     /* the hero's re-roll is left */
    guint8 kept[OD_MAX_SPENDERS]; /* a spender's best score that no re-roll can take away */
    guint8 lone[OD_MAX_SPENDERS]; /* its only die, while the banner may take it */
    int hero_spender;             /* which of them the hero is: the same in every position */
} Position;

enum { SCORE_BITS = 3, MODEL_BITS = 4, DICE_BITS = 2 };

_Static_assert(OD_FACES < 1 << SCORE_BITS, "every score must fit in a key");
_Static_assert(OD_MAX_RECORDS <= 1 << MODEL_BITS, "every model's index must fit in a key");
_Static_assert(PLENTY < 1 << DICE_BITS, "PLENTY must fit in a key");
_Static_assert(OD_MAX_SIDE_REROLLS == 2, "a Position has two re-rolls: `banner` and `own`");
_Static_assert((3 + 2 * OD_MAX_SPENDERS) * SCORE_BITS + MODEL_BITS + DICE_BITS + 2 <= 32,
               "a key has 32 bits");

/* A number that tells the positions of one side apart. */
static guint32 key_of(Position position) {
    guint32 key = position.floor;
    key = key << SCORE_BITS | position.top;
    key = key << MODEL_BITS | position.holder;
    key = key << SCORE_BITS | position.hero;
    key = key << DICE_BITS | position.hero_dice;
    key = key << 1 | position.banner;
    key = key << 1 | position.own;
    for (int k = 0; k < OD_MAX_SPENDERS; k++) {
        key = key << SCORE_BITS | position.kept[k];
        key = key << SCORE_BITS | position.lone[k];
    }
    return key;
}

/* Positions in order of discovery. */
typedef struct {
    GArray *keys;
    GHashTable *index;
} Positions;

static Positions positions_new(OdArena *arena) {
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(Position));
    GHashTable *index = g_hash_table_new(NULL, NULL);
    return (Positions){.keys = od_arena_keep(arena, keys, (GDestroyNotify)g_array_unref),
                       .index = od_arena_keep(arena, index, (GDestroyNotify)g_hash_table_unref)};
}

/* The position's index. A new one is added at the end. */
static int intern(const Positions *positions, Position position) {
    gpointer key = GUINT_TO_POINTER(key_of(position)), index;
    if (g_hash_table_lookup_extended(positions->index, key, NULL, &index))
        return GPOINTER_TO_INT(index);
    g_hash_table_insert(positions->index, key, GUINT_TO_POINTER(positions->keys->len));
    g_array_append_val(positions->keys, position);
    return (int)positions->keys->len - 1;
}

static Position raised(Position position, int score) {
    position.floor = MAX(position.floor, score);
    return position;
}

static int spender_of(const OdDuelist *model) {
    return model->spends_later ? model->spender : NO_SPENDER;
}

/* With a die that stays, of a spender or of another model. */
static Position with_safe_die(Position position, int score, int spender) {
    if (spender != NO_SPENDER)
        position.kept[spender] = MAX(position.kept[spender], score);
    return raised(position, score);
}

static int rerolls_left(Position position) {
    return (position.banner ? 1 : 0) + (position.own ? 1 : 0);
}

/* What a spender scores if the side stands. */
static int own_score_of(Position position, int spender) {
    const int at_risk = position.hero_spender == spender ? position.hero : position.lone[spender];
    return MAX(position.kept[spender], at_risk);
}

/* What the side scores if it stands. */
static int score_of(Position position) {
    int best_at_risk = MAX(position.top, position.hero);
    for (int k = 0; k < OD_MAX_SPENDERS; k++)
        best_at_risk = MAX(best_at_risk, position.lone[k]);
    return MAX(position.floor, best_at_risk);
}

/* Forgets whatever can no longer matter, so that equal positions have equal keys. */
static Position simplified(Position position) {
    const int rerolls = rerolls_left(position);
    if (!position.banner) {
        position = raised(position, position.top);
        for (int k = 0; k < OD_MAX_SPENDERS; k++) {
            position = with_safe_die(position, position.lone[k], k);
            position.lone[k] = 0;
        }
    }
    if (position.hero_dice > rerolls) {
        position = with_safe_die(position, position.hero, position.hero_spender);
        position.hero_dice = rerolls > 0 ? PLENTY : 0;
    }
    if (position.top <= position.floor) {
        position.top = 0;
        position.holder = 0;
    }
    const int spender = position.hero_spender;
    if (position.hero <= (spender == NO_SPENDER ? position.floor : position.kept[spender]))
        position.hero = 0;
    return position;
}

static bool rolls_as_well(const OdDuelist *model, const OdDuelist *other) {
    for (int face = 1; face <= OD_FACES; face++)
        if (od_duelist_score(model, face) < od_duelist_score(other, face))
            return false;
    return true;
}

/* Of two dice that roll as well as this model's, one can always be re-rolled without risk. */
static bool deserves_banner(const OdSide *side, int index) {
    const OdDuelist *model = &side->model[index];
    if (!side->banner || model->reroll)
        return false;
    if (model->spends_later)
        return true;

    int better_dice = 0;
    for (int i = 0; i < side->models; i++) {
        const OdDuelist *other = &side->model[i];
        if (other->reroll || other->spends_later || !rolls_as_well(other, model))
            continue;
        /* Of models that roll alike, the earlier one counts as the better. */
        if (i < index || !rolls_as_well(model, other))
            better_dice += other->dice;
    }
    return better_dice < 2;
}

static Position before_the_roll(const OdSide *side) {
    const int hero = od_side_reroller(side);
    Position position = {.banner = side->banner, .hero_spender = NO_SPENDER};
    if (hero >= 0) {
        position.own = true;
        position.hero_spender = spender_of(&side->model[hero]);
        position.hero_dice = MIN(side->model[hero].dice, PLENTY);
    }
    return position;
}

/* After one more model has rolled, and its best die scores `best`. */
static Position with_model(const OdSide *side, Position position, int index, int best) {
    const OdDuelist *model = &side->model[index];
    if (model->reroll) {
        position.hero = best;
    } else if (model->spends_later && model->dice == 1) {
        position.lone[model->spender] = best;
    } else if (model->dice == 1 && best > position.top && deserves_banner(side, index)) {
        position = raised(position, position.top);
        position.top = best;
        position.holder = index;
    } else {
        position = with_safe_die(position, best, spender_of(model));
    }
    return simplified(position);
}

/* Rolls the models one after another, leaving the hands that can be dealt in `positions`. */
static OdDistribution deal(OdArena *arena, const OdSide *side, Positions *positions) {
    OdDistribution dealt = od_distribution_certainly_zero(arena);
    *positions = positions_new(arena);
    intern(positions, before_the_roll(side));

    for (int i = 0; i < side->models; i++) {
        const OdDistribution best = od_best_score(arena, &side->model[i], 1);
        const Positions next = positions_new(arena);
        OdDistribution grown = od_distribution_new(arena, dealt.size * OD_FACES);

        for (int from = 0; from < dealt.size; from++) {
            const Position position = g_array_index(positions->keys, Position, from);
            for (int score = 1; score <= OD_FACES; score++) {
                if (mpz_sgn(&best.weight[score]) == 0)
                    continue;
                const int to = intern(&next, with_model(side, position, i, score));
                mpz_addmul(&grown.weight[to], &dealt.weight[from], &best.weight[score]);
            }
        }
        mpz_mul(grown.total, dealt.total, best.total);
        grown.size = (int)next.keys->len;
        dealt = grown;
        *positions = next;
    }
    return dealt;
}

static Position with_die_picked_up(const OdSide *side, Position position, int index) {
    const bool hero = side->model[index].reroll;
    /* The hero's own re-roll goes first: the banner can still serve anyone afterwards. */
    if (hero && position.own)
        position.own = false;
    else
        position.banner = false;

    /* The hero picks up its lowest die, so its best goes only with the last one. */
    if (hero && position.hero_dice < PLENTY) {
        position.hero_dice--;
        if (position.hero_dice == 0)
            position.hero = 0;
    }
    if (!hero && position.holder == index)
        position.top = 0;
    if (!hero && side->model[index].spends_later)
        position.lone[side->model[index].spender] = 0;
    return position;
}

static bool may_reroll(const OdSide *side, Position position, int index) {
    if (side->model[index].reroll)
        return position.hero_dice > 0;
    return position.banner && deserves_banner(side, index);
}

/* Lists the position's re-rolls, and adds to `positions` those that they lead to. */
static OdHand explore(const OdSide *side, const Positions *positions, Position position) {
    OdHand hand = {.key = key_of(position), .score = score_of(position)};
    for (int k = 0; k < OD_MAX_SPENDERS; k++)
        hand.own_score[k] = own_score_of(position, k);
    /* The lone best die comes last, so that it is picked up only when that is strictly better. */
    const int first = position.top > 0 ? position.holder + 1 : 0;

    for (int turn = 0; turn < side->models; turn++) {
        const int index = (first + turn) % side->models;
        if (!may_reroll(side, position, index))
            continue;

        const Position rest = with_die_picked_up(side, position, index);
        OdReroll *reroll = &hand.reroll[hand.rerolls];
        reroll->model = index;
        for (int face = 1; face <= OD_FACES; face++) {
            const int score = od_duelist_score(&side->model[index], face);
            const Position next = with_safe_die(rest, score, spender_of(&side->model[index]));
            reroll->next[face - 1] = intern(positions, simplified(next));
        }
        hand.rerolls++;
    }
    return hand;
}

/* A side's rolls are counted in a double below. */
_Static_assert(3 * OD_MAX_DICE < DBL_MAX_EXP && OD_FACES <= 1 << 3, "6 to the dice must be finite");

const OdHands *od_hands_new(OdArena *arena, const OdSide *side) {
    OdHands *hands = od_arena_array(arena, OdHands, 1);
    Positions positions;
    hands->side = *side;
    hands->dealt = deal(arena, side, &positions);

    double *chance = od_arena_array(arena, double, hands->dealt.size);
    for (int i = 0; i < hands->dealt.size; i++)
        chance[i] = mpz_get_d(&hands->dealt.weight[i]) / mpz_get_d(hands->dealt.total);
    hands->chance = chance;

    /* Breadth first, so hands with fewer re-rolls left come later. */
    GArray *found = g_array_new(FALSE, FALSE, sizeof(OdHand));
    for (guint i = 0; i < positions.keys->len; i++) {
        const OdHand hand = explore(side, &positions, g_array_index(positions.keys, Position, i));
        g_array_append_val(found, hand);
    }
    hands->count = (int)found->len;
    hands->hand = od_arena_keep(arena, g_array_free(found, FALSE), g_free);
    return hands;
}

int od_hands_find(const OdHands *hands, const int best[OD_MAX_RECORDS]) {
    Position position = before_the_roll(&hands->side);
    for (int i = 0; i < hands->side.models; i++)
        position = with_model(&hands->side, position, i, best[i]);

    const guint32 key = key_of(position);
    int index = 0;
    while (hands->hand[index].key != key)
        index++;
    return index;
}
