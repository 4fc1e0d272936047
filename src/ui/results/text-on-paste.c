#include "ui/results/clipboard.h"

#define OD_TYPE_TEXT_ON_PASTE (od_text_on_paste_get_type())
G_DECLARE_FINAL_TYPE(OdTextOnPaste, od_text_on_paste, OD, TEXT_ON_PASTE, GdkContentProvider)

struct _OdTextOnPaste {
    GdkContentProvider parent;
    OdTextMaker make;
    gpointer data;
    GDestroyNotify destroy;
};

G_DEFINE_FINAL_TYPE(OdTextOnPaste, od_text_on_paste, GDK_TYPE_CONTENT_PROVIDER)

static GdkContentFormats *ref_formats(GdkContentProvider *provider) {
    const char *types[] = {"text/plain;charset=utf-8", "text/plain"};
    return gdk_content_formats_new(types, G_N_ELEMENTS(types));
}

/* Not worth writing out for a clipboard manager as the program ends. */
static GdkContentFormats *ref_storable_formats(GdkContentProvider *provider) {
    return gdk_content_formats_new(NULL, 0);
}

static void make_text(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
    const OdTextOnPaste *self = source;
    g_task_return_pointer(task, self->make(self->data), (GDestroyNotify)g_bytes_unref);
}

static void on_sent(GObject *stream, GAsyncResult *result, gpointer data) {
    g_autoptr(GTask) paste = data;
    GError *error = NULL;
    if (g_output_stream_splice_finish(G_OUTPUT_STREAM(stream), result, &error) < 0)
        g_task_return_error(paste, error);
    else
        g_task_return_boolean(paste, TRUE);
}

static void on_made(GObject *source, GAsyncResult *result, gpointer paste) {
    g_autoptr(GBytes) text = g_task_propagate_pointer(G_TASK(result), NULL);
    g_autoptr(GInputStream) from = g_memory_input_stream_new_from_bytes(text);
    g_output_stream_splice_async(g_task_get_task_data(paste), from, G_OUTPUT_STREAM_SPLICE_NONE,
                                 G_PRIORITY_DEFAULT_IDLE, g_task_get_cancellable(paste), on_sent,
                                 paste);
}

static void write_async(GdkContentProvider *provider, const char *type, GOutputStream *stream,
                        int priority, GCancellable *cancellable, GAsyncReadyCallback callback,
                        gpointer data) {
    GTask *paste = g_task_new(provider, cancellable, callback, data);
    g_autoptr(GTask) making = g_task_new(provider, NULL, on_made, paste);
    g_task_set_task_data(paste, g_object_ref(stream), g_object_unref);
    g_task_run_in_thread(making, make_text);
}

static gboolean write_finish(GdkContentProvider *provider, GAsyncResult *result, GError **error) {
    return g_task_propagate_boolean(G_TASK(result), error);
}

static void od_text_on_paste_finalize(GObject *object) {
    OdTextOnPaste *self = OD_TEXT_ON_PASTE(object);
    self->destroy(self->data);
    G_OBJECT_CLASS(od_text_on_paste_parent_class)->finalize(object);
}

static void od_text_on_paste_class_init(OdTextOnPasteClass *klass) {
    GdkContentProviderClass *provider_class = GDK_CONTENT_PROVIDER_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = od_text_on_paste_finalize;
    provider_class->ref_formats = ref_formats;
    provider_class->ref_storable_formats = ref_storable_formats;
    provider_class->write_mime_type_async = write_async;
    provider_class->write_mime_type_finish = write_finish;
}

static void od_text_on_paste_init(OdTextOnPaste *self) {
}

void od_clipboard_put_text_on_paste(GdkClipboard *clipboard, OdTextMaker make, gpointer data,
                                    GDestroyNotify destroy) {
    g_autoptr(GdkContentProvider) provider = g_object_new(OD_TYPE_TEXT_ON_PASTE, NULL);
    OdTextOnPaste *self = OD_TEXT_ON_PASTE(provider);
    self->make = make;
    self->data = data;
    self->destroy = destroy;
    gdk_clipboard_set_content(clipboard, provider);
}
