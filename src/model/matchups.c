#include "model/matchups.h"

#include "core/parallel.h"
#include "model/ranking.h"
#include "model/setup.h"
#include "model/sides.h"
#include "model/sweep.h"
#include "report/error.h"
#include "report/text.h"

#include <math.h>

/* Profiles that the sheet cannot tell apart are of one kind, which is computed once. */
typedef struct {
    const OdProfile *profile;
    const OdSetup *setup; /* with the profile on its side; NULL where the quick way serves */
    guint cached_as;
} Kind;

/* The models of a roster that take part. */
typedef struct {
    OdProfile *model;
    int *kind_of;
    int models;
    Kind *kind;
    int kinds;
} Axis;

typedef struct {
    const OdSheet *by;
    const OdResult *result; /* of a sample, for its key, label and unit */
    bool is_usual, without_might;
    OdPairCache *cache;
    Axis side[OD_SIDES];
    OdCell **cell; /* a row of H's kinds for each of V's */
    OdJob *job;
    GError *error; /* the first refusal; atomic */
} Work;

OdReport *od_matchups_results(const OdSheet *by) {
    OdReport *sample = od_report_new(by->id, by->title);
    by->build(od_arena_keep(sample->arena, od_setup_new(by), (GDestroyNotify)od_setup_free), sample,
              NULL);
    return sample;
}

static char *folded(const char *text) {
    g_autofree char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_ALL_COMPOSE);
    return g_utf8_casefold(composed ? composed : "", -1);
}

static bool is_found(const char *name, const char *search) {
    if (!search)
        return true;
    g_autofree char *text = folded(name), *wanted = folded(search);
    g_auto(GStrv) parts = g_strsplit(wanted, ",", -1);
    bool is_blank = true;

    for (char **part = parts; *part; part++) {
        if (!*g_strstrip(*part))
            continue;
        if (strstr(text, *part))
            return true;
        is_blank = false;
    }
    return is_blank;
}

static const char *edits_of(OdArena *arena, const OdSheet *by, const OdProfile *profile, int side) {
    return by->matchups.take ? by->matchups.take(arena, by, profile, side)
                             : by->profiles.take(arena, profile, side, 0);
}

static bool goes_quickly(const Work *work) {
    return work->is_usual && work->by->matchups.chance;
}

static const OdSetup *setup_with(OdArena *arena, const OdSheet *by, const char *edits) {
    OdSetup *setup = od_arena_keep(arena, od_setup_new(by), (GDestroyNotify)od_setup_free);
    od_setup_apply(setup, edits);
    return setup;
}

static Axis find_models(OdArena *arena, const Work *work, const OdRoster *roster,
                        const char *search, int side) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    Axis axis = {.model = od_arena_array(arena, OdProfile, roster->models),
                 .kind_of = od_arena_array(arena, int, roster->models),
                 .kind = od_arena_array(arena, Kind, roster->models)};

    for (int i = 0; i < roster->models; i++) {
        if (!is_found(od_profile_name(&roster->model[i]), search))
            continue;
        OdProfile *model = &axis.model[axis.models];
        *model = work->without_might
                     ? od_profile_without(arena, &roster->model[i], work->by->matchups.might_key)
                     : roster->model[i];

        const OdProfile unnamed = od_profile_unnamed(arena, model);
        const char *edits = edits_of(arena, work->by, &unnamed, side);
        if (!g_hash_table_contains(seen, edits)) {
            g_autofree char *description =
                g_strjoin(" ", work->by->id, work->result->key, edits, NULL);
            g_hash_table_insert(seen, (gpointer)edits, GINT_TO_POINTER(axis.kinds));
            axis.kind[axis.kinds++] =
                (Kind){.profile = model,
                       .setup = goes_quickly(work) ? NULL : setup_with(arena, work->by, edits),
                       .cached_as = work->cache ? od_pair_cache_id(work->cache, description) : 0};
        }
        axis.kind_of[axis.models++] = GPOINTER_TO_INT(g_hash_table_lookup(seen, edits));
    }
    return axis;
}

/* Sets the pair up on the sheet, just as opening its cell does. */
static bool evaluate(const Work *work, const Kind *v, const Kind *h, OdArena *arena,
                     OdNumber *number, GError **error) {
    g_autoptr(OdSetup) setup = od_setup_copy(v->setup);
    g_autoptr(GArray) keys = od_setup_keys(h->setup);
    g_autoptr(OdReport) report = od_report_new(work->by->id, work->by->title);
    OdJob step = {.whole = work->job};

    for (guint i = 0; i < keys->len; i++) {
        const OdKey key = g_array_index(keys, OdKey, i);
        if (g_str_equal(key.group->prefix, od_side_key[OD_H]))
            od_setup_put(setup, key, od_setup_get(h->setup, key));
    }
    if (!od_setup_check(setup, error))
        return false;
    work->by->evaluate(setup, work->result->key, report, &step);

    const OdResult *result = od_report_result(report, work->result->key);
    if (!result)
        return od_refuse(error, _("this pair has no result “%s”"), work->result->key);
    *number = result->cell->number;
    if (number->exact)
        number->exact = od_copy(arena, number->exact);
    return true;
}

