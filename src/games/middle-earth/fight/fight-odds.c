/* Follows the chances of a solved fight forwards, under the best play. */
#include "games/middle-earth/fight/fight-private.h"

#include <string.h>

/* States that are reached less often than this cannot add up to 1e-9. */
#define NEGLIGIBLE 1e-18

/* Above this, taking a chance from 1 leaves too few digits. */
#define NEARLY_CERTAIN 0.999

enum { BLOCK = (OD_MAX_MIGHT + 1) * (OD_MAX_MIGHT + 1) };

typedef struct {
    double by_round[OD_FOLLOWED_ROUNDS]; /* the chance to be here when each round ends */
    double visits;
} Presence;

/* What the rounds from one block find out about the whole fight. */
typedef struct {
    double stalls;   /* the chance to reach a state in which no round changes anything */
    int most_rounds; /* that the fight can last, counted up to OD_FOLLOWED_ROUNDS + 1 */
} Findings;

/* The chances on their way through the fight. A round changes only its loser's life, so blocks that
 * share neither life never write to the same place in the first two. */
typedef struct {
    /* The round from one state: what is still to take, at [loser][state][wounds]. */
    double (*taking[OD_SIDES])[OD_MAX_BLOWS + 1];
    Presence *arrivals[OD_SIDES]; /* at [the last round's loser][state] */
    Presence *presence;           /* all arrivals and repeats, once the state is followed */
    Findings *findings;           /* of each block */
} Flow;

/* The rounds from one block. */
typedef struct {
    const OdFightSolver *solver;
    const Flow *flow;
    Findings *findings;
    double dealt[OD_SIDES][OD_MAX_BLOWS + 1];
    /* The block's wound rolls, as far as they have been needed. */
    OdWoundEnds *ends[OD_SIDES];
    bool known[OD_SIDES][BLOCK];
    double changes; /* the chance that the current round changes anything */
} Walk;

/* Fills in the chance of each side winning the duel with each state of the block. */
static void follow_duel(const OdFightSolver *solver, const OdRoundKind *kind, int from,
                        double won[OD_SIDES][BLOCK]) {
    bool strikes[OD_SIDES] = {false, false};
    od_fight_solver_declare(solver, kind, from, strikes, OD_NOBODY);
    const int declared = od_fight_solver_after_strikes(solver, from, strikes);

    for (OdStanding standing = 0; standing < OD_STANDINGS; standing++) {
        const double chance = od_fight_solver_standing_chance(solver, strikes, standing);
        if (chance == 0)
            continue;
        od_reroll_game_solve(kind->game, &kind->mid[declared].scored[standing]);
        const OdScoreGrid scores = od_reroll_game_outcomes(kind->game);

        for (int cell = 0; cell < OD_FACES * OD_FACES; cell++) {
            int score[OD_SIDES] = {cell / OD_FACES + 1, cell % OD_FACES + 1};
            const double flow = chance * scores.at[score[OD_V] - 1][score[OD_H] - 1];
            if (flow == 0)
                continue;
            const int paid =
                od_fight_solver_bid_out(solver, kind, declared, standing, score) % solver->block;
            won[OD_V][paid] += flow * od_fight_solver_v_takes(solver, standing, score);
            won[OD_H][paid] += flow * (1 - od_fight_solver_v_takes(solver, standing, score));
        }
    }
}

static void follow_blows(Walk *walk, const OdRoundKind *kind, int from, int state, int winner,
                         double flow) {
    const OdFightSolver *solver = walk->solver;
    const int might = od_fight_solver_might(solver, state, winner);
    OdWoundEnds *ends = &walk->ends[winner][state % solver->block];

    if (!walk->known[winner][state % solver->block])
        od_wound_plan_outcomes(od_fight_solver_blows(solver, kind, state, winner), ends);
    walk->known[winner][state % solver->block] = true;
    walk->dealt[!winner][0] += flow;
    for (int spent = 0; spent <= might; spent++) {
        double *taking = walk->flow->taking[!winner][state - spent * solver->might_stride[winner]];
        double changes = 0;
        for (int wounds = 0; wounds <= kind->blows[winner]; wounds++) {
            const double chance = flow * ends->at[wounds][spent];
            taking[wounds] += chance;
            walk->dealt[winner][wounds] += chance;
            if (state != from || wounds > 0 || spent > 0)
                changes += chance;
        }
        walk->changes += changes;
    }
}

