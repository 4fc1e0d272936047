#include "games/middle-earth/combat/might-duel.h"

#include <string.h>

/* Hands that bid alike have one number. */
enum { BIDDERS = (OD_FACES + 1) * (OD_FACES + 1) };

typedef struct {
    bool known;
    OdBids bids;
    int sure_price[OD_SIDES];
} Auction;

struct OdMightDuel {
    OdRerollGame *game;
    OdWorth *worth; /* to V, of each pair of hands */
    OdStakes stakes;
    Auction auction[BIDDERS][BIDDERS];
};

OdMightDuel *od_might_duel_new(OdArena *arena, const OdSide side[OD_SIDES]) {
    OdMightDuel *duel = od_arena_array(arena, OdMightDuel, 1);
    duel->game = od_reroll_game_new(arena, side);
    duel->worth = od_arena_array(arena, OdWorth, duel->game->pairs);
    return duel;
}

const OdRerollGame *od_might_duel_rerolls(const OdMightDuel *duel) {
    return duel->game;
}

static int bidder_number(const OdHand *hand) {
    return hand->score * (OD_FACES + 1) + hand->own_score;
}

static const Auction *auction_for(OdMightDuel *duel, const OdHand *v, const OdHand *h) {
    Auction *auction = &duel->auction[bidder_number(v)][bidder_number(h)];
    if (!auction->known) {
        const OdBidder bidder[OD_SIDES] = {
            [OD_V] = {v->score, v->own_score}, [OD_H] = {h->score, h->own_score}};
        auction->known = true;
        auction->bids = od_bid(&duel->stakes, bidder);
        for (int s = 0; s < OD_SIDES; s++)
            auction->sure_price[s] = od_sure_price(&duel->stakes, bidder, s);
    }
    return auction;
}

/* `worth[hand * stride]` is the worth with each hand of the side that re-rolls. */
static OdWorth mean_after(const OdReroll *reroll, const OdWorth *worth, int stride) {
    OdWorth mean = {0};
    for (int face = 0; face < OD_FACES; face++)
        mean = od_worth_plus(mean, 1.0 / OD_FACES, worth[reroll->next[face] * stride]);
    return mean;
}

/* As od_reroll_game_solve() does for a plain number. */
static void solve_pair(OdMightDuel *duel, int v, int h) {
    const int width = duel->game->hands[OD_H]->count;
    const OdHand *v_hand = &duel->game->hands[OD_V]->hand[v];
    const OdHand *h_hand = &duel->game->hands[OD_H]->hand[h];
    OdWorth best = auction_for(duel, v_hand, h_hand)->bids.worth;
    OdRerollChoice choice = {.reroll = OD_BOTH_STAND};

    for (int k = 0; k < h_hand->rerolls; k++) {
        const OdWorth after = mean_after(&h_hand->reroll[k], &duel->worth[v * width], 1);
        if (od_worth_exceeds(best, after)) {
            best = after;
            choice = (OdRerollChoice){.side = OD_H, .reroll = k};
        }
    }
    for (int k = 0; k < v_hand->rerolls; k++) {
        const OdWorth after = mean_after(&v_hand->reroll[k], &duel->worth[h], width);
        if (od_worth_exceeds(after, best)) {
            best = after;
            choice = (OdRerollChoice){.side = OD_V, .reroll = k};
        }
    }
    duel->worth[v * width + h] = best;
    duel->game->choice[v * width + h] = choice;
}

void od_might_duel_solve(OdMightDuel *duel, const OdStakes *stakes) {
    duel->stakes = *stakes;
    memset(duel->auction, 0, sizeof duel->auction);
    for (int v = duel->game->hands[OD_V]->count - 1; v >= 0; v--)
        for (int h = duel->game->hands[OD_H]->count - 1; h >= 0; h--)
            solve_pair(duel, v, h);
}

static void note_paying(OdPaying *paying, const Auction *auction) {
    for (int s = 0; s < OD_SIDES; s++) {
        paying->most_paid[s] = MAX(paying->most_paid[s], auction->bids.paid[s]);
        if (auction->bids.paid[s] == 0)
            paying->declines[s][auction->sure_price[s]] = true;
    }
}

void od_might_duel_add_ends(OdMightDuel *duel, double weight, OdDuelEnds *ends, OdPaying *paying) {
    OdRerollGame *game = duel->game;
    const int width = game->hands[OD_H]->count;

    od_reroll_game_outcomes(game);
    for (int pair = 0; pair < game->pairs; pair++) {
        if (game->flow[pair] == 0 || game->choice[pair].reroll != OD_BOTH_STAND)
            continue;
        const Auction *auction = auction_for(duel, &game->hands[OD_V]->hand[pair / width],
                                             &game->hands[OD_H]->hand[pair % width]);
        const int v = auction->bids.paid[OD_V], h = auction->bids.paid[OD_H];
        const double each_face = weight * game->flow[pair] / OD_FACES;
        ends->chance[OD_V][v][h] += each_face * auction->bids.v_faces;
        ends->chance[OD_H][v][h] += each_face * (OD_FACES - auction->bids.v_faces);
        note_paying(paying, auction);
    }
}
