/* Every "condition" that one side of a melee can be in: the health of each of its models, in the
 * order of their records. Who has stepped up follows from how many are slain. */
#pragma once

#include "games/middle-earth/combat/wounding-state.h"

/* A side with more is past the limits. */
enum { OD_MAX_CONDITIONS = 20000 };

/* With no model left. Every loss leads to a lower number. */
enum { OD_WIPED_OUT = 0 };

typedef struct {
    int models, record_of[OD_MAX_COMBATANTS];
    int count;
    const OdHealth *health; /* of each condition */
    GHashTable *numbers;
} OdConditions;

/* The result is in the arena; NULL if there are too many. */
const OdConditions *od_conditions_new(OdArena *arena, const OdCombatSide *side);

/* The number of the condition with this health, in any order within a record; or -1. */
int od_conditions_find(const OdConditions *conditions, OdHealth health);

/* The models that are slain in a condition. */
int od_conditions_lost(const OdConditions *conditions, int condition);

/* The life that its models have in all. */
int od_conditions_life(const OdConditions *conditions, int condition);

/* The health of a side as it is typed. */
OdHealth od_side_health(const OdCombatSide *side);

/* A side as it goes into a turn: the living, in records of models that fight alike. */
typedef struct {
    OdCombatSide side;
    int typed_record[OD_MAX_RECORDS];
    int slots, model_in[OD_MAX_COMBATANTS]; /* its engaged models, by their place in a condition */
    OdHealth engaged;                       /* by slot */
} OdLineUp;

/* After the first turn, all that lasts only for a turn is gone. */
OdLineUp od_line_up(const OdCombatSide *typed, const OdHealth *health, bool first_turn);
