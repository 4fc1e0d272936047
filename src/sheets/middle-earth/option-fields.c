#include "sheets/middle-earth/option-fields.h"

#include "report/text.h"

const OdChoice od_kind_choices[] = {
    {"infantry", N_("Infantry"), OD_INFANTRY},
    {"cavalry", N_("Cavalry"), OD_CAVALRY},
    {"monster", N_("Monster"), OD_MONSTER},
    {0},
};

const OdChoice od_weapon_choices[] = {
    {"hand", N_("Hand weapon"), OD_HAND_WEAPON},
    {"two_handed", N_("Two-handed"), OD_TWO_HANDED},
    {"lance", N_("Lance"), OD_LANCE},
    {"unarmed", N_("Unarmed"), OD_UNARMED},
    {"rend", N_("Rend"), OD_REND},
    {0},
};

const OdChoice od_damage_choices[] = {
    {"1", N_("1 Wound"), OD_DAMAGE_ONE},
    {"2", N_("2 Wounds"), OD_DAMAGE_TWO},
    {"d3", N_("D3 Wounds"), OD_DAMAGE_D3},
    {"slay", N_("Slays outright"), OD_DAMAGE_SLAY},
    {0},
};

const OdChoice od_may_choices[] = {
    {"shield", N_("Shielding"), OD_MAY_SHIELD},
    {"two_handed", N_("Two-handed"), OD_MAY_TWO_HANDED},
    {"strike", N_("Heroic Strike"), OD_MAY_STRIKE},
    {"strength", N_("Heroic Strength"), OD_MAY_STRENGTH},
    {"defence", N_("Heroic Defence"), OD_MAY_DEFENCE},
    {0},
};
