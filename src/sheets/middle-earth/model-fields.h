/* The one description of a Middle-earth model, for setups and rosters alike. */
#pragma once

#include "frame/sheet/sheet.h"
#include "frame/sheet/sides.h"
#include "games/middle-earth/combat/combat.h"
#include "report/text.h"

#define OD_MIDDLE_EARTH N_("Middle-earth")

/* The fields of an OdModel. The first few say how it stands in one combat; a roster has the rest.
 */
extern const OdField od_model_fields[];
enum { OD_FIRST_ROSTER_FIELD = 6 };
#define OD_ROSTER_FIELDS (&od_model_fields[OD_FIRST_ROSTER_FIELD])

const OdField *od_model_field(const char *key);

/* One engaged model, which borrows the profile's name. */
OdModel od_profile_model(const OdProfile *profile);
