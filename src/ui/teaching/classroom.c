#include "ui/teaching/actions.h"

#include <math.h>

#define ZOOM_STEP 1.125

typedef struct {
    GtkCssProvider *zoom_style;
    char *zoom_class; /* on the window, to keep the style from the others; NULL at first */
    double zoom;
} Classroom;

static Classroom *classroom_of(OdWindow *window) {
    return g_object_get_data(G_OBJECT(window), "classroom");
}

static void classroom_free(gpointer data) {
    Classroom *self = data;
    if (gdk_display_get_default())
        gtk_style_context_remove_provider_for_display(gdk_display_get_default(),
                                                      GTK_STYLE_PROVIDER(self->zoom_style));
    g_object_unref(self->zoom_style);
    g_free(self->zoom_class);
    g_free(self);
}

static void change_area(GSimpleAction *action, GVariant *state, gpointer data) {
    g_simple_action_set_state(action, state);
    od_view_state_set_as_area(od_window_view(data), g_variant_get_boolean(state));
}

static void zoom(GSimpleAction *action, GVariant *steps, gpointer data) {
    OdViewState *view = od_window_view(data);
    od_view_state_set_zoom(view, g_variant_get_int32(steps)
                                     ? od_view_state_zoom(view) *
                                           pow(ZOOM_STEP, g_variant_get_int32(steps))
                                     : 1);
}

/* Painted tables and charts follow the view state by themselves; labels need a style. */
static void zoom_labels(OdWindow *window) {
    Classroom *self = classroom_of(window);
    if (self->zoom == od_view_state_zoom(od_window_view(window)))
        return;
    self->zoom = od_view_state_zoom(od_window_view(window));
    const long percent = lround(100 * self->zoom);

    if (self->zoom_class)
        gtk_widget_remove_css_class(GTK_WIDGET(window), self->zoom_class);
    g_free(self->zoom_class);
    self->zoom_class = g_strdup_printf("zoom-%ld", percent);
    gtk_widget_add_css_class(GTK_WIDGET(window), self->zoom_class);

    g_autofree char *style =
        g_strdup_printf(".%1$s .results cardflow, .%1$s headline, .%1$s .formula-bar > label"
                        " { font-size: %2$ld%%; }"
                        ".%1$s .results cardflow .heading { font-size: inherit; }",
                        self->zoom_class, percent);
    gtk_css_provider_load_from_data(self->zoom_style, style, -1);
}

static void toggle_full_screen(GSimpleAction *action, GVariant *target, gpointer data) {
    if (gtk_window_is_fullscreen(data))
        gtk_window_unfullscreen(data);
    else
        gtk_window_fullscreen(data);
}

void od_window_add_classroom_actions(OdWindow *self) {
    static const GActionEntry actions[] = {
        {"area", NULL, NULL, "false", change_area},
        {"zoom", zoom, "i"},
        {"full-screen", toggle_full_screen},
    };
    Classroom *classroom = g_new0(Classroom, 1);
    *classroom = (Classroom){.zoom_style = gtk_css_provider_new(), .zoom = 1};
    g_object_set_data_full(G_OBJECT(self), "classroom", classroom, classroom_free);

    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(classroom->zoom_style),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    g_signal_connect_object(od_window_view(self), "restyled", G_CALLBACK(zoom_labels), self,
                            G_CONNECT_SWAPPED);
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
