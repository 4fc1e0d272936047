/* What a roster holds of one model. */
#pragma once

#include "frame/sheet/field.h"
#include "games/middle-earth/combat/combat.h"
#include "games/middle-earth/fight/fight.h"

/* The members that an OdCombatant has too mean the same here. */
typedef struct {
    OdFighter fighter; /* its penalty and wound bonus come on top of the weapon's */
    int points;        /* 0 if they are not known */
    int shoot;         /* the lowest face that hits; 0 if it is not known */
    OdKind kind;
    OdCombatWeapon weapon;
    OdDamage damage;
    int mount_defence, mount_wounds;
    int may; /* OdMay flags */
    bool burly, monstrous_charge;
} OdRosterModel;

/* The fields of an OdRosterModel. Those of its fighter come first. */
extern const OdField od_roster_fields[];
