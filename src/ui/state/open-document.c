#include "ui/state/open-document.h"

#include "sheets/list.h"

#define MERGE_WITHIN (G_USEC_PER_SEC * 3 / 4)

/* Undo shows the entry that was in front when a step was left, and Redo the one that made it. */
typedef struct {
    OdDocument *document;
    const OdEntry *made_by, *left_from; /* owned; NULL for none */
} Step;

struct _OdOpenDocument {
    GObject parent;
    Step *now;
    OdHistory history;
    const OdSheet *sheet;
    GHashTable *fronts;    /* an entry's id, by the first of the sheets that share it */
    GHashTable *stand_ins; /* an entry, likewise */
    guint era;

    char *topic; /* of the quick changes under way, or NULL */
    gint64 last_change;

    char *path;
    OdDocument *saved;
};

G_DEFINE_FINAL_TYPE(OdOpenDocument, od_open_document, G_TYPE_OBJECT)

static void hold(const OdEntry **place, const OdEntry *entry) {
    OdEntry *before = (OdEntry *)*place;
    *place = entry ? od_entry_ref(entry) : NULL;
    g_clear_pointer(&before, od_entry_unref);
}

/* Takes the document. */
static Step *step_new(OdDocument *document) {
    Step *step = g_new0(Step, 1);
    step->document = document;
    return step;
}

static void step_free(gpointer data) {
    Step *step = data;
    od_document_free(step->document);
    hold(&step->made_by, NULL);
    hold(&step->left_from, NULL);
    g_free(step);
}

const OdDocument *od_open_document_get(OdOpenDocument *self) {
    return self->now->document;
}

static const OdEntry *stand_in(OdOpenDocument *self, const OdSheet *question) {
    const OdSheet *sheet = od_first_question(question);
    if (!g_hash_table_contains(self->stand_ins, sheet)) {
        g_autoptr(OdSetup) setup = od_setup_new_example(sheet, &sheet->examples[0]);
        OdEntry *entry = od_entry_new(setup);
        entry->is_example = true;
        g_hash_table_insert(self->stand_ins, (gpointer)sheet, entry);
    }
    return g_hash_table_lookup(self->stand_ins, sheet);
}

const OdEntry *od_open_document_front(OdOpenDocument *self, const OdSheet *sheet) {
    const OdDocument *document = self->now->document;
    const OdEntry *front = od_document_find(
        document, GPOINTER_TO_UINT(g_hash_table_lookup(self->fronts, od_first_question(sheet))));
    if (front)
        return front;
    g_autoptr(GPtrArray) entries = od_document_entries_of(document, sheet);
    return entries->len ? entries->pdata[0] : stand_in(self, sheet);
}

const OdSheet *od_open_document_sheet(OdOpenDocument *self) {
    return self->sheet;
}

guint od_open_document_era(OdOpenDocument *self) {
    return self->era;
}

static void start_era(OdOpenDocument *self) {
    self->era++;
    g_clear_pointer(&self->topic, g_free);
}

/* A step of a lesson keeps the question that it was written for. */
static void remember_question(OdOpenDocument *self) {
    const OdEntry *front = od_open_document_front(self, self->sheet);
    if (front->setup->sheet == self->sheet || !od_step_is_plain(&front->step))
        return;

    OdEntry *asked = od_entry_as(front, self->sheet);
    if (od_document_find(self->now->document, asked->id))
        od_document_put(self->now->document, asked, 0, NULL);
    else
        g_hash_table_insert(self->stand_ins, (gpointer)od_first_question(self->sheet),
                            od_entry_ref(asked));
    od_entry_unref(asked);
}

/* `entry` may be NULL, or no longer in the document. The question in view stays, if it fits. */
static void announce(OdOpenDocument *self, const OdEntry *entry) {
    if (entry) {
        if (!self->sheet || !od_sheets_share_setups(self->sheet, entry->setup->sheet))
            self->sheet = entry->setup->sheet;
        g_hash_table_insert(self->fronts, (gpointer)od_first_question(self->sheet),
                            GUINT_TO_POINTER(entry->id));
    }
    if (self->sheet) {
        remember_question(self);
        self->now->document->showing = od_open_document_front(self, self->sheet)->id;
    }
    g_signal_emit_by_name(self, "changed");
}

