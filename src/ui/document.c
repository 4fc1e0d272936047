#include "ui/document.h"

#define MERGE_WITHIN (G_USEC_PER_SEC * 3 / 4)

typedef struct {
    OdSetup *setup;
    OdHistory history;
    char *path;
} Work;

struct _OdDocument {
    GObject parent;
    Work work;
    Work waiting; /* the user's own, while the document is lent */
    GHashTable *cursors;
    OdKey last_key;
    gint64 last_edit;
    guint era;
};

G_DEFINE_FINAL_TYPE(OdDocument, od_document, G_TYPE_OBJECT)

static OdHistory new_history(void) {
    return od_history_new((GDestroyNotify)od_setup_free);
}

static void work_clear(Work *work) {
    g_clear_pointer(&work->setup, od_setup_free);
    g_clear_pointer(&work->path, g_free);
    od_history_clear(&work->history);
}

static void od_document_finalize(GObject *object) {
    OdDocument *self = OD_DOCUMENT(object);
    work_clear(&self->work);
    work_clear(&self->waiting);
    g_hash_table_unref(self->cursors);
    G_OBJECT_CLASS(od_document_parent_class)->finalize(object);
}

static void od_document_class_init(OdDocumentClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_document_finalize;
    g_signal_new("changed", OD_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void od_document_init(OdDocument *self) {
    self->work.history = new_history();
    self->cursors = g_hash_table_new(NULL, NULL);
}

OdDocument *od_document_new(const OdSheet *sheet) {
    OdDocument *self = g_object_new(OD_TYPE_DOCUMENT, NULL);
    self->work.setup = od_setup_new_example(sheet, &sheet->examples[0]);
    return self;
}

const OdSetup *od_document_setup(OdDocument *self) {
    return self->work.setup;
}

guint od_document_era(OdDocument *self) {
    return self->era;
}

static void start_era(OdDocument *self) {
    self->era++;
    self->last_edit = 0;
}

/* Takes `next`. */
static void commit(OdDocument *self, OdSetup *next, bool merge) {
    if (merge || od_setup_equal(next, self->work.setup))
        od_setup_free(self->work.setup);
    else
        od_history_record(&self->work.history, self->work.setup);
    self->work.setup = next;
    g_signal_emit_by_name(self, "changed");
}

static void commit_whole(OdDocument *self, OdSetup *next) {
    start_era(self);
    commit(self, next, false);
}

static bool is_being_edited(OdDocument *self, OdKey key) {
    return self->last_edit && od_key_equal(key, self->last_key) &&
           g_get_monotonic_time() - self->last_edit < MERGE_WITHIN;
}

void od_document_put(OdDocument *self, OdKey key, OdValue value) {
    g_autoptr(OdSetup) next = od_setup_copy(self->work.setup);
    const bool merge = is_being_edited(self, key);

    od_setup_put(next, key, value);
    if (od_setup_equal(next, self->work.setup))
        return;
    self->last_key = key;
    self->last_edit = g_get_monotonic_time();
    commit(self, g_steal_pointer(&next), merge);
}

void od_document_retract(OdDocument *self, OdKey key) {
    GPtrArray *past = self->work.history.steps[OD_UNDO];
    if (!is_being_edited(self, key))
        return;
    self->last_edit = 0;
    commit(self, g_ptr_array_steal_index(past, past->len - 1), true);
}

void od_document_apply(OdDocument *self, const char *edits) {
    OdSetup *next = od_setup_copy(self->work.setup);
    od_setup_apply(next, edits);
    commit_whole(self, next);
}

void od_document_revise(OdDocument *self, const OdSetup *setup) {
    g_hash_table_remove_all(self->cursors);
    commit_whole(self, od_setup_copy(setup));
}

void od_document_reset(OdDocument *self, const OdSetup *setup) {
    od_history_clear(&self->work.history);
    self->work.history = new_history();
    start_era(self);
    commit(self, od_setup_copy(setup), true);
}

void od_document_swap_sides(OdDocument *self) {
    OdSetup *next = od_setup_copy(self->work.setup);
    od_setup_swap_sides(next);
    commit_whole(self, next);
}

void od_document_add_record(OdDocument *self, const OdGroup *group, const char *edits) {
    const int count = od_setup_count(self->work.setup, group);
    if (count == group->max)
        return;

    OdSetup *next = od_setup_copy(self->work.setup);
    g_autoptr(GString) numbered = g_string_new(edits);
    g_autofree char *prefix = g_strdup_printf("%s.%d.", group->prefix, count + 1);
    g_string_replace(numbered, "#.", prefix, 0);
    od_setup_resize(next, group, count + 1);
    od_setup_apply(next, numbered->str);
    g_hash_table_insert(self->cursors, (gpointer)group, GINT_TO_POINTER(count));
    commit_whole(self, next);
}

void od_document_remove_record(OdDocument *self, const OdGroup *group) {
    if (od_setup_count(self->work.setup, group) == group->min)
        return;
    OdSetup *next = od_setup_copy(self->work.setup);
    od_setup_remove(next, group, od_document_cursor(self, group));
    commit_whole(self, next);
}

bool od_document_can_travel(OdDocument *self, OdTravel direction) {
    return od_history_can_travel(&self->work.history, direction);
}

void od_document_travel(OdDocument *self, OdTravel direction) {
    self->work.setup = od_history_travel(&self->work.history, direction, self->work.setup);
    start_era(self);
    g_signal_emit_by_name(self, "changed");
}

int od_document_cursor(OdDocument *self, const OdGroup *group) {
    const int wanted = GPOINTER_TO_INT(g_hash_table_lookup(self->cursors, group));
    return MIN(wanted, od_setup_count(self->work.setup, group) - 1);
}

void od_document_move_cursor(OdDocument *self, const OdGroup *group, int record) {
    if (record == od_document_cursor(self, group))
        return;
    g_hash_table_insert(self->cursors, (gpointer)group, GINT_TO_POINTER(record));
    start_era(self);
    g_signal_emit_by_name(self, "changed");
}

const char *od_document_path(OdDocument *self) {
    return self->work.path;
}

void od_document_set_path(OdDocument *self, const char *path) {
    char *copy = g_strdup(path);
    g_free(self->work.path);
    self->work.path = copy;
    g_signal_emit_by_name(self, "changed");
}

void od_document_lend(OdDocument *self) {
    if (self->waiting.setup)
        return;
    self->waiting = self->work;
    self->work = (Work){od_setup_copy(self->waiting.setup), new_history()};
    start_era(self);
}

void od_document_take_back(OdDocument *self) {
    if (!self->waiting.setup)
        return;
    work_clear(&self->work);
    self->work = self->waiting;
    self->waiting = (Work){0};
    start_era(self);
    g_signal_emit_by_name(self, "changed");
}

const OdSetup *od_document_own_setup(OdDocument *self) {
    return self->waiting.setup ? self->waiting.setup : self->work.setup;
}
