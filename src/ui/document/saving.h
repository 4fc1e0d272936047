/* Save and Save As. Neither overwrites unasked what this window has not read or written. */
#pragma once

#include "ui/window/window.h"

void od_window_add_save_actions(OdWindow *self);

/* Saves the document, asking whatever is needed. Only once it is saved, the action of the full name
 * `then` is activated; "" is none. */
void od_window_save(OdWindow *self, const char *then);
