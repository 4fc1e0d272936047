/* What the Middle-earth sheets share: the fields and choices of a model. */
#pragma once

#include "frame/sheet/sheet.h"
#include "frame/sheet/sides.h"
#include "games/middle-earth/duel/side.h"
#include "games/middle-earth/wounds/wounding.h"
#include "report/text.h"

#define OD_MIDDLE_EARTH N_("Middle-earth")

extern const OdChoice od_penalty_choices[];
extern const OdChoice od_strike_choices[];
extern const OdChoice od_wound_reroll_choices[];

/* The fields that mean the same on every sheet that has them. */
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
#define OD_PROFILE_FIELD(place)                                                                    \
    {                                                                                              \
        .key = "profile", .label = N_("Rest of the profile"),                                      \
        .help = N_("What a picked profile holds for other sheets, such as strength=4"),            \
        .kind = OD_FIELD_TEXT, .offset = (place), .max = 500, .is_unlisted = true                  \
    }
#define OD_BANNER_FIELD(place)                                                                     \
    {                                                                                              \
        .key = "banner", .label = N_("Banner"),                                                    \
        .help = N_("The side may re-roll any one of its duel dice"), .kind = OD_FIELD_FLAG,        \
        .offset = (place), .initial = "no"                                                         \
    }
#define OD_STRENGTH_FIELD(place)                                                                   \
    {                                                                                              \
        .key = "strength", .label = N_("Strength"),                                                \
        .help = N_("Set against the foe’s Defence to wound"), .kind = OD_FIELD_WHOLE,              \
        .offset = (place), .initial = "3", .min = 1, .max = OD_MAX_STAT                            \
    }
#define OD_DEFENCE_FIELD(place)                                                                    \
    {                                                                                              \
        .key = "defence", .label = N_("Defence"), .help = N_("Set against the foe’s Strength"),    \
        .kind = OD_FIELD_WHOLE, .offset = (place), .initial = "5", .min = 1, .max = OD_MAX_STAT    \
    }
#define OD_WOUNDS_FIELD(place)                                                                     \
    {                                                                                              \
        .key = "wounds", .label = N_("Wounds"), .help = N_("The Wounds that are left"),            \
        .kind = OD_FIELD_WHOLE, .offset = (place), .initial = "1", .min = 1, .max = OD_MAX_WOUNDS  \
    }
#define OD_FATE_FIELD(place)                                                                       \
    {                                                                                              \
        .key = "fate", .label = N_("Fate"),                                                        \
        .help = N_("The Fate that is left: each point saves a wound on a 4+"),                     \
        .kind = OD_FIELD_WHOLE, .offset = (place), .initial = "0", .min = 0, .max = OD_MAX_FATE    \
    }
#define OD_WOUND_BONUS_FIELD(place)                                                                \
    {                                                                                              \
        .key = "wound_bonus", .label = N_("Wound bonus"),                                          \
        .help = N_("Added to each stage of a wound roll"), .kind = OD_FIELD_WHOLE,                 \
        .offset = (place), .initial = "0", .min = OD_MIN_WOUND_BONUS, .max = OD_MAX_WOUND_BONUS    \
    }
#define OD_WOUND_REROLL_FIELD(place)                                                               \
    {                                                                                              \
        .key = "wound_reroll", .label = N_("Wound re-roll"),                                       \
        .help = N_("Which failed wound dice are rolled again"), .kind = OD_FIELD_CHOICE,           \
        .offset = (place), .initial = "none", .choices = od_wound_reroll_choices                   \
    }
#define OD_TRAPPED_FIELD(place)                                                                    \
    {                                                                                              \
        .key = "trapped", .label = N_("Trapped"),                                                  \
        .help = N_("Strikes against this model are doubled"), .kind = OD_FIELD_FLAG,               \
        .offset = (place), .initial = "no"                                                         \
    }

/* Adds the columns `v_score` and 1 to 6, for a grid with V's scores down and H's across. */
void od_table_add_score_columns(OdTable *table);
