#include "ui/forms/form.h"

#include "report/text.h"
#include "sheets/list.h"
#include "ui/cells/cell-list.h"
#include "ui/forms/rows.h"
#include "ui/widgets/widgets.h"

static void list_what_is_set(GtkWidget *widget, GPtrArray *names) {
    if (OD_IS_FIELD_ROW(widget)) {
        od_field_row_name_what_is_set(OD_FIELD_ROW(widget), names);
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        list_what_is_set(child, names);
}

static void update_summary(GtkExpander *expander) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    if (!gtk_expander_get_expanded(expander))
        list_what_is_set(gtk_expander_get_child(expander), names);
    g_ptr_array_add(names, NULL);

    g_autofree char *summary = g_strjoinv(", ", (char **)names->pdata);
    od_label_show(gtk_widget_get_last_child(gtk_expander_get_label_widget(expander)), summary);
    gtk_accessible_update_property(GTK_ACCESSIBLE(expander), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   summary, -1);
}

/* What is folded away must not change the answer unseen. */
static void add_summary(GtkExpander *expander, OdCurrentSetup *current) {
    GtkWidget *title = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *label = od_line_new(1);

    od_label_show(label, gtk_expander_get_label(expander));
    od_widget_set_name(GTK_WIDGET(expander), gtk_expander_get_label(expander));
    gtk_box_append(GTK_BOX(title), label);
    gtk_box_append(GTK_BOX(title), od_paragraph_new("fold-summary"));
    gtk_expander_set_label_widget(expander, title);
    g_signal_connect_object(current, "changed", G_CALLBACK(update_summary), expander,
                            G_CONNECT_SWAPPED);
    g_signal_connect(expander, "notify::expanded", G_CALLBACK(update_summary), NULL);
    update_summary(expander);
}

static bool is_first_question(OdCurrentSetup *current) {
    const OdSheet *sheet = od_current_setup_get(current)->sheet;
    return sheet == od_first_question(sheet);
}

static bool is_for_another_question(GtkWidget *widget, OdCurrentSetup *current) {
    return gtk_widget_has_css_class(widget, is_first_question(current) ? "later-questions"
                                                                       : "first-question");
}

static bool is_alone(OdCurrentSetup *current) {
    const OdSetup *setup = od_current_setup_get(current);
    for (const OdGroup *group = setup->sheet->inputs.groups; group->fields; group++)
        if (od_setup_count(setup, group) > 1)
            return false;
    return is_first_question(current);
}

/* Inputs do not vanish from under the hand that has just cleared the last of them. */
static void follow_plainness(GtkWidget *widget, OdCurrentSetup *current) {
    const OdSetup *setup = od_current_setup_get(current);
    if (gtk_widget_has_css_class(widget, "while-alone"))
        gtk_widget_set_visible(widget, is_alone(current));
    else if (gtk_widget_has_css_class(widget, "unless-alone"))
        gtk_widget_set_visible(widget, !is_alone(current));
    else
        gtk_widget_set_visible(widget, !is_alone(current) ||
                                           od_setup_goes_beyond(setup, setup->sheet) ||
                                           gtk_widget_get_focus_child(widget));
}

static void bind(GtkWidget *widget, OdCurrentSetup *current, OdViewState *view,
                 OdRosterStore *store) {
    if (gtk_widget_has_css_class(widget, "while-alone") ||
        gtk_widget_has_css_class(widget, "unless-alone") ||
        gtk_widget_has_css_class(widget, "unless-plain")) {
        g_signal_connect_object(current, "changed", G_CALLBACK(follow_plainness), widget,
                                G_CONNECT_SWAPPED);
        follow_plainness(widget, current);
    }
    if (OD_IS_FIELD_ROW(widget)) {
        od_field_row_bind(OD_FIELD_ROW(widget), current, view);
    } else if (OD_IS_RECORD_LIST(widget)) {
        od_record_list_bind(OD_RECORD_LIST(widget), current);
    } else if (OD_IS_RECORD_TABLE(widget)) {
        od_record_table_bind(OD_RECORD_TABLE(widget), current);
        g_signal_connect_object(widget, "widen", G_CALLBACK(od_record_window_present), current, 0);
    } else if (OD_IS_SIDE_LETTERS(widget)) {
        od_side_letters_pin(OD_SIDE_LETTERS(widget));
    } else if (OD_IS_PROFILE_ROW(widget)) {
        od_profile_row_bind(OD_PROFILE_ROW(widget), current, store);
    } else if (GTK_IS_EXPANDER(widget)) {
        GtkWidget *contents = gtk_expander_get_child(GTK_EXPANDER(widget));
        bind(contents, current, view, store);
        /* GTK 4.8 lets the arrow keys into a closed fold, whose contents are in no window. */
        g_object_bind_property(widget, "expanded", contents, "can-focus", G_BINDING_SYNC_CREATE);
        add_summary(GTK_EXPANDER(widget), current);
    } else {
        GtkWidget *next = gtk_widget_get_first_child(widget);
        for (GtkWidget *child = next; child; child = next) {
            next = gtk_widget_get_next_sibling(child);
            if (is_for_another_question(child, current))
                gtk_box_remove(GTK_BOX(widget), child);
            else
                bind(child, current, view, store);
        }
    }
}

static void add_inputs(GtkBox *box, OdCurrentSetup *current, OdViewState *view,
                       OdRosterStore *store) {
    g_type_ensure(OD_TYPE_FIELD_ROW);
    g_type_ensure(OD_TYPE_PROFILE_ROW);
    g_type_ensure(OD_TYPE_RECORD_LIST);
    g_type_ensure(OD_TYPE_RECORD_TABLE);
    g_type_ensure(OD_TYPE_SIDE_LETTERS);

    g_autofree char *path = g_strdup_printf(
        OD_RESOURCE("ui/%s-form.ui"), od_first_question(od_current_setup_get(current)->sheet)->id);
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(path);
    GtkWidget *form = GTK_WIDGET(gtk_builder_get_object(builder, "form"));
    gtk_box_append(box, form);
    bind(form, current, view, store);
}

void od_form_add(GtkBox *box, OdCurrentSetup *current, OdViewState *view, OdRosterStore *store) {
    add_inputs(box, current, view, store);
    GtkWidget *cells = od_cell_list_new(current, view);
    if (od_current_setup_get(current)->sheet->inputs.cell_keys)
        gtk_box_prepend(box, cells);
    else
        gtk_box_append(box, cells);
}
