#include "ui/export/actions.h"

#include "files/disk.h"
#include "files/export/destination.h"
#include "files/export/export.h"
#include "report/number-text.h"
#include "report/text.h"
#include "ui/results/export-menu.h"
#include "ui/widgets/dialogs.h"

typedef struct {
    GVariant *target;
    OdExport export;
    OdSnapshot *snapshot;
    OdRequest *request;
    char *path;
    OdJob work;
} Export;

static void export_free(gpointer data) {
    Export *job = data;
    g_variant_unref(job->target);
    od_snapshot_free(job->snapshot);
    od_request_free(job->request);
    g_free(job->path);
    g_free(job);
}

/* The result borrows from the target: (format, table or "", chart or ""). */
static OdExport read_target(GVariant *target) {
    OdExport export = {
        .format = OD_FORMAT_CSV, .decimal_comma = od_decimal_mark() == ',', .bom = true};
    const char *format, *table, *chart;
    g_variant_get(target, "(&s&s&s)", &format, &table, &chart);
    od_format_find(format, &export.format, NULL);
    export.table = *table ? table : NULL;
    export.chart = *chart ? chart : NULL;
    export.as_shown = true;
    return export;
}

static bool add_to_file(const char *bytes, size_t length, void *file, GError **error) {
    return od_disk_file_add(file, bytes, length, error);
}

static void write_file(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
    Export *job = data;
    GError *error = NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(OdDiskFile) file = od_disk_file_new(job->path);
    OdOutput output = {.text = text, .drain = add_to_file, .data = file, .job = &job->work};
    const bool exported =
        job->request->kind == OD_REQUEST_SHEET && od_format_is_plain(job->export.format)
            ? od_export_request(&output, job->request, &job->export, NULL, &error)
            : od_export_to(&output, job->snapshot->report, &job->export, &error);
    const bool written = exported && od_disk_file_finish(file, &error);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, written);
}

static void on_written(GObject *window, GAsyncResult *result, gpointer data) {
    Export *job = g_task_get_task_data(G_TASK(result));
    g_autofree char *name = g_filename_display_basename(job->path);
    g_autoptr(GError) error = NULL;
    const bool written = g_task_propagate_boolean(G_TASK(result), &error);
    const bool open = gtk_widget_get_visible(GTK_WIDGET(window));

    od_notice_bar_end_work(od_window_notices(OD_WINDOW(window)), &job->work);
    if (open && written)
        od_window_tell(OD_WINDOW(window), _("Exported “%s”"), name);
    else if (open && !od_job_cancelled(&job->work))
        od_dialog_message(GTK_WINDOW(window), _("Could Not Export"), error->message);
    g_application_release(data);
}

static void on_path_chosen(GtkWindow *window, const char *path, GVariant *target) {
    g_autoptr(GError) error = NULL;
    if (!od_destination_check(path, &error)) {
        od_dialog_message(window, _("Could Not Export"), error->message);
        return;
    }
    OdSnapshot *snapshot = od_snapshot_new(OD_WINDOW(window));
    if (!snapshot)
        return;
    GApplication *application = G_APPLICATION(gtk_window_get_application(window));
    Export *job = g_new0(Export, 1);
    *job = (Export){.target = g_variant_ref(target),
                    .export = read_target(target),
                    .snapshot = snapshot,
                    .request = od_request_copy(od_page_request(od_window_page(OD_WINDOW(window)))),
                    .path = g_strdup(path)};
    job->export.presentation = snapshot->presentation;
    if (job->export.table || job->export.chart)
        job->export.presentation.cards = NULL;
    od_format_for_path(path, &job->export.format);

    g_autoptr(GTask) task = g_task_new(window, NULL, on_written, application);
    g_application_hold(application);
    g_task_set_task_data(task, job, export_free);
    od_notice_bar_begin_work(od_window_notices(OD_WINDOW(window)), _("Exporting…"), &job->work);
    g_task_run_in_thread(task, write_file);
}

static void export_as(GSimpleAction *action, GVariant *target, gpointer data) {
    const OdReport *report = od_window_current_report(data);
    if (!report)
        return;
    const OdExport export = read_target(target);
    const char *card = export.table ? export.table : export.chart;
    const char *part = g_strcmp0(card, report->sheet) == 0 ? NULL : card;
    const char *extension = od_format_extension(export.format);
    g_autofree char *start = od_disk_name_for(od_export_options_own_title(data), report->sheet);
    g_autofree char *name =
        g_strconcat(start, part ? "-" : "", part ? part : "", ".", extension, NULL);
    od_dialog_choose(data, _("Export"), name, extension, on_path_chosen, target);
}

static void fill_export(GtkMenuButton *button, gpointer data) {
    g_autoptr(GMenuModel) menu = od_export_menu_for_sheet();
    gtk_menu_button_set_menu_model(button, menu);
}

void od_window_add_export_actions(OdWindow *self) {
    static const GActionEntry actions[] = {
        {"export", export_as, "(sss)"},
    };
    od_window_set_menu(self, OD_MENU_EXPORT, fill_export);
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
