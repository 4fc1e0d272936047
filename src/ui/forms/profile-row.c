#include "ui/forms/rows.h"

#include "frame/matchups/name-search.h"
#include "frame/sheet/sides.h"
#include "report/text.h"
#include "sheets/list.h"
#include "ui/widgets/widgets.h"

struct _OdProfileRow {
    GtkBox parent;
    OdCurrentSetup *current;
    OdRosterStore *store;
    char *group; /* NULL for both sides */
    GtkWidget *button[OD_SIDES];
    /* The open popover's list, and the profiles in it. */
    int side;
    GtkStringList *names;
    GPtrArray *found;
    OdArena *arena; /* has those that are not a roster's */
};

enum { PROP_GROUP = 1 };

G_DEFINE_FINAL_TYPE(OdProfileRow, od_profile_row, GTK_TYPE_BOX)

static bool holds_part(OdProfileRow *self) {
    return !od_current_setup_get(self->current)->sheet->profiles.give;
}

static void add_sides(OdProfileRow *self, const char *wanted, GPtrArray *names) {
    OdOpenDocument *document = od_current_setup_document(self->current);
    const OdEntry *entry = od_arena_keep(
        self->arena, od_entry_ref(od_open_document_front(document, od_sheet_for_rosters())),
        (GDestroyNotify)od_entry_unref);
    const OdSheet *sheet = entry->setup->sheet;

    for (int side = 0; side < OD_SIDES && !entry->is_example; side++) {
        for (int i = 0; i < od_setup_count(entry->setup, od_profile_group(sheet, side)); i++) {
            OdProfile *profile = od_arena_array(self->arena, OdProfile, 1);
            *profile = sheet->profiles.give(self->arena, entry->setup, side, i);
            if (!od_name_matches(od_profile_name(profile), wanted))
                continue;
            g_ptr_array_add(self->found, profile);
            g_ptr_array_add(names,
                            g_strdup_printf("%s (%s)", od_side_name(od_profile_name(profile), side),
                                            od_sheet_title(sheet)));
        }
    }
}

static void search(OdProfileRow *self, GtkEditable *entry) {
    const GPtrArray *rosters = od_roster_store_contents(self->store)->rosters;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_set_size(self->found, 0);
    g_clear_pointer(&self->arena, od_arena_free);
    self->arena = od_arena_new();
    if (holds_part(self))
        add_sides(self, gtk_editable_get_text(entry), names);
    for (guint r = 1; r < rosters->len; r++) {
        const OdRoster *roster = rosters->pdata[r];
        for (OdProfile *profile = roster->model; profile < &roster->model[roster->models];
             profile++) {
            if (!od_name_matches(od_profile_name(profile), gtk_editable_get_text(entry)))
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
    g_autoptr(GString) notes = g_string_new(NULL);
    od_current_setup_take(self->current, self->found->pdata[position], self->side, notes);
    gtk_menu_button_popdown(GTK_MENU_BUTTON(self->button[self->side]));
    if (notes->len)
        gtk_widget_activate_action(GTK_WIDGET(self), "win.tell", "s", g_strchomp(notes->str));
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

static void show_if_any(OdProfileRow *self) {
    OdOpenDocument *document = od_current_setup_document(self->current);
    gtk_widget_set_visible(
        GTK_WIDGET(self),
        od_roster_store_contents(self->store)->rosters->len > 1 ||
            (holds_part(self) &&
             !od_open_document_front(document, od_sheet_for_rosters())->is_example));
}

static void on_rosters_changed(OdProfileRow *self) {
    g_ptr_array_set_size(self->found, 0);
    show_if_any(self);
}

static GtkWidget *pick_button_new(OdProfileRow *self, const OdGroup *models) {
    g_autofree char *name = g_strdup_printf("%s: %s", _(models->label), _("From roster"));
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Pick"), NULL);

    gtk_widget_add_css_class(button, "quiet");
    od_widget_set_name(button, name);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), make_popover, self, NULL);
    return button;
}

void od_profile_row_bind(OdProfileRow *self, OdCurrentSetup *current, OdRosterStore *store) {
    self->current = g_object_ref(current);
    self->store = g_object_ref(store);

    GtkBox *picks =
        g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, "hexpand", TRUE, NULL);
    gtk_box_append(GTK_BOX(self), od_field_name_new(_("From roster")));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(picks));
    for (int side = 0; side < OD_SIDES; side++) {
        const OdGroup *models = od_profile_group(od_current_setup_get(current)->sheet, side);
        if (self->group && !g_str_equal(self->group, models->prefix))
            continue;
        self->button[side] = pick_button_new(self, models);
        gtk_box_append(picks, self->button[side]);
    }
    g_signal_connect_object(store, "changed", G_CALLBACK(on_rosters_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(od_current_setup_document(current), "changed", G_CALLBACK(show_if_any),
                            self, G_CONNECT_SWAPPED);
    on_rosters_changed(self);
}

static void od_profile_row_finalize(GObject *object) {
    OdProfileRow *self = OD_PROFILE_ROW(object);
    g_clear_object(&self->current);
    g_clear_object(&self->store);
    g_free(self->group);
    g_object_unref(self->names);
    g_ptr_array_unref(self->found);
    g_clear_pointer(&self->arena, od_arena_free);
    G_OBJECT_CLASS(od_profile_row_parent_class)->finalize(object);
}

static void od_profile_row_set_property(GObject *object, guint id, const GValue *value,
                                        GParamSpec *spec) {
    OD_PROFILE_ROW(object)->group = g_value_dup_string(value);
}

static void od_profile_row_class_init(OdProfileRowClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_profile_row_finalize;
    G_OBJECT_CLASS(klass)->set_property = od_profile_row_set_property;
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), PROP_GROUP,
        g_param_spec_string("group", NULL, NULL, NULL,
                            G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void od_profile_row_init(OdProfileRow *self) {
    self->names = gtk_string_list_new(NULL);
    self->found = g_ptr_array_new();
    gtk_box_set_spacing(GTK_BOX(self), 6);
}
