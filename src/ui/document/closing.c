#include "ui/document/actions.h"

#include "report/error.h"
#include "report/text.h"
#include "ui/document/autosave.h"
#include "ui/state/linked-file.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/editors.h"

static bool is_last(OdWindow *self) {
    return !gtk_application_get_windows(gtk_window_get_application(GTK_WINDOW(self)))->next;
}

static bool has_unsaved_work(OdWindow *self) {
    return od_linked_file_lacks_work(od_window_document(self));
}

static void destroy(OdWindow *self, OdDraftFate fate) {
    od_autosave_detach(self, fate);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void ask_to_save(OdWindow *self, const char *body, OdAnswered answered) {
    g_autofree char *name = od_window_document_name(self);
    g_autofree char *heading = g_strdup_printf(_("Save “%s”?"), name);
    const OdQuestion question = {
        .heading = heading, .body = body, .destructive = _("_Discard"), .safe = _("_Save")};
    gtk_window_present(GTK_WINDOW(self));
    od_dialog_ask(GTK_WINDOW(self), &question, answered, NULL);
}

static void drop_document(OdWindow *self) {
    if (!is_last(self)) {
        destroy(self, OD_DELETE_DRAFT);
        return;
    }
    od_window_reclaim(self);
    od_linked_file_clear(od_window_document(self));
}

static void on_close_answered(GtkWindow *window, OdAnswer answer, GVariant *data) {
    if (answer == OD_ANSWER_DESTRUCTIVE)
        drop_document(OD_WINDOW(window));
    else
        od_window_save(OD_WINDOW(window), "win.close-document");
}

static void close_document(OdWindow *self) {
    if (!has_unsaved_work(self)) {
        drop_document(self);
        return;
    }
    g_auto(GStrv) labels = od_document_labels(od_open_document_get(od_window_document(self)));
    g_autofree char *all = g_strjoinv(", ", labels);
    g_autofree char *some = od_excerpt(all);
    g_autofree char *body =
        g_strdup_printf(_("It holds: %s\n\nWhat is not saved will be lost for good. Quitting "
                          "Oddsheet instead keeps every window for next time."),
                        some);
    ask_to_save(self, body, on_close_answered);
}

static void quit_if_documents_are_safe(GtkApplication *application);

static void on_quit_answered(GtkWindow *window, OdAnswer answer, GVariant *data) {
    GtkApplication *application = gtk_window_get_application(window);
    if (answer == OD_ANSWER_DESTRUCTIVE) {
        destroy(OD_WINDOW(window), OD_KEEP_DRAFT);
        quit_if_documents_are_safe(application);
    } else {
        od_window_save(OD_WINDOW(window), "app.quit");
    }
}

static void on_rosters_answered(GtkWindow *window, OdAnswer answer, GVariant *data) {
    if (answer == OD_ANSWER_DESTRUCTIVE)
        quit_if_documents_are_safe(gtk_window_get_application(window));
    else
        od_windows_quit(gtk_window_get_application(window));
}

static void quit_if_documents_are_safe(GtkApplication *application) {
    for (const GList *each = gtk_application_get_windows(application); each; each = each->next) {
        g_autoptr(GError) error = NULL;
        if (od_autosave_flush(each->data, &error) || !has_unsaved_work(each->data))
            continue;
        g_autofree char *body =
            g_strdup_printf(_("Unless you save it, this work will be lost: %s"), error->message);
        ask_to_save(each->data, body, on_quit_answered);
        return;
    }
    od_windows_quit_at_once(application);
}

void od_windows_quit(GtkApplication *application) {
    if (!od_editors_close_to_quit())
        return;
    OdRosterStore *rosters = od_roster_store_get_default();
    if (od_roster_store_flush(rosters)) {
        quit_if_documents_are_safe(application);
        return;
    }
    g_autofree char *body =
        g_strdup_printf(_("The latest changes to your rosters will be lost: %s"),
                        od_roster_store_failure(rosters)->message);
    const OdQuestion question = {.heading = _("Quit Without the Rosters?"),
                                 .body = body,
                                 .destructive = _("_Quit"),
                                 .safe = _("_Try Again")};
    od_dialog_ask(gtk_application_get_active_window(application), &question, on_rosters_answered,
                  NULL);
}

void od_windows_quit_at_once(GtkApplication *application) {
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));
    od_editors_close_unchanged();
    od_roster_store_flush(od_roster_store_get_default());
    /* Every draft is safe before any window is taken apart. */
    for (const GList *each = windows; each; each = each->next)
        od_autosave_detach(each->data, OD_KEEP_DRAFT);
    for (const GList *each = windows; each; each = each->next)
        gtk_window_destroy(each->data);
}

static gboolean on_close_request(OdWindow *self) {
    if (is_last(self))
        od_windows_quit(gtk_window_get_application(GTK_WINDOW(self)));
    else
        close_document(self);
    return GDK_EVENT_STOP;
}

static void on_close_document(GSimpleAction *action, GVariant *target, gpointer window) {
    close_document(window);
}

void od_window_add_close_actions(OdWindow *self) {
    static const GActionEntry actions[] = {{"close-document", on_close_document}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect(self, "close-request", G_CALLBACK(on_close_request), NULL);
}
