#include "games/middle-earth/combat/combat-flow.h"

#include "core/sum.h"

typedef struct {
    OdArena *scratch;
    const OdCombatSolver *solver;
    const OdCombatFlow *flow;
    /* The chance of each way into a side's strikes: at variant x purses + purse. */
    OdDuelEnds ends;
    OdSum *exact[OD_SIDES]; /* without Might, in their place: one for each variant */
    OdExact v_wins[2];      /* without Might: by whether the duel matters */
} Duels;

static OdExact exact_v_wins(Duels *duels, bool matters) {
    if (duels->v_wins[matters])
        return duels->v_wins[matters];

    OdDuel duel = duels->solver->duel;
    for (int s = 0; !matters && s < OD_SIDES; s++) {
        duel.side[s].banner = false;
        for (int i = 0; i < duel.side[s].models; i++)
            duel.side[s].model[i].reroll = false;
    }
    duels->v_wins[matters] = od_duel_chance(duels->scratch, &duel);
    return duels->v_wins[matters];
}

static void add_exact_duel(Duels *duels, int roll) {
    const OdCombatSolver *solver = duels->solver;
    OdArena *scratch = duels->scratch;
    OdExact v_wins = exact_v_wins(duels, od_combat_matters(solver, roll));

    for (int s = 0; s < OD_SIDES; s++)
        od_sum_add(scratch, &duels->exact[s][od_combat_variant(solver, s, roll)],
                   od_exactly(s == OD_V ? v_wins : od_complement(scratch, v_wins)),
                   od_exactly(od_ratio(scratch, 1, solver->rolls)));
}

static void add_might_duel(const Duels *duels, int roll) {
    const OdCombatSolver *solver = duels->solver;
    const OdCombatFlow *flow = duels->flow;
    OdDuelEnds ends = duels->ends;

    for (int s = 0; s < OD_SIDES; s++)
        ends.chance[s] += od_combat_variant(solver, s, roll) * solver->purses.count;
    for (OdStanding standing = 0; standing < OD_STANDINGS; standing++) {
        if (flow->standing[standing] == 0)
            continue;
        const OdStakes stakes = od_combat_stakes(solver, flow->purse, roll, standing);
        od_might_duel_solve(solver->might_duel, &stakes);
        od_might_duel_add_ends(solver->might_duel, flow->standing[standing] / solver->rolls, ends,
                               flow->paying);
    }
}

static void follow_strikes(const Duels *duels, int side, int variant) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdCombatSolver *solver = duels->solver;
    const OdStrikes *strikes = &solver->strikes[side][variant];
    const double *entered = &duels->ends.chance[side][variant * solver->purses.count];
    const int purse = duels->flow->purse;
    int last = 0;

    for (int left = 0; left <= purse; left++)
        last = MAX(last, strikes->entry[left]->index);
    OdSum *through = od_arena_array(scratch, OdSum, last + 1);
    through[strikes->entry[purse]->index] = duels->exact[side][variant];
    for (int left = 0; left <= purse; left++)
        through[strikes->entry[left]->index].value += entered[left];

    for (int index = last; index >= 0; index--) {
        const OdNumber chance = od_sum_so_far(through[index]);
        if (chance.exact ? od_sign(chance.exact) == 0 : chance.value == 0)
            continue;
        const OdWoundingNode *node = g_ptr_array_index(strikes->solver->nodes, index);
        if (node->edges == 0)
            duels->flow->visit(duels->flow->data, strikes->solver, &node->state, chance);
        for (int i = 0; i < node->edges; i++)
            od_sum_add(scratch, &through[node->edge[i].to->index], chance, node->edge[i].chance);
    }
}

bool od_combat_follow(const OdCombatSolver *solver, const OdCombatFlow *flow) {
    g_autoptr(OdArena) scratch = od_arena_new();
    Duels duels = {.scratch = scratch, .solver = solver, .flow = flow};

    for (int s = 0; s < OD_SIDES; s++) {
        duels.ends.chance[s] =
            od_arena_array(scratch, double, solver->variants[s] * solver->purses.count);
        duels.exact[s] = od_arena_array(scratch, OdSum, solver->variants[s]);
    }
    for (int roll = 0; roll < solver->rolls; roll++) {
        if (od_job_cancelled(solver->effort.job))
            return false;
        if (solver->effort.exact)
            add_exact_duel(&duels, roll);
        else
            add_might_duel(&duels, roll);
    }
    for (int s = 0; s < OD_SIDES; s++)
        for (int variant = 0; variant < solver->variants[s]; variant++)
            follow_strikes(&duels, s, variant);
    return true;
}
