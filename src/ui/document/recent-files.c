#include "ui/document/actions.h"

#include "ui/widgets/widgets.h"

#define MIME_TYPE "application/x-oddsheet"
#define MOST_RECENT 8

void od_recent_files_add(const char *path) {
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    const GtkRecentData recent = {.mime_type = (char *)MIME_TYPE,
                                  .app_name = (char *)"Oddsheet",
                                  .app_exec = (char *)"oddsheet %f"};
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &recent);
}

static int newest_first(gconstpointer a, gconstpointer b) {
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

GMenu *od_recent_files_menu(const char *action) {
    GMenu *recent = g_menu_new();
    GList *items =
        g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), newest_first);

    for (const GList *item = items;
         item && g_menu_model_get_n_items(G_MENU_MODEL(recent)) < MOST_RECENT; item = item->next) {
        g_autofree char *path =
            g_filename_from_uri(gtk_recent_info_get_uri(item->data), NULL, NULL);
        if (path && g_str_equal(gtk_recent_info_get_mime_type(item->data), MIME_TYPE) &&
            gtk_recent_info_exists(item->data))
            od_menu_add(recent, gtk_recent_info_get_display_name(item->data), action,
                        g_variant_new_bytestring(path));
    }
    g_list_free_full(items, (GDestroyNotify)gtk_recent_info_unref);
    return recent;
}
