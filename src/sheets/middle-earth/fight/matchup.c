/* The fights of many pairs at once. docs/dev/solvers.md explains what they share. */
#include "sheets/middle-earth/fight/parts.h"

#include "games/middle-earth/combat/breach.h"
#include "games/middle-earth/melee/melee-work.h"

typedef struct {
    OdPairing pairing;
    OdReport *report;
    bool waits; /* for a fight that has it among its states */
} Bout;

void od_fight_matchup_take(OdSetup *setup, const OdProfile *profile, int side) {
    od_arm_by_own_edition(od_take_for_matchup(setup, profile, side));
}

void od_fight_matchup_strip(OdSetup *setup, int side) {
    OdCombat *combat = setup->inputs;
    OdModel *model = &combat->side[side].record[0];
    model->may &= OD_MAY_STRIKE;
    model->points = model->shoot = 0;
    model->monstrous_charge = false;
}

static bool can_be_solved(const OdCombat *combat) {
    return od_combat_breach(combat).rule == OD_COMBAT_LEGAL &&
           (od_is_one_against_one(combat) || od_melee_fits(od_melee_work(combat)));
}

/* For a fight that always ends. */
static void add_survival(OdReport *report, OdNumber v_survives) {
    OdArena *arena = report->arena;
    const OdNumber h_survives = od_number_complement(arena, v_survives);
    od_report_add_result(report, "v_survives", NULL,
                         od_cell_new(arena, OD_UNIT_CHANCE, v_survives));
    od_report_add_result(report, "h_survives", NULL,
                         od_cell_new(arena, OD_UNIT_CHANCE, h_survives));
}

static void add_open_survival(OdReport *report, double value) {
    add_survival(report, od_cell_open_chance(report->arena, value)->number);
}

/* Fights in fractions and those that may stall are solved alone. So are melees, unless all that is
 * asked is their value. */
static bool can_share(const Bout *bout, const char *key) {
    const OdCombat combat = od_pairing_combat(bout->pairing.model);
    if (bout->pairing.wounding == 0 || od_combat_breach(&combat).rule != OD_COMBAT_LEGAL)
        return false;
    OdFight fight;
    if (od_pairing_fight(bout->pairing.model, &fight))
        return od_fight_needs_solver(&fight);
    return od_is_survival(key) && bout->pairing.wounding == OD_SIDES &&
           od_combat_has_might(&combat);
}

static int states_of(const OdModel model[OD_SIDES]) {
    int states = 1;
    for (int s = 0; s < OD_SIDES; s++)
        states *= (model[s].wounds + model[s].fate) * (model[s].might + 1);
    return states;
}

static int largest_first(const void *a, const void *b) {
    const Bout *one = a, *other = b;
    return states_of(other->pairing.model) - states_of(one->pairing.model);
}

/* Gives `whole` the bout's Might and Fate too, unless that costs more than solving it apart. */
static bool cover(OdModel whole[OD_SIDES], const OdModel model[OD_SIDES]) {
    OdModel both[OD_SIDES] = {whole[OD_V], whole[OD_H]};
    for (int s = 0; s < OD_SIDES; s++) {
        both[s].fate = MAX(both[s].fate, model[s].fate);
        both[s].might = MAX(both[s].might, model[s].might);
    }
    if (states_of(both) > states_of(whole) + states_of(model))
        return false;
    for (int s = 0; s < OD_SIDES; s++)
        whole[s] = both[s];
    return true;
}

/* The bout as a state of the whole fight. */
static OdCombat within(const OdCombat *whole, const Bout *bout) {
    OdCombat combat = *whole;
    for (int s = 0; s < OD_SIDES; s++) {
        combat.side[s].record[0].fate = bout->pairing.model[s].fate;
        combat.side[s].record[0].might = bout->pairing.model[s].might;
    }
    return combat;
}

static void solve_on_foot(const OdFight *whole, const GPtrArray *members, const char *key,
                          OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdFightSolver *solver = od_fight_solver_new(scratch, whole, job);
    const OdFightLengths *lengths =
        solver && !od_is_survival(key) ? od_fight_solver_lengths(scratch, solver, job) : NULL;

    for (guint i = 0; i < members->len && !od_job_cancelled(job); i++) {
        const Bout *bout = members->pdata[i];
        OdFightState start = {.first_round = true};
        for (int s = 0; s < OD_SIDES; s++) {
            start.life[s] = bout->pairing.model[s].wounds + bout->pairing.model[s].fate;
            start.might[s] = bout->pairing.model[s].might;
        }
        if (lengths)
            od_report_add_result(bout->report, key, NULL,
                                 od_cell_new(bout->report->arena, OD_UNIT_AMOUNT,
                                             od_about(od_fight_mean_rounds(lengths, start))));
        else
            add_open_survival(bout->report, od_fight_solver_value(solver, start));
    }
}

static void solve_as_melee(const OdCombat *whole, const GPtrArray *members, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdMelee *melee = od_melee_solve(scratch, whole, job);

    for (guint i = 0; melee && i < members->len; i++) {
        const Bout *bout = members->pdata[i];
        const OdCombat combat = within(whole, bout);
        add_open_survival(bout->report, od_melee_value_of(melee, &combat, OD_NEITHER_SIDE, job));
    }
}

/* Solves the first bout, and with it each other that costs less so than it would alone. */
static void solve_together(Bout *first, const Bout *end, const char *key, OdJob *job) {
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    OdModel model[OD_SIDES] = {first->pairing.model[OD_V], first->pairing.model[OD_H]};

    for (Bout *bout = first; bout < end; bout++) {
        if (bout->waits && cover(model, bout->pairing.model)) {
            bout->waits = false;
            g_ptr_array_add(members, bout);
        }
    }

    const OdCombat whole = od_pairing_combat(model);
    OdFight fight;
    if (od_pairing_fight(model, &fight))
        solve_on_foot(&fight, members, key, job);
    else if (can_be_solved(&whole))
        solve_as_melee(&whole, members, job);
}

static void solve_for_survival(const Bout *bout, OdJob *job) {
    const OdCombat combat = od_pairing_combat(bout->pairing.model);
    if (can_be_solved(&combat))
        add_survival(bout->report, od_any_fight_chance(bout->report->arena, &combat, job));
}

void od_fight_evaluate_family(const OdPair *pairs, int count, const char *key, OdJob *job) {
    if (!od_is_survival(key) && !g_str_equal(key, "mean_rounds"))
        return;

    g_autofree Bout *bouts = g_new(Bout, count);
    for (int i = 0; i < count; i++) {
        Bout *bout = &bouts[i];
        *bout = (Bout){.pairing = od_matchup_pairing(&pairs[i], key), .report = pairs[i].report};
        bout->waits = can_share(bout, key);
        if (!bout->waits && bout->pairing.wounding > 0 && od_is_survival(key))
            solve_for_survival(bout, job);
    }
    qsort(bouts, count, sizeof *bouts, largest_first);
    for (Bout *bout = bouts; bout < bouts + count && !od_job_cancelled(job); bout++)
        if (bout->waits)
            solve_together(bout, bouts + count, key, job);
}
