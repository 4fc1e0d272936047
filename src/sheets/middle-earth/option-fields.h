/* The fields that describe a model in a combat and in a roster alike. `at` is the offset. */
#pragma once

#include "frame/sheet/field.h"
#include "games/middle-earth/combat/combat.h"

extern const OdChoice od_kind_choices[], od_weapon_choices[], od_damage_choices[], od_may_choices[];

#define OD_KIND_FIELD(at)                                                                          \
    {                                                                                              \
        .key = "kind", .label = N_("Type"),                                                        \
        .help =                                                                                    \
            N_("A rider gives the better Fight, Strength and Attacks of itself and its mount"),    \
        .kind = OD_FIELD_CHOICE, .offset = (at), .initial = "infantry", .choices = od_kind_choices \
    }

#define OD_WEAPON_FIELD(at)                                                                        \
    {                                                                                              \
        .key = "weapon", .label = N_("Weapon"),                                                    \
        .help = N_(                                                                                \
            "Two-handed: −1 in the duel, +1 to wound. Lance: +1 to wound for charging cavalry. " \
            "Unarmed: −1 to both. Rend: a monster strikes against Strength"),                      \
        .kind = OD_FIELD_CHOICE, .offset = (at), .initial = "hand", .choices = od_weapon_choices   \
    }

#define OD_BURLY_FIELD(at)                                                                         \
    {                                                                                              \
        .key = "burly", .label = N_("Burly"),                                                      \
        .help = N_("No duel penalty for a two-handed weapon"), .kind = OD_FIELD_FLAG,              \
        .offset = (at), .initial = "no"                                                            \
    }

#define OD_MONSTROUS_CHARGE_FIELD(at)                                                              \
    {                                                                                              \
        .key = "monstrous_charge", .label = N_("Monstrous Charge"),                                \
        .help = N_("When charging: one more Attack, and it knocks down foes of lower Strength"),   \
        .kind = OD_FIELD_FLAG, .offset = (at), .initial = "no"                                     \
    }

#define OD_DAMAGE_FIELD(at)                                                                        \
    {                                                                                              \
        .key = "damage", .label = N_("Damage"),                                                    \
        .help = N_("What each unsaved strike costs the foe"), .kind = OD_FIELD_CHOICE,             \
        .offset = (at), .initial = "1", .choices = od_damage_choices                               \
    }

#define OD_MOUNT_DEFENCE_FIELD(at)                                                                 \
    {                                                                                              \
        .key = "mount_defence", .label = N_("Mount’s Defence"),                                    \
        .help = N_("For cavalry: the Defence of the mount"), .kind = OD_FIELD_WHOLE,               \
        .offset = (at), .initial = "4", .min = 1, .max = OD_MAX_STAT                               \
    }

#define OD_MOUNT_WOUNDS_FIELD(at)                                                                  \
    {                                                                                              \
        .key = "mount_wounds", .label = N_("Mount’s Wounds"),                                      \
        .help = N_("For cavalry: the Wounds that the mount has left"), .kind = OD_FIELD_WHOLE,     \
        .offset = (at), .initial = "1", .min = 1, .max = OD_MAX_MOUNT_WOUNDS                       \
    }

#define OD_POINTS_FIELD(at)                                                                        \
    {                                                                                              \
        .key = "points", .label = N_("Points"),                                                    \
        .help = N_("What one model is worth; 0 stands for 10 a Wound and 5 a point of Fate"),      \
        .kind = OD_FIELD_WHOLE, .offset = (at), .initial = "0", .min = 0, .max = OD_MAX_POINTS     \
    }

#define OD_MAY_FIELD(at)                                                                           \
    {                                                                                              \
        .key = "may", .label = N_("May choose"),                                                   \
        .help = N_("What “What should I do?” may offer for this model; it changes no odds"),       \
        .kind = OD_FIELD_SET, .offset = (at), .initial = "none", .choices = od_may_choices,        \
        .is_view = true                                                                            \
    }
