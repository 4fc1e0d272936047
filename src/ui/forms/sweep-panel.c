#include "ui/forms/sweep-panel.h"

#include "model/sweep.h"
#include "report/text.h"
#include "ui/widgets.h"

/* A drop-down, and the keys behind its labels. */
typedef struct {
    GtkWidget *drop_down;
    GPtrArray *keys;
    char *chosen;
} Picker;

enum { RESULT = OD_SWEEP_AXES, PICKERS };

struct _OdSweepPanel {
    GtkGrid parent;
    Picker picker[PICKERS];
    GtkWidget *values[OD_SWEEP_AXES];
    bool typed[OD_SWEEP_AXES]; /* the user's own values, not a suggestion */
    bool syncing;
};

G_DEFINE_FINAL_TYPE(OdSweepPanel, od_sweep_panel, GTK_TYPE_GRID)

static void on_edited(OdSweepPanel *self, GParamSpec *spec, GtkWidget *control) {
    if (self->syncing)
        return;
    for (int i = 0; i < PICKERS; i++) {
        Picker *picker = &self->picker[i];
        if (control == picker->drop_down) {
            g_free(picker->chosen);
            picker->chosen =
                g_strdup(picker->keys->pdata[gtk_drop_down_get_selected(GTK_DROP_DOWN(control))]);
        }
        if (i < OD_SWEEP_AXES && (control == picker->drop_down || control == self->values[i]))
            self->typed[i] = control == self->values[i];
    }
    g_signal_emit_by_name(self, "changed");
}

/* Keeps the choice if it is still on offer; otherwise goes to `usual`. Returns the key. */
static const char *offer(Picker *picker, const GPtrArray *labels, const char *usual) {
    guint index = 0;
    if (!picker->chosen ||
        !g_ptr_array_find_with_equal_func(picker->keys, picker->chosen, g_str_equal, &index))
        g_ptr_array_find_with_equal_func(picker->keys, usual, g_str_equal, &index);
    od_drop_down_offer(picker->drop_down, labels);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(picker->drop_down), index);
    return picker->keys->pdata[index];
}

/* "KEY=VALUES", or NULL for no input. */
static char *fill_axis(OdSweepPanel *self, int axis, const OdSetup *setup) {
    Picker *picker = &self->picker[axis];
    g_autoptr(GArray) keys = od_setup_keys(setup);
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_set_size(picker->keys, 0);
    if (axis > 0) {
        g_ptr_array_add(picker->keys, g_strdup(""));
        g_ptr_array_add(labels, g_strdup(_("Nothing: draw a chart")));
    }
    for (guint i = 0; i < keys->len; i++) {
        const OdKey key = g_array_index(keys, OdKey, i);
        if (key.field->kind == OD_FIELD_TEXT)
            continue;
        g_ptr_array_add(picker->keys, od_key_text(key));
        g_ptr_array_add(labels, od_key_label(key));
    }

    const char *chosen = offer(picker, labels, setup->sheet->sweep_keys[axis]);
    GtkEditable *values = GTK_EDITABLE(self->values[axis]);
    gtk_widget_set_sensitive(self->values[axis], *chosen != '\0');
    if (!self->typed[axis]) {
        g_autofree char *suggestion =
            *chosen ? od_sweep_suggest(setup, od_key(setup->sheet, chosen)) : g_strdup("");
        gtk_editable_set_text(values, suggestion);
    }
    return *chosen ? g_strconcat(chosen, "=", gtk_editable_get_text(values), NULL) : NULL;
}

void od_sweep_panel_fill(OdSweepPanel *self, OdRequest *request, const OdReport *results) {
    Picker *picker = &self->picker[RESULT];
    g_autoptr(GPtrArray) labels = g_ptr_array_new();

    self->syncing = true;
    request->sweeps = g_new0(char *, OD_SWEEP_AXES + 1);
    for (int axis = 0; axis < OD_SWEEP_AXES; axis++)
        request->sweeps[axis] = fill_axis(self, axis, request->setup);

    g_ptr_array_set_size(picker->keys, 0);
    for (guint i = 0; i < results->results->len; i++) {
        if (g_str_has_prefix(od_report_result_at(results, i)->key, "rolled_"))
            continue;
        g_ptr_array_add(picker->keys, g_strdup(od_report_result_at(results, i)->key));
        g_ptr_array_add(labels, (gpointer)od_report_result_at(results, i)->label);
    }
    request->result = g_strdup(offer(picker, labels, request->setup->sheet->headline));
    self->syncing = false;
}

