/* Single shots under the new rule, with or without a volley. */
#include "sheets/cover/parts.h"

#include "frame/run/trial.h"
#include "games/battletech/shot-dice.h"
#include "report/text.h"

#include <math.h>

static const char *outcome(OdArena *arena, const OdCover *cover, OdShotRoll roll) {
    const int sum = roll.to_hit[0] + roll.to_hit[1],
              needed = cover->target + cover->modifier[OD_RULE_NEW];

    if (!roll.hit)
        return od_printf(arena,
                         _("Under the new rule the last shot needs %d and rolls %d: a miss."),
                         needed, sum);
    return od_printf(
        arena,
        roll.damage ? _("Under the new rule the last shot needs %d and rolls %d: a hit (%s).")
                    : _("Under the new rule the last shot needs %d and rolls %d: a hit (%s), but "
                        "the cover takes it."),
        needed, sum, _(od_location_choices[roll.location].label));
}

static void add_last_roll(OdShotRoll roll, OdReport *report) {
    OdTable *table = od_dice_table_new(report->arena);
    for (int i = 0; i < 2; i++)
        od_dice_table_add(table, _("To hit"), OD_ROLE_FIRST, roll.to_hit[i], 0, roll.to_hit[i],
                          roll.hit);
    for (int i = 0; i < 2 && roll.hit; i++)
        od_dice_table_add(table, _("Location"), OD_ROLE_SECOND, roll.to_locate[i], 0,
                          roll.to_locate[i], roll.damage);
    od_dice_table_show(table, report);
}

static void add_tallies(const OdTrial *trial, const OdCover *cover, int tally[OD_FACES][OD_FACES],
                        OdShotRoll last) {
    OdTable *table = od_table_new(trial->report->arena, "tallies", _("Where the rolls landed"));
    const OdCell *exact = od_cell_ways(trial->report->arena, 1, NULL);

    table->caption = _("The dice to hit. Hits are bold; the last roll is marked.");
    od_table_add_column(table, "die", _("Die"));
    od_table_add_numbered_columns(table, 1, OD_FACES);
    for (int a = 1; a <= OD_FACES; a++) {
        od_table_add_index(table, a);
        for (int b = 1; b <= OD_FACES; b++) {
            OdCell *cell = od_table_add(table, od_trial_tally(trial, tally[a - 1][b - 1], exact));
            cell->strong = a + b >= cover->target + cover->modifier[OD_RULE_NEW];
            cell->marked = a == last.to_hit[0] && b == last.to_hit[1];
            od_cell_tint(cell, cell->strong ? OD_ROLE_FIRST : OD_ROLE_TIE,
                         0.06 + 2 * sqrt(cell->number.value / MAX(trial->done, 20)));
        }
    }
    od_report_add_table(trial->report, OD_PLACE_ROLL, table);
}

/* The run lies right under the volley's headline, and could be taken for that. */
static void say_what_is_rolled(const OdTrial *trial, const OdCover *cover) {
    if (cover->weapons == 0)
        return;
    trial->table->title = _("One plain shot, not the volley: the run so far");
    od_report_add_note(trial->report, OD_PLACE_ROLL, "one_shot",
                       od_printf(trial->report->arena,
                                 _("These rolls are of one plain shot at target number %d, "
                                   "not of the volley."),
                                 cover->target));
}

void od_cover_roll(const OdSetup *setup, void *prepared, OdRolls rolls, OdReport *report,
                   OdJob *job) {
    OdTrial trial = od_trial_start(report, setup->sheet->headline, rolls, 0, job);
    OdShotRoll roll = {0};
    int tally[OD_FACES][OD_FACES] = {0}, damaging = 0;

    while (od_trial_next(&trial)) {
        roll = od_roll_shot(setup->inputs, OD_RULE_NEW, trial.dice);
        tally[roll.to_hit[0] - 1][roll.to_hit[1] - 1]++;
        damaging += roll.damage;
        od_trial_count(&trial, damaging);
    }
    say_what_is_rolled(&trial, setup->inputs);
    od_trial_tell(&trial, outcome(report->arena, setup->inputs, roll));
    add_last_roll(roll, report);
    add_tallies(&trial, setup->inputs, tally, roll);
    od_trial_finish(&trial);
}
