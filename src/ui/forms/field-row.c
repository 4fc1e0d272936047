#include "ui/forms/rows.h"

#include "report/text.h"
#include "ui/forms/field-editor.h"
#include "ui/forms/record-stats.h"
#include "ui/forms/ticks.h"
#include "ui/widgets/widgets.h"

struct _OdFieldRow {
    GtkBox parent;
    char **keys;
    char **condition; /* a field's key and then its values, or empty */
    bool named_by_value, named_above;
    OdCurrentSetup *current;
    GtkWidget *line, *editors, *problem;
};

enum { PROP_KEYS = 1, PROP_SHOWN_IF, PROP_NAMED_BY_VALUE, PROP_NAMED_ABOVE };

G_DEFINE_FINAL_TYPE(OdFieldRow, od_field_row, GTK_TYPE_BOX)

static OdKey key_of(OdFieldRow *self, const char *text) {
    return od_key(od_current_setup_get(self->current)->sheet, text);
}

static void on_judged(OdFieldRow *self) {
    const char *problem = NULL;
    for (GtkWidget *editor = gtk_widget_get_first_child(self->editors); editor && !problem;
         editor = gtk_widget_get_next_sibling(editor))
        problem = od_field_editor_problem(OD_FIELD_EDITOR(editor));
    od_label_show(self->problem, problem);
}

static void on_selected(OdFieldRow *self, OdViewState *view) {
    g_auto(GStrv) lit = g_strsplit(od_view_state_inputs(view), " ", -1);
    GtkWidget *editor = gtk_widget_get_first_child(self->editors);
    for (char **key = self->keys; editor; key++, editor = gtk_widget_get_next_sibling(editor)) {
        /* A key without a record's number stands for every record. */
        g_autofree char *numbered = od_key_text(od_field_editor_key(OD_FIELD_EDITOR(editor)));
        od_widget_set_class(editor, "lit",
                            g_strv_contains((const char *const *)lit, *key) ||
                                g_strv_contains((const char *const *)lit, numbered));
    }
}

static bool matters(OdFieldRow *self, const char *text) {
    const OdSetup *setup = od_current_setup_get(self->current);
    OdKey key = key_of(self, text);
    key.record = od_current_setup_cursor(self->current, key.group);
    if (key.record < 0)
        return false;
    if (!self->condition[0] || !od_setup_is_default(setup, key))
        return true;

    key.field = &key.group->fields[od_fields_find(key.group->fields, self->condition[0])];
    g_autofree char *value = od_setup_text(setup, key);
    return g_strv_contains((const char *const *)&self->condition[1], value);
}

static void show_what_matters(OdFieldRow *self) {
    GtkWidget *editor = gtk_widget_get_first_child(self->editors);
    bool any = false;
    for (char **key = self->keys; *key; key++) {
        const bool shown = matters(self, *key);
        any = any || shown;
        if (!editor)
            continue;
        od_field_editor_set_blank(OD_FIELD_EDITOR(editor), !shown);
        editor = gtk_widget_get_next_sibling(editor);
    }
    gtk_widget_set_visible(GTK_WIDGET(self), any);
}

static void make_editors(OdFieldRow *self) {
    if (gtk_widget_get_first_child(self->editors))
        return;
    for (char **key = self->keys; *key; key++) {
        OdFieldEditor *editor = od_field_editor_new(self->current, key_of(self, *key));
        g_signal_connect_swapped(editor, "judged", G_CALLBACK(on_judged), self);
        gtk_box_append(GTK_BOX(self->editors), GTK_WIDGET(editor));
        od_field_editor_set_blank(editor, !matters(self, *key));
    }
}

static GtkWidget *names_above_new(OdFieldRow *self) {
    GtkWidget *names = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);
    for (char **key = self->keys; *key; key++) {
        GtkWidget *name = od_paragraph_new("part-name");
        od_label_show(name, _(key_of(self, *key).field->label));
        g_object_set(name, "yalign", 1.0, "width-chars", 1, "max-width-chars", 1, NULL);
        gtk_box_append(GTK_BOX(names), name);
    }
    return names;
}

