/* The application: its actions and shortcuts. It opens no window by itself. */
#pragma once

#include <adwaita.h>

/* The caller unrefs it. */
GtkApplication *od_application_new(void);
