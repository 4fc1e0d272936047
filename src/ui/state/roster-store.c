#include "ui/state/roster-store.h"

#include "files/import/import.h"
#include "model/sides.h"
#include "report/text.h"
#include "sheets/list.h"
#include "ui/state/storage.h"
#include "ui/widgets.h"

#define FILE_NAME "rosters.ini"
#define CHOICES "Matchups"

struct _OdRosterStore {
    GObject parent;
    OdStoredRosters *contents;
    OdHistory history;
    GHashTable *titles; /* of every roster that has been in this store */
    char *aside;        /* where a damaged file went, until the user is told */
};

G_DEFINE_FINAL_TYPE(OdRosterStore, od_roster_store, G_TYPE_OBJECT)

static void contents_free(gpointer data) {
    g_ptr_array_unref(((OdStoredRosters *)data)->rosters);
    g_free(data);
}

static OdStoredRosters *contents_copy(const OdStoredRosters *contents) {
    OdStoredRosters *copy = g_memdup2(contents, sizeof *contents);
    copy->rosters = g_ptr_array_new_with_free_func((GDestroyNotify)od_roster_unref);
    for (guint i = 0; contents->rosters && i < contents->rosters->len; i++)
        g_ptr_array_add(copy->rosters, od_roster_ref(contents->rosters->pdata[i]));
    return copy;
}

static void announce_damage(gpointer data) {
    OdRosterStore *self = data;
    g_autofree char *aside = g_steal_pointer(&self->aside);
    g_autofree char *message = g_strdup_printf(
        _("Their file is damaged, so some may be missing. It has been kept as %s."), aside);
    g_signal_emit_by_name(self, "failed", message);
    g_object_unref(self);
}

/* The first reading may come before there is a window to show a message on. */
static GKeyFile *read_file(OdRosterStore *self) {
    g_autofree char *aside = NULL;
    GKeyFile *file = od_storage_read_keys(OD_STORAGE_DATA, FILE_NAME, &aside);
    if (aside && !self->aside) {
        self->aside = g_steal_pointer(&aside);
        g_idle_add_once(announce_damage, g_object_ref(self));
    }
    return file;
}

/* The file has a switch "by-ID" for each sheet with matchups but the first. */
static const OdSheet *read_sheet(GKeyFile *file) {
    g_autofree const OdSheet **sheets = od_sheets_with_matchups();
    for (int i = 1; sheets[i]; i++) {
        g_autofree char *key = g_strconcat("by-", sheets[i]->id, NULL);
        if (g_key_file_get_boolean(file, CHOICES, key, NULL))
            return sheets[i];
    }
    return sheets[0];
}

static void put_sheet(GKeyFile *file, const OdSheet *by) {
    g_autofree const OdSheet **sheets = od_sheets_with_matchups();
    for (int i = 1; sheets[i]; i++) {
        g_autofree char *key = g_strconcat("by-", sheets[i]->id, NULL);
        g_key_file_set_boolean(file, CHOICES, key, sheets[i] == by);
    }
}

static OdStoredRosters *read_contents(OdRosterStore *self) {
    OdStoredRosters *contents = contents_copy(&(OdStoredRosters){0});
    g_autoptr(GBytes) example = g_resources_lookup_data(OD_RESOURCE("example-roster.csv"), 0, NULL);
    const OdListForm *form = od_sheet_for_rosters()->profiles.form;
    g_autoptr(GKeyFile) file = read_file(self);
    g_auto(GStrv) groups = g_key_file_get_groups(file, NULL);

    g_ptr_array_add(contents->rosters,
                    od_import_roster(form, example, _("Example roster"), NULL, NULL));
    for (char **group = groups; *group; group++) {
        g_autofree char *title = g_key_file_get_string(file, *group, "title", NULL);
        g_autofree char *source = g_key_file_get_string(file, *group, "table", NULL);
        g_autoptr(GBytes) table = title && source ? g_bytes_new(source, strlen(source)) : NULL;
        OdRoster *roster = table ? od_import_roster(form, table, title, NULL, NULL) : NULL;
        if (roster)
            g_ptr_array_add(contents->rosters, roster);
    }
    for (int s = 0; s < OD_SIDES; s++)
        contents->chosen[s] = MIN(g_key_file_get_uint64(file, CHOICES, od_side_key[s], NULL),
                                  contents->rosters->len - 1);
    contents->by = read_sheet(file);
    return contents;
}

