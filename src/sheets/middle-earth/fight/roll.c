/* Roll It for a fight: the last fight turn by turn, and how the fights have ended. */
#include "sheets/middle-earth/fight/parts.h"

#include "frame/run/trial.h"
#include "frame/sheet/phrases.h"
#include "games/middle-earth/melee/melee-dice.h"
#include "games/middle-earth/melee/melee-work.h"
#include "sheets/middle-earth/combat/parts.h"

/* How a fight ends: with a side left standing, or so. */
enum { STALLED = OD_SIDES, ENDINGS };

typedef struct {
    OdMeleeRoller *roller; /* NULL for a fight that is too large to roll */
} Prepared;

/* The last fight of a run, as it is told. */
typedef struct {
    const OdCombat *typed;
    OdTable *table;
    OdMeleeTurnRoll turn;
    int turns;
} Story;

/* A model without a name goes by its number as it was typed, whoever has been slain since. */
static void name_models(OdArena *arena, const OdCombat *typed, OdMeleeTurnRoll *turn) {
    for (int s = 0; s < OD_SIDES; s++)
        for (int i = 0; i < turn->combat.side[s].records; i++)
            turn->combat.side[s].record[i].name =
                od_combat_record_name(arena, typed, s, turn->typed_record[s][i]);
}

/* All that a side has paid in the turn, Strikes included. */
static int might_paid(const Story *story, int side) {
    const OdCombatSide *own = &story->turn.combat.side[side];
    const OdCombatRoll *roll = &story->turn.roll;
    int paid = roll->paid[side];

    for (int i = 0; i < own->records; i++) {
        const OdModel *typed = &story->typed->side[side].record[story->turn.typed_record[side][i]];
        const bool was_declared = story->turns == 1 && typed->heroic != OD_HEROIC_NONE;
        paid += own->record[i].heroic == OD_HEROIC_STRIKE && !was_declared;
    }
    for (int i = 0; i < roll->steps; i++)
        paid += side == roll->duel.winner ? roll->step[i].set.end.spent : roll->step[i].paid;
    return paid;
}

/* What a turn has done to the side that lost the duel. The records are as typed. */
typedef struct {
    int wounds, saved;
    int unhorsed[OD_MAX_MODELS], slain[OD_MAX_MODELS];
} Harm;

static Harm harm_of(const OdMeleeTurnRoll *turn) {
    Harm harm = {0};
    for (int i = 0; i < turn->roll.steps; i++) {
        const OdCombatStep *step = &turn->roll.step[i];
        const int record = turn->typed_record[!turn->roll.duel.winner][step->target.record];
        harm.wounds += step->set.end.wounds;
        harm.saved += (step->kind == OD_NEXT_FATE || step->kind == OD_NEXT_SHRUG) && step->harmless;
        harm.unhorsed[record] += step->kind == OD_NEXT_THROW || (step->slays && step->target.mount);
        harm.slain[record] += step->slays && !step->target.mount;
    }
    return harm;
}

/* "Captain", or "2 × Orcs" for some of a group. */
static const char *some_of(OdArena *arena, const OdCombat *typed, int side, int record, int count) {
    const char *name = od_combat_record_words(arena, typed, side, record);
    return typed->side[side].record[record].count > 1 ? od_printf(arena, "%d × %s", count, name)
                                                      : name;
}

/* "2 wounds, 1 saved, Captain slain". It may be empty. */
static const char *harm_words(OdArena *arena, const Story *story) {
    const Harm harm = harm_of(&story->turn);
    const int loser = !story->turn.roll.duel.winner;
    const char *words = "";

    if (harm.wounds > 0)
        words = od_printf(arena, ngettext("%d wound", "%d wounds", harm.wounds), harm.wounds);
    if (harm.saved > 0)
        words = od_phrases_join(arena, words, od_printf(arena, _("%d saved"), harm.saved));
    for (int i = 0; i < OD_MAX_MODELS; i++) {
        if (harm.unhorsed[i] > 0)
            words = od_phrases_join(
                arena, words,
                od_printf(arena, _("%s unhorsed"),
                          some_of(arena, story->typed, loser, i, harm.unhorsed[i])));
        if (harm.slain[i] > 0)
            words =
                od_phrases_join(arena, words,
                                od_printf(arena, _("%s slain"),
                                          some_of(arena, story->typed, loser, i, harm.slain[i])));
    }
    return words;
}

