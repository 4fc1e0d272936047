#include "sheets/sheets.h"

#include "sheets/dice/fields.h"
#include "sheets/dice/parts.h"

static const OdExample examples[] = {
    {.title = N_("One die against another"), .edits = "a=d6 b=d6"},
    {.title = N_("Two dice that add up to 7"), .edits = "event=a+b=7"},
    {.title = N_("Three dice: 11 or more"), .edits = "a=3d6 event=a>=11"},
    {.title = N_("A six in four throws"), .edits = "a=4d6>=6 event=a>=1"},
    {.title = N_("A six, given that it won"), .edits = "event=a=6 given=a>b"},
    {.title = N_("The better of two d20, plus 5"), .edits = "a=2d20kh1+5 event=a>=15"},
    {.title = N_("The best three of four dice against three"), .edits = "a=4d6kh3 b=3d6"},
    {.title = N_("Sixty heads in a hundred coins"), .edits = "a=100d2>=2 event=a>=60"},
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
    if (solved)
        od_dice_add_results(solved, report);
}

static void build(const OdSetup *setup, OdReport *report, OdJob *job) {
    OdArena *arena = report->arena;
    const OdDiceSolved *solved = od_dice_solve(arena, setup, job);
    if (!solved)
        return;
    const OdDiceAsked *asked = &solved->asked;
    const OdTable *tables[OD_BOTH_ROLLS] = {0};
    OdOperandKind kind;

    od_dice_add_results(solved, report);
    for (int roll = 0; roll < OD_BOTH_ROLLS; roll++)
        if (od_dice_shows(asked, roll) && !od_job_cancelled(job))
            tables[roll] = od_dice_distribution(arena, asked, &solved->roll[roll]);
    if (tables[OD_ROLL_A] && tables[OD_ROLL_B])
        od_dice_add_grid(solved, tables, report);
    if (od_dice_total_kind(asked, &kind) && !od_job_cancelled(job)) {
        const OdDiceQuantity total = od_dice_total(arena, solved, kind);
        od_dice_add_distribution(asked, &total, od_dice_distribution(arena, asked, &total), report);
    }
    for (int roll = 0; roll < OD_BOTH_ROLLS; roll++)
        if (tables[roll])
            od_dice_add_distribution(asked, &solved->roll[roll], tables[roll], report);
}

static const char *const cell_keys[] = {"a", "b", "event", "given", NULL};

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
               .cell_keys = cell_keys},
    .examples = examples,
    .rare_setups = rare_setups,
    .words = {.plain_labels = plain_labels, .name = od_dice_name, .describe = od_dice_describe},
    .what_if = {.keys = {"a.count", "event.number"}, .evaluate = evaluate},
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
