#include "ui/import/import-columns.h"

#include "report/text.h"
#include "ui/widgets/editors.h"
#include "ui/widgets/widgets.h"

/* A drop-down is slow to make, and a table may have a thousand columns. */
enum { COLUMNS_AT_A_TIME = 40 };
enum { HEADING, SAMPLE, KEY, FACTOR, PLACES };

typedef struct {
    OdImportColumns *owner;
    const char *heading, *sample;
    guint key; /* an index of the owner's keys */
    bool chosen, in_question;
    GtkWidget *label, *sample_label, *drop_down, *factor; /* NULL until the column is shown */
} Column;

struct _OdImportColumns {
    GtkGrid parent;
    OdArena *arena;
    const OdListForm *form;
    GPtrArray *keys, *labels;
    Column *column;
    int columns, shown;
    GtkWidget *more;
};

G_DEFINE_FINAL_TYPE(OdImportColumns, od_import_columns, GTK_TYPE_GRID)

static const char *key_of(const Column *column) {
    return column->owner->keys->pdata[column->key];
}

static bool takes_factor(const Column *column) {
    return od_reading_takes_factor(column->owner->form, key_of(column));
}

static void show_key(const Column *column) {
    gtk_drop_down_set_selected(GTK_DROP_DOWN(column->drop_down), column->key);
    gtk_widget_set_sensitive(column->factor, takes_factor(column));
    od_widget_set_class(column->label, "warning", column->in_question);
    od_widget_set_class(column->label, "heading", column->in_question);
}

static void on_edited(Column *column) {
    column->chosen = true;
    g_signal_emit_by_name(column->owner, "changed");
}

static void on_key(Column *column) {
    const guint key = gtk_drop_down_get_selected(GTK_DROP_DOWN(column->drop_down));
    if (key == column->key || key == GTK_INVALID_LIST_POSITION)
        return;
    column->key = key;
    show_key(column);
    on_edited(column);
}

static GtkWidget *add_text(OdImportColumns *self, int place, int row, const char *text,
                           const char *css_class) {
    GtkWidget *label = od_line_new(18);
    gtk_label_set_text(GTK_LABEL(label), text);
    gtk_widget_set_hexpand(label, place != FACTOR);
    if (row > 0)
        gtk_widget_set_tooltip_text(label, text);
    if (css_class)
        gtk_widget_add_css_class(label, css_class);
    gtk_grid_attach(GTK_GRID(self), label, place, row, 1, 1);
    return label;
}

static void add_column(OdImportColumns *self, int index) {
    Column *column = &self->column[index];
    const int row = index + 1;
    const char *name =
        *column->heading ? column->heading : od_printf(self->arena, _("Column %d"), row);

    column->label = add_text(self, HEADING, row, name, NULL);
    column->drop_down = od_drop_down_new();
    column->factor = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", "1", "width-chars", 7,
                                  "max-width-chars", 7, "activates-default", TRUE, "tooltip-text",
                                  _("Multiplies each value: 2, 0.5 or 1/14, say"), NULL);
    od_drop_down_offer(column->drop_down, self->labels);
    gtk_widget_set_size_request(column->drop_down, 190, -1);
    od_widget_set_name(column->drop_down, od_printf(self->arena, _("%s: Read as"), name));
    od_widget_set_name(column->factor, od_printf(self->arena, _("%s: Factor"), name));
    show_key(column);
    g_signal_connect_swapped(column->drop_down, "notify::selected", G_CALLBACK(on_key), column);
    g_signal_connect_swapped(column->factor, "changed", G_CALLBACK(on_edited), column);
    g_signal_connect(column->factor, "changed", G_CALLBACK(od_editor_mark_changed), NULL);

    column->sample_label = add_text(self, SAMPLE, row, column->sample, "dim-label");
    gtk_grid_attach(GTK_GRID(self), column->drop_down, KEY, row, 1, 1);
    gtk_grid_attach(GTK_GRID(self), column->factor, FACTOR, row, 1, 1);
}

static void show_more(OdImportColumns *self) {
    const int end = MIN(self->columns, self->shown + COLUMNS_AT_A_TIME);
    for (; self->shown < end; self->shown++)
        add_column(self, self->shown);
    gtk_widget_set_visible(self->more, self->shown < self->columns);
}

