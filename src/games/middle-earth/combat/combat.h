/* One turn of one combat, with every model: who takes part, and what the rules give each before
 * any die is rolled. */
#pragma once

#include "games/middle-earth/duel/duel.h"
#include "games/middle-earth/wounds/wounding.h"

enum {
    OD_MAX_COMBATANTS = 12,
    OD_MAX_COMBAT_ATTACKS = 10,
    OD_MAX_MOUNT_WOUNDS = 4,
    OD_MAX_POINTS = 1000
};

typedef enum { OD_EDITION_2024, OD_EDITION_2018 } OdEdition;
typedef enum { OD_GOAL_POINTS, OD_GOAL_V_SLAYS_ALL, OD_GOAL_H_SLAYS_ALL } OdGoal;
typedef enum { OD_ENGAGED, OD_SUPPORTING } OdCombatRole;
typedef enum { OD_INFANTRY, OD_CAVALRY, OD_MONSTER } OdKind;
typedef enum { OD_HAND_WEAPON, OD_TWO_HANDED, OD_LANCE, OD_UNARMED, OD_REND } OdCombatWeapon;
typedef enum { OD_HEROIC_NONE, OD_HEROIC_STRIKE, OD_HEROIC_STRENGTH, OD_HEROIC_DEFENCE } OdHeroic;
typedef enum { OD_DAMAGE_ONE, OD_DAMAGE_TWO, OD_DAMAGE_D3, OD_DAMAGE_SLAY } OdDamage;

/* What a model could choose to do. It changes no odds. */
typedef enum {
    OD_MAY_SHIELD = 1 << 0,
    OD_MAY_TWO_HANDED = 1 << 1,
    OD_MAY_STRIKE = 1 << 2,
    OD_MAY_STRENGTH = 1 << 3,
    OD_MAY_DEFENCE = 1 << 4,
} OdMay;

/* A record: `count` models that are alike. */
typedef struct {
    /* `dice` is its Attacks, and `might` what it is willing to spend. `strike` is not used. */
    OdModel model;
    int count, strength, defence, wounds, fate, wound_bonus;
    int mount_defence, mount_wounds;
    int points; /* 0 stands for the usual worth: see od_combatant_points() */
    int may;    /* OdMay flags */
    OdWoundReroll wound_reroll;
    OdCombatRole role;
    OdKind kind;
    OdCombatWeapon weapon;
    OdHeroic heroic; /* already paid for */
    OdDamage damage;
    bool trapped, burly, charging, monstrous_charge, prone;
} OdCombatant;

typedef struct {
    OdCombatant record[OD_MAX_MODELS];
    int records;
    bool banner, shielding;
} OdCombatSide;

typedef struct {
    OdEdition edition;
    OdGoal goal;
    OdCombatSide side[OD_SIDES];
} OdCombat;

typedef enum {
    OD_COMBAT_LEGAL,
    OD_BREACH_TOO_MANY_MODELS, /* more than OD_MAX_COMBATANTS on a side */
    OD_BREACH_NOBODY_ENGAGED,
    OD_BREACH_MANY_AGAINST_MANY, /* both sides have more than one engaged model */
    OD_BREACH_SECOND_WITH_MIGHT,
    OD_BREACH_SECOND_WITH_REROLL,
    OD_BREACH_MIGHT_ON_SEVERAL, /* these three: with a count above 1 */
    OD_BREACH_REROLL_ON_SEVERAL,
    OD_BREACH_HEROIC_ON_SEVERAL,
    OD_BREACH_SUPPORTER_NOT_PLAIN, /* it must be standing infantry with a hand weapon, not charging
                                    */
    OD_BREACH_SUPPORTER_HEROIC,
    OD_BREACH_CAVALRY_SHIELDS,
    OD_BREACH_CAVALRY_PRONE,
    OD_BREACH_PRONE_CHARGES,
    OD_BREACH_REND_WITHOUT_MONSTER,
} OdCombatRule;

typedef struct {
    OdCombatRule rule;
    int side, record; /* where it shows */
} OdBreach;

/* The first rule that the combat breaks. All that follows is for a legal combat. */
OdBreach od_combat_breach(const OdCombat *combat);

/* What a model strikes at: a model of the other side's record, or its mount. */
typedef struct {
    int record;
    bool mount;
} OdTarget;

/* How one model strikes one target. */
typedef struct {
    OdBlows attack; /* the dice of a single Attack */
    OdDamage damage;
    bool might_counts;
} OdWoundingTerms;

/* What a weapon adds to wound rolls in any turn, which leaves out a lance's charge. */
int od_weapon_wound_bonus(OdCombatWeapon weapon);

/* What a weapon costs in the duel. */
OdPenalty od_weapon_penalty(OdCombatWeapon weapon, bool burly, OdEdition edition);

/* The models of a side that are engaged. */
int od_combat_engaged(const OdCombatSide *side);

/* The record whose model may spend Might this turn, or -1. */
int od_combat_spender(const OdCombatSide *side);

/* That model's Might, or 0. */
int od_combat_might(const OdCombatSide *side);

/* Whether any Might takes part. Without it, the odds are exact. */
bool od_combat_has_might(const OdCombat *combat);

/* Whether the record rolls in the duel: a shielding side's supporters do not. */
bool od_combat_takes_part(const OdCombatSide *side, int record);

/* The Attacks of one model of the record, with any for charging. */
int od_combat_attacks(const OdCombat *combat, int side, int record);

/* Whether its models strike if their side wins. */
bool od_combat_may_wound(const OdCombatSide *side, int record);

/* Whether `side`, if it wins, knocks down the models of the other side's record. */
bool od_combat_knocks_down(const OdCombat *combat, int side, int foe_record);

/* Whether the record's Heroic Strength is a D3 that is rolled before the duel. */
bool od_combat_rolls_strength(const OdCombat *combat, int side, int record);

/* How many ways a side's D3s for Heroic Strength can fall. */
int od_combat_strength_rolls(const OdCombat *combat, int side);

/* `d3` is the record's roll, and is ignored where there is none. */
OdWoundingTerms od_combat_terms(const OdCombat *combat, int side, int record, int d3,
                                OdTarget target);

/* The chance that a living rider whose mount is dead takes a wound, before Fate. */
OdExact od_combat_fall_chance(OdArena *arena, const OdCombatant *rider);

/* A fall hurts on one face of a die, with a hit of this Strength. */
enum { OD_FALL_STRENGTH = 3 };

/* The duel, with a model for each record that takes part, and no Might spent yet. */
OdDuel od_combat_duel(const OdCombat *combat);

/* What one model is worth, without its mount. */
int od_combatant_points(const OdCombatant *combatant);

/* The points lost on a model that has this life left, and its mount these Wounds. */
OdExact od_combatant_loss(OdArena *arena, const OdCombatant *combatant, int life, int mount_wounds);
