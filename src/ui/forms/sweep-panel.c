#include "ui/forms/sweep-panel.h"

#include "frame/sheet/setup-cells.h"
#include "frame/sweep/sweep.h"
#include "report/text.h"
#include "ui/widgets/widgets.h"

/* A drop-down, and the keys behind its labels. */
typedef struct {
    GtkWidget *drop_down;
    GPtrArray *keys;
} Picker;

enum { RESULT = OD_SWEEP_AXES, PICKERS };

struct _OdSweepPanel {
    GtkGrid parent;
    Picker picker[PICKERS];
    GtkWidget *values[OD_SWEEP_AXES];
    OdCurrentSetup *current;
    bool syncing;
};

G_DEFINE_FINAL_TYPE(OdSweepPanel, od_sweep_panel, GTK_TYPE_GRID)

static char *chosen_key(const Picker *picker) {
    return picker->keys->pdata[gtk_drop_down_get_selected(GTK_DROP_DOWN(picker->drop_down))];
}

static void on_edited(OdSweepPanel *self, GParamSpec *spec, GtkWidget *control) {
    if (self->syncing)
        return;
    OdWhatIf what_if = od_current_setup_entry(self->current)->what_if;

    for (int axis = 0; axis < OD_SWEEP_AXES; axis++) {
        const bool typed = control == self->values[axis];
        if (!typed && control != self->picker[axis].drop_down)
            continue;
        what_if.key[axis] = chosen_key(&self->picker[axis]);
        what_if.values[axis] = typed ? (char *)gtk_editable_get_text(GTK_EDITABLE(control)) : NULL;
    }
    if (control == self->picker[RESULT].drop_down)
        what_if.result = chosen_key(&self->picker[RESULT]);
    od_current_setup_set_what_if(self->current, &what_if);
}

/* Keeps the choice if it is still on offer; otherwise goes to `usual`. Returns the key. */
static const char *offer(const Picker *picker, GPtrArray *labels, const char *chosen,
                         const char *usual) {
    guint index = 0;
    /* A bag of words has no number to vary, and may have none to show. */
    if (labels->len == 0) {
        g_ptr_array_add(picker->keys, g_strdup(""));
        g_ptr_array_add(labels, g_strdup(_("Nothing yet: add a number to your cells")));
    }
    if (!chosen || !g_ptr_array_find_with_equal_func(picker->keys, chosen, g_str_equal, &index))
        g_ptr_array_find_with_equal_func(picker->keys, usual, g_str_equal, &index);
    od_drop_down_offer(picker->drop_down, labels);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(picker->drop_down), index);
    return picker->keys->pdata[index];
}

/* "KEY=VALUES", or NULL for no input. */
static char *fill_axis(OdSweepPanel *self, int axis, const OdSetup *setup) {
    Picker *picker = &self->picker[axis];
    g_autoptr(GArray) keys = od_setup_offered_keys(setup);
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_set_size(picker->keys, 0);
    if (axis > 0) {
        g_ptr_array_add(picker->keys, g_strdup(""));
        g_ptr_array_add(labels, g_strdup(_("Nothing: draw a chart")));
    }
    for (guint i = 0; i < keys->len; i++) {
        const OdKey key = g_array_index(keys, OdKey, i);
        if (key.field->kind == OD_FIELD_TEXT || key.field->kind == OD_FIELD_SET ||
            key.field->is_view)
            continue;
        g_ptr_array_add(picker->keys, od_key_text(key));
        g_ptr_array_add(labels, od_setup_key_label(setup, key));
    }

    const OdWhatIf *what_if = &od_current_setup_entry(self->current)->what_if;
    g_autoptr(OdArena) arena = od_arena_new();
    const char *own_values = NULL;
    const char *own = axis == 0 && setup->sheet->what_if.first_axis
                          ? setup->sheet->what_if.first_axis(arena, setup, &own_values)
                          : NULL;
    const char *usual = own ? own : setup->sheet->what_if.keys[axis];
    if (axis > 0 && !what_if->key[0] && g_str_equal(usual, chosen_key(&self->picker[0])))
        usual = "";
    const char *key = offer(picker, labels, what_if->key[axis], usual);
    /* Values that were typed for an input that has since gone do not carry over to another. */
    const bool typed =
        what_if->values[axis] && (!what_if->key[axis] || g_str_equal(what_if->key[axis], key));
    g_autofree char *values = NULL;
    OdKey read;

    if (!*key || !od_setup_key_read(setup, key, &read, NULL))
        values = g_strdup("");
    else if (!typed && g_strcmp0(key, own) == 0)
        values = g_strdup(own_values);
    else
        values = typed ? g_strdup(what_if->values[axis]) : od_sweep_suggest(setup, read);
    gtk_widget_set_sensitive(self->values[axis], *key != '\0');
    if (!g_str_equal(values, gtk_editable_get_text(GTK_EDITABLE(self->values[axis]))))
        gtk_editable_set_text(GTK_EDITABLE(self->values[axis]), values);
    return *key ? g_strconcat(key, "=", values, NULL) : NULL;
}

/* Returns the key of the one that is chosen. */
static const char *offer_results(OdSweepPanel *self, const OdReport *results, const char *usual) {
    Picker *picker = &self->picker[RESULT];
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_set_size(picker->keys, 0);
    for (guint i = 0; i < results->results->len; i++) {
        if (g_str_has_prefix(od_report_result_at(results, i)->key, "rolled_"))
            continue;
        g_ptr_array_add(picker->keys, g_strdup(od_report_result_at(results, i)->key));
        g_ptr_array_add(labels, g_strdup(od_report_result_at(results, i)->label));
    }
    return offer(picker, labels, od_current_setup_entry(self->current)->what_if.result, usual);
}

void od_sweep_panel_fill(OdSweepPanel *self, OdRequest *request, const OdReport *results) {
    self->syncing = true;
    request->sweeps = g_new0(char *, OD_SWEEP_AXES + 1);
    for (int axis = 0; axis < OD_SWEEP_AXES; axis++)
        request->sweeps[axis] = fill_axis(self, axis, request->setup);
    request->result = g_strdup(offer_results(self, results, od_leading_result(request->setup)));
    self->syncing = false;
}

void od_sweep_panel_follow(OdSweepPanel *self, const OdRequest *request, const OdReport *report) {
    self->syncing = true;
    offer_results(self, report, request->result);
    self->syncing = false;
}

static void od_sweep_panel_finalize(GObject *object) {
    for (int i = 0; i < PICKERS; i++)
        g_ptr_array_unref(OD_SWEEP_PANEL(object)->picker[i].keys);
    g_object_unref(OD_SWEEP_PANEL(object)->current);
    G_OBJECT_CLASS(od_sweep_panel_parent_class)->finalize(object);
}

static void od_sweep_panel_class_init(OdSweepPanelClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_sweep_panel_finalize;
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
        od_drop_down_enable_search(picker->drop_down);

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

GtkWidget *od_sweep_panel_new(OdCurrentSetup *current) {
    OdSweepPanel *self = g_object_new(OD_TYPE_SWEEP_PANEL, NULL);
    self->current = g_object_ref(current);
    return GTK_WIDGET(self);
}
