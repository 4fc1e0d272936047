/* Sums of many dice: the bell curve, its width, and what does not make one. */
#include "sheets/lessons/scripts.h"

#include "report/text.h"

static const OdScriptStep steps[] = {
    {
        .heading = N_("One die is flat"),
        .edits = "a=d6 event=a=6",
        .step.card = "a_bars",
        .step.notation = OD_NOTATION_FRACTION,
        .text = N_("One die has no favourite. The highest score is as likely as one in the middle: "
                   "{chance}. So the bars are flat."),
    },
    {
        .heading = N_("Two dice make a peak"),
        .edits = "a=2d6 event=a=12",
        .step.card = "a_bars",
        .step.notation = OD_NOTATION_FRACTION,
        .text = N_("Add two dice, written 2d6. The highest total needs both to be high, and has a "
                   "chance of only {chance}. A middle total has many ways, because a high die and "
                   "a low die cancel out."),
    },
    {
        .heading = N_("Add a third die"),
        .edits = "a=2d6 b=d6 event=a+b=10",
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .step.question =
            N_("The rows are the total of two dice, and the columns are a third die. Each cell has "
               "the total of all three. What is the chance that three dice add up to 10?"),
        .step.answer = "chance",
        .text =
            N_("(3 + 4 + 5 + 6 + 5 + 4) ÷ 216 = {chance}. Each new total blends six neighbouring "
               "old ones, and blending rounds off the peak."),
    },
    {
        .heading = N_("The bell appears"),
        .edits = "a=3d6",
        .step.card = "a_bars",
        .step.inputs = "a.count=3..30",
        .step.label = N_("Number of dice"),
        .text = N_("This is the total of {a.count} dice. Every further die blends the bars again. "
                   "The shape comes ever closer to one smooth curve, high in the middle and thin "
                   "at both ends. It is called the bell curve."),
    },
    {
        .heading = N_("How wide is the bell?"),
        .edits = "a=100d6",
        .step.card = "a_bars",
        .step.blank = "a_variance",
        .step.question = N_("The spread is a typical distance from the mean. One die has a spread "
                            "of 1.71. For a total, multiply that by the square root of the number "
                            "of dice. About what is the spread of 100 dice?"),
        .step.answer = "a_deviation",
        .text = N_("10 × 1.71 is about 17.1, or {a_deviation} without rounding first. Totals from "
                   "100 to 600 are possible, yet "
                   "nearly all land within 50 of the mean, {a_mean/}."),
    },
    {
        .heading = N_("A sixth at each end"),
        .edits = "a=20d6 event=a>=78",
        .step.card = "a_bars",
        .text =
            N_("Twenty dice have a mean of {a_mean/} and a spread of {a_deviation}. The filled "
               "bars are more than one spread above the mean: {chance}, about a sixth. As many are "
               "that far below. That leaves about two thirds within one spread, as in every bell."),
    },
    {
        .heading = N_("Lopsided dice do it too"),
        .edits = "a=4d6>=6",
        .step.card = "a_bars",
        .step.inputs = "a.count=2..60",
        .step.label = N_("Number of dice"),
        .text = N_("Now count only the sixes among {a.count} dice. With few dice, the bars lean to "
                   "one side. With many, the bell is back. Adding many small, independent chances "
                   "gives a bell: that is the central limit theorem."),
    },
    {
        .heading = N_("No adding, no bell"),
        .edits = "a=10d6kh1 event=a=6",
        .step.card = "a_bars",
        .step.inputs = "a.count=2..20",
        .step.label = N_("Number of dice"),
        .text = N_(
            "Roll {a.count} dice, but keep only the highest. Nothing is added, so nothing cancels "
            "out, and no bell appears. The scores pile up at 6, which has a chance of {chance}."),
    },
};

const OdScript od_bell_script = {
    .title = N_("Why many dice make a bell"),
    .is_for_older_pupils = true,
    .steps = steps,
    .step_count = G_N_ELEMENTS(steps),
};
