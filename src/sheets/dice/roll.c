/* Real dice. A throw that `given` rules out is tallied, but left out of the run. */
#include "sheets/dice/parts.h"

#include "frame/run/trial.h"
#include "games/dice/throw.h"

/* The tallies of one quantity have a row for each value up to this many, and else ranges. */
enum { MOST_VALUES = 60, RANGES = 25, THROWS_BETWEEN_CHECKS = 1024 };

typedef struct {
    const OdDiceSolved *solved;
    OdDiceQuantity watched; /* the total if there is one, or else the first roll that is shown */
} Prepared;

typedef struct {
    OdReport *report;
    const OdDiceSolved *solved;
    OdDiceThrow last[OD_BOTH_ROLLS];
    int throws;

    OdDiceQuantity watched;
    OdDiceBins watched_bins;
    int *watched_tally;

    const OdTable *grid; /* NULL with one roll */
    OdDiceBins bins[OD_BOTH_ROLLS];
    int *grid_tally;
} Run;

static Run run_new(const Prepared *prepared, OdReport *report) {
    OdArena *arena = report->arena;
    const OdDiceSolved *solved = prepared->solved;
    Run run = {.report = report,
               .solved = solved,
               .watched = prepared->watched,
               .grid = od_report_table(report, "grid")};

    run.watched_bins = od_dice_bins(run.watched.odds, MOST_VALUES, RANGES);
    run.watched_tally = od_arena_array(arena, int, run.watched_bins.count);
    for (int roll = 0; roll < OD_BOTH_ROLLS; roll++)
        run.bins[roll] = od_dice_grid_bins(solved->roll[roll].odds);
    run.grid_tally =
        od_arena_array(arena, int, run.bins[OD_ROLL_A].count *run.bins[OD_ROLL_B].count);
    return run;
}

static int last_watched_bin(const Run *run) {
    return od_dice_bin_of(&run->watched_bins,
                          od_operand_value((OdOperand){.kind = run->watched.kind},
                                           run->last[OD_ROLL_A].value, run->last[OD_ROLL_B].value));
}

/* Counted row by row. */
static int last_grid_place(const Run *run) {
    return od_dice_bin_of(&run->bins[OD_ROLL_A], run->last[OD_ROLL_A].value) *
               run->bins[OD_ROLL_B].count +
           od_dice_bin_of(&run->bins[OD_ROLL_B], run->last[OD_ROLL_B].value);
}

static bool last_meets(const Run *run, const OdCondition *condition) {
    return od_condition_holds(condition, run->last[OD_ROLL_A].value, run->last[OD_ROLL_B].value);
}

static void throw_once(Run *run, GRand *dice) {
    for (int roll = 0; roll < OD_BOTH_ROLLS; roll++)
        if (od_dice_shows(&run->solved->asked, roll))
            od_dice_throw(&run->solved->asked.roll[roll], dice, &run->last[roll]);
    run->throws++;
    run->watched_tally[last_watched_bin(run)]++;
    run->grid_tally[last_grid_place(run)]++;
}

static const char *outcome(const Run *run, int kept) {
    OdArena *arena = run->report->arena;
    const OdDiceAsked *asked = &run->solved->asked;
    const char *event = od_dice_condition_words(arena, &asked->event);
    const char *last =
        !last_meets(run, &asked->given) ? _("The last roll is ruled out.")
        : last_meets(run, &asked->event)
            ? od_printf(arena, _("In the last roll, %s."), event)
            : od_printf(arena, _("In the last roll, it is not true that %s."), event);
    if (!asked->given.stated)
        return last;
    return od_printf(
        arena, "%s %s",
        od_printf(arena, _("We know that %s. Rolls that fit: %d of %d. The rest are left out."),
                  od_dice_condition_words(arena, &asked->given), kept, run->throws),
        last);
}

