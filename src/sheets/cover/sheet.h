/* The cover sheet. Its inputs are an OdCover. */
#pragma once

#include "frame/sheet/sheet.h"

extern const OdSheet od_cover_sheet;
