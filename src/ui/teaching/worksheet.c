#include "ui/teaching/actions.h"

#include "chart/paper/worksheet-pages.h"
#include "files/disk.h"
#include "files/export/destination.h"
#include "files/export/export.h"
#include "report/text.h"
#include "sheets/lessons/list.h"
#include "ui/export/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

/* The window keeps the worksheet under this name while the user chooses a file for it. */
#define TO_SAVE "worksheet-to-save"
/* And the place in the list that was chosen last, since a key tends to follow its worksheet. */
#define LAST_CHOSEN "worksheet-last-chosen"

/* Reference-counted. */
typedef struct Work {
    OdDocument *document; /* has a title */
    OdCopy copy;
    void (*deliver)(GtkWindow *window, struct Work *work);
    OdJob job;
    OdWorksheet *worksheet;  /* once it is worked out */
    OdWorksheetPages *pages; /* while it is printed */
} Work;

static void work_clear(gpointer data) {
    Work *work = data;
    g_clear_pointer(&work->worksheet, od_worksheet_free);
    od_document_free(work->document);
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

static void choose_file(GtkWindow *window, Work *work) {
    g_autofree char *start = file_name_of(work);
    g_autofree char *name = g_strconcat(start, ".pdf", NULL);
    g_object_set_data_full(G_OBJECT(window), TO_SAVE, g_atomic_rc_box_acquire(work), work_unref);
    od_dialog_choose(window, _("Save as PDF"), name, "pdf", save, NULL);
}

static void work_out(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
    Work *work = data;
    GError *error = NULL;
    work->worksheet = od_worksheet_new(work->document, "", &work->job, &error);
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
        work->deliver(GTK_WINDOW(window), work);
    else
        od_dialog_message(GTK_WINDOW(window), _("Could Not Print"), error->message);
}

static void on_response(GObject *dialog, const char *response, OdWindow *window) {
    if (g_str_equal(response, "close"))
        return;
    const guint chosen = gtk_drop_down_get_selected(g_object_get_data(dialog, "lesson"));
    Work *work = g_atomic_rc_box_new0(Work);

    g_object_set_data(G_OBJECT(window), LAST_CHOSEN, GUINT_TO_POINTER(chosen));
    work->document = chosen ? od_built_in_lesson((int)chosen - 1) : od_window_lesson(window);
    work->copy =
        gtk_check_button_get_active(g_object_get_data(dialog, "key")) ? OD_COPY_KEY : OD_COPY_PUPIL;
    work->deliver = g_str_equal(response, "print") ? print : choose_file;

    g_autoptr(GTask) task = g_task_new(window, NULL, on_worked_out, NULL);
    g_task_set_task_data(task, work, work_unref);
    od_notice_bar_begin_work(od_window_notices(window), _("Working out the answers…"), &work->job);
    g_task_run_in_thread(task, work_out);
}

/* The window's document, and then each built-in lesson. */
static GtkWidget *new_lesson_list(OdWindow *window) {
    GtkWidget *list = od_drop_down_new();
    g_autoptr(GPtrArray) titles = g_ptr_array_new();

    g_ptr_array_add(titles, _("This Document"));
    for (int i = 0; i < od_built_in_lesson_count(); i++)
        g_ptr_array_add(titles, (char *)od_built_in_lesson_title(i));
    od_drop_down_offer(list, titles);
    od_widget_set_name(list, _("Lesson"));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(list),
                               GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(window), LAST_CHOSEN)));
    return list;
}

void od_window_offer_worksheets(OdWindow *self) {
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(self), _("Worksheet"), NULL));
    GtkWidget *form = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12), *lesson = new_lesson_list(self);
    GtkWidget *key = gtk_check_button_new_with_mnemonic(_("Answer _key"));

    gtk_box_append(GTK_BOX(form), lesson);
    gtk_box_append(GTK_BOX(form), key);
    g_object_set_data(G_OBJECT(dialog), "lesson", lesson);
    g_object_set_data(G_OBJECT(dialog), "key", key);
    adw_message_dialog_set_extra_child(dialog, form);
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "save", _("_Save as PDF…"),
                                     "print", _("_Print…"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "print", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "print");
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_response), self, G_CONNECT_DEFAULT);
    gtk_window_present(GTK_WINDOW(dialog));
}
