#include "sheets/cover/sheet.h"

#include "model/trial.h"
#include "report/text.h"

#include <stddef.h>

const OdChoice od_rule_choices[] = {{"open", N_("In the open"), OD_RULE_OPEN},
                                    {"old", N_("Old rule"), OD_RULE_OLD},
                                    {"new", N_("New rule"), OD_RULE_NEW},
                                    {0}};

const OdChoice od_location_choices[] = {
    {"head", N_("Head"), OD_HEAD},
    {"ct", N_("Centre torso"), OD_CT},
    {"lt", N_("Left torso"), OD_LT},
    {"rt", N_("Right torso"), OD_RT},
    {"la", N_("Left arm"), OD_LA},
    {"ra", N_("Right arm"), OD_RA},
    {"ll", N_("Left leg"), OD_LL},
    {"rl", N_("Right leg"), OD_RL},
    {0},
};

static const OdChoice arcs[] = {{"front", N_("Front"), OD_ARC_FRONT},
                                {"rear", N_("Rear"), OD_ARC_REAR},
                                {"left", N_("Left"), OD_ARC_LEFT},
                                {"right", N_("Right"), OD_ARC_RIGHT},
                                {0}};

#define RACK(size)                                                                                 \
    { #size, #size, size }
static const OdChoice racks[] = {RACK(1),  RACK(2),  RACK(3),  RACK(4),  RACK(5),
                                 RACK(6),  RACK(7),  RACK(9),  RACK(10), RACK(12),
                                 RACK(15), RACK(20), RACK(30), RACK(40), {0}};

static const OdField fields[] = {
    {"target", N_("Target number"), N_("The base to-hit number, before cover"), OD_FIELD_WHOLE,
     offsetof(OdCover, target), "7", -5, 20},
    {"side", N_("Attack from"), N_("The side of the target that is fired at"), OD_FIELD_CHOICE,
     offsetof(OdCover, side), "front", .choices = arcs},
    {"old_modifier", N_("Old rule adds"),
     N_("Added to the target number under the old rule, which uses the punch table"),
     OD_FIELD_WHOLE, offsetof(OdCover, modifier[OD_RULE_OLD]), "3", 0, 6},
    {"new_modifier", N_("New rule adds"),
     N_("Added to the target number under the new rule, where leg hits do nothing"), OD_FIELD_WHOLE,
     offsetof(OdCover, modifier[OD_RULE_NEW]), "1", 0, 6},
    {"rule", N_("Grid shows"), N_("The rule whose hits the grid of 2d6 marks"), OD_FIELD_CHOICE,
     offsetof(OdCover, shown_rule), "new", .choices = od_rule_choices},
    {"location", N_("Chart shows"), N_("The location that the last chart follows"), OD_FIELD_CHOICE,
     offsetof(OdCover, shown_location), "la", .choices = od_location_choices},
    {0},
};

static const OdField weapon_fields[] = {
    {"name", N_("Name"), N_("What to call the weapon"), OD_FIELD_TEXT, offsetof(OdWeapon, name)},
    {"damage", N_("Damage"), N_("The damage of one projectile"), OD_FIELD_WHOLE,
     offsetof(OdWeapon, damage), "5", 1, 40},
    {"rack", N_("Rack"), N_("Projectiles fired; a rack rolls for how many land"), OD_FIELD_CHOICE,
     offsetof(OdWeapon, rack), "1", .choices = racks},
    {"group", N_("Group"), N_("Projectiles that land on one location together"), OD_FIELD_WHOLE,
     offsetof(OdWeapon, group), "1", 1, 40},
    {"modifier", N_("Modifier"), N_("Added to the target number for this weapon"), OD_FIELD_WHOLE,
     offsetof(OdWeapon, modifier), "0", -4, 8},
    {0},
};

static const OdGroup groups[] = {
    {"", NULL, fields},
    {"weapon", N_("Weapon"), weapon_fields, offsetof(OdCover, weapon), sizeof(OdWeapon),
     offsetof(OdCover, weapons), 0, OD_MAX_WEAPONS},
    {0},
};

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
    {0},
};

OdRole od_rule_role(OdRule rule) {
    return rule == OD_RULE_OPEN  ? OD_ROLE_TIE
           : rule == OD_RULE_OLD ? OD_ROLE_SECOND
                                 : OD_ROLE_FIRST;
}

void od_table_add_rule_columns(OdTable *table) {
    for (OdRule rule = 0; rule < OD_RULES; rule++)
        od_table_add_column(table, od_rule_choices[rule].id, _(od_rule_choices[rule].label))->role =
            od_rule_role(rule);
}

OdCell *od_cover_add_result(OdReport *report, OdRule rule, const char *what, const char *label,
                            OdCell *cell) {
    cell->role = od_rule_role(rule);
    return od_report_add_result(
        report, od_printf(report->arena, "%s_%s", od_rule_choices[rule].id, what),
        od_printf(report->arena, "%s: %s", _(od_rule_choices[rule].label), label), cell);
}

OdCell *od_cell_ways(OdArena *arena, int ways, const char *label) {
    OdCell *cell =
        od_cell_label(od_cell_chance(arena, od_ratio(arena, ways, OD_TWO_DICE_WAYS)), label);
    cell->over = mpq_numref(od_whole(arena, OD_TWO_DICE_WAYS));
    return cell;
}

static void evaluate(const OdSetup *setup, const char *key, OdReport *report, OdJob *job) {
    od_cover_add_shot(setup->inputs, report);
    if (!od_report_result(report, key))
        od_cover_add_volley(setup->inputs, true, report, job);
}

static void build(const OdSetup *setup, OdReport *report, OdJob *job) {
    od_cover_add_shot(setup->inputs, report);
    od_cover_add_volley(setup->inputs, false, report, job);
    od_cover_add_curves(setup->inputs, report);
}

const OdSheet od_cover_sheet = {
    .id = "cover",
    .title = NC_("sheet", "Cover"),
    .summary = N_("What is BattleTech partial cover worth, under the old rule and the new?"),
    .headline = "new_damage",
    .size = sizeof(OdCover),
    .groups = groups,
    .examples = examples,
    .sweep_keys = {"target", "new_modifier"},
    .evaluate = evaluate,
    .build = build,
    .roll = od_cover_roll,
};
