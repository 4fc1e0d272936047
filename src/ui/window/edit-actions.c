#include "ui/window/actions.h"

#include "report/text.h"
#include "sheets/list.h"
#include "ui/widgets/widgets.h"

static OdCurrentSetup *shown(OdWindow *self) {
    return od_window_setup(self, od_window_page_id(self));
}

static void load_example(GSimpleAction *action, GVariant *target, gpointer data) {
    const char *id;
    int wanted;
    g_variant_get(target, "(&si)", &id, &wanted);

    const OdSheet *sheet = od_sheet_find(od_sheets, id, NULL);
    for (int i = 0; sheet && sheet->examples[i].title; i++) {
        g_autoptr(OdSetup) setup =
            i == wanted ? od_setup_new_example(sheet, &sheet->examples[i]) : NULL;
        if (!setup)
            continue;
        od_window_reclaim(data);
        od_open_document_add(od_window_document(data), setup, true);
        od_window_show_page(data, sheet->id);
    }
}

static void swap_sides(GSimpleAction *action, GVariant *target, gpointer data) {
    if (shown(data))
        od_current_setup_swap_sides(shown(data));
}

static void fill_examples(GtkMenuButton *button, gpointer data) {
    g_autoptr(GMenu) menu = g_menu_new();
    OdCurrentSetup *current = od_window_setup(data, od_window_page_id(data));
    const OdSheet *sheet = current ? od_current_setup_get(current)->sheet : od_sheets[0];

    for (int i = 0; sheet->examples[i].title; i++)
        od_menu_add(menu, _(sheet->examples[i].title), "win.example",
                    g_variant_new("(si)", sheet->id, i));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

/* The list that KEY=VALUE words are for, each starting "PREFIX.#."; NULL if none is on show. */
static const OdGroup *list_for(OdWindow *self, const char *edits) {
    g_autofree char *prefix = g_strndup(edits, strcspn(edits, "."));
    return shown(self) ? od_sheet_records(od_current_setup_get(shown(self))->sheet, prefix) : NULL;
}

/* The target is such words for the record that is chosen. */
static void edit_record(GSimpleAction *action, GVariant *target, gpointer data) {
    g_autoptr(GString) edits = g_string_new(g_variant_get_string(target, NULL));
    const OdGroup *group = list_for(data, edits->str);
    if (!group)
        return;

    g_autofree char *number =
        g_strdup_printf(".%d.", od_current_setup_cursor(shown(data), group) + 1);
    g_string_replace(edits, ".#.", number, 0);
    od_current_setup_apply(shown(data), edits->str);
}

/* The target is such words for a new record. */
static void add_record(GSimpleAction *action, GVariant *target, gpointer data) {
    const char *edits = g_variant_get_string(target, NULL);
    const OdGroup *group = list_for(data, edits);

    if (!group)
        return;
    if (od_setup_count(od_current_setup_get(shown(data)), group) == group->max)
        od_window_tell(data, _("The list holds at most %d"), group->max);
    od_current_setup_add_record(shown(data), group, edits);
}

/* The target is what a form has to say. */
static void tell(GSimpleAction *action, GVariant *target, gpointer data) {
    od_window_tell(data, "%s", g_variant_get_string(target, NULL));
}

static void travel(GSimpleAction *action, GVariant *target, gpointer data) {
    const OdTravel direction =
        g_str_equal(g_action_get_name(G_ACTION(action)), "undo") ? OD_UNDO : OD_REDO;
    if (!shown(data)) {
        od_roster_store_travel(od_window_rosters(data), direction);
        return;
    }
    OdOpenDocument *document = od_current_setup_document(shown(data));
    od_open_document_travel(document, direction);
    od_window_show_page(data, od_open_document_sheet(document)->id);
}

static void enable_travel(OdWindow *self) {
    static const char *const names[] = {[OD_UNDO] = "undo", [OD_REDO] = "redo"};
    for (OdTravel direction = OD_UNDO; direction <= OD_REDO; direction++)
        g_simple_action_set_enabled(
            G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), names[direction])),
            shown(self)
                ? od_open_document_can_travel(od_current_setup_document(shown(self)), direction)
                : od_roster_store_can_travel(od_window_rosters(self), direction));
}

/* An empty cell of What If may stand for values that no setup can have together. */
static void load_cell(OdWindow *self, const char *edits) {
    g_autoptr(OdSetup) trial = od_setup_copy(od_current_setup_get(shown(self)));
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) words = NULL;

    if (!g_shell_parse_argv(edits, NULL, &words, NULL))
        return;
    if (od_setup_assign(trial, (const char *const *)words, NULL, &error)) {
        od_current_setup_apply(shown(self), edits);
        return;
    }
    g_autofree char *cause = od_key_reword(trial->sheet, error->message);
    od_window_tell(self, "%s", cause);
}

static void on_cell_activated(OdWindow *self, const char *edits, const char *opens) {
    if (!opens) {
        load_cell(self, edits);
        return;
    }
    g_autoptr(OdSetup) setup = od_setup_new(od_sheet_find(od_sheets, opens, NULL));
    od_setup_apply(setup, edits);
    od_window_load(self, setup);
}

void od_window_add_edit_actions(OdWindow *self) {
    static const GActionEntry actions[] = {
        {"example", load_example, "(si)"},
        {"swap", swap_sides},
        {"add-record", add_record, "s"},
        {"edit-record", edit_record, "s"},
        {"tell", tell, "s"},
        {"undo", travel},
        {"redo", travel},
    };
    od_window_set_menu(self, OD_MENU_EXAMPLES, fill_examples);
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);

    g_signal_connect_object(od_window_view(self), "activated", G_CALLBACK(on_cell_activated), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(od_window_rosters(self), "changed", G_CALLBACK(enable_travel), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(od_window_document(self), "changed", G_CALLBACK(enable_travel), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "action-state-changed::page", G_CALLBACK(enable_travel), NULL);
    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++)
        g_signal_connect_object(od_window_setup(self, (*sheet)->id), "changed",
                                G_CALLBACK(enable_travel), self, G_CONNECT_SWAPPED);
}
