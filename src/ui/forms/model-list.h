/* One side's models as they stand on the table: each with its stat line and its options, below the
 * buttons that add and remove. The form's rows edit the one that is chosen. */
#pragma once

#include "ui/forms/record-stats.h"
#include "ui/state/current-setup.h"

#include <gtk/gtk.h>

#define OD_TYPE_MODEL_LIST (od_model_list_get_type())
G_DECLARE_FINAL_TYPE(OdModelList, od_model_list, OD, MODEL_LIST, GtkBox)

/* Its properties are text. `side` is "v" or "h". `count`, `stats` and `bare` are the keys of an
 * OdStatKeys. A second button, `extra-label`, adds a model with the one KEY=VALUE of `extra-edit`;
 * the first does that too where the sheet would refuse a plain model. */
void od_model_list_bind(OdModelList *self, OdCurrentSetup *current);
