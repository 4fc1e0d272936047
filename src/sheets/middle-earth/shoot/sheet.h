/* The shoot sheet. Its inputs are an OdShooting. */
#pragma once

#include "frame/sheet/sheet.h"

extern const OdSheet od_shoot_sheet;
