/* The fight sheet. Its inputs are an OdFight. */
#pragma once

#include "frame/sheet/sheet.h"

extern const OdSheet od_fight_sheet;
