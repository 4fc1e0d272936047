/* The value of every state, from the end of the fight back to its start. */
#include "games/middle-earth/melee/melee.h"

#include "core/parallel.h"
#include "games/middle-earth/fight/fixed-point.h"
#include "games/middle-earth/melee/melee-work.h"
#include "games/middle-earth/melee/turn-play.h"

/* Above the rounding of a turn with many strikers. */
#define TOLERANCE 1e-13

/* A block of less work is solved sooner than it is handed to another thread. */
#define FEWEST_PARALLEL_STEPS 5e4

/* A state whose value is sought. */
typedef struct {
    OdTurn *turn;
    int purse, state;
    bool begun;
} Search;

static double excess(void *data, double guess) {
    Search *search = data;
    if (od_job_cancelled(&search->turn->job))
        return 0;

    search->turn->melee->value[search->state] = guess;
    if (search->begun)
        od_turn_revise(search->turn, search->purse);
    else
        od_combat_solve_strikes(search->turn->solver, search->purse);
    search->begun = true;
    return od_turn_declare(search->turn, search->purse).value - guess;
}

static void solve_block(OdMelee *melee, OdTurnCache *cache, int block, const OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdTurn *turn = od_turn_new(scratch, melee, cache, block, job);
    double guess = melee->value[(block - 1) * melee->purses.count];

    if (turn->may_stall)
        melee->may_stall = true;
    for (int purse = 0; purse < turn->solver->purses.count; purse++) {
        Search search = {.turn = turn, .purse = purse, .state = od_turn_state(turn, purse)};
        const OdFixedPoint point = {.excess = excess, .data = &search, .tolerance = TOLERANCE};
        if (turn->may_stall)
            od_find_nearest_fixed_point(point);
        else
            od_find_fixed_point(point, guess);
        guess = melee->value[search.state];
    }
}

/* The blocks whose two conditions have one sum. None of them leads to another. */
typedef struct {
    OdMelee *melee;
    const OdJob *job;
    GAsyncQueue *caches; /* those that no thread is using */
    int sum, least_v;
} Diagonal;

static void solve_blocks(OdPieces *pieces, OdArena *arena, void *data) {
    const Diagonal *diagonal = data;
    OdTurnCache *cache = g_async_queue_try_pop(diagonal->caches);
    if (!cache)
        cache = od_turn_cache_new();

    for (int i; od_pieces_take(pieces, &i) && !od_job_cancelled(diagonal->job);) {
        const int v = diagonal->least_v + i;
        solve_block(diagonal->melee, cache,
                    od_melee_block(diagonal->melee, (const int[]){v, diagonal->sum - v}),
                    diagonal->job);
    }
    g_async_queue_push(diagonal->caches, cache);
}

/* Each thread holds a turn of its own, and all of them together must stay within the limit. */
static bool is_worth_sharing(const OdMelee *melee) {
    const OdMeleeWork work = od_melee_work(&melee->combat);
    return work.steps >= FEWEST_PARALLEL_STEPS * melee->blocks &&
           work.bytes * g_get_num_processors() <= OD_MAX_MELEE_BYTES;
}

/* Those that nobody has won. False if cancelled. */
static bool solve_all_blocks(OdMelee *melee, OdJob *job) {
    g_autoptr(GAsyncQueue) caches = g_async_queue_new_full((GDestroyNotify)od_turn_cache_free);
    const int last_v = melee->conditions[OD_V]->count - 1,
              last_h = melee->conditions[OD_H]->count - 1;
    const bool shared = is_worth_sharing(melee);
    Diagonal diagonal = {.melee = melee, .job = job, .caches = caches};
    int done = 0;

    for (diagonal.sum = 2; diagonal.sum <= last_v + last_h; diagonal.sum++) {
        g_autoptr(OdArena) scratch = od_arena_new();
        diagonal.least_v = MAX(1, diagonal.sum - last_h);
        const int blocks = MIN(diagonal.sum - 1, last_v) - diagonal.least_v + 1;
        od_parallel_do_if(shared, scratch, blocks, solve_blocks, &diagonal);
        done += blocks;
        if (!od_job_advance(job, done, melee->blocks))
            return false;
    }
    return true;
}

/* With the value of each state that is won. */
static OdMelee *new_melee(OdArena *arena, const OdCombat *combat) {
    OdMelee *melee = od_arena_array(arena, OdMelee, 1);
    melee->combat = *combat;
    melee->purses = od_purses(combat);
    melee->cache = od_arena_keep(arena, od_turn_cache_new(), (GDestroyNotify)od_turn_cache_free);
    for (int s = 0; s < OD_SIDES; s++)
        melee->conditions[s] = od_conditions_new(arena, &combat->side[s]);
    melee->blocks = melee->conditions[OD_V]->count * melee->conditions[OD_H]->count;
    melee->states = melee->blocks * melee->purses.count;
    melee->value = od_arena_array(arena, double, melee->states);
    for (int state = 0; state < melee->states; state++)
        melee->value[state] = od_melee_winner(melee, state / melee->purses.count) == OD_V;
    return melee;
}

static double first_value(OdMelee *melee, const OdCombat *combat, int barred, const OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdTurn *turn = od_first_turn(scratch, melee, combat, job);

    if (barred != OD_NEITHER_SIDE)
        od_turn_bar_strikes(turn, barred);
    const double value = od_turn_declare(turn, turn->solver->purses.full).value;
    return CLAMP(value, 0, 1);
}

OdMelee *od_melee_solve(OdArena *arena, const OdCombat *combat, OdJob *job) {
    OdMelee *melee = new_melee(arena, combat);
    if (!solve_all_blocks(melee, job))
        return NULL;
    melee->first_value = first_value(melee, combat, OD_NEITHER_SIDE, job);
    return od_job_cancelled(job) ? NULL : melee;
}

double od_melee_value(const OdMelee *melee) {
    return melee->first_value;
}

bool od_melee_may_stall(const OdMelee *melee) {
    return melee->may_stall;
}

bool od_melee_covers(const OdCombat *combat, const OdCombat *other) {
    for (int s = 0; s < OD_SIDES; s++) {
        for (int i = 0; i < combat->side[s].records; i++) {
            const OdModel *own = &combat->side[s].record[i], *poorer = &other->side[s].record[i];
            /* A supporter loses no Fate until it has stepped up. */
            const bool fate_fits =
                own->role == OD_ENGAGED ? poorer->fate <= own->fate : poorer->fate == own->fate;
            if (poorer->weapon != own->weapon || poorer->might > own->might || !fate_fits)
                return false;
        }
    }
    return true;
}

double od_melee_value_of(OdMelee *melee, const OdCombat *other, int barred, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    if (!od_melee_covers(&melee->combat, other))
        melee = od_melee_solve(scratch, other, job);
    return melee ? first_value(melee, other, barred, job) : 0;
}
