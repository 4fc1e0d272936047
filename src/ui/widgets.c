#include "ui/widgets.h"

#include <string.h>

#define FIELD_NAME_WIDTH 96

GtkWidget *od_paragraph_new(const char *css_class) {
    /* Without a least width, GTK finds one by laying the text out a letter to a line. */
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                     "width-chars", 20, "max-width-chars", 20, NULL);
    if (css_class)
        gtk_widget_add_css_class(label, css_class);
    return label;
}

void od_label_show(GtkWidget *label, const char *text) {
    text = text ? text : "";
    if (strcmp(gtk_label_get_text(GTK_LABEL(label)), text) != 0)
        gtk_label_set_text(GTK_LABEL(label), text);
    gtk_widget_set_visible(label, *text != '\0');
}

void od_widget_set_name(GtkWidget *widget, const char *accessible_name) {
    /* Newer GTK labels a drop-down by its choice, which would be spoken in place of the name. */
    if (GTK_IS_DROP_DOWN(widget))
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   accessible_name, -1);
}

static void hide_if_unmapped(GtkWidget *widget) {
    gtk_accessible_update_state(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_STATE_HIDDEN,
                                !gtk_widget_get_mapped(widget), -1);
}

void od_widget_speak_only_on_show(GtkWidget *widget) {
    g_signal_connect_after(widget, "map", G_CALLBACK(hide_if_unmapped), NULL);
    g_signal_connect_after(widget, "unmap", G_CALLBACK(hide_if_unmapped), NULL);
}

void od_widget_set_class(GtkWidget *widget, const char *css_class, bool present) {
    if (present == gtk_widget_has_css_class(widget, css_class))
        return;
    if (present)
        gtk_widget_add_css_class(widget, css_class);
    else
        gtk_widget_remove_css_class(widget, css_class);
}

void od_widget_remove_children(GtkWidget *widget) {
    while (gtk_widget_get_first_child(widget))
        gtk_widget_unparent(gtk_widget_get_first_child(widget));
}

void od_widget_listen(GtkWidget *widget, GtkEventController *controller, const char *signal,
                      GCallback handler) {
    g_signal_connect_swapped(controller, signal, handler, widget);
    gtk_widget_add_controller(widget, controller);
}

static void set_up_text(GtkListItemFactory *factory, GtkListItem *item, gpointer widest) {
    gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "single-line-mode", TRUE,
                                               "max-width-chars", GPOINTER_TO_INT(widest),
                                               "hexpand", TRUE, NULL));
}

static void bind_text(GtkListItemFactory *factory, GtkListItem *item) {
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

GtkListItemFactory *od_text_factory_new(int widest_characters) {
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_text), GINT_TO_POINTER(widest_characters));
    g_signal_connect(factory, "bind", G_CALLBACK(bind_text), NULL);
    return factory;
}

GtkWidget *od_drop_down_new(void) {
    g_autoptr(GtkListItemFactory) button = od_text_factory_new(4);
    g_autoptr(GtkListItemFactory) list = od_text_factory_new(48);
    GtkWidget *drop_down =
        gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)),
                          gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string"));
    g_object_set(drop_down, "factory", button, "list-factory", list, "hexpand", TRUE, NULL);
    return drop_down;
}

GtkWidget *od_grid_add_drop_down(GtkGrid *grid, int row, const char *label) {
    GtkWidget *drop_down = od_drop_down_new();
    od_widget_set_name(drop_down, label);
    gtk_grid_attach(grid, g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0, NULL), 0, row,
                    1, 1);
    gtk_grid_attach(grid, drop_down, 1, row, 1, 1);
    return drop_down;
}

GtkWidget *od_field_name_new(const char *text) {
    GtkWidget *label = od_paragraph_new("field-name");
    g_object_set(label, "label", text, "width-request", FIELD_NAME_WIDTH, "width-chars", 1,
                 "max-width-chars", 1, NULL);
    return label;
}

void od_drop_down_offer(GtkWidget *drop_down, const GPtrArray *texts) {
    od_string_list_assign(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(drop_down))),
                          texts);
}

void od_string_list_assign(GtkStringList *list, const GPtrArray *texts) {
    guint first = 0, old_end = g_list_model_get_n_items(G_LIST_MODEL(list)), new_end = texts->len;
    while (first < MIN(old_end, new_end) &&
           strcmp(gtk_string_list_get_string(list, first), texts->pdata[first]) == 0)
        first++;
    while (first < MIN(old_end, new_end) &&
           strcmp(gtk_string_list_get_string(list, old_end - 1), texts->pdata[new_end - 1]) == 0) {
        old_end--;
        new_end--;
    }
    if (first == old_end && first == new_end)
        return;

    g_autofree const char **added = g_new0(const char *, new_end - first + 1);
    for (guint i = first; i < new_end; i++)
        added[i - first] = texts->pdata[i];
    gtk_string_list_splice(list, first, old_end - first, added);
}
