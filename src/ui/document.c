#include "ui/document.h"

#define HISTORY_STEPS 200
#define MERGE_WITHIN (G_USEC_PER_SEC * 3 / 4)

struct _OdDocument {
    GObject parent;
    OdSetup *setup;
    GPtrArray *history[2]; /* by OdTravel; the nearest setup is last */
    GHashTable *cursors;
    OdKey last_key;
    gint64 last_edit;
    guint era;
};

G_DEFINE_FINAL_TYPE(OdDocument, od_document, G_TYPE_OBJECT)

static void od_document_finalize(GObject *object) {
    OdDocument *self = OD_DOCUMENT(object);
    od_setup_free(self->setup);
    g_ptr_array_unref(self->history[OD_UNDO]);
    g_ptr_array_unref(self->history[OD_REDO]);
    g_hash_table_unref(self->cursors);
    G_OBJECT_CLASS(od_document_parent_class)->finalize(object);
}

static void od_document_class_init(OdDocumentClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_document_finalize;
    g_signal_new("changed", OD_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void od_document_init(OdDocument *self) {
    self->history[OD_UNDO] = g_ptr_array_new_with_free_func((GDestroyNotify)od_setup_free);
    self->history[OD_REDO] = g_ptr_array_new_with_free_func((GDestroyNotify)od_setup_free);
    self->cursors = g_hash_table_new(NULL, NULL);
}

OdDocument *od_document_new(const OdSheet *sheet) {
    OdDocument *self = g_object_new(OD_TYPE_DOCUMENT, NULL);
    self->setup = od_setup_new_example(sheet, &sheet->examples[0]);
    return self;
}

const OdSetup *od_document_setup(OdDocument *self) {
    return self->setup;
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
    GPtrArray *past = self->history[OD_UNDO];
    const bool same = od_setup_equal(next, self->setup);

    if (merge || same)
        od_setup_free(self->setup);
    else
        g_ptr_array_add(past, self->setup);
    if (past->len > HISTORY_STEPS)
        g_ptr_array_remove_index(past, 0);
    if (!same)
        g_ptr_array_set_size(self->history[OD_REDO], 0);
    self->setup = next;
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
    g_autoptr(OdSetup) next = od_setup_copy(self->setup);
    const bool merge = is_being_edited(self, key);

    od_setup_put(next, key, value);
    if (od_setup_equal(next, self->setup))
        return;
    self->last_key = key;
    self->last_edit = g_get_monotonic_time();
    commit(self, g_steal_pointer(&next), merge);
}

void od_document_retract(OdDocument *self, OdKey key) {
    GPtrArray *past = self->history[OD_UNDO];
    if (!is_being_edited(self, key))
        return;
    self->last_edit = 0;
    commit(self, g_ptr_array_steal_index(past, past->len - 1), true);
}

void od_document_apply(OdDocument *self, const char *edits) {
    OdSetup *next = od_setup_copy(self->setup);
    od_setup_apply(next, edits);
    commit_whole(self, next);
}

void od_document_replace(OdDocument *self, const OdSetup *setup) {
    g_hash_table_remove_all(self->cursors);
    commit_whole(self, od_setup_copy(setup));
}

void od_document_reset(OdDocument *self, const OdSetup *setup) {
    g_ptr_array_set_size(self->history[OD_UNDO], 0);
    g_ptr_array_set_size(self->history[OD_REDO], 0);
    start_era(self);
    commit(self, od_setup_copy(setup), true);
}

void od_document_swap_sides(OdDocument *self) {
    OdSetup *next = od_setup_copy(self->setup);
    od_setup_swap_sides(next);
    commit_whole(self, next);
}

void od_document_add_record(OdDocument *self, const OdGroup *group, const char *edits) {
    const int count = od_setup_count(self->setup, group);
    if (count == group->max)
        return;

    OdSetup *next = od_setup_copy(self->setup);
    g_autoptr(GString) numbered = g_string_new(edits);
    g_autofree char *prefix = g_strdup_printf("%s.%d.", group->prefix, count + 1);
    g_string_replace(numbered, "#.", prefix, 0);
    od_setup_resize(next, group, count + 1);
    od_setup_apply(next, numbered->str);
    g_hash_table_insert(self->cursors, (gpointer)group, GINT_TO_POINTER(count));
    commit_whole(self, next);
}

void od_document_remove_record(OdDocument *self, const OdGroup *group) {
    if (od_setup_count(self->setup, group) == group->min)
        return;
    OdSetup *next = od_setup_copy(self->setup);
    od_setup_remove(next, group, od_document_cursor(self, group));
    commit_whole(self, next);
}

bool od_document_can_travel(OdDocument *self, OdTravel direction) {
    return self->history[direction]->len > 0;
}

void od_document_travel(OdDocument *self, OdTravel direction) {
    GPtrArray *from = self->history[direction];
    if (from->len == 0)
        return;
    g_ptr_array_add(self->history[direction == OD_UNDO ? OD_REDO : OD_UNDO], self->setup);
    self->setup = g_ptr_array_steal_index(from, from->len - 1);
    start_era(self);
    g_signal_emit_by_name(self, "changed");
}

int od_document_cursor(OdDocument *self, const OdGroup *group) {
    const int wanted = GPOINTER_TO_INT(g_hash_table_lookup(self->cursors, group));
    return MIN(wanted, od_setup_count(self->setup, group) - 1);
}

void od_document_move_cursor(OdDocument *self, const OdGroup *group, int record) {
    if (record == od_document_cursor(self, group))
        return;
    g_hash_table_insert(self->cursors, (gpointer)group, GINT_TO_POINTER(record));
    start_era(self);
    g_signal_emit_by_name(self, "changed");
}