static bool solve(const Work *work, const Kind *v, const Kind *h, OdArena *arena, OdNumber *number,
                  GError **error) {
    OdJob step = {.whole = work->job};

    if (work->cache && od_pair_cache_get(work->cache, v->cached_as, h->cached_as, arena, number))
        return true;
    if (goes_quickly(work))
        *number = work->by->matchups.chance(arena, v->profile, h->profile, &step);
    else if (!evaluate(work, v, h, arena, number, error))
        return false;
    if (work->cache && !od_job_cancelled(work->job))
        od_pair_cache_put(work->cache, v->cached_as, h->cached_as, *number);
    return true;
}

/* Cell by cell, so that one hero against an army also uses every core and shows progress. */
static void take_cells(OdPieces *pieces, OdArena *arena, void *data) {
    Work *work = data;
    const int width = work->side[OD_H].kinds;

    for (int at; !g_atomic_pointer_get(&work->error) && od_pieces_take(pieces, &at);) {
        const Kind *v = &work->side[OD_V].kind[at / width], *h = &work->side[OD_H].kind[at % width];
        GError *error = NULL;
        OdNumber number;

        if (solve(work, v, h, arena, &number, &error)) {
            work->cell[at] = od_cell_new(arena, work->result->cell->unit, number);
            continue;
        }
        g_prefix_error(&error, _("%s against %s: "), od_profile_name(v->profile),
                       od_profile_name(h->profile));
        if (!g_atomic_pointer_compare_and_exchange(&work->error, NULL, error))
            g_error_free(error);
    }
}

/* Whether the result is one of H's, of which the rows' models want little. */
static bool is_foes_result(const Work *work) {
    g_autofree char *prefix = g_strconcat(od_side_key[OD_H], "_", NULL);
    return g_str_has_prefix(work->result->key, prefix);
}

/* A result on which the sides break even takes the leader's colour. Any other has one colour. */
static void tint(const Work *work, int cells) {
    const bool is_even_at_half = work->is_usual && work->result->cell->unit == OD_UNIT_CHANCE;
    const double even = is_even_at_half ? 0.5 : 0;
    const OdRole above = is_foes_result(work) ? OD_ROLE_H : OD_ROLE_V;
    double widest = even;

    for (int at = 0; at < cells && !is_even_at_half; at++)
        widest = fmax(widest, fabs(work->cell[at]->number.value));
    for (int at = 0; at < cells; at++) {
        const double lead = widest > 0 ? (work->cell[at]->number.value - even) / widest : 0;
        const OdRole leader = lead > 0 ? above : OD_ROLE_H;
        od_cell_tint(work->cell[at], fabs(lead) < 1e-9 ? OD_ROLE_TIE : leader,
                     0.06 + 0.9 * fabs(lead));
    }
}

static const char *caption(OdArena *arena, const Work *work) {
    const OdMatchupRule *rule = &work->by->matchups;
    if (work->is_usual && !work->without_might)
        return _(rule->caption);
    /* Translators: the name of a result, and a sentence on how the models meet. */
    return od_printf(arena, _("%s, where V is the row’s model and H the column’s. %s"),
                     work->result->label,
                     _(work->without_might ? rule->without_might : rule->terms));
}

static OdTable *lay_out(OdArena *arena, const Work *work, OdRoster *const roster[OD_SIDES]) {
    const Axis *down = &work->side[OD_V], *across = &work->side[OD_H];
    OdTable *table = od_table_new(
        arena, OD_MATCHUPS_ID,
        od_printf(arena, _("%s against %s"), roster[OD_V]->title, roster[OD_H]->title));
    table->caption = caption(arena, work);
    table->opens = work->by->id;
    table->sortable = true;

    od_table_add_column(table, "name", _("Name"))->role = OD_ROLE_V;
    for (int h = 0; h < across->models; h++) {
        const OdProfile *foe = &across->model[h];
        OdColumn *column = od_table_add_column(table, od_profile_name(foe), od_profile_name(foe));
        column->role = OD_ROLE_H;
        column->edits = edits_of(arena, work->by, foe, OD_H);
    }
    for (int v = 0; v < down->models; v++) {
        const OdProfile *own = &down->model[v];
        od_table_add(table, od_cell_heading(arena, od_profile_name(own)));
        g_ptr_array_add(table->row_edits, (gpointer)edits_of(arena, work->by, own, OD_V));
        OdCell **row = &work->cell[down->kind_of[v] * across->kinds];
        for (int h = 0; h < across->models; h++)
            od_table_add(table, row[across->kind_of[h]]);
    }
    return table;
}

