#include "ui/window/parts.h"

#include <string.h>

/* A label may always take a third of the room. */
enum { LEAST_LABEL_PART = 3 };

static int width_of(PangoLayout *layout, const char *text) {
    int width;
    pango_layout_set_text(layout, text, -1);
    pango_layout_get_pixel_size(layout, &width, NULL);
    return width;
}

static bool starts_step(const char *at) {
    return g_str_has_prefix(at, " = ") || g_str_has_prefix(at, " ≈ ");
}

/* From the first " = " or " ≈ " after `from` on; empty if there is none. */
static const char *next_step(const char *from) {
    const char *at = *from ? from + 1 : from;
    while (*at && !starts_step(at))
        at++;
    return at;
}

static const char *last_step(const char *text) {
    const char *step = next_step(text);
    while (*next_step(step))
        step = next_step(step);
    return step;
}

/* The most words of `text` that fit before " …" and `tail`, which is its end; as a count of bytes.
 */
static int fitting_start(PangoLayout *layout, const char *text, const char *tail, int room) {
    int length = 0;
    for (const char *space = strchr(text, ' '); space && space < tail;
         space = strchr(space + 1, ' ')) {
        g_autofree char *longer = g_strdup_printf("%.*s …%s", (int)(space - text), text, tail);
        if (width_of(layout, longer) > room)
            break;
        length = (int)(space - text);
    }
    return length;
}

/* The caller frees it. If not even one word fits, it is the whole text. */
static char *cut_before(PangoLayout *layout, const char *text, const char *tail, int room) {
    const int length = width_of(layout, text) > room ? fitting_start(layout, text, tail, room) : 0;
    return length ? g_strdup_printf("%.*s …%s", length, text, tail) : g_strdup(text);
}

/* A text is a label, a formula and its values. The first of two values goes first, then the label's
 * end, and only then the formula's. The caller frees it. It may still be too long. */
static char *fitted(PangoLayout *layout, const char *text, int room) {
    const char *working = next_step(text), *last = last_step(text);
    if (width_of(layout, text) <= room || working == last ||
        text + fitting_start(layout, text, last, room) >= next_step(working))
        return cut_before(layout, text, last, room);

    g_autofree char *label = g_strndup(text, working - text);
    const int label_room = MAX(room - width_of(layout, working), room / LEAST_LABEL_PART);
    g_autofree char *start = cut_before(layout, label, label + strlen(label), label_room);
    g_autofree char *shorter = g_strconcat(start, working, NULL);
    return cut_before(layout, shorter, last_step(shorter), room);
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
