/* A profile on its way between a roster and the sheets. In a roster and a fight, Might is a store
 * and a Strike may be bought from it. */
#pragma once

#include "model/sheet.h"
#include "sheets/middle-earth/roster-fields.h"

/* These borrow the name. The profile is in the arena. */
OdRosterModel od_profile_model(const OdProfile *profile);
OdProfile od_model_profile(OdArena *arena, const OdRosterModel *model);
OdFighter od_profile_fighter(const OdProfile *profile);
OdProfile od_fighter_profile(OdArena *arena, const OdFighter *fighter);
