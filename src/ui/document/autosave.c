#include "ui/document/autosave.h"

#include "report/text.h"
#include "sheets/list.h"
#include "ui/state/linked-file.h"

#define LOOKS OD_DRAFT_LOOKS

enum { DELAY_MS = 300, RETRY_MS = 2000 };

typedef struct {
    OdWindow *window;
    OdDraft *draft;
    guint timer;
    GError *failure; /* of the last write, or NULL */

    /* One write is under way at a time. Until it is joined, only it uses `draft` and `wake_up`. */
    GThread *writer;
    guint wake_up; /* tells the main thread that the write has ended */
    bool is_due;   /* the timer ran out during the write */
} Autosave;

/* NULL for a window that is not being kept. */
static Autosave *autosave_of(OdWindow *window) {
    return g_object_get_data(G_OBJECT(window), "autosave");
}

/* Waits for any write that is under way. Gives its error or NULL, which the caller frees. */
static GError *join_writer(Autosave *self) {
    GError *failure = self->writer ? g_thread_join(g_steal_pointer(&self->writer)) : NULL;
    g_clear_handle_id(&self->wake_up, g_source_remove);
    return failure;
}

/* For a write whose outcome no longer matters. */
static void await_writer(Autosave *self) {
    GError *failure = join_writer(self);
    g_clear_error(&failure);
}

static void autosave_free(gpointer data) {
    Autosave *self = data;
    await_writer(self);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_error(&self->failure);
    od_draft_free(self->draft);
    g_free(self);
}

static void describe_looks(OdWindow *window, GKeyFile *keys) {
    OdViewState *view = od_window_view(window);
    int width, height;

    gtk_window_get_default_size(GTK_WINDOW(window), &width, &height);
    g_key_file_set_integer(keys, LOOKS, "width", width);
    g_key_file_set_integer(keys, LOOKS, "height", height);
    g_key_file_set_boolean(keys, LOOKS, "maximized", gtk_window_is_maximized(GTK_WINDOW(window)));
    g_key_file_set_string(keys, LOOKS, "page", od_window_page_id(window));
    g_key_file_set_string(keys, LOOKS, "view", od_page_view(od_window_page(window)));
    g_key_file_set_integer(keys, LOOKS, "notation", (int)od_view_state_notation(view));
    g_key_file_set_double(keys, LOOKS, "zoom", od_view_state_zoom(view));
    g_key_file_set_boolean(keys, LOOKS, "area", od_view_state_as_area(view));
}

static void restore_looks(OdWindow *window, GKeyFile *keys) {
    const int width = g_key_file_get_integer(keys, LOOKS, "width", NULL),
              height = g_key_file_get_integer(keys, LOOKS, "height", NULL);
    const double zoom = g_key_file_get_double(keys, LOOKS, "zoom", NULL);

    if (width > 0 && height > 0)
        gtk_window_set_default_size(GTK_WINDOW(window), width, height);
    if (g_key_file_get_boolean(keys, LOOKS, "maximized", NULL))
        gtk_window_maximize(GTK_WINDOW(window));
    if (zoom > 0)
        od_view_state_set_zoom(od_window_view(window), zoom);
    g_action_group_change_action_state(
        G_ACTION_GROUP(window), "area",
        g_variant_new_boolean(g_key_file_get_boolean(keys, LOOKS, "area", NULL)));
    g_action_group_change_action_state(
        G_ACTION_GROUP(window), "notation",
        g_variant_new_int32(g_key_file_get_integer(keys, LOOKS, "notation", NULL)));
}

/* The places of the tabs that are in front, each on its own sheet. */
static void describe_fronts(OdOpenDocument *open, GKeyFile *keys) {
    const OdDocument *document = od_open_document_get(open);
    g_autofree int *places = g_new(int, od_document_count(document) + 1);
    int count = 0;

    for (int place = 0; place < od_document_count(document); place++) {
        const OdEntry *entry = od_document_entry(document, place);
        if (od_open_document_front(open, entry->setup->sheet) == entry)
            places[count++] = place;
    }
    g_key_file_set_integer_list(keys, LOOKS, "fronts", places, count);
}

static void restore_fronts(OdOpenDocument *open, GKeyFile *keys) {
    const OdDocument *document = od_open_document_get(open);
    gsize count = 0;
    g_autofree int *places = g_key_file_get_integer_list(keys, LOOKS, "fronts", &count, NULL);

    for (gsize i = 0; i < count; i++)
        if (places[i] >= 0 && places[i] < od_document_count(document))
            od_open_document_set_front(open, od_document_entry(document, places[i]));
}

