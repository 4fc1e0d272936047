/* The parts of the shoot sheet, each in a file of its own. */
#pragma once

#include "sheets/middle-earth/shoot/common.h"

extern const OdField od_shooting_fields[], od_shooter_fields[], od_shot_target_fields[];
extern const OdGroup od_shoot_groups[], od_shoot_derived[];

/* Adds every result, the headline, and the chain from shots to kills. Returns the table of what
 * each record rolls, for the caller to place. */
const OdTable *od_shoot_add_chain(const OdShooting *shooting, const OdCasualties *casualties,
                                  OdReport *report);

/* Adds the chances of exactly and of at least so many kills. */
void od_shoot_add_kills(const OdShooting *shooting, const OdCasualties *casualties,
                        OdReport *report);

/* Adds the tables of the same shots against every Defence, and over more or fewer turns. */
void od_shoot_add_variants(const OdShooting *shooting, const OdCasualties *casualties,
                           OdReport *report, OdJob *job);

/* See OdSheet. */
const char *od_shoot_name(OdArena *arena, const OdSetup *setup);
const char *od_shoot_describe(OdArena *arena, const OdSetup *setup);
void od_shoot_roll(const OdSetup *setup, void *prepared, OdRolls rolls, OdReport *report,
                   OdJob *job);

/* See OdProfileUse. V shoots, and H is the target. */
void od_shoot_take_profile(OdSetup *setup, const OdProfile *profile, int side, int record,
                           GString *notes);
