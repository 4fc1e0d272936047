#include "ui/state/roster-store.h"

#include "files/disk.h"
#include "files/import/import.h"
#include "frame/sheet/sides.h"
#include "report/text.h"
#include "sheets/list.h"
#include "ui/state/roster-file.h"
#include "ui/widgets/widgets.h"

enum { RETRY_MS = 2000 };

struct _OdRosterStore {
    GObject parent;
    OdStoredRosters *contents;
    OdHistory history;
    GString *problems; /* with the file, until the user is told */

    /* The file as it was last read or written, to tell what another process has changed since. */
    OdStoredRosters *on_disk;
    char *checksum;

    GError *failure; /* of the last write; NULL if the file has every change */
    guint retry;
};

G_DEFINE_FINAL_TYPE(OdRosterStore, od_roster_store, G_TYPE_OBJECT)

static void announce_problems(gpointer data) {
    g_autoptr(OdRosterStore) self = data;
    g_autofree char *message = g_strchomp(g_strdup(self->problems->str));
    g_string_truncate(self->problems, 0);
    if (*message)
        g_signal_emit_by_name(self, "failed", message);
}

/* The first reading may come before there is a window to show a message on. */
static void announce_problems_soon(OdRosterStore *self) {
    if (self->problems->len > 0)
        g_idle_add_once(announce_problems, g_object_ref(self));
}

/* With its models named in the user's language. The caller unrefs it. */
static OdRoster *example_roster(void) {
    /* Translators: the models of the example roster. Use no straight quotation marks. */
    static const char *const names[] = {N_("Goblin"),     N_("Orc raider"),  N_("Tower guard"),
                                        N_("Elf blade"),  N_("Axe veteran"), N_("Captain"),
                                        N_("Cave troll"), N_("High king")};
    g_autoptr(GBytes) file = g_resources_lookup_data(OD_RESOURCE("example-roster.csv"), 0, NULL);
    g_autoptr(GString) text =
        g_string_new_len(g_bytes_get_data(file, NULL), (gssize)g_bytes_get_size(file));

    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *english = g_strdup_printf("\n%s,", names[i]);
        g_autofree char *own = g_strdup_printf("\n\"%s\",", _(names[i]));
        g_string_replace(text, english, own, 1);
    }
    g_autoptr(GBytes) translated = g_bytes_new(text->str, text->len);
    return od_import_roster(od_sheet_for_rosters()->profiles.form, translated, _("Example roster"),
                            NULL, NULL);
}

/* Notes what the file holds, which is NULL if that is missing or was damaged. Takes both. */
static void note_file(OdRosterStore *self, OdStoredRosters *on_disk, char *checksum) {
    g_clear_pointer(&self->on_disk, od_stored_rosters_free);
    g_free(self->checksum);
    self->on_disk = on_disk ? on_disk : od_stored_rosters_new(self->contents->rosters->pdata[0]);
    self->checksum = checksum;
}

/* The steps of the history take them too, or Undo would take back another process's work. */
static void take_changes_on_disk(OdRosterStore *self) {
    g_autofree char *checksum = od_roster_file_checksum();
    if (g_strcmp0(checksum, self->checksum) == 0)
        return;
    g_autoptr(OdStoredRosters) theirs = od_stored_rosters_new(self->contents->rosters->pdata[0]);
    const bool is_whole = od_roster_file_read(theirs, self->problems);

    /* What a lost or damaged file lacks was removed by nobody. */
    if (!is_whole)
        note_file(self, NULL, NULL);
    od_stored_rosters_merge(self->contents, self->on_disk, theirs);
    for (OdTravel direction = OD_UNDO; direction <= OD_REDO; direction++)
        for (guint i = 0; i < self->history.steps[direction]->len; i++)
            od_stored_rosters_merge(self->history.steps[direction]->pdata[i], self->on_disk,
                                    theirs);
    if (is_whole)
        note_file(self, g_steal_pointer(&theirs), g_steal_pointer(&checksum));
}

