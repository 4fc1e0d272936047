#include "frame/run/trial.h"

#include "report/cell-text.h"
#include "report/text.h"

#include <math.h>
#include <string.h>

/* The chart's axis is logarithmic, so its points grow apart by this factor. */
#define POINT_SPACING 1.06
#define DEVIATIONS_FOR_95 1.959964
#define FEWEST_FOR_BAND 30

static const char *observed_name(const OdCell *exact) {
    return exact->unit == OD_UNIT_CHANCE ? _("Relative frequency") : _("Mean so far");
}

OdTrial od_trial_start(OdReport *report, const char *key, OdRolls rolls, double deviation,
                       OdJob *job) {
    OdArena *arena = report->arena;
    OdResult *exact = od_arena_array(arena, OdResult, 1);
    OdTable *table = od_table_new(arena, "run", _("The run so far, against the exact answer"));

    *exact = *od_report_result(report, key);
    if (exact->cell->unit == OD_UNIT_CHANCE)
        deviation = sqrt(exact->cell->number.value * (1 - exact->cell->number.value));
    od_table_add_column(table, "rolls", _("Rolls"));
    od_table_add_column(table, "rolled", observed_name(exact->cell))->role = exact->cell->role;
    od_table_add_column(table, "exact", _("Exact, in its 95 % band"))->role = OD_ROLE_TIE;
    od_table_add_column(table, "low", _("Band from"));
    od_table_add_column(table, "high", _("Band to"));
    GRand *dice =
        od_arena_keep(arena, g_rand_new_with_seed(rolls.seed), (GDestroyNotify)g_rand_free);
    return (OdTrial){.report = report,
                     .job = job,
                     .rolls = rolls,
                     .dice = dice,
                     .exact = exact,
                     .deviation = deviation,
                     .table = table,
                     .next_point = 1};
}

bool od_trial_next(OdTrial *trial) {
    if (trial->done == trial->rolls.count ||
        (trial->done % 1024 == 1023 &&
         !od_job_advance(trial->job, trial->done, trial->rolls.count)))
        return false;
    trial->done++;
    return true;
}

bool od_trial_wants_point(const OdTrial *trial) {
    return trial->done == trial->next_point || trial->done == trial->rolls.count;
}

/* Ends a row with the exact value and its band after so many rolls. */
static void add_band(const OdTrial *trial, int rolls) {
    OdArena *arena = trial->report->arena;
    const OdCell *exact = trial->exact->cell;
    const double reach = DEVIATIONS_FOR_95 * trial->deviation / sqrt(rolls);

    od_table_add(trial->table, od_cell_copy(arena, exact));
    const double most = exact->unit == OD_UNIT_CHANCE ? 1 : INFINITY;
    OdCell *low = od_cell_new(arena, exact->unit, od_about(fmax(0, exact->number.value - reach)));
    OdCell *high =
        od_cell_new(arena, exact->unit, od_about(fmin(most, exact->number.value + reach)));
    od_table_add(trial->table,
                 od_cell_explain(low, _("what about 1 in 40 runs this long end below")));
    od_table_add(trial->table,
                 od_cell_explain(high, _("what about 1 in 40 runs this long end above")));
}

void od_trial_add_point(OdTrial *trial, OdExact total) {
    OdArena *arena = trial->report->arena;
    const OdCell *count = od_table_add_index(trial->table, trial->done);
    OdCell *mean = od_cell_new(arena, trial->exact->cell->unit,
                               od_exactly(od_div(arena, total, count->number.exact)));

    od_table_add(trial->table,
                 od_cell_derive(arena, mean, "# / #", od_cell_amount(arena, total), count));
    add_band(trial, trial->done);
    trial->next_point = (int)ceil(trial->done * POINT_SPACING);
}

void od_trial_count(OdTrial *trial, long total) {
    if (od_trial_wants_point(trial))
        od_trial_add_point(trial, od_whole(trial->report->arena, total));
}

static OdCell *latest(const OdTrial *trial, int column) {
    return od_table_cell(trial->table, od_table_height(trial->table) - 1, column);
}

/* The band comes from the normal curve, which says little about a short run or a rare event. */
static const char *band_in_words(const OdTrial *trial) {
    OdArena *arena = trial->report->arena;
    if (trial->done < FEWEST_FOR_BAND || od_cell_is_extreme(trial->exact->cell))
        return "";
    return od_printf(arena, _("About 19 in 20 runs this long end between %s and %s."),
                     od_cell_words(arena, latest(trial, OD_TRIAL_LOW)),
                     od_cell_words(arena, latest(trial, OD_TRIAL_HIGH)));
}

