/* Models and sides in a player's words. All results are in the arena. */
#pragma once

#include "frame/sheet/phrases.h"
#include "games/middle-earth/fight/fight.h"

/* "Iron Guard: 2 dice, Fight 4". A model with no name goes by its side's letter. */
const char *od_model_words(OdArena *arena, const char *name, int side, const char *phrases);

/* A model's whole profile, and every option that is set, after its name. */
const char *od_fighter_profile_words(OdArena *arena, const OdFighter *fighter, int side);

/* A side, from the words of each of its models. Those that are alike are counted. */
const char *od_side_words(OdArena *arena, const char *const *models, int count, bool banner);

/* "…, against …", from the words of each side. */
const char *od_against_words(OdArena *arena, const char *v, const char *h);

/* "Warrior", "Warrior and Spearman", "Captain and 2 others", or the side's letter, from the names
 * of the first two models. Either may be empty. */
const char *od_models_name(OdArena *arena, int side, int models, const char *first,
                           const char *second);