static void add_last_roll(const Run *run) {
    OdArena *arena = run->report->arena;
    OdTable *table = od_dice_table_new(arena);

    od_table_add_column(table, "sides", _("Sides"));
    for (int roll = 0; roll < OD_BOTH_ROLLS; roll++) {
        const OdDiceQuantity *quantity = &run->solved->roll[roll];
        const OdDiceThrow *thrown = &run->last[roll];
        const char *who = od_printf(arena, "%s = %d", quantity->id, thrown->value);

        for (int i = 0; i < thrown->die_count; i++) {
            const OdThrownDie die = thrown->die[i];
            od_dice_table_add(table, who, quantity->role, die.face, 0, die.face, die.counts);
            od_table_add(table,
                         od_cell_count(arena, run->solved->asked.roll[roll].term[die.term].sides));
        }
    }
    od_dice_table_show(table, run->report);
}

static OdCell *tally_of(const Run *run, int count, const OdCell *exact) {
    const OdTrial all_throws = {.report = run->report, .done = run->throws};
    return od_trial_tally(&all_throws, count, exact);
}

static void add_grid_tallies(const Run *run) {
    const OdTable *grid = run->grid;
    const int columns = od_table_width(grid) - 1;
    OdTable *table = od_table_new(run->report->arena, "tallies", _("Where the rolls landed"));

    table->caption = _("The last roll’s cell is marked.");
    g_array_append_vals(table->columns, grid->columns->data, grid->columns->len);
    for (int row = 0; row < od_table_height(grid); row++) {
        od_table_add(table, od_table_cell(grid, row, 0));
        for (int column = 0; column < columns; column++) {
            const int place = row * columns + column, count = run->grid_tally[place];
            const OdCell *exact = od_table_cell(grid, row, column + 1);
            OdCell *cell = od_table_add(table, tally_of(run, count, exact));

            od_cell_tint(cell, exact->role, exact->shade);
            cell->ruled_out = exact->ruled_out;
            cell->marked = place == last_grid_place(run);
        }
    }
    od_report_add_table(run->report, OD_PLACE_ROLL, table);
}

enum { VALUE, COUNT, ROLLED, EXACT };

static const OdTable *watched_tallies(const Run *run, const char *id) {
    OdArena *arena = run->report->arena;
    const OdRollOdds *odds = run->watched.odds;
    const OdCell *throws = od_cell_count(arena, run->throws);
    OdTable *table = od_table_new(arena, id, _("How often each value came up"));

    if (run->solved->asked.given.stated)
        table->caption = _("Rolls that are ruled out are counted too.");
    od_table_add_column(
        table, "value",
        od_printf(arena, _("Value of %s"), od_dice_quantity_name(run->watched.kind)));
    od_table_add_column(table, "count", _("Rolls"));
    od_table_add_column(table, "rolled", _("Rolled"))->role = run->watched.role;
    od_table_add_column(table, "exact", _("Exact"))->role = OD_ROLE_TIE;
    for (int bin = 0; bin < run->watched_bins.count; bin++) {
        const int count = run->watched_tally[bin];
        OdCell *exact = od_cell_chance(
            arena, od_roll_within(arena, odds, od_dice_bin(&run->watched_bins, bin)));
        OdCell *rolled = od_cell_chance(arena, od_ratio(arena, count, run->throws));

        exact->over = odds->ways.total;
        rolled->over = mpq_numref(throws->number.exact);
        od_table_add(table, od_dice_bin_heading(arena, &run->watched_bins, bin))->marked =
            bin == last_watched_bin(run);
        const OdCell *tally = od_table_add(table, tally_of(run, count, exact));
        od_table_add(table, od_cell_derive(arena, rolled, "# / #", tally, throws));
        od_table_add(table,
                     od_cell_explain(exact, _("the share that very many rolls come close to")));
    }
    return table;
}