static void tell_turn(Story *story) {
    OdTable *table = story->table;
    OdArena *arena = table->arena;
    const OdDuelRoll *duel = &story->turn.roll.duel;
    const char *paid = "";

    name_models(arena, story->typed, &story->turn);
    for (int s = 0; s < OD_SIDES; s++)
        if (might_paid(story, s) > 0)
            paid = od_phrases_join(
                arena, paid, od_printf(arena, "%s %d", od_side_letter[s], might_paid(story, s)));
    const char *harm = harm_words(arena, story);
    if (!*paid && !*harm) {
        table->caption = _("Turns in which nothing changed are left out.");
        return;
    }
    od_table_add_index(table, story->turns);
    od_combat_add_heading(table, duel->winner,
                          od_combat_side_heading(arena, &story->turn.combat, duel->winner));
    od_table_add(table, od_cell_text(arena, od_printf(arena, "%d : %d", duel->score[duel->winner],
                                                      duel->score[!duel->winner])));
    od_table_add(table, od_cell_text(arena, paid));
    od_table_add(table, od_cell_text(arena, *harm ? harm : _("no wound")));
}

static OdTable *story_table_new(OdArena *arena) {
    OdTable *table = od_table_new(arena, "last_turns", _("The last fight, turn by turn"));
    od_table_add_column(table, "round", _("Turn"));
    od_table_add_column(table, "winner", _("Duel won by"));
    od_table_add_column(table, "scores", _("Scores"));
    od_table_add_column(table, "might", _("Might paid"));
    od_table_add_column(table, "result", _("Result"))->is_prose = true;
    return table;
}

/* Returns how it ends. */
static int roll_fight(OdMeleeRoller *roller, GRand *dice, Story *story, bool is_told) {
    od_melee_roller_begin(roller);
    story->turns = 0;
    while (od_roll_melee_turn(roller, dice, &story->turn)) {
        story->turns++;
        if (is_told)
            tell_turn(story);
    }
    const int winner = od_melee_roller_winner(roller);
    return winner == OD_NEITHER_SIDE ? STALLED : winner;
}

static const char *ending_words(OdArena *arena, const Story *story, int ending) {
    if (ending == STALLED)
        return _("The last fight never ends.");
    return od_printf(arena, _("The last fight goes to %s, in turn %d."),
                     od_combat_side_words(arena, story->typed, ending), story->turns);
}

static void add_tallies(const OdTrial *trial, const int tally[ENDINGS], int last) {
    static const char *const keys[ENDINGS] = {"v_survives", "h_survives", "stalemate"};
    OdArena *arena = trial->report->arena;
    OdTable *table = od_table_new(arena, "tallies", _("How the fights ended"));

    od_table_add_column(table, "outcome", _("Outcome"));
    od_table_add_column(table, "count", _("Fights"));
    for (int ending = 0; ending < ENDINGS; ending++) {
        const OdResult *exact = od_report_result(trial->report, keys[ending]);
        if (ending == STALLED && exact->cell->number.value == 0)
            continue;
        od_table_add(table, od_cell_heading(arena, exact->label))->role = exact->cell->role;
        od_table_add(table, od_trial_tally(trial, tally[ending], exact->cell))->marked =
            ending == last;
    }
    od_report_add_table(trial->report, OD_PLACE_ROLL, table);
}

void *od_fight_prepare_rolls(OdArena *arena, const OdSetup *setup, OdJob *job) {
    Prepared *prepared = od_arena_array(arena, Prepared, 1);
    /* One against one has a solver of its own, which takes larger fights. */
    if (!od_melee_fits(od_melee_work(setup->inputs)))
        return prepared;
    prepared->roller = od_melee_roller_new(arena, setup->inputs, &(OdJob){.whole = job});
    return prepared->roller ? prepared : NULL;
}

void od_fight_roll(const OdSetup *setup, void *prepared, OdRolls rolls, OdReport *report,
                   OdJob *job) {
    OdArena *arena = report->arena;
    OdMeleeRoller *roller = ((Prepared *)prepared)->roller;
    if (!roller) {
        od_report_add_note(report, OD_PLACE_ROLL, "rolled",
                           _("This fight is too large to roll. Lower the Wounds, Fate or Might."));
        return;
    }

    OdTrial trial = od_trial_start(report, setup->sheet->headline, rolls, 0, job);
    Story story = {.typed = setup->inputs, .table = story_table_new(arena)};
    int tally[ENDINGS] = {0}, ending = STALLED;

    while (od_trial_next(&trial)) {
        ending = roll_fight(roller, trial.dice, &story, trial.done == rolls.count);
        tally[ending]++;
        od_trial_count(&trial, tally[OD_V]);
    }
    od_trial_tell(&trial, ending_words(arena, &story, ending));
    if (od_table_height(story.table) > 0) {
        od_combat_add_last_roll(&story.turn.combat, &story.turn.roll, report);
        od_report_add_table(report, OD_PLACE_ROLL, story.table);
    }
    add_tallies(&trial, tally, ending);
    od_trial_finish(&trial);
}
