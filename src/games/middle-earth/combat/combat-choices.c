#include "games/middle-earth/combat/combat-choices.h"

#include "core/parallel.h"
#include "games/middle-earth/combat/breach.h"

#include <math.h>

/* Approximate figures that differ by no more than this are equal. */
#define TOLERANCE 1e-9

enum { HEROICS = OD_HEROIC_DEFENCE + 1, MOST_WAYS = 2 * HEROICS };

/* The ways in which one record can fight. */
typedef struct {
    OdModel way[MOST_WAYS];
    int count;
} Ways;

static bool may_declare(const OdModel *own, OdHeroic heroic) {
    static const int allows[HEROICS] = {
        [OD_HEROIC_NONE] = OD_MAY_STRIKE | OD_MAY_STRENGTH | OD_MAY_DEFENCE,
        [OD_HEROIC_STRIKE] = OD_MAY_STRIKE,
        [OD_HEROIC_STRENGTH] = OD_MAY_STRENGTH,
        [OD_HEROIC_DEFENCE] = OD_MAY_DEFENCE,
    };
    return heroic == own->heroic || (own->may & allows[heroic]);
}

static int heroic_cost(OdHeroic heroic) {
    return heroic == OD_HEROIC_NONE ? 0 : 1;
}

/* Whether the record keeps the rules that concern it alone. */
static bool is_legal_alone(const OdModel *own) {
    const OdModel plain = {.count = 1};
    /* A supporter needs a model to stand behind. */
    const OdCombat combat = {
        .side = {{.record = {*own, plain}, .records = own->role == OD_ENGAGED ? 1 : 2},
                 {.record = {plain}, .records = 1}}};
    return od_combat_breach(&combat).rule == OD_COMBAT_LEGAL;
}

/* The weapon of a side that shields makes no difference, so it stays as it is. */
static Ways ways_of(const OdModel *own, bool shielding) {
    const bool has_choice = !shielding && (own->may & OD_MAY_TWO_HANDED);
    const OdCombatWeapon weapons[] = {
        has_choice && own->weapon == OD_TWO_HANDED ? OD_HAND_WEAPON : own->weapon, OD_TWO_HANDED};
    Ways ways = {0};

    for (OdHeroic heroic = OD_HEROIC_NONE; heroic <= OD_HEROIC_DEFENCE; heroic++) {
        const int might = own->might + heroic_cost(own->heroic) - heroic_cost(heroic);
        if (might < 0 || !may_declare(own, heroic))
            continue;
        for (int i = 0; i < (has_choice ? 2 : 1); i++) {
            OdModel way = *own;
            way.weapon = weapons[i];
            way.heroic = heroic;
            way.might = MIN(might, OD_MAX_MIGHT);
            if (is_legal_alone(&way))
                ways.way[ways.count++] = way;
        }
    }
    return ways;
}

/* Whether it may take up this stance. A side with any choice at all may stop shielding. */
static bool may_stand(const OdCombatSide *side, bool shielding) {
    bool all_may_shield = true, any_may = false;
    for (int i = 0; i < side->records; i++) {
        const OdModel *own = &side->record[i];
        any_may = any_may || own->may;
        if (own->role == OD_ENGAGED && !(own->may & OD_MAY_SHIELD))
            all_may_shield = false;
    }
    return shielding == side->shielding || (shielding ? all_may_shield : any_may);
}

/* The mix with this number, whose digits pick a way for each record. */
static OdMix numbered_mix(const OdCombatSide *now, bool shielding, const Ways *ways, int number) {
    OdMix mix = {.side = *now, .is_current = shielding == now->shielding};
    mix.side.shielding = shielding;
    for (int i = 0; i < now->records; i++) {
        const OdModel *way = &ways[i].way[number % ways[i].count];
        number /= ways[i].count;
        mix.side.record[i] = *way;
        mix.cost += heroic_cost(way->heroic);
        if (way->weapon != now->record[i].weapon || way->heroic != now->record[i].heroic)
            mix.is_current = false;
    }
    return mix;
}

/* Adds the legal mixes of one stance. False if there would be too many. */
static bool add_mixes(GArray *mixes, const OdCombat *combat, int side, bool shielding) {
    const OdCombatSide *now = &combat->side[side];
    Ways ways[OD_MAX_MODELS];
    int count = 1;

    if (!may_stand(now, shielding))
        return true;
    for (int i = 0; i < now->records; i++) {
        ways[i] = ways_of(&now->record[i], shielding);
        count *= ways[i].count;
    }
    if ((int)mixes->len + count > OD_MAX_MIXES)
        return false;
    for (int number = 0; number < count; number++) {
        const OdMix mix = numbered_mix(now, shielding, ways, number);
        OdCombat then = *combat;
        then.side[side] = mix.side;
        if (od_combat_breach(&then).rule == OD_COMBAT_LEGAL)
            g_array_append_val(mixes, mix);
    }
    return true;
}

