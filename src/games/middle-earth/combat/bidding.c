#include "games/middle-earth/combat/bidding.h"

/* The duel after some payments. */
typedef struct {
    OdBidder bidder[OD_SIDES];
    OdMight might;
    int purse;
} Position;

static Position opening(const OdStakes *stakes, const OdBidder bidder[OD_SIDES]) {
    return (Position){
        .bidder = {bidder[OD_V], bidder[OD_H]}, .might = stakes->might, .purse = stakes->purse};
}

/* The faces on which `side` wins with these scores. */
static int faces_for(const OdStakes *stakes, int side, int score, int foe_score) {
    if (score == foe_score)
        return side == OD_V ? stakes->v_faces : OD_FACES - stakes->v_faces;
    return score > foe_score ? OD_FACES : 0;
}

/* The highest score that the spender can pay for. */
static int reach(const Position *position, int side, int spender) {
    const int own = position->bidder[side].own_score[spender];
    return own == 0 ? 0 : MIN(OD_FACES, own + position->might.of[side][spender]);
}

static bool can_draw_level(const Position *position, int side) {
    for (int k = 0; k < OD_MAX_SPENDERS; k++)
        if (position->might.of[side][k] > 0 &&
            reach(position, side, k) >= position->bidder[!side].score)
            return true;
    return false;
}

static Position raised(const OdStakes *stakes, Position position, int side, int spender,
                       int score) {
    OdBidder *bidder = &position.bidder[side];
    const int pips = score - bidder->own_score[spender];
    bidder->score = bidder->own_score[spender] = score;
    position.might.of[side][spender] -= pips;
    position.purse -= pips * stakes->purses->stride.of[side][spender];
    return position;
}

static OdBids stop_at(const OdStakes *stakes, const Position *position) {
    OdBids bids = {.purse = position->purse,
                   .v_faces = faces_for(stakes, OD_V, position->bidder[OD_V].score,
                                        position->bidder[OD_H].score)};
    const double v_wins = (double)bids.v_faces / OD_FACES;
    bids.worth = od_worth_plus(bids.worth, v_wins, stakes->won[OD_V][bids.purse]);
    bids.worth = od_worth_plus(bids.worth, 1 - v_wins, stakes->won[OD_H][bids.purse]);
    return bids;
}

static OdBids bid_from(const OdStakes *stakes, const Position *position);

/* A raise must better the side's chance. It goes no further than the lead, since more can still be
 * paid if the foe replies. The cheaper of two equal raises is tried first, and so stays. */
static void try_raises(const OdStakes *stakes, const Position *position, int side, OdBids *best) {
    const OdBidder *own = &position->bidder[side];
    const int foe_score = position->bidder[!side].score;
    const int nearest = own->own_score[1] > own->own_score[0] ? 1 : 0;
    G_STATIC_ASSERT(OD_MAX_SPENDERS == 2);

    int faces = faces_for(stakes, side, own->score, foe_score);
    for (int score = foe_score; faces < OD_FACES; score++) {
        if (faces_for(stakes, side, score, foe_score) <= faces)
            continue;
        faces = faces_for(stakes, side, score, foe_score);
        for (int i = 0; i < OD_MAX_SPENDERS; i++) {
            const int spender = (nearest + i) % OD_MAX_SPENDERS;
            if (reach(position, side, spender) < score)
                continue;
            const Position next = raised(stakes, *position, side, spender, score);
            const OdBids then = bid_from(stakes, &next);
            if (side == OD_V ? od_worth_exceeds(then.worth, best->worth)
                             : od_worth_exceeds(best->worth, then.worth))
                *best = then;
        }
    }
}

/* max(V's best raise, min(H's best raise, stop)) */
static OdBids bid_from(const OdStakes *stakes, const Position *position) {
    OdBids best = stop_at(stakes, position);
    const int v_faces = best.v_faces;
    if (v_faces > 0 && can_draw_level(position, OD_H))
        try_raises(stakes, position, OD_H, &best);
    if (v_faces < OD_FACES && can_draw_level(position, OD_V))
        try_raises(stakes, position, OD_V, &best);
    return best;
}

OdBids od_bid(const OdStakes *stakes, const OdBidder bidder[OD_SIDES]) {
    const Position position = opening(stakes, bidder);
    return bid_from(stakes, &position);
}

int od_sure_price(const OdStakes *stakes, const OdBidder bidder[OD_SIDES], int side) {
    const Position position = opening(stakes, bidder);
    int foe_reach = bidder[!side].score, price = 0;

    if (faces_for(stakes, side, bidder[side].score, bidder[!side].score) > 0)
        return 0;
    for (int k = 0; k < OD_MAX_SPENDERS; k++)
        foe_reach = MAX(foe_reach, reach(&position, !side, k));

    const int sure =
        faces_for(stakes, side, foe_reach, foe_reach) == OD_FACES ? foe_reach : foe_reach + 1;
    for (int k = 0; k < OD_MAX_SPENDERS; k++) {
        const int pips = sure - bidder[side].own_score[k];
        if (reach(&position, side, k) >= sure && (price == 0 || pips < price))
            price = pips;
    }
    return price;
}
