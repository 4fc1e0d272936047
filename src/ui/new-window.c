#include "ui/new-window.h"

#include "ui/document/actions.h"
#include "ui/document/autosave.h"
#include "ui/export/actions.h"
#include "ui/import/importing.h"
#include "ui/teaching/actions.h"
#include "ui/window/actions.h"

OdWindow *od_window_new_with_actions(GtkApplication *application) {
    OdWindow *window = od_window_new(application);
    /* In a group of its own, a window's dialogs do not block the other windows. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, GTK_WINDOW(window));

    od_window_add_edit_actions(window);
    od_window_add_setup_actions(window);
    od_window_add_pointing(window);
    od_window_add_export_options(window);
    od_window_add_export_actions(window);
    od_window_add_copy_actions(window);
    od_window_add_print_action(window);
    od_window_add_open_actions(window, od_window_new_empty);
    od_window_add_import_actions(window);
    od_window_add_save_actions(window);
    od_window_add_close_actions(window);
    od_window_add_classroom_actions(window);
    od_window_add_presenting_actions(window);
    od_window_add_learn_menu(window);
    od_window_add_help_action(window);
    return window;
}

OdWindow *od_window_new_empty(GtkApplication *application) {
    OdWindow *window = od_window_new_with_actions(application);
    od_autosave_attach(window, od_draft_new(), NULL);
    return window;
}
