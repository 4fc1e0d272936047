/* The Might that is left in a combat, as one number: a "purse". */
#pragma once

#include "games/middle-earth/combat/combat.h"

/* Of each side's spenders. */
typedef struct {
    int of[OD_SIDES][OD_MAX_SPENDERS];
} OdMight;

/* A purse has a digit for each spender, so every payment leads to a lower one. */
typedef struct {
    int spenders[OD_SIDES], record[OD_SIDES][OD_MAX_SPENDERS];
    OdMight most, stride;
    int count, full;
} OdPurses;

OdPurses od_purses(const OdCombat *combat);

OdMight od_purse_might(const OdPurses *purses, int purse);

/* The Might of all the side's spenders. */
int od_purse_total(const OdPurses *purses, int purse, int side);
