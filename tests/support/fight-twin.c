#include "fight-twin.h"

#include "combat-twin.h"

#include <math.h>
#include <string.h>

/* A guess at a state's lead that is this near to what comes of it is right. */
static const double SETTLED = 1e-10;

typedef struct {
    gint8 wounds, fate, mount, might, engaged;
} Standing;

/* The models are in the order listed, the slain among them. */
typedef struct {
    Standing model[OD_SIDES][TWIN_MODELS];
    gint8 is_first_turn;
} State;

typedef struct {
    const OdCombat *combat;
    TwinSide side[OD_SIDES];
    GHashTable *memo;
} Fight;

/* One turn as a combat of its own, with a record for each living model. */
typedef struct TwinTurn {
    const Fight *fight;
    State state;
    OdCombat combat;
    int model_of[OD_SIDES][TWIN_MODELS]; /* by record */
} Turn;

static TwinOutcome solve(const Fight *fight, State state);

static OdModel in_later_turn(OdModel model, Standing standing) {
    model.charging = model.prone = model.transfixed = false;
    model.charge = OD_CHARGE_NONE;
    model.heroic = OD_HEROIC_NONE;
    model.role = standing.engaged ? OD_ENGAGED : OD_SUPPORTING;
    model.wounds = (int)standing.wounds;
    model.fate = (int)standing.fate;
    model.might = (int)standing.might;
    model.mount_wounds = (int)standing.mount;
    if (twin_is_mounted(&model) && standing.mount == 0) {
        model.kind = OD_INFANTRY;
        model.weapon = model.weapon == OD_REND ? OD_HAND_WEAPON : model.weapon;
    }
    return model;
}

static Turn turn_of(const Fight *fight, State state) {
    Turn turn = {.fight = fight, .state = state, .combat = {.edition = fight->combat->edition}};
    for (int s = 0; s < OD_SIDES; s++) {
        OdCombatSide *side = &turn.combat.side[s];
        bool has_banner = false;
        for (int m = 0; m < fight->side[s].models; m++) {
            const OdModel *typed = fight->side[s].model[m];
            has_banner = has_banner || typed->banner;
            if (state.model[s][m].wounds == 0)
                continue;
            turn.model_of[s][side->records] = m;
            side->record[side->records] =
                state.is_first_turn ? *typed : in_later_turn(*typed, state.model[s][m]);
            side->record[side->records++].count = 1;
        }
        side->record[0].banner = has_banner;
        side->shielding = state.is_first_turn && fight->combat->side[s].shielding;
    }
    return turn;
}

static void step_up(Standing side[TWIN_MODELS]) {
    for (int m = 0; m < TWIN_MODELS; m++) {
        if (side[m].wounds > 0 && !side[m].engaged) {
            side[m].engaged = true;
            return;
        }
    }
}

static State state_after(const TwinCombat *twin, int loser, TwinLeft left, TwinStores stores) {
    State next = twin->turn->state;
    int slain = 0;

    next.is_first_turn = false;
    for (int s = 0; s < OD_SIDES; s++) {
        for (int i = 0; i < twin->side[s].models; i++) {
            Standing *model = &next.model[s][twin->turn->model_of[s][twin->side[s].record[i]]];
            model->might = stores.might[s][i];
            if (s != loser)
                continue;
            model->wounds = left.wounds[i];
            model->fate = left.fate[i];
            model->mount = left.mount[i];
            if (model->wounds == 0) {
                *model = (Standing){0};
                slain++;
            }
        }
    }
    for (; slain > 0; slain--)
        step_up(next.model[loser]);
    return next;
}

static TwinOutcome fight_on(const TwinCombat *twin, int loser, TwinLeft left, TwinStores stores) {
    const State next = state_after(twin, loser, left, stores);
    if (memcmp(&next, &twin->turn->state, sizeof next) == 0)
        return (TwinOutcome){.repeats = 1};

    TwinOutcome outcome = solve(twin->turn->fight, next);
    for (int s = 0; s < OD_SIDES; s++)
        for (int turns = TWIN_FOLLOWED_TURNS; turns > 0; turns--)
            outcome.of[s][TWIN_MEAN_SLAIN_AFTER + turns] =
                outcome.of[s][TWIN_MEAN_SLAIN_AFTER + turns - 1];
    return outcome;
}

static bool may_strike(const OdModel *model) {
    return (model->may & OD_MAY_STRIKE) && model->role == OD_ENGAGED && model->might > 0 &&
           model->heroic == OD_HEROIC_NONE && !model->transfixed;
}

