#include "sheets/sheets.h"

#include "frame/sheet/setup-cells.h"
#include "frame/sheet/setup.h"
#include "frame/sweep/sweep.h"
#include "report/text.h"
#include "sheets/dice/fields.h"
#include "sheets/dice/parts.h"
#include "sheets/dice/words.h"

#define CELL(number, name, formula)                                                                \
    "cell." #number ".name=" name " cell." #number ".formula='" formula "' "

static const OdExample examples[] = {
    {.title = N_("One die against another"), .edits = "a=d6 b=d6"},
    {.title = N_("Two dice that add up to 7"), .edits = "event=a+b=7"},
    {.title = N_("Three dice: 11 or more"), .edits = "a=3d6 event=a>=11"},
    {.title = N_("A six in four throws"), .edits = "a=4d6>=6 event=a>=1"},
    {.title = N_("A six, given that it won"), .edits = "event=a=6 given=a>b"},
    {.title = N_("The better of two d20, plus 5"), .edits = "a=2d20kh1+5 event=a>=15"},
    {.title = N_("The best three of four dice against three"), .edits = "a=4d6kh3 b=3d6"},
    {.title = N_("Sixty heads in a hundred coins"), .edits = "a=100d2>=2 event=a>=60"},
    {.title = N_("Two counters, not put back"),
     .edits = "a= b= event=first=second " CELL(1, "bag", "{red:3, blue:8}")
         CELL(2, "first", "draw(bag)") CELL(3, "second", "draw(bag)")},
    {.title = N_("Even, or more than 8"), .edits = "a=d12 b= event='even(a) or a>8'"},
    {.title = N_("Ill, given a positive test"),
     .edits = "a= b= event=ill given=positive out_of=1000 picture=two_way " CELL(
         1, "ill", "chance(1%)") CELL(2, "positive", "chance(if(ill, 90%, 10%))")},
    /* clang-format off */
    {.title = N_("Casting against resisting"),
     .edits = "a= b= event='cast>=needed and cast>resist' "
              CELL(1, "will", "2")
              CELL(2, "foe_will", "1")
              CELL(3, "needed", "3")
              CELL(4, "cast", "highest((will)d6)")
              CELL(5, "resist", "highest((foe_will)d6)")},
    {.title = N_("A Courage test"),
     .edits = "a= b= event=roll>=courage "
              CELL(1, "courage", "7")
              CELL(2, "modifier", "0")
              CELL(3, "roll", "2d6+modifier")},
    {.title = N_("Winning three combats running"),
     .edits = "a= b= event=wins=combats "
              CELL(1, "win", "60%")
              CELL(2, "combats", "3")
              CELL(3, "wins", "count(repeat(combats, chance(win)))")},
    {.title = N_("An attack with criticals"),
     .edits = "a= b= event=harm>=8 "
              CELL(1, "bonus", "5")
              CELL(2, "armour", "15")
              CELL(3, "harm", "if(die=20, 2d8+3, if(die>1 and die+bonus>=armour, d8+3, 0))")
              CELL(4, "die", "d20")},
    {.title = N_("Risk: three dice against two"),
     .edits = "a= b= event=slain=2 "
              CELL(1, "slain", "(nth(attack, 1)>nth(defence, 1)) + (nth(attack, 2)>nth(defence, 2))")
              CELL(2, "attack", "3d6")
              CELL(3, "defence", "2d6")},
    {.title = N_("A poker hand: a full house"),
     .edits = "a= b= event='alike=3 and ranks=2' "
              CELL(1, "hand", "draw(deck, 5)")
              CELL(2, "alike", "matches(rank(hand))")
              CELL(3, "ranks", "different(rank(hand))")},
    /* clang-format on */
    {0},
};

static const OdPlainLabel plain_labels[] = {
    {.key = "a.count", .label = N_("Dice in roll a")},
    {.key = "a.sides", .label = N_("Sides of die a")},
    {.key = "a.keep", .label = N_("Dice kept in roll a")},
    {.key = "a.plus", .label = N_("Bonus on a")},
    {.key = "b.count", .label = N_("Dice in roll b")},
    {.key = "b.sides", .label = N_("Sides of die b")},
    {.key = "b.keep", .label = N_("Dice kept in roll b")},
    {.key = "b.plus", .label = N_("Bonus on b")},
    {.key = "event.number", .label = N_("Target")},
    {.key = "given.number", .label = N_("Number given")},
    {0},
};

