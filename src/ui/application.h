/* The application: its actions and shortcuts. One process serves all the windows of a desktop: a
 * later launch hands its command line to the first. */
#pragma once

#include <adwaita.h>

/* The caller unrefs it. */
GtkApplication *od_application_new(void);