static bool write_file(OdRosterStore *self, GError **error) {
    g_autofree char *path = od_roster_file_path();
    const int lock = od_disk_lock(path, error);
    if (lock < 0)
        return false;

    take_changes_on_disk(self);
    const bool written = od_roster_file_write(self->contents, error);
    if (written)
        note_file(self, od_stored_rosters_copy(self->contents), od_roster_file_checksum());
    od_disk_unlock(lock);
    return written;
}

static void on_retry(gpointer data);

static void save(OdRosterStore *self) {
    g_clear_handle_id(&self->retry, g_source_remove);
    g_clear_error(&self->failure);
    if (!write_file(self, &self->failure))
        self->retry = g_timeout_add_once(RETRY_MS, on_retry, self);
    announce_problems_soon(self);
}

static void publish(OdRosterStore *self) {
    save(self);
    g_signal_emit_by_name(self, "changed");
}

static void on_retry(gpointer data) {
    OdRosterStore *self = data;
    g_autofree char *known = g_strdup(self->checksum);
    self->retry = 0;
    save(self);
    if (g_strcmp0(known, self->checksum) != 0)
        g_signal_emit_by_name(self, "changed");
}

bool od_roster_store_flush(OdRosterStore *self) {
    if (self->failure)
        publish(self);
    return !self->failure;
}

const GError *od_roster_store_failure(OdRosterStore *self) {
    return self->failure;
}

const OdStoredRosters *od_roster_store_contents(OdRosterStore *self) {
    if (self->contents)
        return self->contents;
    g_autoptr(OdRoster) example = example_roster();
    g_autofree char *checksum = od_roster_file_checksum();

    self->contents = od_stored_rosters_new(example);
    if (od_roster_file_read(self->contents, self->problems)) {
        note_file(self, od_stored_rosters_copy(self->contents), g_steal_pointer(&checksum));
    } else {
        note_file(self, NULL, od_roster_file_checksum());
        /* What was rescued or carried over must be there at the next start too. */
        if (self->contents->rosters->len > 1)
            save(self);
    }
    announce_problems_soon(self);
    return self->contents;
}

/* Starts a step, and returns the contents to change. */
static OdStoredRosters *next_contents(OdRosterStore *self) {
    od_history_record(&self->history, od_stored_rosters_copy(od_roster_store_contents(self)));
    return self->contents;
}

/* Ends a step, and returns the index that this roster has then: another process's changes may have
 * moved it, or removed it. */
static guint publish_roster(OdRosterStore *self, guint index) {
    g_autoptr(OdRoster) roster = od_roster_ref(self->contents->rosters->pdata[index]);
    publish(self);
    return od_roster_store_find(self, roster->title);
}

guint od_roster_store_find(OdRosterStore *self, const char *title) {
    return od_stored_rosters_find(od_roster_store_contents(self), title);
}

static guint append(const OdStoredRosters *contents, OdRoster *roster) {
    g_ptr_array_add(contents->rosters, od_stored_rosters_fit(contents, roster, NULL));
    return contents->rosters->len - 1;
}

/* The first roster meets itself, and a later one meets the one that was there. A new version of
 * the rows' roster meets the same opponent as the old. */
static void show_added(guint chosen[OD_SIDES], guint index, guint namesake) {
    if (chosen[OD_V] == 0)
        chosen[OD_V] = chosen[OD_H] = index;
    else if (chosen[OD_V] == namesake && chosen[OD_H] != namesake)
        chosen[OD_V] = index;
    else
        chosen[OD_H] = index;
}

guint od_roster_store_add(OdRosterStore *self, OdRoster *roster) {
    const guint namesake = od_roster_store_find(self, roster->title);
    OdStoredRosters *contents = next_contents(self);
    const guint index = append(contents, roster);

    if (roster->models > 0)
        show_added(contents->chosen, index, namesake);
    return publish_roster(self, index);
}

