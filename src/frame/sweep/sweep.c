#include "frame/sweep/sweep.h"

#include "core/parallel.h"
#include "frame/cells/cells.h"
#include "frame/run/preview.h"
#include "report/error.h"
#include "report/number-text.h"
#include "report/text.h"

#include <math.h>
#include <string.h>

/* The picture of a table up to this size has room for the numbers, and would only repeat it. */
enum { MOST_ROWS_ALONE = 40, MOST_COLUMNS_ALONE = 16 };

const OdResult *od_find_result(const OdReport *report, const char *key, GError **error) {
    g_autofree char *wanted = od_trimmed(key);
    if (od_report_result(report, wanted))
        return od_report_result(report, wanted);

    g_autofree const char **keys = g_new0(const char *, report->results->len + 1);
    for (guint i = 0; i < report->results->len; i++)
        keys[i] = od_report_result_at(report, i)->key;
    g_autofree char *quoted = od_excerpt(wanted);
    g_set_error(error, OD_ERROR, OD_ERROR_INPUT,
                _("this setup has no result “%s”; did you mean “%s”?"), quoted,
                od_nearest_word(wanted, keys));
    return NULL;
}

static bool is_current(const OdSetup *setup, const OdAxis *axis, int index) {
    if (!od_setup_key_matters(setup, axis->key))
        return false;
    g_autofree char *now = od_setup_text(setup, axis->key);
    g_autofree char *swept = od_field_write(axis->key.field, axis->value[index], '.');
    return strcmp(now, swept) == 0;
}

static void add_columns(OdTable *table, const OdSweep *sweep, const OdResult *result,
                        const OdSetup *setup) {
    OdArena *arena = table->arena;
    const OdKey down = sweep->axis[0].key;
    const OdAxis *across = &sweep->axis[1];

    od_table_add_column(table, od_keep(arena, od_key_text(down)),
                        od_keep(arena, od_setup_key_label(setup, down)));
    if (sweep->axes == 1) {
        OdColumn *column = od_table_add_column(table, result->key, result->label);
        column->role = result->cell->role;
        return;
    }
    for (int i = 0; i < across->count; i++) {
        OdColumn *column = od_table_add_column(
            table, od_keep(arena, od_field_write(across->key.field, across->value[i], '.')),
            od_keep(arena, od_field_show(across->key.field, across->value[i])));
        column->numeric_id = od_field_is_number(across->key.field);
        column->marked = is_current(setup, across, i);
        column->edits = od_edit(arena, across->key, across->value[i]);
    }
}

static OdCell *heading(OdArena *arena, const OdAxis *axis, int index) {
    const OdField *field = axis->key.field;
    if (od_field_is_number(field))
        return od_cell_index(arena, od_field_number(arena, field, axis->value[index]));
    return od_cell_heading(arena, od_keep(arena, od_field_write(field, axis->value[index], '.')));
}

static OdCell *evaluate(OdArena *arena, const OdSetup *setup, const OdResult *wanted,
                        const OdJob *whole, int *renamed) {
    g_autoptr(OdReport) scratch = od_report_new(NULL, NULL);
    OdJob step = {.whole = whole};
    od_setup_evaluate(setup, wanted->key, scratch, &step);

    const OdResult *result = od_report_result(scratch, wanted->key);
    if (!result)
        return od_cell_text(arena, "");
    if (g_strcmp0(result->label, wanted->label) != 0)
        g_atomic_int_set(renamed, TRUE);
    OdCell *cell = od_cell_new(arena, wanted->cell->unit, result->cell->number);
    cell->places = wanted->cell->places;
    if (cell->number.exact)
        cell->number.exact = od_copy(arena, cell->number.exact);
    return cell;
}

static void shade(const OdTable *table, OdRole role) {
    double low = INFINITY, high = -INFINITY;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < od_table_size(table); i++) {
            OdCell *cell = od_table_at(table, i);
            if (cell->heading || !od_cell_is_number(cell))
                continue;
            low = fmin(low, cell->number.value);
            high = fmax(high, cell->number.value);
            od_cell_tint(cell, role,
                         high > low ? 0.03 + 0.97 * (cell->number.value - low) / (high - low)
                                    : 0.3);
        }
    }
}

