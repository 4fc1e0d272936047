/* Shifting a roll, and the ceiling that every help runs into. */
#include "sheets/lessons/scripts.h"

#include "report/text.h"

static const OdScriptStep steps[] = {
    {
        .heading = N_("A bonus moves every score"),
        .edits = "a=d6+1 event=a>6",
        .step.card = "a_bars",
        .step.hides_marks = true,
        .step.notation = OD_NOTATION_FRACTION,
        .step.inputs = "a.plus=1..5",
        .step.label = N_("Your bonus"),
        .text = N_("A bonus is a number that you add to your roll. With d6+{a.plus}, one die plus "
                   "{a.plus}, your scores run from {a[0,0]} to {a[5,0]}. Each keeps its chance of "
                   "{a[0,exactly]}. A filled bar is out of a plain die’s reach."),
    },
    {
        .heading = N_("A head start"),
        .edits = "a=d6+1 event=a>b",
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .step.question = N_("You (a) and an opponent (b) roll one die each, and the higher score "
                            "wins. Without a bonus, you win in 15 of the 36 cells. Now you add 1. "
                            "What is the chance that you win?"),
        .step.answer = "chance",
        .text = N_("The 6 cells that were draws are now wins for you, which makes {chance}."),
    },
    {
        .heading = N_("A penalty for the other side"),
        .edits = "b=d6-1 event=a>b",
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .step.question = N_("A penalty is a number that you take away. Now you have no bonus, but "
                            "your opponent takes away 1. What is the chance that you win?"),
        .step.answer = "chance",
        .text = N_("{chance} again, and in the very same cells. Only the gap between the scores "
                   "matters, so your opponent’s penalty is as good as your bonus."),
    },
    {
        .heading = N_("Each point is worth less"),
        .edits = "a=d6+2 event=a>b",
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .step.inputs = "a.plus=0..7",
        .step.label = N_("Your bonus"),
        .text = N_("With a bonus of {a.plus}, you win with a chance of {chance}. Each point of "
                   "bonus wins one more diagonal of cells, and the diagonals get shorter. At a "
                   "bonus of 6, you have every cell, and more is worth nothing."),
    },
    {
        .heading = N_("A bonus or a second die?"),
        .edits = "a=2d6kh1 event=a>=4",
        .step.card = "a_bars",
        .step.hides_marks = true,
        .step.notation = OD_NOTATION_FRACTION,
        .step.blank = "a[@4,at_least]",
        .step.question = N_("You need at least 4. One die plus 1 gets there with a chance of "
                            "24/36. The bars show another way: roll two dice and keep the higher, "
                            "written 2d6kh1. What is your chance with that?"),
        .step.answer = "chance",
        .text = N_("Add the bars for 4, 5 and 6: {chance}. For this target, the second die beats "
                   "the bonus."),
    },
    {
        .heading = N_("It depends on the target"),
        .edits = "a=2d6kh1 event=a>=6",
        .step.card = "a_bars",
        .step.hides_marks = true,
        .step.notation = OD_NOTATION_FRACTION,
        .text = N_("If you need at least 6, the second die gives {chance}, but the bonus gives "
                   "12/36. And only the bonus can ever reach 7. A second die makes low scores "
                   "rare, but it cannot raise the highest score."),
    },
};

const OdScript od_bonuses_script = {
    .title = N_("Bonuses and penalties"),
    .steps = steps,
    .step_count = G_N_ELEMENTS(steps),
};