/* Ranges are too many to be named under their bars, so each stands at its middle on an axis. */
static const OdTable *along_an_axis(const OdDiceBins *bins, const OdTable *tallies) {
    OdArena *arena = tallies->arena;
    OdTable *table = od_table_new(arena, tallies->id, tallies->title);

    g_array_append_vals(table->columns, tallies->columns->data, tallies->columns->len);
    for (int bin = 0; bin < bins->count; bin++) {
        const OdCell *named = od_table_cell(tallies, bin, VALUE);
        const int least = bins->start + bin * bins->width;
        OdCell *middle = od_cell_index(arena, od_ratio(arena, 2L * least + bins->width - 1, 2));

        middle->text = named->text;
        od_table_add(table, middle)->marked = named->marked;
        for (int column = COUNT; column <= EXACT; column++)
            od_table_add(table, od_table_cell(tallies, bin, column));
    }
    return table;
}

/* With no throw left to count, the data can only say that what is given never came up. */
static OdTrial run_without_given(const Run *run) {
    OdTrial trial =
        od_trial_start(run->report, "given_chance", (OdRolls){.count = run->throws}, 0, NULL);
    while (od_trial_next(&trial))
        if (od_trial_wants_point(&trial))
            od_trial_add_point(&trial, od_whole(run->report->arena, 0));
    return trial;
}

static void add_tallies_and_run(const Run *run, const OdTrial *trial) {
    const OdTable *table = watched_tallies(run, run->grid ? "value_tallies" : "tallies");
    OdChart *bars = od_chart_new(OD_CHART_BARS, "tally_bars", _("The rolls beside their chances"),
                                 along_an_axis(&run->watched_bins, table));

    if (run->grid)
        add_grid_tallies(run);
    if (run->solved->asked.given.stated)
        bars->title = _("All rolls, even those ruled out");
    od_chart_plot(bars, ROLLED, 2, _("Share of the rolls"));
    od_report_add_chart(run->report, OD_PLACE_ROLL, bars);
    od_trial_finish(trial);
    if (trial->done == 0) {
        const OdTrial given = run_without_given(run);
        od_trial_add_data(&given);
    }
    od_report_add_table(run->report, run->grid ? OD_PLACE_NONE : OD_PLACE_ROLL, table);
}

void *od_dice_prepare_rolls(OdArena *arena, const OdSetup *setup, OdJob *job) {
    const OdDiceSolved *solved = od_dice_solve(arena, setup, job);
    if (!solved)
        return NULL;

    Prepared *prepared = od_arena_array(arena, Prepared, 1);
    OdOperandKind total;
    prepared->solved = solved;
    if (od_dice_total_kind(&solved->asked, &total))
        prepared->watched = od_dice_total(arena, solved, total);
    else
        prepared->watched =
            solved->roll[od_dice_shows(&solved->asked, OD_ROLL_A) ? OD_ROLL_A : OD_ROLL_B];
    return prepared;
}

void od_dice_roll_it(const OdSetup *setup, void *prepared, OdRolls rolls, OdReport *report,
                     OdJob *job) {
    OdArena *arena = report->arena;
    Run run = run_new(prepared, report);
    const OdDiceSolved *solved = run.solved;
    const bool has_chance = od_report_result(report, "chance") != NULL;
    OdTrial trial = od_trial_start(report, has_chance ? "chance" : "given_chance", rolls, 0, NULL);
    int hits = 0, plotted = 0;

    while (run.throws < rolls.count) {
        if (run.throws % THROWS_BETWEEN_CHECKS == 0 &&
            !od_job_advance(job, run.throws, rolls.count))
            return;
        throw_once(&run, trial.dice);
        if (!last_meets(&run, &solved->asked.given))
            continue;
        od_trial_next(&trial);
        hits += last_meets(&run, &solved->asked.event);
        if (od_trial_wants_point(&trial)) {
            od_trial_add_point(&trial, od_whole(arena, hits));
            plotted = trial.done;
        }
    }
    const int kept = trial.done;
    if (!has_chance)
        trial = run_without_given(&run);
    else if (plotted < kept)
        od_trial_add_point(&trial, od_whole(arena, hits));

    od_trial_tell(&trial, outcome(&run, kept));
    add_last_roll(&run);
    add_tallies_and_run(&run, &trial);
}
