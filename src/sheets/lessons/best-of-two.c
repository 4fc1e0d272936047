/* Cases that overlap; independence as a product and as an area. */
#include "sheets/lessons/scripts.h"

#include "report/text.h"

static const OdScriptStep steps[] = {
    {
        .heading = N_("Keep the better die"),
        .sheet = "duel",
        .edits = "v.dice=2",
        .step.card = "two_dice",
        .step.notation = OD_NOTATION_FRACTION,
        .step.lit = "two_dice[1,4]",
        .text = N_("Roll two dice and keep the higher number as your score. One die picks the row "
                   "and the other the column, and the cell shows your score. In the ringed cell, a "
                   "2 and a 4 score 4. All 36 cells are equally likely."),
    },
    {
        .heading = N_("Scoring 6"),
        .sheet = "duel",
        .edits = "v.dice=2",
        .step.card = "two_dice",
        .step.notation = OD_NOTATION_FRACTION,
        .step.lit = "two_dice[0-5,1-6]=6",
        .step.question = N_("What is the chance that your score is 6?"),
        .step.answer = "scores[5,1]",
        .text =
            N_("One row and one column score 6. They share a corner, which must count only once: 6 "
               "+ 6 − 1 cells, or {scores[5,1]}. A second die does not quite double your chance."),
    },
    {
        .heading = N_("Scoring 5"),
        .sheet = "duel",
        .edits = "v.dice=2",
        .step.card = "two_dice",
        .step.notation = OD_NOTATION_FRACTION,
        .step.lit = "two_dice[0-5,1-6]=5",
        .step.question = N_("What is the chance that your score is exactly 5?"),
        .step.answer = "scores[4,1]",
        .text = N_("You need a 5 and no 6. Those cells form an L that is two cells shorter: "
                   "{scores[4,1]}."),
    },
    {
        .heading = N_("A staircase"),
        .edits = "a=2d6kh1 event=a=4",
        .step.card = "a_bars",
        .step.notation = OD_NOTATION_FRACTION,
        .step.inputs = "event.number=1..6",
        .text = N_("This roll is written 2d6kh1: roll 2 dice with 6 faces, and keep the highest 1. "
                   "A score of {event.number} has a chance of {chance}. Each score has two cells "
                   "more than the one below it, so low scores are rare."),
    },
    {
        .heading = N_("Multiply the chances"),
        .edits = "a=2d6kh1 b=2d6kh1 event=a>b",
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .step.lit = "grid[@5,2]",
        .text = N_(
            "You (a) and an opponent (b) each keep the better of two dice. Neither roll affects "
            "the other: they are independent. Then you may multiply their chances. You score 5 and "
            "your opponent 2 with a chance of {a[@5,exactly]} × {b[@2,exactly]} = {grid[@5,2]}."),
    },
    {
        .heading = N_("Fill in a cell"),
        .edits = "a=2d6kh1 b=2d6kh1 event=a>b",
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .step.lit = "grid[@3,3]",
        .step.question = N_("Each player scores 3 with a chance of {a[@3,exactly]}. What is the "
                            "chance that both score 3?"),
        .step.answer = "grid[@3,3]",
        .text = N_("The rolls are independent, so multiply: {a[@3,exactly]} × {b[@3,exactly]} = "
                   "{grid[@3,3]}."),
    },
    {
        .heading = N_("Chance as area"),
        .edits = "a=2d6kh1 b=2d6kh1 event=a>b",
        .step.card = "area",
        .step.inputs = "a.count=1..5 b.count=1..5",
        .text = N_("Here each row and column is as wide as its chance, so a cell’s area is its "
                   "chance. The coloured cells, where you score higher, cover {chance} of the "
                   "square. More dice make the high scores wider."),
    },
};

const OdScript od_best_of_two_script = {
    .title = N_("The better of two dice"),
    .steps = steps,
    .step_count = G_N_ELEMENTS(steps),
};
