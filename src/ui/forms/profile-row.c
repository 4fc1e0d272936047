#include "ui/forms/profile-row.h"

#include "model/sides.h"
#include "report/text.h"
#include "ui/widgets.h"

struct _OdProfileRow {
    GtkBox parent;
    OdCurrentSetup *current;
    OdRosterStore *store;
    GtkWidget *button[OD_SIDES];
    /* The open popover's list, and the profiles in it. */
    int side;
    GtkStringList *names;
    GPtrArray *found;
};

G_DEFINE_FINAL_TYPE(OdProfileRow, od_profile_row, GTK_TYPE_BOX)

static void search(OdProfileRow *self, GtkEditable *entry) {
    const GPtrArray *rosters = od_roster_store_contents(self->store)->rosters;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_set_size(self->found, 0);
    for (guint r = 1; r < rosters->len; r++) {
        const OdRoster *roster = rosters->pdata[r];
        for (OdProfile *profile = roster->model; profile < &roster->model[roster->models];
             profile++) {
            if (!g_str_match_string(gtk_editable_get_text(entry), od_profile_name(profile), TRUE))
                continue;
            g_ptr_array_add(self->found, profile);
            g_ptr_array_add(
                names, rosters->len > 2
                           ? g_strdup_printf("%s (%s)", od_profile_name(profile), roster->title)
                           : g_strdup(od_profile_name(profile)));
        }
    }
    od_string_list_assign(self->names, names);
}

static void pick(OdProfileRow *self, guint position) {
    if (position >= self->found->len)
        return;
    g_autoptr(OdArena) arena = od_arena_new();
    const OdSheet *sheet = od_current_setup_get(self->current)->sheet;
    const OdGroup *models = od_sheet_records(sheet, od_side_key[self->side]);

    od_current_setup_apply(
        self->current,
        od_profile_edits(arena, od_current_setup_get(self->current), self->found->pdata[position],
                         self->side, models ? od_current_setup_cursor(self->current, models) : 0,
                         NULL));
    gtk_menu_button_popdown(GTK_MENU_BUTTON(self->button[self->side]));
}

static void pick_first(OdProfileRow *self) {
    pick(self, 0);
}

static void make_popover(GtkMenuButton *button, gpointer data) {
    OdProfileRow *self = data;
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), *entry = gtk_search_entry_new();
    GtkWidget *list = gtk_list_view_new(
        GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(g_object_ref(self->names)))),
        od_text_factory_new(30));

    self->side = GTK_WIDGET(button) == self->button[OD_V] ? OD_V : OD_H;
    search(self, GTK_EDITABLE(entry));
    od_widget_set_name(entry, _("Search by Name"));
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(list), TRUE);
    gtk_widget_add_css_class(list, "navigation-sidebar");
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(search), self);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(pick_first), self);
    g_signal_connect_swapped(entry, "stop-search", G_CALLBACK(gtk_menu_button_popdown), button);
    g_signal_connect_swapped(list, "activate", G_CALLBACK(pick), self);

    gtk_box_append(GTK_BOX(box), entry);
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "min-content-height", 240, "width-request", 260,
                                NULL));
    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", box, NULL));
}

static void on_rosters_changed(OdProfileRow *self) {
    g_ptr_array_set_size(self->found, 0);
    gtk_widget_set_visible(GTK_WIDGET(self),
                           od_roster_store_contents(self->store)->rosters->len > 1);
}

void od_profile_row_bind(OdProfileRow *self, OdCurrentSetup *current, OdRosterStore *store) {
    self->current = g_object_ref(current);
    self->store = g_object_ref(store);
    g_signal_connect_object(store, "changed", G_CALLBACK(on_rosters_changed), self,
                            G_CONNECT_SWAPPED);
    on_rosters_changed(self);
}

static void od_profile_row_finalize(GObject *object) {
    OdProfileRow *self = OD_PROFILE_ROW(object);
    g_clear_object(&self->current);
    g_clear_object(&self->store);
    g_object_unref(self->names);
    g_ptr_array_unref(self->found);
    G_OBJECT_CLASS(od_profile_row_parent_class)->finalize(object);
}

static void od_profile_row_class_init(OdProfileRowClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_profile_row_finalize;
}

static void od_profile_row_init(OdProfileRow *self) {
    GtkWidget *buttons =
        g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, "hexpand", TRUE, NULL);
    self->names = gtk_string_list_new(NULL);
    self->found = g_ptr_array_new();

    for (int s = 0; s < OD_SIDES; s++) {
        g_autofree char *name = g_strdup_printf("%s: %s", od_side_letter[s], _("From roster"));
        self->button[s] = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Pick"), NULL);
        gtk_widget_add_css_class(self->button[s], "quiet");
        od_widget_set_name(self->button[s], name);
        gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->button[s]), make_popover, self,
                                              NULL);
        gtk_box_append(GTK_BOX(buttons), self->button[s]);
    }
    gtk_box_set_spacing(GTK_BOX(self), 6);
    gtk_box_append(GTK_BOX(self), od_field_name_new(_("From roster")));
    gtk_box_append(GTK_BOX(self), buttons);
}
