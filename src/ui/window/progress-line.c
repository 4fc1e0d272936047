#include "ui/window/progress-line.h"

#include "model/matchups.h"
#include "report/cell-text.h"
#include "report/text.h"
#include "ui/widgets.h"

struct _OdProgressLine {
    GtkBox parent;
    GtkWidget *words, *bar;
};

G_DEFINE_FINAL_TYPE(OdProgressLine, od_progress_line, GTK_TYPE_BOX)

static void show(OdProgressLine *self, const char *words, double fraction) {
    od_label_show(self->words, words);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar), fraction);
}

void od_progress_line_show_job(OdProgressLine *self, const OdJob *job) {
    show(self, _("Working it out…"), job ? od_job_progress(job) : 0);
}

void od_progress_line_show_preview(OdProgressLine *self, const OdReport *so_far) {
    g_autoptr(OdArena) arena = od_arena_new();
    const OdTable *pairs = od_report_table(so_far, OD_MATCHUPS_ID);
    const OdFilled filled = od_preview_count(pairs ? pairs : od_report_table(so_far, "sweep"));

    show(self,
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
