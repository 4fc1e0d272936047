/* What one weapon needs to hit, at the range of the shot. */
#pragma once

#include "games/battletech/cover.h"

typedef enum {
    OD_BRACKET_NONE, /* the shot or the weapon leaves range out */
    OD_BRACKET_SHORT,
    OD_BRACKET_MEDIUM,
    OD_BRACKET_LONG,
    OD_BRACKET_BEYOND, /* the weapon does not fire */
} OdBracket;

typedef struct {
    OdBracket bracket;
    int for_bracket, for_minimum; /* what each adds to the target number */
    int target;                   /* before cover, with all modifiers */
} OdAim;

/* The weapon's bracket and its own target number. */
OdAim od_weapon_aim(const OdCover *cover, const OdWeapon *weapon);

/* In 36ths: the chance that the weapon fires and hits. */
int od_weapon_hit_ways(const OdCover *cover, OdRule rule, const OdWeapon *weapon);
