#include "ui/forms/profile-saver.h"

#include "report/text.h"
#include "ui/widgets/widgets.h"

struct _OdProfileSaver {
    AdwBin parent;
    OdCurrentSetup *current;
    OdRosterStore *store;
    int side;
    GtkWidget *popover; /* made when it is first shown */
    /* In the popover. The user's rosters are offered in their order, and then a new one. */
    GtkWidget *name, *rosters, *save;
    char *last_title;   /* of the roster that was saved to; may be NULL */
    char *offered_name; /* what `name` was filled with; NULL at first and after a save */
};

G_DEFINE_FINAL_TYPE(OdProfileSaver, od_profile_saver, ADW_TYPE_BIN)

static OdProfile shown_profile(OdProfileSaver *self, OdArena *arena) {
    const OdSetup *setup = od_current_setup_get(self->current);
    const OdProfileUse *use = &setup->sheet->profiles;
    const OdGroup *models = od_profile_group(setup->sheet, self->side);
    return use->give(arena, setup, self->side, od_current_setup_cursor(self->current, models));
}

/* The shown profile under the typed name. False if that is no name. */
static bool named_profile(OdProfileSaver *self, OdArena *arena, OdProfile *profile) {
    *profile = shown_profile(self, arena);
    const OdField *field = od_fields_name(profile->fields);
    OdValue *values = od_arena_array(arena, OdValue, od_fields_count(profile->fields));

    for (int i = 0; profile->fields[i].key; i++)
        values[i] = profile->values[i];
    profile->values = values;
    return od_field_read(arena, field, gtk_editable_get_text(GTK_EDITABLE(self->name)),
                         OD_MARK_UNKNOWN, &values[field - profile->fields], NULL) &&
           *od_profile_name(profile);
}

static void on_name_changed(OdProfileSaver *self) {
    g_autoptr(OdArena) arena = od_arena_new();
    OdProfile profile;
    gtk_widget_set_sensitive(self->save, named_profile(self, arena, &profile));
}

static void save(OdProfileSaver *self) {
    g_autoptr(OdArena) arena = od_arena_new();
    OdProfile profile;
    if (!named_profile(self, arena, &profile))
        return;

    guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->rosters)) + 1;
    if (index >= od_roster_store_contents(self->store)->rosters->len)
        index = OD_NEW_ROSTER;
    gtk_popover_popdown(GTK_POPOVER(self->popover));
    index = od_roster_store_put_profile(self->store, index, &profile);
    if (index == 0)
        return;

    const OdRoster *roster = od_roster_store_contents(self->store)->rosters->pdata[index];
    g_clear_pointer(&self->offered_name, g_free);
    g_free(self->last_title);
    self->last_title = g_strdup(roster->title);
    gtk_widget_activate_action(
        GTK_WIDGET(self), "win.tell", "s",
        od_printf(arena, _("Saved “%s” to “%s”"),
                  od_isolated(arena, od_profile_name(&roster->model[roster->models - 1])),
                  od_isolated(arena, roster->title)));
}

static void offer_rosters(OdProfileSaver *self) {
    const GPtrArray *rosters = od_roster_store_contents(self->store)->rosters;
    const guint last = self->last_title ? od_roster_store_find(self->store, self->last_title) : 0;
    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);

    for (guint r = 1; r < rosters->len; r++)
        g_ptr_array_add(titles, g_strdup(((const OdRoster *)rosters->pdata[r])->title));
    g_ptr_array_add(titles, g_strdup(_("A new roster")));
    od_drop_down_offer(self->rosters, titles);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->rosters), last ? last - 1 : 0);
}

static void on_rosters_changed(OdProfileSaver *self) {
    if (self->popover)
        offer_rosters(self);
}