void od_open_document_show(OdOpenDocument *self, guint id) {
    const OdEntry *entry = od_document_find(self->now->document, id);
    if (!entry || id == self->now->document->showing)
        return;
    start_era(self);
    announce(self, entry);
}

void od_open_document_set_front(OdOpenDocument *self, const OdEntry *entry) {
    g_hash_table_insert(self->fronts, (gpointer)od_first_question(entry->setup->sheet),
                        GUINT_TO_POINTER(entry->id));
    announce(self, NULL);
}

void od_open_document_show_sheet(OdOpenDocument *self, const OdSheet *sheet) {
    if (sheet == self->sheet)
        return;
    self->sheet = sheet;
    announce(self, od_open_document_front(self, sheet));
}

/* Takes `next`, in which `entry` is to be in front. */
static void commit(OdOpenDocument *self, OdDocument *next, const OdEntry *entry, bool merge) {
    Step *step = step_new(next);
    hold(&step->made_by, entry);
    if (merge) {
        step_free(self->now);
    } else {
        hold(&self->now->left_from, od_open_document_front(self, entry->setup->sheet));
        od_history_record(&self->history, self->now);
    }
    self->now = step;
    announce(self, step->made_by);
}

static bool put_or_refuse(OdOpenDocument *self, OdDocument *next, const OdEntry *entry,
                          guint after) {
    g_autoptr(GError) error = NULL;
    if (od_document_put(next, entry, after, &error))
        return true;
    start_era(self);
    g_signal_emit_by_name(self, "refused", error->message);
    announce(self, NULL);
    return false;
}

static bool is_under_way(OdOpenDocument *self, const char *topic) {
    return topic && g_strcmp0(topic, self->topic) == 0 &&
           (g_str_equal(topic, OD_TYPING) ||
            g_get_monotonic_time() - self->last_change < MERGE_WITHIN);
}

bool od_open_document_is_typed_in(OdOpenDocument *self) {
    return is_under_way(self, OD_TYPING);
}

void od_open_document_end_topic(OdOpenDocument *self) {
    g_clear_pointer(&self->topic, g_free);
}

void od_open_document_put(OdOpenDocument *self, const OdEntry *entry, const char *topic) {
    g_autoptr(OdDocument) next = od_document_copy(self->now->document);
    const bool merge = is_under_way(self, topic) && next->showing == entry->id;

    if (od_entry_equal(entry, od_open_document_front(self, entry->setup->sheet)) ||
        !put_or_refuse(self, next, entry, 0))
        return;
    g_free(self->topic);
    self->topic = g_strdup(topic);
    self->last_change = g_get_monotonic_time();
    commit(self, g_steal_pointer(&next), entry, merge);
}

void od_open_document_put_step(OdOpenDocument *self, const OdEntry *entry, int place,
                               const char *title) {
    g_autoptr(OdDocument) next = od_document_copy(self->now->document);
    if (!put_or_refuse(self, next, entry, 0))
        return;
    od_document_set_title(next, title, NULL);
    od_document_move(next, entry->id,
                     od_document_entry(next, CLAMP(place, 0, od_document_count(next) - 1))->id);
    if (od_document_same_work(next, self->now->document) &&
        od_document_index(next, entry->id) == od_document_index(self->now->document, entry->id))
        return;
    start_era(self);
    commit(self, g_steal_pointer(&next), entry, false);
}

void od_open_document_retract(OdOpenDocument *self, const char *topic) {
    if (!is_under_way(self, topic))
        return;
    g_clear_pointer(&self->topic, g_free);
    step_free(self->now);
    self->now = od_history_take_back(&self->history);
    announce(self, NULL);
}

static const OdEntry *find_alike(OdOpenDocument *self, const OdSetup *setup) {
    for (int i = 0; i < od_document_count(self->now->document); i++) {
        const OdEntry *entry = od_document_entry(self->now->document, i);
        if (od_entry_is_plain(entry) && od_setup_same_inputs(entry->setup, setup))
            return entry;
    }
    return NULL;
}