/* "1/6 ≈ 16.7 %", or without a fraction that would be long. */
static const char *exact_words(OdArena *arena, const OdCell *cell) {
    const char *usual = od_cell_words(arena, cell);
    const char *fraction = od_cell_is_chance(cell) ? od_cell_fraction_words(arena, cell) : NULL;
    if (!fraction || !strchr(fraction, '/') || od_cell_is_extreme(cell))
        return usual;
    const bool is_all_of_it =
        mpz_divisible_p(mpq_numref(od_whole(arena, 1000)), mpq_denref(cell->number.exact));
    return od_printf(arena, "%s %s %s", fraction, is_all_of_it ? "=" : "≈", usual);
}

void od_trial_tell(const OdTrial *trial, const char *last_roll) {
    if (trial->done == 0) {
        od_report_add_note(trial->report, OD_PLACE_ROLL, "rolled", last_roll);
        return;
    }
    OdArena *arena = trial->report->arena;
    const char *mean =
        od_printf(arena,
                  trial->exact->cell->unit == OD_UNIT_CHANCE
                      ? ngettext("%s: %s. Relative frequency in %d roll: %s.",
                                 "%s: %s. Relative frequency in %d rolls: %s.", trial->done)
                      : ngettext("%s: %s. Mean in %d roll: %s.", "%s: %s. Mean in %d rolls: %s.",
                                 trial->done),
                  trial->exact->label, exact_words(arena, trial->exact->cell), trial->done,
                  od_cell_words(arena, latest(trial, OD_TRIAL_ROLLED)));
    const char *band = band_in_words(trial);

    od_report_add_note(trial->report, OD_PLACE_ROLL, "rolled",
                       od_printf(arena, "%s%s%s%s%s", mean, *band ? " " : "", band,
                                 *last_roll ? "\n" : "", last_roll));
}

void od_trial_add_data(const OdTrial *trial) {
    OdArena *arena = trial->report->arena;
    od_report_add_result(trial->report, od_printf(arena, "rolled_%s", trial->exact->key),
                         od_printf(arena, _("Rolled: %s"), trial->exact->label),
                         latest(trial, OD_TRIAL_ROLLED));
    od_report_add_table(trial->report, OD_PLACE_NONE, trial->table);
}

/* The row of a first roll that is still to come. */
static void add_open_point(const OdTrial *trial) {
    od_table_add_index(trial->table, 1);
    od_table_add(trial->table, od_cell_text(trial->report->arena, ""));
    add_band(trial, 1);
}

void od_trial_finish(const OdTrial *trial) {
    OdChart *chart = od_chart_new(OD_CHART_TRIAL, "run", trial->table->title, trial->table);

    od_chart_plot(chart, OD_TRIAL_ROLLED, 2, observed_name(trial->exact->cell));
    od_report_add_chart(trial->report, OD_PLACE_ROLL, chart);
    if (trial->done > 0)
        od_trial_add_data(trial);
    else
        add_open_point(trial);
}

OdCell *od_trial_tally(const OdTrial *trial, int count, const OdCell *exact) {
    return od_tally(trial->report->arena, count, trial->done, exact);
}

OdTable *od_dice_table_new(OdArena *arena) {
    OdTable *table = od_table_new(arena, "last_roll", _("The last roll"));
    od_table_add_column(table, "who", _("Roll"));
    od_table_add_column(table, "face", _("Face"));
    od_table_add_column(table, "new_face", _("Re-rolled to"));
    od_table_add_column(table, "score", _("Score"));
    return table;
}

void od_dice_table_add(OdTable *table, const char *who, OdRole role, int face, int new_face,
                       int score, bool decides) {
    od_table_add(table, od_cell_heading(table->arena, who))->role = role;
    od_table_add(table, od_cell_count(table->arena, face));
    od_table_add(table,
                 new_face ? od_cell_count(table->arena, new_face) : od_cell_text(table->arena, ""));
    od_table_add(table, od_cell_count(table->arena, score))->strong = decides;
}

void od_dice_table_add_word(OdTable *table, const char *who, OdRole role, const char *word) {
    od_table_add(table, od_cell_heading(table->arena, who))->role = role;
    od_table_add(table, od_cell_text(table->arena, word));
    while (od_table_size(table) % od_table_width(table) != 0)
        od_table_add(table, od_cell_text(table->arena, ""));
}

void od_dice_table_show(OdTable *table, OdReport *report) {
    od_report_add_chart(report, OD_PLACE_ROLL,
                        od_chart_new(OD_CHART_DICE, table->id, table->title, table));
    od_report_add_table(report, OD_PLACE_NONE, table);
}