static void restore_page(OdWindow *window, GKeyFile *keys, const char *first_page) {
    const OdSheet *sheet = od_open_document_sheet(od_window_document(window));
    g_autofree char *id = g_key_file_get_string(keys, LOOKS, "page", NULL);
    g_autofree char *view = g_key_file_get_string(keys, LOOKS, "view", NULL);

    if (first_page && g_strcmp0(first_page, id) != 0) {
        od_window_show_page(window, first_page);
        return;
    }
    if (id)
        od_window_show_page(window, id);
    if (!od_window_page_id(window))
        od_window_show_page(window, sheet ? sheet->id : od_sheets[0]->id);
    if (view)
        od_page_show_tab(od_window_page(window), view);
}

/* Brings the draft up to date in memory. No write may be under way. */
static void describe(Autosave *self) {
    g_clear_handle_id(&self->timer, g_source_remove);
    self->is_due = false;
    od_linked_file_describe(od_window_document(self->window), self->draft);
    describe_looks(self->window, self->draft->looks);
    describe_fronts(od_window_document(self->window), self->draft->looks);
}

static void on_timer(gpointer data);

static void show_warning(OdWindow *window) {
    const Autosave *self = autosave_of(window);
    if (!self)
        return;
    const GError *failure =
        self->failure ? self->failure : od_roster_store_failure(od_window_rosters(window));
    g_autofree char *warning =
        failure ? g_strdup_printf(_("Your work will not be there next time: %s"), failure->message)
                : NULL;
    od_window_warn(window, warning);
}

/* `failure` is NULL after a good write. */
static void show_outcome(Autosave *self, const GError *failure) {
    g_clear_error(&self->failure);
    self->failure = failure ? g_error_copy(failure) : NULL;
    show_warning(self->window);
    if (failure && !self->timer)
        self->timer = g_timeout_add_once(RETRY_MS, on_timer, self);
}

static void start_writing(Autosave *self);

static void on_written(gpointer data) {
    Autosave *self = data;
    g_autoptr(GError) failure = join_writer(self);
    show_outcome(self, failure);
    if (self->is_due)
        start_writing(self);
}

static gpointer write_draft(gpointer data) {
    Autosave *self = data;
    GError *failure = NULL;
    od_draft_write(self->draft, &failure);
    /* Not an idle, which constant painting would put off. */
    self->wake_up = g_timeout_add_once(0, on_written, self);
    return failure;
}

static void start_writing(Autosave *self) {
    describe(self);
    self->writer = g_thread_new("draft", write_draft, self);
}

static void on_timer(gpointer data) {
    Autosave *self = data;
    self->timer = 0;
    self->is_due = true;
    if (!self->writer)
        start_writing(self);
}

bool od_autosave_flush(OdWindow *window, GError **error) {
    Autosave *self = autosave_of(window);
    GError *failure = NULL;
    if (!self)
        return true;

    await_writer(self);
    describe(self);
    const bool written = od_draft_write(self->draft, &failure);
    show_outcome(self, failure);
    if (!written)
        g_propagate_error(error, failure);
    return written;
}

/* The delay counts from the first change, so that a stream of edits cannot put saving off. */
static void queue_save(OdWindow *window) {
    Autosave *self = autosave_of(window);
    if (self && !self->timer)
        self->timer = g_timeout_add_once(DELAY_MS, on_timer, self);
}

static void save_after(gpointer source, const char *signal, OdWindow *window) {
    g_signal_connect_object(source, signal, G_CALLBACK(queue_save), window, G_CONNECT_SWAPPED);
}

static void on_page_changed(OdWindow *window) {
    OdPage *page = od_window_page(window);
    g_signal_handlers_disconnect_by_func(page, G_CALLBACK(queue_save), window);
    save_after(page, "shown", window);
    queue_save(window);
}

void od_autosave_attach(OdWindow *window, OdDraft *draft, const char *first_page) {
    restore_looks(window, draft->looks);
    od_linked_file_restore(od_window_document(window), draft);
    restore_fronts(od_window_document(window), draft->looks);
    restore_page(window, draft->looks, first_page);

    Autosave *self = g_new0(Autosave, 1);
    *self = (Autosave){.window = window, .draft = draft};
    g_object_set_data_full(G_OBJECT(window), "autosave", self, autosave_free);
    save_after(od_window_document(window), "changed", window);
    save_after(od_window_view(window), "restyled", window);
    save_after(window, "notify::default-width", window);
    save_after(window, "notify::default-height", window);
    save_after(window, "notify::maximized", window);
    g_signal_connect_after(window, "action-state-changed::page", G_CALLBACK(on_page_changed), NULL);
    g_signal_connect_object(od_window_rosters(window), "changed", G_CALLBACK(show_warning), window,
                            G_CONNECT_SWAPPED);
    on_page_changed(window);
}

void od_autosave_detach(OdWindow *window, OdDraftFate fate) {
    Autosave *self = autosave_of(window);
    if (self && fate == OD_DELETE_DRAFT) {
        await_writer(self);
        od_draft_delete(self->draft);
    } else {
        od_autosave_flush(window, NULL);
    }
    g_object_set_data(G_OBJECT(window), "autosave", NULL);
}
