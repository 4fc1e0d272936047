#include "games/middle-earth/fight/pairing.h"

/* Against this Strength, the Defences from 1 up give every entry of the To Wound chart. */
enum { PLAIN_STRENGTH = 3 };

enum { TRAITS = 15 };

/* All of a fighter but its names, Might and Fate. */
typedef struct {
    int of[TRAITS];
} Traits;

static Traits traits_of(const OdFighter *fighter) {
    const OdDuelist *model = &fighter->model;
    return (Traits){{model->dice, model->fight, model->penalty, model->weapon_penalty,
                     model->strike, model->elven, model->reroll, fighter->strength,
                     fighter->defence, fighter->wounds, fighter->wound_bonus, fighter->wound_reroll,
                     fighter->charge, fighter->banner, fighter->trapped}};
}

static int compare_traits(const OdFighter *one, const OdFighter *other) {
    const Traits a = traits_of(one), b = traits_of(other);
    for (int i = 0; i < TRAITS; i++)
        if (a.of[i] != b.of[i])
            return a.of[i] - b.of[i];
    return 0;
}

static int compare_stores(const OdFighter *one, const OdFighter *other) {
    if (one->model.might != other->model.might)
        return other->model.might - one->model.might;
    return other->fate - one->fate;
}

int od_fight_compare_families(const OdFight *one, const OdFight *other) {
    const int order = compare_traits(&one->fighter[OD_V], &other->fighter[OD_V]);
    return order ? order : compare_traits(&one->fighter[OD_H], &other->fighter[OD_H]);
}

int od_fight_compare(const OdFight *one, const OdFight *other) {
    int order = od_fight_compare_families(one, other);
    for (int s = 0; s < OD_SIDES && order == 0; s++)
        order = compare_stores(&one->fighter[s], &other->fighter[s]);
    return order;
}

guint od_fight_family_hash(const OdFight *fight) {
    guint hash = 0;
    for (int s = 0; s < OD_SIDES; s++) {
        const Traits traits = traits_of(&fight->fighter[s]);
        for (int i = 0; i < TRAITS; i++)
            hash = hash * 31 + (guint)traits.of[i];
    }
    return hash;
}

/* Its Fight with the best roll for a Strike, before that is cut to the highest there is. */
static int reach(const OdDuelist *model) {
    return model->fight + (int)model->strike;
}

/* Fight, Strikes and Elven-made weapons only say who takes a tie. */
static void simplify_ties(OdDuelist *v, OdDuelist *h) {
    OdDuelist *ahead = v->fight > h->fight ? v : h, *behind = v->fight > h->fight ? h : v;
    const bool stays_ahead = ahead->fight > reach(behind);

    if (stays_ahead || (v->elven && h->elven))
        v->elven = h->elven = false;
    if (stays_ahead) {
        v->strike = h->strike = OD_STRIKE_NONE;
        ahead->fight = 2;
        behind->fight = 1;
    } else if (MAX(reach(v), reach(h)) <= OD_MAX_FIGHT) {
        ahead->fight -= behind->fight - 1;
        behind->fight = 1;
    }
}

static bool is_same_roll(OdToWound one, OdToWound other) {
    return one.stages == other.stages && one.need[0] == other.need[0] &&
           one.need[1] == other.need[1];
}

static void simplify_wounding(OdFighter *striker, OdFighter *foe) {
    const OdToWound roll = od_to_wound(striker->strength, foe->defence);
    striker->strength = PLAIN_STRENGTH;
    foe->defence = 1;
    while (!is_same_roll(od_to_wound(PLAIN_STRENGTH, foe->defence), roll))
        foe->defence++;
}

/* No rule favours V or H, so a pair and its mirror image can take the same one of their forms. */
static OdPairing turned(const OdFight *fight) {
    const OdFight mirror = {{fight->fighter[OD_H], fight->fighter[OD_V]}};
    if (od_fight_compare(&mirror, fight) < 0)
        return (OdPairing){.fight = mirror, .swapped = true};
    return (OdPairing){.fight = *fight};
}

OdPairing od_fight_pairing(const OdFight *fight) {
    OdFight plain = *fight;
    for (int s = 0; s < OD_SIDES; s++)
        simplify_wounding(&plain.fighter[s], &plain.fighter[!s]);
    /* Here the two chances need not add up to 1, and equally good moves can change them. */
    if (od_fight_may_stall(&plain))
        return (OdPairing){.fight = plain};

    for (int s = 0; s < OD_SIDES; s++)
        if (plain.fighter[s].model.might == 0)
            plain.fighter[s].model.strike = OD_STRIKE_NONE;
    simplify_ties(&plain.fighter[OD_V].model, &plain.fighter[OD_H].model);
    return turned(&plain);
}

OdPairing od_duel_pairing(const OdFight *fight) {
    OdFight plain = *fight;
    simplify_ties(&plain.fighter[OD_V].model, &plain.fighter[OD_H].model);
    return turned(&plain);
}