/* Moves all that the loser has pending in this state on to lower ones. */
static void follow_fate(const Walk *walk, int state, int loser, int most_wounds) {
    for (int wounds = 1; wounds <= most_wounds; wounds++) {
        const double flow = walk->flow->taking[loser][state][wounds];
        if (flow == 0)
            continue;
        OdWoundsDue next[OD_FACES];
        const int count = od_fight_solver_roll_fate(
            walk->solver, (OdWoundsDue){.state = state, .pending = wounds}, loser, next);
        walk->flow->taking[loser][state][wounds] = 0;
        for (int i = 0; i < count; i++)
            walk->flow->taking[loser][next[i].state][next[i].pending] += flow / count;
    }
}

static void add_presence(Presence *restrict sum, double chance, const Presence *restrict part) {
    for (int round = 0; round < OD_FOLLOWED_ROUNDS; round++)
        sum->by_round[round] += chance * part->by_round[round];
    sum->visits += chance * part->visits;
}

/* Has the loser take what the round from `from` dealt it, and notes where that leaves the fight. */
static void follow_wounds(const Walk *walk, int from, int loser, int most_wounds,
                          const Presence *starts) {
    const OdFightSolver *solver = walk->solver;
    const int life = od_fight_solver_life(solver, from, loser);
    const int most_lost = MIN(life, most_wounds + solver->fight.fighter[loser].fate);

    for (int lost = 0; lost <= most_lost; lost++) {
        const int top = from - lost * solver->life_stride[loser];
        /* Wounds are left pending only by the round itself, or by a roll for Fate. */
        const bool pending = lost == 0 || life - lost >= solver->fight.fighter[loser].wounds;
        for (int state = top; state >= top - from % solver->block; state--) {
            if (pending)
                follow_fate(walk, state, loser, most_wounds);
            const double flow = walk->flow->taking[loser][state][0];
            if (flow == 0)
                continue;
            walk->flow->taking[loser][state][0] = 0;
            add_presence(&walk->flow->arrivals[loser][state], flow, starts);
        }
    }
}

/* Adds to `starts` the rounds that follow one that changed nothing. */
static void follow_repeats(Walk *walk, int from, Presence *starts) {
    double stay = 0;
    for (int s = 0; s < OD_SIDES; s++) {
        stay += walk->flow->taking[s][from][0];
        walk->flow->taking[s][from][0] = 0;
    }
    for (int round = 1; round < OD_FOLLOWED_ROUNDS; round++) {
        starts->by_round[round] += stay * starts->by_round[round - 1];
        if (starts->by_round[round] > 0)
            walk->findings->most_rounds = MAX(walk->findings->most_rounds, round + 1);
    }
    if (stay > 0 || walk->flow->presence[from].by_round[OD_FOLLOWED_ROUNDS - 1] > 0)
        walk->findings->most_rounds = OD_FOLLOWED_ROUNDS + 1;

    if (walk->changes == 0)
        walk->findings->stalls += starts->visits;
    else
        starts->visits /= stay > NEARLY_CERTAIN ? walk->changes : 1 - stay;
    walk->flow->presence[from].visits = starts->visits;
}

/* Plays one round from `from`, which the fight is in at the start of each round as `starts` says.
 */
static void follow_round(Walk *walk, const OdRoundKind *kind, int from, Presence starts,
                         bool repeats) {
    const OdFightSolver *solver = walk->solver;
    const int base = from - from % solver->block;
    double won[OD_SIDES][BLOCK] = {0};

    walk->changes = 0;
    follow_duel(solver, kind, from, won);
    for (int s = 0; s < OD_SIDES; s++)
        for (int state = base; state <= from; state++)
            if (won[s][state - base] > 0)
                follow_blows(walk, kind, from, state, s, won[s][state - base]);

    if (repeats)
        follow_repeats(walk, from, &starts);
    for (int loser = 0; loser < OD_SIDES; loser++)
        follow_wounds(walk, from, loser, kind->blows[!loser], &starts);
}

static Walk start_walk(OdArena *arena, const OdFightSolver *solver, const Flow *flow, int state) {
    Walk walk = {
        .solver = solver, .flow = flow, .findings = &flow->findings[state / solver->block]};
    for (int s = 0; s < OD_SIDES; s++)
        walk.ends[s] = od_arena_array(arena, OdWoundEnds, solver->block);
    return walk;
}