void od_open_document_add(OdOpenDocument *self, const OdSetup *setup, bool is_example) {
    const OdEntry *front = od_open_document_front(self, setup->sheet);
    const OdEntry *alike = find_alike(self, setup);
    if (alike && (is_example || !alike->is_example)) {
        od_open_document_show(self, alike->id);
        return;
    }

    g_autoptr(OdDocument) next = od_document_copy(self->now->document);
    g_autoptr(OdEntry) entry = od_entry_new(setup);
    entry->is_example = is_example;
    if (front->is_example)
        entry->id = front->id;
    if (!put_or_refuse(self, next, entry, 0))
        return;
    start_era(self);
    commit(self, g_steal_pointer(&next), entry, false);
}

/* What is in front stays beside the new entry, even if it was only an example. */
static void add_beside(OdOpenDocument *self, const OdEntry *entry, guint after) {
    g_autoptr(OdDocument) next = od_document_copy(self->now->document);
    g_autoptr(OdEntry) kept = od_entry_revise(od_open_document_front(self, entry->setup->sheet));
    if (entry->comparison)
        kept->comparison = entry->comparison;

    if (!put_or_refuse(self, next, kept, 0) || !put_or_refuse(self, next, entry, after))
        return;
    start_era(self);
    commit(self, g_steal_pointer(&next), entry, false);
}

void od_open_document_add_blank(OdOpenDocument *self, const OdSheet *sheet) {
    g_autoptr(OdSetup) setup = od_setup_new(sheet);
    g_autoptr(OdEntry) entry = od_entry_new(setup);
    entry->is_example = true;
    add_beside(self, entry, 0);
}

void od_open_document_duplicate(OdOpenDocument *self, const OdSheet *sheet) {
    const OdEntry *front = od_open_document_front(self, sheet);
    g_autoptr(OdEntry) entry = od_entry_duplicate(front);
    if (!entry->comparison)
        entry->comparison = od_document_new_comparison(self->now->document);
    add_beside(self, entry, front->id);
}

void od_open_document_close(OdOpenDocument *self, const OdSheet *sheet) {
    const OdEntry *front = od_open_document_front(self, sheet);
    g_autoptr(GPtrArray) others = od_document_entries_of(self->now->document, sheet);
    guint place;
    if (!g_ptr_array_find(others, front, &place))
        return;

    OdDocument *next = od_document_copy(self->now->document);
    g_ptr_array_remove_index(others, place);
    od_document_remove(next, front->id);
    start_era(self);
    commit(self, next,
           others->len ? others->pdata[MIN(place, others->len - 1)] : stand_in(self, sheet), false);
}

void od_open_document_move(OdOpenDocument *self, guint id, guint onto) {
    const OdEntry *entry = od_document_find(self->now->document, id);
    if (!entry || id == onto || !od_document_find(self->now->document, onto))
        return;
    OdDocument *next = od_document_copy(self->now->document);
    od_document_move(next, id, onto);
    start_era(self);
    commit(self, next, entry, false);
}

void od_open_document_set_baseline(OdOpenDocument *self, guint id) {
    const OdEntry *chosen = od_document_find(self->now->document, id);
    g_autoptr(GPtrArray) entries =
        chosen ? od_document_compared_with(self->now->document, chosen) : NULL;
    if (!chosen || chosen == od_baseline_among(entries))
        return;

    OdDocument *next = od_document_copy(self->now->document);
    for (guint i = 0; i < entries->len; i++) {
        const OdEntry *entry = entries->pdata[i];
        if (entry->is_baseline == (entry == chosen))
            continue;
        g_autoptr(OdEntry) changed = od_entry_revise(entry);
        changed->is_baseline = entry == chosen;
        od_document_put(next, changed, 0, NULL);
    }
    start_era(self);
    commit(self, next, od_open_document_front(self, chosen->setup->sheet), false);
}