static void evaluate(const OdSetup *setup, const char *key, OdReport *report, OdJob *job) {
    const OdDiceSolved *solved = od_dice_solve(report->arena, setup, job);
    if (solved && g_str_equal(key, "chance"))
        od_dice_add_chances(solved, report);
    else if (solved)
        od_dice_add_results(solved, report);
}

static void build(const OdSetup *setup, OdReport *report, OdJob *job) {
    const OdDiceSolved *solved = od_dice_solve(report->arena, setup, job);
    if (!solved)
        return;
    od_dice_add_results(solved, report);

    const OdDiceTotal total = od_dice_total(solved);
    od_dice_add_grid(solved, total, report);
    od_dice_add_pictures(solved, report);
    if (od_job_cancelled(job))
        return;
    od_dice_add_distributions(solved, total, report);
    od_cells_add_cards(solved->cells, report);
}

/* A cell that holds a number is there to be varied. */
static const char *first_axis(OdArena *arena, const OdSetup *setup, const char **values) {
    OdKey key;
    for (int i = 0; i < od_setup_cell_count(setup); i++) {
        if (od_setup_cell_input(setup, i, &key)) {
            *values = od_keep(arena, od_sweep_suggest(setup, key));
            return key.cell;
        }
    }
    return NULL;
}

/* An example goes by its title until it is edited. The first is only where every setup starts. */
static const char *name(OdArena *arena, const OdSetup *setup) {
    const char *event = od_setup_cell(setup, od_setup_find_cell(setup, "event")).formula;

    for (const OdExample *example = &examples[1]; example->title; example++) {
        /* Making a setup costs more than this look at its event. */
        if (strstr(example->edits, "event=") && !strstr(example->edits, event))
            continue;
        g_autoptr(OdSetup) unedited = od_setup_new_example(setup->sheet, example);
        if (od_setup_equal(setup, unedited))
            return _(example->title);
    }
    return od_dice_name(arena, setup);
}

static const char *const cell_keys[] = {"a", "b", "event", "given", NULL};

static const OdFormula formula_results[] = {
    {.name = "chance", .text = "P(event | given)"},
    {.name = "given_chance", .text = "P(given)"},
    {0},
};

static const char *const rare_setups[] = {
    "a=32d20 b=32d20 event=a+b>600",
    NULL,
};

const OdSheet od_dice_sheet = {
    .id = "dice",
    .title = NC_("sheet", "Dice"),
    .summary = N_("What are the chances with any dice, and what if you know something already?"),
    .game = N_("Plain dice"),
    .headline = "chance",
    .inputs = {.size = sizeof(OdDiceInputs),
               .groups = od_dice_groups,
               .derived = od_dice_derived,
               .cell_keys = cell_keys,
               .formula_results = formula_results},
    .examples = examples,
    .rare_setups = rare_setups,
    .words = {.plain_labels = plain_labels, .name = name, .describe = od_dice_describe},
    .what_if = {.keys = {"a.count", "event.number"},
                .evaluate = evaluate,
                .first_axis = first_axis},
    .compared = {.results = {{.key = "chance", .label = N_("Chance of the event")},
                             {.key = "a_mean", .label = N_("Mean of a")},
                             {.key = "a_deviation", .label = N_("Spread of a")},
                             {.key = "b_mean", .label = N_("Mean of b")}},
                 .curves = {{.table = "a",
                             .column = "exactly",
                             .title = N_("Roll a: exactly"),
                             .y_label = N_("Chance")},
                            {.table = "a",
                             .column = "at_least",
                             .title = N_("Roll a: at least"),
                             .y_label = N_("Chance")},
                            {.table = "b",
                             .column = "exactly",
                             .title = N_("Roll b: exactly"),
                             .y_label = N_("Chance")},
                            {.table = "total",
                             .column = "exactly",
                             .title = N_("The sum or difference: exactly"),
                             .y_label = N_("Chance")}}},
    .build = build,
    .rolling = {.prepare = od_dice_prepare_rolls, .roll = od_dice_roll_it},
};
