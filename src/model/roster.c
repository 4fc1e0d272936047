#include "model/roster.h"

#include "report/text.h"

OdRoster *od_roster_new(const char *title) {
    OdRoster *roster = g_atomic_rc_box_new0(OdRoster);
    roster->arena = od_arena_new();
    roster->title = od_keep(roster->arena, g_utf8_make_valid(title, -1));
    return roster;
}

OdRoster *od_roster_ref(OdRoster *roster) {
    return g_atomic_rc_box_acquire(roster);
}

static void clear(gpointer data) {
    od_arena_free(((OdRoster *)data)->arena);
}

void od_roster_unref(OdRoster *roster) {
    g_atomic_rc_box_release_full(roster, clear);
}
