/* The chance of an event about two independent rolls, given what is known of them. */
#pragma once

#include "games/dice/condition.h"
#include "games/dice/roll-odds.h"

typedef struct {
    const OdRollOdds *a, *b;
    OdCondition event, given;
} OdDiceQuestion;

/* Numbers of equally likely throws of both rolls. */
typedef struct {
    mpz_srcptr all;
    mpz_srcptr event; /* whether or not `given` holds */
    mpz_srcptr given;
    mpz_srcptr both;
} OdEventWays;

typedef struct {
    OdEventWays ways;
    OdExact event, given, both; /* each out of all throws */
    OdExact chance;             /* of the event, given `given`; NULL if that cannot happen */
} OdEventOdds;

/* Takes a few steps for each value of a, not one for each pair of values. */
OdEventOdds od_event_odds(OdArena *arena, const OdDiceQuestion *question);

/* Counts only the throws in which a and b lie in these ranges: a block of the grid. */
OdEventWays od_event_ways(OdArena *arena, const OdDiceQuestion *question, OdDiceRange a,
                          OdDiceRange b);
