#include "sheets/middle-earth/roster-fields.h"

#include "sheets/middle-earth/fighter-fields.h"
#include "sheets/middle-earth/option-fields.h"

G_STATIC_ASSERT(offsetof(OdRosterModel, fighter) == 0);

static const OdChoice shoot_values[] = {{"none", N_("None"), 0},
                                        {"2", "2+", 2},
                                        {"3", "3+", 3},
                                        {"4", "4+", 4},
                                        {"5", "5+", 5},
                                        {"6", "6+", 6},
                                        {0}};

const OdField od_roster_fields[] = {
    OD_FIGHTER_STAT_FIELDS,
    OD_POINTS_FIELD(offsetof(OdRosterModel, points)),
    {.key = "shoot",
     .label = N_("Shoot value"),
     .help = N_("The roll that hits, standing still"),
     .kind = OD_FIELD_CHOICE,
     .offset = offsetof(OdRosterModel, shoot),
     .initial = "none",
     .choices = shoot_values},
    OD_KIND_FIELD(offsetof(OdRosterModel, kind)),
    OD_WEAPON_FIELD(offsetof(OdRosterModel, weapon)),
    OD_FIGHTER_OPTION_FIELDS,
    OD_BURLY_FIELD(offsetof(OdRosterModel, burly)),
    OD_MONSTROUS_CHARGE_FIELD(offsetof(OdRosterModel, monstrous_charge)),
    OD_DAMAGE_FIELD(offsetof(OdRosterModel, damage)),
    OD_MOUNT_DEFENCE_FIELD(offsetof(OdRosterModel, mount_defence)),
    OD_MOUNT_WOUNDS_FIELD(offsetof(OdRosterModel, mount_wounds)),
    OD_MAY_FIELD(offsetof(OdRosterModel, may)),
    {0},
};
