/* Who takes a tied duel: Fight values, Heroic Strikes and the roll-off. */
#pragma once

#include "games/middle-earth/duel/side.h"

/* How the Fight values compare once the Strike dice are down. */
typedef enum { OD_V_AHEAD, OD_LEVEL, OD_H_AHEAD, OD_STANDINGS } OdStanding;

typedef struct {
    /* In how many of a side's `rolls` of its Strike dice its best Fight is each value. */
    long fight[OD_SIDES][OD_MAX_FIGHT + 1];
    long rolls[OD_SIDES];
    /* The faces of a d6, 0 to 6, on which V takes a tie in each standing. */
    int v_faces[OD_STANDINGS];
} OdTies;

/* Counts every roll of the Strike dice. */
OdTies od_ties(const OdSide side[OD_SIDES]);

/* The chance that the Strike dice leave this standing. */
OdExact od_ties_standing_chance(OdArena *arena, const OdTies *ties, OdStanding standing);

/* The same for every standing, in doubles. */
void od_ties_standing_chances(const OdTies *ties, double chance[OD_STANDINGS]);

/* V's share of ties, over all the Strike rolls. */
OdExact od_ties_v_share(OdArena *arena, const OdTies *ties);

/* How two Fight values compare. */
OdStanding od_standing(int v_fight, int h_fight);
