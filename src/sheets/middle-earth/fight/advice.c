/* The solver's advice for the coming round, and what each point of Might and Fate adds. */
#include "sheets/middle-earth/fight/parts.h"

#include "report/cell-text.h"
#include "report/text.h"
#include "sheets/middle-earth/combat/parts.h"

#include <float.h>
#include <math.h>

typedef enum { MIGHT, FATE } Store;

static OdCell *survival(OdArena *arena, int side, double v_value) {
    return od_cell_open_chance(arena, side == OD_V ? v_value : 1 - v_value);
}

static bool is_better(const OdCell *chance, const OdCell *other) {
    return chance->number.value - other->number.value > OD_LEAST_DIFFERENCE;
}

static void add_strike_advice(const OdFight *fight, OdFightSolver *solver,
                              const bool strikes[OD_SIDES], int side, OdReport *report) {
    OdArena *arena = report->arena;
    const char *id = side == OD_V ? "v_strike" : "h_strike";
    const OdFightState start = od_fight_start(fight);
    const char *name = od_fighter_words(arena, fight, side);
    const OdCell *best = survival(arena, side, od_fight_solver_value(solver, start));
    const OdCell *with =
        survival(arena, side, od_fight_solver_strike_value(solver, start, side, true));
    const OdCell *without =
        survival(arena, side, od_fight_solver_strike_value(solver, start, side, false));

    /* Either it answers a Strike but would lose by going first, or nobody Strikes because it would
     * answer. */
    const bool only_answers =
        strikes[side] ? is_better(best, with) : !strikes[!side] && is_better(best, without);
    if (only_answers) {
        od_report_add_note(
            report, OD_PLACE_SHEET, id,
            od_printf(arena,
                      _("%s should Strike only if its foe does (survival %s that way, %s if it "
                        "could not Strike)."),
                      name, od_cell_words(arena, best), od_cell_words(arena, without)));
        return;
    }

    const OdCell *worth = od_cell_new(arena, OD_UNIT_CHANCE_GAIN,
                                      od_about(with->number.value - without->number.value));
    const char *advice = od_printf(
        arena,
        strikes[side]
            ? _("%s should Strike now: it is worth %s (survival %s with it, %s without).")
            : _("%s should not Strike now: it is worth %s (survival %s with it, %s without)."),
        name, od_cell_words(arena, worth), od_cell_words(arena, with),
        od_cell_words(arena, without));
    /* The card of choices has the same two chances. */
    const bool has_card = od_report_table(report, side == OD_V ? "v_choices" : "h_choices");
    od_report_add_note(report, has_card ? OD_PLACE_NONE : OD_PLACE_SHEET, id, advice);
}

static bool can_strike(const OdFighter *fighter) {
    return fighter->model.strike != OD_STRIKE_NONE && fighter->model.might > 0;
}

static bool may_only_strike(const OdCombatSide *side) {
    return (side->record[0].may & ~OD_MAY_STRIKE) == 0;
}

static double strike_worth(const OdSolvedFight *solved, int side, bool strikes) {
    const double v_value =
        od_fight_solver_strike_value(solved->solver, od_fight_start(solved->fight), side, strikes);
    return side == OD_V ? v_value : 1 - v_value;
}

/* One against one, the solver knows already what a Strike is worth. */
void od_fight_add_what_to_do(const OdSetup *setup, const OdSolvedFight *solved, OdReport *report,
                             OdJob *job) {
    const OdCombatSide *side = solved->combat->side;
    if (!solved->solver || !may_only_strike(&side[OD_V]) || !may_only_strike(&side[OD_H])) {
        od_fight_add_choices(setup, report);
        return;
    }

    OdStrikeWorth worth[OD_SIDES] = {0};
    for (int s = 0; s < OD_SIDES; s++)
        if (can_strike(&solved->fight->fighter[s]))
            worth[s] = (OdStrikeWorth){.with = strike_worth(solved, s, true),
                                       .without = strike_worth(solved, s, false)};
    od_fight_add_strike_choices(setup, worth, report, &(OdJob){.whole = job});
}

