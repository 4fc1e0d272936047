#include "ui/state/current-setup.h"

#define MERGE_WITHIN (G_USEC_PER_SEC * 3 / 4)

/* The steps of one piece of work share one counted `path`, so Save As names them all. */
typedef struct {
    OdSetup *setup;
    char **path;
} Step;

typedef struct {
    Step *now;
    OdHistory history;
} Work;

struct _OdCurrentSetup {
    GObject parent;
    Work work;
    Work waiting; /* the user's own, while the setup is lent */
    GHashTable *cursors;
    OdKey last_key;
    gint64 last_edit;
    guint era;
};

G_DEFINE_FINAL_TYPE(OdCurrentSetup, od_current_setup, G_TYPE_OBJECT)

/* Takes the setup. With no `earlier` step it starts a new piece of work. */
static Step *step_new(OdSetup *setup, const Step *earlier) {
    Step *step = g_new0(Step, 1);
    *step = (Step){setup, earlier ? g_rc_box_acquire(earlier->path) : g_rc_box_new0(char *)};
    return step;
}

static void free_path(gpointer path) {
    g_free(*(char **)path);
}

static void step_free(gpointer data) {
    Step *step = data;
    od_setup_free(step->setup);
    g_rc_box_release_full(step->path, free_path);
    g_free(step);
}

static OdHistory new_history(void) {
    return od_history_new(step_free);
}

static void work_clear(Work *work) {
    g_clear_pointer(&work->now, step_free);
    od_history_clear(&work->history);
}

static void od_current_setup_finalize(GObject *object) {
    OdCurrentSetup *self = OD_CURRENT_SETUP(object);
    work_clear(&self->work);
    work_clear(&self->waiting);
    g_hash_table_unref(self->cursors);
    G_OBJECT_CLASS(od_current_setup_parent_class)->finalize(object);
}

