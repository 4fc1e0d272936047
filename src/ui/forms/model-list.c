#include "ui/forms/rows.h"

#include "frame/sheet/sides.h"
#include "report/text.h"
#include "ui/widgets/widgets.h"

enum { SIDE = 1, COUNT, STATS, BARE, EXTRA_LABEL, EXTRA_EDIT, PROPERTIES };

struct _OdModelList {
    GtkBox parent;
    char *property[PROPERTIES];
    OdCurrentSetup *current;
    const OdGroup *group;
    int side;
    GtkListBox *rows;
    GtkWidget *whole_side, *add, *add_extra, *remove;
    bool syncing;
};

G_DEFINE_FINAL_TYPE(OdModelList, od_model_list, GTK_TYPE_BOX)

/* The places of a row's labels in its grid. */
typedef struct {
    int column, row;
} Place;
static const Place name_place = {0, 0}, count_place = {1, 0}, stats_place = {2, 0},
                   options_place = {0, 1};

static void attach(GtkWidget *grid, GtkWidget *label, Place place, int width) {
    gtk_grid_attach(GTK_GRID(grid), label, place.column, place.row, width, 1);
}

static GtkWidget *new_row(void) {
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 8, NULL);
    GtkWidget *name = od_line_new(1), *stats = od_line_new(OD_WHOLE_TEXT);
    GtkWidget *count = od_line_new(OD_WHOLE_TEXT), *options = od_line_new(1);

    gtk_widget_set_hexpand(count, FALSE);
    gtk_widget_set_hexpand(stats, FALSE);
    gtk_widget_add_css_class(count, "count");
    gtk_widget_add_css_class(stats, "stat-line");
    attach(grid, name, name_place, 1);
    attach(grid, count, count_place, 1);
    attach(grid, stats, stats_place, 1);
    gtk_widget_add_css_class(options, "stats");
    attach(grid, options, options_place, 3);
    return grid;
}

static void show_at(GtkListBoxRow *row, Place place, const char *text) {
    od_label_show(
        gtk_grid_get_child_at(GTK_GRID(gtk_list_box_row_get_child(row)), place.column, place.row),
        text);
}

static void show_row(OdModelList *self, GtkListBoxRow *row, int record) {
    const OdSetup *setup = od_current_setup_get(self->current);
    const OdStatKeys keys = {.count = self->property[COUNT],
                             .stats = self->property[STATS],
                             .bare = self->property[BARE]};
    g_autoptr(OdArena) arena = od_arena_new();
    const OdStatLine line = od_stat_line(arena, setup, self->group, record, keys);
    const char *name =
        od_setup_get(setup, (OdKey){self->group, record, od_fields_name(self->group->fields)}).text;

    if (!*name)
        name = od_printf(arena, "%s %d", od_side_letter[self->side], record + 1);
    show_at(row, name_place, name);
    show_at(row, count_place, line.count);
    show_at(row, stats_place, line.stats);
    /* Always one line, or setting an option would move the inputs from under the pointer. */
    show_at(row, options_place, line.options && *line.options ? line.options : _("No options"));

    const char *whole = od_printf(arena, "%s: %s", name, line.in_words);
    if (g_strcmp0(whole, gtk_widget_get_tooltip_text(GTK_WIDGET(row))) != 0) {
        gtk_widget_set_tooltip_text(GTK_WIDGET(row), whole);
        od_widget_set_name(GTK_WIDGET(row), whole);
    }
}

/* "Banner · Shielding": what is set for the side, and not for one model. */
static void show_whole_side(OdModelList *self) {
    const OdSetup *setup = od_current_setup_get(self->current);
    for (const OdGroup *group = setup->sheet->groups; group->fields; group++) {
        if (group == self->group || !g_str_equal(group->prefix, self->group->prefix))
            continue;
        g_autofree char *options = od_record_stats(setup, group, 0);
        gtk_label_set_text(GTK_LABEL(self->whole_side), options);
        gtk_widget_set_tooltip_text(self->whole_side, options);
    }
}

static GtkListBoxRow *row_at(OdModelList *self, int record) {
    return gtk_list_box_get_row_at_index(self->rows, record);
}

static void on_setup_changed(OdModelList *self) {
    const int count = od_setup_count(od_current_setup_get(self->current), self->group);

    self->syncing = true;
    while (row_at(self, count))
        gtk_list_box_remove(self->rows, GTK_WIDGET(row_at(self, count)));
    for (int record = 0; record < count; record++) {
        if (!row_at(self, record))
            gtk_list_box_append(self->rows, new_row());
        show_row(self, row_at(self, record), record);
    }
    gtk_list_box_select_row(self->rows,
                            row_at(self, od_current_setup_cursor(self->current, self->group)));
    self->syncing = false;
    show_whole_side(self);
    gtk_widget_set_sensitive(self->add, count < self->group->max);
    gtk_widget_set_sensitive(self->add_extra, count < self->group->max);
    gtk_widget_set_sensitive(self->remove, count > self->group->min);
}

static void on_chosen(OdModelList *self, GtkListBoxRow *row) {
    if (!self->syncing && row)
        od_current_setup_move_cursor(self->current, self->group, gtk_list_box_row_get_index(row));
}

