#include "games/middle-earth/combat/strike-dice.h"

#include "core/hash.h"

/* Bounds the memory of a long run with many dice. Later falls are advised anew each time. */
enum { MOST_ADVICE = 200000 };

typedef struct Stop Stop;

/* Where one outcome of a stop's dice leads. */
typedef struct Way {
    int outcome;
    Stop *to;
    struct Way *next;
} Way;

/* A state that the dice have come to. */
struct Stop {
    OdStrikeRoller *roller;
    OdWoundingSolver *solver;
    const OdWoundingNode *node;
    OdWoundingNext kind;
    int dead[2];    /* the foes, and the mounts of those that live */
    OdBlows blows;  /* of a set */
    bool has_might; /* for that set */
    Way *ways;
};

/* The question comes first, in words without padding. */
typedef struct {
    struct {
        guint64 stop, stage, fall;
    } question;
    OdDiceByPips lift;
} Advice;

struct OdStrikeRoller {
    OdArena *arena;
    GHashTable *stops; /* by node */
    GHashTable *advice;
    GArray *steps;
};

static guint hash_advice(gconstpointer key) {
    const Advice *advice = key;
    return od_hash_words(&advice->question, sizeof advice->question);
}

static gboolean advice_equal(gconstpointer a, gconstpointer b) {
    const Advice *one = a, *other = b;
    return memcmp(&one->question, &other->question, sizeof one->question) == 0;
}

OdStrikeRoller *od_strike_roller_new(OdArena *arena) {
    OdStrikeRoller *roller = od_arena_array(arena, OdStrikeRoller, 1);
    roller->arena = arena;
    roller->stops = od_arena_map(arena, NULL, NULL);
    roller->advice = od_arena_map(arena, hash_advice, advice_equal);
    roller->steps = od_arena_list(arena, OdCombatStep);
    return roller;
}

/* The foes that are dead, or else the living riders whose mounts are. */
static int dead_in(const OdWoundingRules *rules, const OdWoundingState *state, bool mounts) {
    int dead = 0;
    for (int slot = 0; slot < rules->slots; slot++) {
        const bool unhorsed = state->foes.life[slot] > 0 && state->foes.mount[slot] == 0 &&
                              od_is_mounted(od_foe_in(rules, slot));
        dead += (mounts ? unhorsed : state->foes.life[slot] == 0) ? 1 : 0;
    }
    return dead;
}

static Stop *stop_at(OdStrikeRoller *roller, OdWoundingSolver *solver, const OdWoundingNode *node) {
    const OdWoundingRules *rules = &solver->rules;
    const OdWoundingState *state = &node->state;
    Stop *stop = g_hash_table_lookup(roller->stops, node);
    if (stop)
        return stop;

    stop = od_arena_array(roller->arena, Stop, 1);
    *stop = (Stop){.roller = roller,
                   .solver = solver,
                   .node = node,
                   .kind = od_wounding_next(rules, state),
                   .dead = {dead_in(rules, state, false), dead_in(rules, state, true)}};
    if (stop->kind == OD_NEXT_SET) {
        stop->blows = od_set_blows(rules, state, node->set);
        stop->has_might = od_set_might(rules, state, node->set) > 0;
    }
    g_hash_table_insert(roller->stops, (gpointer)node, stop);
    return stop;
}

static guint64 packed(OdDiceByPips dice, bool reroll_left) {
    guint64 number = reroll_left;
    for (size_t pips = 0; pips < G_N_ELEMENTS(dice.by); pips++)
        number = number * (OD_MAX_BLOWS + 1) + (guint64)dice.by[pips];
    return number;
}

/* Many states share a plan, which must be solved again for each question. `data` is a stop. */
static OdDiceByPips advise(void *data, OdWoundStage stage, OdWoundFall fall) {
    const Stop *stop = data;
    OdStrikeRoller *roller = stop->roller;
    Advice asked = {
        .question = {.stop = GPOINTER_TO_SIZE(stop),
                     .stage = packed(stage.paid, stage.single_reroll_left) * OD_MAX_WOUND_STAGES +
                              (guint64)stage.index,
                     .fall = packed(fall.short_by, fall.single_reroll_left)}};
    const Advice *known = g_hash_table_lookup(roller->advice, &asked);
    if (known)
        return known->lift;

    const OdSetOdds *odds = od_wounding_set_odds(stop->solver, &stop->node->state, stop->node->set);
    asked.lift = od_wound_plan_advise(odds->plan, stage, fall);
    if (g_hash_table_size(roller->advice) < MOST_ADVICE) {
        Advice *kept = od_arena_array(roller->arena, Advice, 1);
        *kept = asked;
        g_hash_table_add(roller->advice, kept);
    }
    return asked.lift;
}

