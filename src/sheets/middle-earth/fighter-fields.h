/* The fields of an OdFighter, which is one side of a fight. */
#pragma once

#include "games/middle-earth/fight/fight.h"
#include "sheets/middle-earth/sides.h"

#include <stddef.h>

extern const OdField od_fighter_fields[];
extern const OdChoice od_charge_choices[];

/* In two parts, all of them but `profile`, for the list of any struct that starts with an
 * OdFighter. */
#define OD_FIGHTER_STAT_FIELDS                                                                     \
    OD_NAME_FIELD(offsetof(OdFighter, model.name)),                                                \
        OD_FIGHT_FIELD(offsetof(OdFighter, model.fight)),                                          \
        OD_STRENGTH_FIELD(offsetof(OdFighter, strength)),                                          \
        OD_DEFENCE_FIELD(offsetof(OdFighter, defence)),                                            \
        {.key = "attacks",                                                                         \
         .label = N_("Attacks"),                                                                   \
         .help = N_("Duel dice, and strikes after winning"),                                       \
         .kind = OD_FIELD_WHOLE,                                                                   \
         .offset = offsetof(OdFighter, model.dice),                                                \
         .initial = "1",                                                                           \
         .min = 1,                                                                                 \
         .max = OD_MAX_ATTACKS},                                                                   \
        OD_WOUNDS_FIELD(offsetof(OdFighter, wounds)),                                              \
        {.key = "might",                                                                           \
         .label = N_("Might"),                                                                     \
         .help = N_("The Might that is left, for Strikes, duels, wounds and Fate"),                \
         .kind = OD_FIELD_WHOLE,                                                                   \
         .offset = offsetof(OdFighter, model.might),                                               \
         .initial = "0",                                                                           \
         .min = 0,                                                                                 \
         .max = OD_MAX_MIGHT},                                                                     \
        OD_FATE_FIELD(offsetof(OdFighter, fate))
#define OD_FIGHTER_OPTION_FIELDS                                                                   \
    {.key = "strike",                                                                              \
     .label = N_("Heroic Strike"),                                                                 \
     .help = N_("May pay 1 Might in any round to add this roll to Fight"),                         \
     .kind = OD_FIELD_CHOICE,                                                                      \
     .offset = offsetof(OdFighter, model.strike),                                                  \
     .initial = "none",                                                                            \
     .choices = od_strike_choices},                                                                \
        OD_ELVEN_FIELD(offsetof(OdFighter, model.elven)),                                          \
        OD_PENALTY_FIELD(offsetof(OdFighter, model.penalty)),                                      \
        OD_REROLL_FIELD(offsetof(OdFighter, model.reroll)),                                        \
        OD_BANNER_FIELD(offsetof(OdFighter, banner)),                                              \
        OD_WOUND_BONUS_FIELD(offsetof(OdFighter, wound_bonus)),                                    \
        OD_WOUND_REROLL_FIELD(offsetof(OdFighter, wound_reroll)),                                  \
        {.key = "charge",                                                                          \
         .label = N_("Charge"),                                                                    \
         .help = N_("First round only: one more Attack; a knockdown also doubles the strikes"),    \
         .kind = OD_FIELD_CHOICE,                                                                  \
         .offset = offsetof(OdFighter, charge),                                                    \
         .initial = "none",                                                                        \
         .choices = od_charge_choices},                                                            \
        OD_TRAPPED_FIELD(offsetof(OdFighter, trapped))
