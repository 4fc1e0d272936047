/* The DPS sheet. Its inputs are an OdDps. */
#pragma once

#include "frame/sheet/sheet.h"

extern const OdSheet od_dps_sheet;
