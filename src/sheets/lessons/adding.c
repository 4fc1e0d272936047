/* Totals that are not equally likely, and what one step of a target costs. */
#include "sheets/lessons/scripts.h"

#include "report/text.h"

static const OdScriptStep steps[] = {
    {
        .heading = N_("One total, several ways"),
        .edits = "event=a+b=4",
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .text = N_("Roll two dice, a and b. Each of the 36 cells is one way they can fall, and "
                   "shows their total. Three cells make a total of 4: 1 + 3, 2 + 2 and 3 + 1. So "
                   "its chance is {chance}."),
    },
    {
        .heading = N_("The likeliest total"),
        .edits = "event=a+b!=7",
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .step.question = N_("The likeliest total is 7. What is the chance that the two dice "
                            "add up to anything but 7?"),
        .step.answer = "chance",
        .text = N_("Whatever die a shows, exactly one side of die b makes 7. So 7 has one cell in "
                   "every row, and the other five do not make 7: {chance} in all."),
    },
    {
        .heading = N_("All the totals at once"),
        .edits = "event=a+b=5",
        .step.card = "total_bars",
        .step.hides_marks = true,
        .step.notation = OD_NOTATION_FRACTION,
        .step.inputs = "event.number=2..12",
        .step.label = N_("Total"),
        .text = N_("Each bar gathers the cells of one total. Such a picture of all the chances is "
                   "called a distribution. A total of {event.number} has a chance of {chance}. "
                   "Each step away from 7 loses one cell."),
    },
    {
        .heading = N_("At least"),
        .edits = "event=a+b>=9",
        .step.card = "total_bars",
        .step.hides_marks = true,
        .step.notation = OD_NOTATION_FRACTION,
        .step.blank = "total[@9,at_least]",
        .step.question =
            N_("“At least 9” means 9 or more. A roll has only one total, so you may add the "
               "chances of different totals. What is the chance of at least 9?"),
        .step.answer = "chance",
        .text = N_("Add the bars for 9, 10, 11 and 12. They hold 4 + 3 + 2 + 1 cells, which makes "
                   "{chance}."),
    },
    {
        .heading = N_("One step harder"),
        .edits = "event=a+b>=8",
        .step.card = "total_bars",
        .step.hides_marks = true,
        .step.notation = OD_NOTATION_FRACTION,
        .step.blank = "total[@8,at_least]",
        .step.question =
            N_("You need a total of at least 7, which has a chance of {total[@7,at_least]}. Then "
               "the target goes up by one. What is the chance of at least 8?"),
        .step.answer = "chance",
        .text = N_("You lose just the bar for 7, but that is the tallest: {total[@7,at_least]} − "
                   "{total[@7,exactly]} = {chance}."),
    },
    {
        .heading = N_("The same step, a smaller loss"),
        .edits = "event=a+b>=12",
        .step.card = "total_bars",
        .step.hides_marks = true,
        .step.notation = OD_NOTATION_FRACTION,
        .text = N_("Raising the target from 11 to 12 is one step too, but it loses only "
                   "{total[@11,exactly]}. A step has no fixed price. It costs most in the middle, "
                   "where the bars are tall."),
    },
};

const OdScript od_adding_script = {
    .title = N_("Add two dice"),
    .steps = steps,
    .step_count = G_N_ELEMENTS(steps),
};
