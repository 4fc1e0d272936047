/* A form's row with the models of both sides. While each side has one it is just two buttons that
 * add more; after that each side's list takes the form's whole width. */
#pragma once

#include "ui/state/current-setup.h"

#include <gtk/gtk.h>

#define OD_TYPE_SIDE_LISTS (od_side_lists_get_type())
G_DECLARE_FINAL_TYPE(OdSideLists, od_side_lists, OD, SIDE_LISTS, GtkBox)

/* The setup's sheet must have a repeated group for each side. */
void od_side_lists_bind(OdSideLists *self, OdCurrentSetup *current);
