#include "model/matchups.h"

#include "core/parallel.h"
#include "report/text.h"

#include <math.h>

/* A roster's different profiles: equal ones are computed once. */
typedef struct {
    const OdProfile **distinct;
    int count;
    int *of_model;
} Profiles;

typedef struct {
    const OdSheet *by;
    Profiles side[OD_SIDES];
    OdCell **cell; /* a row of H's profiles for each of V's */
    OdJob *job;
} Work;

static Profiles find_profiles(OdArena *arena, const OdRoster *roster, const OdSheet *by) {
    g_autoptr(OdArena) scratch = od_arena_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    Profiles profiles = {od_arena_array(arena, const OdProfile *, roster->models), 0,
                         od_arena_array(arena, int, roster->models)};

    for (int i = 0; i < roster->models; i++) {
        const OdProfile unnamed = od_profile_unnamed(scratch, &roster->model[i]);
        const char *key = by->profiles.take(scratch, &unnamed, OD_V, 0);
        if (!g_hash_table_contains(seen, key)) {
            g_hash_table_insert(seen, (gpointer)key, GINT_TO_POINTER(profiles.count));
            profiles.distinct[profiles.count++] = &roster->model[i];
        }
        profiles.of_model[i] = GPOINTER_TO_INT(g_hash_table_lookup(seen, key));
    }
    return profiles;
}

static OdCell *tinted_cell(OdArena *arena, OdNumber chance) {
    const double lead = 2 * chance.value - 1;
    OdRole leader = lead > 0 ? OD_ROLE_V : OD_ROLE_H;
    if (fabs(lead) < 1e-9)
        leader = OD_ROLE_TIE;
    return od_cell_tint(od_cell_new(arena, OD_UNIT_CHANCE, chance), leader,
                        0.06 + 0.9 * fabs(lead));
}

/* Cell by cell, so that one hero against an army also uses every core and shows progress. */
static void take_cells(OdPieces *pieces, OdArena *arena, void *data) {
    const Work *work = data;
    const int width = work->side[OD_H].count;

    for (int at; od_pieces_take(pieces, &at);) {
        const OdProfile *v = work->side[OD_V].distinct[at / width];
        const OdProfile *h = work->side[OD_H].distinct[at % width];
        OdJob step = {.whole = work->job};
        work->cell[at] = tinted_cell(arena, work->by->matchups.chance(arena, v, h, &step));
    }
}

static OdTable *lay_out(OdArena *arena, const Work *work, OdRoster *const roster[OD_SIDES]) {
    OdTable *table = od_table_new(
        arena, OD_MATCHUPS_ID,
        od_printf(arena, _("%s against %s"), roster[OD_V]->title, roster[OD_H]->title));
    table->caption = _(work->by->matchups.caption);
    table->opens = work->by->id;
    table->sortable = true;

    od_table_add_column(table, "name", _("Name"))->role = OD_ROLE_V;
    for (int h = 0; h < roster[OD_H]->models; h++) {
        const OdProfile *foe = &roster[OD_H]->model[h];
        OdColumn *column = od_table_add_column(table, od_profile_name(foe), od_profile_name(foe));
        column->role = OD_ROLE_H;
        column->edits = work->by->profiles.take(arena, foe, OD_H, 0);
    }
    for (int v = 0; v < roster[OD_V]->models; v++) {
        const OdProfile *own = &roster[OD_V]->model[v];
        od_table_add(table, od_cell_heading(arena, od_profile_name(own)));
        g_ptr_array_add(table->row_edits, (gpointer)work->by->profiles.take(arena, own, OD_V, 0));
        OdCell **row = &work->cell[work->side[OD_V].of_model[v] * work->side[OD_H].count];
        for (int h = 0; h < roster[OD_H]->models; h++)
            od_table_add(table, row[work->side[OD_H].of_model[h]]);
    }
    return table;
}

static const char *roster_words(OdArena *arena, const OdRoster *roster) {
    return od_printf(arena, ngettext("%s (%d profile)", "%s (%d profiles)", roster->models),
                     od_isolated(arena, roster->title), roster->models);
}

static const char *describe(OdArena *arena, OdRoster *const roster[OD_SIDES], const OdSheet *by) {
    /* Translators: the label of a way to compare, and two rosters. */
    return od_printf(arena, _("%s for each pair: %s against %s"), _(by->matchups.label),
                     roster_words(arena, roster[OD_V]), roster_words(arena, roster[OD_H]));
}

OdReport *od_matchups_report(OdRoster *const roster[OD_SIDES], const OdSheet *by, OdJob *job) {
    OdReport *report = od_report_new(OD_MATCHUPS_ID, _("Matchups"));
    Work work = {by, .job = job};

    report->setup_words = describe(report->arena, roster, by);
    for (int s = 0; s < OD_SIDES; s++)
        work.side[s] = find_profiles(
            report->arena,
            od_arena_keep(report->arena, od_roster_ref(roster[s]), (GDestroyNotify)od_roster_unref),
            by);
    const int cells = work.side[OD_V].count * work.side[OD_H].count;
    work.cell = od_arena_array(report->arena, OdCell *, cells);
    if (!od_parallel_do(report->arena, cells, take_cells, &work, job))
        return report;

    const OdTable *table = lay_out(report->arena, &work, roster);
    OdChart *chart = od_chart_new(OD_CHART_HEAT, OD_MATCHUPS_ID, _("All at a glance"), table);
    chart->x_label = roster[OD_H]->title;
    chart->y_label = roster[OD_V]->title;
    od_report_add_table(report, OD_PLACE_SHEET, table);
    od_report_add_chart(report, od_table_fits_screen(table) ? OD_PLACE_NONE : OD_PLACE_SHEET,
                        chart);
    return report;
}
