/* The setup that Duel, Combat and Fight ask their questions of. Its inputs are an OdCombat. */
#pragma once

#include "games/middle-earth/combat/breach.h"
#include "games/middle-earth/fight/pairing.h"
#include "sheets/middle-earth/model-fields.h"

/* setup.c */

extern const OdGroup od_combat_groups[];

/* The members of an OdGroup for a side's models, and for the side as a whole. */
#define OD_MODELS_OF(s)                                                                            \
    .prefix = (s) == OD_V ? "v" : "h", .label = (s) == OD_V ? "V" : "H",                           \
    .offset = offsetof(OdCombat, side[s].record), .record_size = sizeof(OdModel),                  \
    .count_offset = offsetof(OdCombat, side[s].records), .min = 1, .max = OD_MAX_MODELS
#define OD_WHOLE_SIDE(s)                                                                           \
    .prefix = (s) == OD_V ? "v" : "h", .label = (s) == OD_V ? "V" : "H",                           \
    .offset = offsetof(OdCombat, side[s])

/* The side that a key of such a group is about. */
OdCombatSide *od_key_side(const OdSetup *setup, OdKey key);

/* All its models, supporters too. */
int od_side_models(const OdCombatSide *side);

/* question-keys.c: Each question's own ways to read and set the setup. */

extern const OdGroup od_duel_keys[], od_combat_keys[], od_fight_keys[];

/* profile-text.c: The key `profile`, which sets a model's keys from KEY=VALUE words. */

extern const OdField od_profile_text_fields[];

/* A duel and a fight may show the model's weapon already, as a penalty and a wound bonus. */
extern const OdDerivation od_duel_profile_text, od_combat_profile_text, od_fight_profile_text;

/* For a sheet that has no use for the text, which is left over. */
extern const OdDerivation od_unused_profile_text;

/* breaches.c */

/* Blames a record's input, and names the model. Always false. */
bool od_refuse_input(const OdCombat *combat, int side, int record, const char *key, const char *why,
                     GError **error);

/* The rule that one model breaks, to follow a colon; NULL for none. */
const char *od_breach_words(OdBreach breach);

/* Refuses any breach, with its key and its rule. */
bool od_check_breach(const OdCombat *combat, OdBreach breach, GError **error);

/* Adds a note for a side with more supporters than the game allows. */
void od_note_excess_support(const OdCombat *combat, OdReport *report);

/* picking.c: Models from and to rosters. See OdProfileUse and OdMatchupRule. */

void od_take_model(OdSetup *setup, const OdProfile *profile, int side, int record, GString *notes);
OdProfile od_give_model(OdArena *arena, const OdSetup *setup, int side, int record);

/* Makes the profile all of a side, in a form that is legal against any other, and returns it. */
OdModel *od_take_for_matchup(OdSetup *setup, const OdProfile *profile, int side);

/* The plain form of two such models, for the result `key`. */
OdPairing od_matchup_pairing(const OdPair *pair, const char *key);

/* Whether that result is a side's chance to survive a fight. */
bool od_is_survival(const char *key);

/* See OdMatchupRule. */
void od_join_for_matchup(OdSetup *setup, const OdSetup *h);
bool od_matchup_form(const OdPair *pair, const char *key, OdPairForm *form);

/* Gives a model with the Strike of 2018 that edition's two-handed weapon, whatever its foe's is. */
void od_arm_by_own_edition(OdModel *model);
