#include "games/middle-earth/combat/combat-work.h"

#include "games/middle-earth/combat/breach.h"
#include "games/middle-earth/combat/wounding-state.h"
#include "games/middle-earth/duel/hands.h"

#include <math.h>

enum { MOST_ATTACKS = OD_MAX_COMBATANTS * (OD_MAX_COMBAT_ATTACKS + 1) };

/* The steps that each part takes, by measurement. */
enum { WORK_A_SOLVER = 30000, WORK_A_PAIR_OF_HANDS = 3, WORK_A_BID = 3, EXACT_FACTOR = 4 };

/* Stands for the memory of a pair of hands. */
enum { WORK_TO_KEEP_A_PAIR = 50 };

/* Keeping a state takes about the time and the memory of this many edges. */
enum { EDGES_A_STATE = 8 };

/* How many things there are that take each number of Attacks, up to `most`. */
typedef struct {
    int most;
    double of[MOST_ATTACKS + 1];
} ByAttacks;

static ByAttacks combined(const ByAttacks *a, const ByAttacks *b) {
    ByAttacks both = {.most = a->most};
    for (int i = 0; i <= both.most; i++)
        for (int j = 0; a->of[i] > 0 && i + j <= both.most; j++)
            both.of[i + j] += a->of[i] * b->of[j];
    return both;
}

/* The most Wounds that one Attack of any striker can take off a foe of this record. */
static int most_wounds(const OdWoundingRules *rules, int foe) {
    static const int EACH[] = {
        [OD_DAMAGE_ONE] = 1, [OD_DAMAGE_TWO] = 2, [OD_DAMAGE_D3] = 3, [OD_DAMAGE_SLAY] = 1};
    int most = 1;
    for (int i = 0; i < rules->own->records; i++) {
        const OdWoundingTerms *terms = &rules->terms[i][foe][false];
        most = MAX(most, terms->attack.dice * EACH[terms->damage]);
    }
    return most;
}

static bool anyone_slays(const OdWoundingRules *rules) {
    for (int i = 0; i < rules->own->records; i++)
        if (rules->own->record[i].damage == OD_DAMAGE_SLAY)
            return true;
    return false;
}

/* The fewest Attacks that leave `left` of `whole` Wounds. */
static int attacks_for(const OdWoundingRules *rules, int foe, int whole, int left) {
    const int each = most_wounds(rules, foe);
    return left == 0 && anyone_slays(rules) ? 1 : (whole - left + each - 1) / each;
}

/* Lets any number of a record's models be in one more state, which takes these Attacks. */
static void add_model_state(ByAttacks *by_models, int count, int attacks) {
    for (int models = 1; models <= count; models++)
        for (int a = attacks; a <= by_models[0].most; a++)
            by_models[models].of[a] += by_models[models - 1].of[a - attacks];
}

/* The states of one record's models, in any order, by the fewest Attacks that lead to them. */
static ByAttacks record_states(const OdWoundingRules *rules, int record, int most) {
    const OdModel *foe = &rules->foes->record[record];
    const int mount_wounds = od_is_mounted(foe) ? foe->mount_wounds : 0;
    ByAttacks by_models[OD_MAX_COMBATANTS + 1] = {{.most = most, .of = {1}}};

    add_model_state(by_models, foe->count, attacks_for(rules, record, foe->wounds, 0));
    for (int life = 1; life <= foe->wounds + foe->fate; life++) {
        int attacks = life < foe->wounds + foe->fate ? 1 : 0;
        if (life < foe->wounds)
            attacks = attacks_for(rules, record, foe->wounds, life);
        add_model_state(by_models, foe->count, attacks);
        for (int mount = 0; mount < mount_wounds; mount++)
            add_model_state(by_models, foe->count,
                            attacks + attacks_for(rules, record, mount_wounds, mount));
    }
    by_models[foe->count].most = most;
    return by_models[foe->count];
}

