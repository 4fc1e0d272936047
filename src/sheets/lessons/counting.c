/* Equally likely cases: a chance is a count. */
#include "sheets/lessons/scripts.h"

#include "report/text.h"

static const OdScriptStep steps[] = {
    {
        .heading = N_("What a chance is"),
        .edits = "a=d6 event=a=1",
        .step.card = "a_bars",
        .step.hides_marks = true,
        .step.notation = OD_NOTATION_FRACTION,
        .step.inputs = "a.sides=2..12",
        .step.label = N_("Sides of the die"),
        .text = N_("A chance runs from 0 for never to 1 for always. This die, called a, is a "
                   "d{a.sides}: it has {a.sides} equally likely sides, with a bar for each. The "
                   "filled bar is the chance of rolling a 1: {chance}."),
    },
    {
        .heading = N_("Count what you want"),
        .edits = "a=d6 event=a>=5",
        .step.card = "a_bars",
        .step.hides_marks = true,
        .step.notation = OD_NOTATION_FRACTION,
        .step.question =
            N_("When all cases are equally likely, count the cases you want and divide by the "
               "number of all cases. What is the chance that a die shows 5 or more?"),
        .step.answer = "chance",
        .text = N_("Two of the six sides will do, the 5 and the 6. So the chance is {chance}: the "
                   "two filled bars together."),
    },
    {
        .heading = N_("Two dice, 36 cases"),
        .edits = "event=a<b",
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .step.lit = "grid[@3,4]",
        .text = N_("You roll die a, which picks the row. Your opponent’s die b picks the column. "
                   "In the ringed cell, you have 3 against 4, one of the coloured ways to lose. "
                   "All 36 cells are equally likely, so each has a chance of {grid[@3,4]}."),
    },
    {
        .heading = N_("A draw"),
        .edits = "event=a=b",
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .step.question =
            N_("It is a draw when both dice show the same number. What is the chance of a draw?"),
        .step.answer = "chance",
        .text = N_("The draws run along the diagonal, from two 1s to two 6s. That is {chance#} "
                   "cells out of 36, or {chance}."),
    },
    {
        .heading = N_("The higher die wins"),
        .edits = "event=a>b",
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .step.question =
            N_("The higher die wins, and yours is die a. What is the chance that you win?"),
        .step.answer = "chance",
        .text =
            N_("Row by row, you win in 0 + 1 + 2 + 3 + 4 + 5 cells: {chance}. That is less than "
               "half, because your opponent wins just as often and the draws go to nobody."),
    },
    {
        .heading = N_("Who gets the draws?"),
        .edits = "event=a>=b",
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .step.question =
            N_("Change one rule: you also win every draw. What is the chance that you win now?"),
        .step.answer = "chance",
        .text = N_("The diagonal joins your cells, which makes {chance}. The dice are the same as "
                   "before, but one small rule has made you the favourite."),
    },
    {
        .heading = N_("Do real dice agree?"),
        .edits = "event=a>=b",
        .step.card = "run",
        .text = N_("Let the computer play 1,000 games, with the draws going to you. A line follows "
                   "your share of the wins. In a few games, anything can happen. Over many, the "
                   "share settles near the chance that you counted: {chance/}, or {chance}."),
    },
};

const OdScript od_counting_script = {
    .title = N_("Count the cases"),
    .steps = steps,
    .step_count = G_N_ELEMENTS(steps),
};