/* A mix of each side, by its place in that side's list. */
typedef struct {
    int of[OD_SIDES];
} Pair;

/* The pairs to solve, and what came of each. */
typedef struct {
    const OdCombat *combat;
    const OdCombatChoices *choices;
    OdJob *job;
    Pair *pair;
    int pairs;
    const OdMixOdds **odds; /* see odds_at() */
} Grid;

static const OdMixOdds **odds_at(const Grid *grid, Pair pair) {
    return &grid->odds[pair.of[OD_V] * grid->choices->mixes[OD_H] + pair.of[OD_H]];
}

/* The pair of `side`'s mix `own` and the other side's mix `foe`. */
static Pair pair_of(int side, int own, int foe) {
    return side == OD_V ? (Pair){.of = {own, foe}} : (Pair){.of = {foe, own}};
}

static OdCombat combat_of(const Grid *grid, Pair pair) {
    OdCombat combat = *grid->combat;
    for (int s = 0; s < OD_SIDES; s++)
        combat.side[s] = grid->choices->mix[s][pair.of[s]].side;
    return combat;
}

/* Every pair if `crossed`, and otherwise those in which one side stays as it is. */
static Grid grid_of(OdArena *arena, const OdCombat *combat, const OdCombatChoices *choices,
                    bool crossed) {
    const int down = choices->mixes[OD_V], across = choices->mixes[OD_H];
    Grid grid = {.combat = combat,
                 .choices = choices,
                 .pair = od_arena_array(arena, Pair, crossed ? down * across : down + across)};

    for (int v = 0; v < down; v++)
        for (int h = 0; h < across; h++)
            if (crossed || choices->mix[OD_V][v].is_current || choices->mix[OD_H][h].is_current)
                grid.pair[grid.pairs++] = pair_of(OD_V, v, h);
    return grid;
}

static bool is_within_work(const Grid *grid) {
    double work = 0;
    for (int i = 0; i < grid->pairs && work <= OD_MAX_COMBAT_WORK; i++) {
        const OdCombat combat = combat_of(grid, grid->pair[i]);
        work += od_combat_work(&combat);
    }
    return work <= OD_MAX_COMBAT_WORK;
}

OdCombatChoices *od_combat_choices(OdArena *arena, const OdCombat *combat) {
    OdCombatChoices *choices = od_arena_array(arena, OdCombatChoices, 1);
    for (int s = 0; s < OD_SIDES; s++) {
        GArray *mixes = od_arena_list(arena, OdMix);
        if (!add_mixes(mixes, combat, s, false) || !add_mixes(mixes, combat, s, true))
            return NULL;
        choices->mix[s] = &g_array_index(mixes, OdMix, 0);
        choices->mixes[s] = (int)mixes->len;
    }
    const Grid grid = grid_of(arena, combat, choices, false);
    return is_within_work(&grid) ? choices : NULL;
}

OdMix *od_current_mix(const OdCombatChoices *choices, int side) {
    OdMix *mix = choices->mix[side];
    while (!mix->is_current)
        mix++;
    return mix;
}

static OdNumber kept(OdArena *arena, OdNumber number) {
    if (number.exact)
        number.exact = od_copy(arena, number.exact);
    return number;
}

const OdMixOdds *od_mix_odds(OdArena *arena, const OdCombatOdds *odds) {
    OdMixOdds *copy = od_arena_array(arena, OdMixOdds, 1);
    for (int s = 0; s < OD_SIDES; s++) {
        copy->wins[s] = kept(arena, odds->side[s].wins);
        copy->slays_any[s] = kept(arena, odds->side[s].slays_any);
        copy->slays_all[s] = kept(arena, odds->side[s].slays_all);
        copy->mean_loss[s] = kept(arena, odds->side[s].mean_loss);
    }
    copy->swing = kept(arena, odds->swing);
    return copy;
}

static int compare_numbers(OdNumber a, OdNumber b) {
    if (a.exact && b.exact)
        return mpq_cmp(a.exact, b.exact);
    if (fabs(a.value - b.value) <= TOLERANCE)
        return 0;
    return a.value > b.value ? 1 : -1;
}

int od_mix_odds_compare(const OdMixOdds *a, const OdMixOdds *b, OdGoal goal, int side) {
    int for_v = 0;
    if (goal == OD_GOAL_V_SLAYS_ALL)
        for_v = compare_numbers(a->slays_all[OD_V], b->slays_all[OD_V]);
    else if (goal == OD_GOAL_H_SLAYS_ALL)
        for_v = compare_numbers(b->slays_all[OD_H], a->slays_all[OD_H]);
    if (for_v == 0)
        for_v = compare_numbers(a->swing, b->swing);
    return side == OD_V ? for_v : -for_v;
}

