#include "ui/state/view-state.h"

#include "report/cell-text.h"

#include <adwaita.h>

#define SMALLEST_ZOOM 0.7
#define LARGEST_ZOOM 2.3
/* The painters' sizes suit this desktop font. */
#define USUAL_POINTS 11.0
#define USUAL_DPI 96.0
#define POINTS_PER_INCH 72.0

struct _OdViewState {
    GObject parent;
    OdTypesetter *typesetter;
    OdNotation notation;
    double zoom;
    double text_scale; /* the size of the desktop's text over the usual one */
    bool as_area;
    GtkWidget *owner; /* weak */
    char *working;
    char *inputs;
    GHashTable *lit;
};

G_DEFINE_FINAL_TYPE(OdViewState, od_view_state, G_TYPE_OBJECT)

static void restyle(OdViewState *self) {
    g_signal_emit_by_name(self, "restyled");
}

static double text_scale_of(const PangoFontDescription *font, double dpi) {
    const double size = pango_units_to_double(pango_font_description_get_size(font));
    if (pango_font_description_get_size_is_absolute(font))
        return size * POINTS_PER_INCH / (USUAL_POINTS * USUAL_DPI);
    return (size > 0 ? size / USUAL_POINTS : 1) * (dpi > 0 ? dpi / USUAL_DPI : 1);
}

static void adopt_desktop_font(OdViewState *self) {
    g_autofree char *name = NULL;
    int dpi; /* in 1024ths */
    g_object_get(gtk_settings_get_default(), "gtk-font-name", &name, "gtk-xft-dpi", &dpi, NULL);

    PangoFontDescription *font = pango_font_description_from_string(name ? name : "");
    g_clear_pointer(&self->typesetter, od_typesetter_free);
    self->typesetter = od_typesetter_new(pango_font_description_get_family(font) ? font : NULL);
    self->text_scale = text_scale_of(font, dpi / 1024.0);
    pango_font_description_free(font);
    restyle(self);
}

static void od_view_state_finalize(GObject *object) {
    OdViewState *self = OD_VIEW_STATE(object);
    od_typesetter_free(self->typesetter);
    g_clear_weak_pointer(&self->owner);
    g_free(self->working);
    g_free(self->inputs);
    g_hash_table_unref(self->lit);
    G_OBJECT_CLASS(od_view_state_parent_class)->finalize(object);
}

static void od_view_state_class_init(OdViewStateClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_view_state_finalize;
    g_signal_new("restyled", OD_TYPE_VIEW_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("selected", OD_TYPE_VIEW_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("entry-activated", OD_TYPE_VIEW_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_UINT);
    g_signal_new("tallied", OD_TYPE_VIEW_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 2, G_TYPE_STRING, G_TYPE_INT);
    g_signal_new("activated", OD_TYPE_VIEW_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void od_view_state_init(OdViewState *self) {
    AdwStyleManager *style = adw_style_manager_get_default();
    GtkSettings *settings = gtk_settings_get_default();

    self->zoom = 1;
    self->lit = g_hash_table_new(NULL, NULL);
    adopt_desktop_font(self);
    g_signal_connect_object(settings, "notify::gtk-font-name", G_CALLBACK(adopt_desktop_font), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(settings, "notify::gtk-xft-dpi", G_CALLBACK(adopt_desktop_font), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(style, "notify::dark", G_CALLBACK(restyle), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(style, "notify::high-contrast", G_CALLBACK(restyle), self,
                            G_CONNECT_SWAPPED);
}

OdViewState *od_view_state_new(void) {
    return g_object_new(OD_TYPE_VIEW_STATE, NULL);
}

OdCanvas od_view_state_canvas(OdViewState *self) {
    AdwStyleManager *style = adw_style_manager_get_default();
    return (OdCanvas){NULL, self->typesetter, adw_style_manager_get_dark(style),
                      adw_style_manager_get_high_contrast(style), self->notation};
}

OdCanvas od_view_state_begin(OdViewState *self, GtkWidget *widget, GtkSnapshot *snapshot,
                             double scale) {
    OdCanvas canvas = od_view_state_canvas(self);
    canvas.cr =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget),
                                                                gtk_widget_get_height(widget)));
    cairo_scale(canvas.cr, scale, scale);
    return canvas;
}

OdNotation od_view_state_notation(OdViewState *self) {
    return self->notation;
}

void od_view_state_set_notation(OdViewState *self, OdNotation notation) {
    self->notation = notation;
    restyle(self);
}

double od_view_state_zoom(OdViewState *self) {
    return self->zoom;
}

void od_view_state_set_zoom(OdViewState *self, double zoom) {
    self->zoom = CLAMP(zoom, SMALLEST_ZOOM, LARGEST_ZOOM);
    restyle(self);
}

double od_view_state_scale(OdViewState *self) {
    return self->zoom * self->text_scale;
}

bool od_view_state_as_area(OdViewState *self) {
    return self->as_area;
}

void od_view_state_set_as_area(OdViewState *self, bool as_area) {
    self->as_area = as_area;
    restyle(self);
}

static void select_nothing(OdViewState *self) {
    od_view_state_select(self, NULL, NULL, NULL, NULL);
}

static void set_owner(OdViewState *self, GtkWidget *owner) {
    if (owner == self->owner)
        return;
    if (self->owner)
        g_signal_handlers_disconnect_by_func(self->owner, select_nothing, self);
    g_set_weak_pointer(&self->owner, owner);
    if (owner)
        g_signal_connect_object(owner, "unmap", G_CALLBACK(select_nothing), self,
                                G_CONNECT_SWAPPED);
}

void od_view_state_select(OdViewState *self, GtkWidget *owner, const OdCell *cell,
                          const char *place, const char *remark) {
    g_autofree char *working = cell ? od_cell_working(cell, place) : g_strdup("");
    g_free(self->working);
    self->working =
        remark ? g_strconcat(working, "   ·   ", remark, NULL) : g_steal_pointer(&working);
    g_free(self->inputs);
    self->inputs = g_strdup(cell ? cell->inputs : NULL);
    set_owner(self, owner);

    g_hash_table_remove_all(self->lit);
    for (const OdPrecedent *each = cell ? cell->precedents : NULL; each; each = each->next)
        g_hash_table_add(self->lit, (gpointer)each->cell);
    g_signal_emit_by_name(self, "selected");
}

GtkWidget *od_view_state_owner(OdViewState *self) {
    return self->owner;
}

const char *od_view_state_working(OdViewState *self) {
    return self->working ? self->working : "";
}

const char *od_view_state_inputs(OdViewState *self) {
    return self->inputs ? self->inputs : "";
}

GHashTable *od_view_state_lit(OdViewState *self) {
    return self->lit;
}

void od_view_state_light(OdViewState *self, const GPtrArray *cells, const char *inputs) {
    g_free(self->inputs);
    self->inputs = g_strdup(inputs);
    g_hash_table_remove_all(self->lit);
    for (guint i = 0; i < cells->len; i++)
        g_hash_table_add(self->lit, cells->pdata[i]);
    g_signal_emit_by_name(self, "selected");
}

void od_view_state_activate(OdViewState *self, const OdTable *table, int row, int column) {
    g_autofree char *edits = od_table_edits(table, row, column);
    if (table->row_entries)
        g_signal_emit_by_name(self, "entry-activated", table->row_entries[row]);
    else if (edits)
        g_signal_emit_by_name(self, "activated", edits, table->opens);
}
