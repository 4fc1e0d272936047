/* A small window that offers a file to be dragged, as a file manager does. Usage: drag-source FILE
 */
#include <gtk/gtk.h>

int main(int argc, char **argv) {
    if (argc != 2)
        return EXIT_FAILURE;
    gtk_init();
    GtkWidget *window = g_object_new(GTK_TYPE_WINDOW, "title", "Drag source", "decorated", FALSE,
                                     "default-width", 100, "default-height", 100, NULL);
    g_autoptr(GFile) file = g_file_new_for_path(argv[1]);
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_typed(G_TYPE_FILE, file);

    gtk_widget_add_controller(window, g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
    gtk_window_present(GTK_WINDOW(window));
    while (gtk_widget_get_visible(window))
        g_main_context_iteration(NULL, TRUE);
    return EXIT_SUCCESS;
}
