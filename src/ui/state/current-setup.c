#include "ui/state/current-setup.h"

#include "frame/cells/cells.h"
#include "frame/sheet/setup-cells.h"

struct _OdCurrentSetup {
    GObject parent;
    const OdSheet *sheet;
    OdOpenDocument *document;
    OdEntry *entry; /* as it was last announced; NULL until it is first needed */
    OdEntry *front,
        *asked;          /* the last entry to be asked for, and that with this sheet's question */
    GHashTable *cursors; /* by the prefix of a group */
    OdReport *report;    /* may be NULL */
    OdArena *reading;    /* holds `read`, or is NULL */
    const OdSolvedCell *read; /* the cells of `asked`, read but not solved; NULL until needed */
    guint era, document_era;
    bool was_away;
};

G_DEFINE_FINAL_TYPE(OdCurrentSetup, od_current_setup, G_TYPE_OBJECT)

OdOpenDocument *od_current_setup_document(OdCurrentSetup *self) {
    return self->document;
}

const OdEntry *od_current_setup_entry(OdCurrentSetup *self) {
    const OdEntry *front = od_open_document_front(self->document, self->sheet);
    if (front != self->front) {
        g_clear_pointer(&self->front, od_entry_unref);
        g_clear_pointer(&self->asked, od_entry_unref);
        self->read = NULL;
        self->front = od_entry_ref(front);
        self->asked = od_entry_as(front, self->sheet);
    }
    if (!self->entry)
        self->entry = od_entry_ref(self->asked);
    return self->asked;
}

const OdSetup *od_current_setup_get(OdCurrentSetup *self) {
    return od_current_setup_entry(self)->setup;
}

static void on_document_changed(OdCurrentSetup *self) {
    if (!self->entry)
        return;
    /* While another question is in view, this one catches up only when it is shown again. */
    const OdSheet *shown = od_open_document_sheet(self->document);
    if (shown && shown != self->sheet && od_sheets_share_setups(shown, self->sheet)) {
        self->was_away = true;
        return;
    }
    const OdEntry *front = od_current_setup_entry(self);
    const guint era = od_open_document_era(self->document);
    const bool same_era = era == self->document_era && !self->was_away;

    self->document_era = era;
    self->was_away = false;
    /* A refused edit starts an era and leaves the entry, and the form must then go back. */
    if (front == self->entry && (same_era || shown != self->sheet))
        return;
    if (!same_era || front->id != self->entry->id)
        self->era++;
    if (front->id != self->entry->id)
        g_hash_table_remove_all(self->cursors);
    od_entry_unref(self->entry);
    self->entry = od_entry_ref(front);
    g_signal_emit_by_name(self, "changed");
}

static OdEntry *revised(OdCurrentSetup *self) {
    return od_entry_revise(od_current_setup_entry(self));
}

/* An edit does not change which question the entry asks. */
static void commit(OdCurrentSetup *self, OdEntry *next, const char *topic) {
    next->setup->sheet = od_open_document_front(self->document, self->sheet)->setup->sheet;
    od_open_document_put(self->document, next, topic);
}

static void commit_whole(OdCurrentSetup *self, OdEntry *next) {
    self->era++;
    commit(self, next, NULL);
}

void od_current_setup_put(OdCurrentSetup *self, OdKey key, OdValue value) {
    g_autoptr(OdEntry) next = revised(self);
    g_autofree char *topic = od_key_text(key);
    const OdListImport *list = &self->sheet->list;

    od_setup_put(next->setup, key, value);
    if (list->make_room && key.field->kind == OD_FIELD_FLAG && value.whole &&
        key.group == od_sheet_records(self->sheet, list->prefix))
        list->make_room(next->setup, key.record);
    commit(self, next, topic);
}

void od_current_setup_retract(OdCurrentSetup *self, OdKey key) {
    g_autofree char *topic = od_key_text(key);
    od_open_document_retract(self->document, topic);
}

void od_current_setup_set_what_if(OdCurrentSetup *self, const OdWhatIf *what_if) {
    g_autoptr(OdEntry) next = revised(self);
    od_entry_set_what_if(next, what_if);
    commit(self, next, "what if");
}

void od_current_setup_set_tally(OdCurrentSetup *self, const char *outcome, int count) {
    g_autoptr(OdEntry) next = revised(self);
    g_autofree char *topic = g_strconcat("tally ", outcome, NULL);
    od_entry_set_tally(next, outcome, count);
    commit(self, next, topic);
}

void od_current_setup_apply(OdCurrentSetup *self, const char *edits) {
    g_autoptr(OdEntry) next = revised(self);
    od_setup_apply(next->setup, edits);
    commit_whole(self, next);
}

void od_current_setup_revise(OdCurrentSetup *self, const OdSetup *setup) {
    g_hash_table_remove_all(self->cursors);
    self->era++;
    od_current_setup_store(self, setup, NULL);
}