static void make_popover(OdProfileSaver *self) {
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12,
                                   "width-request", 280, NULL);

    self->name = g_object_new(GTK_TYPE_ENTRY, "max-length", OD_MAX_NAME, "hexpand", TRUE, NULL);
    self->save = gtk_button_new_with_label(_("Save to Roster"));
    od_widget_set_name(self->name, _("Name in the roster"));
    gtk_widget_add_css_class(self->save, "suggested-action");
    g_signal_connect_swapped(self->name, "changed", G_CALLBACK(on_name_changed), self);
    g_signal_connect_swapped(self->name, "activate", G_CALLBACK(save), self);
    g_signal_connect_swapped(self->save, "clicked", G_CALLBACK(save), self);

    gtk_grid_attach(GTK_GRID(grid),
                    g_object_new(GTK_TYPE_LABEL, "label", _("Name"), "xalign", 0.0, NULL), 0, 0, 1,
                    1);
    gtk_grid_attach(GTK_GRID(grid), self->name, 1, 0, 1, 1);
    self->rosters = od_grid_add_drop_down(GTK_GRID(grid), 1, _("Roster"));
    gtk_grid_attach(GTK_GRID(grid), self->save, 0, 2, 2, 1);
    self->popover = g_object_new(GTK_TYPE_POPOVER, "child", grid, NULL);
    gtk_widget_set_parent(self->popover, GTK_WIDGET(self));
}

/* A name that was typed for the same model is still there after Escape or a click elsewhere. */
static void offer_name(OdProfileSaver *self, const char *name) {
    if (g_strcmp0(name, self->offered_name) == 0)
        return;
    g_free(self->offered_name);
    self->offered_name = g_strdup(name);
    gtk_editable_set_text(GTK_EDITABLE(self->name), name);
}

static void fill_popover(OdProfileSaver *self) {
    g_autoptr(OdArena) arena = od_arena_new();
    const OdProfile profile = shown_profile(self, arena);

    offer_rosters(self);
    offer_name(self, od_profile_name(&profile));
    on_name_changed(self);
}

static void open_popover(GtkWidget *widget, const char *action, GVariant *side) {
    OdProfileSaver *self = OD_PROFILE_SAVER(widget);
    if (self->side != g_variant_get_int32(side))
        g_clear_pointer(&self->offered_name, g_free);
    self->side = g_variant_get_int32(side);
    if (!self->popover)
        make_popover(self);
    fill_popover(self);
    gtk_popover_popup(GTK_POPOVER(self->popover));
    gtk_widget_grab_focus(self->name);
}

static GtkWidget *button_new(const OdSheet *sheet) {
    g_autoptr(GMenu) menu = g_menu_new();
    for (int side = 0; side < OD_SIDES; side++) {
        g_autofree char *label =
            g_strdup_printf(_("Save %s to Roster…"), _(od_profile_group(sheet, side)->label));
        od_menu_add(menu, label, "saver.open", g_variant_new_int32(side));
    }
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("To Roster"), "has-frame",
                                     FALSE, "menu-model", menu, NULL);
    od_widget_set_name(button, _("To Roster"));
    return button;
}

GtkWidget *od_profile_saver_new(OdCurrentSetup *current, OdRosterStore *store) {
    OdProfileSaver *self = g_object_new(OD_TYPE_PROFILE_SAVER, "child",
                                        button_new(od_current_setup_get(current)->sheet), "hexpand",
                                        FALSE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "model-menu");
    self->current = g_object_ref(current);
    self->store = g_object_ref(store);
    g_signal_connect_object(store, "changed", G_CALLBACK(on_rosters_changed), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void od_profile_saver_dispose(GObject *object) {
    OdProfileSaver *self = OD_PROFILE_SAVER(object);
    g_clear_pointer(&self->popover, gtk_widget_unparent);
    g_clear_object(&self->current);
    g_clear_object(&self->store);
    g_clear_pointer(&self->last_title, g_free);
    g_clear_pointer(&self->offered_name, g_free);
    G_OBJECT_CLASS(od_profile_saver_parent_class)->dispose(object);
}

static void od_profile_saver_class_init(OdProfileSaverClass *klass) {
    G_OBJECT_CLASS(klass)->dispose = od_profile_saver_dispose;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "saver.open", "i", open_popover);
}

static void od_profile_saver_init(OdProfileSaver *self) {
}
