#include "sheets/dps/parts.h"

#include "frame/run/trial.h"
#include "games/rpg/swing-dice.h"
#include "report/cell-text.h"
#include "report/text.h"

#include <math.h>

static double deviation(const OdSwingTable *swings, double rate) {
    double variance = 0;
    for (OdSwing swing = 0; swing < OD_SWINGS; swing++)
        variance += mpq_get_d(swings->chance[swing]) *
                    pow(mpq_get_d(swings->factor[swing]) - mpq_get_d(swings->multiplier), 2);
    return rate * sqrt(variance);
}

static void add_tallies(const OdTrial *trial, const OdSwingTable *swings,
                        const int tally[OD_SWINGS], OdSwing last) {
    OdArena *arena = trial->report->arena;
    OdTable *table = od_tally_table_new(arena, "outcome", _("Outcome"));

    for (OdSwing swing = 0; swing < OD_SWINGS; swing++) {
        if (od_sign(swings->chance[swing]) == 0)
            continue;
        OdCell *exact = od_cell_explain(od_cell_chance(arena, swings->chance[swing]),
                                        _("the chance that one swing ends so, after any cap"));
        OdCell *heading = od_cell_heading(arena, _(od_swing_label(swing)));
        OdCell *count = od_tally_table_add(table, heading, tally[swing], trial->done, exact);

        heading->role = od_swing_role(swing);
        count->marked = swing == last;
        od_cell_tint(count, heading->role, 0.06 + 0.8 * tally[swing] / trial->done);
    }
    od_report_add_table(trial->report, OD_PLACE_ROLL, table);
}

void od_dps_roll(const OdSetup *setup, void *prepared, OdRolls rolls, OdReport *report,
                 OdJob *job) {
    OdArena *arena = report->arena;
    const OdDps *dps = setup->inputs;
    const OdSwingTable swings = od_swing_table(arena, dps, od_dps_stats(arena, dps));
    OdExact rate = od_div(arena, dps->damage, od_hasted_speed(arena, od_dps_stats(arena, dps)));
    OdTrial trial = od_trial_start(report, setup->sheet->headline, rolls,
                                   deviation(&swings, mpq_get_d(rate)), job);
    int tally[OD_SWINGS] = {0};
    OdSwing last = OD_HIT;
    double percentile = 0;

    while (od_trial_next(&trial)) {
        last = od_roll_swing(dps, trial.dice, &percentile);
        tally[last]++;
        if (!od_trial_wants_point(&trial))
            continue;
        OdExact factors = od_whole(arena, 0);
        for (OdSwing swing = 0; swing < OD_SWINGS; swing++)
            factors = od_add(arena, factors,
                             od_mul(arena, swings.factor[swing], od_whole(arena, tally[swing])));
        od_trial_add_point(&trial, od_mul(arena, factors, rate));
    }
    od_trial_tell(
        &trial,
        od_printf(arena, _("The last swing rolls %s of 100: %s, for %s damage."),
                  od_cell_words(arena, od_cell_new(arena, OD_UNIT_AMOUNT, od_about(percentile))),
                  _(od_swing_label(last)),
                  od_cell_words(arena, od_cell_amount(arena, od_mul(arena, swings.factor[last],
                                                                    dps->damage)))));
    add_tallies(&trial, &swings, tally, last);
    od_trial_finish(&trial);
}
