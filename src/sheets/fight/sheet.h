/* The fight sheet. Its inputs are an OdFight. */
#pragma once

#include "games/mesbg/solver.h"
#include "sheets/middle-earth/sides.h"

extern const OdSheet od_fight_sheet;

/* One fighter's fields, which are also a roster's columns. */
extern const OdField od_fighter_fields[];

const char *od_fighter_name(const OdFight *fight, int side);

/* A chance for a fight that either side can win: rounding never makes it 0 or 1. */
OdCell *od_cell_open_chance(OdArena *arena, double chance);

/* V's chance to survive and nothing else. Meaningless if the job is cancelled. */
OdNumber od_fight_chance(OdArena *arena, const OdFight *fight, OdJob *job);

/* The parts of the sheet, each in a file of its own. */

void od_fight_add_profiles(const OdFight *fight, OdReport *report);
void od_fight_add_course(const OdFight *fight, const OdFightOdds *odds, OdReport *report);
void od_fight_add_wound_chart(const OdFight *fight, OdReport *report);

/* `solver` is NULL where Might cannot matter. */
void od_fight_add_advice(const OdFight *fight, OdSolver *solver, OdReport *report);
