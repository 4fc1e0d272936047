#include "sheets/sheets.h"

#include "report/text.h"
#include "sheets/dps/inputs.h"
#include "sheets/dps/parts.h"

#include <stddef.h>
#include <string.h>

#define LARGEST_FACTOR 1000

#define CHANCE(name, swing, title)                                                                 \
    {                                                                                              \
        .key = (name), .label = (title), .help = N_("The chance of this outcome, in percent"),     \
        .kind = OD_FIELD_PERCENT, .offset = offsetof(OdDps, percent[swing]), .initial = "0",       \
        .min = 0, .max = 100, .step = "2.5"                                                        \
    }
#define FACTOR(name, swing, title, usual)                                                          \
    {                                                                                              \
        .key = (name), .label = (title),                                                           \
        .help = N_("This outcome’s damage as a multiple of a plain hit’s"),                        \
        .kind = OD_FIELD_FACTOR, .offset = offsetof(OdDps, factor[swing]), .initial = (usual),     \
        .min = 0, .max = LARGEST_FACTOR, .step = "0.1"                                             \
    }

static const OdField fields[] = {
    {.key = "damage",
     .label = N_("Damage"),
     .help = N_("The damage of a plain hit"),
     .kind = OD_FIELD_NUMBER,
     .offset = offsetof(OdDps, damage),
     .initial = "200",
     .min = 0,
     .max = OD_HUGE_AMOUNT,
     .step = "20"},
    {.key = "speed",
     .label = N_("Speed"),
     .help = N_("Seconds a swing"),
     .kind = OD_FIELD_NUMBER,
     .offset = offsetof(OdDps, speed),
     .initial = "2",
     .min = 0,
     .max = OD_LONGEST_SWING,
     .above_min = true,
     .step = "0.1"},
    {.key = "miss",
     .label = N_("Miss, %"),
     .help = N_("The chance of a miss, in percent; below 0 is hit past its cap"),
     .kind = OD_FIELD_PERCENT,
     .offset = offsetof(OdDps, percent[OD_MISS]),
     .initial = "0",
     .min = -100,
     .max = 100,
     .step = "2.5"},
    CHANCE("dodge", OD_DODGE, N_("Dodge, %")),
    CHANCE("parry", OD_PARRY, N_("Parry, %")),
    CHANCE("evade", OD_EVADE, N_("Evade, %")),
    CHANCE("glance", OD_GLANCE, N_("Glance, %")),
    CHANCE("block", OD_BLOCK, N_("Block, %")),
    CHANCE("crit", OD_CRIT, N_("Crit, %")),
    FACTOR("miss_factor", OD_MISS, N_("Miss factor"), "0"),
    FACTOR("dodge_factor", OD_DODGE, N_("Dodge factor"), "0"),
    FACTOR("parry_factor", OD_PARRY, N_("Parry factor"), "0"),
    FACTOR("evade_factor", OD_EVADE, N_("Evade factor"), "0"),
    FACTOR("glance_factor", OD_GLANCE, N_("Glance factor"), "0.65"),
    FACTOR("block_factor", OD_BLOCK, N_("Block factor"), "0"),
    FACTOR("crit_factor", OD_CRIT, N_("Crit factor"), "2"),
    {.key = "ap_per_dps",
     .label = N_("AP for 1 DPS"),
     .help = N_("The attack power that is worth 1 DPS"),
     .kind = OD_FIELD_NUMBER,
     .offset = offsetof(OdDps, ap_per_dps),
     .initial = "14",
     .min = 0,
     .max = OD_HUGE_AMOUNT,
     .above_min = true},
    {.key = "haste",
     .label = N_("Haste, %"),
     .help = N_("How many more swings are made in the same time, in percent"),
     .kind = OD_FIELD_PERCENT,
     .offset = offsetof(OdDps, haste),
     .initial = "0",
     .min = -100,
     .max = OD_MOST_HASTE,
     .above_min = true,
     .step = "5"},
    {.key = "pairs",
     .label = N_("Slots that hold two"),
     .help = N_("The slots that hold two different items, with commas between"),
     .kind = OD_FIELD_TEXT,
     .offset = offsetof(OdDps, pairs)},
    {.key = "compare",
     .label = N_("Compare item"),
     .help = N_("The number of the first item to find a break-even point for"),
     .kind = OD_FIELD_WHOLE,
     .offset = offsetof(OdDps, compared[0]),
     .initial = "1",
     .min = 1,
     .max = OD_MAX_ITEMS},
    {.key = "against",
     .label = N_("Against item"),
     .help = N_("The number of the second item to find a break-even point for"),
     .kind = OD_FIELD_WHOLE,
     .offset = offsetof(OdDps, compared[1]),
     .initial = "2",
     .min = 1,
     .max = OD_MAX_ITEMS},
    {0},
};

