/* A profile on its way between a roster and the sheets. In a roster and a fight, Might is a store
 * and a Strike may be bought from it. */
#pragma once

#include "frame/sheet/sheet.h"
#include "sheets/middle-earth/roster-fields.h"

/* These borrow the name. The profile is in the arena. */
OdRosterModel od_profile_model(const OdProfile *profile);
OdProfile od_model_profile(OdArena *arena, const OdRosterModel *model);

/* The same for a model with no options but a fighter's. */
OdProfile od_fighter_profile(OdArena *arena, const OdFighter *fighter);

/* The model as Duel and Fight see it: its weapon is part of its penalty and its wound bonus, and a
 * Strike that it may choose is one that it can buy. */
OdFighter od_profile_fighter(const OdProfile *profile);

/* The way back: the profile of a fighter that was picked as `picked`. It keeps that model's weapon
 * as long as its penalty and wound bonus are what the weapon gave it. */
OdProfile od_picked_fighter_profile(OdArena *arena, const OdFighter *fighter,
                                    const OdRosterModel *picked);

/* Whether od_profile_fighter() has room for all of the weapon's penalty and wound bonus. */
bool od_profile_weapon_fits(const OdProfile *profile);

/* The Heroic Strike of an edition. */
OdStrike od_edition_strike(OdEdition edition);

/* The edition that the profile's Strike belongs to, or else that of the sheet which gave it. */
OdEdition od_profile_edition(const OdProfile *profile);
