#include "ui/forms/rows.h"

#include "report/text.h"
#include "ui/forms/record-stats.h"
#include "ui/widgets/widgets.h"

#define TALLEST 190

struct _OdRecordList {
    GtkBox parent;
    char *prefix, *extra_edit;
    OdCurrentSetup *current;
    const OdGroup *group;
    GtkStringList *names;
    GtkSingleSelection *selection;
    GtkWidget *scroller, *buttons, *add, *extra, *remove;
    guint reveal; /* an idle source, or 0 */
    bool syncing;
};

enum { PROP_GROUP = 1, PROP_ADD_LABEL, PROP_HEADING, PROP_EXTRA_LABEL, PROP_EXTRA_EDIT };

G_DEFINE_FINAL_TYPE(OdRecordList, od_record_list, GTK_TYPE_BOX)

static GtkAdjustment *scrolling(OdRecordList *self) {
    return gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller));
}

static void reveal_cursor(gpointer data) {
    OdRecordList *self = data;
    self->reveal = 0;
    const guint count = g_list_model_get_n_items(G_LIST_MODEL(self->names)),
                cursor = gtk_single_selection_get_selected(self->selection);
    if (cursor >= count)
        return;
    const double row = gtk_adjustment_get_upper(scrolling(self)) / count;
    gtk_adjustment_clamp_page(scrolling(self), row * cursor, row * (cursor + 1));
}

/* A list that is being laid out pays no heed to its scroll position. */
static void queue_reveal(OdRecordList *self) {
    if (!self->reveal)
        self->reveal = g_idle_add_once(reveal_cursor, self);
}

static void show_row(OdRecordList *self, GtkListItem *item) {
    const OdSetup *setup = od_current_setup_get(self->current);
    const guint record = gtk_list_item_get_position(item);
    GtkWidget *row = gtk_list_item_get_child(item);
    if (!row || record >= (guint)od_setup_count(setup, self->group))
        return;

    const char *name = gtk_string_object_get_string(gtk_list_item_get_item(item));
    g_autofree char *stats = od_record_stats(setup, self->group, (int)record);
    g_autofree char *whole = g_strconcat(name, *stats ? "\n" : "", stats, NULL);
    if (g_strcmp0(whole, gtk_widget_get_tooltip_text(row)) == 0)
        return;
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(row)), name);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(row)), stats);
    gtk_widget_set_tooltip_text(row, whole);
}

/* A list may hold thousands of records, so only those that have a row work out their stats. */
static void set_up_row(OdRecordList *self, GtkListItem *item) {
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), *stats = od_line_new(1);
    gtk_widget_add_css_class(stats, "stats");
    gtk_box_append(GTK_BOX(row), od_line_new(1));
    gtk_box_append(GTK_BOX(row), stats);
    gtk_list_item_set_child(item, row);
    g_signal_connect_object(self, "records-changed", G_CALLBACK(show_row), item, 0);
}

static void show_or_hide(OdRecordList *self) {
    const int count = od_setup_count(od_current_setup_get(self->current), self->group);
    gtk_widget_set_visible(self->scroller, count > self->group->min);
    gtk_widget_set_visible(self->remove, count > self->group->min);
    gtk_widget_set_sensitive(self->add, count < self->group->max);
    gtk_widget_set_sensitive(self->extra, count < self->group->max);
}

static void on_setup_changed(OdRecordList *self) {
    const OdSetup *setup = od_current_setup_get(self->current);
    const int count = od_setup_count(setup, self->group),
              cursor = od_current_setup_cursor(self->current, self->group);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

    for (int record = 0; record < count; record++) {
        const char *name =
            od_setup_get(setup, (OdKey){self->group, record, od_fields_name(self->group->fields)})
                .text;
        g_ptr_array_add(names, g_strdup_printf("#%d  %s", record + 1, *name ? name : _("Unnamed")));
    }
    self->syncing = true;
    od_string_list_assign(self->names, names);
    if (cursor >= 0 && (guint)cursor != gtk_single_selection_get_selected(self->selection)) {
        gtk_single_selection_set_selected(self->selection, cursor);
        queue_reveal(self);
    }
    self->syncing = false;
    g_signal_emit_by_name(self, "records-changed");
    show_or_hide(self);
}

static void on_chosen(OdRecordList *self) {
    const guint chosen = gtk_single_selection_get_selected(self->selection);
    if (!self->syncing && chosen != GTK_INVALID_LIST_POSITION)
        od_current_setup_move_cursor(self->current, self->group, (int)chosen);
}

static void on_add(OdRecordList *self) {
    od_current_setup_add_record(self->current, self->group, "");
}

static void on_add_extra(OdRecordList *self) {
    g_autofree char *edit = g_strdup_printf("%s.#.%s", self->prefix, self->extra_edit);
    od_current_setup_add_record(self->current, self->group, edit);
}

static void on_remove(OdRecordList *self) {
    od_current_setup_remove_record(self->current, self->group);
}

static void name_button(OdRecordList *self, GtkWidget *button, const char *action) {
    g_autofree char *name = g_strdup_printf("%s: %s", _(self->group->label), action);
    od_widget_set_name(button, name);
    gtk_widget_set_tooltip_text(button, name);
}

