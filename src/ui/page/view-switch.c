#include "ui/page/view-switch.h"

/* The buttons stay from one report to the next, and so the focus stays too. */
struct _OdViewSwitch {
    GtkBox parent;
    OdCurrentSetup *current;
    GtkWidget *row;
    GtkWidget *button[OD_MAX_VIEW_CHOICES];
    char *edits[OD_MAX_VIEW_CHOICES];
};

G_DEFINE_FINAL_TYPE(OdViewSwitch, od_view_switch, GTK_TYPE_BOX)

static void on_clicked(OdViewSwitch *self, GtkWidget *button) {
    for (int i = 0; i < OD_MAX_VIEW_CHOICES; i++) {
        if (self->button[i] != button)
            continue;
        /* The next report, which may come at once, has other edits. */
        g_autofree char *edits = g_strdup(self->edits[i]);
        if (gtk_widget_get_parent(button) == self->row)
            gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), TRUE);
        od_current_setup_apply(self->current, edits);
        return;
    }
}

static void remove_button(OdViewSwitch *self, int index) {
    GtkWidget *button = g_steal_pointer(&self->button[index]);
    if (button)
        gtk_box_remove(GTK_BOX(gtk_widget_get_parent(button)), button);
}

static void show_choice(OdViewSwitch *self, int index, const OdViewChoice *choice) {
    GtkWidget *parent = choice->stands_apart ? GTK_WIDGET(self) : self->row;

    if (self->button[index] && gtk_widget_get_parent(self->button[index]) != parent)
        remove_button(self, index);
    if (!self->button[index]) {
        self->button[index] = gtk_toggle_button_new();
        g_signal_connect_swapped(self->button[index], "clicked", G_CALLBACK(on_clicked), self);
        gtk_box_append(GTK_BOX(parent), self->button[index]);
    }
    if (index > 0 && gtk_widget_get_parent(self->button[index - 1]) == parent)
        gtk_box_reorder_child_after(GTK_BOX(parent), self->button[index], self->button[index - 1]);
    g_free(self->edits[index]);
    self->edits[index] = g_strdup(choice->edits);
    g_object_set(self->button[index], "label", choice->label, "active", choice->is_on, NULL);
}

void od_view_switch_show(OdViewSwitch *self, OdCurrentSetup *current, const OdReport *report) {
    const int count = report ? report->views : 0;

    self->current = current;
    for (int i = 0; i < OD_MAX_VIEW_CHOICES; i++) {
        if (i < count)
            show_choice(self, i, &report->view[i]);
        else
            remove_button(self, i);
    }
    gtk_widget_set_visible(GTK_WIDGET(self), count > 0);
}

static void od_view_switch_finalize(GObject *object) {
    for (int i = 0; i < OD_MAX_VIEW_CHOICES; i++)
        g_free(OD_VIEW_SWITCH(object)->edits[i]);
    G_OBJECT_CLASS(od_view_switch_parent_class)->finalize(object);
}

static void od_view_switch_class_init(OdViewSwitchClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_view_switch_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "viewchoices");
}

static void od_view_switch_init(OdViewSwitch *self) {
    self->row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(self->row, "linked");
    gtk_box_append(GTK_BOX(self), self->row);
    g_object_set(self, "spacing", 10, "visible", FALSE, NULL);
}