/* max(V's best Strike, min(H's best Strike, no more Strikes)) */
static TwinOutcome declare(const Turn *turn, TwinGoal goal) {
    TwinCombat twin = twin_line_up(&turn->combat);
    twin.goal = goal;
    twin.fight_on = fight_on;
    twin.turn = turn;
    TwinOutcome best = twin_turn(twin);

    for (int s = OD_H; s >= OD_V; s--) {
        for (int r = 0; r < turn->combat.side[s].records; r++) {
            if (!may_strike(&turn->combat.side[s].record[r]))
                continue;
            Turn struck = *turn;
            struck.combat.side[s].record[r].heroic = OD_HEROIC_STRIKE;
            struck.combat.side[s].record[r].might--;
            best = twin_choose(goal, s, best, declare(&struck, goal), TWIN_RULES_ARE_SILENT);
        }
    }
    return best;
}

/* The results if nothing more happens. */
static TwinOutcome as_it_stands(const Fight *fight, const State *state) {
    TwinOutcome outcome = {0};
    for (int s = 0; s < OD_SIDES; s++) {
        const TwinSide *foes = &fight->side[!s];
        int slain = 0;
        for (int f = 0; f < foes->models; f++) {
            slain += state->model[!s][f].wounds == 0;
            outcome.of[s][TWIN_FOE_MEAN_SLAIN + foes->record[f]] += state->model[!s][f].wounds == 0;
        }
        outcome.of[s][TWIN_SLAIN + slain] = 1;
        outcome.of[s][TWIN_SLAYS_ALL] = slain == foes->models;
        outcome.of[s][TWIN_MEAN_SLAIN] = slain;
        for (int turns = 0; turns <= TWIN_FOLLOWED_TURNS; turns++)
            outcome.of[s][TWIN_MEAN_SLAIN_AFTER + turns] = slain;
    }
    return outcome;
}

/* What comes of playing this turn again for as long as it changes nothing. */
static TwinOutcome repeated(TwinOutcome turn, const TwinOutcome *now) {
    TwinOutcome sum = {0};
    turn.of[OD_V][TWIN_TURNS]++;
    twin_add(&sum, 1 / (1 - turn.repeats), turn);
    sum.repeats = 0;
    for (int s = 0; s < OD_SIDES; s++) {
        double *after = &sum.of[s][TWIN_MEAN_SLAIN_AFTER];
        after[0] = now->of[s][TWIN_MEAN_SLAIN];
        for (int turns = 1; turns <= TWIN_FOLLOWED_TURNS; turns++)
            after[turns] =
                turn.of[s][TWIN_MEAN_SLAIN_AFTER + turns] + turn.repeats * after[turns - 1];
    }
    return sum;
}

/* Guesses the state's lead, and plays by it, until that play gives the same lead. A fight that
 * never ends has a lead of 0. */
static TwinOutcome settle(const Fight *fight, State state) {
    const TwinOutcome now = as_it_stands(fight, &state);
    if (twin_lead(&now) != 0)
        return now;

    const Turn turn = turn_of(fight, state);
    TwinGoal goal = {.is_whole_fight = true};
    for (double low = -1 - SETTLED, high = 1 + SETTLED;;) {
        const TwinOutcome once = declare(&turn, goal);
        TwinOutcome outcome = once.repeats > 1 - SETTLED ? now : repeated(once, &now);
        const double lead = twin_lead(&outcome);

        outcome.doubt = MAX(outcome.doubt, once.doubt);
        if (state.is_first_turn || fabs(lead - goal.repeat_lead) < SETTLED)
            return outcome;
        g_assert(high - low > SETTLED / 100);
        if (lead > goal.repeat_lead)
            low = goal.repeat_lead;
        else
            high = goal.repeat_lead;
        goal.repeat_lead = lead > low && lead < high ? lead : (low + high) / 2;
    }
}

static TwinOutcome solve(const Fight *fight, State state) {
    const TwinOutcome *known = twin_recall(fight->memo, &state, sizeof state);
    return known ? *known : twin_remember(fight->memo, &state, sizeof state, settle(fight, state));
}

TwinOutcome twin_fight(const OdCombat *combat) {
    g_autoptr(GHashTable) memo = twin_memo_new();
    OdCombat everyone = *combat;
    Fight fight = {.combat = combat, .memo = memo};
    State state = {.is_first_turn = true};

    everyone.side[OD_V].shielding = everyone.side[OD_H].shielding = false;
    for (int s = 0; s < OD_SIDES; s++) {
        fight.side[s] = twin_line_up(&everyone).side[s];
        for (int m = 0; m < fight.side[s].models; m++) {
            const OdModel *model = fight.side[s].model[m];
            state.model[s][m] =
                (Standing){.wounds = model->wounds,
                           .fate = model->fate,
                           .mount = twin_is_mounted(model) ? model->mount_wounds : 0,
                           .might = model->might,
                           .engaged = model->role == OD_ENGAGED};
        }
    }
    return solve(&fight, state);
}
