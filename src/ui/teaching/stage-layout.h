/* Shares the window out among the stage's parts, and scales each so that nothing scrolls. */
#pragma once

#include <gtk/gtk.h>

/* For a widget with four children, in this order: the bar along the top, the words, the controls
 * below those, and the picture beside both. */
GtkLayoutManager *od_stage_layout_new(void);
