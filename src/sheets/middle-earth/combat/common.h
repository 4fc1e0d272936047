/* What the parts of the combat sheet share. Texts and cells are in the arena. */
#pragma once

#include "games/middle-earth/combat/combat-odds.h"
#include "sheets/middle-earth/cells.h"
#include "sheets/middle-earth/setup.h"

/* A record's name; without one its side's letter, with its number if the side has several. */
const char *od_combat_record_name(OdArena *arena, const OdCombat *combat, int side, int record);

/* The same for a sentence or a label: see od_isolated(). */
const char *od_combat_record_words(OdArena *arena, const OdCombat *combat, int side, int record);

/* The same name with its count, if that is not 1: "3 × Orcs". */
const char *od_combat_counted_name(OdArena *arena, const OdCombat *combat, int side, int record);

/* A side's short name: that of its first engaged record, or else its letter. */
const char *od_combat_side_name(const OdCombat *combat, int side);

/* All who take part: "Warrior and Spearmen", or "Captain and 3 others". */
const char *od_combat_side_heading(OdArena *arena, const OdCombat *combat, int side);

/* The same for a sentence or a label. */
const char *od_combat_side_words(OdArena *arena, const OdCombat *combat, int side);

/* A cell for a chance from the solver. `failing` is the chance of some of the ways in which the
 * event can fail: unless that is 0, an approximate chance never shows as 1. */
OdCell *od_combat_chance_cell(OdArena *arena, OdNumber chance, double failing);

/* Adds a side's result in that side's colour: the key "wins" stands for v_wins or h_wins. */
void od_combat_add_result(OdReport *report, int side, const char *key, const char *words,
                          OdCell *cell);

/* A copy of a side's result, such as "wins", which the report must have by now. */
OdCell *od_combat_result_cell(const OdReport *report, int side, const char *key);

/* Adds a name in its side's colour. */
void od_combat_add_heading(OdTable *table, int side, const char *name);

/* What `side` strikes at: "Orc", or "the mount of Orc". */
const char *od_combat_target_words(OdArena *arena, const OdCombat *combat, int side,
                                   OdTarget target);
