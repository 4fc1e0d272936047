/* The value of every state, from the end of the fight back to its start. */
#include "games/middle-earth/melee/melee.h"

#include "games/middle-earth/fight/fixed-point.h"
#include "games/middle-earth/melee/turn-play.h"

/* Above the rounding of a turn with many strikers. */
#define TOLERANCE 1e-13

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

static void solve_block(OdMelee *melee, int block, const OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdTurn *turn = od_turn_new(scratch, melee, block, job);
    double guess = melee->value[(block - 1) * melee->purses.count];

    melee->may_stall = melee->may_stall || turn->may_stall;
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

static OdMelee *new_melee(OdArena *arena, const OdCombat *combat) {
    OdMelee *melee = od_arena_array(arena, OdMelee, 1);
    melee->arena = arena;
    melee->combat = *combat;
    melee->purses = od_purses(combat);
    melee->book = od_set_book_new(arena);
    for (int s = 0; s < OD_SIDES; s++) {
        GHashTable *hands =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
        melee->hands[s] = od_arena_keep(arena, hands, (GDestroyNotify)g_hash_table_unref);
        melee->conditions[s] = od_conditions_new(arena, &combat->side[s]);
    }
    melee->blocks = melee->conditions[OD_V]->count * melee->conditions[OD_H]->count;
    melee->states = melee->blocks * melee->purses.count;
    melee->value = od_arena_array(arena, double, melee->states);
    return melee;
}

OdMelee *od_melee_solve(OdArena *arena, const OdCombat *combat, OdJob *job) {
    OdMelee *melee = new_melee(arena, combat);

    for (int block = 0; block < melee->blocks; block++) {
        const int winner = od_melee_winner(melee, block);
        if (!od_job_advance(job, block, melee->blocks))
            return NULL;
        if (winner == OD_NEITHER_SIDE)
            solve_block(melee, block, job);
        for (int purse = 0; winner == OD_V && purse < melee->purses.count; purse++)
            melee->value[block * melee->purses.count + purse] = 1;
    }
    melee->first_value = od_melee_value_of(melee, combat, OD_NEITHER_SIDE, job);
    return od_job_cancelled(job) ? NULL : melee;
}

double od_melee_value(OdMelee *melee) {
    return melee->first_value;
}

bool od_melee_may_stall(const OdMelee *melee) {
    return melee->may_stall;
}

bool od_melee_would_cover(const OdCombat *combat, const OdCombat *other) {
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

bool od_melee_covers(const OdMelee *melee, const OdCombat *other) {
    return od_melee_would_cover(&melee->combat, other);
}

double od_melee_value_of(OdMelee *melee, const OdCombat *other, int barred, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdTurn *turn = od_first_turn(scratch, melee, other, job);

    if (barred != OD_NEITHER_SIDE)
        od_turn_bar_strikes(turn, barred);
    const double value = od_turn_declare(turn, turn->solver->purses.full).value;
    return CLAMP(value, 0, 1);
}
