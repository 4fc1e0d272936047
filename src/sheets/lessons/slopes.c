/* Estimating with a slope, and where a straight line fails. */
#include "sheets/lessons/scripts.h"

#include "report/text.h"

static const OdScriptStep steps[] = {
    {
        .heading = N_("What one more is worth"),
        .edits = "a=4d6",
        .step.card = "a_bars",
        .step.inputs = "a.count=2..8",
        .step.label = N_("Number of dice"),
        .text = N_("Add up {a.count} dice. The mean, their average total over many rolls, is "
                   "{a_mean}. Each further die adds 3.5 to it. What one step of an input adds to a "
                   "result is called its slope."),
    },
    {
        .heading = N_("Estimate with a slope"),
        .edits = "a=4d8",
        .step.card = "a_bars",
        .step.question = N_("Four six-sided dice have a mean of 14. Giving them all one more side "
                            "adds 2. To estimate a change, multiply the slope by the number of "
                            "steps. What is the mean of four eight-sided dice?"),
        .step.answer = "a_mean",
        .text = N_("14 + 2 × 2 = {a_mean}. Here the estimate is exact, because every further side "
                   "adds the same."),
    },
    {
        .heading = N_("Two changes at once"),
        .edits = "a=5d8",
        .step.card = "a_bars",
        .step.question = N_("Start from 14 again. A fifth die adds 3.5 and two more sides add 4, "
                            "so slopes estimate 21.5 for both. But an eight-sided die has a mean "
                            "of 4.5. What is the true mean of five?"),
        .step.answer = "a_mean",
        .text = N_("5 × 4.5 = {a_mean}, which is 1 more than the estimate. The new die gets the "
                   "new sides too. Slopes change one thing at a time, so they miss that."),
    },
    {
        .heading = N_("The slope of a chance"),
        .edits = "a=3d6+1 event=a>=11",
        .step.card = "a_bars",
        .text = N_("Three dice make at least 11 half the time. Add a bonus of 1, and one more "
                   "bar crosses the line: now the chance is {chance}. So the slope is "
                   "{a[@11,exactly]} for each point of bonus."),
    },
    {
        .heading = N_("A small step"),
        .edits = "a=3d6+2 event=a>=11",
        .step.card = "a_bars",
        /* xgettext:no-c-format */
        .text = N_("For a bonus of 2, the slope estimates 50\u00a0% + 2 × 12.5\u00a0% = 75\u00a0%. "
                   "The truth is {chance}. That is close, because the second bar to cross is "
                   "nearly as tall as the first."),
    },
    {
        .heading = N_("A large step"),
        .edits = "a=3d6+5 event=a>=11",
        .step.card = "a_bars",
        .step.blank = "a[@11,at_least] a[@10,at_most]",
        /* xgettext:no-c-format */
        .step.question = N_("For a bonus of 5, the slope estimates 112.5\u00a0%, which no chance "
                            "can be. Only the totals 8, 9 and 10 still fail, in 1, 3 and 6 of the "
                            "216 equally likely rolls. What is the true chance of at least 11?"),
        .step.answer = "chance",
        .text = N_("It is {chance/}, or {chance}. The bars that cross get ever shorter, so the "
                   "slope shrinks on the way. Trust a slope for small steps only."),
    },
    {
        .heading = N_("The ceiling"),
        .edits = "a=3d6+6 event=a>=11",
        .step.card = "a_bars",
        .step.inputs = "a.plus=0..10",
        .step.label = N_("Your bonus"),
        .text =
            N_("With a bonus of {a.plus}, the chance of at least 11 is {chance}. From a bonus of 8 "
               "on, even three 1s are enough. No bar is left to cross, so the slope there is 0."),
    },
};

const OdScript od_slopes_script = {
    .title = N_("Slopes and estimates"),
    .is_for_older_pupils = true,
    .steps = steps,
    .step_count = G_N_ELEMENTS(steps),
};