void od_record_list_bind(OdRecordList *self, OdCurrentSetup *current) {
    self->current = g_object_ref(current);
    self->group = od_sheet_records(od_current_setup_get(current)->sheet, self->prefix);
    name_button(self, self->add, _("Add"));
    if (self->extra_edit) {
        g_autofree char *action = g_strdup(gtk_button_get_label(GTK_BUTTON(self->extra)));
        g_autofree char *label = g_strconcat("+ ", action, NULL);
        g_object_set(self->extra, "label", label, "visible", TRUE, NULL);
        name_button(self, self->extra, action);
    }
    name_button(self, self->remove, _("Remove"));
    od_widget_set_name(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(self->scroller)),
                       _(self->group->label));
    g_signal_connect_object(current, "changed", G_CALLBACK(on_setup_changed), self,
                            G_CONNECT_SWAPPED);
    on_setup_changed(self);
}

/* The buttons go above the list, small and flat, at the end of the heading's line. */
static void set_heading(OdRecordList *self, const char *text) {
    GtkWidget *heading = od_line_new(1);
    od_label_show(heading, text);
    gtk_widget_add_css_class(heading, "heading");
    gtk_widget_set_hexpand(heading, TRUE);
    gtk_box_prepend(GTK_BOX(self->buttons), heading);
    gtk_box_reorder_child_after(GTK_BOX(self), self->buttons, NULL);

    gtk_widget_add_css_class(GTK_WIDGET(self), "headed");
    g_object_set(self->add, "has-frame", FALSE, "hexpand", FALSE, NULL);
    g_object_set(self->remove, "has-frame", FALSE, NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->add))), -1);
}

static void od_record_list_set_property(GObject *object, guint id, const GValue *value,
                                        GParamSpec *spec) {
    OdRecordList *self = OD_RECORD_LIST(object);
    if (id == PROP_GROUP)
        self->prefix = g_value_dup_string(value);
    else if (id == PROP_EXTRA_EDIT)
        self->extra_edit = g_value_dup_string(value);
    else if (id == PROP_EXTRA_LABEL)
        gtk_button_set_label(GTK_BUTTON(self->extra), g_value_get_string(value));
    else if (id == PROP_HEADING)
        set_heading(self, g_value_get_string(value));
    else
        gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->add))),
                           g_value_get_string(value));
}

static void od_record_list_dispose(GObject *object) {
    G_OBJECT_CLASS(od_record_list_parent_class)->dispose(object);
    g_clear_handle_id(&OD_RECORD_LIST(object)->reveal, g_source_remove);
}

static void od_record_list_finalize(GObject *object) {
    g_free(OD_RECORD_LIST(object)->prefix);
    g_free(OD_RECORD_LIST(object)->extra_edit);
    g_clear_object(&OD_RECORD_LIST(object)->current);
    G_OBJECT_CLASS(od_record_list_parent_class)->finalize(object);
}

static void od_record_list_class_init(OdRecordListClass *klass) {
    static const char *const names[] = {[PROP_GROUP] = "group",
                                        [PROP_ADD_LABEL] = "add-label",
                                        [PROP_HEADING] = "heading",
                                        [PROP_EXTRA_LABEL] = "extra-label",
                                        [PROP_EXTRA_EDIT] = "extra-edit"};
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    object_class->set_property = od_record_list_set_property;
    object_class->dispose = od_record_list_dispose;
    object_class->finalize = od_record_list_finalize;
    for (guint id = PROP_GROUP; id < G_N_ELEMENTS(names); id++)
        g_object_class_install_property(
            object_class, id, g_param_spec_string(names[id], NULL, NULL, "", G_PARAM_WRITABLE));
    g_signal_new("records-changed", OD_TYPE_RECORD_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "records");
}

static void od_record_list_init(OdRecordList *self) {
    GtkListItemFactory *rows = gtk_signal_list_item_factory_new();
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                    "max-width-chars", 1, "hexpand", TRUE, NULL);

    g_signal_connect_object(rows, "setup", G_CALLBACK(set_up_row), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(rows, "bind", G_CALLBACK(show_row), self, G_CONNECT_SWAPPED);
    self->buttons = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    self->names = gtk_string_list_new(NULL);
    self->selection = gtk_single_selection_new(G_LIST_MODEL(self->names));
    self->scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child",
                     gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), rows),
                     "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                     "max-content-height", TALLEST, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    self->add = g_object_new(GTK_TYPE_BUTTON, "child", label, "hexpand", TRUE, NULL);
    self->extra = g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "visible", FALSE, NULL);
    self->remove = gtk_button_new_from_icon_name("user-trash-symbolic");

    g_signal_connect_object(self->selection, "notify::selected", G_CALLBACK(on_chosen), self,
                            G_CONNECT_SWAPPED);
    /* A new row has no place to scroll to until the list has been laid out again. */
    g_signal_connect_object(scrolling(self), "notify::upper", G_CALLBACK(queue_reveal), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped(self->add, "clicked", G_CALLBACK(on_add), self);
    g_signal_connect_swapped(self->extra, "clicked", G_CALLBACK(on_add_extra), self);
    g_signal_connect_swapped(self->remove, "clicked", G_CALLBACK(on_remove), self);
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    gtk_box_append(GTK_BOX(self->buttons), self->add);
    gtk_box_append(GTK_BOX(self->buttons), self->extra);
    gtk_box_append(GTK_BOX(self->buttons), self->remove);
    gtk_box_append(GTK_BOX(self), self->scroller);
    gtk_box_append(GTK_BOX(self), self->buttons);
}
