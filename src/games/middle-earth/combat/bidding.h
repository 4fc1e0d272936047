/* The Might that is paid in a combat's duel, once the re-rolls are over. */
#pragma once

#include "games/middle-earth/combat/purse.h"
#include "games/middle-earth/wounds/worth.h"

/* What the duel is fought for, and with. */
typedef struct {
    const OdPurses *purses;
    int purse;
    OdMight might;                /* in that purse */
    int v_faces;                  /* of a d6, on which V takes a tie */
    const OdWorth *won[OD_SIDES]; /* to V, by the winner and the purse that is left */
} OdStakes;

/* One side's dice: its score, and that of each spender (0 if it rolls none). */
typedef struct {
    int score, own_score[OD_MAX_SPENDERS];
} OdBidder;

/* Where the paying stops, when both sides play their best. */
typedef struct {
    int purse;
    int v_faces; /* on which V then wins: 0 or 6, unless it comes to a roll-off */
    OdWorth worth;
} OdBids;

OdBids od_bid(const OdStakes *stakes, const OdBidder bidder[OD_SIDES]);

/* The least Might that turns the side's lost duel into a won one, which the foe cannot take back; 0
 * if there is no such choice. */
int od_sure_price(const OdStakes *stakes, const OdBidder bidder[OD_SIDES], int side);
