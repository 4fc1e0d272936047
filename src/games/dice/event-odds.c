#include "games/dice/event-odds.h"

/* An OdEventWays that is still being counted. */
typedef struct {
    mpz_ptr all, event, given, both;
} Tally;

static Tally tally_new(OdArena *arena) {
    return (Tally){.all = od_arena_integer(arena),
                   .event = od_arena_integer(arena),
                   .given = od_arena_integer(arena),
                   .both = od_arena_integer(arena)};
}

/* For one value of a, a condition's margin is a straight line in b. This is the last b of the
 * stretch that starts at `b.least` and over which the margin keeps its sign. */
static int stretch_end(const OdCondition *condition, int a, OdDiceRange b) {
    if (!condition->stated)
        return b.most;
    const int margin = od_condition_margin(condition, a, b.least);
    const int slope = od_condition_margin(condition, a, b.least + 1) - margin;
    if (margin == 0 && slope != 0)
        return b.least;
    if (margin * slope >= 0)
        return b.most;
    const int steps = (ABS(margin) - 1) / ABS(slope);
    return MIN(b.least + steps, b.most);
}

/* Adds one row of the grid, in at most five stretches, each of which is all of a kind. */
static void add_row(const Tally *tally, const OdDiceQuestion *question, int a, OdDiceRange b,
                    mpz_ptr scratch) {
    mpz_srcptr weight = &question->a->ways.weight[a - question->a->range.least];
    while (b.least <= b.most) {
        const int event_end = stretch_end(&question->event, a, b);
        const int given_end = stretch_end(&question->given, a, b);
        const OdDiceRange stretch = {.least = b.least, .most = MIN(event_end, given_end)};
        const bool event = od_condition_holds(&question->event, a, b.least);
        const bool given = od_condition_holds(&question->given, a, b.least);

        od_roll_ways(scratch, question->b, stretch);
        mpz_mul(scratch, scratch, weight);
        mpz_add(tally->all, tally->all, scratch);
        if (event)
            mpz_add(tally->event, tally->event, scratch);
        if (given)
            mpz_add(tally->given, tally->given, scratch);
        if (event && given)
            mpz_add(tally->both, tally->both, scratch);
        b.least = stretch.most + 1;
    }
}

static OdDiceRange overlap(OdDiceRange one, OdDiceRange other) {
    return (OdDiceRange){.least = MAX(one.least, other.least), .most = MIN(one.most, other.most)};
}

OdEventWays od_event_ways(OdArena *arena, const OdDiceQuestion *question, OdDiceRange a,
                          OdDiceRange b) {
    const OdDiceRange rows = overlap(a, question->a->range);
    const OdDiceRange columns = overlap(b, question->b->range);
    const Tally tally = tally_new(arena);
    mpz_ptr scratch = od_arena_integer(arena);

    for (int value = rows.least; value <= rows.most; value++)
        add_row(&tally, question, value, columns, scratch);
    return (OdEventWays){
        .all = tally.all, .event = tally.event, .given = tally.given, .both = tally.both};
}

OdEventOdds od_event_odds(OdArena *arena, const OdDiceQuestion *question) {
    const OdEventWays ways = od_event_ways(arena, question, question->a->range, question->b->range);
    return (OdEventOdds){
        .ways = ways,
        .event = od_quotient(arena, ways.event, ways.all),
        .given = od_quotient(arena, ways.given, ways.all),
        .both = od_quotient(arena, ways.both, ways.all),
        .chance = mpz_sgn(ways.given) != 0 ? od_quotient(arena, ways.both, ways.given) : NULL,
    };
}
