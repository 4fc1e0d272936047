/* The mean as a point of balance; variance and standard deviation. */
#include "sheets/lessons/scripts.h"

#include "report/text.h"

static const OdScriptStep steps[] = {
    {
        .heading = N_("The mean"),
        .edits = "a=d6",
        .step.card = "a_bars",
        .step.notation = OD_NOTATION_FRACTION,
        .step.inputs = "a.sides=2..12",
        .step.label = N_("Sides of the die"),
        .text = N_("The mean is the average score that you can expect over very many rolls. It is "
                   "the point where the bars would balance. For a die with {a.sides} sides it is "
                   "{a_mean%}, halfway between 1 and {a.sides}."),
    },
    {
        .heading = N_("Likely scores weigh more"),
        .edits = "a=2d4kh1",
        .step.card = "a_bars",
        .step.notation = OD_NOTATION_FRACTION,
        .step.question =
            N_("These bars show the higher of two four-sided dice. To find a mean, multiply each "
               "score by its chance, and add the results. What is the mean here?"),
        .step.answer = "a_mean",
        .text = N_("1 × {a[@1,exactly]} + 2 × {a[@2,exactly]} + 3 × {a[@3,exactly]} + 4 × "
                   "{a[@4,exactly]} = {a_mean}, or about {a_mean%}. The tall bars pull the mean "
                   "their way. No single roll ever scores it."),
    },
    {
        .heading = N_("Means add up"),
        .edits = "a=2d6",
        .step.card = "a_bars",
        .step.notation = OD_NOTATION_FRACTION,
        .step.question = N_("The mean of a total is the total of the means. One ordinary die has a "
                            "mean of 3.5. What is the mean when you add two dice?"),
        .step.answer = "a_mean",
        .text = N_("3.5 + 3.5 = {a_mean}. You did not need a single bar to find it."),
    },
    {
        .heading = N_("Same mean, different roll"),
        .edits = "a=d13",
        .step.card = "a_bars",
        .step.notation = OD_NOTATION_FRACTION,
        .text = N_("One die with 13 sides also has a mean of {a_mean}, but it lands far from it "
                   "more often than two dice do. The spread measures a typical distance from the "
                   "mean. Here it is {a_deviation%}; for two dice it is only 2.42."),
    },
    {
        .heading = N_("Measuring the spread"),
        .edits = "a=d5",
        .step.card = "a_bars",
        .step.notation = OD_NOTATION_FRACTION,
        .step.blank = "a_deviation",
        .step.question =
            N_("A die with 5 sides has a mean of {a_mean}. Square each score’s distance from the "
               "mean. The average of these squares is the variance, and its square root is the "
               "spread, or standard deviation. What is the variance here?"),
        .step.answer = "a_variance",
        .text = N_("(4 + 1 + 0 + 1 + 4) ÷ 5 = {a_variance}. So the spread is the square root of "
                   "that, {a_deviation%}."),
    },
    {
        .heading = N_("What a bonus changes"),
        .edits = "a=d5+10",
        .step.card = "a_bars",
        .step.notation = OD_NOTATION_FRACTION,
        .step.blank = "a_deviation",
        .step.question = N_("Add 10 to every roll of that five-sided die. Think about each score’s "
                            "distance from the new mean. What is the variance now?"),
        .step.answer = "a_variance",
        .text = N_("Still {a_variance}. The mean moves to {a_mean}, but every score moves with it, "
                   "so no distance changes. The mean says where the bars stand, and the spread "
                   "says how wide they are."),
    },
};

const OdScript od_mean_and_spread_script = {
    .title = N_("Mean and spread"),
    .steps = steps,
    .step_count = G_N_ELEMENTS(steps),
};