static void note_titles(OdRosterStore *self) {
    for (guint i = 1; i < self->contents->rosters->len; i++)
        g_hash_table_add(self->titles,
                         g_strdup(((const OdRoster *)self->contents->rosters->pdata[i])->title));
}

static void put_roster(GKeyFile *file, guint number, const char *title, const char *table) {
    g_autofree char *group = g_strdup_printf("Roster %u", number);
    g_key_file_set_string(file, group, "title", title);
    g_key_file_set_string(file, group, "table", table);
}

/* What another process has imported, or this one could not read, is not ours to drop. */
static void keep_strangers(OdRosterStore *self, GKeyFile *file) {
    g_autoptr(GKeyFile) old = read_file(self);
    g_auto(GStrv) groups = g_key_file_get_groups(old, NULL);
    guint number = self->contents->rosters->len;

    for (char **group = groups; *group; group++) {
        g_autofree char *title = g_key_file_get_string(old, *group, "title", NULL);
        g_autofree char *table = g_key_file_get_string(old, *group, "table", NULL);
        if (title && table && !g_hash_table_contains(self->titles, title))
            put_roster(file, number++, title, table);
    }
}

static void publish(OdRosterStore *self) {
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(GError) error = NULL;

    for (int s = 0; s < OD_SIDES; s++)
        g_key_file_set_uint64(file, CHOICES, od_side_key[s], self->contents->chosen[s]);
    put_sheet(file, self->contents->by);
    for (guint i = 1; i < self->contents->rosters->len; i++) {
        const OdRoster *roster = self->contents->rosters->pdata[i];
        put_roster(file, i, roster->title, roster->source);
    }
    note_titles(self);
    keep_strangers(self, file);
    if (!od_storage_write_keys(OD_STORAGE_DATA, FILE_NAME, file, &error))
        g_signal_emit_by_name(self, "failed", error->message);
    g_signal_emit_by_name(self, "changed");
}

const OdStoredRosters *od_roster_store_contents(OdRosterStore *self) {
    if (!self->contents) {
        self->contents = read_contents(self);
        note_titles(self);
    }
    return self->contents;
}

/* Starts a step, and returns the contents to change. */
static OdStoredRosters *next_contents(OdRosterStore *self) {
    od_history_record(&self->history, contents_copy(od_roster_store_contents(self)));
    return self->contents;
}

void od_roster_store_add(OdRosterStore *self, OdRoster *roster) {
    OdStoredRosters *contents = next_contents(self);
    guint index = 1;

    while (index < contents->rosters->len &&
           !g_str_equal(((OdRoster *)contents->rosters->pdata[index])->title, roster->title))
        index++;
    if (index < contents->rosters->len)
        g_ptr_array_remove_index(contents->rosters, index);
    g_ptr_array_insert(contents->rosters, (int)index, od_roster_ref(roster));

    /* The first roster meets itself; a later one meets the one that was there. */
    contents->chosen[OD_H] = index;
    if (contents->chosen[OD_V] == 0)
        contents->chosen[OD_V] = index;
    publish(self);
}

void od_roster_store_remove(OdRosterStore *self, guint index) {
    OdStoredRosters *contents = next_contents(self);
    g_ptr_array_remove_index(contents->rosters, index);
    for (int s = 0; s < OD_SIDES; s++)
        if (contents->chosen[s] >= index)
            contents->chosen[s]--;
    publish(self);
}

void od_roster_store_choose(OdRosterStore *self, const guint chosen[OD_SIDES], const OdSheet *by) {
    OdStoredRosters *contents = next_contents(self);
    *contents = (OdStoredRosters){contents->rosters, {chosen[OD_V], chosen[OD_H]}, by};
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
    return od_request_new_matchups(contents->rosters->pdata[contents->chosen[OD_V]],
                                   contents->rosters->pdata[contents->chosen[OD_H]], contents->by);
}

static void od_roster_store_finalize(GObject *object) {
    g_clear_pointer(&OD_ROSTER_STORE(object)->contents, contents_free);
    od_history_clear(&OD_ROSTER_STORE(object)->history);
    g_hash_table_unref(OD_ROSTER_STORE(object)->titles);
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
    self->history = od_history_new(contents_free);
    self->titles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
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
