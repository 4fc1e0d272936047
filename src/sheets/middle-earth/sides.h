/* What the duel and the fight sheets share: the fields and choices of a model. */
#pragma once

#include "games/mesbg/side.h"
#include "model/sheet.h"
#include "model/sides.h"
#include "report/text.h"

#define OD_MIDDLE_EARTH N_("Middle-earth")

extern const OdChoice od_penalty_choices[];
extern const OdChoice od_strike_choices[];

/* The fields that mean the same on both sheets. */
#define OD_NAME_FIELD(place)                                                                       \
    {                                                                                              \
        .key = "name", .label = N_("Name"), .help = N_("What to call the model"),                  \
        .kind = OD_FIELD_TEXT, .offset = (place), .is_name = true                                  \
    }
#define OD_FIGHT_FIELD(place)                                                                      \
    {                                                                                              \
        .key = "fight", .label = N_("Fight"),                                                      \
        .help = N_("Fight value: the higher one takes a tie"), .kind = OD_FIELD_WHOLE,             \
        .offset = (place), .initial = "3", .min = 1, .max = OD_MAX_FIGHT                           \
    }
#define OD_ELVEN_FIELD(place)                                                                      \
    {                                                                                              \
        .key = "elven", .label = N_("Elven-made"),                                                 \
        .help = N_("An Elven-made weapon wins a roll-off on 4 faces of 6"), .kind = OD_FIELD_FLAG, \
        .offset = (place), .initial = "no"                                                         \
    }
#define OD_PENALTY_FIELD(place)                                                                    \
    {                                                                                              \
        .key = "penalty", .label = N_("Penalty"),                                                  \
        .help = N_("Taken from each duel die, as for a two-handed weapon"),                        \
        .kind = OD_FIELD_CHOICE, .offset = (place), .initial = "none",                             \
        .choices = od_penalty_choices                                                              \
    }
#define OD_REROLL_FIELD(place)                                                                     \
    {                                                                                              \
        .key = "reroll", .label = N_("Own re-roll"),                                               \
        .help = N_("The model may re-roll one of its own duel dice"), .kind = OD_FIELD_FLAG,       \
        .offset = (place), .initial = "no"                                                         \
    }
#define OD_BANNER_FIELD(place)                                                                     \
    {                                                                                              \
        .key = "banner", .label = N_("Banner"),                                                    \
        .help = N_("The side may re-roll any one of its duel dice"), .kind = OD_FIELD_FLAG,        \
        .offset = (place), .initial = "no"                                                         \
    }

/* Adds the columns `v_score` and 1 to 6, for a grid with V's scores down and H's across. */
void od_table_add_score_columns(OdTable *table);
