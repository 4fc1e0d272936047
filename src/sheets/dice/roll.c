/* Real dice. A throw that `given` rules out is tallied, but left out of the run. */
#include "sheets/dice/parts.h"

#include "formula/throw.h"
#include "frame/run/cell-rolls.h"
#include "frame/run/trial.h"
#include "frame/sheet/setup-cells.h"
#include "report/text.h"

/* The tallies of one quantity have a row for each value up to this many, and else ranges. */
enum { MOST_VALUES = 60, RANGES = 25, THROWS_BETWEEN_CHECKS = 1024 };

/* For a quantity that is not thrown. */
enum { ABSENT = -1 };

typedef struct {
    const OdDiceSolved *solved;
    OdDiceTotal watched; /* the total, or else the first cell that is shown; may be none */
    OdBins watched_bins;
    OdDiceAxes axes;
    bool has_axes;
} Prepared;

typedef struct {
    OdReport *report;
    const Prepared *prepared;
    const OdDiceSolved *solved;
    const OdTable *grid; /* may be NULL */

    const OdQuantity **thrown;
    int thrown_count;
    int event, given, watched, axis[OD_BOTH_ROLLS]; /* indices in `thrown` */
    OdThrow *throw;

    int throws;
    int *watched_tally, *grid_tally;
} Run;

static int index_of(const Run *run, const OdQuantity *quantity) {
    for (int i = 0; i < run->thrown_count; i++)
        if (run->thrown[i] == quantity)
            return i;
    return ABSENT;
}

static int include(Run *run, const OdQuantity *quantity) {
    if (quantity && index_of(run, quantity) == ABSENT)
        run->thrown[run->thrown_count++] = quantity;
    return index_of(run, quantity);
}

static Run run_new(const Prepared *prepared, OdReport *report) {
    OdArena *arena = report->arena;
    const OdDiceSolved *solved = prepared->solved;
    const OdCells *cells = solved->cells;
    const bool *asked = od_dice_cells_asked(arena, cells->setup);
    Run run = {.report = report,
               .prepared = prepared,
               .solved = solved,
               .grid = prepared->has_axes ? od_report_table(report, "grid") : NULL,
               .thrown = od_arena_array(arena, const OdQuantity *, cells->count + 1),
               .watched_tally = od_arena_array(arena, int, prepared->watched_bins.count)};

    for (int i = 0; i < cells->count; i++)
        if (cells->random[i] && (i < OD_BOTH_ROLLS ? od_dice_shows(cells->setup, i) : asked[i]))
            include(&run, cells->quantity[i]);
    run.event = include(&run, solved->event);
    run.given = include(&run, solved->event ? solved->given : NULL);
    run.watched = include(&run, prepared->watched.quantity);
    for (int axis = 0; run.grid && axis < OD_BOTH_ROLLS; axis++)
        run.axis[axis] = include(&run, cells->quantity[prepared->axes.cell[axis]]);
    if (run.grid)
        run.grid_tally = od_arena_array(arena, int, od_table_size(run.grid));
    run.throw = od_throw_new(arena, solved->formulas, run.thrown, run.thrown_count);
    return run;
}

static int last_watched_bin(const Run *run) {
    return od_bin_of(&run->prepared->watched_bins, od_throw_place(run->throw, run->watched));
}

/* Counted row by row. */
static int last_grid_place(const Run *run) {
    const OdBins *bins = run->prepared->axes.bins;
    return od_bin_of(&bins[0], od_throw_place(run->throw, run->axis[0])) * bins[1].count +
           od_bin_of(&bins[1], od_throw_place(run->throw, run->axis[1]));
}

static bool last_meets(const Run *run, int test) {
    return test == ABSENT || od_throw_is_yes(run->throw, test);
}

static void throw_once(Run *run, GRand *dice, bool is_last) {
    (is_last ? od_throw_again : od_throw_unseen)(run->throw, dice);
    run->throws++;
    if (run->watched != ABSENT)
        run->watched_tally[last_watched_bin(run)]++;
    if (run->grid)
        run->grid_tally[last_grid_place(run)]++;
}

static const char *ruled_out_words(const Run *run, int kept) {
    OdArena *arena = run->report->arena;
    if (run->given == ABSENT)
        return "";
    const char *count =
        od_printf(arena, _("We know that %s. Rolls that fit: %d of %d. The rest are left out."),
                  run->solved->given_words, kept, run->throws);
    return last_meets(run, run->given)
               ? count
               : od_printf(arena, "%s %s", count, _("The last roll is ruled out."));
}

static const char *outcome_text(OdArena *arena, OdOutcome value) {
    return value.word ? value.word : od_cell_index(arena, value.number)->text;
}

