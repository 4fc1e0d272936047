/* The fight sheet. Its inputs are an OdFight. */
#pragma once

#include "engine/solver.h"
#include "sheets/sides.h"

extern const OdSheet od_fight_sheet;

/* One fighter's fields, which are also a roster's columns. */
extern const OdField od_fighter_fields[];

const char *od_fighter_name(const OdFight *fight, int side);

/* A chance for a fight that either side can win: rounding never makes it 0 or 1. */
OdCell *od_cell_open_chance(OdPool *pool, double chance);

/* V's chance to survive and nothing else. Meaningless if the job is cancelled. */
OdNumber od_fight_chance(OdPool *pool, const OdFight *fight, OdJob *job);

/* The KEY=VALUE words that put a fighter on one side of this sheet; or of the duel's, as the model
 * `record`, with its Attacks as dice. The result is in the pool. */
const char *od_fighter_edits(OdPool *pool, const OdFighter *fighter, const OdSheet *sheet, int side,
                             int record);

/* Copies the duel's two lead models. False if one rolls more dice than a model can have Attacks,
 * in which case it gets the most there are. */
bool od_fight_take_duel(OdFight *fight, const OdDuel *duel);

/* The parts of the sheet, each in a file of its own. */

void od_fight_add_profiles(const OdFight *fight, OdReport *report);
void od_fight_add_course(const OdFight *fight, const OdFightOdds *odds, OdReport *report);
void od_fight_add_wound_chart(const OdFight *fight, OdReport *report);

/* `solver` is NULL where Might cannot matter. */
void od_fight_add_advice(const OdFight *fight, OdSolver *solver, OdReport *report);
