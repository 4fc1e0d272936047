/* Whole volleys with real dice, against the exact mean of models slain. */
#include "sheets/middle-earth/shoot/parts.h"

#include "frame/run/tallies.h"
#include "frame/run/trial.h"
#include "games/middle-earth/shoot/shooting-dice.h"
#include "report/spread.h"

static const OdCell *chance_of(const OdTable *kills, int slain) {
    return od_table_cell(kills, slain, od_table_find_column(kills, "exactly"));
}

static void add_last_roll(const OdShootingRoll *roll, OdReport *report) {
    static const struct {
        const char *label;
        OdRole role;
    } steps[OD_SHOT_STEPS] = {[OD_SHOT_TO_HIT] = {N_("To hit"), OD_ROLE_HITS},
                              [OD_SHOT_IN_THE_WAY] = {N_("In The Way"), OD_ROLE_OBSTACLES},
                              [OD_SHOT_TO_WOUND] = {N_("To wound"), OD_ROLE_WOUNDS},
                              [OD_SHOT_FATE] = {N_("Fate"), OD_ROLE_SLAIN}};
    OdTable *table = od_dice_table_new(report->arena);

    for (OdShotStep step = 0; step < OD_SHOT_STEPS; step++) {
        const int kept = MIN(roll->rolled[step], OD_KEPT_SHOT_DICE);
        const char *who = _(steps[step].label);
        if (kept < roll->rolled[step])
            who = od_printf(report->arena, _("%s: the first %d dice of %d"), who, kept,
                            roll->rolled[step]);
        for (int i = 0; i < kept; i++) {
            const OdShotDie die = roll->die[step][i];
            od_dice_table_add(table, who, steps[step].role, die.face, die.new_face, die.score,
                              die.passed);
        }
    }
    od_dice_table_show(table, report);
}

static void add_tallies(const OdTrial *trial, const OdTable *kills, const int *tally, int last) {
    OdArena *arena = trial->report->arena;
    OdTable *table = od_tally_table_new(arena, "slain", _("Models slain"));

    for (int slain = 0; slain < od_table_height(kills); slain++) {
        if (tally[slain] == 0)
            continue;
        OdCell *heading = od_cell_index(arena, od_whole(arena, slain));
        OdCell *count =
            od_tally_table_add(table, heading, tally[slain], trial->done, chance_of(kills, slain));
        count->marked = slain == last;
        od_cell_tint(count, OD_ROLE_SLAIN, 0.06 + 0.8 * tally[slain] / trial->done);
    }
    od_report_add_table(trial->report, OD_PLACE_ROLL, table);
}

void od_shoot_roll(const OdSetup *setup, void *prepared, OdRolls rolls, OdReport *report,
                   OdJob *job) {
    const char *key = setup->sheet->headline;
    const OdTable *kills = od_report_table(report, "kills");
    const OdTable *spread = od_report_table(report, "kills_spread");
    const double deviation = od_table_cell(spread, 0, OD_SPREAD_DEVIATION)->number.value;
    OdTrial trial = od_trial_start(report, key, rolls, deviation, job);
    OdShootingRoll roll = {0};
    int tally[OD_MAX_MODELS_ALIKE + 1] = {0};
    long slain = 0;

    while (od_trial_next(&trial)) {
        od_roll_shooting(setup->inputs, trial.dice, &roll);
        tally[roll.slain]++;
        slain += roll.slain;
        od_trial_count(&trial, slain);
    }
    od_trial_tell(&trial,
                  od_printf(report->arena,
                            _("The last roll: shots %d, hits %d, wounds %d, slain %d."),
                            roll.rolled[OD_SHOT_TO_HIT], roll.hits, roll.wounds, roll.slain));
    add_last_roll(&roll, report);
    add_tallies(&trial, kills, tally, roll.slain);
    od_trial_finish(&trial);
}
