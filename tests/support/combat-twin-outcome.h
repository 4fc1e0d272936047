/* What comes of a position in the twin of a combat, and how a player chooses between two. */
#pragma once

#include "games/middle-earth/combat/combat.h"

/* The most records and models that the twin takes on a side, and dice in a duel or a set. */
enum { TWIN_MODELS = 4, TWIN_DICE = 10 };

/* The turns of a fight whose losses are followed one by one. */
enum { TWIN_FOLLOWED_TURNS = 3 };

/* What one side does to the other. The last six are the starts of runs. */
typedef enum {
    TWIN_WINS,
    TWIN_SLAYS_ANY,
    TWIN_SLAYS_ALL,
    TWIN_MEAN_SLAIN,
    TWIN_MEAN_WOUNDS,
    TWIN_MEAN_LOSS,
    TWIN_TURNS,                                        /* that a fight has yet to last */
    TWIN_SLAIN,                                        /* plus the number slain */
    TWIN_FOE_ANY_SLAIN = TWIN_SLAIN + TWIN_MODELS + 1, /* plus the foe's record, as below */
    TWIN_FOE_ANY_WOUNDED = TWIN_FOE_ANY_SLAIN + TWIN_MODELS,
    TWIN_FOE_MEAN_SLAIN = TWIN_FOE_ANY_WOUNDED + TWIN_MODELS,
    TWIN_FOE_ANY_UNHORSED = TWIN_FOE_MEAN_SLAIN + TWIN_MODELS,
    TWIN_MEAN_SLAIN_AFTER = TWIN_FOE_ANY_UNHORSED + TWIN_MODELS, /* plus a number of turns */
    TWIN_RESULTS = TWIN_MEAN_SLAIN_AFTER + TWIN_FOLLOWED_TURNS + 1
} TwinResult;

typedef struct {
    double of[OD_SIDES][TWIN_RESULTS];
    /* The chance of meeting equal plays that the rules leave open and that differ in a result. */
    double doubt;
    double repeats; /* the chance that a turn of a fight changes nothing, which `of` leaves out */
} TwinOutcome;

/* What the sides play for. */
typedef struct {
    OdGoal of_turn;
    bool is_whole_fight; /* then they play to slay all, and `of_turn` does not count */
    double repeat_lead;  /* what twin_lead() is taken to be after a turn that changes nothing */
} TwinGoal;

/* Which of two equal plays is taken. */
typedef enum { TWIN_RULES_TAKE_FIRST, TWIN_RULES_ARE_SILENT } TwinTie;

/* H's mean loss less V's. */
double twin_swing(const TwinOutcome *outcome);

/* V's chance to slay all less H's. */
double twin_lead(const TwinOutcome *outcome);

/* Adds what happens with this chance. */
void twin_add(TwinOutcome *sum, double chance, TwinOutcome part);

/* The play that the side prefers: for the goal first, and in a single turn then for the swing. */
TwinOutcome twin_choose(TwinGoal goal, int side, TwinOutcome first, TwinOutcome second,
                        TwinTie tie);

/* Outcomes by position, which is a struct of bytes. Free it with g_hash_table_unref(). */
GHashTable *twin_memo_new(void);

/* NULL if the position is new. */
const TwinOutcome *twin_recall(GHashTable *memo, const void *position, size_t size);

/* Returns `outcome`. */
TwinOutcome twin_remember(GHashTable *memo, const void *position, size_t size, TwinOutcome outcome);
