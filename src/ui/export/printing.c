#include "ui/export/actions.h"

#include "chart/paper/pages.h"
#include "files/disk.h"
#include "report/text.h"
#include "ui/widgets/dialogs.h"

typedef struct {
    OdWindow *window;
    OdSnapshot *snapshot;
    OdPages *pages;
} Printing;

OdBox od_print_area(GtkPrintContext *context) {
    GtkPageSetup *setup = gtk_print_context_get_page_setup(context);
    const OdBox page = {.width = gtk_print_context_get_width(context),
                        .height = gtk_print_context_get_height(context)};
    const double top =
        MAX(0, OD_PAGE_MARGIN - gtk_page_setup_get_top_margin(setup, GTK_UNIT_POINTS));
    const double bottom =
        MAX(0, OD_PAGE_MARGIN - gtk_page_setup_get_bottom_margin(setup, GTK_UNIT_POINTS));
    const double left =
        MAX(0, OD_PAGE_MARGIN - gtk_page_setup_get_left_margin(setup, GTK_UNIT_POINTS));
    const double right =
        MAX(0, OD_PAGE_MARGIN - gtk_page_setup_get_right_margin(setup, GTK_UNIT_POINTS));

    if (gtk_page_setup_get_orientation(setup) == GTK_PAGE_ORIENTATION_PORTRAIT)
        return (OdBox){left, top, page.width - left - right, page.height - top - bottom};
    /* The margins are named for upright paper. */
    const double most = MAX(MAX(top, bottom), MAX(left, right));
    return od_box_inset(page, most, most);
}

/* By now the paper is known, and the user has chosen the cards. */
static void lay_out(GtkPrintOperation *operation, GtkPrintContext *context, Printing *self) {
    const OdBox area = od_print_area(context);
    self->snapshot->presentation =
        od_export_options_get(self->window, self->snapshot->report->arena);
    g_clear_pointer(&self->pages, od_pages_free);
    self->pages = od_pages_new(self->snapshot->report, NULL, &self->snapshot->presentation, area);
    gtk_print_operation_set_n_pages(operation, od_pages_count(self->pages));
}

static void draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page,
                      const Printing *self) {
    od_pages_paint(self->pages, gtk_print_context_get_cairo_context(context), page);
}

GtkPrintOperation *od_print_operation_new(const char *title, const char *file_name) {
    g_autoptr(GtkPrintSettings) settings = gtk_print_settings_new();
    gtk_print_settings_set(settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, file_name);
    return g_object_new(GTK_TYPE_PRINT_OPERATION, "job-name", title, "unit", GTK_UNIT_POINTS,
                        "embed-page-setup", TRUE, "print-settings", settings, NULL);
}

void od_print_operation_run(GtkPrintOperation *operation, GtkWindow *window) {
    g_autoptr(GError) error = NULL;
    if (gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window,
                                &error) == GTK_PRINT_OPERATION_RESULT_ERROR)
        od_dialog_message(window, _("Could Not Print"), error ? error->message : "");
}

static void print(GSimpleAction *action, GVariant *target, gpointer window) {
    g_autoptr(OdSnapshot) snapshot = od_snapshot_new(window);
    if (!snapshot)
        return;
    Printing self = {.window = window, .snapshot = snapshot};
    g_autofree char *name =
        od_disk_name_for(od_export_options_own_title(window), snapshot->report->sheet);
    g_autoptr(GtkPrintOperation) operation = od_print_operation_new(
        od_presentation_title(&snapshot->presentation, snapshot->report), name);

    gtk_print_operation_set_custom_tab_label(operation, _("Title and Cards"));
    g_signal_connect_swapped(operation, "create-custom-widget",
                             G_CALLBACK(od_export_options_form_new), window);
    g_signal_connect(operation, "begin-print", G_CALLBACK(lay_out), &self);
    g_signal_connect(operation, "draw-page", G_CALLBACK(draw_page), &self);
    od_print_operation_run(operation, window);
    g_clear_pointer(&self.pages, od_pages_free);
}

void od_window_add_print_action(OdWindow *self) {
    static const GActionEntry actions[] = {{"print", print}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
