/* The parts of the cover sheet, each in a file of its own. */
#pragma once

#include "sheets/cover/common.h"

extern const OdGroup od_cover_groups[];

/* Adds a single shot's results. Returns the table `locations`, which it does not add. */
const OdTable *od_cover_add_shot_results(const OdCover *cover, OdReport *report);

/* Adds a single shot's headline, verdict and outline, and that table. */
void od_cover_add_shot(const OdCover *cover, const OdTable *locations, OdReport *report);

/* Adds the grid of 2d6, and the tables and charts by target number. */
void od_cover_add_curves(const OdCover *cover, OdReport *report);

/* Adds the volley's results alone. */
void od_cover_add_volley_results(const OdCover *cover, OdReport *report);

/* Adds them with the volley's headline, verdict, outline and tables. */
void od_cover_add_volley(const OdCover *cover, OdReport *report);

/* Adds the distribution of the volley's total damage. */
void od_cover_add_totals(const OdCover *cover, OdReport *report, OdJob *job);

/* The farthest that any weapon with brackets fires, in hexes; 0 if none has any. */
int od_cover_longest_range(const OdCover *cover);

/* For Compare: says at which ranges each volley is best, and warns if their ranges differ. */
void od_cover_remark(const OdNamedSetup *setups, int count, OdReport *report);

/* Adds the volley's mean damage by range, if any weapon has brackets. */
void od_cover_add_ranges(const OdCover *cover, OdReport *report);

/* The table `weapons`: each one's own target number and chance to hit. */
OdTable *od_cover_weapons_table(OdArena *arena, const OdCover *cover);

/* "2 × LRM-20", or "Weapon 3" if it has no name. */
const char *od_weapon_title(OdArena *arena, const OdCover *cover, int record);

/* "medium range +2, weapon −1": what makes its target number differ from the base. May be empty. */
const char *od_weapon_modifiers(OdArena *arena, const OdCover *cover, const OdWeapon *weapon);

/* For a base target number: the chance to hit, and to go on and damage one location, or any if
 * that is OD_LOCATIONS. */
OdCell *od_cover_hit(OdArena *arena, const OdCover *cover, OdRule rule, int target);
OdCell *od_cover_harm(OdArena *arena, const OdCover *cover, OdRule rule, const OdCell *hit,
                      OdLocation location);

/* See OdSheet. */
const char *od_cover_name(OdArena *arena, const OdSetup *setup);
const char *od_cover_describe(OdArena *arena, const OdSetup *setup);
const char *od_cover_describe_weapon(OdArena *arena, const OdSetup *setup, const OdGroup *group,
                                     int record);
void od_cover_roll(const OdSetup *setup, void *prepared, OdRolls rolls, OdReport *report,
                   OdJob *job);

/* Adds the worksheets of formulas. */
void od_cover_add_formulas(OdBook *book);
