#include "model/trial.h"

#include "report/cell-text.h"
#include "report/text.h"

#include <math.h>

/* The chart's axis is logarithmic, so its points grow apart by this factor. */
#define POINT_SPACING 1.06
#define DEVIATIONS_FOR_95 1.959964
#define FEWEST_FOR_BAND 30

OdRun od_run_start(OdReport *report, const char *key, OdRolls rolls, double deviation, OdJob *job) {
    OdPool *pool = report->pool;
    OdResult *exact = od_pool_array(pool, OdResult, 1);
    OdTable *table = od_table_new(pool, "run", _("The run so far, against the exact answer"));

    *exact = *od_report_result(report, key);
    if (exact->cell->unit == OD_UNIT_CHANCE)
        deviation = sqrt(exact->cell->number.value * (1 - exact->cell->number.value));
    od_table_add_column(table, "rolls", _("Rolls"));
    od_table_add_column(table, "rolled", _("Rolled"))->role = exact->cell->role;
    od_table_add_column(table, "exact", _("Exact, in its 95 % band"))->role = OD_ROLE_TIE;
    od_table_add_column(table, "low", _("Band from"));
    od_table_add_column(table, "high", _("Band to"));
    return (OdRun){
        report,
        job,
        rolls,
        od_pool_keep(pool, g_rand_new_with_seed(rolls.seed), (GDestroyNotify)g_rand_free),
        0,
        exact,
        deviation,
        table,
        1};
}

bool od_run_next(OdRun *run) {
    if (run->done == run->rolls.count ||
        (run->done % 1024 == 1023 && !od_job_advance(run->job, run->done, run->rolls.count)))
        return false;
    run->done++;
    return true;
}

bool od_run_wants_point(const OdRun *run) {
    return run->done == run->next_point || run->done == run->rolls.count;
}

void od_run_add_point(OdRun *run, OdExact total) {
    OdPool *pool = run->report->pool;
    const OdCell *exact = run->exact->cell;
    const double reach = DEVIATIONS_FOR_95 * run->deviation / sqrt(run->done);
    const OdCell *count = od_table_add_index(run->table, run->done);

    od_table_add(run->table,
                 od_cell_derive(pool,
                                od_cell_new(pool, exact->unit,
                                            od_exactly(od_div(pool, total, count->number.exact))),
                                "# / #", od_cell_amount(pool, total), count));
    od_table_add(run->table, od_cell_copy(pool, exact));
    od_table_add(run->table,
                 od_cell_new(pool, exact->unit, od_about(fmax(0, exact->number.value - reach))));
    od_table_add(run->table, od_cell_new(pool, exact->unit,
                                         od_about(fmin(exact->unit == OD_UNIT_CHANCE ? 1 : INFINITY,
                                                       exact->number.value + reach))));
    run->next_point = (int)ceil(run->done * POINT_SPACING);
}

static OdCell *latest(const OdRun *run, int column) {
    return od_table_cell(run->table, od_table_height(run->table) - 1, column);
}

/* The band comes from the normal curve, which says little about a short run. */
static const char *band_in_words(const OdRun *run) {
    OdPool *pool = run->report->pool;
    if (run->done < FEWEST_FOR_BAND)
        return "";
    return od_printf(pool, _("About 19 in 20 runs this long end between %s and %s."),
                     od_cell_words(pool, latest(run, OD_RUN_LOW)),
                     od_cell_words(pool, latest(run, OD_RUN_HIGH)));
}

void od_run_tell(const OdRun *run, const char *last_roll) {
    OdPool *pool = run->report->pool;
    const char *mean = od_printf(pool,
                                 ngettext("%s: %s in %d roll, against exactly %s.",
                                          "%s: %s in %d rolls, against exactly %s.", run->done),
                                 run->exact->label, od_cell_words(pool, latest(run, OD_RUN_ROLLED)),
                                 run->done, od_cell_words(pool, run->exact->cell));
    const char *band = band_in_words(run);

    od_report_add_note(run->report, OD_PLACE_ROLL, "rolled",
                       od_printf(pool, "%s%s%s\n%s", mean, *band ? " " : "", band, last_roll));
}

void od_run_finish(const OdRun *run) {
    OdPool *pool = run->report->pool;
    OdChart *chart = od_chart_new(OD_CHART_RUN, "run", run->table->title, run->table);

    od_report_add_result(run->report, od_printf(pool, "rolled_%s", run->exact->key),
                         od_printf(pool, _("Rolled: %s"), run->exact->label),
                         latest(run, OD_RUN_ROLLED));
    od_chart_plot(chart, OD_RUN_ROLLED, 2, run->exact->label);
    od_report_add_chart(run->report, OD_PLACE_ROLL, chart);
    od_report_add_table(run->report, OD_PLACE_NONE, run->table);
}

OdCell *od_run_tally(const OdRun *run, int count, const OdCell *exact) {
    OdPool *pool = run->report->pool;
    const OdCell *share = od_cell_chance(pool, od_ratio(pool, count, run->done));
    return od_cell_label(od_cell_count(pool, count),
                         od_printf(pool, _("%s of the rolls, against exactly %s"),
                                   od_cell_words(pool, share), od_cell_words(pool, exact)));
}

OdTable *od_dice_table_new(OdPool *pool) {
    OdTable *table = od_table_new(pool, "last_roll", _("The last roll"));
    od_table_add_column(table, "who", _("Roll"));
    od_table_add_column(table, "face", _("Face"));
    od_table_add_column(table, "new_face", _("Re-rolled to"));
    od_table_add_column(table, "score", _("Score"));
    return table;
}

void od_dice_table_add(OdTable *table, const char *who, OdRole role, int face, int new_face,
                       int score, bool decides) {
    od_table_add(table, od_cell_heading(table->pool, who))->role = role;
    od_table_add(table, od_cell_count(table->pool, face));
    od_table_add(table,
                 new_face ? od_cell_count(table->pool, new_face) : od_cell_text(table->pool, ""));
    od_table_add(table, od_cell_count(table->pool, score))->strong = decides;
}

void od_dice_table_show(OdTable *table, OdReport *report) {
    od_report_add_chart(report, OD_PLACE_ROLL,
                        od_chart_new(OD_CHART_DICE, table->id, table->title, table));
    od_report_add_table(report, OD_PLACE_NONE, table);
}
