/* The strikes of a side that has won a combat's duel: where they can stand, and each step on. */
#pragma once

#include "games/middle-earth/combat/purse.h"

/* What is left of some models: each one's life, and its mount's Wounds. */
typedef struct {
    guint8 life[OD_MAX_COMBATANTS], mount[OD_MAX_COMBATANTS];
} OdHealth;

/* In place of a lost mount's Wounds: its rider has rolled for the fall, or has yet to take the hit
 * of a Monstrous Charge. */
enum { OD_RIDER_HAS_FALLEN = OD_MAX_MOUNT_WOUNDS + 1, OD_RIDER_IS_THROWN };

/* Sorts the models of each record, the most hurt first. `record_of` does not fall. */
void od_health_sort(OdHealth *health, const int *record_of, int models);

/* All that stays the same through the strikes. Each engaged foe has a "slot". */
typedef struct {
    const OdCombatSide *own, *foes;
    int side;
    bool goes_on; /* more turns follow: Might keeps its worth, and a lone target takes whole sets */
    int slots, record_in[OD_MAX_COMBATANTS];
    OdHealth at_first; /* by slot */
    int attacks[OD_MAX_RECORDS];
    int spender[OD_MAX_SPENDERS], foe_spender_slot[OD_MAX_SPENDERS]; /* -1 for none */
    OdWoundingTerms terms[OD_MAX_RECORDS][OD_MAX_RECORDS]
                         [2]; /* striker, foe, whether at its mount */
} OdWoundingRules;

/* What no longer matters is 0, and alike foes are sorted, so that equal states have equal bytes. */
typedef struct {
    OdHealth foes;
    guint8 might[OD_MAX_SPENDERS], foe_might[OD_MAX_SPENDERS];
    guint8 waiting[OD_MAX_RECORDS];            /* of each record: models that have yet to strike */
    guint8 striker, attacks_left, reroll_left; /* of a model that strikes one Attack at a time */
    guint8 pending, slot, at_mount, damage;    /* wounds that a foe has yet to take... */
    guint8 to_shrug;                           /* ...and those that it may yet shrug off */
} OdWoundingState;

typedef enum {
    OD_NEXT_SET,    /* the winner chooses and rolls one */
    OD_NEXT_FATE,   /* the foe in `slot` rolls a die */
    OD_NEXT_DAMAGE, /* a D3 for an unsaved strike */
    OD_NEXT_FALL,
    OD_NEXT_THROW, /* the hit on a rider that a Monstrous Charge has unhorsed */
    OD_NEXT_SHRUG, /* a die for one wound, before Fate */
    OD_NEXT_NOTHING
} OdWoundingNext;

/* A choice of who rolls a set of dice, and at what. */
typedef struct {
    int striker, slot;
    bool at_mount;
    bool together; /* all its Attacks, and not the next one alone */
} OdSet;

/* Against several foes only one model is engaged, and so only one can split its Attacks. */
enum { OD_MAX_SETS = (OD_MAX_RECORDS + 1) * OD_MAX_COMBATANTS * 2 };

typedef struct {
    int wounds, spent;
    bool reroll_left;
} OdSetEnd;

/* The rules point into the combat. For a turn of a longer fight, `foes` has what is left of the
 * engaged foes; for a combat of one turn it is NULL. */
OdWoundingRules od_wounding_rules(const OdCombat *combat, int side, const OdStrengthRolls *d3,
                                  const OdHealth *foes);

/* With the Might that is left after the duel. */
OdWoundingState od_wounding_begin(const OdWoundingRules *rules, const OdMight *might);

OdWoundingNext od_wounding_next(const OdWoundingRules *rules, const OdWoundingState *state);

const OdModel *od_foe_in(const OdWoundingRules *rules, int slot);

/* Fills in the sets that can be chosen, the first preferred among equals, and returns how many. */
int od_sets(const OdWoundingRules *rules, const OdWoundingState *state, OdSet sets[OD_MAX_SETS]);

/* The set's dice, and the Might that may be spent on them. */
OdBlows od_set_blows(const OdWoundingRules *rules, const OdWoundingState *state, OdSet set);
int od_set_might(const OdWoundingRules *rules, const OdWoundingState *state, OdSet set);

OdWoundingState od_after_set(const OdWoundingRules *rules, OdWoundingState state, OdSet set,
                             OdSetEnd end);

/* The Might that would make this face of a Fate roll save; 0 if the foe has no such choice. */
int od_fate_cost(const OdWoundingRules *rules, const OdWoundingState *state, int face);
OdWoundingState od_after_fate(const OdWoundingRules *rules, OdWoundingState state, int face,
                              bool pays);

OdWoundingState od_after_damage(const OdWoundingRules *rules, OdWoundingState state, int d3);

OdWoundingState od_after_shrug(const OdWoundingRules *rules, OdWoundingState state, bool shrugged);

/* The slot of the next rider to be thrown, or else to fall; or -1. */
int od_next_to_fall(const OdWoundingRules *rules, const OdWoundingState *state);
OdWoundingState od_after_fall(const OdWoundingRules *rules, OdWoundingState state, bool wounded);
