/* Roll It for a combat: the last turn step by step, and how the turns have ended. */
#include "sheets/middle-earth/combat/parts.h"

#include "frame/run/trial.h"
#include "games/middle-earth/combat/combat-dice.h"

/* How many turns each side has won, by the foes that it slew. */
typedef struct {
    int of[OD_SIDES][OD_MAX_COMBATANTS + 1];
} Tally;

static const char *outcome(OdArena *arena, const OdCombat *combat, const OdCombatRoll *roll) {
    const int s = roll->duel.winner;
    const char *winner = od_combat_side_words(arena, combat, s);
    if (roll->slain == 0)
        return od_printf(arena, _("The last duel goes to %s, and nobody dies."), winner);
    return od_printf(arena,
                     ngettext("The last duel goes to %s, and %d foe is slain.",
                              "The last duel goes to %s, and %d foes are slain.", roll->slain),
                     winner, roll->slain);
}

static void add_wound_dice(OdTable *table, const OdCombatRoll *roll, int stage, const char *who) {
    for (int i = 0; i < roll->steps; i++) {
        const OdSetRoll *set = &roll->step[i].set;
        for (int k = 0; roll->step[i].kind == OD_NEXT_SET && k < set->dice[stage]; k++) {
            const OdWoundDie *die = &set->die[stage][k];
            const int face = die->new_face ? die->new_face : die->face;
            od_dice_table_add(table, who, od_side_role[roll->duel.winner], die->face, die->new_face,
                              MIN(OD_FACES, face + die->paid), die->passes);
        }
    }
}

static void add_saving_dice(OdTable *table, const OdCombatRoll *roll, OdWoundingNext kind,
                            const char *who) {
    for (int i = 0; i < roll->steps; i++)
        if (roll->step[i].kind == kind)
            od_dice_table_add(table, who, od_side_role[!roll->duel.winner], roll->step[i].face, 0,
                              roll->step[i].face + roll->step[i].paid, roll->step[i].harmless);
}

void od_combat_add_last_roll(const OdCombat *combat, const OdCombatRoll *roll, OdReport *report) {
    const OdDuelRoll *duel = &roll->duel;
    OdTable *table = od_dice_table_new(report->arena);

    for (int s = 0; s < OD_SIDES; s++)
        for (const OdDie *die = duel->die[s]; die < &duel->die[s][duel->dice[s]]; die++)
            od_dice_table_add(table, od_combat_side_heading(report->arena, combat, s),
                              od_side_role[s], die->face, die->new_face, die->score,
                              die->score == duel->score[s]);
    if (duel->roll_off)
        od_dice_table_add(table, _("Roll-off"), OD_ROLE_TIE, duel->roll_off, 0, duel->roll_off,
                          true);
    add_wound_dice(table, roll, 0, _("To wound"));
    add_wound_dice(table, roll, 1, _("Second roll"));
    add_saving_dice(table, roll, OD_NEXT_SHRUG, _("To shrug off"));
    add_saving_dice(table, roll, OD_NEXT_FATE, _("Fate"));
    od_dice_table_show(table, report);
}

static void add_step(OdTable *table, int side, const char *what, int might, const char *result) {
    od_combat_add_heading(table, side, what);
    od_table_add(table,
                 might > 0 ? od_cell_count(table->arena, might) : od_cell_text(table->arena, ""));
    od_table_add(table, od_cell_text(table->arena, result));
}

static const char *step_words(OdArena *arena, const OdCombat *combat, int winner,
                              const OdCombatStep *step) {
    const char *target = od_combat_target_words(arena, combat, winner, step->target);
    if (step->kind == OD_NEXT_SET)
        return od_printf(arena, _("%s strikes at %s"),
                         od_combat_record_words(arena, combat, winner, step->striker), target);
    if (step->kind == OD_NEXT_FATE)
        return od_printf(arena, _("Fate for %s"), target);
    if (step->kind == OD_NEXT_SHRUG)
        return od_printf(arena, _("Shrugging off a wound on %s"), target);
    if (step->kind == OD_NEXT_THROW)
        return od_printf(arena, _("The charge unhorses %s"), target);
    return od_printf(arena, step->kind == OD_NEXT_FALL ? _("Fall of %s") : _("D3 against %s"),
                     target);
}