static OdCell *payment(OdArena *arena, const OdFight *fight, OdFightSolver *solver,
                       OdFightState state, OdStanding standing, int v, int h) {
    int pays[OD_SIDES];
    const OdCell *after =
        survival(arena, OD_V,
                 od_fight_solver_advise_boost(solver, state, standing, (const int[]){v, h}, pays));
    const int payer = pays[OD_V] ? OD_V : OD_H;
    const char *v_name = od_fighter_words(arena, fight, OD_V);
    OdCell *cell = od_cell_text(arena, "·");

    if (pays[OD_V] && pays[OD_H])
        od_cell_tint(cell, OD_ROLE_TIE, 0.5)->text =
            od_printf(arena, "V%d H%d", pays[OD_V], pays[OD_H]);
    else if (pays[payer])
        od_cell_tint(cell, od_side_role[payer], 0.2 + 0.15 * pays[payer])->text =
            od_printf(arena, "%s%d", od_side_letter[payer], pays[payer]);
    return od_cell_label(
        cell,
        od_printf(arena,
                  _("On %d against %d, the Might to pay is %d for %s and %d for %s. The chance "
                    "to survive is then %s for %s."),
                  v, h, pays[OD_V], v_name, pays[OD_H], od_fighter_words(arena, fight, OD_H),
                  od_cell_words(arena, after), v_name));
}

static void add_payments(const OdFight *fight, OdFightSolver *solver, const bool strikes[OD_SIDES],
                         OdReport *report) {
    static const char *const ids[OD_STANDINGS] = {
        [OD_V_AHEAD] = "pay_v_ahead", [OD_LEVEL] = "pay_level", [OD_H_AHEAD] = "pay_h_ahead"};
    const char *const titles[OD_STANDINGS] = {
        [OD_V_AHEAD] = _("After the Strike, V’s Fight higher"),
        [OD_LEVEL] = _("After the Strike, Fight equal"),
        [OD_H_AHEAD] = _("After the Strike, H’s Fight higher")};
    const bool struck = strikes[OD_V] || strikes[OD_H];
    OdFightState state = od_fight_start(fight);

    for (int s = 0; s < OD_SIDES; s++)
        if (strikes[s])
            state.might[s]--;
    if (state.might[OD_V] + state.might[OD_H] == 0)
        return;
    for (OdStanding standing = 0; standing < OD_STANDINGS; standing++) {
        if (od_fight_solver_standing_chance(solver, strikes, standing) == 0)
            continue;
        OdTable *table =
            od_table_new(report->arena, struck ? ids[standing] : "pay",
                         struck ? titles[standing] : _("Might to pay on each pair of scores"));
        table->caption =
            _("V2 means that V pays 2 Might to raise its score. On a dot, both keep theirs. "
              "Where both pay, these are the totals after every reply.");
        od_table_add_score_columns(table);
        for (int v = 1; v <= OD_FACES; v++) {
            od_table_add_index(table, v)->role = OD_ROLE_V;
            for (int h = 1; h <= OD_FACES; h++)
                od_table_add(table, payment(report->arena, fight, solver, state, standing, v, h));
        }
        od_report_add_table(report, OD_PLACE_SHEET, table);
    }
}

/* One store of one record. */
typedef struct {
    int side, record;
    Store store;
} Owner;

static int *points_in(OdCombat *combat, Owner owner) {
    OdModel *model = &combat->side[owner.side].record[owner.record];
    return owner.store == FATE ? &model->fate : &model->might;
}

