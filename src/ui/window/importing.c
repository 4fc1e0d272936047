#include "ui/window/importing.h"

#include "files/disk.h"
#include "files/import/import.h"
#include "model/matchups.h"
#include "report/text.h"
#include "sheets/list.h"
#include "ui/window/dialogs.h"

#define TABLE_EXTENSIONS "csv tsv txt"

/* Reads a file or, if `path` is NULL, pasted text: as items or as a roster. */
static void import(OdWindow *self, const char *path, GBytes *pasted, bool items) {
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GError) error = NULL;

    od_window_reclaim(self);
    if (items) {
        OdCurrentSetup *current = od_window_setup(self, od_sheet_for_lists()->id);
        g_autoptr(OdSetup) setup = od_setup_copy(od_current_setup_get(current));
        if (path ? od_import_items_file(setup, path, notes, &error)
                 : od_import_items(setup, pasted, notes, &error))
            od_current_setup_revise(current, setup);
    } else {
        const OdListForm *form = od_sheet_for_rosters()->profiles.form;
        g_autoptr(GDateTime) now = g_date_time_new_now_local();
        g_autofree char *time = g_date_time_format(now, "%F %T");
        g_autofree char *title = g_strdup_printf(_("Pasted %s"), time);
        g_autoptr(OdRoster) roster = path ? od_import_roster_file(form, path, notes, &error)
                                          : od_import_roster(form, pasted, title, notes, &error);
        if (roster)
            od_roster_store_add(od_window_rosters(self), roster);
    }

    if (error) {
        od_dialog_message(GTK_WINDOW(self), _("Could Not Import"), error->message);
        return;
    }
    od_window_show_page(self, items ? od_sheet_for_lists()->id : OD_MATCHUPS_ID);
    if (notes->len)
        od_dialog_message(GTK_WINDOW(self), _("Imported, with Notes"), g_strchomp(notes->str));
}

/* Where the user has not said which it is, the headings decide, and failing them the page. */
static bool holds_items(OdWindow *self, GBytes *contents) {
    const OdSheet *sheet = od_sheet_for_lists();
    const int lead = contents
                         ? od_import_likeness(sheet->list.form, contents) -
                               od_import_likeness(od_sheet_for_rosters()->profiles.form, contents)
                         : 0;
    return lead ? lead > 0 : g_strcmp0(od_window_page_id(self), sheet->id) == 0;
}

bool od_path_is_table(const char *path) {
    g_auto(GStrv) extensions = g_strsplit(TABLE_EXTENSIONS " xlsx xls ods", " ", -1);
    g_autofree char *extension =
        g_ascii_strdown(strrchr(path, '.') ? strrchr(path, '.') + 1 : "", -1);
    return g_strv_contains((const char *const *)extensions, extension);
}

void od_window_import(OdWindow *self, const char *path) {
    g_autoptr(GBytes) contents = od_disk_read(path, NULL);
    import(self, path, NULL, holds_items(self, contents));
}

static bool wants_items(GVariant *kind) {
    return g_str_equal(g_variant_get_string(kind, NULL), "items");
}

static void on_import_chosen(GtkWindow *window, const char *path, GVariant *kind) {
    import(OD_WINDOW(window), path, NULL, wants_items(kind));
}

static void import_chosen(GSimpleAction *action, GVariant *kind, gpointer data) {
    od_dialog_choose(data, _("Import"), NULL, TABLE_EXTENSIONS, on_import_chosen, kind);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data) {
    g_autoptr(OdWindow) self = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    g_autoptr(GBytes) pasted = g_bytes_new(text, text ? strlen(text) : 0);
    if (gtk_widget_get_visible(GTK_WIDGET(self)))
        import(self, NULL, pasted, holds_items(self, pasted));
}

static void paste(GSimpleAction *action, GVariant *target, gpointer data) {
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(data), NULL, on_pasted,
                                  g_object_ref(data));
}

void od_window_add_import_actions(OdWindow *self) {
    static const GActionEntry actions[] = {{"import", import_chosen, "s"}, {"paste", paste}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
