/* Estimates a combat's work by counting its states, without visiting any. */
#pragma once

#include "games/middle-earth/combat/combat.h"

/* An estimate of the steps that solving takes, found at once. About 100 million take a second. */
double od_combat_work(const OdCombat *combat);

/* A combat of more work than this is not solved. It takes up to about 1.5 bytes a step. */
#define OD_MAX_COMBAT_WORK 6e8

/* The steps of od_combat_work() that it takes to follow one edge between states. */
enum { OD_WORK_AN_EDGE = 12 };
