#include "games/middle-earth/combat/bidding.h"

static int score_after(OdBidder bidder, int paid) {
    return MAX(bidder.score, bidder.own_score + paid);
}

static int most_to_pay(const OdStakes *stakes, const OdBidder bidder[OD_SIDES], int side) {
    return MIN(stakes->might[side], OD_FACES - bidder[side].own_score);
}

static int v_faces_after(const OdStakes *stakes, const OdBidder bidder[OD_SIDES], int v_paid,
                         int h_paid) {
    const int lead = score_after(bidder[OD_V], v_paid) - score_after(bidder[OD_H], h_paid);
    if (lead == 0)
        return stakes->v_faces;
    return lead > 0 ? OD_FACES : 0;
}

static OdBids stop_at(const OdStakes *stakes, const OdBidder bidder[OD_SIDES], int v, int h) {
    OdBids bids = {.paid = {[OD_V] = v, [OD_H] = h},
                   .v_faces = v_faces_after(stakes, bidder, v, h)};
    const double v_wins = (double)bids.v_faces / OD_FACES;
    bids.worth = od_worth_plus(bids.worth, v_wins, stakes->worth[OD_V][v][h]);
    bids.worth = od_worth_plus(bids.worth, 1 - v_wins, stakes->worth[OD_H][v][h]);
    return bids;
}

OdBids od_bid(const OdStakes *stakes, const OdBidder bidder[OD_SIDES]) {
    const int v_most = most_to_pay(stakes, bidder, OD_V);
    const int h_most = most_to_pay(stakes, bidder, OD_H);
    OdBids from[OD_MAX_MIGHT + 1][OD_MAX_MIGHT + 1] = {0};

    /* max(V's best raise, min(H's best raise, stop)). A raise must better the side's chance. */
    for (int v = v_most; v >= 0; v--) {
        for (int h = h_most; h >= 0; h--) {
            OdBids best = stop_at(stakes, bidder, v, h);
            const int faces = best.v_faces;
            for (int raise = h + 1; raise <= h_most; raise++)
                if (v_faces_after(stakes, bidder, v, raise) < faces &&
                    od_worth_exceeds(best.worth, from[v][raise].worth))
                    best = from[v][raise];
            for (int raise = v + 1; raise <= v_most; raise++)
                if (v_faces_after(stakes, bidder, raise, h) > faces &&
                    od_worth_exceeds(from[raise][h].worth, best.worth))
                    best = from[raise][h];
            from[v][h] = best;
        }
    }
    return from[0][0];
}

/* The faces on which `side` wins after these payments. */
static int faces_for(const OdStakes *stakes, const OdBidder bidder[OD_SIDES], int side, int paid,
                     int foe_paid) {
    if (side == OD_V)
        return v_faces_after(stakes, bidder, paid, foe_paid);
    return OD_FACES - v_faces_after(stakes, bidder, foe_paid, paid);
}

int od_sure_price(const OdStakes *stakes, const OdBidder bidder[OD_SIDES], int side) {
    if (faces_for(stakes, bidder, side, 0, 0) > 0)
        return 0;
    for (int paid = 1; paid <= most_to_pay(stakes, bidder, side); paid++)
        if (faces_for(stakes, bidder, side, paid, most_to_pay(stakes, bidder, !side)) == OD_FACES)
            return paid;
    return 0;
}
