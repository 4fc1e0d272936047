/* What comes of a melee when both sides play their best. */
#pragma once

#include "games/middle-earth/fight/fight.h"
#include "games/middle-earth/melee/melee.h"

enum {
    OD_MAX_SIDE_LIFE = OD_MAX_COMBATANTS * OD_MAX_LIFE,
    OD_MAX_SIDE_MIGHT = OD_MAX_SPENDERS * OD_MAX_MIGHT
};

/* What has become of one side. Supporters count, and mounts do not. */
typedef struct {
    OdNumber lost[OD_MAX_COMBATANTS + 1]; /* the chance to have lost exactly so many models */
    OdNumber mean_lost;
    OdNumber lives[OD_MAX_MODELS]; /* a model's chance to live, as a mean over its record */
} OdLosses;

/* A small fight without Might has exact figures for its first turn and its end. Any other is within
 * 1e-9. A chance is 0 or 1 only if the play makes it so, never by rounding. */
typedef struct {
    OdNumber stalemate; /* the chance that the fight never ends */
    OdNumber survives[OD_SIDES];
    OdNumber mean_rounds;                          /* unset unless `stalemate` is 0 */
    OdNumber won_by[OD_SIDES][OD_FOLLOWED_ROUNDS]; /* by the end of turn 1, 2, ... */
    OdLosses after[OD_SIDES][OD_FOLLOWED_ROUNDS];  /* the same turns */
    OdLosses at_end[OD_SIDES];                     /* a stalemate is an end too */
    /* The side survives with this much in all. */
    OdNumber life_left[OD_SIDES][OD_MAX_SIDE_LIFE + 1];
    OdNumber might_left[OD_SIDES][OD_MAX_SIDE_MIGHT + 1];
    bool strikes_first[OD_SIDES][OD_MAX_MODELS]; /* the record pays for a Strike in turn 1 */
} OdMeleeOdds;

/* The result is in the arena; NULL if cancelled. */
const OdMeleeOdds *od_melee_odds(OdArena *arena, OdMelee *melee, OdJob *job);
