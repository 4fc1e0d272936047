/* The fields of an OdFighter: one side of a fight, or one row of a roster. */
#pragma once

#include "model/field.h"

extern const OdField od_fighter_fields[];
