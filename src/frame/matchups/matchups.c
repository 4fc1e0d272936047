#include "frame/matchups/matchups.h"

#include "frame/matchups/name-search.h"
#include "frame/matchups/pair-cells.h"
#include "frame/matchups/ranking.h"
#include "frame/run/preview.h"
#include "frame/sheet/setup.h"
#include "frame/sheet/sides.h"
#include "frame/sweep/sweep.h"
#include "report/error.h"
#include "report/text.h"

typedef struct {
    OdPairs *pairs; /* previews borrow them, and may outlive the work */
    bool is_usual, without_might;
    bool counts_points; /* the result does */
    bool has_points;    /* some models do */
    OdRoster *const *roster;
    const OdSetup *blank;
    OdReport *report; /* its arena has all of the above */
} Work;

OdReport *od_matchups_results(const OdSheet *by) {
    OdReport *sample = od_report_new(by->id, by->title);
    by->build(od_arena_keep(sample->arena, od_setup_new(by), (GDestroyNotify)od_setup_free), sample,
              NULL);
    return sample;
}

static bool is_found(const char *name, const char *search) {
    if (!search)
        return true;
    g_autofree char *wanted = od_name_folded(search);
    g_auto(GStrv) parts = g_strsplit(wanted, ",", -1);
    bool is_blank = true;

    for (char **part = parts; *part; part++) {
        if (!*g_strstrip(*part))
            continue;
        if (od_name_matches(name, *part))
            return true;
        is_blank = false;
    }
    return is_blank;
}

/* A setup, which the caller frees, with the profile as one side. */
static OdSetup *setup_with(const OdSetup *blank, const OdProfile *profile, int side) {
    OdSetup *setup = od_setup_copy(blank);
    blank->sheet->matchups.take(setup, profile, side);
    return setup;
}

static const char *edits_of(OdArena *arena, const Work *work, const OdProfile *profile, int side) {
    g_autoptr(OdSetup) setup = setup_with(work->blank, profile, side);
    return od_setup_edits(arena, setup, work->blank);
}

/* The usual worth that stands in for Points cannot be set against real ones. */
static bool has_result(const Work *work, const OdProfile *model) {
    return !work->counts_points || !work->has_points || od_profile_value(model, "points").whole > 0;
}

static OdPairAxis find_models(OdArena *arena, Work *work, const OdRoster *roster,
                              const char *search, int side) {
    const OdMatchupRule *rule = &work->pairs->grid.by->matchups;
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    OdPairAxis axis = {.model = od_arena_array(arena, OdProfile, roster->models),
                       .kind_of = od_arena_array(arena, int, roster->models)};

    work->pairs->grid.kind[side] = od_arena_array(arena, OdProfileKind, roster->models);
    for (int i = 0; i < roster->models; i++) {
        if (!is_found(od_profile_name(&roster->model[i]), search))
            continue;
        OdProfile *model = &axis.model[axis.models];
        *model = work->without_might ? od_profile_without(arena, &roster->model[i], rule->might_key)
                                     : roster->model[i];

        if (!has_result(work, model)) {
            axis.kind_of[axis.models++] = OD_NO_KIND;
            continue;
        }
        const OdProfile unnamed = od_profile_unnamed(arena, model);
        g_autoptr(OdSetup) setup = setup_with(work->blank, &unnamed, side);
        rule->strip(setup, side);
        const char *edits = od_setup_edits(arena, setup, work->blank);
        if (!g_hash_table_contains(seen, edits)) {
            g_hash_table_insert(seen, (gpointer)edits,
                                GINT_TO_POINTER(work->pairs->grid.kinds[side]));
            work->pairs->grid.kind[side][work->pairs->grid.kinds[side]++] = (OdProfileKind){
                .profile = model,
                .setup = od_arena_keep(arena, od_setup_copy(setup), (GDestroyNotify)od_setup_free)};
        }
        axis.kind_of[axis.models++] = GPOINTER_TO_INT(g_hash_table_lookup(seen, edits));
    }
    return axis;
}

