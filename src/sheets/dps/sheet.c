#include "sheets/dps/sheet.h"

#include "games/rpg/best-set.h"
#include "model/trial.h"
#include "report/error.h"
#include "report/number-text.h"
#include "report/text.h"

#include <stddef.h>

#define HUGE_AMOUNT 1000000000
#define LARGEST_FACTOR 1000
#define LONGEST_SWING 1000000
#define MOST_NAMED 20

#define CHANCE(key, swing, label)                                                                  \
    {                                                                                              \
        key, label, N_("The chance of this outcome, in percent"), OD_FIELD_PERCENT,                \
            offsetof(OdDps, percent[swing]), "0", 0, 100, .step = "2.5"                            \
    }
#define FACTOR(key, swing, label, initial)                                                         \
    {                                                                                              \
        key, label, N_("This outcome’s damage as a multiple of a plain hit’s"), OD_FIELD_FACTOR,   \
            offsetof(OdDps, factor[swing]), initial, 0, LARGEST_FACTOR, .step = "0.1"              \
    }

static const OdField fields[] = {
    {"damage", N_("Damage"), N_("The damage of a plain hit"), OD_FIELD_NUMBER,
     offsetof(OdDps, damage), "200", 0, HUGE_AMOUNT, .step = "20"},
    {"speed", N_("Speed"), N_("Seconds a swing"), OD_FIELD_NUMBER, offsetof(OdDps, speed), "2", 0,
     LONGEST_SWING, true, "0.1"},
    CHANCE("miss", OD_MISS, N_("Miss, %")),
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
    {"ap_per_dps", N_("AP for 1 DPS"), N_("The attack power that is worth 1 DPS"), OD_FIELD_NUMBER,
     offsetof(OdDps, ap_per_dps), "14", 0, HUGE_AMOUNT, true},
    {"compare", N_("Compare item"),
     N_("The number of the first item to find a break-even point for"), OD_FIELD_WHOLE,
     offsetof(OdDps, compared[0]), "1", 1, OD_MAX_ITEMS},
    {"against", N_("Against item"),
     N_("The number of the second item to find a break-even point for"), OD_FIELD_WHOLE,
     offsetof(OdDps, compared[1]), "2", 1, OD_MAX_ITEMS},
    {0},
};

static const OdField item_fields[] = {
    {"name", N_("Name"), N_("What to call the item, buff or talent"), OD_FIELD_TEXT,
     offsetof(OdItem, name)},
    {"slot", N_("Slot"), N_("A set takes at most one item from each slot"), OD_FIELD_TEXT,
     offsetof(OdItem, slot)},
    {"ap", N_("Attack power"), N_("The attack power that it adds"), OD_FIELD_NUMBER,
     offsetof(OdItem, ap), "0", -HUGE_AMOUNT, HUGE_AMOUNT, .step = "7"},
    {"damage", N_("Damage"), N_("The damage that it adds to a plain hit"), OD_FIELD_NUMBER,
     offsetof(OdItem, damage), "0", -HUGE_AMOUNT, HUGE_AMOUNT},
    {"crit", N_("Crit, %"), N_("The crit chance that it adds, in percent"), OD_FIELD_PERCENT,
     offsetof(OdItem, crit), "0", -100, 100, .step = "0.5"},
    {"hit", N_("Hit, %"), N_("The miss chance that it takes away, in percent"), OD_FIELD_PERCENT,
     offsetof(OdItem, hit), "0", -100, 100, .step = "0.5"},
    {"speed", N_("Speed"), N_("The seconds that it adds to a swing: below 0 is faster"),
     OD_FIELD_NUMBER, offsetof(OdItem, speed), "0", -LONGEST_SWING, LONGEST_SWING, .step = "0.02"},
    {0},
};

static const OdGroup groups[] = {
    {"", NULL, fields},
    {"item", N_("Item"), item_fields, offsetof(OdDps, item), sizeof(OdItem), offsetof(OdDps, items),
     0, OD_MAX_ITEMS},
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
    {N_("Two pairs of boots"), "damage=100 speed=1 crit=20 " BOOTS, {BOOT_NAMES}},
    {N_("Where the estimate picks the wrong boots"),
     "damage=238 speed=1 crit=20 " BOOTS,
     {BOOT_NAMES}},
    {N_("Past the crit cap"), "miss=19 dodge=6 glance=40 glance_factor=0.85 crit=40"},
    {N_("A plain swing"), "crit=20 miss=5"},
    {0},
};

const char *od_item_name(OdArena *arena, const OdDps *dps, int index) {
    return *dps->item[index].name ? dps->item[index].name
                                  : od_printf(arena, _("Item %d"), index + 1);
}

static bool check(const OdSetup *setup, GError **error) {
    const OdDps *dps = setup->inputs;
    g_autoptr(OdArena) arena = od_arena_new();
    OdExact with_all = dps->speed;

    for (int i = 0; i < dps->items; i++) {
        if (od_sign(dps->item[i].speed) >= 0)
            continue;
        OdExact speed = od_add(arena, dps->speed, dps->item[i].speed);
        with_all = od_add(arena, with_all, dps->item[i].speed);
        if (od_sign(speed) <= 0)
            return od_refuse(error,
                             _("item.%d.speed: “%s” would make a swing take %s seconds; the speed "
                               "must stay above 0"),
                             i + 1, od_item_name(arena, dps, i),
                             od_keep(arena, od_exact_text(speed, od_decimal_mark())));
    }
    if (od_sign(with_all) > 0)
        return true;

    const OdItemSet set = od_fastest_set(arena, dps);
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; i < MIN(set.items, MOST_NAMED); i++)
        g_string_append_printf(names, "%s%s (item.%d)", i ? ", " : "",
                               od_item_name(arena, dps, set.item[i]), set.item[i] + 1);
    return od_sign(set.stats.at[OD_STAT_SPEED]) > 0 ||
           od_refuse(error,
                     _("speed: the set of %s%s would make a swing take %s seconds; the speed must "
                       "stay above 0"),
                     names->str, set.items > MOST_NAMED ? ", …" : "",
                     od_keep(arena, od_exact_text(set.stats.at[OD_STAT_SPEED], od_decimal_mark())));
}

static void evaluate(const OdSetup *setup, const char *key, OdReport *report, OdJob *job) {
    od_dps_add_character(setup->inputs, report);
    if (g_str_equal(key, "best_set_dps"))
        od_dps_add_best_set(setup->inputs, report, job);
    else if (!od_report_result(report, key))
        od_dps_add_items(setup->inputs, report);
}

static void build(const OdSetup *setup, OdReport *report, OdJob *job) {
    od_dps_add_character(setup->inputs, report);
    od_dps_add_items(setup->inputs, report);
    od_dps_add_map(setup->inputs, report);
    od_dps_add_best_set(setup->inputs, report, job);
    od_report_add_note(
        report, OD_PLACE_SHEET, "scope",
        _("This is the mean of plain swings. Rotations and procs are not modelled."));
}

const OdSheet od_dps_sheet = {
    .id = "dps",
    .title = NC_("sheet", "DPS"),
    .summary = N_("What is the mean damage of a swing, and which item is better?"),
    .headline = "dps",
    .size = sizeof(OdDps),
    .groups = groups,
    .examples = examples,
    .sweep_keys = {"damage", "crit"},
    .check = check,
    .evaluate = evaluate,
    .build = build,
    .roll = od_dps_roll,
};
