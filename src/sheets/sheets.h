/* Every sheet by its name. Generic code goes by sheets/list.h. */
#pragma once

#include "frame/sheet/sheet.h"

extern const OdSheet od_duel_sheet;

extern const OdSheet od_combat_sheet;

extern const OdSheet od_fight_sheet;

extern const OdSheet od_shoot_sheet;

extern const OdSheet od_cover_sheet;

extern const OdSheet od_dps_sheet;

/* Any dice, with no game. */
extern const OdSheet od_dice_sheet;
