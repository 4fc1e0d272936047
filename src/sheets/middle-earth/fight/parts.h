/* The parts of the fight sheet, each in a file of its own. */
#pragma once

#include "sheets/middle-earth/fight/common.h"

void od_fight_add_profiles(const OdCombat *combat, const OdFight *fight, OdReport *report);
void od_fight_add_course(const OdFight *fight, const OdFightOdds *odds, OdReport *report);
void od_fight_add_wound_chart(const OdFight *fight, OdReport *report);

/* `solver` is NULL where Might cannot matter. */
void od_fight_add_advice(const OdFight *fight, OdFightSolver *solver, OdReport *report,
                         const OdJob *job);

/* See OdMatchupRule. */
void od_fight_matchup_take(OdSetup *setup, const OdProfile *profile, int side);
void od_fight_matchup_strip(OdSetup *setup, int side);
bool od_fight_matchup_fits(const OdSetup *setup);
guint od_fight_matchup_family(const OdPair *pair);
void od_fight_matchup_chances(OdArena *arena, OdPair *pairs, int count, OdJob *job);