static void follow_first_round(OdFightOdds *odds, OdFightSolver *solver, const Flow *flow) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const int start = solver->states - 1;
    Walk walk = start_walk(scratch, solver, flow, start);

    od_fight_solver_open(solver, start);
    follow_round(&walk, solver->first, start, (Presence){.by_round[0] = 1, .visits = 1}, false);
    odds->mean_rounds.value = 1;
    for (int s = 0; s < OD_SIDES; s++)
        for (int wounds = 0; wounds <= OD_MAX_BLOWS; wounds++)
            odds->first_wounds[s][wounds].value = walk.dealt[s][wounds];
}

static bool is_worth_following(const OdFightSolver *solver, const Presence *presence) {
    return presence->visits > (solver->may_stall ? 0 : NEGLIGIBLE);
}

static void follow_block(const OdFightSolver *solver, int first_state, void *data) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const Flow *flow = data;
    Walk walk = start_walk(scratch, solver, flow, first_state);

    for (int state = first_state + solver->block - 1; state >= first_state; state--) {
        Presence *presence = &flow->presence[state];
        for (int loser = 0; loser < OD_SIDES; loser++)
            add_presence(presence, 1, &flow->arrivals[loser][state]);
        if (od_fight_solver_is_over(solver, state) || !is_worth_following(solver, presence))
            continue;
        Presence starts = {.visits = presence->visits};
        memcpy(&starts.by_round[1], presence->by_round, sizeof(double) * (OD_FOLLOWED_ROUNDS - 1));
        follow_round(&walk, solver->later, state, starts, true);
    }
}

static void add_ending(OdFightOdds *odds, const OdFightSolver *solver, int state,
                       const Presence *presence) {
    const int side = od_fight_solver_life(solver, state, OD_V) > 0 ? OD_V : OD_H;
    double so_far = 0;

    odds->survives[side].value += presence->visits;
    odds->life_left[side][od_fight_solver_life(solver, state, side)].value += presence->visits;
    odds->might_left[side][od_fight_solver_might(solver, state, side)].value += presence->visits;
    for (int round = 0; round < OD_FOLLOWED_ROUNDS; round++) {
        so_far += presence->by_round[round];
        odds->won_by[side][round].value += so_far;
    }
}

static void keep_possible(OdNumber *chance) {
    if (chance->value == 0)
        chance->value = NEGLIGIBLE;
}

/* For a state that is too rare to follow: no way in which `side` could win from it is left at 0. */
static void keep_wins_possible(OdFightOdds *odds, const OdFightSolver *solver, int state,
                               const Presence *presence, int side) {
    const int might = od_fight_solver_might(solver, state, side);
    const int foe_life = od_fight_solver_life(solver, state, !side);
    if (!od_fight_could_slay(&solver->fight, side, might, foe_life))
        return;

    keep_possible(&odds->survives[side]);
    for (int life = od_fight_solver_life(solver, state, side); life > 0; life--)
        keep_possible(&odds->life_left[side][life]);
    for (int left = 0; left <= might; left++)
        keep_possible(&odds->might_left[side][left]);

    const int wounds = MIN(foe_life, solver->fight.fighter[!side].wounds);
    const int blows = solver->later->blows[side];
    const int fewest_rounds = (wounds + blows - 1) / blows;
    int arrives = 0;
    while (arrives < OD_FOLLOWED_ROUNDS && presence->by_round[arrives] == 0)
        arrives++;
    for (int round = arrives + fewest_rounds; round < OD_FOLLOWED_ROUNDS; round++)
        keep_possible(&odds->won_by[side][round]);
}

static void settle_odds(OdFightOdds *odds, int most_rounds) {
    od_settle_chances(odds->survives, OD_SIDES, odds->stalemate.value == 0);
    od_settle_chances(&odds->stalemate, 1,
                      odds->survives[OD_V].value + odds->survives[OD_H].value == 0);
    for (int s = 0; s < OD_SIDES; s++) {
        const bool always_survives = odds->survives[s].value == 1;
        od_settle_chances(odds->first_wounds[s], OD_MAX_BLOWS + 1, true);
        od_settle_chances(odds->life_left[s], OD_MAX_LIFE + 1, always_survives);
        od_settle_chances(odds->might_left[s], OD_MAX_MIGHT + 1, always_survives);
        for (int round = 1; round <= OD_FOLLOWED_ROUNDS; round++)
            od_settle_chances(&odds->won_by[s][round - 1], 1,
                              always_survives && round >= most_rounds);
    }
}