static void add_item(const Run *run, OdTable *table, const OdThrownItem *item) {
    OdArena *arena = table->arena;
    const OdCells *cells = run->solved->cells;
    const int cell = item->cell ? od_setup_find_cell(cells->setup, item->cell) : ABSENT;
    const OdRandomValue *value = cell >= 0 ? cells->random[cell] : NULL;
    const int index = value ? index_of(run, cells->quantity[cell]) : ABSENT;
    const OdRole role = value ? value->role : OD_ROLE_FOURTH;
    const char *who = cell >= 0 ? cells->solved[cell].name : _("Roll");

    if (index != ABSENT)
        who = od_printf(arena, "%s = %s", who,
                        outcome_text(arena, od_throw_value(arena, run->throw, index)));
    if (item->sides == 0) {
        od_dice_table_add_word(table, who, role, outcome_text(arena, item->face));
        return;
    }
    const int face = (int)mpq_get_d(item->face.number);
    od_dice_table_add(table, who, role, face, 0, face, item->counts);
    od_table_add(table, od_cell_count(arena, item->sides));
}

static void add_last_roll(const Run *run) {
    OdArena *arena = run->report->arena;
    OdTable *table = od_dice_table_new(arena);
    int count = 0;
    const OdThrownItem *items = od_throw_items(arena, run->throw, &count);

    od_table_add_column(table, "sides", _("Sides"));
    for (int i = 0; i < count; i++)
        add_item(run, table, &items[i]);
    od_dice_table_show(table, run->report);
}

static void add_grid_tallies(const Run *run) {
    OdArena *arena = run->report->arena;
    const OdTable *grid = run->grid;
    const OdBins *bins = run->prepared->axes.bins;
    OdTable *table = od_table_new(arena, "tallies", _("Where the rolls landed"));

    table->caption = _("The last roll’s cell is marked.");
    g_array_append_vals(table->columns, grid->columns->data, 1 + bins[1].count);
    for (int row = 0; row < bins[0].count; row++) {
        od_table_add(table, od_table_cell(grid, row, 0));
        for (int column = 0; column < bins[1].count; column++) {
            const int place = row * bins[1].count + column;
            const OdCell *exact = od_table_cell(grid, row, column + 1);
            OdCell *cell =
                od_table_add(table, od_tally(arena, run->grid_tally[place], run->throws, exact));
            od_cell_tint(cell, exact->role, exact->shade);
            cell->ruled_out = exact->ruled_out;
            cell->marked = place == last_grid_place(run);
        }
    }
    od_report_add_table(run->report, OD_PLACE_ROLL, table);
}

static const OdTable *watched_tallies(const Run *run) {
    OdArena *arena = run->report->arena;
    const OdRandomValue *value = run->prepared->watched.value;
    const OdBins *bins = &run->prepared->watched_bins;
    OdTable *table =
        od_tally_table_new(arena, "value", od_printf(arena, _("Value of %s"), value->name));

    table->id = run->grid ? "value_tallies" : "tallies";
    table->title = _("How often each value came up");
    if (run->given != ABSENT)
        table->caption = _("Rolls that are ruled out are counted too.");
    od_table_column(table, OD_TALLY_SHARE)->role = value->role;
    for (int bin = 0; bin < bins->count; bin++) {
        const OdPlaces places = od_bin_places(bins, bin);
        OdCell *heading = od_bin_heading(arena, bins, bin);
        heading->marked = bin == last_watched_bin(run);
        od_tally_table_add(table, heading, run->watched_tally[bin], run->throws,
                           od_random_value_chance(arena, value, places.first, places.last));
    }
    return table;
}

/* Ranges are too many to be named under their bars, so each stands at its middle on an axis. */
static const OdTable *along_an_axis(const OdBins *bins, const OdTable *tallies) {
    OdArena *arena = tallies->arena;
    OdTable *table = od_table_copy(arena, tallies);

    for (int bin = 0; bins->width && bin < bins->count; bin++) {
        const OdCell *named = od_table_cell(tallies, bin, OD_TALLY_OUTCOME);
        /* Only the first bin reaches below its range. */
        const long value =
            (long)mpq_get_d(bins->odds->value[od_bin_places(bins, bin).first].number);
        const long least = bin ? value - (value - bins->start) % bins->width : bins->start;
        OdCell *middle = od_cell_index(arena, od_ratio(arena, 2 * least + bins->width - 1, 2));
        middle->text = named->text;
        middle->marked = named->marked;
        od_table_replace(table, bin * od_table_width(table), middle);
    }
    return table;
}

/* The first of several draws says little about a question on them all. */
static OdPlace place_of_watched(const Run *run) {
    const OdDraws *draws = run->solved->draws;
    const bool is_first_draw =
        draws && draws->count > 1 &&
        run->prepared->watched.quantity == run->solved->cells->quantity[draws->cell[0]];
    return is_first_draw && run->solved->event ? OD_PLACE_FORM : OD_PLACE_ROLL;
}

