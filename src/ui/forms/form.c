#include "ui/forms/form.h"

#include "report/text.h"
#include "ui/forms/field-row.h"
#include "ui/forms/profile-row.h"
#include "ui/forms/record-list.h"
#include "ui/widgets.h"

static bool any_in_use(GtkWidget *widget) {
    if (OD_IS_FIELD_ROW(widget))
        return od_field_row_in_use(OD_FIELD_ROW(widget));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        if (any_in_use(child))
            return true;
    return false;
}

static void update_badge(GtkExpander *expander) {
    gtk_widget_set_visible(gtk_widget_get_last_child(gtk_expander_get_label_widget(expander)),
                           any_in_use(gtk_expander_get_child(expander)));
}

/* What is folded away must not change the answer unseen. */
static void add_badge(GtkExpander *expander, OdCurrentSetup *current) {
    GtkWidget *title = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", gtk_expander_get_label(expander),
                                    "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 30, NULL);
    GtkWidget *badge = gtk_label_new(_("in use"));

    od_widget_set_name(GTK_WIDGET(expander), gtk_expander_get_label(expander));
    gtk_widget_add_css_class(badge, "badge");
    gtk_box_append(GTK_BOX(title), label);
    gtk_box_append(GTK_BOX(title), badge);
    gtk_expander_set_label_widget(expander, title);
    g_signal_connect_object(current, "changed", G_CALLBACK(update_badge), expander,
                            G_CONNECT_SWAPPED);
    update_badge(expander);
}

static void bind(GtkWidget *widget, OdCurrentSetup *current, OdViewState *view,
                 OdRosterStore *store) {
    if (OD_IS_FIELD_ROW(widget)) {
        od_field_row_bind(OD_FIELD_ROW(widget), current, view);
    } else if (OD_IS_RECORD_LIST(widget)) {
        od_record_list_bind(OD_RECORD_LIST(widget), current);
    } else if (OD_IS_PROFILE_ROW(widget)) {
        od_profile_row_bind(OD_PROFILE_ROW(widget), current, store);
    } else if (GTK_IS_EXPANDER(widget)) {
        bind(gtk_expander_get_child(GTK_EXPANDER(widget)), current, view, store);
        add_badge(GTK_EXPANDER(widget), current);
    } else {
        for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
             child = gtk_widget_get_next_sibling(child))
            bind(child, current, view, store);
    }
}

void od_form_add(GtkBox *box, OdCurrentSetup *current, OdViewState *view, OdRosterStore *store) {
    g_type_ensure(OD_TYPE_FIELD_ROW);
    g_type_ensure(OD_TYPE_PROFILE_ROW);
    g_type_ensure(OD_TYPE_RECORD_LIST);

    g_autofree char *path =
        g_strdup_printf(OD_RESOURCE("ui/%s-form.ui"), od_current_setup_get(current)->sheet->id);
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(path);
    GtkWidget *form = GTK_WIDGET(gtk_builder_get_object(builder, "form"));
    bind(form, current, view, store);
    gtk_box_append(box, form);
}
