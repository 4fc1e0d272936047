#include "ui/widgets/widgets.h"

#include <string.h>

#define WIDEST_CHOICE 48 /* characters */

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
    /* Newer GTK labels these by their text, which would be spoken in place of the name. */
    if (GTK_IS_DROP_DOWN(widget) || GTK_IS_BUTTON(widget))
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

static void heed_wheel_with_focus(GtkEventControllerFocus *focus, GParamSpec *property,
                                  GtkEventController *wheel) {
    gtk_event_controller_set_propagation_phase(
        wheel,
        gtk_event_controller_focus_contains_focus(focus) ? GTK_PHASE_BUBBLE : GTK_PHASE_NONE);
}

static gboolean select_number(gpointer spin_button) {
    if (gtk_widget_get_focus_child(spin_button))
        gtk_editable_select_region(spin_button, 0, -1);
    return G_SOURCE_REMOVE;
}

/* Typing then replaces the number. A click first places the caret, so this follows it. */
static void select_number_soon(GtkWidget *spin_button) {
    g_idle_add_full(G_PRIORITY_HIGH, select_number, g_object_ref(spin_button), g_object_unref);
}

static void guard_spin_button(GtkWidget *spin_button) {
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(spin_button);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (!GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            continue;
        gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller),
                                                   GTK_PHASE_NONE);
        g_signal_connect_object(focus, "notify::contains-focus", G_CALLBACK(heed_wheel_with_focus),
                                controller, 0);
    }
    od_widget_listen(spin_button, focus, "enter", G_CALLBACK(select_number_soon));
}

