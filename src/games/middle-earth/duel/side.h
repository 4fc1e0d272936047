/* One side of a Middle-earth duel: its models, and what their dice score. */
#pragma once

#include "core/die.h"
#include "core/distribution.h"
#include "core/sides.h"

enum { OD_MAX_MODELS = 8, OD_MAX_DICE = 100, OD_MAX_FIGHT = 10, OD_MAX_MIGHT = 6 };

/* A side is typed as up to OD_MAX_MODELS records. In a fight's later turns they can split, as one
 * supporter steps up or one rider loses its mount. */
enum { OD_MAX_RECORDS = 12 };

/* The models of one side that can have Might in a combat. */
enum { OD_MAX_SPENDERS = 2 };

/* The duel dice that one side can re-roll: one for the banner, and one for a model's own. */
enum { OD_MAX_SIDE_REROLLS = 2 };

typedef enum {
    OD_PENALTY_NONE,
    OD_PENALTY_ONE,
    OD_PENALTY_TWO,
    OD_PENALTY_KEEP_SIX,
    OD_PENALTIES
} OdPenalty;

/* The value is the number of faces on the Strike die. */
typedef enum { OD_STRIKE_NONE = 0, OD_STRIKE_D3 = 3, OD_STRIKE_D6 = 6 } OdStrike;

/* What a model, or several that are alike, bring to a duel. */
typedef struct {
    const char *name; /* carried along for the sheets */
    int dice;
    int fight;
    int might;
    OdPenalty penalty;
    OdPenalty weapon_penalty; /* on top of `penalty` */
    OdStrike strike;
    bool spends_later; /* it may add Might after the re-rolls... */
    int spender;       /* ...and is this one of its side's OD_MAX_SPENDERS */
    bool elven;
    bool reroll; /* it may re-roll one of its own dice; at most one model of a side */
} OdDuelist;

typedef struct {
    OdDuelist model[OD_MAX_RECORDS];
    int models;
    bool banner;
} OdSide;

/* What a die of this model scores when it shows `face`. A higher face never scores less. */
int od_duelist_score(const OdDuelist *model, int face);

/* How many of a die's faces score at most `score`. */
int od_duelist_faces_up_to(const OdDuelist *model, int score);

/* The best score, 1 to 6, among the dice of one or more models, over 6 to the number of dice. */
OdDistribution od_best_score(OdArena *arena, const OdDuelist *models, int count);

/* The dice of all its models. */
int od_side_dice(const OdSide *side);

/* Whether any model has an Elven-made weapon, and whether any makes a Heroic Strike. */
bool od_side_is_elven(const OdSide *side);
bool od_side_strikes(const OdSide *side);

/* The index of the model that has a re-roll of its own, or -1. */
int od_side_reroller(const OdSide *side);

/* 0 to OD_MAX_SIDE_REROLLS. */
int od_side_rerolls(const OdSide *side);
