#include "ui/window/autosave.h"

#include "files/setup-file.h"
#include "report/text.h"
#include "sheets/list.h"
#include "ui/state/storage.h"

#define FILE_NAME "window.ini"
#define WINDOW "Window"
#define VIEW "View"
#define PATHS "Files"
#define DELAY_MS 300

typedef struct {
    OdWindow *window;
    GHashTable *changed; /* setups */
    guint timer;
    bool warned;
} Autosave;

static char *setup_path(const char *sheet_id) {
    g_autofree char *name = g_strconcat(sheet_id, "." OD_SETUP_EXTENSION, NULL);
    return od_storage_path(OD_STORAGE_STATE, name);
}

static void describe_looks(OdWindow *window, GKeyFile *keys) {
    int width, height;

    gtk_window_get_default_size(GTK_WINDOW(window), &width, &height);
    g_key_file_set_integer(keys, WINDOW, "width", width);
    g_key_file_set_integer(keys, WINDOW, "height", height);
    g_key_file_set_boolean(keys, WINDOW, "maximized", gtk_window_is_maximized(GTK_WINDOW(window)));
    g_key_file_set_string(keys, WINDOW, "page", od_window_page_id(window));
    g_key_file_set_integer(keys, WINDOW, "notation",
                           (int)od_view_state_notation(od_window_view(window)));
    g_key_file_set_double(keys, WINDOW, "zoom", od_view_state_zoom(od_window_view(window)));
    g_key_file_set_boolean(keys, WINDOW, "area", od_view_state_as_area(od_window_view(window)));
    g_key_file_set_string(keys, VIEW, "tab", od_page_view(od_window_page(window)));
}

/* A sheet's file is noted only along with its setup: another window may have saved the others. */
static bool save_sheet(OdCurrentSetup *current, GKeyFile *keys, GError **error) {
    const OdSetup *setup = od_current_setup_get(current);
    g_autofree char *path = setup_path(setup->sheet->id);
    return od_setup_save(setup, path, error);
}

/* Most edits leave these keys as they were, and a write waits for the disk. */
static bool save_keys(GKeyFile *keys, const char *before, GError **error) {
    g_autofree char *now = g_key_file_to_data(keys, NULL, NULL);
    return g_str_equal(now, before) ||
           od_storage_write_keys(OD_STORAGE_STATE, FILE_NAME, keys, error);
}

static void save(gpointer data) {
    Autosave *self = data;
    g_autoptr(GKeyFile) keys = od_storage_read_keys(OD_STORAGE_STATE, FILE_NAME, NULL);
    g_autofree char *before = g_key_file_to_data(keys, NULL, NULL);
    g_autoptr(GError) error = NULL;

    self->timer = 0;
    describe_looks(self->window, keys);
    for (const OdSheet *const *sheet = od_sheets; *sheet && !error; sheet++) {
        OdCurrentSetup *current = od_window_setup(self->window, (*sheet)->id);
        if (g_hash_table_contains(self->changed, current) && save_sheet(current, keys, &error))
            g_hash_table_remove(self->changed, current);
    }
    if ((error || !save_keys(keys, before, &error)) && !self->warned) {
        self->warned = true;
        od_window_tell(self->window, _("Your work will not be there next time: %s"),
                       error->message);
    }
}

/* The delay counts from the first change, so that a stream of edits cannot put saving off. */
static void queue_save(Autosave *self) {
    if (!self->timer && self->window)
        self->timer = g_timeout_add_once(DELAY_MS, save, self);
}

static void on_setup_changed(Autosave *self, OdCurrentSetup *current) {
    g_hash_table_add(self->changed, current);
    queue_save(self);
}

static void on_page_changed(Autosave *self) {
    OdPage *page = od_window_page(self->window);
    g_signal_handlers_disconnect_by_data(page, self);
    g_signal_connect_swapped(page, "shown", G_CALLBACK(queue_save), self);
    queue_save(self);
}

static void on_unrealize(Autosave *self) {
    g_clear_handle_id(&self->timer, g_source_remove);
    save(self);
    self->window = NULL;
}

static void autosave_free(gpointer data) {
    Autosave *self = data;
    g_clear_handle_id(&self->timer, g_source_remove);
    g_hash_table_unref(self->changed);
    g_free(self);
}

static void restore_sheet(OdWindow *window, const OdSheet *sheet, GKeyFile *keys) {
    g_autofree char *path = setup_path(sheet->id);
    g_autoptr(GError) error = NULL;

    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return;
    g_autoptr(OdSetup) setup = od_setup_load(path, od_sheets, &error);
    if (setup && setup->sheet == sheet) {
        od_open_document_add(od_window_document(window), setup, false);
        return;
    }
    g_free(od_storage_set_aside(path));
    od_window_tell(window, _("The last %s sheet could not be restored"), od_sheet_title(sheet));
}

static void restore_looks(OdWindow *window, GKeyFile *keys) {
    const int width = g_key_file_get_integer(keys, WINDOW, "width", NULL),
              height = g_key_file_get_integer(keys, WINDOW, "height", NULL);
    const double zoom = g_key_file_get_double(keys, WINDOW, "zoom", NULL);

    if (width > 0 && height > 0)
        gtk_window_set_default_size(GTK_WINDOW(window), width, height);
    if (g_key_file_get_boolean(keys, WINDOW, "maximized", NULL))
        gtk_window_maximize(GTK_WINDOW(window));
    if (zoom > 0)
        od_view_state_set_zoom(od_window_view(window), zoom);
    g_action_group_change_action_state(
        G_ACTION_GROUP(window), "area",
        g_variant_new_boolean(g_key_file_get_boolean(keys, WINDOW, "area", NULL)));
    g_action_group_change_action_state(
        G_ACTION_GROUP(window), "notation",
        g_variant_new_int32(g_key_file_get_integer(keys, WINDOW, "notation", NULL)));
}

static void restore_page(OdWindow *window, GKeyFile *keys) {
    g_autofree char *id = g_key_file_get_string(keys, WINDOW, "page", NULL);
    if (id)
        od_window_show_page(window, id);
    if (!od_window_page_id(window))
        od_window_show_page(window, od_sheets[0]->id);
}

void od_autosave_attach(OdWindow *window, const char *page_id) {
    static const char *const changes[] = {"notify::default-width", "notify::default-height",
                                          "notify::maximized"};
    g_autoptr(GKeyFile) keys = od_storage_read_keys(OD_STORAGE_STATE, FILE_NAME, NULL);
    Autosave *self = g_new0(Autosave, 1);
    *self = (Autosave){window, g_hash_table_new(NULL, NULL)};
    g_object_set_data_full(G_OBJECT(window), "autosave", self, autosave_free);

    restore_looks(window, keys);
    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++) {
        restore_sheet(window, *sheet, keys);
        g_signal_connect_swapped(od_window_setup(window, (*sheet)->id), "changed",
                                 G_CALLBACK(on_setup_changed), self);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++)
        g_signal_connect_swapped(window, changes[i], G_CALLBACK(queue_save), self);
    g_signal_connect_swapped(od_window_view(window), "restyled", G_CALLBACK(queue_save), self);
    g_signal_connect_swapped(window, "action-state-changed::page", G_CALLBACK(on_page_changed),
                             self);
    g_signal_connect_swapped(window, "unrealize", G_CALLBACK(on_unrealize), self);

    if (page_id)
        od_window_show_page(window, page_id);
    else
        restore_page(window, keys);
}
