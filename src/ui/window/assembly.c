#include "ui/window/assembly.h"

#include "ui/window/classroom.h"
#include "ui/window/edit-actions.h"
#include "ui/window/export-actions.h"
#include "ui/window/file-actions.h"
#include "ui/window/setup-actions.h"

OdWindow *od_window_assemble(GtkApplication *application) {
    OdWindow *window = od_window_new(application);
    od_window_add_edit_actions(window);
    od_window_add_setup_actions(window);
    od_window_add_export_actions(window);
    od_window_add_file_actions(window);
    od_window_add_classroom_actions(window);
    return window;
}
