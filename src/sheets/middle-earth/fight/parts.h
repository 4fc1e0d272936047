/* The parts of the fight sheet, each in a file of its own. */
#pragma once

#include "sheets/middle-earth/fight/common.h"

extern const OdGroup od_fight_groups[];

void od_fight_add_profiles(const OdFight *fight, OdReport *report);
void od_fight_add_course(const OdFight *fight, const OdFightOdds *odds, OdReport *report);
void od_fight_add_wound_chart(const OdFight *fight, OdReport *report);

/* `solver` is NULL where Might cannot matter. */
void od_fight_add_advice(const OdFight *fight, OdFightSolver *solver, OdReport *report,
                         const OdJob *job);

/* See OdProfileUse and OdMatchupRule. */
const char *od_fight_take_profile(OdArena *arena, const OdProfile *profile, int side, int record);
const char *od_fight_take_whole_profile(OdArena *arena, const OdSetup *onto,
                                        const OdProfile *profile, int side, int record,
                                        GString *notes);
OdProfile od_fight_give_profile(OdArena *arena, const OdSetup *setup, int side, int record,
                                const OdProfile *rest, GString *notes);
guint od_fight_matchup_family(const OdPair *pair);
void od_fight_matchup_chances(OdArena *arena, OdPair *pairs, int count, OdJob *job);