static const OdGroup groups[] = {
    {.prefix = "", .fields = fields},
    {.prefix = "item",
     .label = N_("Item"),
     .fields = od_item_fields,
     .offset = offsetof(OdDps, item),
     .record_size = sizeof(OdItem),
     .count_offset = offsetof(OdDps, items),
     .min = 0,
     .max = OD_MAX_ITEMS},
    {0},
};

#define BOOTS "item.1.ap=42 item.1.crit=1 item.2.ap=70"
#define BOOT_NAMES                                                                                 \
    {"item.1.name", N_("Keen boots")}, {                                                           \
        "item.2.name", N_("Heavy boots")                                                           \
    }

static const OdExample examples[] = {
    {N_("Boots, a ring and gloves"),
     "crit=20 miss=5 " BOOTS
     " item.3.crit=2.5 item.4.damage=1 item.4.crit=1 item.4.hit=1 item.4.speed=-0.03",
     {BOOT_NAMES,
      {"item.3.name", N_("Lucky ring")},
      {"item.4.name", N_("Quick gloves")},
      {"item.1.slot", N_("Feet")},
      {"item.2.slot", N_("Feet")},
      {"item.3.slot", N_("Ring")},
      {"item.4.slot", N_("Hands")}}},
    {N_("Should I sell my sandals for war boots?"),
     "damage=100 speed=1 crit=20 item.1.ap=42 item.1.hit=3 item.1.worn=yes item.2.ap=70",
     {{"item.1.name", N_("Sandals")},
      {"item.2.name", N_("War boots")},
      {"item.1.slot", N_("Feet")},
      {"item.2.slot", N_("Feet")}}},
    {N_("A slower weapon that hits harder"),
     "damage=300 speed=2.5 crit=20 miss=3 item.1.weapon_damage=200 item.1.weapon_speed=2.5 "
     "item.1.worn=yes item.2.weapon_damage=330 item.2.weapon_speed=3.8 item.2.crit=1 item.3.ap=70",
     {{"item.1.name", N_("Short sword")},
      {"item.2.name", N_("Great axe")},
      {"item.3.name", N_("Heavy boots")},
      {"item.1.slot", N_("Weapon")},
      {"item.2.slot", N_("Weapon")},
      {"item.3.slot", N_("Feet")}}},
    {N_("Two pairs of boots"), "damage=100 speed=1 crit=20 " BOOTS, {BOOT_NAMES}},
    {N_("Where the estimate picks the wrong boots"),
     "damage=238 speed=1 crit=20 " BOOTS,
     {BOOT_NAMES}},
    {N_("Past the crit cap"), "miss=19 dodge=6 glance=40 glance_factor=0.85 crit=40"},
    {N_("A plain swing"), "crit=20 miss=5"},
    {0},
};

static const char *const checked_keys[] = {"speed", "haste",        "pairs", "slot",
                                           "worn",  "weapon_speed", NULL};

static const char *const number_keys[] = {"compare", "against", NULL};

