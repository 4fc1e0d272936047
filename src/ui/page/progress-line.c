#include "ui/page/progress-line.h"

#include "frame/matchups/matchups.h"
#include "report/cell-text.h"
#include "report/text.h"
#include "report/time-left.h"
#include "ui/widgets/widgets.h"

struct _OdProgressLine {
    GtkBox parent;
    GtkWidget *words, *bar;
    OdPace pace;
};

G_DEFINE_FINAL_TYPE(OdProgressLine, od_progress_line, GTK_TYPE_BOX)

void od_progress_line_restart(OdProgressLine *self) {
    self->pace = (OdPace){0};
}

static void show(OdProgressLine *self, const OdJob *job, const char *words, double fraction) {
    od_pace_record(&self->pace, job ? od_job_progress(job) : 0, g_get_monotonic_time());
    g_autofree char *left = od_time_left(&self->pace);
    g_autofree char *line = g_strjoin(" · ", words, left, NULL);

    od_label_show(self->words, line);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar), fraction);
}

void od_progress_line_show_job(OdProgressLine *self, const OdJob *job) {
    show(self, job, _("Working it out…"), job ? od_job_progress(job) : 0);
}

void od_progress_line_show_preview(OdProgressLine *self, const OdJob *job, const OdReport *so_far) {
    g_autoptr(OdArena) arena = od_arena_new();
    const OdTable *pairs = od_report_table(so_far, OD_MATCHUPS_ID);
    const OdFilled filled = od_preview_count(pairs ? pairs : od_report_table(so_far, "sweep"));

    show(self, job,
         od_printf(arena,
                   pairs ? ngettext("%s of %s pair", "%s of %s pairs", filled.all)
                         : ngettext("%s of %s cell", "%s of %s cells", filled.all),
                   od_cell_words(arena, od_cell_count(arena, filled.done)),
                   od_cell_words(arena, od_cell_count(arena, filled.all))),
         (double)filled.done / filled.all);
}

static void od_progress_line_class_init(OdProgressLineClass *klass) {
}

static void od_progress_line_init(OdProgressLine *self) {
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, "valign",
                 GTK_ALIGN_CENTER, NULL);
    self->words = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                               "css-classes", (const char *[]){"caption", "numeric", NULL}, NULL);
    self->bar = gtk_progress_bar_new();
    od_widget_set_name(self->bar, _("Progress"));
    gtk_box_append(GTK_BOX(self), self->words);
    gtk_box_append(GTK_BOX(self), self->bar);
}
