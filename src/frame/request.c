#include "frame/request.h"

#include "frame/cells/cells.h"
#include "frame/matchups/matchups.h"
#include "frame/run/preview.h"
#include "frame/run/tallies.h"
#include "frame/sheet/setup-cells.h"
#include "frame/sweep/sweep.h"
#include "report/error.h"
#include "report/text.h"

OdRequest *od_request_new_sheet(const OdSetup *setup) {
    OdRequest *request = g_new0(OdRequest, 1);
    *request = (OdRequest){.kind = OD_REQUEST_SHEET, .setup = od_setup_copy(setup)};
    return request;
}

OdRequest *od_request_new_matchups(OdRoster *v, OdRoster *h, const OdSheet *by) {
    OdRequest *request = g_new0(OdRequest, 1);
    *request = (OdRequest){
        .kind = OD_REQUEST_MATCHUPS, .roster = {od_roster_ref(v), od_roster_ref(h)}, .by = by};
    return request;
}

OdRequest *od_request_new_comparison(const OdDocument *document, const GPtrArray *entries,
                                     const OdSheet *sheet) {
    OdRequest *request = g_new0(OdRequest, 1);
    *request = (OdRequest){.kind = OD_REQUEST_COMPARISON,
                           .document = od_document_copy(document),
                           .compared = g_ptr_array_copy((GPtrArray *)entries, NULL, NULL),
                           .by = sheet};
    return request;
}

void od_request_add_class(OdRequest *request, const OdEntry *entry) {
    request->with_class = true;
    request->tallies = entry->tallies ? g_variant_ref(entry->tallies) : NULL;
}

OdRequest *od_request_copy(const OdRequest *request) {
    OdRequest *copy = g_memdup2(request, sizeof *request);
    copy->setup = request->setup ? od_setup_copy(request->setup) : NULL;
    for (int s = 0; s < OD_SIDES; s++)
        copy->roster[s] = request->roster[s] ? od_roster_ref(request->roster[s]) : NULL;
    for (int s = 0; s < OD_SIDES; s++)
        copy->search[s] = g_strdup(request->search[s]);
    copy->pairs = request->pairs ? od_pair_cache_ref(request->pairs) : NULL;
    copy->document = request->document ? od_document_copy(request->document) : NULL;
    copy->compared = request->compared ? g_ptr_array_ref(request->compared) : NULL;
    copy->known = request->known ? od_sheet_cache_ref(request->known) : NULL;
    copy->tallies = request->tallies ? g_variant_ref(request->tallies) : NULL;
    copy->sound_cells = g_strdupv(request->sound_cells);
    copy->sweeps = g_strdupv(request->sweeps);
    copy->result = g_strdup(request->result);
    return copy;
}

void od_request_free(OdRequest *request) {
    g_clear_pointer(&request->setup, od_setup_free);
    for (int s = 0; s < OD_SIDES; s++)
        g_clear_pointer(&request->roster[s], od_roster_unref);
    for (int s = 0; s < OD_SIDES; s++)
        g_free(request->search[s]);
    g_clear_pointer(&request->pairs, od_pair_cache_unref);
    g_clear_pointer(&request->document, od_document_free);
    g_clear_pointer(&request->compared, g_ptr_array_unref);
    g_clear_pointer(&request->known, od_sheet_cache_unref);
    g_clear_pointer(&request->tallies, g_variant_unref);
    g_strfreev(request->sound_cells);
    g_strfreev(request->sweeps);
    g_free(request->result);
    g_free(request);
}

static void add_inputs(OdReport *report, const OdSetup *setup) {
    OdArena *arena = report->arena;
    g_autoptr(GArray) keys = od_setup_listed_keys(setup);
    OdTable *table = od_table_new(arena, "inputs", _("Inputs"));

    od_table_add_column(table, "key", _("Key"));
    od_table_add_column(table, "value", _("Value"));
    for (guint i = 0; i < keys->len; i++) {
        const OdKey key = g_array_index(keys, OdKey, i);
        const OdValue value = od_setup_get(setup, key);
        od_table_add(table, od_cell_heading(arena, od_keep(arena, od_key_text(key))));
        od_table_add(table, od_field_is_number(key.field)
                                ? od_cell_index(arena, od_field_number(arena, key.field, value))
                                : od_cell_text(arena, od_keep(arena, od_setup_text(setup, key))));
    }
    report->inputs = table;
}

/* Whoever waits can be shown `built` in the meantime. */
static OdReport *finish(const OdRequest *request, OdReport *built, OdJob *job) {
    g_autoptr(OdReport) rest = od_report_new(built->sheet, built->title);
    const OdSetup *setup = od_report_own_setup(rest, request->setup);

    od_preview_post(job, built);
    setup->sheet->add_slow_part(setup, rest, job);
    OdReport *report = od_report_completed(built, rest);
    if (!od_job_cancelled(job))
        od_sheet_cache_keep(request->known, OD_SLOT_FINISHED, setup, NULL, report);
    return report;
}

/* The sheet's own report of a setup that has passed its check, with any slow part pending. */
static OdReport *build(const OdRequest *request, OdJob *job) {
    g_autoptr(OdReport) bare =
        od_sheet_cache_build(request->known, OD_SLOT_BUILT, request->setup, job);
    OdReport *report = od_report_variant(bare);

    add_inputs(report, request->setup);
    report->setup_words = request->setup->sheet->words.describe(
        report->arena, od_report_own_setup(report, request->setup));
    return report;
}