/* The foes' states that each number of Attacks, or fewer, can lead to. */
static ByAttacks foe_states(const OdWoundingRules *rules, int most) {
    ByAttacks states = {.most = most, .of = {1}};
    for (int i = 0; i < rules->foes->records; i++) {
        if (rules->foes->record[i].role == OD_ENGAGED) {
            const ByAttacks own = record_states(rules, i, most);
            states = combined(&states, &own);
        }
    }
    for (int a = 1; a <= most; a++)
        states.of[a] += states.of[a - 1];
    return states;
}

static int strikers(const OdWoundingRules *rules, int record) {
    return od_combat_may_wound(rules->own, record) ? rules->own->record[record].count : 0;
}

/* Which models have struck, by their Attacks, while one of `next` has yet to (-1 for any). */
static ByAttacks who_has_struck(const OdWoundingRules *rules, int next, int most) {
    ByAttacks ways = {.most = most, .of = {1}};
    for (int i = 0; i < rules->own->records; i++) {
        ByAttacks own = {.most = most};
        for (int models = 0; models <= strikers(rules, i) - (i == next ? 1 : 0); models++)
            own.of[models * rules->attacks[i]] = 1;
        ways = combined(&ways, &own);
    }
    return ways;
}

/* The edges that are followed to value one set of so many Attacks against every target. */
static double set_edges(const OdWoundingRules *rules, int striker, int attacks) {
    const double mights = 1 + rules->own->record[striker].might / 2.0;
    double edges = EDGES_A_STATE;

    for (int foe = 0; foe < rules->foes->records; foe++) {
        const OdModel *target = &rules->foes->record[foe];
        const OdBlows attack = rules->terms[striker][foe][false].attack;
        const int mounts = od_is_mounted(target) ? target->mount_wounds : 0;
        const int differing = MIN(target->count, (target->wounds + target->fate) * (mounts + 1));
        const double ends = (attack.dice * attacks + 1) * mights;
        /* A plan for Might has many more edges than ends, but they are quick to follow. */
        const double plan = mights > 1 ? 2 + ends * mights * attack.to_wound.stages / 4 : 0;
        /* Wounds that take a die each lead to states of their own, which take memory too. */
        const bool rolled = target->fate > 0 || target->shrug != OD_SHRUG_NONE ||
                            rules->own->record[striker].damage == OD_DAMAGE_D3;
        if (target->role == OD_ENGAGED)
            edges += differing * (mounts > 0 ? 2 : 1) * (ends * (rolled ? 3 : 1) + plan);
    }
    return edges;
}

double od_combat_strike_edges(const OdCombat *combat, int side) {
    const OdStrengthRolls d3 = od_strength_rolls_alike(side, OD_D3_FACES, 1);
    const OdWoundingRules rules = od_wounding_rules(combat, side, &d3, NULL);
    double edges = 0;
    int most = 0;

    for (int i = 0; i < rules.own->records; i++)
        most += strikers(&rules, i) * rules.attacks[i];
    const ByAttacks foes = foe_states(&rules, most);

    for (int i = 0; i < rules.own->records; i++) {
        const ByAttacks before = who_has_struck(&rules, i, most);
        const int attacks = rules.attacks[i];
        const double together = set_edges(&rules, i, attacks), single = set_edges(&rules, i, 1);
        const int rerolls = rules.own->record[i].wound_reroll == OD_REROLL_ONE ? 2 : 1;
        for (int a = 0; strikers(&rules, i) > 0 && a + attacks <= most; a++) {
            edges += before.of[a] * foes.of[a] * together;
            for (int made = 0; attacks > 1 && made < attacks; made++)
                edges += before.of[a] * foes.of[a + made] * single * rerolls;
        }
    }
    /* Each last state is counted up too, and its riders fall. */
    return edges + foes.of[most] * rules.slots;
}

