#include "games/mesbg/hands.h"

/* More dice than a side has re-rolls. */
#define PLENTY 3

typedef union {
    struct {
        unsigned floor : 3;     /* the best score that no re-roll can take away */
        unsigned top : 3;       /* a lone die above the floor that the banner might re-roll... */
        unsigned holder : 3;    /* ...and its model */
        unsigned hero : 3;      /* the best die of the model that has its own re-roll... */
        unsigned hero_dice : 2; /* ...and how many of its dice may still be re-rolled */
        unsigned banner : 1;
        unsigned own : 1;
        unsigned unused : 16;
    };
    guint32 key;
} Position;

/* Positions in order of discovery. */
typedef struct {
    GArray *keys;
    GHashTable *index;
} Positions;

static Positions positions_new(OdArena *arena) {
    return (Positions){
        od_arena_keep(arena, g_array_new(FALSE, FALSE, sizeof(Position)),
                      (GDestroyNotify)g_array_unref),
        od_arena_keep(arena, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref)};
}

static int intern(const Positions *positions, Position position) {
    gpointer index;
    if (g_hash_table_lookup_extended(positions->index, GUINT_TO_POINTER(position.key), NULL,
                                     &index))
        return GPOINTER_TO_INT(index);
    g_hash_table_insert(positions->index, GUINT_TO_POINTER(position.key),
                        GUINT_TO_POINTER(positions->keys->len));
    g_array_append_val(positions->keys, position);
    return (int)positions->keys->len - 1;
}

static Position raised(Position position, int score) {
    position.floor = MAX((int)position.floor, score);
    return position;
}

/* Forgets whatever can no longer matter, so that equal positions have equal keys. */
static Position simplified(Position position) {
    const int rerolls = position.banner + position.own;
    if (!position.banner)
        position = raised(position, position.top);
    if (position.hero_dice > rerolls) {
        position = raised(position, position.hero);
        position.hero_dice = rerolls ? PLENTY : 0;
    }
    if (position.top <= position.floor)
        position.top = position.holder = 0;
    if (position.hero <= position.floor)
        position.hero = 0;
    return position;
}

static bool rolls_as_well(const OdModel *model, const OdModel *other) {
    for (int face = 1; face <= OD_FACES; face++)
        if (od_model_score(model, face) < od_model_score(other, face))
            return false;
    return true;
}

/* Of two dice that roll as well as this model's, one can always be re-rolled without risk. */
static bool deserves_banner(const OdSide *side, int index) {
    const OdModel *model = &side->model[index];
    int better_dice = 0;
    for (int i = 0; i < side->models; i++) {
        const OdModel *other = &side->model[i];
        if (!other->reroll && rolls_as_well(other, model) &&
            (i < index || !rolls_as_well(model, other)))
            better_dice += other->dice;
    }
    return side->banner && !model->reroll && better_dice < 2;
}

static Position before_the_roll(const OdSide *side) {
    const int hero = od_side_reroller(side);
    return (Position){{.banner = side->banner,
                       .own = hero >= 0,
                       .hero_dice = hero >= 0 ? MIN(side->model[hero].dice, PLENTY) : 0}};
}

static Position with_model(const OdSide *side, Position position, int index, int best) {
    const OdModel *model = &side->model[index];
    if (model->reroll) {
        position.hero = best;
    } else if (model->dice == 1 && best > position.top && deserves_banner(side, index)) {
        position = raised(position, position.top);
        position.top = best;
        position.holder = index;
    } else {
        position = raised(position, best);
    }
    return simplified(position);
}

/* Rolls the models one after another, leaving the hands that can be dealt in `positions`. */
static OdDistribution deal(OdArena *arena, const OdSide *side, Positions *positions) {
    OdDistribution dealt = od_distribution_new(arena, 1);
    mpz_set_ui(dealt.weight, 1);
    mpz_set_ui(dealt.total, 1);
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
        position.own = 0;
    else
        position.banner = 0;

    if (hero && position.hero_dice < PLENTY && --position.hero_dice == 0)
        position.hero = 0;
    if (!hero && position.holder == index)
        position.top = 0;
    return position;
}

static OdHand explore(const OdSide *side, const Positions *positions, Position position) {
    OdHand hand = {.key = position.key,
                   .score = raised(raised(position, position.top), position.hero).floor};

    /* The lone best die comes last, so that it is picked up only when that is strictly better. */
    for (int turn = 1; turn <= side->models; turn++) {
        const int index = position.top ? (position.holder + turn) % side->models : turn - 1;
        const OdModel *model = &side->model[index];
        if (model->reroll ? position.hero_dice == 0
                          : !(position.banner && deserves_banner(side, index)))
            continue;

        OdReroll *reroll = &hand.reroll[hand.rerolls++];
        const Position rest = with_die_picked_up(side, position, index);
        reroll->model = index;
        for (int face = 1; face <= OD_FACES; face++)
            reroll->next[face - 1] =
                intern(positions, simplified(raised(rest, od_model_score(model, face))));
    }
    return hand;
}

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

int od_hands_find(const OdHands *hands, const int best[OD_MAX_MODELS]) {
    Position position = before_the_roll(&hands->side);
    for (int i = 0; i < hands->side.models; i++)
        position = with_model(&hands->side, position, i, best[i]);

    int index = 0;
    while (hands->hand[index].key != position.key)
        index++;
    return index;
}
