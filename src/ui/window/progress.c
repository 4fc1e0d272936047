#include "ui/window/progress.h"

#include "report/text.h"

AdwToast *od_window_show_progress(OdWindow *self, const char *title, OdJob *job) {
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return NULL;
    AdwToast *toast = g_object_new(ADW_TYPE_TOAST, "title", title, "button-label", _("Cancel"),
                                   "timeout", 0, NULL);
    g_signal_connect_swapped(toast, "button-clicked", G_CALLBACK(od_job_cancel), job);
    od_window_add_toast(self, g_object_ref(toast));
    return toast;
}

void od_window_end_progress(OdWindow *self, AdwToast *toast, OdJob *job) {
    if (!toast)
        return;
    g_signal_handlers_disconnect_by_data(toast, job);
    if (gtk_widget_get_visible(GTK_WIDGET(self)))
        adw_toast_dismiss(toast);
    g_object_unref(toast);
}
