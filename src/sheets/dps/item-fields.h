/* The inputs of one item. */
#pragma once

#include "frame/sheet/field.h"

enum { OD_HUGE_AMOUNT = 1000000000, OD_LONGEST_SWING = 1000000, OD_MOST_HASTE = 1000 };

/* Their offsets are into an OdItem. */
extern const OdField od_item_fields[];