static void roll_set(Stop *stop, GRand *dice, OdCombatStep *step) {
    const OdSet set = stop->node->set;
    const OdLiftAdviser adviser = {.advise = advise, .data = stop};

    step->striker = set.striker;
    step->target =
        (OdTarget){.record = stop->solver->rules.record_in[set.slot], .mount = set.at_mount};
    od_roll_set(stop->blows, stop->has_might ? &adviser : NULL, dice, &step->set);
}

static void roll_fate(const Stop *stop, GRand *dice, OdCombatStep *step) {
    step->face = od_roll_die(dice, OD_FACES);
    const int cost = od_fate_cost(&stop->solver->rules, &stop->node->state, step->face);
    if (cost > 0 && od_wounding_foe_pays(stop->solver, &stop->node->state, step->face))
        step->paid = cost;
    step->harmless = step->face + step->paid >= OD_FATE_SAVES;
}

static void roll_fall(const Stop *stop, GRand *dice, OdCombatStep *step) {
    const OdWoundingRules *rules = &stop->solver->rules;
    const int slot = od_next_to_fall(rules, &stop->node->state);

    step->target = (OdTarget){.record = rules->record_in[slot]};
    if (step->kind == OD_NEXT_FALL)
        step->face = od_roll_die(dice, OD_FACES);
    if (step->kind == OD_NEXT_THROW || step->face == 1)
        od_roll_set(od_rider_hit(od_foe_in(rules, slot)), NULL, dice, &step->set);
    step->harmless = step->set.end.wounds == 0;
}

static void roll_step(Stop *stop, GRand *dice, OdCombatStep *step) {
    const OdWoundingState *state = &stop->node->state;
    *step = (OdCombatStep){
        .kind = stop->kind,
        .target = {.record = stop->solver->rules.record_in[state->slot], .mount = state->at_mount}};

    if (step->kind == OD_NEXT_SET) {
        roll_set(stop, dice, step);
    } else if (step->kind == OD_NEXT_FATE) {
        roll_fate(stop, dice, step);
    } else if (step->kind == OD_NEXT_SHRUG) {
        step->face = od_roll_die(dice, OD_FACES);
        step->harmless = step->face == OD_FACES;
    } else if (step->kind == OD_NEXT_DAMAGE) {
        step->face = od_roll_die(dice, OD_D3_FACES);
    } else {
        roll_fall(stop, dice, step);
    }
}

static OdWoundingState state_after(const Stop *stop, const OdCombatStep *step) {
    const OdWoundingRules *rules = &stop->solver->rules;
    const OdWoundingState state = stop->node->state;

    if (step->kind == OD_NEXT_SET)
        return od_after_set(rules, state, stop->node->set, step->set.end);
    if (step->kind == OD_NEXT_FATE)
        return od_after_fate(rules, state, step->face, step->paid > 0);
    if (step->kind == OD_NEXT_SHRUG)
        return od_after_shrug(rules, state, step->harmless);
    if (step->kind == OD_NEXT_DAMAGE)
        return od_after_damage(rules, state, step->face);
    return od_after_fall(rules, state, !step->harmless);
}

/* A number that tells the outcomes of one stop apart. */
static int outcome_of(const OdCombatStep *step) {
    const OdSetEnd end = step->set.end;
    const int of_set = (end.wounds * (OD_MAX_MIGHT + 1) + end.spent) * 2 + end.reroll_left;
    return of_set * (OD_FACES + 1) + step->face;
}

static Stop *stop_after(Stop *stop, const OdCombatStep *step) {
    const int outcome = outcome_of(step);
    for (const Way *way = stop->ways; way; way = way->next)
        if (way->outcome == outcome)
            return way->to;

    const OdWoundingNode *node = od_wounding_node(stop->solver, state_after(stop, step));
    Way *way = od_arena_array(stop->roller->arena, Way, 1);
    *way = (Way){
        .outcome = outcome, .to = stop_at(stop->roller, stop->solver, node), .next = stop->ways};
    stop->ways = way;
    return way->to;
}

void od_roll_strikes(OdStrikeRoller *roller, OdWoundingSolver *solver, const OdWoundingNode *entry,
                     GRand *dice, OdCombatRoll *roll) {
    Stop *stop = stop_at(roller, solver, entry);
    guint steps = 0;

    for (; stop->kind != OD_NEXT_NOTHING; steps++) {
        if (steps == roller->steps->len)
            g_array_set_size(roller->steps, steps + 1);
        OdCombatStep *step = &g_array_index(roller->steps, OdCombatStep, steps);
        roll_step(stop, dice, step);
        Stop *next = stop_after(stop, step);
        step->slays = next->dead[step->target.mount] > stop->dead[step->target.mount];
        stop = next;
    }
    roll->steps = (int)steps;
    roll->step = steps > 0 ? &g_array_index(roller->steps, OdCombatStep, 0) : NULL;
    roll->slain = stop->dead[false];
    roll->end = stop->node->state;
}
