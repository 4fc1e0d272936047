#include "ui/state/roster-store.h"

#include "files/import/import.h"
#include "model/sides.h"
#include "report/text.h"
#include "sheets/list.h"
#include "ui/widgets.h"

struct _OdRosterStore {
    GObject parent;
    OdStoredRosters *contents;
    OdHistory history;
    GHashTable *titles; /* of every roster that has been in this store */
    GString *problems;  /* with the file, until the user is told */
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

static OdStoredRosters *read_contents(OdRosterStore *self) {
    OdStoredRosters *contents = contents_copy(&(OdStoredRosters){0});

    g_ptr_array_add(contents->rosters, example_roster());
    od_roster_file_read(contents, self->problems);
    announce_problems_soon(self);
    return contents;
}

static void note_titles(OdRosterStore *self) {
    for (guint i = 1; i < self->contents->rosters->len; i++)
        g_hash_table_add(self->titles,
                         g_strdup(((const OdRoster *)self->contents->rosters->pdata[i])->title));
}

static void publish(OdRosterStore *self) {
    g_autoptr(GError) error = NULL;

    note_titles(self);
    if (!od_roster_file_write(self->contents, self->titles, self->problems, &error))
        g_signal_emit_by_name(self, "failed", error->message);
    announce_problems_soon(self);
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

guint od_roster_store_find(OdRosterStore *self, const char *title) {
    const GPtrArray *rosters = od_roster_store_contents(self)->rosters;
    for (guint i = 1; i < rosters->len; i++)
        if (g_str_equal(((const OdRoster *)rosters->pdata[i])->title, title))
            return i;
    return 0;
}

/* A reference to the roster, or to a copy of it if one other than `except` has its title. */
static OdRoster *with_own_title(const OdStoredRosters *contents, OdRoster *roster,
                                const OdRoster *except) {
    g_autofree char *title = od_stored_rosters_unused_title(contents, roster->title, except);
    return g_str_equal(title, roster->title) ? od_roster_ref(roster)
                                             : od_roster_retitled(roster, title);
}

static guint append(const OdStoredRosters *contents, OdRoster *roster) {
    g_ptr_array_add(contents->rosters, with_own_title(contents, roster, NULL));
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
    publish(self);
    return index;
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
        contents->rosters->pdata[index] = with_own_title(contents, roster, old);
    }
    publish(self);
    return index;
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
    index = append(next_contents(self), after);
    publish(self);
    return index;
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
    g_clear_pointer(&OD_ROSTER_STORE(object)->contents, contents_free);
    od_history_clear(&OD_ROSTER_STORE(object)->history);
    g_hash_table_unref(OD_ROSTER_STORE(object)->titles);
    g_string_free(OD_ROSTER_STORE(object)->problems, TRUE);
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
    self->problems = g_string_new(NULL);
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