/* Scripts read a choice by its id, and players by its label. */
static const char *const *labels_of(OdArena *arena, const OdAxis *axis) {
    if (!od_field_choices(axis->key.field))
        return NULL;
    const char **labels = od_arena_array(arena, const char *, axis->count);
    for (int i = 0; i < axis->count; i++)
        labels[i] = od_keep(arena, od_field_show(axis->key.field, axis->value[i]));
    return labels;
}

static void add_chart(const OdTable *table, const OdSweep *sweep, const OdSetup *setup,
                      const OdResult *result, OdReport *report) {
    const OdChartKind kind =
        od_field_is_number(sweep->axis[0].key.field) ? OD_CHART_LINES : OD_CHART_BARS;
    OdChart *chart = od_chart_new(kind, "sweep", table->title, table);
    OdPlace place = OD_PLACE_SWEEP;

    od_chart_plot(chart, 1, 1, result->label);
    if (sweep->axes == 2) {
        chart->kind = OD_CHART_HEAT;
        chart->y_label = chart->x_label;
        chart->x_label = od_keep(table->arena, od_setup_key_label(setup, sweep->axis[1].key));
        if (od_table_height(table) <= MOST_ROWS_ALONE &&
            od_table_width(table) <= MOST_COLUMNS_ALONE)
            place = OD_PLACE_NONE;
    }
    od_report_add_chart(report, place, chart);
}

typedef struct {
    const OdSweep *sweep;
    const OdSetup *setup;
    const OdResult *wanted;
    OdReport *report;
    OdJob *job;
    int width, cells;
    OdCell **cell; /* row by row, without the headings; NULL until it is done; atomic */
    int renamed;   /* some cell's setup has another label for the result; atomic */
} Work;

static bool is_derived(const OdSweep *sweep) {
    for (int axis = 0; axis < sweep->axes; axis++)
        if (sweep->axis[axis].key.group->derivation && !sweep->axis[axis].key.cell)
            return true;
    return false;
}

static void start_afresh(OdSetup *varied, const OdSetup *setup) {
    g_autoptr(GArray) keys = od_setup_keys(setup);
    for (guint i = 0; i < keys->len; i++) {
        const OdKey key = g_array_index(keys, OdKey, i);
        if (!od_value_equal(od_setup_get(varied, key), od_setup_get(setup, key)))
            od_setup_put(varied, key, od_setup_get(setup, key));
    }
}

/* Which value of an axis a cell has. */
static int index_on(const Work *work, int axis, int at) {
    return axis == 0 ? at / work->width : at % work->width;
}

/* False where no setup has both values: keeping 5 of 4 dice, say. */
static bool vary(OdSetup *varied, const Work *work, int at) {
    const OdAxis *axis = work->sweep->axis;
    const int axes = work->sweep->axes;
    if (!is_derived(work->sweep)) {
        for (int i = 0; i < axes; i++)
            od_setup_put(varied, axis[i].key, axis[i].value[index_on(work, i, at)]);
        return true;
    }

    /* A derived key can move or refuse another, so each may have to go first. */
    for (int first = 0; first < axes; first++) {
        start_afresh(varied, work->setup);
        for (int turn = 0; turn < axes; turn++) {
            const int i = (first + turn) % axes;
            od_setup_put(varied, axis[i].key, axis[i].value[index_on(work, i, at)]);
        }
        if (is_current(varied, &axis[0], index_on(work, 0, at)) &&
            (axes == 1 || is_current(varied, &axis[1], index_on(work, 1, at))))
            return true;
    }
    return false;
}

/* False for a cell that differs from an earlier one only in what the sheet's check ignores. */
static bool needs_check(const Work *work, int at) {
    const char *const *checked = work->setup->sheet->inputs.checked_keys;
    if (!checked || is_derived(work->sweep))
        return true;
    for (int axis = 0; axis < work->sweep->axes; axis++)
        if (index_on(work, axis, at) > 0 &&
            !g_strv_contains(checked, work->sweep->axis[axis].key.field->key))
            return false;
    return true;
}

