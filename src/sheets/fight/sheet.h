/* The fight sheet. Its inputs are an OdFight. */
#pragma once

#include "model/sheet.h"

extern const OdSheet od_fight_sheet;
