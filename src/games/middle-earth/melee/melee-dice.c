#include "games/middle-earth/melee/melee-dice.h"

#include "games/middle-earth/melee/turn-play.h"

#include <string.h>

/* The solved turns are dropped when their arenas hold more bytes than this. */
#define MOST_KEPT 100e6

/* In place of a state. */
enum { FIRST_TURN = -1 };

typedef enum { UNKNOWN, GOES_ON, STALLED } Prospect;

/* A turn that has been played. */
typedef struct {
    OdArena *arena;
    OdTurn *turn;
    OdCombatRoller *roller;
    Prospect *prospect; /* by its purse */
} Played;

struct OdMeleeRoller {
    OdMelee *melee;
    GHashTable *played; /* by block */
    int state;
};

static void free_played(gpointer played) {
    od_arena_free(((Played *)played)->arena);
}

OdMeleeRoller *od_melee_roller_new(OdArena *arena, const OdCombat *combat, OdJob *job) {
    OdMelee *melee = od_melee_solve(arena, combat, job);
    if (!melee)
        return NULL;

    OdMeleeRoller *roller = od_arena_array(arena, OdMeleeRoller, 1);
    roller->melee = melee;
    roller->played = od_arena_keep(arena, g_hash_table_new_full(NULL, NULL, NULL, free_played),
                                   (GDestroyNotify)g_hash_table_unref);
    od_melee_roller_begin(roller);
    return roller;
}

void od_melee_roller_begin(OdMeleeRoller *roller) {
    roller->state = FIRST_TURN;
}

static int block_of(const OdMeleeRoller *roller) {
    return roller->state == FIRST_TURN ? FIRST_TURN : roller->state / roller->melee->purses.count;
}

int od_melee_roller_winner(const OdMeleeRoller *roller) {
    return roller->state == FIRST_TURN ? OD_NEITHER_SIDE
                                       : od_melee_winner(roller->melee, block_of(roller));
}

static void make_room(GHashTable *all) {
    GHashTableIter iter;
    gpointer played;
    double bytes = 0;

    g_hash_table_iter_init(&iter, all);
    while (g_hash_table_iter_next(&iter, NULL, &played))
        bytes += (double)od_arena_size(((const Played *)played)->arena);
    if (bytes > MOST_KEPT)
        g_hash_table_remove_all(all);
}

static const Played *coming_turn(const OdMeleeRoller *roller) {
    OdMelee *melee = roller->melee;
    const int block = block_of(roller);
    Played *played = g_hash_table_lookup(roller->played, GINT_TO_POINTER(block));
    if (played)
        return played;

    make_room(roller->played);
    OdArena *arena = od_arena_new();
    played = od_arena_array(arena, Played, 1);
    played->arena = arena;
    played->turn = block == FIRST_TURN ? od_first_turn(arena, melee, &melee->combat, NULL)
                                       : od_turn_to_play(arena, melee, block, NULL);
    played->roller = od_turn_roller_new(played->turn->solver);
    played->prospect = od_arena_array(arena, Prospect, played->turn->solver->purses.count);
    g_hash_table_insert(roller->played, GINT_TO_POINTER(block), played);
    return played;
}

static bool has_stalled(const Played *played, int purse, int state) {
    if (played->turn->may_stall && played->prospect[purse] == UNKNOWN) {
        g_autoptr(OdArena) scratch = od_arena_new();
        const OdOutcomes outcomes = od_turn_outcomes(scratch, played->turn, purse);
        played->prospect[purse] = STALLED;
        for (int i = 0; i < outcomes.count; i++)
            if (outcomes.of[i].state != state)
                played->prospect[purse] = GOES_ON;
    }
    return played->prospect[purse] == STALLED;
}

static void describe(const OdTurn *turn, OdDeclaration declared, OdMeleeTurnRoll *roll) {
    const OdPurses *purses = &turn->solver->purses;
    const OdMight might = od_purse_might(purses, declared.purse);

    roll->combat = turn->solver->combat;
    for (int s = 0; s < OD_SIDES; s++) {
        memcpy(roll->typed_record[s], turn->line_up[s].typed_record, sizeof roll->typed_record[s]);
        for (int k = 0; k < purses->spenders[s]; k++) {
            OdModel *own = &roll->combat.side[s].record[purses->record[s][k]];
            own->might = might.of[s][k];
            if (declared.strikes & od_strike_bit(s, k))
                own->heroic = OD_HEROIC_STRIKE;
        }
    }
}

bool od_roll_melee_turn(OdMeleeRoller *roller, GRand *dice, OdMeleeTurnRoll *roll) {
    const OdMelee *melee = roller->melee;
    if (od_melee_roller_winner(roller) != OD_NEITHER_SIDE)
        return false;

    const Played *played = coming_turn(roller);
    OdTurn *turn = played->turn;
    const int purse = roller->state == FIRST_TURN ? turn->solver->purses.full
                                                  : od_turn_purse(turn, roller->state);
    if (has_stalled(played, purse, roller->state))
        return false;

    const OdDeclaration declared = od_turn_declare(turn, purse);
    const OdDuel duel = od_turn_duel(turn, declared.strikes);
    const OdWoundingRules *rules =
        od_roll_turn(played->roller, &duel, declared.purse, dice, &roll->roll);
    roller->state = od_turn_state_after(turn, rules, &roll->roll.end);
    describe(turn, declared, roll);
    for (int s = 0; s < OD_SIDES; s++)
        roll->lost[s] = od_conditions_lost(melee->conditions[s],
                                           od_melee_condition(melee, block_of(roller), s));
    return true;
}
