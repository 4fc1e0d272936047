/* Opens the manual at the page in view. */
#include "ui/window/actions.h"

#include "config.h"
#include "core/platform.h"

/* The views that every sheet has are described once. Any other page is named after its sheet. */
static char *place_in_manual(OdWindow *window) {
    static const struct {
        const char *view, *place;
    } shared[] = {{"compare", "documents.html#compare"},
                  {"sweep", "window.html#what-if"},
                  {"roll", "teaching.html#rolling"}};

    for (size_t i = 0; i < G_N_ELEMENTS(shared); i++)
        if (g_str_equal(od_page_view(od_window_page(window)), shared[i].view))
            return g_strdup(shared[i].place);
    return g_strconcat(od_window_page_id(window), ".html", NULL);
}

static void show_help(GSimpleAction *action, GVariant *target, gpointer window) {
    g_autofree char *folder = od_shipped_folder("manual", OD_MANUAL_DIR);
    g_autofree char *manual = g_filename_to_uri(folder, NULL, NULL);
    g_autofree char *place = place_in_manual(window);
    g_autofree char *uri = g_strconcat(manual, "/docs/", place, NULL);
    gtk_show_uri(window, uri, GDK_CURRENT_TIME);
}

void od_window_add_help_action(OdWindow *self) {
    static const GActionEntry actions[] = {{"help", show_help}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
