/* The parts of the combat sheet, each in a file of its own. */
#pragma once

#include "sheets/combat/common.h"

extern const OdGroup od_combat_groups[];
extern const OdExample od_combat_examples[];

/* See OdSheet. */
bool od_combat_check(const OdSetup *setup, GError **error);
const char *od_combat_describe(OdArena *arena, const OdSetup *setup);

/* Every result, with the headline's figures and its bar. */
void od_combat_add_results(const OdCombat *combat, const OdCombatOdds *odds, OdReport *report);
