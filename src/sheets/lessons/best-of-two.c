/* Cases that overlap; independence as a product and as an area. */
#include "sheets/lessons/scripts.h"

#include "report/text.h"

static const OdScriptStep steps[] = {
    {
        .heading = N_("Keep the better die"),
        .edits = "event=a=b",
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .step.lit = "grid[@6,1-6] grid[0-4,6]",
        .text = N_("Roll two dice, a and b. The higher number is your score. The ringed row and "
                   "column score 6. They share one cell, the double six, which counts only once. "
                   "So 6 + 6 − 1 = 11 of the 36 cells score 6."),
    },
    {
        .heading = N_("A smaller L"),
        .edits = "event=a=b",
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .step.lit = "grid[@4,1-4] grid[0-2,4]",
        .text = N_(
            "To score 4, you need a 4 and nothing higher. Those cells form a smaller L, again with "
            "a ticked double in its corner. It has 4 + 4 − 1 = 7 cells, so the chance is 7/36."),
    },
    {
        .heading = N_("A staircase"),
        .edits = "a=2d6kh1 event=a=5",
        .step.card = "a_bars",
        .step.hides_marks = true,
        .step.notation = OD_NOTATION_FRACTION,
        .step.blank = "chance",
        .step.question =
            N_("Each bar gathers the cells of one L. The roll is written 2d6kh1: roll 2 dice with "
               "6 sides, and keep the highest 1. What is the chance of scoring exactly 5?"),
        .step.answer = "a[@5,exactly]",
        .text = N_("5 + 5 − 1 cells make {chance}. Each score has two cells more than the one "
                   "below it, so a second die makes low scores rare."),
    },
    {
        .heading = N_("Multiply the chances"),
        .edits = "a=2d6kh1 event=a>b",
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .step.lit = "grid[@6,2]",
        .text = N_(
            "You (a) keep your better die, and an opponent (b) rolls just one. Neither roll "
            "affects the other: they are independent. Then you may multiply chances. A 6 for you "
            "and a 2 for your opponent has {a[@6,exactly]} × {b[@2,exactly]} = {grid[@6,2]}."),
    },
    {
        .heading = N_("The missing row"),
        .edits = "a=2d6kh1 b=d4 event=a>b",
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .step.lit = "grid[@3,3]",
        .step.blank = "grid[@3,1-4]",
        .step.question = N_("Now your opponent’s die has only four sides. You score 3 with a "
                            "chance of {a[@3,exactly]}, and your opponent with a chance of "
                            "{b[@3,exactly]}. What is the chance that both score 3?"),
        .step.answer = "grid[@3,3]",
        .text = N_("The rolls are independent, so multiply: {a[@3,exactly]} × {b[@3,exactly]} = "
                   "{grid[@3,3]}. Every cell in this row is the same, because your opponent’s "
                   "scores are equally likely."),
    },
    {
        .heading = N_("Chance as area"),
        .edits = "a=2d6kh1 event=a>b",
        .step.card = "area",
        .step.inputs = "a.count=1..6",
        .step.label = N_("Your dice"),
        .text = N_("Here each row is as tall as its chance, and each column as wide. So a cell’s "
                   "area is its chance. The coloured cells, where you score higher, cover {chance} "
                   "of the square. More dice make your high rows taller."),
    },
};

const OdScript od_best_of_two_script = {
    .title = N_("The better of two dice"),
    .steps = steps,
    .step_count = G_N_ELEMENTS(steps),
};
