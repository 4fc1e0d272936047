/* What players and their lists call slots, in English and in German. */
#pragma once

#include "core/arena.h"

typedef enum { OD_NO_HAND, OD_MAIN_HAND, OD_TWO_HANDS, OD_OFF_HAND, OD_RANGED } OdGrip;

/* A slot's usual name in each language, and the words for it, which end with NULL. */
typedef struct {
    const char *slot;
    const char *const *words;
    const char *german_slot;
    const char *const *german_words;
} OdSlotNames;

/* The slots that hold two in most games. Ends with a zeroed one. */
extern const OdSlotNames od_slot_pairs[];

/* The letters alone, in lower case and in the arena: "Finger 1" gives "finger", and "Füße"
 * "fuesse". */
const char *od_letters_of(OdArena *arena, const char *text);

/* Which hand the slot's name speaks of. */
OdGrip od_slot_hand(const char *slot);

/* The usual name for a hand, in the language of the slot `like`. */
const char *od_hand_name(OdGrip hand, const char *like);

/* The pair that the name stands for as a whole, as "Ring" does and "Ring 1" does not; or NULL. */
const OdSlotNames *od_slot_pair(OdArena *arena, const char *slot);

/* Whether the name is one that games use for a slot. */
bool od_slot_is_known(OdArena *arena, const char *slot);

/* The same text, in the arena, for all the names of one slot: "Ring" and "finger", say. */
const char *od_slot_family(OdArena *arena, const char *slot);