/* The table, for the caller to add after the run; NULL if no value is watched. */
static const OdTable *add_tally_bars(const Run *run) {
    if (run->watched == ABSENT)
        return NULL;
    const OdTable *table = watched_tallies(run);
    OdChart *bars = od_chart_new(OD_CHART_BARS, "tally_bars", _("The rolls beside their chances"),
                                 along_an_axis(&run->prepared->watched_bins, table));
    if (run->given != ABSENT)
        bars->title = _("All rolls, even those ruled out");
    od_chart_plot(bars, OD_TALLY_SHARE, 2, _("Share of the rolls"));
    od_report_add_chart(run->report, place_of_watched(run), bars);
    return table;
}

/* With no throw left to count, the data can only say that what is given never came up. */
static OdTrial run_without_given(const Run *run) {
    OdTrial trial =
        od_trial_start(run->report, "given_chance", (OdRolls){.count = run->throws}, 0, NULL);
    while (od_trial_next(&trial))
        od_trial_count(&trial, 0);
    return trial;
}

static void add_tallies_and_run(const Run *run, const OdTrial *trial) {
    if (run->grid)
        add_grid_tallies(run);
    const OdTable *table = add_tally_bars(run);
    if (trial)
        od_trial_finish(trial);
    if (trial && trial->done == 0) {
        const OdTrial given = run_without_given(run);
        od_trial_add_data(&given);
    }
    if (table)
        od_report_add_table(run->report, run->grid ? OD_PLACE_NONE : place_of_watched(run), table);
}

static OdDiceTotal watched_of(const OdDiceSolved *solved) {
    const OdCells *cells = solved->cells;
    const bool *asked = od_dice_cells_asked(solved->arena, cells->setup);
    const OdDiceTotal total = od_dice_total(solved);
    if (total.quantity)
        return total;
    for (int i = 0; i < cells->count; i++)
        if (cells->random[i] &&
            (i < OD_BOTH_ROLLS ? od_dice_shows(cells->setup, i) : asked[i] || !solved->event))
            return (OdDiceTotal){.quantity = cells->quantity[i], .value = cells->random[i]};
    return total;
}

void *od_dice_prepare_rolls(OdArena *arena, const OdSetup *setup, OdJob *job) {
    const OdDiceSolved *solved = od_dice_solve(arena, setup, job);
    if (!solved)
        return NULL;
    Prepared *prepared = od_arena_array(arena, Prepared, 1);

    prepared->solved = solved;
    prepared->watched = watched_of(solved);
    if (prepared->watched.quantity)
        prepared->watched_bins = od_bins(arena, prepared->watched.value->odds, MOST_VALUES, RANGES);
    prepared->has_axes = od_dice_axes(solved, &prepared->axes);
    od_formulas_set_job(solved->formulas, NULL);
    return od_job_cancelled(job) ? NULL : prepared;
}

static bool throw_again(Run *run, OdRolls rolls, GRand *dice, OdJob *job) {
    if (run->throws == rolls.count || (run->throws % THROWS_BETWEEN_CHECKS == 0 &&
                                       !od_job_advance(job, run->throws, rolls.count)))
        return false;
    throw_once(run, dice, run->throws == rolls.count - 1);
    return true;
}

static void roll_for_event(Run *run, OdRolls rolls, OdJob *job) {
    OdReport *report = run->report;
    const bool has_chance = od_report_result(report, "chance") != NULL;
    OdTrial trial = od_trial_start(report, has_chance ? "chance" : "given_chance", rolls, 0, NULL);
    int hits = 0, plotted = 0;

    while (throw_again(run, rolls, trial.dice, job)) {
        if (!last_meets(run, run->given))
            continue;
        od_trial_next(&trial);
        hits += last_meets(run, run->event);
        if (od_trial_wants_point(&trial)) {
            od_trial_add_point(&trial, od_whole(report->arena, hits));
            plotted = trial.done;
        }
    }
    if (od_job_cancelled(job))
        return;

    const int kept = trial.done;
    if (!has_chance)
        trial = run_without_given(run);
    else if (plotted < kept)
        od_trial_add_point(&trial, od_whole(report->arena, hits));
    od_trial_tell(&trial, ruled_out_words(run, kept));
    add_last_roll(run);
    add_tallies_and_run(run, &trial);
}

static void roll_for_tallies(Run *run, OdRolls rolls, OdJob *job) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(rolls.seed);
    while (throw_again(run, rolls, dice, job))
        continue;
    if (od_job_cancelled(job))
        return;
    add_last_roll(run);
    add_tallies_and_run(run, NULL);
}

void od_dice_roll_it(const OdSetup *setup, void *prepared, OdRolls rolls, OdReport *report,
                     OdJob *job) {
    Run run = run_new(prepared, report);
    if (od_report_result(report, "given_chance"))
        roll_for_event(&run, rolls, job);
    else if (run.watched != ABSENT)
        roll_for_tallies(&run, rolls, job);
    od_cells_add_rolls(run.solved->cells, rolls, report, job);
}
