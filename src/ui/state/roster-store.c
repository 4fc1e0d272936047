#include "ui/state/roster-store.h"

#include "files/import/import.h"
#include "sheets/duel/sheet.h"
#include "sheets/fight/sheet.h"
#include "ui/state/storage.h"
#include "ui/widgets.h"

#define FILE_NAME "rosters.ini"
#define CHOICES "Matchups"

struct _OdLibrary {
    GObject parent;
    OdShelf *shelf;
    OdHistory history;
    GHashTable *titles; /* of every roster that has been on this shelf */
    char *aside;        /* where a damaged file went, until the user is told */
};

G_DEFINE_FINAL_TYPE(OdLibrary, od_library, G_TYPE_OBJECT)

static void shelf_free(gpointer data) {
    g_ptr_array_unref(((OdShelf *)data)->rosters);
    g_free(data);
}

static OdShelf *shelf_copy(const OdShelf *shelf) {
    OdShelf *copy = g_memdup2(shelf, sizeof *shelf);
    copy->rosters = g_ptr_array_new_with_free_func((GDestroyNotify)od_roster_unref);
    for (guint i = 0; shelf->rosters && i < shelf->rosters->len; i++)
        g_ptr_array_add(copy->rosters, od_roster_ref(shelf->rosters->pdata[i]));
    return copy;
}

static void announce_damage(gpointer data) {
    OdLibrary *self = data;
    g_autofree char *aside = g_steal_pointer(&self->aside);
    g_autofree char *message = g_strdup_printf(
        _("Their file is damaged, so some may be missing. It has been kept as %s."), aside);
    g_signal_emit_by_name(self, "failed", message);
    g_object_unref(self);
}

/* The first reading may come before there is a window to show a message on. */
static GKeyFile *read_file(OdLibrary *self) {
    g_autofree char *aside = NULL;
    GKeyFile *file = od_storage_read_keys(OD_STORAGE_DATA, FILE_NAME, &aside);
    if (aside && !self->aside) {
        self->aside = g_steal_pointer(&aside);
        g_idle_add_once(announce_damage, g_object_ref(self));
    }
    return file;
}

static OdShelf *read_shelf(OdLibrary *self) {
    OdShelf *shelf = shelf_copy(&(OdShelf){0});
    g_autoptr(GBytes) example = g_resources_lookup_data(OD_RESOURCE("example-roster.csv"), 0, NULL);
    g_autoptr(GKeyFile) file = read_file(self);
    g_auto(GStrv) groups = g_key_file_get_groups(file, NULL);

    g_ptr_array_add(shelf->rosters, od_import_roster(example, _("Example roster"), NULL, NULL));
    for (char **group = groups; *group; group++) {
        g_autofree char *title = g_key_file_get_string(file, *group, "title", NULL);
        g_autofree char *source = g_key_file_get_string(file, *group, "table", NULL);
        g_autoptr(GBytes) table = title && source ? g_bytes_new(source, strlen(source)) : NULL;
        OdRoster *roster = table ? od_import_roster(table, title, NULL, NULL) : NULL;
        if (roster)
            g_ptr_array_add(shelf->rosters, roster);
    }
    for (int s = 0; s < OD_SIDES; s++)
        shelf->chosen[s] = MIN(g_key_file_get_uint64(file, CHOICES, od_side_key[s], NULL),
                               shelf->rosters->len - 1);
    shelf->by_fight = g_key_file_get_boolean(file, CHOICES, "by-fight", NULL);
    return shelf;
}

static void note_titles(OdLibrary *self) {
    for (guint i = 1; i < self->shelf->rosters->len; i++)
        g_hash_table_add(self->titles,
                         g_strdup(((const OdRoster *)self->shelf->rosters->pdata[i])->title));
}

static void put_roster(GKeyFile *file, guint number, const char *title, const char *table) {
    g_autofree char *group = g_strdup_printf("Roster %u", number);
    g_key_file_set_string(file, group, "title", title);
    g_key_file_set_string(file, group, "table", table);
}

/* What another window has imported, or this one could not read, is not ours to drop. */
static void keep_strangers(OdLibrary *self, GKeyFile *file) {
    g_autoptr(GKeyFile) old = read_file(self);
    g_auto(GStrv) groups = g_key_file_get_groups(old, NULL);
    guint number = self->shelf->rosters->len;

    for (char **group = groups; *group; group++) {
        g_autofree char *title = g_key_file_get_string(old, *group, "title", NULL);
        g_autofree char *table = g_key_file_get_string(old, *group, "table", NULL);
        if (title && table && !g_hash_table_contains(self->titles, title))
            put_roster(file, number++, title, table);
    }
}

