/* What the parts of the combat sheet share. Texts and cells are in the arena. */
#pragma once

#include "games/mesbg/combat-odds.h"
#include "sheets/middle-earth/sides.h"

/* A record's name; without one its side's letter, with its number if the side has several. */
const char *od_combat_record_name(OdArena *arena, const OdCombat *combat, int side, int record);

/* The same for a sentence or a label: see od_isolated(). */
const char *od_combat_record_words(OdArena *arena, const OdCombat *combat, int side, int record);

/* A side goes by the name of its first engaged record, or else by its letter. */
const char *od_combat_side_name(const OdCombat *combat, int side);

/* The same for a sentence or a label. */
const char *od_combat_side_words(OdArena *arena, const OdCombat *combat, int side);
