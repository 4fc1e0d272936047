#include "ui/forms/rows.h"

#include "report/text.h"
#include "ui/forms/field-editor.h"
#include "ui/widgets/widgets.h"

typedef struct {
    OdKey key;
    OdFieldEditor *editor;
    GtkWidget *box, *line; /* the editor with its name, and the line that holds that */
} Part;

struct _OdPartsRow {
    GtkBox parent;
    char **lines;
    OdCurrentSetup *current;
    GArray *parts;
    int records; /* that have their controls so far */
    GtkWidget *problem;
};

enum { PROP_KEYS = 1 };

G_DEFINE_FINAL_TYPE(OdPartsRow, od_parts_row, GTK_TYPE_BOX)

static const Part *part_at(OdPartsRow *self, guint index) {
    return &g_array_index(self->parts, Part, index);
}

static void show_problem(OdPartsRow *self) {
    const char *problem = NULL;
    for (guint i = 0; i < self->parts->len && !problem; i++)
        if (gtk_widget_get_visible(part_at(self, i)->box))
            problem = od_field_editor_problem(part_at(self, i)->editor);
    od_label_show(self->problem, problem);
}

static GtkWidget *new_name(OdKey key, bool starts_record) {
    GtkWidget *label = od_line_new(1);
    g_autofree char *name =
        starts_record ? g_strdup_printf(_("Part %d: %s"), key.record + 1, _(key.field->label))
                      : g_strdup(_(key.field->label));
    od_label_show(label, name);
    gtk_widget_add_css_class(label, "part-name");
    return label;
}

static void add_part(OdPartsRow *self, GtkWidget *line, OdKey key) {
    const Part part = {.key = key,
                       .editor = od_field_editor_new(self->current, key),
                       .box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                           "hexpand", TRUE, NULL),
                       .line = line};

    gtk_box_append(GTK_BOX(part.box),
                   new_name(key, key.record > 0 && key.field == key.group->fields));
    gtk_box_append(GTK_BOX(part.box), GTK_WIDGET(part.editor));
    gtk_box_append(GTK_BOX(line), part.box);
    g_signal_connect_swapped(part.editor, "judged", G_CALLBACK(show_problem), self);
    g_array_append_val(self->parts, part);
}

static void add_record(OdPartsRow *self, const OdSheet *sheet, int record) {
    for (char **keys = self->lines; *keys; keys++) {
        g_auto(GStrv) names = g_strsplit(g_strstrip(*keys), " ", -1);
        GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

        for (char **name = names; *name; name++) {
            OdKey key = od_key(sheet, *name);
            key.record = record;
            if (record == 0 || key.group->record_size)
                add_part(self, line, key);
        }
        gtk_widget_insert_before(line, GTK_WIDGET(self), self->problem);
    }
}

static int records_wanted(OdPartsRow *self, const OdSetup *setup) {
    return self->parts->len ? od_setup_count(setup, part_at(self, 0)->key.group) : 1;
}

static bool has_visible_child(GtkWidget *line) {
    for (GtkWidget *child = gtk_widget_get_first_child(line); child;
         child = gtk_widget_get_next_sibling(child))
        if (gtk_widget_get_visible(child))
            return true;
    return false;
}

static void on_setup_changed(OdPartsRow *self) {
    const OdSetup *setup = od_current_setup_get(self->current);
    while (self->records < records_wanted(self, setup))
        add_record(self, setup->sheet, self->records++);

    for (guint i = 0; i < self->parts->len; i++)
        gtk_widget_set_visible(part_at(self, i)->box,
                               od_setup_key_matters(setup, part_at(self, i)->key));
    for (guint i = 0; i < self->parts->len; i++)
        gtk_widget_set_visible(part_at(self, i)->line, has_visible_child(part_at(self, i)->line));
    show_problem(self);
}

void od_parts_row_bind(OdPartsRow *self, OdCurrentSetup *current) {
    self->current = g_object_ref(current);
    g_signal_connect_object(current, "changed", G_CALLBACK(on_setup_changed), self,
                            G_CONNECT_SWAPPED);
    on_setup_changed(self);
}

static void od_parts_row_set_property(GObject *object, guint id, const GValue *value,
                                      GParamSpec *spec) {
    OD_PARTS_ROW(object)->lines = g_strsplit(g_value_get_string(value), "|", -1);
}

static void od_parts_row_finalize(GObject *object) {
    OdPartsRow *self = OD_PARTS_ROW(object);
    g_strfreev(self->lines);
    g_array_unref(self->parts);
    g_clear_object(&self->current);
    G_OBJECT_CLASS(od_parts_row_parent_class)->finalize(object);
}

static void od_parts_row_class_init(OdPartsRowClass *klass) {
    G_OBJECT_CLASS(klass)->set_property = od_parts_row_set_property;
    G_OBJECT_CLASS(klass)->finalize = od_parts_row_finalize;
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), PROP_KEYS,
        g_param_spec_string("keys", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "parts");
}

static void od_parts_row_init(OdPartsRow *self) {
    self->parts = g_array_new(FALSE, FALSE, sizeof(Part));
    self->problem = od_paragraph_new("field-problem");
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_append(GTK_BOX(self), self->problem);
}