void od_open_document_set_compared(OdOpenDocument *self, guint id, bool is_compared) {
    const OdEntry *other = od_document_find(self->now->document, id);
    if (!other)
        return;

    OdDocument *next = od_document_copy(self->now->document);
    g_autoptr(OdEntry) front = od_entry_revise(od_open_document_front(self, other->setup->sheet));
    g_autoptr(OdEntry) ticked = od_entry_revise(other);
    if (!front->comparison)
        front->comparison = od_document_new_comparison(next);
    ticked->comparison = is_compared ? front->comparison : 0;
    ticked->is_baseline = false;
    od_document_put(next, ticked, 0, NULL);
    od_document_put(next, front, 0, NULL);
    start_era(self);
    commit(self, next, front, false);
}

bool od_open_document_can_travel(OdOpenDocument *self, OdTravel direction) {
    return od_history_can_travel(&self->history, direction);
}

void od_open_document_travel(OdOpenDocument *self, OdTravel direction) {
    if (!od_open_document_can_travel(self, direction))
        return;
    self->now = od_history_travel(&self->history, direction, self->now);
    start_era(self);
    announce(self, direction == OD_UNDO ? self->now->left_from : self->now->made_by);
}

void od_open_document_reset(OdOpenDocument *self, const OdDocument *document) {
    Step *step = step_new(od_document_copy(document));
    od_history_clear(&self->history);
    self->history = od_history_new(step_free);
    step_free(self->now);
    self->now = step;
    start_era(self);
    if (od_document_showing(step->document))
        self->sheet = NULL;
    announce(self, od_document_showing(step->document));
}

OdDocument *od_open_document_to_save(OdOpenDocument *self) {
    OdDocument *document = od_document_copy(self->now->document);
    if (self->sheet)
        od_document_put(document, od_open_document_front(self, self->sheet), 0, NULL);
    for (int i = 0; i < od_document_count(document); i++) {
        if (!od_document_entry(document, i)->is_example)
            continue;
        g_autoptr(OdEntry) own = od_entry_revise(od_document_entry(document, i));
        od_document_put(document, own, 0, NULL);
    }
    return document;
}

static bool is_what_save_writes(OdOpenDocument *self, const OdDocument *saved) {
    g_autoptr(OdDocument) own = od_open_document_to_save(self);
    bool same = od_document_same_work(own, saved);
    for (int i = 0; same && i < od_document_count(saved); i++)
        same = od_document_index(own, od_document_entry(saved, i)->id) == i;
    return same;
}

void od_open_document_set_file(OdOpenDocument *self, const char *path, const OdDocument *saved) {
    /* Both are copied first, since the caller may have had them from this very object. */
    char *own_path = g_strdup(path);
    OdDocument *own_saved = saved ? od_document_copy(saved) : NULL;

    g_free(self->path);
    self->path = own_path;
    g_clear_pointer(&self->saved, od_document_free);
    self->saved = own_saved;
    if (self->saved && is_what_save_writes(self, self->saved)) {
        od_document_free(self->now->document);
        self->now->document = od_document_copy(self->saved);
    }
    g_clear_pointer(&self->topic, g_free);
    announce(self, NULL);
}

const char *od_open_document_path(OdOpenDocument *self) {
    return self->path;
}

bool od_open_document_is_modified(OdOpenDocument *self) {
    return !self->saved || !od_document_same_work(self->now->document, self->saved);
}

static void od_open_document_finalize(GObject *object) {
    OdOpenDocument *self = OD_OPEN_DOCUMENT(object);
    step_free(self->now);
    od_history_clear(&self->history);
    g_hash_table_unref(self->fronts);
    g_hash_table_unref(self->stand_ins);
    g_free(self->topic);
    g_free(self->path);
    g_clear_pointer(&self->saved, od_document_free);
    G_OBJECT_CLASS(od_open_document_parent_class)->finalize(object);
}

static void od_open_document_class_init(OdOpenDocumentClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_open_document_finalize;
    g_signal_new("changed", OD_TYPE_OPEN_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("refused", OD_TYPE_OPEN_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void od_open_document_init(OdOpenDocument *self) {
    self->now = step_new(od_document_new());
    self->saved = od_document_new();
    self->history = od_history_new(step_free);
    self->fronts = g_hash_table_new(NULL, NULL);
    self->stand_ins = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)od_entry_unref);
}

OdOpenDocument *od_open_document_new(void) {
    return g_object_new(OD_TYPE_OPEN_DOCUMENT, NULL);
}
