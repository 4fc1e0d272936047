/* The duel sheet. Its inputs are an OdDuel. */
#pragma once

#include "model/sheet.h"

extern const OdSheet od_duel_sheet;
