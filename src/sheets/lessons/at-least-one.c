/* The complement, and why each further die helps less. */
#include "sheets/lessons/scripts.h"

#include "report/text.h"

static const OdScriptStep steps[] = {
    {
        .heading = N_("It happens, or it does not"),
        .edits = "a=d6 event=a<6",
        .step.card = "a_bars",
        .step.hides_marks = true,
        .step.notation = OD_NOTATION_FRACTION,
        .text = N_("A die shows a six or it does not, so those two chances add up to 1. A six has "
                   "a chance of {a[@6,exactly]}. That leaves 1 − {a[@6,exactly]} = {chance} for "
                   "its opposite, no six."),
    },
    {
        .heading = N_("No six with two dice"),
        .edits = "a=d6>=6 b=d6>=6 event=a+b=0",
        /* Translators: the name of a grid's rows, and then of each row. Keep the bars. */
        .step.rows = N_("Die a|no six|six"),
        /* Translators: the name of a grid's columns, and then of each column. Keep the bars. */
        .step.columns = N_("Die b|no six|six"),
        .step.card = "area",
        .step.notation = OD_NOTATION_FRACTION,
        .text =
            N_("Here a die counts 1 for a six, and 0 otherwise. Die a misses in {a[@0,exactly]} of "
               "all rolls, and die b misses in {b[@0,exactly]} of those. So multiply: no six at "
               "all has a chance of {a[@0,exactly]} × {b[@0,exactly]} = {chance}."),
    },
    {
        .heading = N_("No six with three dice"),
        .edits = "a=3d6>=6 event=a=0",
        .step.card = "a_bars",
        .step.hides_marks = true,
        .step.notation = OD_NOTATION_FRACTION,
        .text = N_("The bars show how many sixes three dice give; 3d6≥6 is short for that. For no "
                   "six at all, every die must miss. Each die multiplies the chance by 5/6, so it "
                   "is 5/6 × 5/6 × 5/6 = {chance}."),
    },
    {
        .heading = N_("Use the opposite"),
        .edits = "a=3d6>=6 event=a>=1",
        .step.card = "a_bars",
        .step.hides_marks = true,
        .step.notation = OD_NOTATION_FRACTION,
        .step.blank = "a[@1,at_least]",
        .step.question = N_("“At least one six” is the opposite of “no six”. What is the chance of "
                            "at least one six with three dice?"),
        .step.answer = "chance",
        .text = N_("1 − {a[@0,exactly]} = {chance}. Adding the other three bars gives the same, "
                   "but the opposite needs only one bar, however many dice there are."),
    },
    {
        .heading = N_("Six dice, a sure six?"),
        .edits = "a=6d6>=6 event=a>=1",
        .step.card = "a_bars",
        .step.hides_marks = true,
        .step.blank = "a[@0,exactly] a[@0,at_most] a[@1,at_least]",
        .step.question =
            N_("With six dice, a six may feel certain. Multiply to find the chance of no six, then "
               "take the opposite. What is the chance of at least one six, in percent?"),
        .step.answer = "chance",
        .text = N_("No six has a chance of {a[@0,exactly]}, which leaves only {chance}. Adding 1/6 "
                   "six times is wrong, because it counts a roll with two sixes twice."),
    },
    {
        .heading = N_("Never quite certain"),
        .edits = "a=10d6>=6 event=a>=1",
        .step.card = "a_bars",
        .step.hides_marks = true,
        .step.inputs = "a.count=2..20",
        .step.label = N_("Number of dice"),
        .text = N_("With {a.count} dice, the chance of at least one six is {chance}. A new die "
                   "helps only when all the others miss, so each helps less than the last. The bar "
                   "for no six shrinks, but never reaches 0."),
    },
    {
        .heading = N_("A fair bet?"),
        .edits = "a=4d6>=6 event=a>=1",
        .step.card = "run",
        .text = N_("A bet on at least one six with four dice wins {chance} of the time. Let the "
                   "computer make 1,000 bets: a line follows the share won. It takes thousands to "
                   "be sure that you win more than half."),
    },
};

const OdScript od_at_least_one_script = {
    .title = N_("At least one six"),
    .steps = steps,
    .step_count = G_N_ELEMENTS(steps),
};