static Flow new_flow(OdArena *arena, const OdFightSolver *solver) {
    Flow flow = {.presence = od_arena_array(arena, Presence, solver->states),
                 .findings = od_arena_array(arena, Findings, solver->states / solver->block)};
    for (int s = 0; s < OD_SIDES; s++) {
        flow.taking[s] = od_arena_alloc(arena, sizeof *flow.taking[s] * solver->states);
        flow.arrivals[s] = od_arena_array(arena, Presence, solver->states);
    }
    return flow;
}

static Findings all_findings(const OdFightSolver *solver, const Flow *flow) {
    Findings all = {0};
    for (int block = 0; block < solver->states / solver->block; block++) {
        all.stalls += flow->findings[block].stalls;
        all.most_rounds = MAX(all.most_rounds, flow->findings[block].most_rounds);
    }
    return all;
}

const OdFightOdds *od_fight_solver_odds(OdArena *arena, OdFightSolver *solver, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdFightOdds *odds = od_arena_array(arena, OdFightOdds, 1);
    Flow flow = new_flow(scratch, solver);

    follow_first_round(odds, solver, &flow);
    if (!od_fight_solver_each_block(solver, OD_FROM_THE_START, follow_block, &flow, job))
        return NULL;

    Findings findings = all_findings(solver, &flow);
    for (int state = solver->states - 1; state >= 0; state--) {
        const Presence *presence = &flow.presence[state];
        if (od_fight_solver_is_over(solver, state))
            add_ending(odds, solver, state, presence);
        else if (is_worth_following(solver, presence))
            odds->mean_rounds.value += presence->visits;
    }
    for (int state = solver->states - 1; state >= 0; state--) {
        const Presence *presence = &flow.presence[state];
        if (presence->visits == 0 || is_worth_following(solver, presence) ||
            od_fight_solver_is_over(solver, state))
            continue;
        findings.most_rounds = OD_FOLLOWED_ROUNDS + 1;
        for (int s = 0; s < OD_SIDES; s++)
            keep_wins_possible(odds, solver, state, presence, s);
    }
    odds->stalemate =
        solver->may_stall ? od_about(findings.stalls) : od_exactly(od_whole(arena, 0));
    settle_odds(odds, findings.most_rounds);
    return odds;
}

struct OdFightLengths {
    OdFightSolver *solver;
    Flow flow;    /* empty between rounds */
    double *left; /* by state */
};

/* Plays one round, and adds the rounds that are left wherever it leads. */
static double rounds_from(const OdFightLengths *lengths, Walk *walk, const OdRoundKind *kind,
                          int from, bool repeats) {
    const OdFightSolver *solver = lengths->solver;
    follow_round(walk, kind, from, (Presence){.visits = 1}, repeats);
    double rounds = repeats ? lengths->flow.presence[from].visits : 1;

    for (int loser = 0; loser < OD_SIDES; loser++) {
        for (int lost = od_fight_solver_life(solver, from, loser); lost >= 0; lost--) {
            const int top = from - lost * solver->life_stride[loser];
            for (int state = top - from % solver->block; state <= top; state++) {
                double *chance = &lengths->flow.arrivals[loser][state].visits;
                rounds += *chance * lengths->left[state];
                *chance = 0;
            }
        }
    }
    return rounds;
}

const OdFightLengths *od_fight_solver_lengths(OdArena *arena, OdFightSolver *solver,
                                              const OdJob *job) {
    OdFightLengths *lengths = od_arena_array(arena, OdFightLengths, 1);
    *lengths = (OdFightLengths){.solver = solver,
                                .flow = new_flow(arena, solver),
                                .left = od_arena_array(arena, double, solver->states)};

    for (int first = 0; first < solver->states; first += solver->block) {
        if (od_job_cancelled(job))
            return NULL;
        if (od_fight_solver_is_over(solver, first))
            continue;
        g_autoptr(OdArena) scratch = od_arena_new();
        Walk walk = start_walk(scratch, solver, &lengths->flow, first);
        for (int state = first; state < first + solver->block; state++)
            lengths->left[state] = rounds_from(lengths, &walk, solver->later, state, true);
    }
    return lengths;
}

double od_fight_mean_rounds(const OdFightLengths *lengths, OdFightState start) {
    OdFightSolver *solver = lengths->solver;
    const int state = od_fight_solver_number(solver, start);
    if (solver->first == solver->later)
        return lengths->left[state];

    g_autoptr(OdArena) scratch = od_arena_new();
    Walk walk = start_walk(scratch, solver, &lengths->flow, state);
    od_fight_solver_open(solver, state);
    return rounds_from(lengths, &walk, solver->first, state, false);
}
