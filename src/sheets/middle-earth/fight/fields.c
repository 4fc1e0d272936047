/* The inputs of the fight sheet. */
#include "sheets/middle-earth/fight/parts.h"

#include <stddef.h>

const OdGroup od_fight_groups[] = {
    [OD_V] = {.prefix = "v",
              .label = "V",
              .fields = od_fighter_fields,
              .offset = offsetof(OdFight, fighter[OD_V])},
    [OD_H] = {.prefix = "h",
              .label = "H",
              .fields = od_fighter_fields,
              .offset = offsetof(OdFight, fighter[OD_H])},
    {0},
};
