#include "sheets/sheets.h"

#include "games/battletech/volley.h"
#include "report/error.h"
#include "report/text.h"
#include "sheets/cover/parts.h"

static const OdExample examples[] = {
    {N_("An everyday shot"), "target=7"},
    {N_("An easy shot, where old cover is a trap"), "target=4"},
    {N_("A long shot from the left"), "target=9 side=left"},
    {N_("A missile carrier"),
     "target=8 weapon.1.name=LRM-20 weapon.1.damage=1 weapon.1.rack=20 weapon.1.group=5 "
     "weapon.2.name=LRM-20 weapon.2.damage=1 weapon.2.rack=20 weapon.2.group=5"},
    {N_("A brawler’s volley"),
     "target=6 side=right weapon.1.name=SRM-6 weapon.1.damage=2 weapon.1.rack=6 'weapon.2.name=LB "
     "10-X' weapon.2.damage=1 weapon.2.rack=10 weapon.2.modifier=-1 weapon.3.name=Gauss "
     "weapon.3.damage=15"},
    {N_("Missiles and lasers at six hexes"),
     "target=4 range=6 weapon.1.name=LRM-15 weapon.1.count=2 weapon.1.damage=1 weapon.1.rack=15 "
     "weapon.1.group=5 weapon.1.minimum=6 weapon.1.short=7 weapon.1.medium=14 weapon.1.long=21 "
     "weapon.2.count=4 weapon.2.damage=5 weapon.2.short=3 weapon.2.medium=6 weapon.2.long=9",
     {{"weapon.2.name", N_("Medium laser")}}},
    {0},
};

static bool check(const OdSetup *setup, GError **error) {
    const OdCover *cover = setup->inputs;
    if (od_volley_weapons(cover) > OD_MAX_WEAPONS)
        return od_refuse(error, _("that is %d weapons in all, and the limit is %d"),
                         od_volley_weapons(cover), OD_MAX_WEAPONS);
    for (int i = 0; i < cover->weapons; i++) {
        const OdWeapon *weapon = &cover->weapon[i];
        const bool in_order = weapon->short_range <= weapon->medium_range &&
                              weapon->medium_range <= weapon->long_range;
        if (weapon->long_range > 0 && !in_order)
            return od_refuse(error,
                             _("weapon %d has its short, medium and long range end at %d, %d and "
                               "%d hexes; none may end before the one before it"),
                             i + 1, weapon->short_range, weapon->medium_range, weapon->long_range);
    }
    return true;
}

static void evaluate(const OdSetup *setup, const char *key, OdReport *report, OdJob *job) {
    const OdCover *cover = setup->inputs;
    od_cover_add_shot_results(cover, report);
    if (cover->weapons > 0 && !od_report_result(report, key))
        od_cover_add_volley_results(cover, report);
}

static void build(const OdSetup *setup, OdReport *report, OdJob *job) {
    const OdCover *cover = setup->inputs;
    const OdTable *locations = od_cover_add_shot_results(cover, report);

    if (cover->weapons == 0) {
        od_cover_add_shot(cover, locations, report);
    } else {
        od_report_add_table(report, OD_PLACE_NONE, locations);
        od_cover_add_volley(cover, report);
        od_cover_add_totals(cover, report, job);
        od_cover_add_ranges(cover, report);
    }
    od_cover_add_curves(cover, report);
}

static const char *leading_result(const OdSetup *setup) {
    const OdCover *cover = setup->inputs;
    return cover->weapons > 0 ? "new_mean_damage" : "new_damage";
}

static const char *first_sweep(OdArena *arena, const OdSetup *setup, const char **values) {
    const int longest = od_cover_longest_range(setup->inputs);
    if (longest == 0)
        return NULL;
    *values = od_printf(arena, "1..%d", longest);
    return "range";
}

static const char *record_title(OdArena *arena, const OdSetup *setup, int record) {
    return od_weapon_title(arena, setup->inputs, record);
}

static const char *const rare_setups[] = {
    "weapon.1.short=3 weapon.1.medium=6 weapon.1.long=9",
    "range=1 weapon.1.count=1 location=rl",
    NULL,
};

const OdSheet od_cover_sheet = {
    .id = "cover",
    .title = NC_("sheet", "Cover"),
    .summary = N_("What is BattleTech partial cover worth, under the old rule and the new?"),
    .game = N_("BattleTech"),
    .headline = "new_damage",
    .inputs = {.size = sizeof(OdCover), .groups = od_cover_groups, .check = check},
    .examples = examples,
    .rare_setups = rare_setups,
    .what_if = {.keys = {"target", "new_modifier"},
                .first_axis = first_sweep,
                .evaluate = evaluate},
    .compared =
        {.results = {{.key = "new_damage", .label = N_("Damage, new rule")},
                     {.key = "old_damage", .label = N_("Old rule")},
                     {.key = "open_damage", .label = N_("In the open")},
                     {.key = "new_mean_damage", .label = N_("Mean damage, new rule")}},
         .curves = {{.table = "volley_by_range",
                     .column = "new",
                     .title = N_("Mean damage by range, under the new rule"),
                     .y_label = N_("Mean damage"),
                     .is_wide = true,
                     .ends_at_zero = true},
                    {.table = "volley_fives",
                     .column = "new",
                     .title = N_("The volley’s damage in steps of 5, under the new rule"),
                     .y_label = N_("Chance"),
                     .ends_at_zero = true},
                    {.table = "volley_at_least",
                     .column = "new",
                     .title = N_("At least this damage from the volley, under the new rule"),
                     .y_label = N_("Chance"),
                     .ends_at_zero = true},
                    {.table = "damage",
                     .column = "new",
                     .title = N_("The chance that one shot does damage, under the new rule"),
                     .y_label = N_("Chance"),
                     .only_with = "new_damage"}},
         .remark = od_cover_remark,
         .record_title = record_title,
         .leading_result = leading_result},
    .words = {.name = od_cover_name,
              .describe = od_cover_describe,
              .describe_record = od_cover_describe_weapon},
    .build = build,
    .rolling = {.roll = od_cover_roll},
    .workbook = {.add_formulas = od_cover_add_formulas},
};