static const char *const picker_keys[PICKERS] = {"vary", "against", "show"};
static const char *const value_keys[OD_SWEEP_AXES] = {"down", "across"};

void od_sweep_panel_save(OdSweepPanel *self, GKeyFile *keys, const char *group) {
    for (int i = 0; i < PICKERS; i++)
        if (self->picker[i].chosen)
            g_key_file_set_string(keys, group, picker_keys[i], self->picker[i].chosen);
    for (int axis = 0; axis < OD_SWEEP_AXES; axis++)
        if (self->typed[axis])
            g_key_file_set_string(keys, group, value_keys[axis],
                                  gtk_editable_get_text(GTK_EDITABLE(self->values[axis])));
}

void od_sweep_panel_restore(OdSweepPanel *self, GKeyFile *keys, const char *group) {
    for (int i = 0; i < PICKERS; i++) {
        g_free(self->picker[i].chosen);
        self->picker[i].chosen = g_key_file_get_string(keys, group, picker_keys[i], NULL);
    }
    for (int axis = 0; axis < OD_SWEEP_AXES; axis++) {
        g_autofree char *values = g_key_file_get_string(keys, group, value_keys[axis], NULL);
        if (values)
            gtk_editable_set_text(GTK_EDITABLE(self->values[axis]), values);
    }
}

static void od_sweep_panel_finalize(GObject *object) {
    for (int i = 0; i < PICKERS; i++) {
        g_ptr_array_unref(OD_SWEEP_PANEL(object)->picker[i].keys);
        g_free(OD_SWEEP_PANEL(object)->picker[i].chosen);
    }
    G_OBJECT_CLASS(od_sweep_panel_parent_class)->finalize(object);
}

static void od_sweep_panel_class_init(OdSweepPanelClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_sweep_panel_finalize;
    g_signal_new("changed", OD_TYPE_SWEEP_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void od_sweep_panel_init(OdSweepPanel *self) {
    const char *const labels[PICKERS] = {_("Vary"), _("Against"), _("Show")};
    const char *const value_names[OD_SWEEP_AXES] = {_("Values down"), _("Values across")};
    GtkGrid *grid = GTK_GRID(self);

    g_object_set(self, "row-spacing", 6, "column-spacing", 8, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "controls");
    for (int row = 0; row < PICKERS; row++) {
        Picker *picker = &self->picker[row];
        *picker = (Picker){od_grid_add_drop_down(grid, row, labels[row]),
                           g_ptr_array_new_with_free_func(g_free)};
        gtk_drop_down_set_enable_search(GTK_DROP_DOWN(picker->drop_down), TRUE);

        g_signal_connect_swapped(picker->drop_down, "notify::selected", G_CALLBACK(on_edited),
                                 self);

        if (row == RESULT) {
            /* It has no values beside it, and results have long names. */
            GtkLayoutManager *layout = gtk_widget_get_layout_manager(GTK_WIDGET(self));
            g_object_set(gtk_layout_manager_get_layout_child(layout, picker->drop_down),
                         "column-span", 2, NULL);
            continue;
        }

        self->values[row] = g_object_new(
            GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 6, "max-width-chars", 6, "tooltip-text",
            _("A range such as 1..10 or 0..50:5, or a list such as 1, 2, 4"), NULL);
        od_widget_set_name(self->values[row], value_names[row]);
        g_signal_connect_swapped(self->values[row], "notify::text", G_CALLBACK(on_edited), self);
        gtk_grid_attach(grid, self->values[row], 2, row, 1, 1);
    }
}
