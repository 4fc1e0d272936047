#include "games/middle-earth/combat/might-duel.h"

#include <string.h>

/* The hands of one side that bid alike have one bidder. */
typedef struct {
    int count;
    OdBidder *bidder;
    int *of_hand;
} Bidders;

struct OdMightDuel {
    OdRerollGame *game;
    OdWorth *worth; /* to V, of each pair of hands */
    OdStakes stakes;
    Bidders bidders[OD_SIDES];
    OdBids *bids; /* of each pair of bidders */
};

static Bidders bidders_of(OdArena *arena, const OdHands *hands) {
    Bidders bidders = {.bidder = od_arena_array(arena, OdBidder, hands->count),
                       .of_hand = od_arena_array(arena, int, hands->count)};
    for (int hand = 0; hand < hands->count; hand++) {
        OdBidder bidder = {.score = hands->hand[hand].score};
        int at = 0;
        memcpy(bidder.own_score, hands->hand[hand].own_score, sizeof bidder.own_score);
        while (at < bidders.count && memcmp(&bidders.bidder[at], &bidder, sizeof bidder) != 0)
            at++;
        if (at == bidders.count)
            bidders.bidder[bidders.count++] = bidder;
        bidders.of_hand[hand] = at;
    }
    return bidders;
}

OdMightDuel *od_might_duel_new(OdArena *arena, const OdHands *const hands[OD_SIDES]) {
    OdMightDuel *duel = od_arena_array(arena, OdMightDuel, 1);
    duel->game = od_reroll_game_of(arena, hands[OD_V], hands[OD_H]);
    duel->worth = od_arena_array(arena, OdWorth, duel->game->pairs);
    for (int s = 0; s < OD_SIDES; s++)
        duel->bidders[s] = bidders_of(arena, hands[s]);
    duel->bids =
        od_arena_array(arena, OdBids, duel->bidders[OD_V].count * duel->bidders[OD_H].count);
    return duel;
}

const OdRerollGame *od_might_duel_rerolls(const OdMightDuel *duel) {
    return duel->game;
}

static const OdBids *bids_for(const OdMightDuel *duel, int v_hand, int h_hand) {
    const Bidders *v = &duel->bidders[OD_V], *h = &duel->bidders[OD_H];
    return &duel->bids[v->of_hand[v_hand] * h->count + h->of_hand[h_hand]];
}

static void solve_bids(OdMightDuel *duel) {
    const Bidders *v = &duel->bidders[OD_V], *h = &duel->bidders[OD_H];
    for (int i = 0; i < v->count; i++)
        for (int j = 0; j < h->count; j++)
            duel->bids[i * h->count + j] =
                od_bid(&duel->stakes, (const OdBidder[]){v->bidder[i], h->bidder[j]});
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
    OdWorth best = bids_for(duel, v, h)->worth;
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

OdWorth od_might_duel_solve(OdMightDuel *duel, const OdStakes *stakes) {
    const OdHands *v_hands = duel->game->hands[OD_V], *h_hands = duel->game->hands[OD_H];
    OdWorth mean = {0};

    duel->stakes = *stakes;
    solve_bids(duel);
    for (int v = v_hands->count - 1; v >= 0; v--)
        for (int h = h_hands->count - 1; h >= 0; h--)
            solve_pair(duel, v, h);
    for (int v = 0; v < v_hands->dealt.size; v++) {
        OdWorth row = {0};
        for (int h = 0; h < h_hands->dealt.size; h++)
            row = od_worth_plus(row, h_hands->chance[h], duel->worth[v * h_hands->count + h]);
        mean = od_worth_plus(mean, v_hands->chance[v], row);
    }
    return mean;
}

static void note_paying(OdPaying *paying, const OdMightDuel *duel, int v_hand, int h_hand) {
    const OdStakes *stakes = &duel->stakes;
    const Bidders *v = &duel->bidders[OD_V], *h = &duel->bidders[OD_H];
    const OdBidder bidder[OD_SIDES] = {v->bidder[v->of_hand[v_hand]],
                                       h->bidder[h->of_hand[h_hand]]};
    const int spent = stakes->purse - bids_for(duel, v_hand, h_hand)->purse;

    for (int s = 0; s < OD_SIDES; s++) {
        const int paid = spent == 0 ? 0 : od_purse_total(stakes->purses, spent, s);
        paying->most_paid[s] = MAX(paying->most_paid[s], paid);
        if (paid == 0)
            paying->declines[s][od_sure_price(stakes, bidder, s)] = true;
    }
}

void od_might_duel_add_ends(OdMightDuel *duel, double weight, OdDuelEnds ends, OdPaying *paying) {
    OdRerollGame *game = duel->game;
    const int width = game->hands[OD_H]->count;

    od_reroll_game_outcomes(game);
    for (int pair = 0; pair < game->pairs; pair++) {
        if (game->flow[pair] == 0 || game->choice[pair].reroll != OD_BOTH_STAND)
            continue;
        const OdBids *bids = bids_for(duel, pair / width, pair % width);
        const double each_face = weight * game->flow[pair] / OD_FACES;
        ends.chance[OD_V][bids->purse] += each_face * bids->v_faces;
        ends.chance[OD_H][bids->purse] += each_face * (OD_FACES - bids->v_faces);
        if (paying)
            note_paying(paying, duel, pair / width, pair % width);
    }
}
