/* One turn of one combat, with every model: who takes part, and what the rules give each before
 * any die is rolled. The combat must be legal: see breach.h. */
#pragma once

#include "games/middle-earth/combat/model.h"

/* Of the hit on a rider that is thrown or falls. */
enum { OD_FALL_STRENGTH = 3 };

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

/* Each record's D3 for Heroic Strength, which is ignored where it rolls none. */
typedef struct {
    int of[OD_SIDES][OD_MAX_RECORDS];
} OdStrengthRolls;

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

/* Fills in the records that have Might, the side's "spenders", and returns how many there are. */
int od_combat_spenders(const OdCombatSide *side, int record[OD_MAX_SPENDERS]);

/* The Might of all its models that take part. */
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
bool od_combat_knocks_down(const OdCombat *combat, int side, int foe_record,
                           const OdStrengthRolls *d3);

/* Whether its Monstrous Charge then throws them from their mounts, before any strike. */
bool od_combat_unhorses(const OdCombat *combat, int side, int foe_record,
                        const OdStrengthRolls *d3);

/* Whether the record's Heroic Strength is a D3 that is rolled before the duel. */
bool od_combat_rolls_strength(const OdCombat *combat, int side, int record);

/* How many ways a side's D3s for Heroic Strength can fall. */
int od_combat_strength_rolls(const OdCombat *combat, int side);

/* How many of those ways bear on the side's strikes: its own, or those of both sides. */
int od_combat_strike_variants(const OdCombat *combat, int side);

/* Every D3 of `side` shows `own`, and every one of its foe `foe`. */
OdStrengthRolls od_strength_rolls_alike(int side, int own, int foe);

OdWoundingTerms od_combat_terms(const OdCombat *combat, int side, int record,
                                const OdStrengthRolls *d3, OdTarget target);

/* Whether wounds on the target are ignored on a 6. */
bool od_model_shrugs(const OdModel *model, bool mount);

/* The hit on a rider that is thrown, and on one that falls badly: on one face of a die. */
OdBlows od_rider_hit(const OdModel *rider);

/* The duel, with a model for each record that takes part, and no Might spent yet. */
OdDuel od_combat_duel(const OdCombat *combat);

/* The same with all the Might spent on it. */
OdDuel od_combat_duel_all_in(const OdCombat *combat);

/* Its Points, or else its usual worth. Both include any mount. */
int od_model_points(const OdModel *model);

/* The points lost on a model that has this life left, and its mount these Wounds. */
OdExact od_model_loss(OdArena *arena, const OdModel *model, int life, int mount_wounds);
