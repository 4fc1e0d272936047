#pragma once

#include "frame/sheet/sheet.h"

/* Any dice, with no game. */
extern const OdSheet od_dice_sheet;
