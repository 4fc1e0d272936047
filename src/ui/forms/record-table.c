#include "ui/forms/record-table.h"

#include "frame/matchups/roster.h"
#include "report/error.h"
#include "report/text.h"
#include "ui/forms/grid/record-grid.h"
#include "ui/widgets/widgets.h"

struct _OdRecordTable {
    GtkBox parent;
    char *prefix, *columns, *group_by;
    bool is_wide;
    OdCurrentSetup *current;
    const OdGroup *group;
    OdRecords records;
    OdEntry *shown; /* what the grid last listed */
    int cursor;     /* the setup's, as it was last seen */
    bool following; /* the grid is being brought in line with the setup */
    OdRecordGrid *grid;
    GtkWidget *search, *widen, *table, *problem, *status;
};

enum { PROP_GROUP = 1, PROP_COLUMNS, PROP_GROUP_BY };

G_DEFINE_FINAL_TYPE(OdRecordTable, od_record_table, GTK_TYPE_BOX)

static int count_records(gpointer owner) {
    const OdRecordTable *self = owner;
    return od_setup_count(self->shown->setup, self->group);
}

static OdValue get_value(gpointer owner, int record, const OdField *field) {
    const OdRecordTable *self = owner;
    return od_setup_get(self->shown->setup, (OdKey){self->group, record, field});
}

static bool put_value(gpointer owner, int record, const OdField *field, const char *text,
                      GError **error) {
    OdRecordTable *self = owner;
    g_autoptr(OdArena) arena = od_arena_new();
    OdValue value = {0};
    if (!od_field_read(arena, field, text, OD_MARK_UNKNOWN, &value, error))
        return false;
    od_current_setup_put(self->current, (OdKey){self->group, record, field}, value);
    return true;
}

static const char *name_of(OdRecordTable *self, int record) {
    return get_value(self, record, od_fields_name(self->group->fields)).text;
}

static char *record_title(gpointer owner, int record) {
    OdRecordTable *self = owner;
    return *name_of(self, record) ? g_strdup(name_of(self, record))
                                  : g_strdup_printf("%s %d", _(self->group->label), record + 1);
}

static const char *search_text(OdRecordTable *self) {
    return gtk_editable_get_text(GTK_EDITABLE(self->search));
}

static void show_state(OdRecordTable *self) {
    GtkWidget *widget = GTK_WIDGET(self);
    const int count = count_records(self), cursor = self->cursor;
    const bool has_current = od_record_grid_current(self->grid) >= 0;
    g_autoptr(GString) status = g_string_new(NULL);

    if (*search_text(self))
        od_note(status, _("Listed: %d of %d"), od_record_grid_listed(self->grid), count);
    if (cursor >= 0)
        od_note(status, _("%s %d of %d%s%s"), _(self->group->label), cursor + 1, count,
                *name_of(self, cursor) ? ": " : "", name_of(self, cursor));
    od_label_show(self->status, count > 0 ? g_strchomp(status->str) : _("The list is empty."));
    gtk_widget_set_visible(self->table, count > 0 || self->is_wide);
    gtk_widget_action_set_enabled(widget, "table.duplicate", has_current);
    gtk_widget_action_set_enabled(widget, "table.delete", has_current && count > self->group->min);
}

static void show_problem(OdRecordTable *self, const char *message) {
    od_label_show(self->problem, message);
}

/* A wide table covers the results, and so repeats what the sheet refuses. */
static void show_refusal(OdRecordTable *self) {
    g_autoptr(GError) error = NULL;
    g_autofree char *cause = NULL;
    if (self->is_wide && !od_setup_check(self->shown->setup, &error))
        cause = od_key_reword(self->shown->setup->sheet, error->message);
    show_problem(self, cause);
}

static void on_setup_changed(OdRecordTable *self) {
    const OdEntry *entry = od_current_setup_entry(self->current);
    const int before = self->cursor;

    self->following = true;
    self->cursor = od_current_setup_cursor(self->current, self->group);
    if (entry != self->shown) {
        g_clear_pointer(&self->shown, od_entry_unref);
        self->shown = od_entry_ref(entry);
        show_refusal(self);
        od_record_grid_show(self->grid);
    }
    if (self->cursor >= 0 && self->cursor != od_record_grid_current(self->grid) &&
        (self->cursor != before || !*search_text(self)))
        od_record_grid_reveal(self->grid, self->cursor);
    self->following = false;
    show_state(self);
}