/* The stores of Might that a side's strikes tell apart, on average. */
static double stores_of_might(const OdCombat *combat, int side) {
    double stores = 1;
    for (int i = 0; i < combat->side[side].records; i++)
        if (od_combat_takes_part(&combat->side[side], i))
            stores *= 1 + combat->side[side].record[i].might;
    for (int i = 0; i < combat->side[!side].records; i++) {
        const OdModel *foe = &combat->side[!side].record[i];
        if (foe->role == OD_ENGAGED && foe->fate > 0)
            stores *= 1 + foe->might / 2.0;
    }
    return stores;
}

/* With re-rolls, sides that look alike can differ tenfold, so their hands are dealt and counted. */
static double hands_with_rerolls(const OdSide *side) {
    g_autoptr(OdArena) scratch = od_arena_new();
    return od_hands_new(scratch, side)->count;
}

/* Each spender has a score of its own. The side's is the highest of those, or another model's. */
static double bidders_of(const OdSide *side) {
    static const double ALONE[OD_MAX_SPENDERS + 1] = {0, 6, 36};
    static const double WITH_OTHERS[OD_MAX_SPENDERS + 1] = {6, 21, 91};
    int spenders = 0;
    for (int i = 0; i < side->models; i++)
        if (side->model[i].spends_later && spenders < OD_MAX_SPENDERS)
            spenders++;
    return spenders == side->models ? ALONE[spenders] : WITH_OTHERS[spenders];
}

OdDuelSize od_combat_duel_size(const OdCombat *combat) {
    const OdDuel duel = od_combat_duel(combat);
    OdDuelSize size = {.pairs = 1, .bids = 1};
    int replies = OD_MAX_SPENDERS * OD_MAX_MIGHT, fewest_spenders = OD_MAX_SPENDERS,
        record[OD_MAX_SPENDERS];

    for (int s = 0; s < OD_SIDES; s++) {
        const double bidders = bidders_of(&duel.side[s]);
        size.pairs *=
            od_side_rerolls(&duel.side[s]) > 0 ? hands_with_rerolls(&duel.side[s]) : bidders;
        size.bids *= bidders;
        const int might = od_combat_might(&combat->side[s]),
                  spenders = od_combat_spenders(&combat->side[s], record);
        replies = MIN(replies, might);
        fewest_spenders = MIN(fewest_spenders, spenders);
    }
    /* Where both sides have two spenders, every reply can be made in two ways. */
    size.bids *= pow(1 + replies / 3.0, fewest_spenders == OD_MAX_SPENDERS ? 3 : 1);
    return size;
}

double od_duel_size_steps(OdDuelSize size) {
    return size.pairs * WORK_A_PAIR_OF_HANDS + size.bids * WORK_A_BID;
}

static double duel_work(const OdCombat *combat, double rolls) {
    const OdDuel duel = od_combat_duel(combat);
    const bool strikes = od_side_strikes(&duel.side[OD_V]) || od_side_strikes(&duel.side[OD_H]);
    const OdDuelSize size = od_combat_duel_size(combat);
    const double steps =
        rolls * (strikes ? OD_STANDINGS : 1) * (WORK_A_SOLVER + od_duel_size_steps(size));
    return MAX(steps, size.pairs * WORK_TO_KEEP_A_PAIR);
}

double od_combat_work(const OdCombat *combat) {
    const bool exact = !od_combat_has_might(combat);
    const double an_edge = OD_WORK_AN_EDGE * (exact ? EXACT_FACTOR : 1);
    const double rolls =
        od_combat_strength_rolls(combat, OD_V) * od_combat_strength_rolls(combat, OD_H);
    double work = exact ? rolls * WORK_A_SOLVER / 100 : duel_work(combat, rolls);

    for (int s = 0; s < OD_SIDES; s++)
        work += od_combat_strike_variants(combat, s) *
                (WORK_A_SOLVER +
                 an_edge * od_combat_strike_edges(combat, s) * stores_of_might(combat, s));
    return work;
}