static const char *result_words(OdArena *arena, const OdCombatStep *step) {
    const int wounds = step->kind == OD_NEXT_DAMAGE ? step->face : step->set.end.wounds;
    if (step->slays)
        return _("slain");
    if (step->kind == OD_NEXT_FATE || step->kind == OD_NEXT_SHRUG)
        return step->harmless ? _("saved") : _("not saved");
    if (wounds == 0)
        return _("no wound");
    return od_printf(arena, ngettext("%d wound", "%d wounds", wounds), wounds);
}

static void add_last_turn(const OdCombat *combat, const OdCombatRoll *roll, OdReport *report) {
    OdArena *arena = report->arena;
    OdTable *table = od_table_new(arena, "last_turn", _("The last turn, step by step"));
    const int winner = roll->duel.winner;

    od_table_add_column(table, "step", _("Step"));
    od_table_add_column(table, "might", _("Might paid"));
    od_table_add_column(table, "result", _("Result"));
    for (int s = 0; s < OD_SIDES; s++)
        add_step(table, s,
                 od_printf(arena, _("Duel roll of %s"), od_combat_side_words(arena, combat, s)),
                 roll->paid[s],
                 od_printf(arena, s == winner ? _("wins with %d") : _("loses with %d"),
                           roll->duel.score[s]));
    for (int i = 0; i < roll->steps; i++) {
        const OdCombatStep *step = &roll->step[i];
        const bool by_winner = step->kind == OD_NEXT_SET || step->kind == OD_NEXT_DAMAGE;
        add_step(table, by_winner ? winner : !winner, step_words(arena, combat, winner, step),
                 step->paid + step->set.end.spent, result_words(arena, step));
    }
    od_report_add_table(report, OD_PLACE_ROLL, table);
}

static void add_tallies(const OdTrial *trial, const OdCombat *combat, const Tally *tally) {
    static const char *const KEYS[] = {"wins", "slays_any", "slays_all"};
    OdArena *arena = trial->report->arena;
    OdTable *table = od_table_new(arena, "tallies", _("How the turns ended"));

    od_table_add_column(table, "side", _("Side"));
    od_table_add_column(table, KEYS[0], _("Won the duel"));
    od_table_add_column(table, KEYS[1], _("Slew a foe"));
    od_table_add_column(table, KEYS[2], _("Slew every foe"));
    for (int s = 0; s < OD_SIDES; s++) {
        const int foes = od_combat_engaged(&combat->side[!s]);
        const int fewest_slain[] = {0, 1, foes};
        od_combat_add_heading(table, s, od_combat_side_heading(arena, combat, s));
        for (size_t k = 0; k < G_N_ELEMENTS(KEYS); k++) {
            int turns = 0;
            for (int slain = fewest_slain[k]; slain <= foes; slain++)
                turns += tally->of[s][slain];
            od_table_add(table, od_trial_tally(trial, turns,
                                               od_combat_result_cell(trial->report, s, KEYS[k])));
        }
    }
    od_report_add_table(trial->report, OD_PLACE_ROLL, table);
}

void *od_combat_prepare_rolls(OdArena *arena, const OdSetup *setup, OdJob *job) {
    return od_combat_roller_new(arena, setup->inputs, &(OdJob){.whole = job});
}

void od_combat_roll(const OdSetup *setup, void *prepared, OdRolls rolls, OdReport *report,
                    OdJob *job) {
    OdCombatRoller *roller = prepared;
    OdTrial trial = od_trial_start(report, setup->sheet->headline, rolls, 0, job);
    OdCombatRoll roll = {0};
    Tally tally = {0};
    int slaying = 0;

    while (od_trial_next(&trial)) {
        od_roll_combat(roller, trial.dice, &roll);
        tally.of[roll.duel.winner][roll.slain]++;
        slaying += roll.duel.winner == OD_V && roll.slain > 0;
        od_trial_count(&trial, slaying);
    }
    od_trial_tell(&trial, outcome(report->arena, setup->inputs, &roll));
    od_combat_add_last_roll(setup->inputs, &roll, report);
    add_last_turn(setup->inputs, &roll, report);
    add_tallies(&trial, setup->inputs, &tally);
    od_trial_finish(&trial);
}
