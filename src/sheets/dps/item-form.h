/* Item lists as people bring them: weapons, slots under many names, and ratings. */
#pragma once

#include "frame/sheet/list-form.h"

/* Its fields are od_item_fields. */
extern const OdListForm od_item_form;
