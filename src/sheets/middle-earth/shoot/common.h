/* What the parts of the shoot sheet share. All results are in the arena. */
#pragma once

#include "frame/sheet/sheet.h"
#include "games/middle-earth/shoot/shooting-odds.h"
#include "report/text.h"

/* Each step of a shot keeps one colour. */
#define OD_ROLE_HITS OD_ROLE_FIRST
#define OD_ROLE_OBSTACLES OD_ROLE_THIRD
#define OD_ROLE_WOUNDS OD_ROLE_SECOND
#define OD_ROLE_SLAIN OD_ROLE_H

/* The name of a record, or "Shooters 2" if it has none. */
const char *od_shooter_name(OdArena *arena, const OdShooting *shooting, int record);

/* What one record has to roll: "4+", "6+/4+", or a dash if nothing will do. */
typedef const char *(*OdRollWords)(OdArena *arena, const OdShooting *shooting, int record);
const char *od_roll_to_hit_words(OdArena *arena, const OdShooting *shooting, int record);
const char *od_roll_to_wound_words(OdArena *arena, const OdShooting *shooting, int record);

/* "4+, 5+": each different roll of the records once. */
const char *od_shooting_rolls_words(OdArena *arena, const OdShooting *shooting, OdRollWords words);

/* The odds as cells, each with its working in words. */
typedef struct {
    OdCell *mean_wounds, *mean_slain, *slays_any, *slays_all;
} OdShootingCells;

OdShootingCells od_shooting_cells(OdArena *arena, const OdShooting *shooting,
                                  const OdCasualties *casualties);
