/* The inputs of the combat sheet. */
#include "sheets/middle-earth/combat/parts.h"

#include "sheets/middle-earth/option-fields.h"

#include <stddef.h>

static const OdChoice editions[] = {
    {"2024", N_("2024"), OD_EDITION_2024},
    {"2018", N_("2018"), OD_EDITION_2018},
    {0},
};

static const OdChoice goals[] = {
    {"points", N_("Points"), OD_GOAL_POINTS},
    {"v_slays_all", N_("V slays all (Heroic Combat)"), OD_GOAL_V_SLAYS_ALL},
    {"h_slays_all", N_("H slays all (Heroic Combat)"), OD_GOAL_H_SLAYS_ALL},
    {0},
};

static const OdChoice roles[] = {
    {"engaged", N_("Engaged"), OD_ENGAGED},
    {"support", N_("Supporting"), OD_SUPPORTING},
    {0},
};

static const OdChoice heroics[] = {
    {"none", N_("None"), OD_HEROIC_NONE},
    {"strike", N_("Heroic Strike"), OD_HEROIC_STRIKE},
    {"strength", N_("Heroic Strength"), OD_HEROIC_STRENGTH},
    {"defence", N_("Heroic Defence"), OD_HEROIC_DEFENCE},
    {0},
};

static const OdField combat_fields[] = {
    {.key = "edition",
     .label = N_("Edition"),
     .help = N_("The edition of the rules"),
     .kind = OD_FIELD_CHOICE,
     .offset = offsetof(OdCombat, edition),
     .initial = "2024",
     .choices = editions},
    {.key = "goal",
     .label = N_("Play for"),
     .help = N_("What the choices are made for: the better trade in points, or that one side slays "
                "every engaged foe, as for a Heroic Combat"),
     .kind = OD_FIELD_CHOICE,
     .offset = offsetof(OdCombat, goal),
     .initial = "points",
     .choices = goals},
    {0},
};

static const OdField model_fields[] = {
    OD_NAME_FIELD(offsetof(OdCombatant, model.name)),
    {.key = "count",
     .label = N_("Count"),
     .help = N_("How many models have this profile"),
     .kind = OD_FIELD_WHOLE,
     .offset = offsetof(OdCombatant, count),
     .initial = "1",
     .min = 1,
     .max = OD_MAX_COMBATANTS,
     .always_stated = true},
    OD_FIGHT_FIELD(offsetof(OdCombatant, model.fight)),
    OD_STRENGTH_FIELD(offsetof(OdCombatant, strength)),
    OD_DEFENCE_FIELD(offsetof(OdCombatant, defence)),
    {.key = "attacks",
     .label = N_("Attacks"),
     .help = N_("Duel dice, and strikes after winning; a charge adds its own"),
     .kind = OD_FIELD_WHOLE,
     .offset = offsetof(OdCombatant, model.dice),
     .initial = "1",
     .min = 1,
     .max = OD_MAX_COMBAT_ATTACKS},
    OD_WOUNDS_FIELD(offsetof(OdCombatant, wounds)),
    {.key = "might",
     .label = N_("Might"),
     .help = N_("The Might that it is willing to spend this turn, after any heroic action"),
     .kind = OD_FIELD_WHOLE,
     .offset = offsetof(OdCombatant, model.might),
     .initial = "0",
     .min = 0,
     .max = OD_MAX_MIGHT},
    OD_FATE_FIELD(offsetof(OdCombatant, fate)),
    {.key = "role",
     .label = N_("Position"),
     .help = N_("A supporter, with a spear or pike, adds one Attack and cannot be struck"),
     .kind = OD_FIELD_CHOICE,
     .offset = offsetof(OdCombatant, role),
     .initial = "engaged",
     .choices = roles},
    OD_KIND_FIELD(offsetof(OdCombatant, kind)),
    OD_WEAPON_FIELD(offsetof(OdCombatant, weapon)),
    {.key = "heroic",
     .label = N_("Heroic action"),
     .help = N_("Declared, and already paid for"),
     .kind = OD_FIELD_CHOICE,
     .offset = offsetof(OdCombatant, heroic),
     .initial = "none",
     .choices = heroics},
    {.key = "charging",
     .label = N_("Charging"),
     .help = N_("It charged this turn, which counts for cavalry and for a Monstrous Charge"),
     .kind = OD_FIELD_FLAG,
     .offset = offsetof(OdCombatant, charging),
     .initial = "no"},
    OD_TRAPPED_FIELD(offsetof(OdCombatant, trapped)),
    {.key = "prone",
     .label = N_("Prone"),
     .help = N_("It makes no strikes, and strikes against it are doubled"),
     .kind = OD_FIELD_FLAG,
     .offset = offsetof(OdCombatant, prone),
     .initial = "no"},
    OD_BURLY_FIELD(offsetof(OdCombatant, burly)),
    OD_MONSTROUS_CHARGE_FIELD(offsetof(OdCombatant, monstrous_charge)),
    OD_ELVEN_FIELD(offsetof(OdCombatant, model.elven)),
    OD_PENALTY_FIELD(offsetof(OdCombatant, model.penalty)),
    OD_REROLL_FIELD(offsetof(OdCombatant, model.reroll)),
    OD_WOUND_BONUS_FIELD(offsetof(OdCombatant, wound_bonus)),
    OD_WOUND_REROLL_FIELD(offsetof(OdCombatant, wound_reroll)),
    OD_DAMAGE_FIELD(offsetof(OdCombatant, damage)),
    OD_MOUNT_DEFENCE_FIELD(offsetof(OdCombatant, mount_defence)),
    OD_MOUNT_WOUNDS_FIELD(offsetof(OdCombatant, mount_wounds)),
    OD_POINTS_FIELD(offsetof(OdCombatant, points)),
    OD_MAY_FIELD(offsetof(OdCombatant, may)),
    OD_PROFILE_FIELD(offsetof(OdCombatant, model.profile)),
    {0},
};

static const OdField side_fields[] = {
    OD_BANNER_FIELD(offsetof(OdCombatSide, banner)),
    {.key = "shielding",
     .label = N_("Shielding"),
     .help = N_("The whole side rolls double in the duel and makes no strikes; its supporters take "
                "no part"),
     .kind = OD_FIELD_FLAG,
     .offset = offsetof(OdCombatSide, shielding),
     .initial = "no"},
    {0},
};

const OdGroup od_combat_groups[] = {
    {.prefix = "", .fields = combat_fields},
    {.prefix = "v",
     .label = "V",
     .fields = model_fields,
     .offset = offsetof(OdCombat, side[OD_V].record),
     .record_size = sizeof(OdCombatant),
     .count_offset = offsetof(OdCombat, side[OD_V].records),
     .min = 1,
     .max = OD_MAX_MODELS},
    {.prefix = "v", .label = "V", .fields = side_fields, .offset = offsetof(OdCombat, side[OD_V])},
    {.prefix = "h",
     .label = "H",
     .fields = model_fields,
     .offset = offsetof(OdCombat, side[OD_H].record),
     .record_size = sizeof(OdCombatant),
     .count_offset = offsetof(OdCombat, side[OD_H].records),
     .min = 1,
     .max = OD_MAX_MODELS},
    {.prefix = "h", .label = "H", .fields = side_fields, .offset = offsetof(OdCombat, side[OD_H])},
    {0},
};
