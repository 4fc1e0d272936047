/* A page's progress bar, under a line that says how far the work has come and how long it has to
 * go. */
#pragma once

#include "frame/run/preview.h"

#include <gtk/gtk.h>

#define OD_TYPE_PROGRESS_LINE (od_progress_line_get_type())
G_DECLARE_FINAL_TYPE(OdProgressLine, od_progress_line, OD, PROGRESS_LINE, GtkBox)

/* Forgets the pace of earlier work. */
void od_progress_line_restart(OdProgressLine *self);

/* For work that has nothing to count. The job may be NULL. */
void od_progress_line_show_job(OdProgressLine *self, const OdJob *job);

/* For a preview of matchups or of a sweep. */
void od_progress_line_show_preview(OdProgressLine *self, const OdJob *job, const OdReport *so_far);