/* All that sets one sweep of a setup apart from another. The caller frees it. */
static char *sweep_detail(const OdRequest *request) {
    g_autofree char *axes = g_strjoinv("\n", request->sweeps);
    return g_strjoin("\n\n", axes, request->result, NULL);
}

/* A variant of `built` with the request's sweep and rolls. It takes the sweep's `values`. */
static OdReport *extend(const OdRequest *request, OdReport *built, const OdSweep *sweep,
                        OdArena *values, OdJob *job, GError **error) {
    g_autoptr(OdReport) report = od_report_variant(built);
    const OdSetup *setup = od_report_own_setup(report, request->setup);

    od_arena_keep(report->arena, values, (GDestroyNotify)od_arena_free);
    od_report_drop_pending(report);
    if (sweep->axes && !od_sweep_add(sweep, request->result, setup, report, job, error))
        return NULL;
    if (request->rolls.count && !od_job_cancelled(job)) {
        g_autoptr(OdRoller) roller = od_sheet_cache_roller(request->known, setup);
        od_roller_add_run(roller, request->rolls, report, job);
        if (request->with_class && !od_job_cancelled(job))
            od_report_add_class_tallies(report, request->tallies);
    }
    if (!request->rolls.count && !od_job_cancelled(job)) {
        g_autofree char *detail = sweep_detail(request);
        od_sheet_cache_keep(request->known, OD_SLOT_SWEPT, setup, detail, report);
    }
    return g_steal_pointer(&report);
}

/* The whole answer, if the cache has it. */
static OdReport *recall(const OdRequest *request) {
    if (request->rolls.count)
        return NULL;
    g_autofree char *detail = request->sweeps ? sweep_detail(request) : NULL;
    return od_sheet_cache_find(request->known, detail ? OD_SLOT_SWEPT : OD_SLOT_FINISHED,
                               request->setup, detail);
}

/* A mistake that is only passed on is told of where it is made. */
static bool check_cells(const OdRequest *request, OdReport *report, GError **error) {
    for (int i = 0; i < report->cell_count; i++) {
        const OdSolvedCell *cell = &report->cells[i];
        if (!cell->mistake ||
            !g_strv_contains((const char *const *)request->sound_cells, cell->name))
            continue;
        const int culprit = cell->culprit ? od_setup_find_cell(request->setup, cell->culprit) : -1;
        if (culprit >= 0 && report->cells[culprit].mistake)
            cell = &report->cells[culprit];
        return od_refuse(error, "%s", od_cell_mistake_words(report->arena, cell));
    }
    return true;
}

static OdReport *compute_sheet(const OdRequest *request, OdJob *job, GError **error) {
    const OdSheet *sheet = request->setup->sheet;
    if (request->rolls.count && !sheet->rolling.roll && !request->setup->cells) {
        g_set_error(error, OD_ERROR, OD_ERROR_INPUT, _("the %s sheet has no dice to roll"),
                    sheet->id);
        return NULL;
    }
    OdReport *known = recall(request);
    if (known)
        return known;

    g_autoptr(OdArena) values = od_arena_new();
    OdSweep sweep = {0};
    if (!od_setup_check(request->setup, error) ||
        (request->sweeps && !od_sweep_read(values, request->setup,
                                           (const char *const *)request->sweeps, &sweep, error)))
        return NULL;
    g_autoptr(OdReport) built = build(request, job);

    if (od_job_cancelled(job))
        return g_steal_pointer(&built);
    if (request->sound_cells && !check_cells(request, built, error))
        return NULL;
    if (sweep.axes || request->rolls.count)
        return extend(request, built, &sweep, g_steal_pointer(&values), job, error);
    if (od_report_is_pending(built))
        return finish(request, built, job);
    return g_steal_pointer(&built);
}

static OdReport *compute_results(const OdRequest *request, OdJob *job, GError **error) {
    const OdSheet *sheet = request->setup->sheet;
    if (!od_setup_check(request->setup, error))
        return NULL;

    OdReport *report = od_report_new(sheet->id, od_sheet_title(sheet));
    sheet->what_if.evaluate(od_report_own_setup(report, request->setup), OD_EVERY_RESULT, report,
                            job);
    return report;
}

static OdReport *compute_matchups(const OdRequest *request, OdJob *job, GError **error) {
    const OdMatchups matchups = {.roster = {request->roster[OD_V], request->roster[OD_H]},
                                 .by = request->by,
                                 .result = request->result,
                                 .without_might = request->without_might,
                                 .search = {request->search[OD_V], request->search[OD_H]},
                                 .cache = request->pairs};
    return od_matchups_report(&matchups, job, error);
}

static OdReport *compute(const OdRequest *request, OdJob *job, GError **error) {
    switch (request->kind) {
    case OD_REQUEST_SHEET:
        return compute_sheet(request, job, error);
    case OD_REQUEST_RESULTS:
        return compute_results(request, job, error);
    case OD_REQUEST_MATCHUPS:
        return compute_matchups(request, job, error);
    case OD_REQUEST_COMPARISON:
        return od_comparison_report(request->document, request->compared, request->by,
                                    request->known, job);
    }
    g_assert_not_reached();
}

OdReport *od_request_compute(const OdRequest *request, OdJob *job, GError **error) {
    g_autoptr(OdReport) report = compute(request, job, error);
    if (report && od_job_cancelled(job)) {
        g_set_error_literal(error, OD_ERROR, OD_ERROR_CANCELLED, _("Cancelled"));
        return NULL;
    }
    return g_steal_pointer(&report);
}
