/* The parts of the fight sheet, each in a file of its own. */
#pragma once

#include "sheets/middle-earth/fight/common.h"

extern const OdExample od_fight_examples[];

/* Every result, and the headline. The parts below build on them. */
void od_fight_add_results(const OdSolvedFight *solved, OdReport *report);
void od_fight_add_length(const OdSolvedFight *solved, OdReport *report);
void od_fight_add_what_to_do(const OdSetup *setup, const OdSolvedFight *solved, OdReport *report,
                             OdJob *job);
void od_fight_add_losses(const OdSolvedFight *solved, OdReport *report);
void od_fight_add_course(const OdSolvedFight *solved, OdReport *report);
void od_fight_add_advice(const OdSolvedFight *solved, OdReport *report, const OdJob *job);

/* For one against one. */
void od_fight_add_profiles(const OdSolvedFight *solved, OdReport *report);
void od_fight_add_wound_chart(const OdFight *fight, OdReport *report);

/* See OdSheetRolling. */
void *od_fight_prepare_rolls(OdArena *arena, const OdSetup *setup, OdJob *job);
void od_fight_roll(const OdSetup *setup, void *prepared, OdRolls rolls, OdReport *report,
                   OdJob *job);

/* See OdMatchupRule. */
void od_fight_matchup_take(OdSetup *setup, const OdProfile *profile, int side);
void od_fight_matchup_strip(OdSetup *setup, int side);
void od_fight_evaluate_family(const OdPair *pairs, int count, const char *key, OdJob *job);
