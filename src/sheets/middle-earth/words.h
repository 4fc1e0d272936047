/* Models and sides in a player's words. All results are in the arena. */
#pragma once

#include "frame/sheet/phrases.h"
#include "sheets/middle-earth/setup.h"

/* "Iron Guard: 2 dice, Fight 4". A model with no name goes by its side's letter. */
const char *od_model_words(OdArena *arena, const char *name, int side, const char *phrases);

/* The keys `always`, and all else that is set but its name, its count and the keys `never`. The
 * lists end with NULL, and `always` may be NULL. */
const char *od_model_phrases(OdArena *arena, const OdModel *model, const char *const *always,
                             const char *const *never);

/* "×2 F3 S3 D5 A1 W1 Might 2, Lance": see OdSheetWords. */
const char *od_stat_line(OdArena *arena, const OdSetup *setup, const OdGroup *group, int record);

/* A side, from the words of each of its models. Those that are alike are counted. */
const char *od_side_words(OdArena *arena, const char *const *models, int count,
                          const OdCombatSide *side);

/* Adds a note that names each model's wargear and rules that play no part, if there are any. */
void od_add_uncounted(const OdCombat *combat, OdReport *report);

/* "…, against …", from the words of each side. */
const char *od_against_words(OdArena *arena, const char *v, const char *h);

/* "Warrior", "Warrior and Spearman", "Captain and 2 others", or the side's letter, from the names
 * of the first two models. Either may be empty. */
const char *od_models_name(OdArena *arena, int side, int models, const char *first,
                           const char *second);
