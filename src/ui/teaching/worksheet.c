#include "ui/teaching/actions.h"

#include "chart/paper/worksheet-pages.h"
#include "files/disk.h"
#include "files/export/destination.h"
#include "files/export/export.h"
#include "report/text.h"
#include "ui/export/actions.h"
#include "ui/state/open-document.h"
#include "ui/widgets/dialogs.h"

/* The window keeps the worksheet under this name while the user chooses a file for it. */
#define TO_SAVE "worksheet-to-save"

/* Reference-counted. */
typedef struct {
    OdDocument *document;
    char *untitled;
    OdCopy copy;
    OdJob job;
    OdWorksheet *worksheet;  /* once it is worked out */
    OdWorksheetPages *pages; /* while it is printed */
} Work;

static void work_clear(gpointer data) {
    Work *work = data;
    g_clear_pointer(&work->worksheet, od_worksheet_free);
    od_document_free(work->document);
    g_free(work->untitled);
}

static void work_unref(gpointer work) {
    g_atomic_rc_box_release_full(work, work_clear);
}

/* Without an extension. The caller frees it. */
static char *file_name_of(const Work *work) {
    g_autofree char *name = work->copy == OD_COPY_KEY
                                ? od_worksheet_name(work->worksheet, work->copy)
                                /* Translators: the name of a file, after a lesson's title. */
                                : g_strdup_printf(_("%s (worksheet)"), work->worksheet->title);
    return od_disk_name_for(name, "worksheet");
}

static void lay_out(GtkPrintOperation *operation, GtkPrintContext *context, Work *work) {
    g_clear_pointer(&work->pages, od_worksheet_pages_free);
    work->pages = od_worksheet_pages_new(work->worksheet, work->copy, od_print_area(context));
    gtk_print_operation_set_n_pages(operation, od_worksheet_pages_count(work->pages));
}

static void draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page,
                      const Work *work) {
    od_worksheet_pages_paint(work->pages, gtk_print_context_get_cairo_context(context), page);
}

static void print(GtkWindow *window, Work *work) {
    g_autofree char *name = file_name_of(work);
    g_autoptr(GtkPrintOperation) operation = od_print_operation_new(name, name);

    g_signal_connect(operation, "begin-print", G_CALLBACK(lay_out), work);
    g_signal_connect(operation, "draw-page", G_CALLBACK(draw_page), work);
    od_print_operation_run(operation, window);
    g_clear_pointer(&work->pages, od_worksheet_pages_free);
}

static void save(GtkWindow *window, const char *path, GVariant *data) {
    const Work *work = g_object_get_data(G_OBJECT(window), TO_SAVE);
    g_autofree char *name = g_filename_display_basename(path);
    g_autoptr(GError) error = NULL;
    OdFormat format;
    if (!od_format_for_path(path, &format))
        format = OD_FORMAT_PDF;

    g_autoptr(GBytes) contents =
        od_destination_check(path, &error)
            ? od_export_worksheet(work->worksheet, work->copy, format, &error)
            : NULL;
    if (contents && od_disk_write(path, contents, &error))
        od_window_tell(OD_WINDOW(window), _("Exported “%s”"), name);
    else
        od_dialog_message(window, _("Could Not Export"), error->message);
}

static void on_response(GObject *dialog, const char *response, GtkWindow *window) {
    Work *work = g_atomic_rc_box_acquire(g_object_get_data(dialog, "work"));
    if (g_str_equal(response, "print")) {
        print(window, work);
    } else if (g_str_equal(response, "save")) {
        g_autofree char *start = file_name_of(work);
        g_autofree char *name = g_strconcat(start, ".pdf", NULL);
        g_object_set_data_full(G_OBJECT(window), TO_SAVE, g_atomic_rc_box_acquire(work),
                               work_unref);
        od_dialog_choose(window, _("Save as PDF"), name, "pdf", save, NULL);
    }
    work_unref(work);
}

static void offer(GtkWindow *window, Work *work) {
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(window, work->copy == OD_COPY_KEY ? _("Answer Key") : _("Worksheet"),
                               work->worksheet->title));

    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "save", _("_Save as PDF…"),
                                     "print", _("_Print…"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "print", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "print");
    g_object_set_data_full(G_OBJECT(dialog), "work", g_atomic_rc_box_acquire(work), work_unref);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_response), window, G_CONNECT_DEFAULT);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void work_out(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
    Work *work = data;
    GError *error = NULL;
    work->worksheet = od_worksheet_new(work->document, work->untitled, &work->job, &error);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, TRUE);
}

static void on_worked_out(GObject *window, GAsyncResult *result, gpointer data) {
    Work *work = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = NULL;

    od_notice_bar_end_work(od_window_notices(OD_WINDOW(window)), &work->job);
    const bool done = g_task_propagate_boolean(G_TASK(result), &error);
    if (!gtk_widget_get_visible(GTK_WIDGET(window)) || od_job_cancelled(&work->job))
        return;
    if (done)
        offer(GTK_WINDOW(window), work);
    else
        od_dialog_message(GTK_WINDOW(window), _("Could Not Print"), error->message);
}

void od_window_print_worksheet(OdWindow *self, const OdDocument *document, bool answers) {
    Work *work = g_atomic_rc_box_new0(Work);
    work->document = od_document_copy(document);
    work->untitled = od_open_document_path(od_window_document(self))
                         ? od_window_document_name(self)
                         : g_strdup(C_("worksheet title", "Probability"));
    work->copy = answers ? OD_COPY_KEY : OD_COPY_PUPIL;

    g_autoptr(GTask) task = g_task_new(self, NULL, on_worked_out, NULL);
    g_task_set_task_data(task, work, work_unref);
    od_notice_bar_begin_work(od_window_notices(self), _("Working out the answers…"), &work->job);
    g_task_run_in_thread(task, work_out);
}
