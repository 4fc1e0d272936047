/* How many models the shots slay, exactly. The wounds dealt and the wounds that it takes to slay so
 * many models are independent, so each is worked out alone. */
#pragma once

#include "games/middle-earth/shoot/shooting.h"

/* The wounds that it takes to slay 1, 2, 3... of a target's models. Defence plays no part. */
typedef struct OdCasualties OdCasualties;

/* The result is in the arena. */
const OdCasualties *od_casualties_new(OdArena *arena, const OdShotTarget *target);

typedef struct {
    OdExact mean_wounds; /* before Fate, of every shot */
    OdExact mean_slain, slays_any, slays_all;
} OdShootingOdds;

/* The odds are in the arena. `casualties` is that of the shooting's target. */
OdShootingOdds od_shooting_odds(OdArena *arena, const OdShooting *shooting,
                                const OdCasualties *casualties);

/* The chances, in the arena, that at least 0, 1... up to all of the models are slain. */
const OdExact *od_shooting_at_least(OdArena *arena, const OdShooting *shooting,
                                    const OdCasualties *casualties);
