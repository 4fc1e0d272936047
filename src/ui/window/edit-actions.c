/* The actions that change a setup as a whole. */
#include "ui/window/window.h"

#include "report/text.h"
#include "sheets/cover/sheet.h"
#include "sheets/duel/sheet.h"
#include "sheets/fight/sheet.h"
#include "sheets/middle-earth/profile.h"

static OdDocument *current(OdWindow *self) {
    return od_window_document(self, od_window_page_id(self));
}

static void load_example(GSimpleAction *action, GVariant *target, gpointer data) {
    const char *id;
    int wanted;
    g_variant_get(target, "(&si)", &id, &wanted);

    const OdSheet *sheet = od_sheet_find(id, NULL);
    for (int i = 0; sheet && sheet->examples[i].title; i++) {
        g_autoptr(OdSetup) setup =
            i == wanted ? od_setup_new_example(sheet, &sheet->examples[i]) : NULL;
        if (setup)
            od_window_load(data, setup);
    }
}

static void swap_sides(GSimpleAction *action, GVariant *target, gpointer data) {
    if (current(data))
        od_document_swap_sides(current(data));
}

static void add_weapon(GSimpleAction *action, GVariant *edits, gpointer data) {
    OdDocument *cover = od_window_document(data, od_cover_sheet.id);
    const OdGroup *weapons = od_sheet_records(&od_cover_sheet, "weapon");
    if (od_setup_count(od_document_setup(cover), weapons) == weapons->max)
        od_window_tell(data, _("A volley has at most %d weapons"), weapons->max);
    od_document_add_record(cover, weapons, g_variant_get_string(edits, NULL));
}

static void take_duel(GSimpleAction *action, GVariant *target, gpointer data) {
    g_autoptr(OdSetup) fight =
        od_setup_copy(od_document_setup(od_window_document(data, od_fight_sheet.id)));
    if (!od_fight_take_duel(fight->inputs,
                            od_document_setup(od_window_document(data, od_duel_sheet.id))->inputs))
        od_window_tell(
            data, _("A profile holds at most %d Attacks and %d Might, so the rest was left behind"),
            OD_MAX_ATTACKS, OD_MAX_MIGHT);
    od_window_load(data, fight);
}

static void travel(GSimpleAction *action, GVariant *target, gpointer data) {
    const OdTravel direction =
        g_str_equal(g_action_get_name(G_ACTION(action)), "undo") ? OD_UNDO : OD_REDO;
    if (current(data))
        od_document_travel(current(data), direction);
    else
        od_roster_store_travel(od_window_rosters(data), direction);
}

static void enable_travel(OdWindow *self) {
    static const char *const names[] = {[OD_UNDO] = "undo", [OD_REDO] = "redo"};
    for (OdTravel direction = OD_UNDO; direction <= OD_REDO; direction++)
        g_simple_action_set_enabled(
            G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), names[direction])),
            current(self) ? od_document_can_travel(current(self), direction)
                          : od_roster_store_can_travel(od_window_rosters(self), direction));
}

static void on_cell_activated(OdWindow *self, const char *edits, const char *opens) {
    if (!opens) {
        od_document_apply(current(self), edits);
        return;
    }
    g_autoptr(OdSetup) setup = od_setup_new(od_sheet_find(opens, NULL));
    od_setup_apply(setup, edits);
    od_window_load(self, setup);
}

void od_window_add_edit_actions(OdWindow *self) {
    static const GActionEntry actions[] = {
        {"example", load_example, "(si)"}, {"swap", swap_sides}, {"add-weapon", add_weapon, "s"},
        {"take-duel", take_duel},          {"undo", travel},     {"redo", travel},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);

    g_signal_connect_object(od_window_view(self), "activated", G_CALLBACK(on_cell_activated), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(od_window_rosters(self), "changed", G_CALLBACK(enable_travel), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "action-state-changed::page", G_CALLBACK(enable_travel), NULL);
    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++)
        g_signal_connect_object(od_window_document(self, (*sheet)->id), "changed",
                                G_CALLBACK(enable_travel), self, G_CONNECT_SWAPPED);
}
