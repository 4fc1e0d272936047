#include "formula/read/functions.h"

#include "report/text.h"

enum { ANY = G_MAXINT };

static const OdFormulaFunction functions[OD_FUNCTIONS] = {
    [OD_FUNCTION_IF] = {"if", "if(d20>=11, d8, 0)",
                        N_("One value if a test holds, and else another"), true, 3, 3},
    [OD_FUNCTION_SUM] = {"sum", "sum(3d6)", N_("The total"), true, 1, ANY},
    [OD_FUNCTION_HIGHEST] = {"highest", "highest(4d6, 3)",
                             N_("The highest of a pool, or so many of them"), true, 1, 2},
    [OD_FUNCTION_LOWEST] = {"lowest", "lowest(4d6, 3)",
                            N_("The lowest of a pool, or so many of them"), true, 1, 2},
    [OD_FUNCTION_NTH] = {"nth", "nth(3d6, 2)", N_("The first, second or third highest, and so on"),
                         true, 2, 2},
    [OD_FUNCTION_COUNT] = {"count", "count(5d6>=4)", N_("How many of a pool pass a test"), true, 1,
                           1},
    [OD_FUNCTION_MATCHES] = {"matches", "matches(5d6)", N_("The most that are alike"), true, 1, 1},
    [OD_FUNCTION_STRAIGHT] = {"straight", "straight(5d6)", N_("The longest run"), true, 1, 1},
    [OD_FUNCTION_DIFFERENT] = {"different", "different(5d6)",
                               N_("How many different values there are"), true, 1, 1},
    [OD_FUNCTION_POOL] = {"pool", "pool(2d6, d8)", N_("Several rolls as one pool"), true, 1, ANY},
    [OD_FUNCTION_REPEAT] = {"repeat", "repeat(3, d6+1)", N_("A pool of so many new rolls"), true, 2,
                            2},
    [OD_FUNCTION_CHANCE] = {"chance", "chance(1/3)", N_("Yes with that chance"), true, 1, 1},
    [OD_FUNCTION_TRIES] = {"tries", "tries(d6=6)", N_("How many tries until a test first holds"),
                           true, 1, 1},
    [OD_FUNCTION_SPIN] = {"spin", "spin({red:3, blue:8})", N_("One of a list, put back"), true, 1,
                          1},
    [OD_FUNCTION_DRAW] = {"draw", "draw(deck, 5)", N_("From a bag, not put back"), true, 1, 2},
    [OD_FUNCTION_RANK] = {"rank", "rank(draw(deck))", N_("A card’s rank, from 1 to 13"), true, 1,
                          1},
    [OD_FUNCTION_SUIT] = {"suit", "suit(draw(deck))", N_("A card’s suit"), true, 1, 1},
    [OD_FUNCTION_P] = {"P", "P(a=6 | a>b)", N_("The chance of an event, perhaps given another"),
                       true, 1, 2},
    [OD_FUNCTION_MEAN] = {"mean", "mean(3d6)", N_("The average"), true, 1, 1},
    [OD_FUNCTION_VARIANCE] = {"variance", "variance(3d6)",
                              N_("The mean squared distance from the average"), true, 1, 1},
    [OD_FUNCTION_DEVIATION] = {"deviation", "deviation(3d6)",
                               N_("The standard deviation, or spread"), true, 1, 1},
    [OD_FUNCTION_MIN] = {"min", "min(d6, 4)", N_("The smallest"), true, 1, ANY},
    [OD_FUNCTION_MAX] = {"max", "max(d6, d8)", N_("The largest"), true, 1, ANY},
    [OD_FUNCTION_ABS] = {"abs", "abs(d6-d6)", N_("Without its sign"), true, 1, 1},
    [OD_FUNCTION_FLOOR] = {"floor", "floor(d6/2)", N_("Rounded down"), true, 1, 1},
    [OD_FUNCTION_CEIL] = {"ceil", "ceil(d6/2)", N_("Rounded up"), true, 1, 1},
    [OD_FUNCTION_ROUND] = {"round", "round(2/3, 2)",
                           N_("Rounded to a whole number, or to so many places"), true, 1, 2},
    [OD_FUNCTION_MOD] = {"mod", "mod(d20, 3)", N_("What is left after dividing"), true, 2, 2},
    [OD_FUNCTION_EVEN] = {"even", "even(d6)", N_("Whether it is even"), true, 1, 1},
    [OD_FUNCTION_ODD] = {"odd", "odd(d6)", N_("Whether it is odd"), true, 1, 1},
    [OD_FUNCTION_SQRT] = {"sqrt", "sqrt(2)", N_("The square root"), true, 1, 1},
    [OD_FUNCTION_CHOOSE] = {"choose", "choose(49, 6)", N_("The ways to choose so many things"),
                            true, 2, 2},
    [OD_FUNCTION_FACTORIAL] = {"factorial", "factorial(5)",
                               N_("The ways to put so many things in order"), true, 1, 1},
    [OD_FUNCTION_COIN] = {"coin", "coin=heads", N_("Heads or tails")},
    [OD_FUNCTION_HEADS] = {"heads", "coin=heads", N_("A side of a coin")},
    [OD_FUNCTION_TAILS] = {"tails", "coin=tails", N_("A side of a coin")},
    [OD_FUNCTION_DECK] = {"deck", "draw(deck)", N_("A bag of 52 cards")},
    [OD_FUNCTION_ACE] = {"ace", "rank(draw(deck))=ace", N_("A rank of cards")},
    [OD_FUNCTION_JACK] = {"jack", "rank(draw(deck))=jack", N_("A rank of cards")},
    [OD_FUNCTION_QUEEN] = {"queen", "rank(draw(deck))=queen", N_("A rank of cards")},
    [OD_FUNCTION_KING] = {"king", "rank(draw(deck))=king", N_("A rank of cards")},
    [OD_FUNCTION_CLUBS] = {"clubs", "suit(draw(deck))=clubs", N_("A suit of cards")},
    [OD_FUNCTION_DIAMONDS] = {"diamonds", "suit(draw(deck))=diamonds", N_("A suit of cards")},
    [OD_FUNCTION_HEARTS] = {"hearts", "suit(draw(deck))=hearts", N_("A suit of cards")},
    [OD_FUNCTION_SPADES] = {"spades", "suit(draw(deck))=spades", N_("A suit of cards")},
    [OD_FUNCTION_YES] = {"yes", "if(d6=6, yes, chance(1/2))", N_("A test that always holds")},
    [OD_FUNCTION_NO] = {"no", "if(d6=1, no, chance(1/2))", N_("A test that never holds")},
};

const OdFormulaFunction *od_formula_function(int index) {
    return index < OD_FUNCTIONS ? &functions[index] : NULL;
}

OdFunctionId od_function_named(const char *name, bool takes_brackets) {
    for (OdFunctionId id = 0; id < OD_FUNCTIONS; id++)
        if (functions[id].takes_brackets == takes_brackets &&
            g_ascii_strcasecmp(functions[id].name, name) == 0)
            return id;
    return OD_FUNCTIONS;
}