static void solve_pairs(OdPieces *pieces, OdArena *arena, void *data) {
    const Grid *grid = data;
    for (int i; od_pieces_take(pieces, &i);) {
        g_autoptr(OdArena) scratch = od_arena_new();
        const OdCombat combat = combat_of(grid, grid->pair[i]);
        OdJob step = {.whole = grid->job};
        const OdCombatOdds *odds = od_combat_solve(scratch, &combat, &step);
        if (odds)
            *odds_at(grid, grid->pair[i]) = od_mix_odds(arena, odds);
    }
}

/* One side's view of the solved grid. */
typedef struct {
    const Grid *grid;
    int side;
    int *order; /* the places of its mixes, the best first */
} Ranking;

/* Above 0 if the side's mix `a` does better than its mix `b` against the foe's mix. */
static int compare_against(const Ranking *ranking, int a, int b, int foe) {
    const Grid *grid = ranking->grid;
    return od_mix_odds_compare(*odds_at(grid, pair_of(ranking->side, a, foe)),
                               *odds_at(grid, pair_of(ranking->side, b, foe)), grid->combat->goal,
                               ranking->side);
}

static int best_first(gconstpointer first, gconstpointer second, gpointer data) {
    const Ranking *ranking = data;
    const OdMix *mixes = ranking->grid->choices->mix[ranking->side];
    const OdMix *a = &mixes[*(const int *)first], *b = &mixes[*(const int *)second];
    const int order =
        od_mix_odds_compare(b->odds, a->odds, ranking->grid->combat->goal, ranking->side);
    return order ? order : a->cost - b->cost;
}

static Ranking rank(OdArena *arena, const Grid *grid, int side) {
    const OdCombatChoices *choices = grid->choices;
    const int foe = (int)(od_current_mix(choices, !side) - choices->mix[!side]);
    Ranking ranking = {
        .grid = grid, .side = side, .order = od_arena_array(arena, int, choices->mixes[side])};

    for (int i = 0; i < choices->mixes[side]; i++) {
        choices->mix[side][i].odds = *odds_at(grid, pair_of(side, i, foe));
        ranking.order[i] = i;
    }
    g_qsort_with_data(ranking.order, choices->mixes[side], sizeof(int), best_first, &ranking);
    return ranking;
}

/* The rank of the best answer to the foe's mix: of equal ones, the highest. */
static int best_answer(const Ranking *ranking, int foe) {
    int best = 0;
    for (int i = 1; i < ranking->grid->choices->mixes[ranking->side]; i++)
        if (compare_against(ranking, ranking->order[i], ranking->order[best], foe) > 0)
            best = i;
    return best;
}

/* Where one mix is as good as the best answer to all that the foe can do, it is every answer. */
static void find_answers(const Ranking *ranking) {
    const OdCombatChoices *choices = ranking->grid->choices;
    OdMix *foes = choices->mix[!ranking->side];
    const int count = choices->mixes[!ranking->side];

    for (int foe = 0; foe < count; foe++)
        foes[foe].answer = best_answer(ranking, foe);
    for (int own = 0; own < choices->mixes[ranking->side]; own++) {
        int foe = 0;
        while (foe < count && compare_against(ranking, ranking->order[own],
                                              ranking->order[foes[foe].answer], foe) >= 0)
            foe++;
        if (foe < count)
            continue;
        for (foe = 0; foe < count; foe++)
            foes[foe].answer = own;
        return;
    }
}

static bool can_cross(OdArena *arena, const OdCombat *combat, const OdCombatChoices *choices) {
    const int down = choices->mixes[OD_V], across = choices->mixes[OD_H];
    if (down == 1 || across == 1 || down * across > OD_MAX_MIX_PAIRS)
        return false;
    const Grid grid = grid_of(arena, combat, choices, true);
    return is_within_work(&grid);
}

bool od_combat_choices_solve(OdArena *arena, const OdCombat *combat, OdCombatChoices *choices,
                             bool may_cross, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    choices->crossed = may_cross && can_cross(scratch, combat, choices);
    Grid grid = grid_of(scratch, combat, choices, choices->crossed);
    grid.job = job;
    grid.odds =
        od_arena_array(scratch, const OdMixOdds *, choices->mixes[OD_V] * choices->mixes[OD_H]);
    if (!od_parallel_do(arena, grid.pairs, solve_pairs, &grid, job))
        return false;

    const Ranking ranking[OD_SIDES] = {rank(scratch, &grid, OD_V), rank(scratch, &grid, OD_H)};
    for (int s = 0; choices->crossed && s < OD_SIDES; s++)
        find_answers(&ranking[s]);
    for (int s = 0; s < OD_SIDES; s++) {
        OdMix *ranked = od_arena_array(arena, OdMix, choices->mixes[s]);
        for (int i = 0; i < choices->mixes[s]; i++)
            ranked[i] = choices->mix[s][ranking[s].order[i]];
        choices->mix[s] = ranked;
    }
    return true;
}
