#include "frame/matchups/matchups.h"

#include "core/hash.h"
#include "frame/matchups/name-search.h"
#include "frame/matchups/pair-grid.h"
#include "frame/matchups/ranking.h"
#include "frame/run/preview.h"
#include "frame/sheet/setup.h"
#include "frame/sheet/sides.h"
#include "frame/sweep/sweep.h"
#include "report/error.h"
#include "report/text.h"

#include <math.h>

/* A preview with more slots than this keeps so many bits of each number, and so needs few cells. */
enum { MOST_PREVIEWED_SLOTS = 200000, ROUGH_BITS = 13 };

/* The models of a roster that take part. */
typedef struct {
    OdProfile *model;
    int *kind_of;
    int models;
} Axis;

typedef struct {
    OdPairGrid grid;
    bool is_usual, without_might;
    bool needs_points; /* the result counts Points, and some models have them */
    OdRoster *const *roster;
    const OdSetup *blank;
    Axis side[OD_SIDES];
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

static Axis find_models(OdArena *arena, Work *work, const OdRoster *roster, const char *search,
                        int side) {
    const OdMatchupRule *rule = &work->grid.by->matchups;
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    Axis axis = {.model = od_arena_array(arena, OdProfile, roster->models),
                 .kind_of = od_arena_array(arena, int, roster->models)};

    work->grid.kind[side] = od_arena_array(arena, OdProfileKind, roster->models);
    for (int i = 0; i < roster->models; i++) {
        if (!is_found(od_profile_name(&roster->model[i]), search))
            continue;
        OdProfile *model = &axis.model[axis.models];
        *model = work->without_might ? od_profile_without(arena, &roster->model[i], rule->might_key)
                                     : roster->model[i];

        const OdProfile unnamed = od_profile_unnamed(arena, model);
        g_autoptr(OdSetup) setup = setup_with(work->blank, &unnamed, side);
        rule->strip(setup, side);
        const char *edits = od_setup_edits(arena, setup, work->blank);
        if (!g_hash_table_contains(seen, edits)) {
            g_hash_table_insert(seen, (gpointer)edits, GINT_TO_POINTER(work->grid.kinds[side]));
            work->grid.kind[side][work->grid.kinds[side]++] = (OdProfileKind){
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
    return g_str_has_prefix(work->grid.result->key, prefix);
}

static bool any_has_points(const OdRoster *roster) {
    for (int i = 0; i < roster->models; i++)
        if (od_profile_value(&roster->model[i], "points").whole > 0)
            return true;
    return false;
}

/* The usual worth that stands in for Points cannot be set against real ones. */
static bool has_result(const Work *work, const OdProfile *model) {
    return !work->needs_points || od_profile_value(model, "points").whole > 0;
}

static guint hash_number(gconstpointer key) {
    const OdCell *cell = key;
    return od_hash_words(&cell->number.value, sizeof cell->number.value);
}

static gboolean numbers_equal(gconstpointer a, gconstpointer b) {
    const OdNumber one = ((const OdCell *)a)->number, other = ((const OdCell *)b)->number;
    if (one.exact && other.exact)
        return mpq_equal(one.exact, other.exact);
    return !one.exact && !other.exact && one.value == other.value;
}

/* It is cut short, so that it does not become a certainty. */
static OdNumber roughly(OdNumber number) {
    int exponent;
    const double digits = trunc(ldexp(frexp(number.value, &exponent), ROUGH_BITS));
    return od_about(ldexp(digits, exponent - ROUGH_BITS));
}

/* A cell for each slot, blank if it has no number yet. Equal numbers share theirs. The caller frees
 * the list. */
static OdCell **cells_of(OdArena *arena, const OdPairGrid *grid, bool rough) {
    g_autoptr(GHashTable) made = g_hash_table_new(hash_number, numbers_equal);
    OdCell **cell = g_new(OdCell *, grid->slots);
    OdCell *blank = od_cell_text(arena, "");

    for (int slot = 0; slot < grid->slots; slot++) {
        OdNumber number;
        cell[slot] = blank;
        if (!od_pair_grid_number(grid, slot, &number))
            continue;
        if (rough)
            number = roughly(number);
        cell[slot] = g_hash_table_lookup(made, &(OdCell){.number = number});
        if (!cell[slot]) {
            cell[slot] = od_cell_new(arena, grid->result->cell->unit, number);
            g_hash_table_add(made, cell[slot]);
        }
    }
    return cell;
}

/* A result on which the sides break even takes the leader's colour. Any other has one colour. */
static void tint(const Work *work, OdCell **cell) {
    const int cells = work->grid.slots;
    const bool is_even_at_half = work->is_usual && work->grid.result->cell->unit == OD_UNIT_CHANCE;
    const double even = is_even_at_half ? 0.5 : 0;
    const OdRole above = is_foes_result(work) ? OD_ROLE_H : OD_ROLE_V;
    double widest = even;

    for (int at = 0; at < cells && !is_even_at_half; at++)
        widest = fmax(widest, fabs(cell[at]->number.value));
    for (int at = 0; at < cells; at++) {
        if (!od_cell_is_number(cell[at]))
            continue;
        const double lead = widest > 0 ? (cell[at]->number.value - even) / widest : 0;
        const OdRole leader = lead > 0 ? above : OD_ROLE_H;
        od_cell_tint(cell[at], fabs(lead) < 1e-9 ? OD_ROLE_TIE : leader, 0.06 + 0.9 * fabs(lead));
    }
}

static const char *caption(OdArena *arena, const Work *work) {
    const OdMatchupRule *rule = &work->grid.by->matchups;
    if (work->is_usual && !work->without_might)
        return _(rule->caption);
    /* Translators: the name of a result, and a sentence on how the models meet. */
    return od_printf(arena, _("%s, where V is the row’s model and H the column’s. %s"),
                     work->grid.result->label,
                     _(work->without_might ? rule->without_might : rule->terms));
}

static OdTable *lay_out(OdArena *arena, const Work *work, OdCell **cell) {
    const Axis *down = &work->side[OD_V], *across = &work->side[OD_H];
    OdTable *table = od_table_new(
        arena, OD_MATCHUPS_ID,
        od_printf(arena, _("%s against %s"), work->roster[OD_V]->title, work->roster[OD_H]->title));
    g_autofree bool *column_has_result = g_new(bool, across->models);
    OdCell *blank = od_cell_text(arena, "");
    table->caption = caption(arena, work);
    table->opens = work->grid.by->id;
    table->sortable = true;

    od_table_add_column(table, "name", _("Name"))->role = OD_ROLE_V;
    for (int h = 0; h < across->models; h++) {
        const OdProfile *foe = &across->model[h];
        OdColumn *column = od_table_add_column(table, od_profile_name(foe), od_profile_name(foe));
        column->role = OD_ROLE_H;
        column_has_result[h] = has_result(work, foe);
        column->edits = edits_of(arena, work, foe, OD_H);
    }
    for (int v = 0; v < down->models; v++) {
        const OdProfile *own = &down->model[v];
        od_table_add(table, od_cell_heading(arena, od_profile_name(own)));
        g_ptr_array_add(table->row_edits, (gpointer)edits_of(arena, work, own, OD_V));
        const int *slot = &work->grid.slot[down->kind_of[v] * work->grid.kinds[OD_H]];
        const bool row_has_result = has_result(work, own);
        for (int h = 0; h < across->models; h++)
            od_table_add(table, row_has_result && column_has_result[h]
                                    ? cell[slot[across->kind_of[h]]]
                                    : blank);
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

static const char *describe(OdArena *arena, const Work *work) {
    /* Translators: the label of a way to compare, and two rosters. */
    return od_printf(arena, _("%s for each pair: %s against %s"), _(work->grid.by->matchups.label),
                     roster_words(arena, work->roster[OD_V], work->side[OD_V].models),
                     roster_words(arena, work->roster[OD_H], work->side[OD_H].models));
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

/* Each model's value of a field. The caller frees them. */
static int *wholes_of(const Axis *axis, const char *key) {
    int *wholes = g_new(int, axis->models);
    for (int i = 0; i < axis->models; i++)
        wholes[i] = od_profile_value(&axis->model[i], key).whole;
    return wholes;
}

static void add_omissions(OdReport *report, const Work *work) {
    OdArena *arena = report->arena;
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) unpriced = g_ptr_array_new();
    g_autoptr(GPtrArray) in_part = g_ptr_array_new();

    for (const Axis *axis = work->side; axis < work->side + OD_SIDES; axis++) {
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
    g_autofree OdCell **cell = cells_of(report->arena, &work->grid, false);
    tint(work, cell);
    const OdTable *table = lay_out(report->arena, work, cell);
    OdChart *chart = od_chart_new(OD_CHART_HEAT, OD_MATCHUPS_ID, _("All at a glance"), table);

    chart->x_label = work->roster[OD_H]->title;
    chart->y_label = work->roster[OD_V]->title;
    od_report_add_table(report, OD_PLACE_SHEET, table);
    /* The table is the heat map. This one, without numbers, is there for whoever asks for it. */
    od_report_add_chart(report, OD_PLACE_NONE, chart);
    g_autofree int *points = wholes_of(&work->side[OD_V], "points");
    g_autofree int *weights = wholes_of(&work->side[OD_H], "qty");
    od_ranking_add(report, table, points, weights, is_foes_result(work));
    add_omissions(report, work);
}

/* The table alone, with blanks. Its cells are its own, since the last tints are not known yet. */
static OdReport *preview(void *data) {
    const Work *work = data;
    OdReport *so_far = od_report_variant(work->report);
    g_autofree OdCell **cell =
        cells_of(so_far->arena, &work->grid, work->grid.slots > MOST_PREVIEWED_SLOTS);

    tint(work, cell);
    od_report_add_table(so_far, OD_PLACE_SHEET, lay_out(so_far->arena, work, cell));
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
    Work work = {.grid = {.by = matchups->by,
                          .result = od_find_result(sample, key, error),
                          .cache = matchups->cache},
                 .without_might = matchups->without_might && rule->might_key,
                 .roster = matchups->roster,
                 .report = report};

    if (!work.grid.result)
        return NULL;
    work.is_usual = g_str_equal(work.grid.result->key, rule->result);
    work.needs_points =
        rule->in_points && g_strv_contains(rule->in_points, work.grid.result->key) &&
        (any_has_points(matchups->roster[OD_V]) || any_has_points(matchups->roster[OD_H]));
    work.blank = od_arena_keep(arena, od_setup_new(matchups->by), (GDestroyNotify)od_setup_free);
    for (int s = 0; s < OD_SIDES; s++) {
        od_arena_keep(arena, od_roster_ref(matchups->roster[s]), (GDestroyNotify)od_roster_unref);
        work.side[s] = find_models(arena, &work, matchups->roster[s], matchups->search[s], s);
    }
    report->setup_words = describe(arena, &work);

    if (work.grid.kinds[OD_V] == 0 || work.grid.kinds[OD_H] == 0) {
        const int empty = work.grid.kinds[OD_V] ? OD_H : OD_V;
        add_nobody_note(report, matchups->roster[empty], matchups->search[empty]);
        return g_steal_pointer(&report);
    }
    g_autoptr(OdArena) scratch = od_arena_new();
    if (!od_pair_grid_survey(arena, scratch, &work.grid, job))
        return g_steal_pointer(&report);
    od_preview_offer(job, preview, &work);
    const bool accepted = od_pair_grid_solve(arena, &work.grid, job, error);
    od_preview_withdraw(job);
    if (!accepted)
        return NULL;
    if (od_job_advance(job, 1, 1))
        add_blocks(report, &work);
    return g_steal_pointer(&report);
}