void od_widget_guard_spin_buttons(GtkWidget *widget) {
    if (GTK_IS_SPIN_BUTTON(widget)) {
        guard_spin_button(widget);
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        od_widget_guard_spin_buttons(child);
}

GtkWidget *od_line_new(int widest_characters) {
    return g_object_new(
        GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
        widest_characters == OD_WHOLE_TEXT ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END,
        "single-line-mode", TRUE, "max-width-chars", widest_characters, "hexpand", TRUE, NULL);
}

static void set_up_text(GtkListItemFactory *factory, GtkListItem *item, gpointer widest) {
    gtk_list_item_set_child(item, od_line_new(GPOINTER_TO_INT(widest)));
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

static void tick_if_chosen(GtkDropDown *drop_down, GParamSpec *property, GtkListItem *item) {
    GtkWidget *row = gtk_list_item_get_child(item);
    if (row)
        gtk_widget_set_opacity(gtk_widget_get_last_child(row),
                               gtk_list_item_get_item(item) ==
                                   gtk_drop_down_get_selected_item(drop_down));
}

static void set_up_choice(GtkDropDown *drop_down, GtkListItem *item) {
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *note = gtk_label_new(NULL);
    gtk_widget_add_css_class(note, "dim-label");
    gtk_box_append(GTK_BOX(row), od_line_new(WIDEST_CHOICE));
    gtk_box_append(GTK_BOX(row), note);
    gtk_box_append(GTK_BOX(row),
                   g_object_new(GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_list_item_set_child(item, row);
    g_signal_connect_object(drop_down, "notify::selected-item", G_CALLBACK(tick_if_chosen), item,
                            0);
}

/* The list is only as wide as its rows insist on, so a choice of a sane length must not shrink. */
static void bind_choice(GtkDropDown *drop_down, GtkListItem *item) {
    const char *text = gtk_string_object_get_string(gtk_list_item_get_item(item));
    const bool too_long = g_utf8_strlen(text, -1) > WIDEST_CHOICE;
    GtkWidget *label = gtk_widget_get_first_child(gtk_list_item_get_child(item));
    od_label_show(gtk_widget_get_next_sibling(label),
                  g_object_get_data(gtk_list_item_get_item(item), "note"));
    g_object_set(label, "label", text, "ellipsize",
                 too_long ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_NONE, "width-chars",
                 too_long ? WIDEST_CHOICE : -1, NULL);
    tick_if_chosen(drop_down, NULL, item);
}

static GtkWidget *new_drop_down(int widest_on_button) {
    g_autoptr(GtkListItemFactory) button = od_text_factory_new(widest_on_button);
    g_autoptr(GtkListItemFactory) list = gtk_signal_list_item_factory_new();
    GtkWidget *drop_down =
        gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)),
                          gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string"));
    g_signal_connect_object(list, "setup", G_CALLBACK(set_up_choice), drop_down, G_CONNECT_SWAPPED);
    g_signal_connect_object(list, "bind", G_CALLBACK(bind_choice), drop_down, G_CONNECT_SWAPPED);
    g_object_set(drop_down, "factory", button, "list-factory", list, "hexpand", TRUE, NULL);
    return drop_down;
}

GtkWidget *od_drop_down_new(void) {
    return new_drop_down(4);
}

GtkWidget *od_drop_down_new_uncut(void) {
    return new_drop_down(OD_WHOLE_TEXT);
}

static GtkWidget *find_part(GtkWidget *widget, GType type) {
    GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE(widget, type) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_part(child, type);
    return found;
}

void od_drop_down_enable_search(GtkWidget *drop_down) {
    GtkWidget *list = find_part(drop_down, GTK_TYPE_LIST_VIEW);
    gtk_drop_down_set_enable_search(GTK_DROP_DOWN(drop_down), TRUE);
    /* Typing searches at once, although the list may have the focus. */
    gtk_search_entry_set_key_capture_widget(
        GTK_SEARCH_ENTRY(find_part(drop_down, GTK_TYPE_SEARCH_ENTRY)), list);
    if (g_object_class_find_property(G_OBJECT_GET_CLASS(drop_down), "search-match-mode")) {
        g_object_set(drop_down, "search-match-mode", GTK_STRING_FILTER_MATCH_MODE_SUBSTRING, NULL);
        return;
    }
    /* Before GTK 4.12 the filter can be reached only through the list that it feeds. */
    GtkSelectionModel *selection = gtk_list_view_get_model(GTK_LIST_VIEW(list));
    GListModel *matches = gtk_single_selection_get_model(GTK_SINGLE_SELECTION(selection));
    GtkFilter *filter = gtk_filter_list_model_get_filter(GTK_FILTER_LIST_MODEL(matches));
    gtk_string_filter_set_match_mode(GTK_STRING_FILTER(filter),
                                     GTK_STRING_FILTER_MATCH_MODE_SUBSTRING);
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
    g_object_set(label, "label", text, "width-chars", 1, "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(label, "row-start");
    return label;
}

void od_drop_down_offer(GtkWidget *drop_down, const GPtrArray *texts) {
    od_string_list_assign(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(drop_down))),
                          texts);
}

void od_drop_down_annotate(GtkWidget *drop_down, guint index, const char *note) {
    GListModel *choices = gtk_drop_down_get_model(GTK_DROP_DOWN(drop_down));
    g_autoptr(GObject) choice = g_list_model_get_item(choices, index);
    g_object_set_data(choice, "note", (gpointer)note);
    /* The list may have made the choice's row already. */
    g_list_model_items_changed(choices, index, 1, 1);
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

void od_widget_add_shortcut(GtkWidget *widget, const char *keys, GtkShortcutAction *action) {
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), action));
    gtk_widget_add_controller(widget, controller);
}

void od_menu_add(GMenu *menu, const char *label, const char *action, GVariant *target) {
    g_autoptr(GString) literal = g_string_new(label);
    g_string_replace(literal, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(literal->str, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

void od_editable_show(GtkWidget *editable, const char *text) {
    if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(editable)), text))
        gtk_editable_set_text(GTK_EDITABLE(editable), text);
}

void od_widget_listen_first(GtkWidget *widget, GtkEventController *controller, const char *signal,
                            GCallback handler) {
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    od_widget_listen(widget, controller, signal, handler);
}

bool od_widget_keeps_focus(GtkWidget *widget) {
    GtkRoot *root = gtk_widget_get_root(widget);
    return !root || !gtk_window_is_active(GTK_WINDOW(root));
}
