/* How people write a roster of Middle-earth profiles. */
#pragma once

#include "model/list-form.h"

extern const OdListForm od_roster_form;