typedef struct {
    const Work *work;
    bool *refused;                 /* for each cell */
    int any_refused, any_possible; /* atomic */
} Checks;

static void take_checks(OdPieces *pieces, OdArena *arena, void *data) {
    Checks *checks = data;
    g_autoptr(OdSetup) varied = od_setup_copy(checks->work->setup);
    for (int at; !g_atomic_int_get(&checks->any_refused) && od_pieces_take(pieces, &at);) {
        if (!needs_check(checks->work, at) || !vary(varied, checks->work, at))
            continue;
        g_atomic_int_set(&checks->any_possible, true);
        if (!varied->sheet->inputs.check)
            return;
        checks->refused[at] = !od_setup_check(varied, NULL);
        if (checks->refused[at])
            g_atomic_int_set(&checks->any_refused, true);
    }
}

/* Before any cell is computed, so that a bad one is refused at once. The error is the first's. */
static bool check_cells(const Work *work, GError **error) {
    g_autoptr(OdArena) arena = od_arena_new();
    Checks checks = {.work = work, .refused = od_arena_array(arena, bool, work->cells)};
    od_parallel_do(arena, work->cells, take_checks, &checks, &(OdJob){.whole = work->job});

    for (int at = 0; at < work->cells; at++) {
        if (checks.refused[at]) {
            g_autoptr(OdSetup) varied = od_setup_copy(work->setup);
            vary(varied, work, at);
            return od_setup_check(varied, error);
        }
    }
    return checks.any_possible || od_job_cancelled(work->job) ||
           od_refuse(error, _("this setup can take none of the values of the sweep"));
}

static void take_cells(OdPieces *pieces, OdArena *arena, void *data) {
    Work *work = data;
    g_autoptr(OdSetup) varied = od_setup_copy(work->setup);
    for (int at; od_pieces_take(pieces, &at);) {
        OdCell *cell = vary(varied, work, at)
                           ? evaluate(arena, varied, work->wanted, work->job, &work->renamed)
                           : od_cell_text(arena, "");
        if (!od_job_cancelled(work->job))
            g_atomic_pointer_set(&work->cell[at], cell);
    }
}

/* "Chance that a is more than 11" must not head a table in which the 11 varies. */
static const char *label_for_all_cells(OdArena *arena, const Work *work) {
    const OdComparedResult *compared = work->setup->sheet->compared.results;
    if (!g_atomic_int_get(&work->renamed) || !is_derived(work->sweep))
        return work->wanted->label;
    for (int i = 0; i < OD_MAX_COMPARED && compared[i].key; i++)
        if (g_str_equal(compared[i].key, work->wanted->key))
            return _(compared[i].label);
    return od_printf(arena, _("%s (in the current setup; the condition varies)"),
                     work->wanted->label);
}

/* A setup may lack its sheet's headline, as when what is given cannot happen, while others in the
 * sweep have it. The sheet's defaults then show what kind of number it is. */
static const OdResult *find_swept(const char *key, const OdSheet *sheet, OdReport *report,
                                  GError **error) {
    g_autofree char *wanted = od_trimmed(key);
    if (od_report_result(report, wanted) || !g_str_equal(wanted, sheet->headline))
        return od_find_result(report, wanted, error);

    g_autoptr(OdSetup) defaults = od_setup_new(sheet);
    OdReport *sample =
        od_arena_keep(report->arena, od_report_new(NULL, NULL), (GDestroyNotify)od_report_unref);
    sheet->what_if.evaluate(defaults, sheet->headline, sample, &(OdJob){0});
    const OdResult *found = od_find_result(sample, sheet->headline, error);
    if (!found)
        return NULL;

    OdResult *result = od_arena_array(report->arena, OdResult, 1);
    *result = *found;
    result->label = _(sheet->compared.results[0].label);
    return result;
}

