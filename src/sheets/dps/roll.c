#include "model/trial.h"

#include "games/dice.h"
#include "report/cell-text.h"
#include "report/text.h"
#include "sheets/dps/sheet.h"

#include <math.h>

static double deviation(const OdSwingTable *swings, double rate) {
    double variance = 0;
    for (OdSwing swing = 0; swing < OD_SWINGS; swing++)
        variance += mpq_get_d(swings->chance[swing]) *
                    pow(mpq_get_d(swings->factor[swing]) - mpq_get_d(swings->multiplier), 2);
    return rate * sqrt(variance);
}

static void add_tallies(const OdRun *run, const OdSwingTable *swings, const int tally[OD_SWINGS],
                        OdSwing last) {
    OdPool *pool = run->report->pool;
    OdTable *table = od_table_new(pool, "tallies", _("Where the rolls landed"));

    od_table_add_column(table, "outcome", _("Outcome"));
    od_table_add_column(table, "count", _("Rolls"));
    od_table_add_column(table, "rolled", _("Rolled"));
    od_table_add_column(table, "exact", _("Exactly"));
    for (OdSwing swing = 0; swing < OD_SWINGS; swing++) {
        if (od_sign(swings->chance[swing]) == 0)
            continue;
        OdCell *exact = od_cell_chance(pool, swings->chance[swing]);
        od_table_add(table, od_cell_heading(pool, _(od_swing_label(swing))))->role =
            od_swing_role(swing);
        od_table_add(table,
                     od_cell_tint(od_run_tally(run, tally[swing], exact), od_swing_role(swing),
                                  0.06 + 0.8 * tally[swing] / run->done))
            ->marked = swing == last;
        od_table_add(table, od_cell_chance(pool, od_ratio(pool, tally[swing], run->done)));
        od_table_add(table, exact);
    }
    od_report_add_table(run->report, OD_PLACE_ROLL, table);
}

void od_dps_roll(const OdSetup *setup, OdRolls rolls, OdReport *report, OdJob *job) {
    OdPool *pool = report->pool;
    const OdDps *dps = setup->inputs;
    const OdSwingTable swings = od_swing_table(pool, dps, od_dps_stats(pool, dps));
    OdExact rate = od_div(pool, dps->damage, dps->speed);
    OdRun run = od_run_start(report, setup->sheet->headline, rolls,
                             deviation(&swings, mpq_get_d(rate)), job);
    int tally[OD_SWINGS] = {0};
    OdSwing last = OD_HIT;
    double percentile = 0;

    while (od_run_next(&run)) {
        last = od_roll_swing(dps, run.dice, &percentile);
        tally[last]++;
        if (!od_run_wants_point(&run))
            continue;
        OdExact factors = od_whole(pool, 0);
        for (OdSwing swing = 0; swing < OD_SWINGS; swing++)
            factors = od_add(pool, factors,
                             od_mul(pool, swings.factor[swing], od_whole(pool, tally[swing])));
        od_run_add_point(&run, od_mul(pool, factors, rate));
    }
    od_run_tell(
        &run,
        od_printf(pool, _("The last swing rolls %s of 100: %s, for %s damage."),
                  od_cell_words(pool, od_cell_new(pool, OD_UNIT_AMOUNT, od_about(percentile))),
                  _(od_swing_label(last)),
                  od_cell_words(
                      pool, od_cell_amount(pool, od_mul(pool, swings.factor[last], dps->damage)))));
    add_tallies(&run, &swings, tally, last);
    od_run_finish(&run);
}
