#include "sheets/cover/sheet.h"

#include "report/text.h"
#include "sheets/cover/parts.h"

#include <stddef.h>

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
    {.key = "target",
     .label = N_("Target number"),
     .help = N_("The base to-hit number, before cover"),
     .kind = OD_FIELD_WHOLE,
     .offset = offsetof(OdCover, target),
     .initial = "7",
     .min = -5,
     .max = 20},
    {.key = "side",
     .label = N_("Attack from"),
     .help = N_("The side of the target that is fired at"),
     .kind = OD_FIELD_CHOICE,
     .offset = offsetof(OdCover, side),
     .initial = "front",
     .choices = arcs},
    {.key = "old_modifier",
     .label = N_("Old rule adds"),
     .help = N_("Added to the target number under the old rule, which uses the punch table"),
     .kind = OD_FIELD_WHOLE,
     .offset = offsetof(OdCover, modifier[OD_RULE_OLD]),
     .initial = "3",
     .min = 0,
     .max = 6},
    {.key = "new_modifier",
     .label = N_("New rule adds"),
     .help = N_("Added to the target number under the new rule, where leg hits do nothing"),
     .kind = OD_FIELD_WHOLE,
     .offset = offsetof(OdCover, modifier[OD_RULE_NEW]),
     .initial = "1",
     .min = 0,
     .max = 6},
    {.key = "rule",
     .label = N_("Grid shows"),
     .help = N_("The rule whose hits the grid of 2d6 marks"),
     .kind = OD_FIELD_CHOICE,
     .offset = offsetof(OdCover, shown_rule),
     .initial = "new",
     .choices = od_rule_choices,
     .is_view = true},
    {.key = "location",
     .label = N_("Chart shows"),
     .help = N_("The location that the last chart follows"),
     .kind = OD_FIELD_CHOICE,
     .offset = offsetof(OdCover, shown_location),
     .initial = "la",
     .choices = od_location_choices,
     .is_view = true},
    {0},
};

static const OdField weapon_fields[] = {
    {.key = "name",
     .label = N_("Name"),
     .help = N_("What to call the weapon"),
     .kind = OD_FIELD_TEXT,
     .offset = offsetof(OdWeapon, name),
     .is_name = true},
    {.key = "damage",
     .label = N_("Damage"),
     .help = N_("The damage of one projectile"),
     .kind = OD_FIELD_WHOLE,
     .offset = offsetof(OdWeapon, damage),
     .initial = "5",
     .min = 1,
     .max = 40,
     .always_stated = true},
    {.key = "rack",
     .label = N_("Rack"),
     .help = N_("Projectiles fired; a rack rolls for how many land"),
     .kind = OD_FIELD_CHOICE,
     .offset = offsetof(OdWeapon, rack),
     .initial = "1",
     .choices = racks},
    {.key = "group",
     .label = N_("Group"),
     .help = N_("Projectiles that land on one location together"),
     .kind = OD_FIELD_WHOLE,
     .offset = offsetof(OdWeapon, group),
     .initial = "1",
     .min = 1,
     .max = 40},
    {.key = "modifier",
     .label = N_("Modifier"),
     .help = N_("Added to the target number for this weapon"),
     .kind = OD_FIELD_WHOLE,
     .offset = offsetof(OdWeapon, modifier),
     .initial = "0",
     .min = -4,
     .max = 8},
    {0},
};

static const OdGroup groups[] = {
    {.prefix = "", .fields = fields},
    {.prefix = "weapon",
     .label = N_("Weapon"),
     .fields = weapon_fields,
     .offset = offsetof(OdCover, weapon),
     .record_size = sizeof(OdWeapon),
     .count_offset = offsetof(OdCover, weapons),
     .min = 0,
     .max = OD_MAX_WEAPONS},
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

static const char *name(OdArena *arena, const OdSetup *setup) {
    const OdCover *cover = setup->inputs;
    if (cover->weapons == 1 && *cover->weapon[0].name)
        return od_printf(arena, _("%s at %d+"), cover->weapon[0].name, cover->target);
    if (cover->weapons > 0)
        return od_printf(arena, ngettext("%d weapon at %d+", "%d weapons at %d+", cover->weapons),
                         cover->weapons, cover->target);
    return od_printf(arena, _("A shot at %d+"), cover->target);
}

const OdSheet od_cover_sheet = {
    .id = "cover",
    .title = NC_("sheet", "Cover"),
    .summary = N_("What is BattleTech partial cover worth, under the old rule and the new?"),
    .game = N_("BattleTech"),
    .headline = "new_damage",
    .size = sizeof(OdCover),
    .groups = groups,
    .examples = examples,
    .sweep_keys = {"target", "new_modifier"},
    .compared = {.results = {{.key = "new_damage", .label = N_("Damage, new rule")},
                             {.key = "old_damage", .label = N_("Old rule")},
                             {.key = "open_damage", .label = N_("In the open")},
                             {.key = "new_mean_damage", .label = N_("Volley, new rule")}},
                 .curves = {{.table = "volley_at_least",
                             .column = "new",
                             .title =
                                 N_("At least this damage from the volley, under the new rule"),
                             .y_label = N_("Chance")},
                            {.table = "damage",
                             .column = "new",
                             .title = N_("Damage under the new rule"),
                             .y_label = N_("Chance")}}},
    .name = name,
    .describe = od_cover_describe,
    .evaluate = evaluate,
    .build = build,
    .roll = od_cover_roll,
    .workbook = {.add_formulas = od_cover_add_formulas},
};