static OdCell *chance_in(OdArena *arena, const OdSolvedFight *solved, const OdCombat *poorer,
                         int side, const OdJob *job) {
    OdJob step = {.whole = job};
    if (solved->melee)
        return survival(arena, side,
                        od_melee_value_of(solved->melee, poorer, OD_NEITHER_SIDE, &step));

    const OdFight fight = od_lone_fight(poorer);
    if (solved->solver)
        return survival(arena, side, od_fight_solver_value(solved->solver, od_fight_start(&fight)));
    OdExact v_survives = od_fight_chance(arena, &fight, &step).exact;
    return od_cell_chance(arena, side == OD_V ? v_survives : od_complement(arena, v_survives));
}

/* A point never hurts, and an approximate gain that rounds away must not show as none. */
static OdNumber gain(OdArena *arena, OdNumber with, OdNumber without) {
    if (with.exact)
        return od_exactly(od_sub(arena, with.exact, without.exact));
    return od_about(fmax(DBL_EPSILON, with.value - without.value));
}

static const char *point_name(OdArena *arena, const char *owner, Store store, int point) {
    return od_printf(arena, store == FATE ? _("%s: Fate point %d") : _("%s: Might point %d"), owner,
                     point);
}

static void add_points(OdTable *table, const OdSolvedFight *solved, Owner owner, const OdJob *job) {
    OdArena *arena = table->arena;
    OdCombat poorer = *solved->combat;
    int *left = points_in(&poorer, owner);
    const int points = *left, side = owner.side;
    if (points == 0)
        return;

    const char *name = od_combat_record_name(arena, solved->combat, side, owner.record);
    *left = 0;
    const OdCell *before = chance_in(arena, solved, &poorer, side, job);
    for (int point = 1; point <= points; point++) {
        *left = point;
        OdCell *with = chance_in(arena, solved, &poorer, side, job);
        OdCell *adds =
            od_cell_new(arena, OD_UNIT_CHANCE_GAIN, gain(arena, with->number, before->number));
        OdCell *heading = od_cell_heading(arena, point_name(arena, name, owner.store, point));
        heading->shown = point_name(arena, od_isolated(arena, name), owner.store, point);
        od_cell_label(adds, heading->shown);
        od_cell_label(with, heading->shown);
        od_cell_explain(with, _("the chance to survive with this point and those before it"));
        od_table_add(table, heading);
        od_table_add(table, od_cell_tint(od_cell_derive(arena, adds, "# − #", with, before),
                                         od_side_role[side], 0.05 + 3 * adds->number.value));
        before = od_table_add(table, with);
    }
}

void od_fight_add_advice(const OdSolvedFight *solved, OdReport *report, const OdJob *job) {
    const OdFight *fight = solved->fight;
    OdFightSolver *solver = solved->solver;
    if (!od_fight_has_losses(solved->odds))
        return;
    if (solver) {
        bool strikes[OD_SIDES];
        od_fight_solver_advise_strike(solver, od_fight_start(fight), strikes);
        for (int s = 0; s < OD_SIDES; s++)
            if (can_strike(&fight->fighter[s]))
                add_strike_advice(fight, solver, strikes, s, report);
        add_payments(fight, solver, strikes, report);
    }

    OdTable *table = od_table_new(report->arena, "points", _("What each point adds"));
    if (solved->melee ? od_melee_may_stall(solved->melee) : od_fight_may_stall(fight))
        table->caption = _("A fight that never ends counts here as half a win for each.");
    od_table_add_column(table, "point", _("Point"));
    od_table_add_column(table, "adds", _("Adds"));
    od_table_add_column(table, "survives", _("Survives"));
    for (int s = 0; s < OD_SIDES; s++) {
        for (int i = 0; i < solved->combat->side[s].records; i++) {
            add_points(table, solved, (Owner){.side = s, .record = i, .store = MIGHT}, job);
            add_points(table, solved, (Owner){.side = s, .record = i, .store = FATE}, job);
        }
    }
    if (od_table_height(table) > 0)
        od_report_add_table(report, OD_PLACE_SHEET, table);
}
