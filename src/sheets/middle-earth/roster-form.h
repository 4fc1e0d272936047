/* How people write a roster of Middle-earth profiles. */
#pragma once

#include "frame/sheet/list-form.h"

extern const OdListForm od_roster_form;
