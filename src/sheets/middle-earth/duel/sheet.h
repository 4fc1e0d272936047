/* The duel sheet. Its inputs are an OdDuel. */
#pragma once

#include "frame/sheet/sheet.h"

extern const OdSheet od_duel_sheet;
