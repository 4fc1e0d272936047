/* The control for a step's inputs to offer: a tick for each, and a range for a whole number. */
#pragma once

#include "frame/sheet/setup.h"

#include <gtk/gtk.h>

/* Starts from a step's `inputs`, which may be NULL. `on_changed` gets the object `data` as its
 * first argument. */
GtkWidget *od_offer_list_new(const OdSetup *setup, const char *inputs, GCallback on_changed,
                             gpointer data);

/* The step's `inputs` as they are now, which the caller frees. */
char *od_offer_list_get(GtkWidget *list);