static void on_moved(OdRecordTable *self) {
    if (self->following)
        return;
    if (od_record_grid_current(self->grid) >= 0)
        od_current_setup_move_cursor(self->current, self->group,
                                     od_record_grid_current(self->grid));
    show_state(self);
}

/* A new record goes last, so that the others keep their numbers. `edits` are for that record. */
static void append(OdRecordTable *self, const char *edits) {
    const int count = count_records(self);
    if (count == self->group->max) {
        g_autofree char *message = g_strdup_printf(_("The list holds at most %d"), count);
        show_problem(self, message);
        return;
    }
    g_autoptr(OdSetup) longer = od_setup_copy(self->shown->setup);
    od_setup_resize(longer, self->group, count + 1);
    od_setup_apply(longer, edits);
    od_current_setup_revise(self->current, longer);
    if (count_records(self) > count)
        od_record_grid_go_to(self->grid, count);
}

static const char *edit_for_new(OdRecordTable *self, OdArena *arena, const OdField *field,
                                OdValue value) {
    return od_edit(arena, (OdKey){self->group, count_records(self), field}, value);
}

/* It joins the group of the record that is chosen. */
static void add_record(OdRecordTable *self) {
    g_autoptr(OdArena) arena = od_arena_new();
    const OdField *field = self->records.group_by;
    const int chosen = od_record_grid_current(self->grid);
    append(self,
           chosen >= 0 ? edit_for_new(self, arena, field, get_value(self, chosen, field)) : "");
}

static const char *name_for_copy(OdRecordTable *self, OdArena *arena, const char *name) {
    g_autoptr(GPtrArray) taken = g_ptr_array_new();
    for (int record = 0; record < count_records(self); record++)
        g_ptr_array_add(taken, (gpointer)name_of(self, record));
    return *name ? od_keep(arena, od_roster_unused_text(name, taken)) : name;
}

/* A tick singles out its record, so a copy does not get it. */
static void duplicate_record(OdRecordTable *self) {
    g_autoptr(OdArena) arena = od_arena_new();
    g_autoptr(GString) edits = g_string_new(NULL);

    for (const OdField *field = self->group->fields; field->key; field++) {
        OdValue value = get_value(self, od_record_grid_current(self->grid), field);
        if (field->is_name)
            value.text = name_for_copy(self, arena, value.text);
        if (field->kind != OD_FIELD_FLAG)
            g_string_append_printf(edits, "%s ", edit_for_new(self, arena, field, value));
    }
    append(self, edits->str);
}

static void delete_record(OdRecordTable *self) {
    const int deleted = od_record_grid_current(self->grid);
    const int next = od_record_grid_neighbour(self->grid);

    od_current_setup_remove_record(self->current, self->group);
    if (next >= 0)
        od_record_grid_reveal(self->grid, next > deleted ? next - 1 : next);
    else
        od_record_grid_search(self->grid, search_text(self));
}

static void find(OdRecordTable *self) {
    gtk_widget_grab_focus(self->search);
}

static void widen(OdRecordTable *self) {
    g_signal_emit_by_name(self, "widen");
}

static void on_action(GtkWidget *widget, const char *name, G_GNUC_UNUSED GVariant *parameter) {
    OdRecordTable *self = OD_RECORD_TABLE(widget);
    if (!od_record_table_commit(self))
        return;
    if (g_str_equal(name, "table.add"))
        add_record(self);
    else if (g_str_equal(name, "table.duplicate"))
        duplicate_record(self);
    else if (g_str_equal(name, "table.delete"))
        delete_record(self);
    else if (g_str_equal(name, "table.find"))
        find(self);
    else
        widen(self);
}

static void on_search(OdRecordTable *self) {
    od_record_grid_search(self->grid, search_text(self));
    if (!*search_text(self))
        on_setup_changed(self);
}

static void on_search_entered(OdRecordTable *self) {
    od_record_grid_go_to_first(self->grid);
}

bool od_record_table_commit(OdRecordTable *self) {
    return od_record_grid_commit(self->grid);
}