static void od_current_setup_class_init(OdCurrentSetupClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_current_setup_finalize;
    g_signal_new("changed", OD_TYPE_CURRENT_SETUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void od_current_setup_init(OdCurrentSetup *self) {
    self->work.history = new_history();
    self->cursors = g_hash_table_new(NULL, NULL);
}

OdCurrentSetup *od_current_setup_new(const OdSheet *sheet) {
    OdCurrentSetup *self = g_object_new(OD_TYPE_CURRENT_SETUP, NULL);
    self->work.now = step_new(od_setup_new_example(sheet, &sheet->examples[0]), NULL);
    return self;
}

const OdSetup *od_current_setup_get(OdCurrentSetup *self) {
    return self->work.now->setup;
}

guint od_current_setup_era(OdCurrentSetup *self) {
    return self->era;
}

static void start_era(OdCurrentSetup *self) {
    self->era++;
    self->last_edit = 0;
}

/* Takes `next`. */
static void commit_step(OdCurrentSetup *self, Step *next, bool merge) {
    if (merge || od_setup_equal(next->setup, self->work.now->setup))
        step_free(self->work.now);
    else
        od_history_record(&self->work.history, self->work.now);
    self->work.now = next;
    g_signal_emit_by_name(self, "changed");
}

static void commit(OdCurrentSetup *self, OdSetup *next, bool merge) {
    commit_step(self, step_new(next, self->work.now), merge);
}

static void commit_whole(OdCurrentSetup *self, OdSetup *next) {
    start_era(self);
    commit(self, next, false);
}

static bool is_being_edited(OdCurrentSetup *self, OdKey key) {
    return self->last_edit && od_key_equal(key, self->last_key) &&
           g_get_monotonic_time() - self->last_edit < MERGE_WITHIN;
}

void od_current_setup_put(OdCurrentSetup *self, OdKey key, OdValue value) {
    g_autoptr(OdSetup) next = od_setup_copy(self->work.now->setup);
    const bool merge = is_being_edited(self, key);

    od_setup_put(next, key, value);
    if (od_setup_equal(next, self->work.now->setup))
        return;
    self->last_key = key;
    self->last_edit = g_get_monotonic_time();
    commit(self, g_steal_pointer(&next), merge);
}

void od_current_setup_retract(OdCurrentSetup *self, OdKey key) {
    GPtrArray *past = self->work.history.steps[OD_UNDO];
    if (!is_being_edited(self, key))
        return;
    self->last_edit = 0;
    commit_step(self, g_ptr_array_steal_index(past, past->len - 1), true);
}

void od_current_setup_apply(OdCurrentSetup *self, const char *edits) {
    OdSetup *next = od_setup_copy(self->work.now->setup);
    od_setup_apply(next, edits);
    commit_whole(self, next);
}

void od_current_setup_revise(OdCurrentSetup *self, const OdSetup *setup) {
    g_hash_table_remove_all(self->cursors);
    commit_whole(self, od_setup_copy(setup));
}

void od_current_setup_load(OdCurrentSetup *self, const OdSetup *setup) {
    g_hash_table_remove_all(self->cursors);
    start_era(self);
    commit_step(self, step_new(od_setup_copy(setup), NULL), false);
}

void od_current_setup_reset(OdCurrentSetup *self, const OdSetup *setup) {
    od_history_clear(&self->work.history);
    self->work.history = new_history();
    start_era(self);
    commit(self, od_setup_copy(setup), true);
}

void od_current_setup_swap_sides(OdCurrentSetup *self) {
    OdSetup *next = od_setup_copy(self->work.now->setup);
    od_setup_swap_sides(next);
    commit_whole(self, next);
}

void od_current_setup_add_record(OdCurrentSetup *self, const OdGroup *group, const char *edits) {
    const int count = od_setup_count(self->work.now->setup, group);
    if (count == group->max)
        return;

    OdSetup *next = od_setup_copy(self->work.now->setup);
    g_autoptr(GString) numbered = g_string_new(edits);
    g_autofree char *number = g_strdup_printf(".%d.", count + 1);
    g_string_replace(numbered, ".#.", number, 0);
    od_setup_resize(next, group, count + 1);
    od_setup_apply(next, numbered->str);
    g_hash_table_insert(self->cursors, (gpointer)group, GINT_TO_POINTER(count));
    commit_whole(self, next);
}

void od_current_setup_remove_record(OdCurrentSetup *self, const OdGroup *group) {
    if (od_setup_count(self->work.now->setup, group) == group->min)
        return;
    OdSetup *next = od_setup_copy(self->work.now->setup);
    od_setup_remove(next, group, od_current_setup_cursor(self, group));
    commit_whole(self, next);
}

bool od_current_setup_can_travel(OdCurrentSetup *self, OdTravel direction) {
    return od_history_can_travel(&self->work.history, direction);
}

void od_current_setup_travel(OdCurrentSetup *self, OdTravel direction) {
    self->work.now = od_history_travel(&self->work.history, direction, self->work.now);
    start_era(self);
    g_signal_emit_by_name(self, "changed");
}

int od_current_setup_cursor(OdCurrentSetup *self, const OdGroup *group) {
    const int wanted = GPOINTER_TO_INT(g_hash_table_lookup(self->cursors, group));
    return MIN(wanted, od_setup_count(self->work.now->setup, group) - 1);
}

void od_current_setup_move_cursor(OdCurrentSetup *self, const OdGroup *group, int record) {
    if (record == od_current_setup_cursor(self, group))
        return;
    g_hash_table_insert(self->cursors, (gpointer)group, GINT_TO_POINTER(record));
    start_era(self);
    g_signal_emit_by_name(self, "changed");
}

const char *od_current_setup_path(OdCurrentSetup *self) {
    return *self->work.now->path;
}

void od_current_setup_set_path(OdCurrentSetup *self, const char *path) {
    char *copy = g_strdup(path);
    g_free(*self->work.now->path);
    *self->work.now->path = copy;
    g_signal_emit_by_name(self, "changed");
}

void od_current_setup_lend(OdCurrentSetup *self) {
    if (self->waiting.now)
        return;
    self->waiting = self->work;
    self->work = (Work){step_new(od_setup_copy(self->waiting.now->setup), NULL), new_history()};
    start_era(self);
}

void od_current_setup_take_back(OdCurrentSetup *self) {
    if (!self->waiting.now)
        return;
    work_clear(&self->work);
    self->work = self->waiting;
    self->waiting = (Work){0};
    start_era(self);
    g_signal_emit_by_name(self, "changed");
}

static const Step *own_step(OdCurrentSetup *self) {
    return self->waiting.now ? self->waiting.now : self->work.now;
}

const OdSetup *od_current_setup_own_setup(OdCurrentSetup *self) {
    return own_step(self)->setup;
}

const char *od_current_setup_own_path(OdCurrentSetup *self) {
    return *own_step(self)->path;
}
