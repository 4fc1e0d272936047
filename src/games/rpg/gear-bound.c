#include "games/rpg/gear-bound.h"

/* A set that passes this many of the most useful tests is seldom put to the rest. */
#define FRONT_TESTS 96
#define LONGEST_PAUSE 64

struct OdGearBound {
    const OdGear *gear;
    OdInequalities made;
    int pause, paused; /* the sets to go between two uses of all tests, and those that have */
};

OdGearBound *od_gear_bound_new(OdArena *arena, const OdGear *gear, OdStats known, double goal,
                               OdBoundEffort effort, const OdJob *job) {
    OdGearBound *bound = od_arena_array(arena, OdGearBound, 1);
    bound->gear = gear;
    bound->made = od_gear_inequalities(arena, gear, known, goal, effort, job);
    return bound;
}

double od_gear_bound_ceiling(const OdGearBound *bound) {
    if (!bound->made.prunes)
        return INFINITY;
    double rise = 0;
    for (int stretch = 0; stretch < bound->made.stretches; stretch++) {
        const OdBoundTest *tests = &bound->made.test[stretch * bound->made.tests];
        double least = INFINITY;
        for (int i = 0; i < bound->made.tests; i++)
            least =
                fmin(least, od_point_dot(tests[i].weights, bound->made.base) + tests[i].opening);
        rise = fmax(rise, least / tests[0].root_speed);
    }
    return bound->made.taken_out * pow(od_bound_root(bound->made.hasted, bound->made.goal) + rise,
                                       od_bound_terms(bound->made.hasted));
}

void od_gear_bound_aim(OdGearBound *bound, double goal) {
    if (!bound->made.prunes)
        return;
    /* Over a stretch, a higher goal lifts the root of L T by at least as much as at the lowest
     * speed. */
    const double rise = od_bound_root(bound->made.hasted, goal / bound->made.taken_out) -
                        od_bound_root(bound->made.hasted, bound->made.goal);
    for (int i = 0; i < bound->made.stretches * bound->made.tests; i++)
        bound->made.test[i].constant =
            bound->made.test[i].opening - rise * bound->made.test[i].root_speed;
}

/* Adds the most that the slot can give to each test, or with `times` -1 takes it off. */
static void add_slot(OdGearBound *bound, const OdSlot *slot, double times) {
    if (!bound->made.prunes)
        return;
    od_gear_spend(bound->gear, (gint64)bound->made.stretches * bound->made.tests *
                                   (slot->picks + OD_SLOT_STEPS));
    for (int i = 0; i < bound->made.stretches * bound->made.tests; i++) {
        OdBoundTest *test = &bound->made.test[i];
        test->constant +=
            times * od_point_dot(test->weights, *od_slot_best_pick(slot, test->weights));
    }
}

void od_gear_bound_close_slot(OdGearBound *bound, const OdSlot *slot) {
    add_slot(bound, slot, -1);
}

/* A test that prunes moves towards the front, so that the useful ones are tried first. */
static bool fails_any(const OdGear *gear, OdBoundTest *tests, int first, int end, OdPoint point) {
    for (int i = first; i < end; i++) {
        if (od_bound_slack(&tests[i], point) < 0) {
            const int place = MIN(i / 2, FRONT_TESTS - 1 - i % (FRONT_TESTS / 2));
            const OdBoundTest useful = tests[i];
            tests[i] = tests[place];
            tests[place] = useful;
            od_gear_spend(gear, i - first + OD_SLOT_STEPS);
            return true;
        }
    }
    od_gear_spend(gear, end - first);
    return false;
}

/* To skip a test is always sound. The less the later ones prune, the more often they are skipped.
 */
static bool fails_in_stretch(OdGearBound *bound, int stretch, OdPoint point) {
    OdBoundTest *tests = &bound->made.test[stretch * bound->made.tests];
    const int front = MIN(bound->made.tests, FRONT_TESTS);

    if (fails_any(bound->gear, tests, 0, front, point))
        return true;
    if (bound->paused < bound->pause) {
        bound->paused++;
        return false;
    }
    const bool fails = fails_any(bound->gear, tests, front, bound->made.tests, point);
    bound->paused = 0;
    bound->pause = fails ? 0 : MIN(bound->pause + 1, LONGEST_PAUSE);
    return fails;
}

bool od_gear_bound_is_hopeless(OdGearBound *bound, OdPoint point) {
    for (int stretch = 0; stretch < bound->made.stretches; stretch++)
        if (!fails_in_stretch(bound, stretch, point))
            return false;
    return bound->made.prunes;
}

static OdSlot sift_slot(OdArena *arena, OdGearBound *bound, const OdSlot *slot, OdPoint base,
                        const OdJob *job) {
    if (od_job_cancelled(job))
        return *slot;
    OdSlot kept = {.pick = od_arena_array(arena, OdPick, slot->picks)};

    add_slot(bound, slot, -1);
    for (int i = 0; i < slot->picks; i++) {
        bound->pause = 0;
        if (od_job_cancelled(job) ||
            !od_gear_bound_is_hopeless(bound, od_point_add(base, slot->pick[i].point, 1))) {
            kept.pick[kept.picks] = slot->pick[i];
            kept.picks++;
        }
    }
    add_slot(bound, slot, 1);
    return kept;
}

OdGear *od_gear_bound_sift(OdArena *arena, OdGearBound *bound, const OdGear *gear,
                           const OdJob *job) {
    OdGear *sifted = od_arena_array(arena, OdGear, 1);
    const OdPoint base = od_point_of(gear->base);

    *sifted = *gear;
    sifted->slot = od_arena_array(arena, OdSlot, gear->slots);
    for (int s = 0; s < gear->slots; s++) {
        sifted->slot[s] = sift_slot(arena, bound, &gear->slot[s], base, job);
        if (sifted->slot[s].picks == 0)
            return NULL;
    }
    od_gear_find_range(arena, sifted);
    return sifted;
}
