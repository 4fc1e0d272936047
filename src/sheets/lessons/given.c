/* Conditional chance as a share of what is left, up to Bayes’ rule. */
#include "sheets/lessons/scripts.h"

#include "report/text.h"

/* Translators: the name of a grid's rows, and then of each row. Keep the bars. */
#define PERSON N_("Person|healthy|ill")
/* Translators: the name of a grid's columns, and then of each column. Keep the bars. */
#define TEST N_("Test|right|wrong")

static const OdScriptStep steps[] = {
    {
        .heading = N_("Before you know anything"),
        .edits = "event=a+b>=10",
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .text = N_("Two dice, a and b, are rolled behind a screen. You win if they add up to at "
                   "least 10. Each of the 36 cells is equally likely, and {chance#} are coloured "
                   "as wins. So your chance is {chance}."),
    },
    {
        .heading = N_("News rules cases out"),
        .edits = "event=a+b>=10 given=a=6",
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .step.inputs = "given.number=1..6",
        .step.label = N_("Die a shows"),
        .text = N_("Now you learn that die a shows {given.number}. The grey cells can no longer "
                   "happen, so count only among the other six. Your chance of winning, given this "
                   "news, is {chance}. “Given” means “once you know”."),
    },
    {
        .heading = N_("News about the other die"),
        .edits = "event=b=6 given=a=6",
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .step.question = N_(
            "When news about one thing leaves the chance of another unchanged, the two are called "
            "independent. What is the chance that die b shows 6, given that die a shows 6?"),
        .step.answer = "chance",
        .text = N_("One of the six cells that are left: {chance}, just as without the news. So the "
                   "two dice are independent."),
    },
    {
        .heading = N_("From the roll to the win"),
        .edits = "event=a>b given=a=6",
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .step.question = N_("A new game: the higher die wins, and yours is die a. What is the "
                            "chance that you win, given that you rolled a 6?"),
        .step.answer = "chance",
        .text = N_("Only the row for 6 is left. You win in all of it but the draw: {chance}."),
    },
    {
        .heading = N_("From the win to the roll"),
        .edits = "event=a=6 given=a>b",
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .step.question = N_("Now turn it round. You hear only that you have won. What is the "
                            "chance that you rolled a 6, given that you won?"),
        .step.answer = "chance",
        .text = N_("The same five cells are ticked, but now {given_chance#} cells are left: "
                   "{chance}. Turning a “given” round can change the chance a lot."),
    },
    {
        .heading = N_("Bayes’ rule"),
        /* Another game, since a worksheet would else show the last two answers. */
        .edits = "event=a=6 given=a+b>=9",
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .text = N_("To turn a “given” round:\n\nchance of both\n÷ chance of the news\n\nA six on "
                   "a, and a total of 9 or more:\n1/6 × 4/6 = 4/36\n\nThat six, given such a "
                   "total:\n4/36 ÷ {given_chance} = {chance}"),
    },
    {
        .heading = N_("A test for an illness"),
        .edits = "a=d20<=1 b=d10<=1 event=a!=b",
        .step.rows = PERSON,
        .step.columns = TEST,
        .step.caption = N_("A tick means that the test says “ill”."),
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .text = N_("One person in 20 is ill. A test is wrong one time in 10. It "
                   "says “ill” in the two coloured cases: the person is ill and it is right, or "
                   "healthy and it is wrong."),
    },
    {
        .heading = N_("The test says “ill”"),
        .edits = "a=d20<=1 b=d10<=1 event=a=1 given=a!=b",
        .step.rows = PERSON,
        .step.columns = TEST,
        .step.caption = N_("The tick has a new meaning: the person is ill. Grey cells are ruled "
                           "out: there the test says “healthy”."),
        .step.card = "grid",
        .step.notation = OD_NOTATION_FRACTION,
        .step.question = N_("Of 200 people, 10 are ill, and the test finds 9 of them. It also says "
                            "“ill” to 19 of the 190 healthy ones. What is the chance that you are "
                            "ill, given that the test says so?"),
        .step.answer = "chance",
        .text = N_("Only 9 ÷ (9 + 19) = {chance}, although the test is right 9 times in 10. So "
                   "many people are healthy that their false alarms outnumber the true ones."),
    },
    {
        .heading = N_("The rarer, the more false alarms"),
        .edits = "a=d50<=1 b=d10<=1 event=a=1 given=a!=b",
        .step.rows = PERSON,
        .step.columns = TEST,
        .step.caption = N_("A tick means that the person is ill. Grey cells are ruled out: there "
                           "the test says “healthy”."),
        .step.card = "grid",
        .step.inputs = "a.sides=2..100",
        .step.label = N_("One ill person in"),
        .text = N_("If one person in {a.sides} is ill, {grid[1,1]} of all tests are true alarms, "
                   "and {grid[0,2]} false ones. So “ill” is true {chance} of the time. The same "
                   "test means less when the illness is rarer."),
    },
};

const OdScript od_given_script = {
    .title = N_("“Given”, and a medical test"),
    .is_for_older_pupils = true,
    .steps = steps,
    .step_count = G_N_ELEMENTS(steps),
};