/* Marks and shades `cells`, and adds their table and its chart. */
static void add_blocks(const Work *work, OdCell *const *cells, OdReport *report) {
    OdArena *arena = report->arena;
    const OdSweep *sweep = work->sweep;
    const OdSetup *setup = work->setup;
    const OdResult *wanted = work->wanted;
    const OdAxis *down = &sweep->axis[0], *across = sweep->axes == 2 ? &sweep->axis[1] : NULL;
    const OdResult shown = {
        .key = wanted->key, .label = label_for_all_cells(arena, work), .cell = wanted->cell};
    OdTable *table = od_table_new(arena, "sweep", od_printf(arena, _("What if: %s"), shown.label));
    add_columns(table, sweep, &shown, setup);
    table->row_labels = labels_of(arena, down);
    for (const OdAxis *axis = down; axis < &down[sweep->axes]; axis++)
        if (axis->key.record > od_setup_count(setup, axis->key.group))
            od_report_add_warning(report, "sweep_gap",
                                  od_printf(arena,
                                            _("%s.%d is not given, and counts with its defaults"),
                                            axis->key.group->prefix, axis->key.record));
    table->caption = _("The current setup is marked.");
    table->hint = _("Click a cell to load another.");
    if (across)
        table->caption =
            od_printf(arena, _("“%s” down, “%s” across. %s"), od_table_column(table, 0)->label,
                      od_keep(arena, od_setup_key_label(setup, across->key)), table->caption);
    const char *remark = setup->sheet->what_if.remark
                             ? setup->sheet->what_if.remark(arena, setup, wanted->key)
                             : NULL;
    if (remark)
        table->caption = od_printf(arena, "%s %s", table->caption, remark);

    for (int row = 0; row < down->count; row++) {
        const bool current = is_current(setup, down, row);
        od_table_add(table, heading(arena, down, row))->marked = current;
        g_ptr_array_add(table->row_edits, (gpointer)od_edit(arena, down->key, down->value[row]));
        for (int column = 0; column < work->width; column++)
            od_table_add(table, cells[row * work->width + column])->marked =
                current && (!across || od_table_column(table, column + 1)->marked);
    }
    shade(table, wanted->cell->role ? wanted->cell->role : OD_ROLE_FIRST);
    if (across)
        od_report_add_table(report, OD_PLACE_SWEEP, table);
    add_chart(table, sweep, setup, &shown, report);
    if (!across)
        od_report_add_table(report, OD_PLACE_SWEEP, table);
}

static OdReport *make_preview(void *data) {
    const Work *work = data;
    g_autoptr(OdReport) preview = od_report_variant(work->report);
    OdCell **cells = od_arena_array(preview->arena, OdCell *, work->cells);
    bool any = false;

    for (int at = 0; at < work->cells; at++) {
        const OdCell *done = g_atomic_pointer_get(&work->cell[at]);
        cells[at] = done ? od_cell_copy(preview->arena, done) : od_cell_text(preview->arena, "");
        any = any || done;
    }
    if (!any)
        return NULL;
    add_blocks(work, cells, preview);
    return g_steal_pointer(&preview);
}

bool od_sweep_add(const OdSweep *sweep, const char *result, const OdSetup *setup, OdReport *report,
                  OdJob *job, GError **error) {
    const OdResult *wanted =
        find_swept(result ? result : setup->sheet->headline, setup->sheet, report, error);
    if (!wanted)
        return false;

    Work work = {.sweep = sweep,
                 .setup = setup,
                 .wanted = wanted,
                 .report = report,
                 .job = job,
                 .width = sweep->axes == 2 ? sweep->axis[1].count : 1};
    work.cells = sweep->axis[0].count * work.width;
    work.cell = od_arena_array(report->arena, OdCell *, work.cells);
    if (!check_cells(&work, error))
        return false;

    od_preview_offer(job, make_preview, &work);
    const bool done = od_parallel_do(report->arena, work.cells, take_cells, &work, job);
    od_preview_withdraw(job);
    if (done)
        add_blocks(&work, work.cell, report);
    return true;
}
