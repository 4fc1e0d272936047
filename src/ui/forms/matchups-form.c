#include "ui/forms/matchups-form.h"

#include "report/text.h"
#include "sheets/list.h"
#include "ui/widgets.h"

enum { BY = OD_SIDES, CHOICES };

struct _OdMatchupsForm {
    GtkBox parent;
    OdRosterStore *store;
    GtkGrid *grid;
    GtkWidget *choice[CHOICES];
    GtkWidget *forget[OD_SIDES];
    const OdSheet **sheets; /* behind the ways to compare */
    bool syncing;
};

G_DEFINE_FINAL_TYPE(OdMatchupsForm, od_matchups_form, GTK_TYPE_BOX)

static guint chosen(OdMatchupsForm *self, int choice) {
    return gtk_drop_down_get_selected(GTK_DROP_DOWN(self->choice[choice]));
}

static void on_chosen(OdMatchupsForm *self) {
    if (!self->syncing)
        od_roster_store_choose(self->store, (const guint[]){chosen(self, OD_V), chosen(self, OD_H)},
                               self->sheets[chosen(self, BY)], NULL, false);
}

static void on_forget(OdMatchupsForm *self, GtkWidget *button) {
    od_roster_store_remove(self->store, chosen(self, button == self->forget[OD_V] ? OD_V : OD_H));
}

static void on_rosters_changed(OdMatchupsForm *self) {
    const OdStoredRosters *contents = od_roster_store_contents(self->store);
    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < contents->rosters->len; i++) {
        const OdRoster *roster = contents->rosters->pdata[i];
        g_ptr_array_add(titles, g_strdup_printf("%s (%d)", roster->title, roster->models));
    }

    self->syncing = true;
    for (int s = 0; s < OD_SIDES; s++) {
        od_drop_down_offer(self->choice[s], titles);
        gtk_drop_down_set_selected(GTK_DROP_DOWN(self->choice[s]), contents->chosen[s]);
        gtk_widget_set_sensitive(self->forget[s], contents->chosen[s] > 0);
    }
    for (guint i = 0; self->sheets[i]; i++)
        if (self->sheets[i] == contents->by)
            gtk_drop_down_set_selected(GTK_DROP_DOWN(self->choice[BY]), i);
    self->syncing = false;
}

static void od_matchups_form_finalize(GObject *object) {
    g_object_unref(OD_MATCHUPS_FORM(object)->store);
    g_free(OD_MATCHUPS_FORM(object)->sheets);
    G_OBJECT_CLASS(od_matchups_form_parent_class)->finalize(object);
}

static void od_matchups_form_class_init(OdMatchupsFormClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_matchups_form_finalize;
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass),
                                                OD_RESOURCE("ui/matchups-form.ui"));
    gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), OdMatchupsForm, grid);
}

static void od_matchups_form_init(OdMatchupsForm *self) {
    const char *const labels[CHOICES] = {_("Rows"), _("Columns"), _("Compare by")};
    g_autoptr(GPtrArray) ways = g_ptr_array_new();

    gtk_widget_init_template(GTK_WIDGET(self));
    for (int row = 0; row < CHOICES; row++)
        self->choice[row] = od_grid_add_drop_down(self->grid, row, labels[row]);
    for (int s = 0; s < OD_SIDES; s++) {
        self->forget[s] = g_object_new(GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic",
                                       "tooltip-text", _("Forget This Roster"), NULL);
        od_widget_set_name(self->forget[s], _("Forget This Roster"));
        g_signal_connect_swapped(self->forget[s], "clicked", G_CALLBACK(on_forget), self);
        gtk_grid_attach(self->grid, self->forget[s], 2, s, 1, 1);
    }
    self->sheets = od_sheets_with_matchups();
    for (const OdSheet **sheet = self->sheets; *sheet; sheet++)
        g_ptr_array_add(ways, _((*sheet)->matchups.label));
    od_drop_down_offer(self->choice[BY], ways);
    for (int row = 0; row < CHOICES; row++)
        g_signal_connect_swapped(self->choice[row], "notify::selected", G_CALLBACK(on_chosen),
                                 self);
}

GtkWidget *od_matchups_form_new(OdRosterStore *store) {
    OdMatchupsForm *self = g_object_new(OD_TYPE_MATCHUPS_FORM, NULL);
    self->store = g_object_ref(store);
    g_signal_connect_object(store, "changed", G_CALLBACK(on_rosters_changed), self,
                            G_CONNECT_SWAPPED);
    on_rosters_changed(self);
    return GTK_WIDGET(self);
}
