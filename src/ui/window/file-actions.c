#include "ui/window/file-actions.h"

#include "files/disk.h"
#include "files/import/import.h"
#include "files/setup-file.h"
#include "model/matchups.h"
#include "report/text.h"
#include "sheets/list.h"
#include "ui/results/export-menu.h"
#include "ui/widgets.h"
#include "ui/window/dialogs.h"

#define MIME_TYPE "application/x-oddsheet"
#define TABLE_EXTENSIONS "csv tsv txt"
#define MOST_RECENT 8

static void remember(OdWindow *self, const char *sheet_id, const char *path) {
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *uri = g_filename_to_uri(absolute, NULL, NULL);
    const GtkRecentData recent = {.mime_type = (char *)MIME_TYPE,
                                  .app_name = (char *)"Oddsheet",
                                  .app_exec = (char *)"oddsheet %f"};

    od_open_document_set_file(od_window_document(self), absolute,
                              od_open_document_get(od_window_document(self)));
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &recent);
}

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

static bool is_table(const char *path) {
    g_auto(GStrv) extensions = g_strsplit(TABLE_EXTENSIONS " xlsx xls ods", " ", -1);
    g_autofree char *extension =
        g_ascii_strdown(strrchr(path, '.') ? strrchr(path, '.') + 1 : "", -1);
    return g_strv_contains((const char *const *)extensions, extension);
}

void od_window_open(OdWindow *self, const char *path) {
    if (is_table(path)) {
        g_autoptr(GBytes) contents = od_disk_read(path, NULL);
        import(self, path, NULL, holds_items(self, contents));
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(OdSetup) setup = od_setup_load(path, od_sheets, &error);
    if (!setup) {
        od_dialog_message(GTK_WINDOW(self), _("Could Not Open"), error->message);
        return;
    }
    od_window_load(self, setup);
    remember(self, setup->sheet->id, path);
}

static void on_open_chosen(GtkWindow *window, const char *path, GVariant *data) {
    od_window_open(OD_WINDOW(window), path);
}

static void open_chosen(GSimpleAction *action, GVariant *target, gpointer data) {
    od_dialog_choose(data, _("Open"), NULL, OD_SETUP_EXTENSION, on_open_chosen, NULL);
}

static void open_recent(GSimpleAction *action, GVariant *path, gpointer data) {
    od_window_open(data, g_variant_get_bytestring(path));
}

static void save_to(GtkWindow *window, const char *path, GVariant *sheet_id) {
    OdWindow *self = OD_WINDOW(window);
    const OdSetup *setup =
        od_current_setup_get(od_window_setup(self, g_variant_get_string(sheet_id, NULL)));
    g_autofree char *name = g_filename_display_basename(path);
    g_autoptr(GError) error = NULL;

    if (!od_setup_save(setup, path, &error)) {
        od_dialog_message(window, _("Could Not Save"), error->message);
        return;
    }
    remember(self, setup->sheet->id, path);
    od_window_tell(self, _("Saved “%s”"), name);
}

static void save(GSimpleAction *action, GVariant *target, gpointer data) {
    const char *id = od_window_page_id(data);
    OdCurrentSetup *current = od_window_setup(data, id);
    if (!current)
        return;

    const char *path = od_open_document_path(od_window_document(data));
    g_autoptr(GVariant) sheet_id = g_variant_ref_sink(g_variant_new_string(id));
    g_autofree char *name =
        path ? g_filename_display_basename(path) : g_strconcat(id, "." OD_SETUP_EXTENSION, NULL);
    if (path && g_str_equal(g_action_get_name(G_ACTION(action)), "save"))
        save_to(data, path, sheet_id);
    else
        od_dialog_choose(data, _("Save As"), name, OD_SETUP_EXTENSION, save_to, sheet_id);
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

static gboolean on_drop(OdWindow *self, const GValue *value) {
    const char *path = g_file_peek_path(g_value_get_object(value));
    if (path)
        od_window_open(self, path);
    return path != NULL;
}

static int newest_first(gconstpointer a, gconstpointer b) {
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

static void fill_menu(GtkMenuButton *button, gpointer window) {
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) recent = g_menu_new();
    GList *items =
        g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), newest_first);

    g_menu_append(menu, _("_Open a Setup…"), "win.open");
    g_menu_append(menu, _("Import a _Roster…"), "win.import::roster");
    g_menu_append(menu, _("Import _Items…"), "win.import::items");
    for (const GList *item = items;
         item && g_menu_model_get_n_items(G_MENU_MODEL(recent)) < MOST_RECENT; item = item->next) {
        g_autofree char *path =
            g_filename_from_uri(gtk_recent_info_get_uri(item->data), NULL, NULL);
        if (path && g_str_equal(gtk_recent_info_get_mime_type(item->data), MIME_TYPE) &&
            gtk_recent_info_exists(item->data))
            od_menu_add(recent, gtk_recent_info_get_display_name(item->data), "win.open-recent",
                        g_variant_new_bytestring(path));
    }
    g_menu_append_section(menu, _("Recent"), G_MENU_MODEL(recent));
    g_list_free_full(items, (GDestroyNotify)gtk_recent_info_unref);
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

void od_window_add_file_actions(OdWindow *self) {
    static const GActionEntry actions[] = {
        {"open", open_chosen}, {"open-recent", open_recent, "ay"}, {"save", save},
        {"save-as", save},     {"import", import_chosen, "s"},     {"paste", paste},
    };
    od_window_set_menu(self, OD_MENU_OPEN, fill_menu);
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    od_widget_listen(GTK_WIDGET(self),
                     GTK_EVENT_CONTROLLER(gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY)),
                     "drop", G_CALLBACK(on_drop));
}
