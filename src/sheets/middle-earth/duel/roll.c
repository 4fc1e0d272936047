#include "sheets/middle-earth/duel/parts.h"

#include "frame/run/trial.h"
#include "games/middle-earth/duel/duel-dice.h"

#include <math.h>

static const char *outcome(OdArena *arena, const OdDuel *duel, const OdDuelRoll *roll) {
    const int s = roll->winner;
    const char *winner = od_duel_side_words(arena, duel, s);

    if (roll->score[OD_V] != roll->score[OD_H])
        return od_printf(arena,
                         od_is_side_letter(winner) ? _("%s wins the last roll, %d against %d.")
                                                   : _("The last roll goes to %s, %d against %d."),
                         winner, roll->score[s], roll->score[!s]);
    if (!roll->roll_off)
        return od_printf(arena,
                         _("The last roll is tied on %d, and goes to %s with Fight %d against %d."),
                         roll->score[s], winner, roll->fight[s], roll->fight[!s]);
    return od_printf(
        arena, _("The last roll is tied on %d with Fight %d each, and the roll-off goes to %s."),
        roll->score[s], roll->fight[s], winner);
}

static void add_last_roll(const OdDuel *duel, const OdDuelRoll *roll, OdReport *report) {
    OdTable *table = od_dice_table_new(report->arena);
    for (int s = 0; s < OD_SIDES; s++) {
        const char *name = od_duel_side_name(report->arena, duel, s);
        for (const OdDie *die = roll->die[s]; die < &roll->die[s][roll->dice[s]]; die++)
            od_dice_table_add(table, name, od_side_role[s], die->face, die->new_face, die->score,
                              die->score == roll->score[s]);
    }
    if (roll->roll_off)
        od_dice_table_add(table, _("Roll-off"), OD_ROLE_TIE, roll->roll_off, 0, roll->roll_off,
                          true);
    od_dice_table_show(table, report);
}

static void add_tallies(const OdTrial *trial, int tally[OD_FACES][OD_FACES],
                        const OdDuelRoll *last) {
    const OdTable *chances = od_report_table(trial->report, "chances");
    OdTable *table = od_table_new(trial->report->arena, "tallies", _("Where the rolls landed"));

    table->caption = _("The last roll’s cell is marked.");
    od_table_add_score_columns(table);
    for (int v = 0; v < OD_FACES; v++) {
        od_table_add_index(table, v + 1)->role = OD_ROLE_V;
        for (int h = 0; h < OD_FACES; h++) {
            const OdCell *exact = od_table_cell(chances, v, h + 1);
            OdCell *cell = od_table_add(table, od_trial_tally(trial, tally[v][h], exact));
            od_cell_tint(cell, exact->role,
                         0.06 + 2 * sqrt((double)tally[v][h] / MAX(trial->done, 20)));
            cell->marked = v + 1 == last->score[OD_V] && h + 1 == last->score[OD_H];
        }
    }
    od_report_add_table(trial->report, OD_PLACE_ROLL, table);
}

void *od_duel_prepare_rolls(OdArena *arena, const OdSetup *setup, OdJob *job) {
    return od_duel_roller_new(arena, od_setup_duel(arena, setup));
}

void od_duel_roll(const OdSetup *setup, void *prepared, OdRolls rolls, OdReport *report,
                  OdJob *job) {
    OdDuelRoller *roller = prepared;
    OdTrial trial = od_trial_start(report, setup->sheet->headline, rolls, 0, job);
    const OdDuel *duel = od_setup_duel(report->arena, setup);
    OdDuelRoll roll = {0};
    int tally[OD_FACES][OD_FACES] = {0}, wins = 0;

    while (od_trial_next(&trial)) {
        od_roll_duel(roller, trial.dice, &roll);
        tally[roll.score[OD_V] - 1][roll.score[OD_H] - 1]++;
        wins += roll.winner == OD_V;
        od_trial_count(&trial, wins);
    }
    od_trial_tell(&trial, outcome(report->arena, duel, &roll));
    add_last_roll(duel, &roll, report);
    add_tallies(&trial, tally, &roll);
    od_trial_finish(&trial);
}
