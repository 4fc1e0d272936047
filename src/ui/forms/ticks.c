#include "ui/forms/ticks.h"

#include "report/text.h"
#include "ui/widgets/widgets.h"

static GtkWidget *new_column(void) {
    return g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "homogeneous", TRUE,
                        NULL);
}

GtkWidget *od_ticks_new(const OdField *field, GCallback on_toggled, gpointer data) {
    GtkWidget *ticks = new_column();
    for (const OdChoice *choice = field->choices; choice->id; choice++) {
        GtkWidget *tick = g_object_new(GTK_TYPE_CHECK_BUTTON, "halign", GTK_ALIGN_CENTER, NULL);
        g_signal_connect_swapped(tick, "toggled", on_toggled, data);
        gtk_box_append(GTK_BOX(ticks), tick);
    }
    return ticks;
}

GtkWidget *od_tick_names_new(const OdField *field) {
    GtkWidget *names = new_column();
    gtk_widget_set_can_target(names, FALSE);
    for (const OdChoice *choice = field->choices; choice->id; choice++) {
        GtkWidget *name = od_field_name_new(_(choice->label));
        gtk_label_set_wrap(GTK_LABEL(name), FALSE);
        gtk_box_append(GTK_BOX(names), name);
    }
    return names;
}

int od_ticks_get(GtkWidget *ticks, const OdField *field) {
    const OdChoice *choice = field->choices;
    int set = 0;
    for (GtkWidget *tick = gtk_widget_get_first_child(ticks); tick;
         tick = gtk_widget_get_next_sibling(tick), choice++)
        if (gtk_check_button_get_active(GTK_CHECK_BUTTON(tick)))
            set |= choice->value;
    return set;
}

void od_ticks_set(GtkWidget *ticks, const OdField *field, int set) {
    const OdChoice *choice = field->choices;
    for (GtkWidget *tick = gtk_widget_get_first_child(ticks); tick;
         tick = gtk_widget_get_next_sibling(tick), choice++)
        gtk_check_button_set_active(GTK_CHECK_BUTTON(tick), (set & choice->value) != 0);
}

void od_ticks_set_name(GtkWidget *ticks, const OdField *field, const char *label) {
    const OdChoice *choice = field->choices;
    for (GtkWidget *tick = gtk_widget_get_first_child(ticks); tick;
         tick = gtk_widget_get_next_sibling(tick), choice++) {
        g_autofree char *name = g_strdup_printf("%s: %s", label, _(choice->label));
        od_widget_set_name(tick, name);
    }
}
