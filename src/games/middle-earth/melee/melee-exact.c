#include "games/middle-earth/melee/melee-exact.h"

#include "games/middle-earth/melee/melee-work.h"
#include "games/middle-earth/melee/turn-play.h"

/* The digits grow with the states, and the work with both. */
enum { MOST_STATES = 100 };
#define MOST_STEPS 1e6

/* The doubles leave so little to improve that the second play nearly always confirms the first. */
enum { MOST_PLAYS = 8 };

typedef struct {
    OdArena *arena;
    OdMelee *melee;
    const OdJob *job;
    OdExact *value;       /* of each state */
    OdOutcomes *outcomes; /* of a later turn from it */
    OdExact *changes;     /* the chance that such a turn leads to another state */
} Course;

static OdOutcomes play(const Course *course, int state, bool first) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdTurn *turn = od_exact_turn(scratch, course->melee, state, first, course->value, course->job);
    return od_turn_outcomes(course->arena, turn, 0);
}

/* The value that the best play for the state's present value leads to, if it is kept up. */
static OdExact value_by_play(const Course *course, int state) {
    OdArena *arena = course->arena;
    const OdOutcomes outcomes = play(course, state, false);
    OdExact changes = od_whole(arena, 0);
    OdSum worth = {0};

    for (int i = 0; i < outcomes.count; i++) {
        const OdOutcome *outcome = &outcomes.of[i];
        if (outcome->state == state)
            continue;
        changes = od_add(arena, changes, outcome->chance.exact);
        od_sum_add_exactly(arena, &worth, outcome->chance.exact, course->value[outcome->state]);
    }
    course->outcomes[state] = outcomes;
    course->changes[state] = changes;
    return worth.exact ? od_div(arena, worth.exact, changes) : NULL;
}

/* A value is right once the best play for it gives it back. False if none was found. */
static bool find_value(const Course *course, int state) {
    mpq_ptr guess = od_arena_rational(course->arena);
    mpq_set_d(guess, course->melee->value[state]);
    course->value[state] = guess;
    if (od_melee_winner(course->melee, state) != OD_NEITHER_SIDE)
        return true;

    for (int plays = 0; plays < MOST_PLAYS; plays++) {
        OdExact value = value_by_play(course, state);
        if (!value || mpq_equal(value, course->value[state]))
            return value != NULL;
        course->value[state] = value;
        course->melee->value[state] = od_nearest_double(value);
    }
    return false;
}

static void spread(OdArena *arena, OdSum *arrivals, OdExact turns, OdOutcomes outcomes,
                   int but_for) {
    for (int i = 0; i < outcomes.count; i++)
        if (outcomes.of[i].state != but_for)
            od_sum_add_exactly(arena, &arrivals[outcomes.of[i].state], turns,
                               outcomes.of[i].chance.exact);
}

static const OdExactCourse *follow(const Course *course) {
    OdArena *arena = course->arena;
    const int states = course->melee->states;
    const OdOutcomes first = play(course, states - 1, true);
    OdSum *after_first = od_arena_array(arena, OdSum, states),
          *arrivals = od_arena_array(arena, OdSum, states);
    OdExactCourse *exact = od_arena_array(arena, OdExactCourse, 1);

    *exact = (OdExactCourse){
        .after_first = after_first, .arrivals = arrivals, .mean_turns = od_whole(arena, 1)};
    spread(arena, after_first, exact->mean_turns, first, states);
    spread(arena, arrivals, exact->mean_turns, first, states);
    for (int state = states - 1; state >= 0; state--) {
        if (!arrivals[state].exact || !course->changes[state])
            continue;
        OdExact turns = od_div(arena, arrivals[state].exact, course->changes[state]);
        exact->mean_turns = od_add(arena, exact->mean_turns, turns);
        spread(arena, arrivals, turns, course->outcomes[state], state);
    }
    return od_job_cancelled(course->job) ? NULL : exact;
}

const OdExactCourse *od_melee_exact_course(OdArena *arena, OdMelee *melee, const OdJob *job) {
    if (melee->purses.count > 1 || melee->may_stall || melee->states > MOST_STATES ||
        od_melee_work(&melee->combat).steps > MOST_STEPS)
        return NULL;

    const Course course = {.arena = arena,
                           .melee = melee,
                           .job = job,
                           .value = od_arena_array(arena, OdExact, melee->states),
                           .outcomes = od_arena_array(arena, OdOutcomes, melee->states),
                           .changes = od_arena_array(arena, OdExact, melee->states)};
    for (int state = 0; state < melee->states; state++)
        if (!find_value(&course, state))
            return NULL;
    return follow(&course);
}
