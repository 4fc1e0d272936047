#include "ui/forms/rows.h"

#include "frame/sheet/sides.h"
#include "report/text.h"
#include "ui/widgets/widgets.h"

struct _OdSideLetters {
    GtkBox parent;
    GtkWidget *scroller;
    GtkWidget *pinned; /* the copy that lies over the scroller */
};

G_DEFINE_FINAL_TYPE(OdSideLetters, od_side_letters, GTK_TYPE_BOX)

static GtkWidget *letter_new(int side) {
    GtkWidget *letter =
        g_object_new(GTK_TYPE_LABEL, "label", od_side_letter[side], "hexpand", TRUE, NULL);
    gtk_widget_add_css_class(letter, "title-4");
    gtk_widget_add_css_class(letter, side == OD_V ? "role-v" : "role-h");
    return letter;
}

static GtkWidget *letters_new(GtkWidget *between) {
    GtkCenterBox *row = GTK_CENTER_BOX(gtk_center_box_new());
    gtk_center_box_set_start_widget(row, letter_new(OD_V));
    gtk_center_box_set_center_widget(row, between);
    gtk_center_box_set_end_widget(row, letter_new(OD_H));
    gtk_widget_set_hexpand(GTK_WIDGET(row), TRUE);
    gtk_widget_add_css_class(GTK_WIDGET(row), "side-letters");
    return GTK_WIDGET(row);
}

static GtkAdjustment *scrolling(OdSideLetters *self) {
    return gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller));
}

/* Where the widget is in all that scrolls. */
static bool find_place(OdSideLetters *self, GtkWidget *widget, graphene_rect_t *place) {
    GtkWidget *viewport = gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(self->scroller));
    return gtk_widget_compute_bounds(widget, gtk_viewport_get_child(GTK_VIEWPORT(viewport)), place);
}

static void on_scrolled(OdSideLetters *self) {
    const double top = gtk_adjustment_get_value(scrolling(self));
    graphene_rect_t own, form;
    gtk_widget_set_visible(self->pinned,
                           find_place(self, GTK_WIDGET(self), &own) &&
                               find_place(self, gtk_widget_get_parent(GTK_WIDGET(self)), &form) &&
                               top > own.origin.y + own.size.height / 2 &&
                               top < form.origin.y + form.size.height - own.size.height);
}

/* The input with the focus must not lie under the pinned letters. */
static void on_focus_moved(OdSideLetters *self, GParamSpec *property, GtkRoot *root) {
    GtkWidget *focus = gtk_root_get_focus(root);
    graphene_rect_t place;
    if (!focus || !gtk_widget_get_visible(self->pinned) ||
        !gtk_widget_is_ancestor(focus, gtk_widget_get_parent(GTK_WIDGET(self))) ||
        gtk_widget_get_native(focus) != gtk_widget_get_native(GTK_WIDGET(self)) ||
        !find_place(self, focus, &place))
        return;

    const double clear = place.origin.y - (double)gtk_widget_get_height(GTK_WIDGET(self));
    if (clear < gtk_adjustment_get_value(scrolling(self)))
        gtk_adjustment_set_value(scrolling(self), clear);
}

static void on_map(OdSideLetters *self) {
    g_signal_connect_object(scrolling(self), "value-changed", G_CALLBACK(on_scrolled), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(gtk_widget_get_root(GTK_WIDGET(self)), "notify::focus-widget",
                            G_CALLBACK(on_focus_moved), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void on_unmap(OdSideLetters *self) {
    g_signal_handlers_disconnect_by_data(scrolling(self), self);
    g_signal_handlers_disconnect_by_data(gtk_widget_get_root(GTK_WIDGET(self)), self);
}

void od_side_letters_pin(OdSideLetters *self) {
    self->scroller = gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_SCROLLED_WINDOW);
    self->pinned = g_object_new(GTK_TYPE_BOX, "valign", GTK_ALIGN_START, "visible", FALSE,
                                "can-target", FALSE, NULL);
    gtk_widget_add_css_class(self->pinned, "pinned");
    gtk_box_append(GTK_BOX(self->pinned), letters_new(NULL));
    gtk_overlay_add_overlay(GTK_OVERLAY(gtk_widget_get_parent(self->scroller)), self->pinned);

    g_signal_connect(self, "map", G_CALLBACK(on_map), NULL);
    g_signal_connect(self, "unmap", G_CALLBACK(on_unmap), NULL);
}

static void od_side_letters_class_init(OdSideLettersClass *klass) {
}

static void od_side_letters_init(OdSideLetters *self) {
    GtkWidget *swap =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", "object-flip-horizontal-symbolic", "action-name",
                     "win.swap", "has-frame", FALSE, "tooltip-text", _("Swap Sides"), NULL);
    od_widget_set_name(swap, _("Swap Sides"));
    gtk_box_append(GTK_BOX(self), letters_new(swap));
}