static const char *roster_words(OdArena *arena, const OdRoster *roster, int models) {
    const char *title = od_isolated(arena, roster->title);
    if (models < roster->models)
        return od_printf(
            arena, ngettext("%s (%d of %d profile)", "%s (%d of %d profiles)", roster->models),
            title, models, roster->models);
    return od_printf(arena, ngettext("%s (%d profile)", "%s (%d profiles)", models), title, models);
}

static const char *describe(OdArena *arena, const Work *work, OdRoster *const roster[OD_SIDES]) {
    /* Translators: the label of a way to compare, and two rosters. */
    return od_printf(arena, _("%s for each pair: %s against %s"), _(work->by->matchups.label),
                     roster_words(arena, roster[OD_V], work->side[OD_V].models),
                     roster_words(arena, roster[OD_H], work->side[OD_H].models));
}

static void add_nobody_note(OdReport *report, const OdRoster *roster, const char *search) {
    OdArena *arena = report->arena;
    const char *title = od_isolated(arena, roster->title);
    od_report_add_note(report, OD_PLACE_SHEET, "nobody",
                       roster->models
                           ? od_printf(arena, _("No name in %s has “%s” in it."), title,
                                       od_isolated(arena, od_keep(arena, od_excerpt(search))))
                           : od_printf(arena, _("%s has no profiles yet."), title));
}

static void add_blocks(OdReport *report, const Work *work, OdRoster *const roster[OD_SIDES]) {
    const Axis *down = &work->side[OD_V];
    const OdTable *table = lay_out(report->arena, work, roster);
    OdChart *chart = od_chart_new(OD_CHART_HEAT, OD_MATCHUPS_ID, _("All at a glance"), table);
    const int points_field = od_fields_find(down->model[0].fields, "points");
    g_autofree int *points = g_new0(int, down->models);

    chart->x_label = roster[OD_H]->title;
    chart->y_label = roster[OD_V]->title;
    od_report_add_table(report, OD_PLACE_SHEET, table);
    /* The table is the heat map. This one, without numbers, is there for whoever asks for it. */
    od_report_add_chart(report, OD_PLACE_NONE, chart);
    for (int v = 0; v < down->models && points_field >= 0; v++)
        points[v] = down->model[v].values[points_field].whole;
    od_ranking_add(report, table, points, is_foes_result(work));
}

OdReport *od_matchups_report(const OdMatchups *matchups, OdJob *job, GError **error) {
    g_autoptr(OdReport) report = od_report_new(OD_MATCHUPS_ID, _("Matchups"));
    g_autoptr(OdReport) sample = od_matchups_results(matchups->by);
    const OdMatchupRule *rule = &matchups->by->matchups;
    OdArena *arena = report->arena;
    Work work = {
        .by = matchups->by,
        .result = od_find_result(sample, matchups->result ? matchups->result : rule->result, error),
        .without_might = matchups->without_might && rule->might_key,
        .cache = matchups->cache,
        .job = job};

    if (!work.result)
        return NULL;
    work.is_usual = g_str_equal(work.result->key, rule->result);
    for (int s = 0; s < OD_SIDES; s++) {
        od_arena_keep(arena, od_roster_ref(matchups->roster[s]), (GDestroyNotify)od_roster_unref);
        work.side[s] = find_models(arena, &work, matchups->roster[s], matchups->search[s], s);
    }
    report->setup_words = describe(arena, &work, matchups->roster);

    const int cells = work.side[OD_V].kinds * work.side[OD_H].kinds;
    if (cells == 0) {
        const int empty = work.side[OD_V].kinds ? OD_H : OD_V;
        add_nobody_note(report, matchups->roster[empty], matchups->search[empty]);
        return g_steal_pointer(&report);
    }
    work.cell = od_arena_array(arena, OdCell *, cells);
    const bool finished = od_parallel_do(arena, cells, take_cells, &work, job);
    if (!finished || od_job_cancelled(job)) {
        g_clear_error(&work.error);
    } else if (work.error) {
        g_propagate_error(error, work.error);
        return NULL;
    } else {
        tint(&work, cells);
        add_blocks(report, &work, matchups->roster);
    }
    return g_steal_pointer(&report);
}