/* The word that makes the next model an extra one. The caller frees it. */
static char *extra_edit(OdModelList *self) {
    return g_strdup_printf("%s.%d.%s", self->group->prefix,
                           od_setup_count(od_current_setup_get(self->current), self->group) + 1,
                           self->property[EXTRA_EDIT]);
}

static void on_add(OdModelList *self, GtkWidget *button) {
    if (od_setup_count(od_current_setup_get(self->current), self->group) == self->group->max)
        return;
    g_autofree char *extra = extra_edit(self);
    od_current_setup_add_record(self->current, self->group, button == self->add_extra ? extra : "");
}

static void on_remove(OdModelList *self) {
    od_current_setup_remove_record(self->current, self->group);
}

static GtkWidget *add_button(OdModelList *self, GtkWidget *header, GtkWidget *button,
                             const char *action, GCallback on_clicked) {
    g_autofree char *name = g_strdup_printf("%s: %s", od_side_letter[self->side], action);
    od_widget_set_name(button, name);
    gtk_widget_set_tooltip_text(button, name);
    gtk_button_set_has_frame(GTK_BUTTON(button), FALSE);
    g_signal_connect_swapped(button, "clicked", on_clicked, self);
    gtk_box_append(GTK_BOX(header), button);
    return button;
}

static GtkWidget *plus_button(const char *label) {
    g_autofree char *text = g_strconcat("+ ", label, NULL);
    GtkWidget *line = od_line_new(20);
    od_label_show(line, text);
    return g_object_new(GTK_TYPE_BUTTON, "child", line, "hexpand", FALSE, NULL);
}

static GtkWidget *new_header(OdModelList *self, const char *title) {
    GtkWidget *header = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0),
              *label = od_line_new(OD_WHOLE_TEXT);
    const char *extra = self->property[EXTRA_LABEL];

    od_label_show(label, title);
    gtk_widget_add_css_class(label, "side-title");
    gtk_widget_set_hexpand(label, FALSE);
    gtk_box_append(GTK_BOX(header), label);
    self->whole_side = od_line_new(1);
    gtk_widget_add_css_class(self->whole_side, "whole-side");
    gtk_box_append(GTK_BOX(header), self->whole_side);
    self->add = add_button(self, header, plus_button(_("Model")), _("Add"), G_CALLBACK(on_add));
    self->add_extra = add_button(self, header, plus_button(extra), extra, G_CALLBACK(on_add));
    self->remove = add_button(self, header, gtk_button_new_from_icon_name("user-trash-symbolic"),
                              _("Remove"), G_CALLBACK(on_remove));
    return header;
}

void od_model_list_bind(OdModelList *self, OdCurrentSetup *current) {
    self->current = g_object_ref(current);
    self->side = g_str_equal(self->property[SIDE], od_side_key[OD_V]) ? OD_V : OD_H;
    self->group = od_sheet_records(od_current_setup_get(current)->sheet, self->property[SIDE]);

    g_autofree char *title = g_strdup_printf("%s: %s", od_side_letter[self->side], _("Models"));
    od_widget_set_name(GTK_WIDGET(self->rows), title);
    gtk_widget_add_css_class(GTK_WIDGET(self), self->side == OD_V ? "side-v" : "side-h");
    gtk_box_prepend(GTK_BOX(self), new_header(self, od_side_letter[self->side]));
    g_signal_connect_object(current, "changed", G_CALLBACK(on_setup_changed), self,
                            G_CONNECT_SWAPPED);
    on_setup_changed(self);
}

static void od_model_list_set_property(GObject *object, guint id, const GValue *value,
                                       GParamSpec *spec) {
    OD_MODEL_LIST(object)->property[id] = g_value_dup_string(value);
}

static void od_model_list_finalize(GObject *object) {
    for (int id = SIDE; id < PROPERTIES; id++)
        g_free(OD_MODEL_LIST(object)->property[id]);
    g_clear_object(&OD_MODEL_LIST(object)->current);
    G_OBJECT_CLASS(od_model_list_parent_class)->finalize(object);
}

static void od_model_list_class_init(OdModelListClass *klass) {
    static const char *const names[PROPERTIES] = {[SIDE] = "side",
                                                  [COUNT] = "count",
                                                  [STATS] = "stats",
                                                  [BARE] = "bare",
                                                  [EXTRA_LABEL] = "extra-label",
                                                  [EXTRA_EDIT] = "extra-edit"};
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->set_property = od_model_list_set_property;
    object_class->finalize = od_model_list_finalize;
    for (int id = SIDE; id < PROPERTIES; id++)
        g_object_class_install_property(
            object_class, id,
            g_param_spec_string(names[id], NULL, NULL, "",
                                G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "records");
}

static void od_model_list_init(OdModelList *self) {
    self->rows = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, "overflow",
                              GTK_OVERFLOW_HIDDEN, NULL);
    g_signal_connect_object(self->rows, "row-selected", G_CALLBACK(on_chosen), self,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_css_class(GTK_WIDGET(self), "models");
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->rows));
}
