/* A Middle-earth setup: two sides of models. The inputs of every solver are derived from it. */
#pragma once

#include "games/middle-earth/duel/duel.h"
#include "games/middle-earth/wounds/wounding.h"

enum { OD_MAX_COMBATANTS = 12, OD_MAX_MOUNT_WOUNDS = 4, OD_MAX_POINTS = 1000 };

G_STATIC_ASSERT((int)OD_MAX_COMBATANTS <= (int)OD_MAX_RECORDS);

typedef enum { OD_EDITION_2024, OD_EDITION_2018 } OdEdition;
typedef enum { OD_GOAL_POINTS, OD_GOAL_V_SLAYS_ALL, OD_GOAL_H_SLAYS_ALL } OdGoal;
typedef enum { OD_ENGAGED, OD_SUPPORTING } OdCombatRole;
typedef enum { OD_INFANTRY, OD_CAVALRY, OD_MONSTER, OD_MOUNTED_MONSTER } OdKind;
typedef enum { OD_HAND_WEAPON, OD_TWO_HANDED, OD_LANCE, OD_UNARMED, OD_REND } OdCombatWeapon;
typedef enum { OD_HEROIC_NONE, OD_HEROIC_STRIKE, OD_HEROIC_STRENGTH, OD_HEROIC_DEFENCE } OdHeroic;
typedef enum { OD_DAMAGE_ONE, OD_DAMAGE_TWO, OD_DAMAGE_D3, OD_DAMAGE_SLAY } OdDamage;

/* Whose wounds are ignored on a 6. */
typedef enum { OD_SHRUG_NONE, OD_SHRUG_SELF, OD_SHRUG_MOUNT } OdShrug;

/* In the first turn: one more Attack, and with a knockdown double strikes for its side too. */
typedef enum { OD_CHARGE_NONE, OD_CHARGE_BONUS, OD_CHARGE_KNOCKDOWN } OdCharge;

/* What a model could choose to do. */
typedef enum {
    OD_MAY_SHIELD = 1 << 0,
    OD_MAY_TWO_HANDED = 1 << 1,
    OD_MAY_STRIKE = 1 << 2,
    OD_MAY_STRENGTH = 1 << 3,
    OD_MAY_DEFENCE = 1 << 4,
} OdMay;

/* A record: `count` models that are alike. */
typedef struct {
    const char *name;
    int fight, strength, defence, attacks, wounds, fate;
    int might;  /* what is left after any heroic action that is declared */
    int points; /* 0 stands for the usual worth: see od_model_points() */
    int shoot;  /* the lowest face that hits; 0 if it is not known */
    OdKind kind;
    int mount_strength, mount_defence, mount_wounds;
    OdCombatWeapon weapon;
    OdPenalty penalty; /* on top of the weapon's, as is the bonus */
    int wound_bonus;
    OdWoundReroll wound_reroll;
    OdDamage damage;
    OdShrug shrug;
    int may;             /* OdMay flags */
    OdStrike strike_die; /* OD_STRIKE_NONE stands for the edition's */
    bool elven, reroll, banner, burly, monstrous_charge;

    /* What a roster says of it besides. No rule reads these. */
    int qty;
    const char *uncounted;

    /* How it stands in this combat. */
    int count;
    OdCombatRole role;
    OdHeroic heroic;
    OdCharge charge;
    bool charging, trapped, prone, transfixed;
} OdModel;

static inline bool od_is_mounted(const OdModel *model) {
    return model->kind == OD_CAVALRY || model->kind == OD_MOUNTED_MONSTER;
}

static inline bool od_is_monster(const OdModel *model) {
    return model->kind == OD_MONSTER || model->kind == OD_MOUNTED_MONSTER;
}

typedef struct {
    OdModel record[OD_MAX_RECORDS];
    int records;
    bool shielding;
} OdCombatSide;

typedef struct {
    OdEdition edition;
    OdGoal goal;
    OdCombatSide side[OD_SIDES];
} OdCombat;