static void add_names(OdFieldRow *self, const OdField *field) {
    GtkWidget *names;
    if (self->named_above) {
        names = names_above_new(self);
        gtk_grid_attach_next_to(GTK_GRID(self->line), names, self->editors, GTK_POS_TOP, 1, 1);
    } else if (field->kind == OD_FIELD_SET) {
        /* Ticks stand in the middle of their columns, so a long name can run on and need not wrap.
         */
        names = od_tick_names_new(field);
        gtk_grid_attach(GTK_GRID(self->line), od_field_name_new(""), 0, 0, 1, 1);
        gtk_grid_attach(GTK_GRID(self->line), names, 0, 0, 2, 1);
    } else {
        names = od_field_name_new(_(field->label));
        gtk_grid_attach(GTK_GRID(self->line), names, 0, 0, 1, 1);
    }
    gtk_widget_insert_after(names, self->line, NULL); /* so that a screen reader meets it first */
}

void od_field_row_bind(OdFieldRow *self, OdCurrentSetup *current, OdViewState *view) {
    self->current = g_object_ref(current);
    const OdField *field = key_of(self, self->keys[0]).field;
    add_names(self, field);
    g_signal_connect_object(view, "selected", G_CALLBACK(on_selected), self, G_CONNECT_SWAPPED);
    show_what_matters(self);
    g_signal_connect_object(current, "changed", G_CALLBACK(show_what_matters), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "notify::root", G_CALLBACK(make_editors), NULL);
}

static void add_once(GPtrArray *names, const char *name) {
    if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
        g_ptr_array_add(names, g_strdup(name));
}

static void name_value(OdFieldRow *self, const OdField *field, int value, GPtrArray *names) {
    if (!self->named_by_value) {
        g_autofree char *label = od_field_bare_label(field);
        add_once(names, label);
        return;
    }
    for (const OdChoice *choice = field->choices; choice->id; choice++)
        if (field->kind == OD_FIELD_SET ? (value & choice->value) != 0 : value == choice->value)
            add_once(names, _(choice->label));
}

void od_field_row_name_what_is_set(OdFieldRow *self, GPtrArray *names) {
    const OdSetup *setup = od_current_setup_get(self->current);
    for (char **text = self->keys; *text; text++)
        for (OdKey key = key_of(self, *text); key.record < od_setup_count(setup, key.group);
             key.record++)
            if (!od_setup_is_default(setup, key))
                name_value(self, key.field, od_setup_get(setup, key).whole, names);
}

static void od_field_row_set_property(GObject *object, guint id, const GValue *value,
                                      GParamSpec *spec) {
    if (id == PROP_KEYS)
        OD_FIELD_ROW(object)->keys = g_strsplit(g_value_get_string(value), " ", -1);
    else if (id == PROP_NAMED_BY_VALUE)
        OD_FIELD_ROW(object)->named_by_value = g_value_get_boolean(value);
    else if (id == PROP_NAMED_ABOVE)
        OD_FIELD_ROW(object)->named_above = g_value_get_boolean(value);
    else
        OD_FIELD_ROW(object)->condition = g_strsplit_set(g_value_get_string(value), "=|", -1);
}

static void od_field_row_finalize(GObject *object) {
    g_strfreev(OD_FIELD_ROW(object)->keys);
    g_strfreev(OD_FIELD_ROW(object)->condition);
    g_clear_object(&OD_FIELD_ROW(object)->current);
    G_OBJECT_CLASS(od_field_row_parent_class)->finalize(object);
}

static void od_field_row_class_init(OdFieldRowClass *klass) {
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    object_class->set_property = od_field_row_set_property;
    object_class->finalize = od_field_row_finalize;
    g_object_class_install_property(
        object_class, PROP_SHOWN_IF,
        g_param_spec_string("shown-if", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
    g_object_class_install_property(
        object_class, PROP_NAMED_BY_VALUE,
        g_param_spec_boolean("named-by-value", NULL, NULL, FALSE, G_PARAM_WRITABLE));
    g_object_class_install_property(
        object_class, PROP_NAMED_ABOVE,
        g_param_spec_boolean("named-above", NULL, NULL, FALSE, G_PARAM_WRITABLE));
    g_object_class_install_property(
        object_class, PROP_KEYS,
        g_param_spec_string("keys", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
}

static void od_field_row_init(OdFieldRow *self) {
    /* A box would take room from the editors sooner than wrap a long label. */
    self->line = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, NULL);
    self->editors =
        g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, "hexpand", TRUE, NULL);
    self->problem = od_paragraph_new("field-problem");

    gtk_widget_set_visible(self->problem, FALSE);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_grid_attach(GTK_GRID(self->line), self->editors, 1, 0, 1, 1);
    gtk_box_append(GTK_BOX(self), self->line);
    gtk_box_append(GTK_BOX(self), self->problem);
}
