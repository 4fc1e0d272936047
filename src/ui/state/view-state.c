#include "ui/state/view-state.h"

#include "report/cell-text.h"

#include <adwaita.h>

#define SMALLEST_ZOOM 0.7
#define LARGEST_ZOOM 2.3

struct _OdViewer {
    GObject parent;
    OdTypesetter *typesetter;
    OdNotation notation;
    double zoom;
    bool as_area;
    GtkWidget *owner; /* weak */
    char *working;
    char *inputs;
    GHashTable *lit;
};

G_DEFINE_FINAL_TYPE(OdViewer, od_viewer, G_TYPE_OBJECT)

static void restyle(OdViewer *self) {
    g_signal_emit_by_name(self, "restyled");
}

static void od_viewer_finalize(GObject *object) {
    OdViewer *self = OD_VIEWER(object);
    od_typesetter_free(self->typesetter);
    g_clear_weak_pointer(&self->owner);
    g_free(self->working);
    g_free(self->inputs);
    g_hash_table_unref(self->lit);
    G_OBJECT_CLASS(od_viewer_parent_class)->finalize(object);
}

static void od_viewer_class_init(OdViewerClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_viewer_finalize;
    g_signal_new("restyled", OD_TYPE_VIEWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("selected", OD_TYPE_VIEWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("activated", OD_TYPE_VIEWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void od_viewer_init(OdViewer *self) {
    AdwStyleManager *style = adw_style_manager_get_default();
    g_autofree char *name = NULL;
    g_object_get(gtk_settings_get_default(), "gtk-font-name", &name, NULL);

    PangoFontDescription *font = pango_font_description_from_string(name);
    self->typesetter = od_typesetter_new(pango_font_description_get_family(font) ? font : NULL);
    pango_font_description_free(font);
    self->zoom = 1;
    self->lit = g_hash_table_new(NULL, NULL);
    g_signal_connect_object(style, "notify::dark", G_CALLBACK(restyle), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(style, "notify::high-contrast", G_CALLBACK(restyle), self,
                            G_CONNECT_SWAPPED);
}

OdViewer *od_viewer_new(void) {
    return g_object_new(OD_TYPE_VIEWER, NULL);
}

OdCanvas od_viewer_canvas(OdViewer *self) {
    AdwStyleManager *style = adw_style_manager_get_default();
    return (OdCanvas){NULL, self->typesetter, adw_style_manager_get_dark(style),
                      adw_style_manager_get_high_contrast(style), self->notation};
}

OdCanvas od_viewer_begin(OdViewer *self, GtkWidget *widget, GtkSnapshot *snapshot, double scale) {
    OdCanvas canvas = od_viewer_canvas(self);
    canvas.cr =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget),
                                                                gtk_widget_get_height(widget)));
    cairo_scale(canvas.cr, scale, scale);
    return canvas;
}

OdNotation od_viewer_notation(OdViewer *self) {
    return self->notation;
}

void od_viewer_set_notation(OdViewer *self, OdNotation notation) {
    self->notation = notation;
    restyle(self);
}

double od_viewer_zoom(OdViewer *self) {
    return self->zoom;
}

void od_viewer_set_zoom(OdViewer *self, double zoom) {
    self->zoom = CLAMP(zoom, SMALLEST_ZOOM, LARGEST_ZOOM);
    restyle(self);
}

bool od_viewer_as_area(OdViewer *self) {
    return self->as_area;
}

void od_viewer_set_as_area(OdViewer *self, bool as_area) {
    self->as_area = as_area;
    restyle(self);
}

void od_viewer_select(OdViewer *self, GtkWidget *owner, const OdCell *cell, const char *place,
                      const char *remark) {
    g_autofree char *working = cell ? od_cell_working(cell, place) : g_strdup("");
    g_free(self->working);
    self->working =
        remark ? g_strconcat(working, "   ·   ", remark, NULL) : g_steal_pointer(&working);
    g_free(self->inputs);
    self->inputs = g_strdup(cell ? cell->inputs : NULL);
    g_set_weak_pointer(&self->owner, owner);

    g_hash_table_remove_all(self->lit);
    for (const OdPrecedent *each = cell ? cell->precedents : NULL; each; each = each->next)
        g_hash_table_add(self->lit, (gpointer)each->cell);
    g_signal_emit_by_name(self, "selected");
}

GtkWidget *od_viewer_owner(OdViewer *self) {
    return self->owner;
}

const char *od_viewer_working(OdViewer *self) {
    return self->working ? self->working : "";
}

const char *od_viewer_inputs(OdViewer *self) {
    return self->inputs ? self->inputs : "";
}

GHashTable *od_viewer_lit(OdViewer *self) {
    return self->lit;
}

void od_viewer_light(OdViewer *self, const GPtrArray *cells) {
    g_hash_table_remove_all(self->lit);
    for (guint i = 0; i < cells->len; i++)
        g_hash_table_add(self->lit, cells->pdata[i]);
    g_signal_emit_by_name(self, "selected");
}

void od_viewer_activate(OdViewer *self, const OdTable *table, int row, int column) {
    g_autofree char *edits = od_table_edits(table, row, column);
    if (edits)
        g_signal_emit_by_name(self, "activated", edits, table->opens);
}
