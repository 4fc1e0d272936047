#include "ui/teaching/stage-parts.h"

#include "chart/paper/poster.h"
#include "ui/widgets/widgets.h"

/* A screen reader is told the cells of a card up to this size. */
enum { MOST_SPOKEN_CELLS = 200 };

struct _OdStagePicture {
    GtkWidget parent;
    OdViewState *view;
    OdReport *report; /* NULL while there is nothing to show */
    OdBlock card;
};

G_DEFINE_FINAL_TYPE(OdStagePicture, od_stage_picture, GTK_TYPE_WIDGET)

static void od_stage_picture_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
    OdStagePicture *self = OD_STAGE_PICTURE(widget);
    if (!self->report)
        return;
    OdCanvas canvas = od_view_state_begin(self->view, widget, snapshot, 1);
    /* A projector washes greys out. */
    canvas.high_contrast = true;
    od_paint_poster(&canvas, gtk_widget_get_width(widget), gtk_widget_get_height(widget),
                    &self->card, od_view_state_lit(self->view));
    cairo_destroy(canvas.cr);
}

/* A line for each row, starting with the header. The caller frees it. */
static char *table_in_words(const OdTable *table, OdNotation notation) {
    GString *words = g_string_new(NULL);
    for (int row = -1; table->cells->len <= MOST_SPOKEN_CELLS && row < od_table_height(table);
         row++) {
        for (int column = 0; column < od_table_width(table); column++) {
            g_autofree char *text = row < 0 ? g_strdup(od_table_column(table, column)->label)
                                            : od_table_show(table, row, column, notation);
            g_string_append_printf(words, "%s%s", text,
                                   column + 1 < od_table_width(table) ? "; " : "\n");
        }
    }
    return g_string_free(words, FALSE);
}

static void describe(OdStagePicture *self, OdNotation notation) {
    const OdChart *chart = self->card.chart;
    const OdTable *table = chart ? chart->table : self->card.table;
    g_autofree char *cells = table ? table_in_words(table, notation) : g_strdup("");
    const char *name = table ? table->title : od_block_note(&self->card, notation);

    if (chart)
        name = chart->title;
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   name ? name : "", GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, cells,
                                   -1);
}

void od_stage_picture_show(OdStagePicture *self, OdReport *report, const OdBlock *card,
                           const GPtrArray *lit, OdNotation notation) {
    g_clear_pointer(&self->report, od_report_unref);
    self->card = (OdBlock){0};
    if (card) {
        self->report = od_report_ref(report);
        self->card = *card;
        od_view_state_light(self->view, lit, NULL);
    }
    od_view_state_set_notation(self->view, notation);
    describe(self, notation);
}

static void od_stage_picture_finalize(GObject *object) {
    OdStagePicture *self = OD_STAGE_PICTURE(object);
    g_object_unref(self->view);
    g_clear_pointer(&self->report, od_report_unref);
    G_OBJECT_CLASS(od_stage_picture_parent_class)->finalize(object);
}

static void od_stage_picture_class_init(OdStagePictureClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_stage_picture_finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = od_stage_picture_snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "poster");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void od_stage_picture_init(OdStagePicture *self) {
    self->view = od_view_state_new();
    g_signal_connect_object(self->view, "restyled", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
}
