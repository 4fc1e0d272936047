/* One turn of one combat, with every model: who takes part, and what the rules give each before
 * any die is rolled. The combat must be legal: see breach.h. */
#pragma once

#include "games/middle-earth/combat/model.h"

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

/* The die of the model's Heroic Strike. */
OdStrike od_model_strike_die(const OdModel *model, OdEdition edition);

/* Whether any of its models has one. */
bool od_combat_has_banner(const OdCombatSide *side);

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
OdExact od_combat_fall_chance(OdArena *arena, const OdModel *rider);

/* A fall hurts on one face of a die, with a hit of this Strength. */
enum { OD_FALL_STRENGTH = 3 };

/* The duel, with a model for each record that takes part, and no Might spent yet. */
OdDuel od_combat_duel(const OdCombat *combat);

/* The same with all the Might spent on it. */
OdDuel od_combat_duel_all_in(const OdCombat *combat);

/* What one model is worth, without its mount. */
int od_model_points(const OdModel *model);

/* The points lost on a model that has this life left, and its mount these Wounds. */
OdExact od_model_loss(OdArena *arena, const OdModel *model, int life, int mount_wounds);
