#include "ui/window/actions.h"

#include "report/text.h"
#include "ui/forms/step-dialog.h"

/* The sheet on show; NULL on a page that has none. */
static const OdSheet *own_sheet(OdWindow *window) {
    OdCurrentSetup *current = od_window_setup(window, od_window_page_id(window));
    if (!current)
        return NULL;
    return od_current_setup_get(current)->sheet;
}

static void add_blank(GSimpleAction *action, GVariant *target, gpointer window) {
    const OdSheet *sheet = own_sheet(window);
    if (sheet)
        od_open_document_add_blank(od_window_document(window), sheet);
}

static void duplicate(GSimpleAction *action, GVariant *target, gpointer window) {
    const OdSheet *sheet = own_sheet(window);
    if (sheet)
        od_open_document_duplicate(od_window_document(window), sheet);
}

static void edit_name(GSimpleAction *action, GVariant *target, gpointer window) {
    if (own_sheet(window))
        od_page_edit_entry(od_window_page(window), false);
}

static void edit_note(GSimpleAction *action, GVariant *target, gpointer window) {
    if (own_sheet(window))
        od_page_edit_entry(od_window_page(window), true);
}

static void edit_step(GSimpleAction *action, GVariant *target, gpointer window) {
    const OdSheet *sheet = own_sheet(window);
    if (sheet)
        od_step_dialog_open(window, od_window_document(window), sheet,
                            od_view_state_notation(od_window_view(window)));
    else
        od_window_tell(window, _("A step of a lesson is a setup: go to a sheet first"));
}

static void close_setup(GSimpleAction *action, GVariant *target, gpointer window) {
    const OdSheet *sheet = own_sheet(window);
    if (!sheet)
        return;
    OdOpenDocument *open = od_window_document(window);
    g_autoptr(OdDocument) tabs = od_document_part(od_open_document_get(open), sheet);
    const int index = od_document_index(tabs, od_open_document_front(open, sheet)->id);
    if (index < 0)
        return;

    g_auto(GStrv) labels = od_document_labels(tabs);
    g_autofree char *text = g_strdup_printf(_("Closed “%s”"), labels[index]);
    od_open_document_close(open, sheet);
    od_notice_bar_offer_undo(od_window_notices(window), text);
}

/* The id of the tab so many places from the one in front, or 0 past either end. */
static guint neighbour(OdOpenDocument *open, const OdSheet *sheet, int places) {
    g_autoptr(GPtrArray) entries = od_document_entries_of(od_open_document_get(open), sheet);
    guint front;
    if (!g_ptr_array_find(entries, od_open_document_front(open, sheet), &front))
        return 0;
    const int wanted = (int)front + places;
    if (wanted < 0 || wanted >= (int)entries->len)
        return 0;
    const OdEntry *entry = entries->pdata[wanted];
    return entry->id;
}

static void show_next(GSimpleAction *action, GVariant *places, gpointer window) {
    const OdSheet *sheet = own_sheet(window);
    OdOpenDocument *open = od_window_document(window);
    if (sheet)
        od_open_document_show(open, neighbour(open, sheet, g_variant_get_int32(places)));
}

static void move(GSimpleAction *action, GVariant *places, gpointer window) {
    const OdSheet *sheet = own_sheet(window);
    OdOpenDocument *open = od_window_document(window);
    if (sheet)
        od_open_document_move(open, od_open_document_front(open, sheet)->id,
                              neighbour(open, sheet, g_variant_get_int32(places)));
}

static void compare(GSimpleAction *action, GVariant *target, gpointer window) {
    OdPage *page = od_window_page(window);
    if (own_sheet(window))
        od_page_show_tab(page, g_str_equal(od_page_view(page), "compare") ? "sheet" : "compare");
}

static void on_entry_activated(OdWindow *window, guint id) {
    od_open_document_show(od_window_document(window), id);
    od_page_show_tab(od_window_page(window), "sheet");
}

static void on_refused(OdWindow *window, const char *message) {
    od_window_tell(window, _("There is no room: %s"), message);
}

void od_window_add_setup_actions(OdWindow *self) {
    static const GActionEntry actions[] = {
        {"new-setup", add_blank},  {"duplicate", duplicate},     {"rename", edit_name},
        {"note", edit_note},       {"close-setup", close_setup}, {"next-setup", show_next, "i"},
        {"move-setup", move, "i"}, {"compare", compare},         {"lesson-step", edit_step},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect_object(od_window_view(self), "entry-activated", G_CALLBACK(on_entry_activated),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(od_window_document(self), "refused", G_CALLBACK(on_refused), self,
                            G_CONNECT_SWAPPED);
}