static void publish(OdLibrary *self) {
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(GError) error = NULL;

    for (int s = 0; s < OD_SIDES; s++)
        g_key_file_set_uint64(file, CHOICES, od_side_key[s], self->shelf->chosen[s]);
    g_key_file_set_boolean(file, CHOICES, "by-fight", self->shelf->by_fight);
    for (guint i = 1; i < self->shelf->rosters->len; i++) {
        const OdRoster *roster = self->shelf->rosters->pdata[i];
        put_roster(file, i, roster->title, roster->source);
    }
    note_titles(self);
    keep_strangers(self, file);
    if (!od_storage_write_keys(OD_STORAGE_DATA, FILE_NAME, file, &error))
        g_signal_emit_by_name(self, "failed", error->message);
    g_signal_emit_by_name(self, "changed");
}

const OdShelf *od_library_shelf(OdLibrary *self) {
    if (!self->shelf) {
        self->shelf = read_shelf(self);
        note_titles(self);
    }
    return self->shelf;
}

/* Starts a step, and returns the shelf to change. */
static OdShelf *next_shelf(OdLibrary *self) {
    od_history_record(&self->history, shelf_copy(od_library_shelf(self)));
    return self->shelf;
}

void od_library_add(OdLibrary *self, OdRoster *roster) {
    OdShelf *shelf = next_shelf(self);
    guint index = 1;

    while (index < shelf->rosters->len &&
           !g_str_equal(((OdRoster *)shelf->rosters->pdata[index])->title, roster->title))
        index++;
    if (index < shelf->rosters->len)
        g_ptr_array_remove_index(shelf->rosters, index);
    g_ptr_array_insert(shelf->rosters, (int)index, od_roster_ref(roster));

    /* The first roster meets itself; a later one meets the one that was there. */
    shelf->chosen[OD_H] = index;
    if (shelf->chosen[OD_V] == 0)
        shelf->chosen[OD_V] = index;
    publish(self);
}

void od_library_remove(OdLibrary *self, guint index) {
    OdShelf *shelf = next_shelf(self);
    g_ptr_array_remove_index(shelf->rosters, index);
    for (int s = 0; s < OD_SIDES; s++)
        shelf->chosen[s] -= shelf->chosen[s] >= index;
    publish(self);
}

void od_library_choose(OdLibrary *self, const guint chosen[OD_SIDES], bool by_fight) {
    OdShelf *shelf = next_shelf(self);
    *shelf = (OdShelf){shelf->rosters, {chosen[OD_V], chosen[OD_H]}, by_fight};
    publish(self);
}

bool od_library_can_travel(OdLibrary *self, OdTravel direction) {
    return od_history_can_travel(&self->history, direction);
}

void od_library_travel(OdLibrary *self, OdTravel direction) {
    if (!od_library_can_travel(self, direction))
        return;
    self->shelf = od_history_travel(&self->history, direction, self->shelf);
    publish(self);
}

OdRequest *od_library_request(OdLibrary *self) {
    const OdShelf *shelf = od_library_shelf(self);
    OdRequest *request = od_request_new(NULL);
    for (int s = 0; s < OD_SIDES; s++)
        request->roster[s] = od_roster_ref(shelf->rosters->pdata[shelf->chosen[s]]);
    request->by = shelf->by_fight ? &od_fight_sheet : &od_duel_sheet;
    return request;
}

static void od_library_finalize(GObject *object) {
    g_clear_pointer(&OD_LIBRARY(object)->shelf, shelf_free);
    od_history_clear(&OD_LIBRARY(object)->history);
    g_hash_table_unref(OD_LIBRARY(object)->titles);
    G_OBJECT_CLASS(od_library_parent_class)->finalize(object);
}

static void od_library_class_init(OdLibraryClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_library_finalize;
    g_signal_new("changed", OD_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("failed", OD_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
}

static void od_library_init(OdLibrary *self) {
    self->history = od_history_new(shelf_free);
    self->titles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

OdLibrary *od_library_new(void) {
    return g_object_new(OD_TYPE_LIBRARY, NULL);
}