bool od_record_table_cancel(OdRecordTable *self) {
    if (od_record_grid_cancel(self->grid))
        return true;
    if (!*search_text(self))
        return false;
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    return true;
}

void od_record_table_bind(OdRecordTable *self, OdCurrentSetup *current) {
    self->current = g_object_ref(current);
    self->group = od_sheet_records(od_current_setup_get(current)->sheet, self->prefix);
    self->records = (OdRecords){
        .fields = self->group->fields,
        .group_by = &self->group->fields[od_fields_find(self->group->fields, self->group_by)],
        .owner = self,
        .count = count_records,
        .get = get_value,
        .put = put_value,
        .title = record_title};
    self->grid = od_record_grid_new(
        &self->records,
        (OdGridLayout){.first = self->columns, .narrow = !self->is_wide, .numbered = true});
    gtk_box_append(GTK_BOX(self->table), GTK_WIDGET(self->grid));
    gtk_widget_set_visible(self->widen, !self->is_wide);
    g_object_connect(self->grid, "swapped-object-signal::moved", on_moved, self,
                     "swapped-object-signal::refused", show_problem, self, NULL);
    g_object_connect(self->search, "swapped-object-signal::changed", on_search, self,
                     "swapped-object-signal::activate", on_search_entered, self,
                     "swapped-object-signal::stop-search", od_record_table_cancel, self, NULL);
    g_signal_connect_object(current, "changed", G_CALLBACK(on_setup_changed), self,
                            G_CONNECT_SWAPPED);
    on_setup_changed(self);
}

OdRecordTable *od_record_table_new_wide(OdRecordTable *narrow) {
    OdRecordTable *self =
        g_object_new(OD_TYPE_RECORD_TABLE, "group", narrow->prefix, "columns", narrow->columns,
                     "group-by", narrow->group_by, "vexpand", TRUE, NULL);
    self->is_wide = true;
    gtk_widget_add_css_class(GTK_WIDGET(self), "roster-tools");
    od_record_table_bind(self, narrow->current);
    return self;
}

static void od_record_table_set_property(GObject *object, guint id, const GValue *value,
                                         GParamSpec *spec) {
    OdRecordTable *self = OD_RECORD_TABLE(object);
    if (id == PROP_GROUP)
        self->prefix = g_value_dup_string(value);
    else if (id == PROP_COLUMNS)
        self->columns = g_value_dup_string(value);
    else
        self->group_by = g_value_dup_string(value);
}

static void od_record_table_finalize(GObject *object) {
    OdRecordTable *self = OD_RECORD_TABLE(object);
    g_free(self->prefix);
    g_free(self->columns);
    g_free(self->group_by);
    g_clear_pointer(&self->shown, od_entry_unref);
    g_clear_object(&self->current);
    G_OBJECT_CLASS(od_record_table_parent_class)->finalize(object);
}

static void od_record_table_class_init(OdRecordTableClass *klass) {
    static const char *const properties[] = {
        [PROP_GROUP] = "group", [PROP_COLUMNS] = "columns", [PROP_GROUP_BY] = "group-by"};
    static const char *const actions[] = {"table.add", "table.duplicate", "table.delete",
                                          "table.find", "table.widen"};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->set_property = od_record_table_set_property;
    G_OBJECT_CLASS(klass)->finalize = od_record_table_finalize;
    for (guint id = PROP_GROUP; id < G_N_ELEMENTS(properties); id++)
        g_object_class_install_property(
            G_OBJECT_CLASS(klass), id,
            g_param_spec_string(properties[id], NULL, NULL, "",
                                G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
    gtk_widget_class_set_template_from_resource(widget_class, OD_RESOURCE("ui/record-table.ui"));
    gtk_widget_class_bind_template_child(widget_class, OdRecordTable, search);
    gtk_widget_class_bind_template_child(widget_class, OdRecordTable, widen);
    gtk_widget_class_bind_template_child(widget_class, OdRecordTable, table);
    gtk_widget_class_bind_template_child(widget_class, OdRecordTable, problem);
    gtk_widget_class_bind_template_child(widget_class, OdRecordTable, status);
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(widget_class, actions[i], NULL, on_action);
    g_signal_new("widen", OD_TYPE_RECORD_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void od_record_table_init(OdRecordTable *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
}
