/* What the game forbids, and what is past the limits of a solved turn. */
#pragma once

#include "games/middle-earth/combat/model.h"

enum { OD_MAX_COMBAT_ATTACKS = 10 };

typedef enum {
    OD_COMBAT_LEGAL,
    OD_BREACH_NOBODY_ENGAGED,
    OD_BREACH_SECOND_WITH_REROLL,
    OD_BREACH_MIGHT_ON_SEVERAL, /* these three: with a count above 1 */
    OD_BREACH_REROLL_ON_SEVERAL,
    OD_BREACH_HEROIC_ON_SEVERAL,
    OD_BREACH_SUPPORTER_NOT_PLAIN, /* standing infantry with a hand weapon, and no charge */
    OD_BREACH_SUPPORTER_HEROIC,
    OD_BREACH_CAVALRY_SHIELDS,
    OD_BREACH_CAVALRY_PRONE,
    OD_BREACH_PRONE_CHARGES,
    OD_BREACH_REND_WITHOUT_MONSTER,
    OD_BREACH_TRANSFIXED_HEROIC,
    OD_BREACH_TRANSFIXED_SHIELDS,
    OD_BREACH_TRANSFIXED_SUPPORTS,
    /* A duel can be solved in spite of the rest. */
    OD_BREACH_TOO_MANY_MODELS, /* more than OD_MAX_COMBATANTS on a side */
    OD_BREACH_TOO_MANY_ATTACKS,
    OD_BREACH_TOO_MANY_WITH_MIGHT, /* more than OD_MAX_SPENDERS on a side */
    OD_BREACH_MANY_AGAINST_MANY,   /* both sides have more than one engaged model */
} OdCombatRule;

typedef struct {
    OdCombatRule rule;
    int side, record; /* where it shows */
} OdBreach;

/* The first breach that leaves not even the duel to be solved. */
OdBreach od_duel_breach(const OdCombat *combat);

/* That, or else the first of any other. */
OdBreach od_combat_breach(const OdCombat *combat);
