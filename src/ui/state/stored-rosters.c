#include "ui/state/stored-rosters.h"

static GPtrArray *roster_list_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)od_roster_unref);
}

static OdRoster *roster_at(const OdStoredRosters *contents, guint index) {
    return g_ptr_array_index(contents->rosters, index);
}

OdStoredRosters *od_stored_rosters_new(OdRoster *example) {
    OdStoredRosters *contents = g_new0(OdStoredRosters, 1);
    contents->rosters = roster_list_new();
    g_ptr_array_add(contents->rosters, od_roster_ref(example));
    return contents;
}

OdStoredRosters *od_stored_rosters_copy(const OdStoredRosters *contents) {
    OdStoredRosters *copy = g_memdup2(contents, sizeof *contents);
    copy->rosters = roster_list_new();
    for (guint i = 0; i < contents->rosters->len; i++)
        g_ptr_array_add(copy->rosters, od_roster_ref(roster_at(contents, i)));
    return copy;
}

void od_stored_rosters_free(OdStoredRosters *contents) {
    g_ptr_array_unref(contents->rosters);
    g_free(contents);
}

guint od_stored_rosters_find(const OdStoredRosters *contents, const char *title) {
    for (guint i = 1; i < contents->rosters->len; i++)
        if (g_str_equal(roster_at(contents, i)->title, title))
            return i;
    return 0;
}

char *od_stored_rosters_unused_title(const OdStoredRosters *contents, const char *title,
                                     const OdRoster *except) {
    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < contents->rosters->len; i++)
        if (roster_at(contents, i) != except)
            g_ptr_array_add(titles, g_strdup(roster_at(contents, i)->title));
    return od_roster_unused_text(title, titles);
}

OdRoster *od_stored_rosters_fit(const OdStoredRosters *contents, OdRoster *roster,
                                const OdRoster *except) {
    g_autofree char *title = od_stored_rosters_unused_title(contents, roster->title, except);
    return g_str_equal(title, roster->title) ? od_roster_ref(roster)
                                             : od_roster_retitled(roster, title);
}

/* NULL if there is no roster with that one's title. */
static OdRoster *namesake(const OdStoredRosters *contents, const OdRoster *roster) {
    const guint index = od_stored_rosters_find(contents, roster->title);
    return index ? roster_at(contents, index) : NULL;
}

static bool is_changed(const OdRoster *roster, const OdStoredRosters *base) {
    const OdRoster *before = namesake(base, roster);
    return !before || !od_roster_same_models(before, roster);
}

/* A reference to what takes the place of one of our rosters, or NULL if they have removed it. */
static OdRoster *merge_one(OdRoster *own, const OdStoredRosters *base,
                           const OdStoredRosters *theirs, GPtrArray *additions) {
    OdRoster *before = namesake(base, own), *other = namesake(theirs, own);
    if (!other)
        return is_changed(own, base) ? od_roster_ref(own) : NULL;
    if (!is_changed(other, base) || od_roster_same_models(own, other))
        return od_roster_ref(own);
    if (!is_changed(own, base))
        return od_roster_ref(other);

    OdRoster *both = before ? od_roster_merged(before, own, other) : NULL;
    if (!both)
        g_ptr_array_add(additions, od_roster_ref(other));
    return both ? both : od_roster_ref(own);
}

void od_stored_rosters_merge(OdStoredRosters *ours, const OdStoredRosters *base,
                             const OdStoredRosters *theirs) {
    g_autoptr(OdStoredRosters) own = od_stored_rosters_copy(ours);
    g_autoptr(GPtrArray) additions = roster_list_new();

    for (guint i = 1; i < theirs->rosters->len; i++)
        if (!namesake(own, roster_at(theirs, i)) && is_changed(roster_at(theirs, i), base))
            g_ptr_array_add(additions, od_roster_ref(roster_at(theirs, i)));

    g_ptr_array_set_size(ours->rosters, 1);
    for (guint i = 1; i < own->rosters->len; i++) {
        OdRoster *merged = merge_one(roster_at(own, i), base, theirs, additions);
        if (merged)
            g_ptr_array_add(ours->rosters, merged);
    }
    for (guint i = 0; i < additions->len; i++)
        g_ptr_array_add(ours->rosters, od_stored_rosters_fit(ours, additions->pdata[i], NULL));
    for (int s = 0; s < OD_SIDES; s++)
        ours->chosen[s] = od_stored_rosters_find(ours, roster_at(own, own->chosen[s])->title);
}
