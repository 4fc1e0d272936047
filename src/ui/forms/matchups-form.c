#include "ui/forms/matchups-form.h"

#include "frame/matchups/matchups.h"
#include "report/text.h"
#include "sheets/list.h"
#include "ui/forms/roster-editor.h"
#include "ui/widgets/widgets.h"

/* The grid has a roster and its search for each side, and then the way to compare. Each drop-down
 * has its name and any buttons in the row above, which keeps the form narrow in any language. */
enum { ROWS_A_CHOICE = 2, ROWS_A_SIDE = ROWS_A_CHOICE + 1 };
enum {
    BY_ROW = ROWS_A_SIDE * OD_SIDES,
    RESULT_ROW = BY_ROW + ROWS_A_CHOICE,
    MIGHT_ROW = RESULT_ROW + ROWS_A_CHOICE
};
enum { NAME_COLUMN, EDIT_COLUMN, FORGET_COLUMN, COLUMNS };

struct _OdMatchupsForm {
    GtkBox parent;
    OdRosterStore *store;
    GtkGrid *grid;
    GtkWidget *roster[OD_SIDES], *search[OD_SIDES], *edit[OD_SIDES], *forget[OD_SIDES];
    GtkWidget *by, *result, *without_might, *roster_help;
    const OdSheet **sheets;   /* behind the ways to compare */
    OdReport *results;        /* all those of the sheet */
    GPtrArray *offered;       /* the keys of those in the menu */
    guint searched[OD_SIDES]; /* the roster that each search was typed for */
    OdPairCache *solved;      /* so that a search or an edit computes only the new pairs */
    bool syncing;
};

G_DEFINE_FINAL_TYPE(OdMatchupsForm, od_matchups_form, GTK_TYPE_BOX)

static guint chosen(GtkWidget *drop_down) {
    return gtk_drop_down_get_selected(GTK_DROP_DOWN(drop_down));
}

static void on_chosen(OdMatchupsForm *self) {
    if (self->syncing)
        return;
    const OdSheet *by = self->sheets[chosen(self->by)];
    /* Another sheet has other results, and starts with its usual one. */
    g_autofree char *result = g_str_equal(by->id, self->results->sheet)
                                  ? g_strdup(self->offered->pdata[chosen(self->result)])
                                  : NULL;
    od_roster_store_choose(
        self->store, (const guint[]){chosen(self->roster[OD_V]), chosen(self->roster[OD_H])}, by,
        result, gtk_check_button_get_active(GTK_CHECK_BUTTON(self->without_might)));
}

static void announce(OdMatchupsForm *self) {
    g_signal_emit_by_name(self, "changed");
}

static void edit_roster(OdMatchupsForm *self, guint index) {
    od_roster_editor_present(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), self->store, index);
}

static void on_edit(OdMatchupsForm *self, GtkWidget *button) {
    edit_roster(self, chosen(self->roster[button == self->edit[OD_V] ? OD_V : OD_H]));
}

static void on_new(OdMatchupsForm *self) {
    edit_roster(self, OD_NEW_ROSTER);
}

static void on_forget(OdMatchupsForm *self, GtkWidget *button) {
    od_roster_store_remove(self->store,
                           chosen(self->roster[button == self->forget[OD_V] ? OD_V : OD_H]));
}

static void show_rosters(OdMatchupsForm *self, const OdStoredRosters *contents) {
    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < contents->rosters->len; i++) {
        const OdRoster *roster = contents->rosters->pdata[i];
        g_ptr_array_add(titles, g_strdup_printf("%s (%d)", roster->title, roster->models));
    }
    for (int s = 0; s < OD_SIDES; s++) {
        od_drop_down_offer(self->roster[s], titles);
        gtk_drop_down_set_selected(GTK_DROP_DOWN(self->roster[s]), contents->chosen[s]);
        gtk_widget_set_sensitive(self->forget[s], contents->chosen[s] > 0);
        if (self->searched[s] != contents->chosen[s])
            gtk_editable_set_text(GTK_EDITABLE(self->search[s]), "");
        self->searched[s] = contents->chosen[s];
    }
    /* The first roster is the example. */
    gtk_widget_set_visible(self->roster_help, contents->rosters->len == 1);
}

/* A result that repeats another is on offer only while it is the one in use. */
static void offer_results(OdMatchupsForm *self, const OdSheet *by, const OdResult *in_use) {
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    const char *const *repeats = by->matchups.repeats;
    guint selected = 0;

    g_ptr_array_set_size(self->offered, 0);
    for (guint i = 0; i < self->results->results->len; i++) {
        const OdResult *result = od_report_result_at(self->results, i);
        if (result == in_use)
            selected = labels->len;
        else if (repeats && g_strv_contains(repeats, result->key))
            continue;
        g_ptr_array_add(labels, (gpointer)result->label);
        g_ptr_array_add(self->offered, (gpointer)result->key);
    }
    od_drop_down_offer(self->result, labels);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->result), selected);
}

static void show_way(OdMatchupsForm *self, const OdStoredRosters *contents) {
    const OdSheet *by = contents->by;
    if (!self->results || !g_str_equal(self->results->sheet, by->id)) {
        g_clear_pointer(&self->results, od_report_unref);
        self->results = od_matchups_results(by);
    }

    const OdResult *result =
        contents->result ? od_report_result(self->results, contents->result) : NULL;
    offer_results(self, by, result ? result : od_report_result(self->results, by->matchups.result));
    for (guint i = 0; self->sheets[i]; i++)
        if (self->sheets[i] == by)
            gtk_drop_down_set_selected(GTK_DROP_DOWN(self->by), i);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->without_might), contents->without_might);
    gtk_widget_set_visible(self->without_might, by->matchups.might_key != NULL);
}