guint od_roster_store_replace(OdRosterStore *self, guint index, OdRoster *roster) {
    OdStoredRosters *contents = next_contents(self);

    if (index == 0) {
        index = append(contents, roster);
        for (int s = 0; s < OD_SIDES; s++)
            if (contents->chosen[s] == 0)
                contents->chosen[s] = index;
    } else {
        g_autoptr(OdRoster) old = contents->rosters->pdata[index];
        contents->rosters->pdata[index] = od_stored_rosters_fit(contents, roster, old);
    }
    return publish_roster(self, index);
}

guint od_roster_store_put_profile(OdRosterStore *self, guint index, const OdProfile *profile) {
    const GPtrArray *rosters = od_roster_store_contents(self)->rosters;
    g_autoptr(OdRoster) before = index == OD_NEW_ROSTER ? od_roster_new(_("My roster"))
                                                        : od_roster_ref(rosters->pdata[index]);
    g_autoptr(GError) error = NULL;
    g_autoptr(OdRoster) after = od_roster_with_model(before, before->models, profile, &error);

    if (!after) {
        g_signal_emit_by_name(self, "failed", error->message);
        return 0;
    }
    if (index != OD_NEW_ROSTER)
        return od_roster_store_replace(self, index, after);
    return publish_roster(self, append(next_contents(self), after));
}

void od_roster_store_remove(OdRosterStore *self, guint index) {
    OdStoredRosters *contents = next_contents(self);
    g_ptr_array_remove_index(contents->rosters, index);
    for (int s = 0; s < OD_SIDES; s++)
        if (contents->chosen[s] >= index)
            contents->chosen[s]--;
    publish(self);
}

void od_roster_store_choose(OdRosterStore *self, const guint chosen[OD_SIDES], const OdSheet *by,
                            const char *result, bool without_might) {
    OdStoredRosters *contents = next_contents(self);
    *contents = (OdStoredRosters){.rosters = contents->rosters,
                                  .chosen = {chosen[OD_V], chosen[OD_H]},
                                  .by = by,
                                  .result = g_intern_string(result),
                                  .without_might = without_might};
    publish(self);
}

bool od_roster_store_can_travel(OdRosterStore *self, OdTravel direction) {
    return od_history_can_travel(&self->history, direction);
}

void od_roster_store_travel(OdRosterStore *self, OdTravel direction) {
    if (!od_roster_store_can_travel(self, direction))
        return;
    self->contents = od_history_travel(&self->history, direction, self->contents);
    publish(self);
}

OdRequest *od_roster_store_request(OdRosterStore *self) {
    const OdStoredRosters *contents = od_roster_store_contents(self);
    OdRequest *request =
        od_request_new_matchups(contents->rosters->pdata[contents->chosen[OD_V]],
                                contents->rosters->pdata[contents->chosen[OD_H]], contents->by);
    request->result = g_strdup(contents->result);
    request->without_might = contents->without_might;
    return request;
}

static void od_roster_store_finalize(GObject *object) {
    OdRosterStore *self = OD_ROSTER_STORE(object);
    g_clear_pointer(&self->contents, od_stored_rosters_free);
    od_history_clear(&self->history);
    g_string_free(self->problems, TRUE);
    g_clear_pointer(&self->on_disk, od_stored_rosters_free);
    g_free(self->checksum);
    g_clear_error(&self->failure);
    g_clear_handle_id(&self->retry, g_source_remove);
    G_OBJECT_CLASS(od_roster_store_parent_class)->finalize(object);
}

static void od_roster_store_class_init(OdRosterStoreClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_roster_store_finalize;
    g_signal_new("changed", OD_TYPE_ROSTER_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("failed", OD_TYPE_ROSTER_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void od_roster_store_init(OdRosterStore *self) {
    self->history = od_history_new((GDestroyNotify)od_stored_rosters_free);
    self->problems = g_string_new(NULL);
}

OdRosterStore *od_roster_store_new(void) {
    return g_object_new(OD_TYPE_ROSTER_STORE, NULL);
}

OdRosterStore *od_roster_store_get_default(void) {
    static OdRosterStore *shared;
    if (!shared)
        shared = od_roster_store_new();
    return shared;
}