/* Whether the result is one of H's, of which the rows' models want little. */
static bool is_foes_result(const Work *work) {
    g_autofree char *prefix = g_strconcat(od_side_key[OD_H], "_", NULL);
    return g_str_has_prefix(work->pairs->grid.result->key, prefix);
}

static bool any_has_points(const OdRoster *roster) {
    for (int i = 0; i < roster->models; i++)
        if (od_profile_value(&roster->model[i], "points").whole > 0)
            return true;
    return false;
}

static const char *caption(OdArena *arena, const Work *work) {
    const OdMatchupRule *rule = &work->pairs->grid.by->matchups;
    if (work->is_usual && !work->without_might)
        return _(rule->caption);
    /* Translators: the name of a result, and a sentence on how the models meet. */
    return od_printf(arena, _("%s, where V is the row’s model and H the column’s. %s"),
                     work->pairs->grid.result->label,
                     _(work->without_might ? rule->without_might : rule->terms));
}

static OdTable *lay_out(OdArena *arena, const Work *work) {
    const OdPairAxis *down = &work->pairs->side[OD_V], *across = &work->pairs->side[OD_H];
    OdTable *table = od_table_new(
        arena, OD_MATCHUPS_ID,
        od_printf(arena, _("%s against %s"), work->roster[OD_V]->title, work->roster[OD_H]->title));
    table->source = od_pair_cells(arena, work->pairs);
    table->caption = caption(arena, work);
    table->opens = work->pairs->grid.by->id;
    table->sortable = true;

    od_table_add_column(table, "name", _("Name"))->role = OD_ROLE_V;
    for (int h = 0; h < across->models; h++) {
        const OdProfile *foe = &across->model[h];
        OdColumn *column = od_table_add_column(table, od_profile_name(foe), od_profile_name(foe));
        column->role = OD_ROLE_H;
        column->edits = edits_of(arena, work, foe, OD_H);
    }
    for (int v = 0; v < down->models; v++)
        g_ptr_array_add(table->row_edits, (gpointer)edits_of(arena, work, &down->model[v], OD_V));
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

static const char *describe(OdArena *arena, const Work *work) {
    /* Translators: the label of a way to compare, and two rosters. */
    return od_printf(arena, _("%s for each pair: %s against %s"),
                     _(work->pairs->grid.by->matchups.label),
                     roster_words(arena, work->roster[OD_V], work->pairs->side[OD_V].models),
                     roster_words(arena, work->roster[OD_H], work->pairs->side[OD_H].models));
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

static void add_omissions(OdReport *report, const Work *work) {
    OdArena *arena = report->arena;
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) unpriced = g_ptr_array_new();
    g_autoptr(GPtrArray) in_part = g_ptr_array_new();

    for (const OdPairAxis *axis = work->pairs->side; axis < work->pairs->side + OD_SIDES; axis++) {
        for (const OdProfile *model = axis->model; model < axis->model + axis->models; model++) {
            gpointer name = (gpointer)od_profile_name(model);
            if (!g_hash_table_add(seen, name))
                continue;
            if (!has_result(work, model))
                g_ptr_array_add(unpriced, name);
            if (*od_profile_value(model, "uncounted").text)
                g_ptr_array_add(in_part, name);
        }
    }
    if (unpriced->len)
        od_report_add_warning(
            report, "no_points",
            od_printf(arena,
                      _("This result counts Points, so it is left blank for those without: %s."),
                      od_quoted_list(arena, unpriced)));
    if (work->counts_points && !work->has_points)
        od_report_add_warning(
            report, "stand_in_points",
            _("No model has Points, so this result guesses them from Wounds and Fate."));
    if (in_part->len)
        od_report_add_note(
            report, OD_PLACE_SHEET, "uncounted",
            od_printf(
                arena,
                ngettext(
                    "%u model has wargear or rules that are not counted; its roster lists them.",
                    "%u models have wargear or rules that are not counted; their roster lists "
                    "them.",
                    in_part->len),
                in_part->len));
}

static void add_blocks(OdReport *report, const Work *work) {
    const OdTable *table = lay_out(report->arena, work);
    OdChart *chart = od_chart_new(OD_CHART_HEAT, OD_MATCHUPS_ID, _("All at a glance"), table);

    chart->x_label = work->roster[OD_H]->title;
    chart->y_label = work->roster[OD_V]->title;
    od_report_add_table(report, OD_PLACE_SHEET, table);
    /* The table is the heat map. This one, without numbers, is there for whoever asks for it. */
    od_report_add_chart(report, OD_PLACE_NONE, chart);
    od_ranking_add(report, table, work->pairs, is_foes_result(work));
    add_omissions(report, work);
}

/* The table alone, with blanks. Its cells are its own, since the last tints are not known yet. */
static OdReport *preview(void *data) {
    const Work *work = data;
    OdReport *so_far = od_report_variant(work->report);

    od_report_add_table(so_far, OD_PLACE_SHEET, lay_out(so_far->arena, work));
    od_ranking_name_best(so_far, "…");
    return so_far;
}

/* The sample that names the results is made once for each cache. The caller unrefs it. */
static OdReport *sample_of(const OdMatchups *matchups) {
    OdReport *sample =
        matchups->cache ? od_pair_cache_get_sample(matchups->cache, matchups->by->id) : NULL;
    if (sample)
        return sample;
    sample = od_matchups_results(matchups->by);
    if (matchups->cache)
        od_pair_cache_put_sample(matchups->cache, sample);
    return sample;
}

OdReport *od_matchups_report(const OdMatchups *matchups, OdJob *job, GError **error) {
    g_autoptr(OdReport) report = od_report_new(OD_MATCHUPS_ID, _("Matchups"));
    OdArena *arena = report->arena;
    const OdReport *sample =
        od_arena_keep(arena, sample_of(matchups), (GDestroyNotify)od_report_unref);
    const OdMatchupRule *rule = &matchups->by->matchups;
    const char *key = matchups->result ? matchups->result : rule->result;
    OdPairs *pairs = od_arena_array(arena, OdPairs, 1);
    Work work = {.pairs = pairs,
                 .without_might = matchups->without_might && rule->might_key,
                 .roster = matchups->roster,
                 .report = report};

    pairs->grid = (OdPairGrid){
        .by = matchups->by, .result = od_find_result(sample, key, error), .cache = matchups->cache};
    if (!pairs->grid.result)
        return NULL;
    work.is_usual = g_str_equal(pairs->grid.result->key, rule->result);
    pairs->is_even_at_half = work.is_usual && pairs->grid.result->cell->unit == OD_UNIT_CHANCE;
    pairs->above = is_foes_result(&work) ? OD_ROLE_H : OD_ROLE_V;
    work.counts_points =
        rule->in_points && g_strv_contains(rule->in_points, pairs->grid.result->key);
    work.has_points =
        any_has_points(matchups->roster[OD_V]) || any_has_points(matchups->roster[OD_H]);
    work.blank = od_arena_keep(arena, od_setup_new(matchups->by), (GDestroyNotify)od_setup_free);
    for (int s = 0; s < OD_SIDES; s++) {
        od_arena_keep(arena, od_roster_ref(matchups->roster[s]), (GDestroyNotify)od_roster_unref);
        pairs->side[s] = find_models(arena, &work, matchups->roster[s], matchups->search[s], s);
    }
    report->setup_words = describe(arena, &work);

    if (pairs->side[OD_V].models == 0 || pairs->side[OD_H].models == 0) {
        const int empty = pairs->side[OD_V].models ? OD_H : OD_V;
        add_nobody_note(report, matchups->roster[empty], matchups->search[empty]);
        return g_steal_pointer(&report);
    }
    if (!od_pair_grid_survey(arena, &pairs->grid, job))
        return g_steal_pointer(&report);
    od_preview_offer(job, preview, &work);
    const bool accepted = od_pair_grid_solve(arena, &pairs->grid, job, error);
    od_preview_withdraw(job);
    if (!accepted)
        return NULL;
    if (od_job_advance(job, 1, 1))
        add_blocks(report, &work);
    return g_steal_pointer(&report);
}
