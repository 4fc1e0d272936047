#include "ui/launch.h"

#include "report/text.h"
#include "ui/state/migration.h"
#include "ui/window/assembly.h"
#include "ui/window/autosave.h"
#include "ui/window/dialogs.h"
#include "ui/window/opening.h"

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
        window = od_window_assemble(application);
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
    if (command->path)
        od_window_open(window, command->path);
    if (problems->len)
        od_dialog_message(gtk_application_get_active_window(application),
                          _("Could Not Restore Everything"), g_strchomp(problems->str));
}
