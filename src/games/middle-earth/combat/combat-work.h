/* Estimates a combat's work by counting its states, without visiting any. */
#pragma once

#include "games/middle-earth/combat/combat.h"

/* An estimate of the steps that solving takes, found at once. About 100 million take a second. */
double od_combat_work(const OdCombat *combat);

/* A combat of more work than this is not solved. It takes up to about 1.5 bytes a step. */
#define OD_MAX_COMBAT_WORK 6e8

/* The steps of od_combat_work() that it takes to follow one edge between states. */
enum { OD_WORK_AN_EDGE = 12 };

/* The edges that are followed to solve a side's strikes, for one purse and one variant. */
double od_combat_strike_edges(const OdCombat *combat, int side);

/* Of a duel in which Might can be paid: its pairs of hands, and the bids that are weighed. */
typedef struct {
    double pairs, bids;
} OdDuelSize;

OdDuelSize od_combat_duel_size(const OdCombat *combat);

/* The steps that it takes to solve it once. */
double od_duel_size_steps(OdDuelSize size);
