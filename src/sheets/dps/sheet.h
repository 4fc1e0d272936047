/* The DPS sheet. Its inputs are an OdDps. */
#pragma once

#include "model/sheet.h"

extern const OdSheet od_dps_sheet;
