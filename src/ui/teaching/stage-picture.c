#include "ui/teaching/stage-parts.h"

#include "chart/paper/poster.h"
#include "frame/lesson/lesson.h"
#include "ui/widgets/widgets.h"

/* A screen reader is told the cells of a card up to this size. */
enum { MOST_SPOKEN_CELLS = 200 };

struct _OdStagePicture {
    GtkWidget parent;
    OdViewState *view;
    OdReport *report; /* NULL while there is nothing to show */
    OdBlock card;
    GArray *cases; /* NULL while nothing can be picked */
    int cursor;    /* the place that the keys would pick */
};

G_DEFINE_FINAL_TYPE(OdStagePicture, od_stage_picture, GTK_TYPE_WIDGET)

static void od_stage_picture_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
    OdStagePicture *self = OD_STAGE_PICTURE(widget);
    if (!self->report)
        return;
    OdCanvas canvas = od_view_state_begin(self->view, widget, snapshot, 1);
    /* A projector washes greys out. */
    canvas.high_contrast = true;
    g_autoptr(GHashTable) cursor = g_hash_table_new(NULL, NULL);
    if (self->cases)
        g_hash_table_add(cursor, od_table_at(od_block_table(&self->card), self->cursor));
    od_paint_poster(&canvas, gtk_widget_get_width(widget), gtk_widget_get_height(widget),
                    &self->card,
                    gtk_widget_has_focus(widget) ? cursor : od_view_state_lit(self->view));
    cairo_destroy(canvas.cr);
}

/* A line for each row, starting with the header. The caller frees it. */
static char *table_in_words(const OdTable *table, OdNotation notation) {
    GString *words = g_string_new(NULL);
    for (int row = -1; od_table_size(table) <= MOST_SPOKEN_CELLS && row < od_table_height(table);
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
    const OdTable *table = od_block_table(&self->card);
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

static bool can_pick(OdStagePicture *self, int place) {
    return self->cases && place >= 0 && g_array_index(self->cases, OdCase, place).can_be_marked;
}

static void move_cursor(OdStagePicture *self, int step) {
    const int places = (int)self->cases->len;
    do
        self->cursor = (self->cursor + step + places) % places;
    while (!can_pick(self, self->cursor));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void od_stage_picture_offer(OdStagePicture *self, GArray *cases) {
    g_clear_pointer(&self->cases, g_array_unref);
    self->cases = cases ? g_array_ref(cases) : NULL;
    self->cursor = 0;
    if (cases)
        move_cursor(self, 1);
    gtk_widget_set_focusable(GTK_WIDGET(self), cases != NULL);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), cases ? "pointer" : NULL);
}

static void on_click(OdStagePicture *self, int presses, double x, double y) {
    if (!self->cases)
        return;
    GtkWidget *widget = GTK_WIDGET(self);
    const OdCanvas canvas = od_view_state_canvas(self->view);
    const int place = od_poster_place_at(&canvas, gtk_widget_get_width(widget),
                                         gtk_widget_get_height(widget), &self->card, x, y);
    if (can_pick(self, place))
        g_signal_emit_by_name(self, "picked", place);
}

static gboolean on_key(OdStagePicture *self, guint key) {
    if (!self->cases)
        return GDK_EVENT_PROPAGATE;
    if (key == GDK_KEY_Left || key == GDK_KEY_Right)
        move_cursor(self, key == GDK_KEY_Left ? -1 : 1);
    else if (key == GDK_KEY_space)
        g_signal_emit_by_name(self, "picked", self->cursor);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static void od_stage_picture_finalize(GObject *object) {
    OdStagePicture *self = OD_STAGE_PICTURE(object);
    g_object_unref(self->view);
    g_clear_pointer(&self->cases, g_array_unref);
    g_clear_pointer(&self->report, od_report_unref);
    G_OBJECT_CLASS(od_stage_picture_parent_class)->finalize(object);
}

static void od_stage_picture_class_init(OdStagePictureClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_stage_picture_finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = od_stage_picture_snapshot;
    g_signal_new("picked", OD_TYPE_STAGE_PICTURE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_INT);
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "poster");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void od_stage_picture_init(OdStagePicture *self) {
    self->view = od_view_state_new();
    g_signal_connect_object(self->view, "restyled", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);
    od_widget_listen(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(gtk_gesture_click_new()), "pressed",
                     G_CALLBACK(on_click));
    od_widget_listen(GTK_WIDGET(self), gtk_event_controller_key_new(), "key-pressed",
                     G_CALLBACK(on_key));
}
