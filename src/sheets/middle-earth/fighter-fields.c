#include "sheets/middle-earth/fighter-fields.h"

const OdChoice od_charge_choices[] = {{"none", N_("None"), OD_CHARGE_NONE},
                                      {"bonus", N_("+1 Attack"), OD_CHARGE_BONUS},
                                      {"knockdown", N_("Knockdown"), OD_CHARGE_KNOCKDOWN},
                                      {0}};

const OdField od_fighter_fields[] = {
    OD_FIGHTER_STAT_FIELDS,
    OD_FIGHTER_OPTION_FIELDS,
    OD_PROFILE_FIELD(offsetof(OdFighter, model.profile)),
    {0},
};
