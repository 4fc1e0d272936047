/* The Might that is paid in a combat's duel, once the re-rolls are over. */
#pragma once

#include "games/middle-earth/duel/side.h"
#include "games/middle-earth/wounds/worth.h"

/* What the duel is fought for. */
typedef struct {
    int might[OD_SIDES];
    int v_faces; /* of a d6, on which V takes a tie */
    /* To V, by the winner, the Might that V has paid and the Might that H has paid. */
    OdWorth worth[OD_SIDES][OD_MAX_MIGHT + 1][OD_MAX_MIGHT + 1];
} OdStakes;

/* One side's dice: its score, and that of the model that has Might (0 if none has). */
typedef struct {
    int score, own_score;
} OdBidder;

/* Where the paying stops, when both sides play their best. */
typedef struct {
    int paid[OD_SIDES];
    int v_faces; /* on which V then wins: 0 or 6, unless it comes to a roll-off */
    OdWorth worth;
} OdBids;

OdBids od_bid(const OdStakes *stakes, const OdBidder bidder[OD_SIDES]);

/* The Might that turns the side's lost duel into a won one, which the foe cannot take back; 0 if
 * there is no such choice. */
int od_sure_price(const OdStakes *stakes, const OdBidder bidder[OD_SIDES], int side);