void od_current_setup_store(OdCurrentSetup *self, const OdSetup *setup, const char *topic) {
    g_autoptr(OdEntry) next = revised(self);
    od_setup_free(next->setup);
    next->setup = od_setup_copy(setup);
    commit(self, next, topic);
}

void od_current_setup_take(OdCurrentSetup *self, const OdProfile *profile, int side,
                           GString *notes) {
    g_autoptr(OdEntry) next = revised(self);
    const int record = od_current_setup_cursor(self, od_profile_group(self->sheet, side));
    self->sheet->profiles.take(next->setup, profile, side, record, notes);
    commit_whole(self, next);
}

void od_current_setup_swap_sides(OdCurrentSetup *self) {
    g_autoptr(OdEntry) next = revised(self);
    od_setup_swap_sides(next->setup);
    commit_whole(self, next);
}

void od_current_setup_add_record(OdCurrentSetup *self, const OdGroup *group, const char *edits) {
    const int count = od_setup_count(od_current_setup_get(self), group);
    if (count == group->max)
        return;

    g_autoptr(OdEntry) next = revised(self);
    g_autoptr(GString) numbered = g_string_new(edits);
    g_autofree char *number = g_strdup_printf(".%d.", count + 1);
    g_string_replace(numbered, ".#.", number, 0);
    od_setup_resize(next->setup, group, count + 1);
    od_setup_apply(next->setup, numbered->str);
    g_hash_table_insert(self->cursors, (gpointer)group->prefix, GINT_TO_POINTER(count));
    commit_whole(self, next);
}

void od_current_setup_remove_record(OdCurrentSetup *self, const OdGroup *group) {
    if (od_setup_count(od_current_setup_get(self), group) == group->min)
        return;
    g_autoptr(OdEntry) next = revised(self);
    od_setup_remove(next->setup, group, od_current_setup_cursor(self, group));
    commit_whole(self, next);
}

guint od_current_setup_era(OdCurrentSetup *self) {
    return self->era;
}

int od_current_setup_cursor(OdCurrentSetup *self, const OdGroup *group) {
    const int wanted = GPOINTER_TO_INT(g_hash_table_lookup(self->cursors, group->prefix));
    return MIN(wanted, od_setup_count(od_current_setup_get(self), group) - 1);
}

void od_current_setup_move_cursor(OdCurrentSetup *self, const OdGroup *group, int record) {
    if (record == od_current_setup_cursor(self, group))
        return;
    g_hash_table_insert(self->cursors, (gpointer)group->prefix, GINT_TO_POINTER(record));
    self->era++;
    g_signal_emit_by_name(self, "changed");
}

void od_current_setup_set_report(OdCurrentSetup *self, OdReport *report) {
    OdReport *before = self->report;
    self->report = report ? od_report_ref(report) : NULL;
    g_clear_pointer(&before, od_report_unref);
    g_signal_emit_by_name(self, "solved");
}

const OdReport *od_current_setup_report(OdCurrentSetup *self) {
    return self->report;
}

const OdSolvedCell *od_current_setup_solved(OdCurrentSetup *self, int index) {
    const OdSetup *setup = od_current_setup_get(self);
    const OdSetupCell cell = od_setup_cell(setup, index);
    const OdSolvedCell *solved =
        self->report && index < self->report->cell_count ? &self->report->cells[index] : NULL;

    if (solved && g_str_equal(solved->name, cell.name) &&
        g_str_equal(solved->formula, cell.formula))
        return solved;
    if (!self->read) {
        g_clear_pointer(&self->reading, od_arena_free);
        self->reading = od_arena_new();
        self->read = od_cells_read(self->reading, setup);
    }
    return &self->read[index];
}

static void od_current_setup_finalize(GObject *object) {
    OdCurrentSetup *self = OD_CURRENT_SETUP(object);
    g_object_unref(self->document);
    g_clear_pointer(&self->entry, od_entry_unref);
    g_clear_pointer(&self->front, od_entry_unref);
    g_clear_pointer(&self->asked, od_entry_unref);
    g_clear_pointer(&self->report, od_report_unref);
    g_clear_pointer(&self->reading, od_arena_free);
    g_hash_table_unref(self->cursors);
    G_OBJECT_CLASS(od_current_setup_parent_class)->finalize(object);
}

static void od_current_setup_class_init(OdCurrentSetupClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_current_setup_finalize;
    g_signal_new("changed", OD_TYPE_CURRENT_SETUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("solved", OD_TYPE_CURRENT_SETUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void od_current_setup_init(OdCurrentSetup *self) {
    self->cursors = g_hash_table_new(g_str_hash, g_str_equal);
}

OdCurrentSetup *od_current_setup_new(OdOpenDocument *document, const OdSheet *sheet) {
    OdCurrentSetup *self = g_object_new(OD_TYPE_CURRENT_SETUP, NULL);
    self->sheet = sheet;
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}