/* The index of the item that a key such as "item_3_gain" names, or OD_NO_ITEM. */
static int item_of_result(const OdDps *dps, const char *key) {
    if (!g_str_has_prefix(key, "item_"))
        return OD_NO_ITEM;
    const gint64 number = g_ascii_strtoll(key + strlen("item_"), NULL, 10);
    return number >= 1 && number <= dps->items ? (int)number - 1 : OD_NO_ITEM;
}

static void evaluate(const OdSetup *setup, const char *key, OdReport *report, OdJob *job) {
    const OdDps *dps = od_dps_as_worn(report->arena, setup->inputs);
    const int item = item_of_result(dps, key);

    od_dps_add_outcomes(dps, report);
    if (od_report_result(report, key))
        return;
    if (item != OD_NO_ITEM)
        od_dps_add_item(od_wardrobe_new(report->arena, dps), item, report);
    else if (g_str_has_prefix(key, "best_set_"))
        od_dps_add_best_dps(dps, report, job);
    else if (g_str_equal(key, "break_even"))
        od_dps_add_break_even(dps, report);
    else
        od_dps_add_slopes(dps, report);
}

static void add_scope(const OdDps *dps, OdReport *report) {
    od_report_add_note(
        report, OD_PLACE_SHEET, "scope",
        _("This is the mean of plain swings. Rotations and procs are not modelled."));
    if (od_sign(dps->percent[OD_BLOCK]) > 0 && od_sign(dps->factor[OD_BLOCK]) == 0)
        od_report_add_note(report, OD_PLACE_SHEET, "block",
                           _("A block counts as no damage. If your game only takes off a block "
                             "value, set the block factor to the share that gets through."));
}

static void build(const OdSetup *setup, OdReport *report, OdJob *job) {
    const OdDps *dps = od_dps_as_worn(report->arena, setup->inputs);
    const OdRankedSwaps swaps = od_rank_swaps(report->arena, dps);

    od_dps_warn_of_unused_damage(dps, report);
    od_dps_warn_of_full_hands(setup->inputs, swaps.wardrobe, report);
    od_dps_warn_of_split_slots(swaps.wardrobe, report);
    od_dps_add_advice(&swaps, report);
    const OdTable *outcomes = od_dps_add_outcomes(dps, report);
    od_dps_add_slopes(dps, report);
    od_dps_add_best_set(swaps.wardrobe, report, job);
    od_dps_add_items(&swaps, report);
    od_dps_add_break_even(dps, report);
    od_report_add_table(report, OD_PLACE_SHEET, outcomes);
    od_dps_add_weights(dps, report);
    od_dps_add_map(&swaps, report);
    add_scope(dps, report);
}

static const char *const rare_setups[] = {
    "block=5 against=3",
    NULL,
};

const OdSheet od_dps_sheet = {
    .id = "dps",
    .title = NC_("sheet", "DPS"),
    .summary = N_("What is the mean damage of a swing, and which item is better?"),
    .game = N_("Role-playing"),
    .headline = "dps",
    .inputs = {.size = sizeof(OdDps),
               .groups = groups,
               .check = od_dps_check,
               .checked_keys = checked_keys},
    .examples = examples,
    .rare_setups = rare_setups,
    .what_if = {.keys = {"damage", "crit"}, .evaluate = evaluate},
    .compared = {.results = {{.key = "dps", .label = N_("DPS")},
                             {.key = "mean_damage", .label = N_("Mean damage")},
                             {.key = "best_set_dps", .label = N_("Best set’s DPS")}},
                 .curves = {{.table = "outcomes",
                             .column = "chance",
                             .title = N_("What a swing does"),
                             .y_label = N_("Chance")}}},
    .words = {.name = od_dps_name, .describe = od_dps_describe},
    .build = build,
    .rolling = {.roll = od_dps_roll},
    .list = {.prefix = "item",
             .form = &od_item_form,
             .number_keys = number_keys,
             .make_room = od_dps_make_room},
    .workbook = {.add_formulas = od_dps_add_formulas},
};