bool od_import_columns_update(OdImportColumns *self, const OdReading *reading) {
    if (reading->columns != self->columns)
        return false;
    for (int i = 0; i < self->columns; i++)
        if (!g_str_equal(reading->column[i].heading, self->column[i].heading))
            return false;

    for (int i = 0; i < self->columns; i++) {
        Column *column = &self->column[i];
        if (!column->chosen && !g_ptr_array_find_with_equal_func(self->keys, reading->column[i].key,
                                                                 g_str_equal, &column->key))
            column->key = 0;
        column->in_question = reading->column[i].in_question;
        if (g_strcmp0(column->sample, reading->column[i].sample) != 0)
            column->sample = od_keep(self->arena, g_strdup(reading->column[i].sample));
        if (!column->drop_down)
            continue;
        show_key(column);
        g_object_set(column->sample_label, "label", column->sample, "tooltip-text", column->sample,
                     NULL);
    }
    return true;
}

void od_import_columns_leave_unread(OdImportColumns *self) {
    for (Column *column = self->column; column < self->column + self->columns; column++) {
        if (column->in_question) {
            column->key = 0;
            column->chosen = true;
        }
    }
    g_signal_emit_by_name(self, "changed");
}

OdImportChoices od_import_columns_choices(OdImportColumns *self, OdArena *arena) {
    OdColumnChoice *choice = od_arena_array(arena, OdColumnChoice, self->columns + 1);
    int count = 0;

    for (int i = 0; i < self->columns; i++) {
        const Column *column = &self->column[i];
        if (!column->chosen)
            continue;
        const char *typed =
            column->factor ? gtk_editable_get_text(GTK_EDITABLE(column->factor)) : "";
        choice[count++] = (OdColumnChoice){
            .column = i,
            .key = od_keep(arena, g_strdup(key_of(column))),
            .factor = takes_factor(column) ? od_keep(arena, od_trimmed(typed)) : NULL};
    }
    return (OdImportChoices){.column = choice, .columns = count};
}

static void list_keys(OdImportColumns *self) {
    g_ptr_array_add(self->keys, (gpointer)OD_KEY_UNREAD);
    g_ptr_array_add(self->labels, (gpointer)_("Not read"));
    for (const OdChoice *key = od_reading_keys(self->arena, self->form); key->id; key++) {
        if (g_str_equal(key->id, OD_KEY_UNREAD))
            continue;
        g_ptr_array_add(self->keys, (gpointer)key->id);
        g_ptr_array_add(self->labels, (gpointer)_(key->label));
    }
}

OdImportColumns *od_import_columns_new(const OdReading *reading) {
    OdImportColumns *self = g_object_new(OD_TYPE_IMPORT_COLUMNS, "row-spacing", 4, "column-spacing",
                                         12, "visible", reading->columns > 0, NULL);

    self->form = reading->form;
    self->columns = reading->columns;
    self->column = od_arena_array(self->arena, Column, self->columns + 1);
    for (int i = 0; i < self->columns; i++)
        self->column[i] = (Column){
            .owner = self, .heading = od_keep(self->arena, g_strdup(reading->column[i].heading))};
    list_keys(self);
    od_import_columns_update(self, reading);

    add_text(self, HEADING, 0, _("Column"), "heading");
    add_text(self, SAMPLE, 0, _("First value"), "heading");
    add_text(self, KEY, 0, _("Read as"), "heading");
    add_text(self, FACTOR, 0, _("Factor"), "heading");
    self->more = gtk_button_new_with_label(_("Show More Columns"));
    g_signal_connect_swapped(self->more, "clicked", G_CALLBACK(show_more), self);
    gtk_grid_attach(GTK_GRID(self), self->more, HEADING, self->columns + 1, PLACES, 1);
    show_more(self);
    return self;
}

static void finalize(GObject *object) {
    OdImportColumns *self = OD_IMPORT_COLUMNS(object);
    g_ptr_array_unref(self->keys);
    g_ptr_array_unref(self->labels);
    od_arena_free(self->arena);
    G_OBJECT_CLASS(od_import_columns_parent_class)->finalize(object);
}

static void od_import_columns_class_init(OdImportColumnsClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", OD_TYPE_IMPORT_COLUMNS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void od_import_columns_init(OdImportColumns *self) {
    self->arena = od_arena_new();
    self->keys = g_ptr_array_new();
    self->labels = g_ptr_array_new();
}
