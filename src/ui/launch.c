#include "ui/launch.h"

#include "files/document-file.h"
#include "report/text.h"
#include "ui/document/actions.h"
#include "ui/document/autosave.h"
#include "ui/new-window.h"
#include "ui/state/migration.h"
#include "ui/widgets/dialogs.h"

/* Returns the window that belongs in front, which is not yet shown. It starts on `first_page`,
 * unless that is NULL, so that no time goes into a page that would be hidden at once. */
static OdWindow *restore_windows(GtkApplication *application, const char *first_page,
                                 GString *problems) {
    OdDraft *migrated = od_migration_claim(problems);
    g_autoptr(GPtrArray) drafts = od_drafts_claim(problems);
    OdWindow *window = NULL;

    if (migrated)
        g_ptr_array_add(drafts, migrated);
    if (!drafts->len)
        g_ptr_array_add(drafts, od_draft_new());
    for (guint i = 0; i < drafts->len; i++) {
        if (window)
            gtk_window_present(GTK_WINDOW(window));
        window = od_window_new_with_actions(application);
        od_autosave_attach(window, drafts->pdata[i], i + 1 == drafts->len ? first_page : NULL);
    }
    /* They may lie exactly on top of each other. */
    if (drafts->len > 1)
        od_window_tell(window,
                       ngettext("%u more window was restored behind this one",
                                "%u more windows were restored behind this one", drafts->len - 1),
                       drafts->len - 1);
    return window;
}

/* A file that waits for its window's first frame. */
typedef struct {
    OdWindow *window;
    char *path;
} Waiting;

static void waiting_clear(gpointer data) {
    Waiting *waiting = data;
    g_free(waiting->path);
}

static void waiting_release(gpointer data) {
    g_rc_box_release_full(data, waiting_clear);
}

static gboolean open_waiting(gpointer data) {
    Waiting *waiting = data;
    g_autoptr(OdWindow) window = waiting->window;
    if (gtk_widget_get_visible(GTK_WIDGET(window)))
        od_window_open(window, waiting->path);
    return G_SOURCE_REMOVE;
}

/* This begins the frame, which is painted before anything idle runs. */
static gboolean on_first_frame(GtkWidget *window, GdkFrameClock *clock, gpointer data) {
    Waiting *waiting = g_rc_box_acquire(data);
    waiting->window = g_object_ref(OD_WINDOW(window));
    g_idle_add_full(G_PRIORITY_HIGH_IDLE, open_waiting, waiting, waiting_release);
    return G_SOURCE_REMOVE;
}

/* A long import would hold up the first frame, and GTK 4.8 mistakes a window for its tooltip if the
 * pointer enters it in that time. */
static void open_once_drawn(OdWindow *window, const char *path) {
    Waiting *waiting = g_rc_box_new0(Waiting);
    waiting->path = g_strdup(path);
    gtk_widget_add_tick_callback(GTK_WIDGET(window), on_first_frame, waiting, waiting_release);
}

void od_launch(GtkApplication *application, const OdCommand *command) {
    g_autoptr(GString) problems = g_string_new(NULL);
    GtkWindow *active = gtk_application_get_active_window(application);
    const OdSheet *sheet = command->setup ? command->setup->sheet : command->sheet;
    OdWindow *window = active ? OD_WINDOW(active)
                              : restore_windows(application, sheet ? sheet->id : NULL, problems);

    if (command->setup)
        od_window_load(window, command->setup);
    else if (command->sheet)
        od_window_show_page(window, command->sheet->id);
    /* A file presents the window that it opens in. */
    if (!active || !command->path)
        gtk_window_present(GTK_WINDOW(window));
    /* A document does not wait, since its window would show another page first. */
    if (command->path && !active && !g_str_has_suffix(command->path, "." OD_DOCUMENT_EXTENSION))
        open_once_drawn(window, command->path);
    else if (command->path)
        od_window_open(window, command->path);
    if (problems->len)
        od_dialog_message(gtk_application_get_active_window(application),
                          _("Could Not Restore Everything"), g_strchomp(problems->str));
}
