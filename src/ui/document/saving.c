#include "ui/document/actions.h"

#include "files/disk.h"
#include "files/document-file.h"
#include "report/text.h"
#include "ui/document/autosave.h"
#include "ui/state/linked-file.h"
#include "ui/widgets/dialogs.h"

#define SUFFIX "." OD_DOCUMENT_EXTENSION

static void write_to(OdWindow *self, const char *path, const char *then) {
    OdOpenDocument *document = od_window_document(self);
    g_autofree char *name = g_filename_display_basename(path);
    g_autoptr(GError) error = NULL;

    if (!od_linked_file_save(document, path, &error)) {
        od_dialog_message(GTK_WINDOW(self), _("Could Not Save"), error->message);
        return;
    }
    /* Or a crash in the next moment would bring back what came before the save. */
    od_autosave_flush(self, NULL);
    od_recent_files_add(od_open_document_path(document));
    od_window_tell(self, _("Saved “%s”"), name);
    if (*then)
        gtk_widget_activate_action(GTK_WIDGET(self), then, NULL);
}

static void save_as(OdWindow *self, const char *then);

static void on_replace_answered(GtkWindow *window, OdAnswer answer, GVariant *data) {
    const char *path, *then;
    g_variant_get(data, "(^&ay&s)", &path, &then);
    if (answer == OD_ANSWER_DESTRUCTIVE)
        write_to(OD_WINDOW(window), path, then);
    else
        save_as(OD_WINDOW(window), then);
}

static void ask_to_replace(OdWindow *self, const char *heading, const char *body, const char *path,
                           const char *then) {
    const OdQuestion question = {
        .heading = heading, .body = body, .destructive = _("_Replace"), .safe = _("Save _As…")};
    od_dialog_ask(GTK_WINDOW(self), &question, on_replace_answered,
                  g_variant_new("(^ays)", path, then));
}

/* The file chooser has asked about the name that was typed, but not about that with a suffix. */
static void on_path_chosen(GtkWindow *window, const char *typed, GVariant *data) {
    const char *then = g_variant_get_string(data, NULL);
    g_autofree char *lower = g_ascii_strdown(typed, -1);
    const bool complete = g_str_has_suffix(lower, SUFFIX);
    g_autofree char *path = g_strconcat(typed, complete ? "" : SUFFIX, NULL);

    if (complete || !g_file_test(path, G_FILE_TEST_EXISTS)) {
        write_to(OD_WINDOW(window), path, then);
        return;
    }
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *body =
        g_strdup_printf(_("There is a file “%s” already. What it holds would be lost."), name);
    ask_to_replace(OD_WINDOW(window), _("Replace the File?"), body, path, then);
}

/* A lesson that has no file yet is named after its title. The caller frees it. */
static char *suggested_name(OdWindow *self) {
    OdOpenDocument *document = od_window_document(self);
    if (od_open_document_path(document))
        return od_window_document_name(self);
    g_autofree char *untitled = od_window_document_name(self);
    return od_disk_name_for(od_open_document_get(document)->title, untitled);
}

static void save_as(OdWindow *self, const char *then) {
    g_autofree char *name = suggested_name(self);
    g_autofree char *suggestion = g_strconcat(name, SUFFIX, NULL);
    od_dialog_choose(GTK_WINDOW(self), _("Save As"), suggestion, OD_DOCUMENT_EXTENSION,
                     on_path_chosen, g_variant_new_string(then));
}

void od_window_save(OdWindow *self, const char *then) {
    OdOpenDocument *document = od_window_document(self);
    const char *path = od_open_document_path(document);
    if (!path) {
        save_as(self, then);
        return;
    }

    const OdFileState state = od_linked_file_state(document);
    g_autofree char *name = g_filename_display_basename(path);
    if (state == OD_FILE_CHANGED) {
        g_autofree char *body = g_strdup_printf(
            _("Something else has changed “%s”. If you replace it, those changes are lost."), name);
        ask_to_replace(self, _("The File Has Changed"), body, path, then);
    } else if (state == OD_FILE_UNSEEN) {
        g_autofree char *body = g_strdup_printf(
            _("“%s” may hold setups that this window lacks. If you replace it, they are lost."),
            name);
        ask_to_replace(self, _("Replace the File?"), body, path, then);
    } else {
        write_to(self, path, then);
    }
}

static void on_save(GSimpleAction *action, GVariant *target, gpointer window) {
    od_window_save(window, "");
}

static void on_save_as(GSimpleAction *action, GVariant *target, gpointer window) {
    save_as(window, "");
}

void od_window_add_save_actions(OdWindow *self) {
    static const GActionEntry actions[] = {{"save", on_save}, {"save-as", on_save_as}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
