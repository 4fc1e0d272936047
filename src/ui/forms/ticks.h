/* The control for a set: a column of ticks, one for each of its field's choices. */
#pragma once

#include "frame/sheet/field.h"

#include <gtk/gtk.h>

/* `on_toggled` is called with `data` as its first argument. */
GtkWidget *od_ticks_new(const OdField *field, GCallback on_toggled, gpointer data);

/* The column of their names. It lines up with ticks that are given the same height. */
GtkWidget *od_tick_names_new(const OdField *field);

/* The sum of the choices that are ticked. */
int od_ticks_get(GtkWidget *ticks, const OdField *field);
void od_ticks_set(GtkWidget *ticks, const OdField *field, int set);

/* Names each tick "LABEL: CHOICE" for screen readers. */
void od_ticks_set_name(GtkWidget *ticks, const OdField *field, const char *label);
