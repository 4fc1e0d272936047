#include "ui/window/formula-text.h"

#include <string.h>

static int width_of(PangoLayout *layout, const char *text) {
    int width;
    pango_layout_set_text(layout, text, -1);
    pango_layout_get_pixel_size(layout, &width, NULL);
    return width;
}

/* From the last " = " or " ≈ " on; empty if there is none. */
static const char *last_step(const char *text) {
    const char *step = text + strlen(text);
    for (const char *at = text; *at; at++)
        if (g_str_has_prefix(at, " = ") || g_str_has_prefix(at, " ≈ "))
            step = at;
    return step;
}

/* The caller frees it. If not even one word fits, it is the whole text, for the label to cut. */
static char *fitted(PangoLayout *layout, const char *text, int room) {
    if (width_of(layout, text) <= room)
        return g_strdup(text);

    const char *step = last_step(text);
    char *best = g_strdup(text);
    for (const char *space = strchr(text, ' '); space && space < step;
         space = strchr(space + 1, ' ')) {
        g_autofree char *longer = g_strdup_printf("%.*s …%s", (int)(space - text), text, step);
        if (width_of(layout, longer) > room)
            break;
        g_free(best);
        best = g_steal_pointer(&longer);
    }
    return best;
}

void od_formula_text_show(GtkLabel *label, const char *text) {
    GtkWidget *widget = GTK_WIDGET(label);
    g_autoptr(PangoLayout) layout = pango_layout_copy(gtk_label_get_layout(label));
    pango_layout_set_width(layout, -1);
    g_autofree char *shown = fitted(layout, text, gtk_widget_get_width(widget));

    if (!g_str_equal(shown, gtk_label_get_text(label)))
        gtk_label_set_text(label, shown);
    gtk_accessible_update_property(GTK_ACCESSIBLE(label), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}
