#include "ui/document/actions.h"

#include "files/document-file.h"
#include "report/text.h"
#include "ui/import/importing.h"
#include "ui/state/linked-file.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

/* It is handed in, since what makes a window also gives it these actions. */
static OdWindowMaker window_maker;

static OdWindow *window_with_file(GtkApplication *application, const char *path) {
    for (const GList *each = gtk_application_get_windows(application); each; each = each->next)
        if (od_linked_file_is(od_window_document(each->data), path))
            return each->data;
    return NULL;
}

static bool is_blank(OdWindow *self) {
    OdOpenDocument *document = od_window_document(self);
    return !od_open_document_path(document) && !od_open_document_is_modified(document);
}

static void present_document(OdWindow *self) {
    OdOpenDocument *document = od_window_document(self);
    const OdSheet *sheet = od_open_document_sheet(document);
    od_window_reclaim(self);
    if (sheet)
        od_window_show_page(self, sheet->id);
    if (od_open_document_path(document))
        od_recent_files_add(od_open_document_path(document));
    gtk_window_present(GTK_WINDOW(self));
}

static void open_table(OdWindow *self, const char *path) {
    gtk_window_present(GTK_WINDOW(self));
    od_window_import(self, path);
}

static void open_document(OdWindow *self, const char *path) {
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self));
    OdWindow *window = window_with_file(application, path);
    if (window) {
        od_linked_file_follow(od_window_document(window));
        if (window != self && is_blank(self))
            gtk_window_close(GTK_WINDOW(self));
        present_document(window);
        if (od_linked_file_state(od_window_document(window)) == OD_FILE_CHANGED)
            od_window_tell(window, _("The file has changed, but so has this window’s document"));
        return;
    }

    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(OdFileCopy) copy = od_file_copy_read(path, notes, &error);
    /* A name does not tell a table in JSON from a document. */
    if (!copy && !g_str_has_suffix(path, "." OD_DOCUMENT_EXTENSION) && od_file_has_headings(path)) {
        open_table(self, path);
        return;
    }
    if (!copy) {
        od_dialog_message(GTK_WINDOW(self), _("Could Not Open"), error->message);
        return;
    }
    window = is_blank(self) ? self : window_maker(application);
    od_window_reclaim(window);
    od_linked_file_adopt(od_window_document(window), copy);
    present_document(window);
    if (notes->len)
        od_dialog_message(GTK_WINDOW(window), _("Opened, with Notes"), g_strchomp(notes->str));
}

void od_window_open(OdWindow *self, const char *path) {
    if (od_path_is_table(path))
        open_table(self, path);
    else
        open_document(self, path);
}

void od_window_open_copy(OdWindow *self, const OdDocument *document) {
    OdWindow *window =
        is_blank(self) ? self : window_maker(gtk_window_get_application(GTK_WINDOW(self)));
    od_open_document_reset(od_window_document(window), document);
    present_document(window);
}

static void on_open_chosen(GtkWindow *window, const char *path, GVariant *data) {
    od_window_open(OD_WINDOW(window), path);
}

static void open_chosen(GSimpleAction *action, GVariant *target, gpointer data) {
    od_dialog_choose(data, _("Open"), NULL, OD_DOCUMENT_EXTENSION, on_open_chosen, NULL);
}

static void open_recent(GSimpleAction *action, GVariant *path, gpointer data) {
    od_window_open(data, g_variant_get_bytestring(path));
}

static gboolean on_drop(OdWindow *self, const GValue *value) {
    const char *path = g_file_peek_path(g_value_get_object(value));
    if (path)
        od_window_open(self, path);
    return path != NULL;
}

static void fill_menu(GtkMenuButton *button, gpointer window) {
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) recent = od_recent_files_menu("win.open-recent");

    g_menu_append(menu, _("_Open a Document…"), "win.open");
    g_menu_append(menu, _("Import a _Roster…"), "win.import::roster");
    g_menu_append(menu, _("Import _Items…"), "win.import::items");
    g_menu_append_section(menu, _("Recent"), G_MENU_MODEL(recent));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

void od_window_add_open_actions(OdWindow *self, OdWindowMaker make_window) {
    static const GActionEntry actions[] = {{"open", open_chosen},
                                           {"open-recent", open_recent, "ay"}};
    window_maker = make_window;
    od_window_set_menu(self, OD_MENU_OPEN, fill_menu);
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    od_widget_listen(GTK_WIDGET(self),
                     GTK_EVENT_CONTROLLER(gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY)),
                     "drop", G_CALLBACK(on_drop));
}
