/* The parts of the combat sheet, each in a file of its own. */
#pragma once

#include "games/middle-earth/combat/combat-dice.h"
#include "sheets/middle-earth/combat/common.h"

extern const OdExample od_combat_examples[];

/* See OdSheet. */
const char *od_combat_name(OdArena *arena, const OdSetup *setup);
const char *od_combat_describe(OdArena *arena, const OdSetup *setup);
const char *od_combat_sweep_remark(OdArena *arena, const OdSetup *setup, const char *result);
void *od_combat_prepare_rolls(OdArena *arena, const OdSetup *setup, OdJob *job);
void od_combat_roll(const OdSetup *setup, void *prepared, OdRolls rolls, OdReport *report,
                    OdJob *job);

/* The dice of a turn, as a picture. */
void od_combat_add_last_roll(const OdCombat *combat, const OdCombatRoll *roll, OdReport *report);

/* Every result. The parts below build on them. */
void od_combat_add_results(const OdCombat *combat, const OdCombatOdds *odds, OdReport *report);
void od_combat_add_headline(const OdCombat *combat, const OdCombatOdds *odds, OdReport *report);
void od_combat_add_duel(const OdCombat *combat, OdReport *report);
void od_combat_add_models(const OdCombat *combat, const OdCombatOdds *odds, OdReport *report);
void od_combat_add_means(const OdCombat *combat, OdReport *report);
void od_combat_add_to_wound(const OdCombat *combat, OdReport *report);
void od_combat_add_kills(const OdCombat *combat, const OdCombatOdds *odds, OdReport *report);
void od_combat_add_advice(const OdCombat *combat, const OdCombatOdds *odds, OdReport *report);
void od_combat_add_stand_ins(const OdCombat *combat, OdReport *report);

/* "What should I do?". Where a side has a choice it is pending, until the second works it out. */
void od_combat_add_choices(const OdSetup *setup, const OdCombatOdds *odds, OdReport *report);
void od_combat_finish_choices(const OdSetup *setup, OdReport *rest, OdJob *job);

/* The same for Fight, which ranks them for the whole fight, and says nothing without a tick. */
void od_fight_add_choices(const OdSetup *setup, OdReport *report);
void od_fight_finish_choices(const OdSetup *setup, OdReport *rest, OdJob *job);

/* A side's chance in the whole fight, if it does Strike now and if it does not. */
typedef struct {
    double with, without;
} OdStrikeWorth;

/* In place of both, where a Strike is all that there is to choose and its worth is known. */
void od_fight_add_strike_choices(const OdSetup *setup, const OdStrikeWorth worth[OD_SIDES],
                                 OdReport *report, OdJob *job);
