/* The inputs of the duel sheet. */
#include "sheets/middle-earth/duel/parts.h"

#include <stddef.h>

static const OdField model_fields[] = {
    OD_NAME_FIELD(offsetof(OdModel, name)),
    {.key = "dice",
     .label = N_("Dice"),
     .help = N_("Duel dice that the model rolls: usually its Attacks"),
     .kind = OD_FIELD_WHOLE,
     .offset = offsetof(OdModel, dice),
     .initial = "1",
     .min = 1,
     .max = OD_MAX_DICE,
     .always_stated = true},
    OD_FIGHT_FIELD(offsetof(OdModel, fight)),
    OD_ELVEN_FIELD(offsetof(OdModel, elven)),
    OD_PENALTY_FIELD(offsetof(OdModel, penalty)),
    {.key = "might",
     .label = N_("Might"),
     .help = N_("Pips that the model will add to its own dice"),
     .kind = OD_FIELD_WHOLE,
     .offset = offsetof(OdModel, might),
     .initial = "0",
     .min = 0,
     .max = OD_MAX_MIGHT},
    {.key = "strike",
     .label = N_("Heroic Strike"),
     .help = N_("Already paid for: adds its roll to Fight, up to 10"),
     .kind = OD_FIELD_CHOICE,
     .offset = offsetof(OdModel, strike),
     .initial = "none",
     .choices = od_strike_choices},
    OD_REROLL_FIELD(offsetof(OdModel, reroll)),
    OD_PROFILE_FIELD(offsetof(OdModel, profile)),
    {0},
};

static const OdField side_fields[] = {
    OD_BANNER_FIELD(offsetof(OdSide, banner)),
    {0},
};

const OdGroup od_duel_groups[] = {
    {.prefix = "v",
     .label = "V",
     .fields = model_fields,
     .offset = offsetof(OdDuel, side[OD_V].model),
     .record_size = sizeof(OdModel),
     .count_offset = offsetof(OdDuel, side[OD_V].models),
     .min = 1,
     .max = OD_MAX_MODELS},
    {.prefix = "v", .label = "V", .fields = side_fields, .offset = offsetof(OdDuel, side[OD_V])},
    {.prefix = "h",
     .label = "H",
     .fields = model_fields,
     .offset = offsetof(OdDuel, side[OD_H].model),
     .record_size = sizeof(OdModel),
     .count_offset = offsetof(OdDuel, side[OD_H].models),
     .min = 1,
     .max = OD_MAX_MODELS},
    {.prefix = "h", .label = "H", .fields = side_fields, .offset = offsetof(OdDuel, side[OD_H])},
    {0},
};