static void on_rosters_changed(OdMatchupsForm *self) {
    const OdStoredRosters *contents = od_roster_store_contents(self->store);
    self->syncing = true;
    show_rosters(self, contents);
    show_way(self, contents);
    self->syncing = false;
    announce(self);
}

static void od_matchups_form_finalize(GObject *object) {
    OdMatchupsForm *self = OD_MATCHUPS_FORM(object);
    g_object_unref(self->store);
    g_free(self->sheets);
    g_clear_pointer(&self->results, od_report_unref);
    g_ptr_array_unref(self->offered);
    od_pair_cache_unref(self->solved);
    G_OBJECT_CLASS(od_matchups_form_parent_class)->finalize(object);
}

static void od_matchups_form_class_init(OdMatchupsFormClass *klass) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = od_matchups_form_finalize;
    g_signal_new("changed", OD_TYPE_MATCHUPS_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, OD_RESOURCE("ui/matchups-form.ui"));
    gtk_widget_class_bind_template_child(widget_class, OdMatchupsForm, grid);
    gtk_widget_class_bind_template_child(widget_class, OdMatchupsForm, roster_help);
    gtk_widget_class_bind_template_callback(widget_class, on_new);
}

static GtkWidget *new_button(OdMatchupsForm *self, const char *icon, const char *name,
                             GCallback on_click) {
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                     "has-frame", FALSE, NULL);
    od_widget_set_name(button, name);
    g_signal_connect_swapped(button, "clicked", on_click, self);
    return button;
}

static void attach_wide(OdMatchupsForm *self, GtkWidget *control, int row) {
    gtk_grid_attach(self->grid, control, NAME_COLUMN, row, COLUMNS, 1);
}

static GtkWidget *add_choice(OdMatchupsForm *self, int row, const char *label, int label_columns) {
    GtkWidget *choice = od_drop_down_new();
    GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "hexpand", TRUE,
                                   "css-classes", (const char *[]){"part-name", NULL}, NULL);
    od_widget_set_name(choice, label);
    gtk_grid_attach(self->grid, name, NAME_COLUMN, row, label_columns, 1);
    attach_wide(self, choice, row + 1);
    return choice;
}

static void add_side(OdMatchupsForm *self, int side, const char *label, const char *search_name) {
    const int row = side * ROWS_A_SIDE;

    self->roster[side] = add_choice(self, row, label, 1);
    self->edit[side] =
        new_button(self, "document-edit-symbolic", _("Edit Roster…"), G_CALLBACK(on_edit));
    self->forget[side] =
        new_button(self, "user-trash-symbolic", _("Forget This Roster"), G_CALLBACK(on_forget));
    self->search[side] =
        g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Search"), "tooltip-text",
                     _("Parts of names, with commas between"), NULL);
    od_widget_set_name(self->search[side], search_name);
    gtk_grid_attach(self->grid, self->edit[side], EDIT_COLUMN, row, 1, 1);
    gtk_grid_attach(self->grid, self->forget[side], FORGET_COLUMN, row, 1, 1);
    attach_wide(self, self->search[side], row + ROWS_A_CHOICE);
    g_signal_connect_swapped(self->search[side], "search-changed", G_CALLBACK(announce), self);
}

static void od_matchups_form_init(OdMatchupsForm *self) {
    g_autoptr(GPtrArray) ways = g_ptr_array_new();

    gtk_widget_init_template(GTK_WIDGET(self));
    self->offered = g_ptr_array_new();
    self->solved = od_pair_cache_new();
    add_side(self, OD_V, _("Rows (V)"), _("Search rows"));
    add_side(self, OD_H, _("Columns (H)"), _("Search columns"));
    self->by = add_choice(self, BY_ROW, _("Compare by"), COLUMNS);
    self->result = add_choice(self, RESULT_ROW, _("Result"), COLUMNS);
    self->without_might = gtk_check_button_new_with_label(_("Leave Might out"));
    attach_wide(self, self->without_might, MIGHT_ROW);

    self->sheets = od_sheets_with_matchups();
    for (const OdSheet **sheet = self->sheets; *sheet; sheet++)
        g_ptr_array_add(ways, _((*sheet)->matchups.label));
    od_drop_down_offer(self->by, ways);

    GtkWidget *const choices[] = {self->roster[OD_V], self->roster[OD_H], self->by, self->result};
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++)
        g_signal_connect_swapped(choices[i], "notify::selected", G_CALLBACK(on_chosen), self);
    g_signal_connect_swapped(self->without_might, "toggled", G_CALLBACK(on_chosen), self);
}

GtkWidget *od_matchups_form_new(OdRosterStore *store) {
    OdMatchupsForm *self = g_object_new(OD_TYPE_MATCHUPS_FORM, NULL);
    self->store = g_object_ref(store);
    g_signal_connect_object(store, "changed", G_CALLBACK(on_rosters_changed), self,
                            G_CONNECT_SWAPPED);
    on_rosters_changed(self);
    return GTK_WIDGET(self);
}

OdRequest *od_matchups_form_request(OdMatchupsForm *self) {
    OdRequest *request = od_roster_store_request(self->store);
    /* A remembered result that the sheet does not have gives way to the one on show. */
    if (request->result && !od_report_result(self->results, request->result))
        g_clear_pointer(&request->result, g_free);
    for (int s = 0; s < OD_SIDES; s++)
        request->search[s] = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->search[s])));
    request->pairs = od_pair_cache_ref(self->solved);
    return request;
}
