/* The records of the repeated group `group`. The form's rows edit the one that is chosen.
 * With `heading`, its buttons share a line with that text, above the list. */
#pragma once

#include "ui/state/current-setup.h"

#include <gtk/gtk.h>

#define OD_TYPE_RECORD_LIST (od_record_list_get_type())
G_DECLARE_FINAL_TYPE(OdRecordList, od_record_list, OD, RECORD_LIST, GtkBox)

void od_record_list_bind(OdRecordList *self, OdCurrentSetup *current);

/* With a title the list is shown however short it is, below its buttons. NULL takes that back. */
void od_record_list_set_title(OdRecordList *self, const char *title);
